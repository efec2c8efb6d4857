import '../styles/workshop.css';
import type { ReactElement } from 'react';
import type { RuleSet } from '../../engine/rule-set';
import { contentOf } from '../../files/works';
import { useSavedWorks } from '../../store/storage/saved-works';
import { useWorkshop } from '../../store/workshop/workshop';
import { usePanelScale } from '../scale';
import { TableEditor } from './editor/TableEditor';
import { ForceBuilder } from './ForceBuilder';
import { WorkBar } from './WorkBar';
import { WorkshopLists } from './WorkshopLists';

export function Workshop({ rules }: { rules: RuleSet }): ReactElement {
  const { openWork } = useWorkshop();
  const isSaved = useSavedWorks(({ pending }) => pending.length === 0);
  const zoom = usePanelScale();
  if (!openWork) return <WorkshopLists rules={rules} />;
  return (
    <main key={contentOf(openWork).id} className={`open-work ${openWork.kind}`} style={{ zoom }} data-saved={isSaved}>
      <WorkBar work={openWork} />
      {openWork.kind === 'force' ? (
        <ForceBuilder work={openWork} />
      ) : (
        <TableEditor rules={rules} battlefield={openWork.battlefield} />
      )}
    </main>
  );
}
