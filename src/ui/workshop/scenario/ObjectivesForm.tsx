import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ScenarioWork } from '../../../files/works';
import { describeObjective } from '../../../kit/scenarios/briefing';
import type { Objective, ObjectiveKind, ObjectiveOf } from '../../../kit/scenarios/format';
import { MOST_OBJECTIVES } from '../../../kit/scenarios/limits';
import { amendScenario } from '../../../store/workshop/scenario-editor';
import { sideLabel } from '../../../store/workshop/scenario-preview';
import { Dropdown } from '../../parts/Dropdown';
import { freeId, Remove } from './fields';
import { ObjectiveFields } from './ObjectiveFields';

/** Each kind in words, and how a new one starts. */
const KINDS: { [Kind in ObjectiveKind]: [label: string, first: Omit<ObjectiveOf<Kind>, 'id'>] } = {
  hold: ['Hold a place', { kind: 'hold', name: 'Strongpoint', points: 1 }],
  work: ['Work a console', { kind: 'work', name: 'Console', points: 2, places: [] }],
  carry: [
    'Carry something',
    { kind: 'carry', name: 'Prize', points: 3, places: [], to: [{ kind: 'zone', of: 'own' }] },
  ],
  destroy: ['Destroy something', { kind: 'destroy', name: 'Stockpile', points: 3, places: [] }],
  escape: ['Escape from the table', { kind: 'escape', name: 'Exit', points: 1, to: [{ kind: 'edge', edge: 'enemy' }] }],
  escort: ['Escort one model off', { kind: 'escort', name: 'Exit', points: 5, to: [{ kind: 'edge', edge: 'enemy' }] }],
  hunt: ['Hunt one model', { kind: 'hunt', name: 'Hunt', points: 5 }],
  kill: ['Take out enemies', { kind: 'kill', name: 'Kills', points: 1 }],
};

function Summary({ work: { rules, scenario }, objective }: { work: ScenarioWork; objective: Objective }): ReactElement {
  const mission = scenario.missions?.find(({ id }) => id === objective.mission);
  return (
    <span>
      <b>{objective.name}</b>{' '}
      {objective.side && <span className={`name side-${objective.side}`}>{sideLabel(scenario, objective.side)}</span>}{' '}
      {mission && <i>{mission.name}</i>}
      <small>{describeObjective(rules.scenarios, objective)}</small>
    </span>
  );
}

/** What scores: a card for each objective, of which one is open. */
export function ObjectivesForm(work: ScenarioWork): ReactElement {
  const { objectives } = work.scenario;
  const [openId, setOpenId] = useState<string>();
  const add = (kind: ObjectiveKind): void => {
    const id = freeId(kind, objectives);
    amendScenario({ objectives: [...objectives, { ...KINDS[kind][1], id }] });
    setOpenId(id);
  };
  const kinds = Object.values(KINDS).map(([label, { kind }]) => ({ id: kind, label }));
  return (
    <>
      {objectives.map((objective, index) => {
        const isOpen = objective.id === openId;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a draft may give two objectives one id.
          <section key={`${index} ${objective.id}`} className="card" aria-label={objective.name}>
            <div className="entry-row">
              <button
                type="button"
                className="summary"
                aria-expanded={isOpen}
                onClick={() => setOpenId(isOpen ? undefined : objective.id)}
              >
                {isOpen ? <ChevronDown size={16} aria-hidden /> : <ChevronRight size={16} aria-hidden />}
                <Summary work={work} objective={objective} />
              </button>
              <Remove
                name={objective.name}
                onClick={() => amendScenario({ objectives: objectives.toSpliced(index, 1) })}
              />
            </div>
            {isOpen && (
              <ObjectiveFields
                work={work}
                value={objective}
                onChange={(changed, topic) => amendScenario({ objectives: objectives.with(index, changed) }, topic)}
              />
            )}
          </section>
        );
      })}
      {objectives.length < MOST_OBJECTIVES && (
        <Dropdown label="Add an objective" prompt="Add an objective…" options={kinds} onPick={add} />
      )}
    </>
  );
}
