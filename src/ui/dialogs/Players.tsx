import { type ReactElement, useState } from 'react';
import type { Level } from '../../engine/seats';
import { SIDES, type SideId } from '../../engine/sides';
import type { Battle } from '../../store/battle/battle';
import { seatComputer } from '../../store/battle/computer';
import { SeatPicker } from '../parts/SeatPicker';
import { SideIcon } from '../parts/sides';

export function Players({ battle: { view, computers, rules } }: { battle: Battle }): ReactElement {
  /** The computer's seat that a person has asked for, and whose secrets come with it. */
  const [wanted, setWanted] = useState<SideId>();
  const areHidden = view.setup.secrets === 'hidden';
  const seat = (side: SideId, level: Level | undefined): void => {
    setWanted(undefined);
    seatComputer(side, level);
  };
  return (
    <div className="settings">
      {SIDES.map((side) => {
        const { name } = view.setup.players[side];
        const onPick = (level: Level | undefined): void =>
          areHidden && computers[side] && !level ? setWanted(side) : seat(side, level);
        return (
          <div key={side} className="field">
            <h3 className="eyebrow">
              <SideIcon side={side} /> {name}
            </h3>
            <SeatPicker label={name} level={computers[side]} onPick={onPick} />
          </div>
        );
      })}
      {wanted && (
        <div className="field" role="alert">
          <p>Whoever takes over {view.setup.players[wanted].name} gets to see its secrets.</p>
          <div className="answers">
            <button type="button" className="primary" onClick={() => seat(wanted, undefined)}>
              Take the seat
            </button>
            <button type="button" className="secondary" onClick={() => setWanted(undefined)}>
              Leave it to the computer
            </button>
          </div>
        </div>
      )}
      <p className="note">
        The computer takes over when this is closed. It sees only what a person in its seat would see.
        {rules.catalogue.secrets && !areHidden && ' This battle began with open secrets, so that includes yours.'}
      </p>
    </div>
  );
}
