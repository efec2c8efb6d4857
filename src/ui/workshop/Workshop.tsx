import '../styles/workshop.css';
import type { ReactElement } from 'react';
import type { RuleSet } from '../../engine/rule-set';
import { contentOf, type Work } from '../../files/works';
import { useSavedWorks } from '../../store/storage/saved-works';
import { openWorkshop, useWorkshop } from '../../store/workshop/workshop';
import { onDemand } from '../parts/on-demand';
import { usePanelScale } from '../scale';
import { TableEditor } from './editor/TableEditor';
import { ForceBuilder } from './ForceBuilder';
import { WorkBar } from './WorkBar';
import { WorkshopLists } from './WorkshopLists';

const ScenarioEditor = onDemand({
  name: 'The scenario editor',
  load: async () => (await import('./scenario/ScenarioEditor')).ScenarioEditor,
  retreat: () => openWorkshop(),
});

function Editor({ rules, work }: { rules: RuleSet; work: Work }): ReactElement {
  if (work.kind === 'force') return <ForceBuilder work={work} />;
  if (work.kind === 'scenario') return <ScenarioEditor work={work} />;
  return <TableEditor rules={rules} battlefield={work.battlefield} />;
}

export function Workshop({ rules }: { rules: RuleSet }): ReactElement {
  const { openWork } = useWorkshop();
  const isSaved = useSavedWorks(({ pending }) => pending.length === 0);
  const zoom = usePanelScale();
  if (!openWork) return <WorkshopLists rules={rules} />;
  return (
    <main key={contentOf(openWork).id} className={`open-work ${openWork.kind}`} style={{ zoom }} data-saved={isSaved}>
      <WorkBar work={openWork} />
      <Editor rules={rules} work={openWork} />
    </main>
  );
}
