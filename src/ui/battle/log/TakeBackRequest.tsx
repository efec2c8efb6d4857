import { Dialog } from 'radix-ui';
import type { ReactElement } from 'react';
import { answerTakeBack } from '../../../store/battle/answering';
import type { Battle } from '../../../store/battle/battle';
import { Modal } from '../../parts/Modal';

/** Going back past a roll or a secret needs both players, since nothing says which of them pressed Undo. */
export function TakeBackRequest({ battle: { takeBackOf, view } }: { battle: Battle }): ReactElement | null {
  if (!takeBackOf) return null;
  const { players } = view.setup;
  return (
    <Modal title={`${players.a.name} and ${players.b.name}, do you both agree?`} onClose={() => answerTakeBack(false)}>
      <p className="apology">
        This takes back the last step of {players[takeBackOf].name}, and with it a roll or a secret. The same dice will
        come up again, and the log will say that you both agreed.
      </p>
      <div className="answers">
        <Dialog.Close className="secondary">No, play on</Dialog.Close>
        <button type="button" className="secondary" onClick={() => answerTakeBack(true)}>
          We both agree
        </button>
      </div>
    </Modal>
  );
}
