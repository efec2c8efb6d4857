import '../styles/workshop.css';
import type { ReactElement } from 'react';
import type { RuleSet } from '../../engine/rule-set';
import { contentOf } from '../../files/works';
import { useSavedWorks } from '../../store/storage/saved-works';
import { useWorkshop } from '../../store/workshop/workshop';
import { usePanelScale } from '../scale';
import { BenchBar } from './BenchBar';
import { TableEditor } from './editor/TableEditor';
import { ForceBuilder } from './ForceBuilder';
import { WorkshopLists } from './WorkshopLists';

export function Workshop({ rules }: { rules: RuleSet }): ReactElement {
  const { bench } = useWorkshop();
  const isSaved = useSavedWorks(({ pending }) => pending.length === 0);
  const zoom = usePanelScale();
  if (!bench) return <WorkshopLists rules={rules} />;
  return (
    <main key={contentOf(bench).id} className={`bench ${bench.kind}`} style={{ zoom }} data-saved={isSaved}>
      <BenchBar work={bench} />
      {bench.kind === 'force' ? (
        <ForceBuilder work={bench} />
      ) : (
        <TableEditor rules={rules} battlefield={bench.battlefield} />
      )}
    </main>
  );
}
