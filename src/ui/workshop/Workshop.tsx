import '../styles/workshop.css';
import type { ReactElement } from 'react';
import type { RuleSet } from '../../engine/rule-set';
import { contentOf } from '../../files/works';
import { useCollection } from '../../store/collection';
import { useWorkshop } from '../../store/workshop';
import { usePanelScale } from '../scale';
import { BenchBar } from './BenchBar';
import { TableEditor } from './editor/TableEditor';
import { ForceBuilder } from './ForceBuilder';
import { WorkshopShelves } from './WorkshopShelves';

export function Workshop({ rules }: { rules: RuleSet }): ReactElement {
  const { bench } = useWorkshop();
  const isSaved = useCollection(({ saving, trouble }) => saving === 0 && !trouble);
  const zoom = usePanelScale();
  if (!bench) return <WorkshopShelves rules={rules} />;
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
