import { compact } from 'es-toolkit';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { plural } from '../../display/wording';
import type { RuleSet } from '../../engine/rule-set';
import { SIDES, type SideId } from '../../engine/sides';
import { describeObjective, describeSide } from '../../kit/scenarios/briefing';
import type { Scenario } from '../../kit/scenarios/format';
import { ownScenarios, pickScenario } from '../../store/lobby/custom-battle';
import { savedWorks, useSavedWorks } from '../../store/storage/saved-works';
import { openWorkshop } from '../../store/workshop/workshop';
import { Dropdown, optionsOf } from '../parts/Dropdown';
import { Segments } from '../parts/Segments';
import { beginCopy } from '../workshop/starts';

function SideBrief({
  rules,
  scenario,
  side,
}: {
  rules: RuleSet;
  scenario: Scenario;
  side: SideId;
}): ReactElement | null {
  const own = scenario.sides?.[side] ?? {};
  const text = compact([own.briefing, ...describeSide(own, rules.catalogue.currency)]).join(' ');
  if (!text) return null;
  return (
    <p>
      <span className={`name side-${side}`}>{own.role ?? `Player ${SIDES.indexOf(side) + 1}`}.</span> {text}
    </p>
  );
}

function Brief({ rules, scenario }: { rules: RuleSet; scenario: Scenario }): ReactElement {
  const { name, briefing, rounds, scoreToWin, missions = [], objectives } = scenario;
  return (
    <>
      <p>
        <b>
          {name}, {plural(rounds, 'round')}
          {scoreToWin && ` or first to ${scoreToWin}`}.
        </b>{' '}
        {briefing || objectives.map((objective) => describeObjective(rules.scenarios, objective)).join(' ')}
      </p>
      {SIDES.map((side) => (
        <SideBrief key={side} rules={rules} scenario={scenario} side={side} />
      ))}
      {missions.length > 0 && <p>Missions: {missions.map((mission) => mission.name).join(', ')}.</p>}
    </>
  );
}

/** Our scenarios and the player's own, with the briefing of whatever is picked. */
export function ScenarioPicker({
  rules,
  scenarios: { a, b },
}: {
  rules: RuleSet;
  scenarios: Record<SideId, Scenario>;
}): ReactElement {
  const own = ownScenarios(
    useSavedWorks(({ entries }) => entries),
    rules,
  );
  const stored = savedWorks.find(a.id)?.work;
  const edit = (): void => (stored ? openWorkshop(stored) : beginCopy({ kind: 'scenario', rules, scenario: a }));
  return (
    <section className="panel field scenario-picker" aria-label="Scenario">
      <header>
        <h3 className="eyebrow">Scenario</h3>
        {own.length > 0 && (
          <Dropdown
            label="Your scenarios"
            prompt="One of your own…"
            options={optionsOf(own)}
            value={a.id}
            onPick={pickScenario}
          />
        )}
        <button type="button" className="plain" onClick={edit}>
          <Pencil size={13} aria-hidden /> {stored ? 'Edit' : 'Copy and edit'}
        </button>
      </header>
      <Segments label="Scenario" options={optionsOf(rules.catalogue.scenarios)} value={a.id} onPick={pickScenario} />
      <div className="note brief">
        <Brief rules={rules} scenario={a} />
        {b !== a && <Brief rules={rules} scenario={b} />}
      </div>
    </section>
  );
}
