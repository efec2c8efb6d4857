import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import type { Battlefield } from '../../../battlefield/terrain/format';
import { SIDES, type SideId } from '../../../engine/sides';
import { faultsInDraft } from '../../../files/read-scenario';
import type { ScenarioWork } from '../../../files/works';
import { reviewScenario } from '../../../kit/scenarios/checks';
import { setupFrom } from '../../../kit/set-up/setups';
import { ownTables } from '../../../store/lobby/custom-battle';
import { useSavedWorks } from '../../../store/storage/saved-works';
import { previewOf, sideLabel } from '../../../store/workshop/scenario-preview';
import { useScenarioTable } from '../../../store/workshop/scenario-table';
import { useWorkshop } from '../../../store/workshop/workshop';
import { Segments } from '../../parts/Segments';
import { BattleForm } from './BattleForm';
import { Choice, wordsFor } from './fields';
import { MissionsForm } from './MissionsForm';
import { ObjectivesForm } from './ObjectivesForm';
import { SideForm } from './SideForm';
import { TableBar } from './TableBar';
import { TestPanel } from './TestPanel';
import '../../styles/scenario-editor.css';

const TYPING_MILLISECONDS = 200;

type Page = 'battle' | SideId | 'objectives' | 'missions';
type Review = ReturnType<typeof reviewScenario>;

function Form({ work }: { work: ScenarioWork }): ReactElement {
  const [page, setPage] = useState<Page>('battle');
  const pages: { id: Page; label: string }[] = [
    { id: 'battle', label: 'Battle' },
    ...SIDES.map((side) => ({ id: side, label: sideLabel(work.scenario, side) })),
    { id: 'objectives', label: 'Objectives' },
    { id: 'missions', label: 'Missions' },
  ];
  return (
    <section className={`panel scenario-form side-${page}`} aria-label="Scenario form">
      <Segments<Page> label="Part of the scenario" options={pages} value={page} onPick={setPage} />
      <div key={page} className="side-panel">
        {page === 'battle' && <BattleForm {...work} />}
        {(page === 'a' || page === 'b') && <SideForm {...work} side={page} />}
        {page === 'objectives' && <ObjectivesForm {...work} />}
        {page === 'missions' && <MissionsForm {...work} />}
      </div>
    </section>
  );
}

function Findings({ faults, warnings }: Review): ReactElement {
  return (
    <div className="warnings" aria-live="polite">
      {faults.length + warnings.length === 0 && (
        <p className="good">
          <CircleCheck size={16} aria-hidden /> Both sides can score, and every objective can be reached.
        </p>
      )}
      {[...new Set(faults)].map((fault) => (
        <p key={fault}>
          <CircleX size={16} className="bad" aria-label="Fault" /> {fault}
        </p>
      ))}
      {warnings.map((warning) => (
        <p key={warning}>
          <TriangleAlert size={16} className="caution" aria-label="Warning" /> {warning}
        </p>
      ))}
    </div>
  );
}

/** The work as it was when typing last paused, since checking it can take longer than a key press. */
function useSettled(work: ScenarioWork): ScenarioWork {
  const [settled, settle] = useState(work);
  useEffect(() => {
    const timer = setTimeout(() => settle(work), useWorkshop.getState().topic ? TYPING_MILLISECONDS : 0);
    return () => clearTimeout(timer);
  }, [work]);
  return settled;
}

/** Puts the scenario on the table and checks it. */
function useReview(work: ScenarioWork, table: Battlefield): Review {
  const { rules, scenario } = useSettled(work);
  const preview = useMemo(() => previewOf(rules, scenario, scenario.battlefield ?? table), [rules, scenario, table]);
  useLayoutEffect(() => {
    useScenarioTable.setState({ table: preview });
    return () => useScenarioTable.setState({ table: undefined });
  }, [preview]);
  return useMemo(() => {
    const faults = faultsInDraft(rules, scenario);
    return faults.length > 0 ? { faults, warnings: [] } : reviewScenario(rules, scenario, table);
  }, [rules, scenario, table]);
}

export function ScenarioEditor({ work }: { work: ScenarioWork }): ReactElement {
  const { rules, scenario } = work;
  const [tableId, setTableId] = useState<string>();
  const tables = [...rules.catalogue.battlefields, ...ownTables(useSavedWorks(({ entries }) => entries))];
  const trial = tables.find(({ id }) => id === tableId) ?? setupFrom(rules, {}).battlefield;
  const battlefield = scenario.battlefield ?? trial;
  const review = useReview(work, trial);
  return (
    <div className="editor scenario-editor">
      <Form work={work} />
      <TableBar levels={battlefield.size[2]} isOwnTable={scenario.battlefield !== undefined} />
      <div className="editor-side">
        <section className="panel side-panel" aria-label="Checks">
          <h2 className="eyebrow">Checks</h2>
          {!scenario.battlefield && (
            <Choice label="Try it on" options={wordsFor(tables)} value={trial.id} onPick={setTableId} />
          )}
          <Findings {...review} />
        </section>
        <TestPanel scenario={scenario} battlefield={battlefield} isPlayable={review.faults.length === 0} />
      </div>
    </div>
  );
}
