import { Check } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Modal } from '../../parts/Modal';

interface Pickable {
  key: string;
  name: string;
  lines: readonly string[];
  isOn?: boolean;
  /** Why it cannot be picked. It can still be taken off. */
  refusal?: string;
  pick(): void;
}

interface PickerProps {
  title: string;
  things: readonly Pickable[];
  /** Why no more can be picked. */
  refusal?: string;
  onClose(): void;
}

/** A long list to search and pick from. Enter picks the best match. */
export function Picker({ title, things, refusal, onClose }: PickerProps): ReactElement {
  const [search, setSearch] = useState('');
  // The veil takes the focus away, and the player works on from where it was.
  const [opener] = useState(document.activeElement);
  const wanted = search.trim().toLowerCase();
  const place = ({ name, lines }: Pickable): number =>
    `${name.padEnd(60)} ${lines.join(' ')}`.toLowerCase().indexOf(wanted);
  const isUnfit = (thing: Pickable): boolean => thing.refusal !== undefined && !thing.isOn;
  const rank = (thing: Pickable): number => (wanted ? place(thing) : Number(isUnfit(thing)));
  const found = things.filter((thing) => place(thing) >= 0).sort((a, b) => rank(a) - rank(b));
  const close = (): void => {
    onClose();
    setTimeout(() => opener instanceof HTMLElement && opener.focus());
  };
  const pick = (thing: Pickable | undefined): void => {
    if (!thing || isUnfit(thing) || (refusal && !thing.isOn)) return;
    thing.pick();
    if (thing.isOn === undefined) close();
  };
  return (
    <Modal title={title} onClose={close}>
      <div className="picker">
        <input
          type="search"
          className="entry"
          aria-label="Search"
          placeholder="Search names and texts"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || !wanted) return;
            pick(found[0]);
            event.currentTarget.select();
          }}
        />
        <div className="picker-list">
          {found.map((thing) => (
            <button
              key={thing.key}
              type="button"
              aria-pressed={thing.isOn}
              aria-disabled={isUnfit(thing) || (refusal !== undefined && !thing.isOn)}
              onClick={() => pick(thing)}
            >
              <b>
                {thing.name} {thing.isOn && <Check size={14} />}
              </b>
              <span className="note">{thing.refusal ?? thing.lines.join('\n')}</span>
            </button>
          ))}
          {found.length === 0 && <p className="note">Nothing matches. What the game lacks can go in the notes.</p>}
        </div>
        <footer>
          <span className="note" role="status">
            {refusal}
          </span>
          <button type="button" className="secondary" onClick={close}>
            Done
          </button>
        </footer>
      </div>
    </Modal>
  );
}
