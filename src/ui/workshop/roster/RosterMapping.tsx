import { type ReactElement, useState } from 'react';
import type { Corrections } from '../../../forces/guesswork';
import type { Roster } from '../../../forces/roster';
import { Modal } from '../../parts/Modal';
import { Review } from './Review';

export function RosterMapping({ roster, onClose }: { roster: Roster; onClose(): void }): ReactElement {
  const [made, setMade] = useState<Corrections>({});
  return (
    <Modal
      title={'entries' in roster ? 'Import a roster' : 'Import a spreadsheet'}
      atStake={Object.keys(made).length > 0 ? 'your corrections' : undefined}
      isSticky
      onClose={onClose}
    >
      <Review roster={roster} made={made} onCorrect={setMade} onClose={onClose} />
    </Modal>
  );
}
