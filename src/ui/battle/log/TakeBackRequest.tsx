import { Dialog } from 'radix-ui';
import type { ReactElement } from 'react';
import { opponentOf } from '../../../engine/sides';
import { answerTakeBack } from '../../../store/battle/answering';
import type { Battle } from '../../../store/battle/battle';
import { Modal } from '../../parts/Modal';
import { SideIcon } from '../../parts/sides';

/** Going back past a roll or a secret is the opponent's to allow. */
export function TakeBackRequest({ battle }: { battle: Battle }): ReactElement | null {
  const asked = battle.takeBackAskedBy;
  if (!asked) return null;
  const { players } = battle.view.setup;
  const judge = opponentOf(asked);
  return (
    <Modal title={`${players[judge].name}, do you agree?`} onClose={() => answerTakeBack(false)}>
      <p className="apology">
        {players[asked].name} asks to go back past a roll or a secret. The same dice will come up again, and the log
        will say that you agreed.
      </p>
      <div className="answers">
        <Dialog.Close className="secondary">No, play on</Dialog.Close>
        <button type="button" className="secondary" onClick={() => answerTakeBack(true)}>
          <SideIcon side={judge} /> Allow it
        </button>
      </div>
    </Modal>
  );
}
