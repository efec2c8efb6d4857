import type { ReactElement } from 'react';
import { SIDES } from '../../engine/sides';
import type { Battle } from '../../store/battle';
import { seatComputer } from '../../store/opponent';
import { SeatPicker } from '../parts/SeatPicker';
import { SideIcon } from '../parts/sides';

export function Players({ battle: { game } }: { battle: Battle }): ReactElement {
  return (
    <div className="settings">
      {SIDES.map((side) => {
        const { name } = game.setup.players[side];
        return (
          <div key={side} className="field">
            <h3 className="eyebrow">
              <SideIcon side={side} /> {name}
            </h3>
            <SeatPicker label={name} level={game.computers[side]} onPick={(level) => seatComputer(side, level)} />
          </div>
        );
      })}
      <p className="note">
        The computer takes over when this is closed. It sees only what a person in its seat would see.
      </p>
    </div>
  );
}
