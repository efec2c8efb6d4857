import { Play, X } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { cubeHolding, cubeName } from '../../../battlefield/geometry/grid';
import { SIDES } from '../../../engine/sides';
import type { Practice } from '../../../kit/aids/practice';
import type { Battle } from '../../../store/battle/battle';
import { takeUp, toggleUmpire, useUmpiring } from '../../../store/input/umpire';
import { board, cancelSettingUp, editPosition, finishSettingUp, takeInHand } from '../../../store/practice/board';
import { Dropdown, optionsOf } from '../../parts/Dropdown';
import { FormRow } from '../../parts/FormRow';
import { IconButton } from '../../parts/IconButton';
import '../../styles/practice.css';

interface PartProps {
  battle: Battle;
  practice: Practice;
}

function Supplies({ battle: { view }, practice }: PartProps): ReactElement {
  const kinds = practice.markerKinds(view);
  return (
    <>
      {SIDES.map((side) => {
        const { name, force } = view.setup.players[side];
        const units = optionsOf(practice.units(force));
        const take = (unit: string): void =>
          takeInHand(units.find(({ id }) => id === unit)?.label ?? unit, (at) => ({ recruit: { side, unit, at } }));
        return (
          <Dropdown key={side} label={`Add to ${name}`} prompt={`Add to ${name}…`} options={units} onPick={take} />
        );
      })}
      {kinds.length > 0 && (
        <Dropdown
          label="Add a marker"
          prompt="Add a marker…"
          options={kinds}
          onPick={(marker) =>
            takeInHand(kinds.find(({ id }) => id === marker)?.label ?? marker, (at) => ({ marker, at }))
          }
        />
      )}
    </>
  );
}

function Markers({ battle: { view }, practice }: PartProps): ReactElement {
  return (
    <ul className="markers" aria-label="Markers">
      {practice.markers(view).map(({ label, at }, index) => {
        const name = `${label} in ${cubeName(cubeHolding(at))}`;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: two markers can be alike in every way.
          <li key={index}>
            {name}
            <IconButton label={`Remove ${name}`} onClick={() => editPosition({ unmarks: index })}>
              <X size={13} />
            </IconButton>
          </li>
        );
      })}
    </ul>
  );
}

function guidanceFor(placing: string | undefined, isModel: boolean, isInHand: boolean): string {
  if (placing) return `Each click on the floor puts down one more: ${placing}.`;
  if (isModel) return 'Click the floor to move it. Q and W turn it.';
  return isInHand ? 'Close this to go on adding models.' : 'Add models, or click one to change it.';
}

/** Clicks on the table reach it as they reach the umpire. */
export function SetUpPanel({ battle }: { battle: Battle }): ReactElement | undefined {
  const { rules, view, pieces, tokens } = battle;
  const { isOn, subject, placing, refusal } = useUmpiring();
  useEffect(() => void (isOn || toggleUmpire()), [isOn]);
  const practice = board()?.kit.practice;
  if (!practice) return undefined;
  const piece = pieces.find(({ id }) => id === subject);
  const name = piece?.name ?? tokens.find(({ id }) => id === subject)?.label;
  const about = name === undefined ? undefined : subject;
  const dials = [...practice.dials(view, about), ...(rules.aids?.dials(view, about) ?? [])];
  return (
    <section className="panel strip set-up" aria-label="Set up the position">
      <header>
        <h2>{name ?? 'Set up the position'}</h2>
        <p className="note">{guidanceFor(placing?.label, piece !== undefined, about !== undefined)}</p>
        {about && (
          <button type="button" className="tool close" aria-label="Put it down" onClick={() => takeUp(undefined)}>
            <X size={16} />
          </button>
        )}
      </header>
      <div className="strip-body">
        {!about && <Supplies battle={battle} practice={practice} />}
        {piece && (
          <button type="button" className="secondary" onClick={() => editPosition({ removes: piece.id })}>
            Take it out of the game
          </button>
        )}
        {dials.map((row) => (
          <FormRow
            key={row.id}
            row={row}
            side={piece?.side ?? 'a'}
            isCrowded
            onPick={(value) => editPosition({ subject: about, dial: row.id, value })}
          />
        ))}
        {!about && <Markers battle={battle} practice={practice} />}
        {!about && pieces.length > 0 && (
          <button type="button" className="secondary" onClick={() => editPosition({ clears: true })}>
            Take every model off
          </button>
        )}
      </div>
      {refusal && (
        <p className="refusal bad" role="alert">
          {refusal}
        </p>
      )}
      <footer>
        <button type="button" className="secondary" onClick={cancelSettingUp}>
          {pieces.length > 0 ? 'Cancel' : 'Deploy both lists'}
        </button>
        <button type="button" className="primary" onClick={finishSettingUp}>
          <Play size={14} fill="currentColor" aria-hidden /> Play from here
        </button>
      </footer>
    </section>
  );
}
