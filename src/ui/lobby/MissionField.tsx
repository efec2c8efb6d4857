import type { ReactElement } from 'react';
import type { RuleSet } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';
import type { Scenario } from '../../kit/scenarios/format';
import { ownScenarios } from '../../store/lobby/custom-battle';
import { changePlayer } from '../../store/lobby/lobby';
import { useSavedWorks } from '../../store/storage/saved-works';
import { Dropdown, optionsOf } from '../parts/Dropdown';

/** One side's pick among the scenarios that mix. */
export function MissionField({
  rules,
  picked,
  side,
}: {
  rules: RuleSet;
  picked: Scenario;
  side: SideId;
}): ReactElement {
  const works = useSavedWorks(({ entries }) => entries);
  const mixing = [...rules.catalogue.scenarios, ...ownScenarios(works, rules)].filter(({ mixes }) => mixes);
  return (
    <div className="field own-mission">
      <h3 className="eyebrow">Mission</h3>
      <Dropdown
        label="Mission"
        options={optionsOf(mixing)}
        value={picked.id}
        onPick={(mission) => changePlayer(side, { mission })}
      />
    </div>
  );
}
