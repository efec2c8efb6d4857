import type { ReactElement } from 'react';
import { Modal } from '../../parts/Modal';
import { Review, type ReviewProps } from './Review';

export function RosterMapping(props: ReviewProps): ReactElement {
  return (
    <Modal title={'entries' in props.roster ? 'Import a roster' : 'Import a spreadsheet'} onClose={props.onClose}>
      <Review {...props} />
    </Modal>
  );
}
