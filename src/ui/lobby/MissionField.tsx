import type { ReactElement } from 'react';
import type { RuleSet, Setup } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';
import { changePlayer } from '../../store/lobby/lobby';
import { optionsOf } from '../parts/Dropdown';
import { SegmentsField } from '../parts/Field';
import { useRulebook } from '../parts/rules';

export function MissionField({ rules, setup, side }: { rules: RuleSet; setup: Setup; side: SideId }): ReactElement {
  const ruleNamed = useRulebook();
  const { mission } = setup.players[side];
  return (
    <SegmentsField
      label="Mission"
      note={ruleNamed(mission)?.text}
      options={optionsOf(rules.catalogue.scenarios)}
      value={mission}
      onPick={(id) => changePlayer(side, { mission: id })}
    />
  );
}
