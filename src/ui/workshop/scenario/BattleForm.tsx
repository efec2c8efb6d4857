import { isEmptyObject } from 'es-toolkit';
import type { ReactElement } from 'react';
import type { ScenarioWork } from '../../../files/works';
import { LONGEST_BRIEFING, MOST_ROUNDS } from '../../../kit/scenarios/limits';
import { ownTables } from '../../../store/lobby/custom-battle';
import { useSavedWorks } from '../../../store/storage/saved-works';
import { amendScenario, canMix, patched } from '../../../store/workshop/scenario-editor';
import { Choice, Count, Needed, Prose, Tick, wordsFor } from './fields';

/** Stands for the copy that the scenario holds, which does not follow later changes to its original. */
const HELD = 'held copy';

interface HeldProps<T> {
  label: string;
  held: T | undefined;
  offered: readonly T[];
  none: string;
  onPick(picked: T | undefined): void;
}

/** Picks a battlefield or a force for the scenario to hold. */
export function HeldChoice<T extends { id: string; name: string }>({
  label,
  held,
  offered,
  none,
  onPick,
}: HeldProps<T>): ReactElement {
  return (
    <Choice
      label={label}
      none={none}
      options={{ ...(held && { [HELD]: `${held.name} (in the scenario)` }), ...wordsFor(offered) }}
      value={held && HELD}
      onPick={(id) => id === HELD || onPick(offered.find((each) => each.id === id))}
    />
  );
}

function Setting({ rules: { catalogue }, scenario }: ScenarioWork): ReactElement {
  const own = ownTables(useSavedWorks(({ entries }) => entries));
  const fixTerm = (id: string, option: string | undefined): void => {
    const terms = patched(scenario.terms ?? {}, { [id]: option });
    amendScenario({ terms: isEmptyObject(terms) ? undefined : terms });
  };
  return (
    <>
      <HeldChoice
        label="Battlefield"
        none="Any: the players pick"
        held={scenario.battlefield}
        offered={[...catalogue.battlefields, ...own]}
        onPick={(battlefield) => amendScenario({ battlefield })}
      />
      <div className="fields">
        <Choice
          label="Size"
          none="The players pick"
          options={wordsFor(catalogue.sizes)}
          value={scenario.size}
          onPick={(size) => amendScenario({ size })}
        />
        {catalogue.terms?.map(({ id, label, options }) => (
          <Choice
            key={id}
            label={label}
            none="The players pick"
            options={wordsFor(options)}
            value={scenario.terms?.[id]}
            onPick={(option) => fixTerm(id, option)}
          />
        ))}
      </div>
    </>
  );
}

/** What both sides share. */
export function BattleForm(work: ScenarioWork): ReactElement {
  const { rules, scenario } = work;
  return (
    <>
      <Prose
        label="Briefing"
        value={scenario.briefing}
        longest={LONGEST_BRIEFING}
        placeholder="What is this battle about? Both players read it first."
        onText={(briefing, topic) => amendScenario({ briefing }, topic)}
      />
      <div className="fields">
        <Needed
          label="Rounds"
          value={scenario.rounds}
          min={1}
          max={MOST_ROUNDS}
          onValue={(rounds, topic) => amendScenario({ rounds }, topic)}
        />
        <Count
          label="Score that ends it sooner"
          value={scenario.scoreToWin}
          min={1}
          max={1_000_000}
          blank="None"
          onValue={(scoreToWin, topic) => amendScenario({ scoreToWin }, topic)}
        />
      </div>
      {scenario.start ? (
        <>
          <p className="note">
            It starts from the position on the table, on {scenario.battlefield?.name} and with these forces.
          </p>
          <button type="button" className="plain" onClick={() => amendScenario({ start: undefined })}>
            Drop the position, and deploy as usual
          </button>
        </>
      ) : (
        <Setting {...work} />
      )}
      {((rules.catalogue.missionsDiffer && canMix(scenario)) || scenario.mixes) && (
        <Tick
          label="One side may play this while the other plays another"
          value={scenario.mixes}
          onChange={(mixes) => amendScenario({ mixes })}
        />
      )}
    </>
  );
}
