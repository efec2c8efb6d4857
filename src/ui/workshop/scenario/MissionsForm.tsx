import { mapValues } from 'es-toolkit';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ScenarioWork } from '../../../files/works';
import type { Mission } from '../../../kit/scenarios/format';
import { LONGEST_BRIEFING, LONGEST_SCENARIO_NAME, MOST_MISSIONS } from '../../../kit/scenarios/limits';
import { amendScenario, patched } from '../../../store/workshop/scenario-editor';
import { freeId, Prose, Remove, unlessEmpty, Words } from './fields';

export function MissionsForm({ rules, scenario }: ScenarioWork): ReactElement {
  const { missions = [], objectives, sides } = scenario;
  const add = (): void =>
    amendScenario({
      missions: [
        ...missions,
        { id: freeId('mission', missions), name: `Mission ${missions.length + 1}`, briefing: '' },
      ],
    });
  // Its objectives stay, for every mission, so that no work is lost with it.
  const remove = (mission: Mission): void => {
    const freed = <T extends { mission?: string }>(each: T): T =>
      each.mission === mission.id ? patched(each, { mission: undefined } as Partial<T>) : each;
    amendScenario({
      missions: unlessEmpty(missions.filter((each) => each !== mission)),
      objectives: objectives.map(freed),
      sides: sides && mapValues(sides, (side) => side && freed(side)),
    });
  };
  return (
    <>
      <p className="note">
        With missions, each side is given one or draws one{rules.catalogue.secrets ? ', which can be kept secret' : ''}.
        Under Objectives, say which mission each objective is part of.
      </p>
      {missions.map((mission, index) => {
        const change = (changed: Partial<Mission>, topic: string): void =>
          amendScenario({ missions: missions.with(index, { ...mission, ...changed }) }, topic);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a draft may give two missions one id.
          <section key={`${index} ${mission.id}`} className="card" aria-label={mission.name}>
            <div className="entry-row">
              <Words
                label="Mission name"
                value={mission.name}
                longest={LONGEST_SCENARIO_NAME}
                onText={(name, topic) => name && change({ name }, topic)}
              />
              <Remove name={mission.name} onClick={() => remove(mission)} />
            </div>
            <Prose
              label="Mission briefing"
              value={mission.briefing}
              longest={LONGEST_BRIEFING}
              onText={(briefing, topic) => change({ briefing }, topic)}
            />
          </section>
        );
      })}
      {missions.length < MOST_MISSIONS && (
        <button type="button" className="plain" onClick={add}>
          <Plus size={14} aria-hidden /> Add a mission
        </button>
      )}
    </>
  );
}
