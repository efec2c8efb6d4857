import { Dialog } from 'radix-ui';
import type { ReactElement } from 'react';
import { opponentOf } from '../../engine/sides';
import { goBack, useUndoing } from '../../store/battle/answering';
import { Modal } from '../parts/Modal';
import { SideIcon } from '../parts/sides';

/** Going back past a roll or a secret is the opponent's to allow. */
export function TakeBackRequest(): ReactElement | null {
  const asked = useUndoing((state) => state.asked);
  if (!asked) return null;
  const { players } = asked.game.setup;
  const judge = opponentOf(asked.side);
  return (
    <Modal title={`${players[judge].name}, do you agree?`} onClose={() => useUndoing.setState({ asked: undefined })}>
      <p className="apology">
        {players[asked.side].name} asks to go back past a roll or a secret. The same dice will come up again, and the
        log will say that you agreed.
      </p>
      <div className="answers">
        <Dialog.Close className="secondary">No, play on</Dialog.Close>
        <button type="button" className="secondary" onClick={() => goBack(asked)}>
          <SideIcon side={judge} /> Allow it
        </button>
      </div>
    </Modal>
  );
}
