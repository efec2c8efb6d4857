import type { ReactElement } from 'react';
import type { RuleSet, Setup } from '../../engine/rule-set';
import { SIDES, type SideId } from '../../engine/sides';
import { changePlayer } from '../../store/lobby/lobby';
import { Dropdown, optionsOf } from '../parts/Dropdown';
import { Field } from '../parts/Field';

export function MissionField({ rules, setup, side }: { rules: RuleSet; setup: Setup; side: SideId }): ReactElement {
  const { scenarios } = rules.catalogue;
  const named = (mission: string): (typeof scenarios)[number] | undefined => scenarios.find(({ id }) => id === mission);
  const now = named(setup.players[side].mission);
  // Only missions that mix can differ by side.
  const pick = (mission: string): void => {
    for (const each of now?.mixes && named(mission)?.mixes ? [side] : SIDES) changePlayer(each, { mission });
  };
  return (
    <Field label="Mission" note={now?.briefing}>
      <Dropdown label="Mission" options={optionsOf(scenarios)} value={now?.id} onPick={pick} />
    </Field>
  );
}
