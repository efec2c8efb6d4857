import { Command } from 'cmdk';
import { Check } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { Modal } from '../../parts/Modal';

interface PickerItem {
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
  things: readonly PickerItem[];
  /** Why no more can be picked. */
  refusal?: string;
  onClose(): void;
}

/** A long list to search and pick from. The arrows move through it, and Enter picks. */
export function Picker({ title, things, refusal, onClose }: PickerProps): ReactElement {
  const [search, setSearch] = useState('');
  const input = useRef<HTMLInputElement>(null);
  // The veil takes the focus away, and the player works on from where it was.
  const [opener] = useState(document.activeElement);
  const wanted = search.trim().toLowerCase();
  const place = ({ name, lines }: PickerItem): number =>
    `${name.padEnd(60)} ${lines.join(' ')}`.toLowerCase().indexOf(wanted);
  const isUnfit = (thing: PickerItem): boolean => thing.refusal !== undefined && !thing.isOn;
  const rank = (thing: PickerItem): number => (wanted ? place(thing) : Number(isUnfit(thing)));
  // In place of cmdk's own filter, whose scattered letters are found in any long text.
  const found = things.filter((thing) => place(thing) >= 0).sort((a, b) => rank(a) - rank(b));
  const close = (): void => {
    onClose();
    setTimeout(() => opener instanceof HTMLElement && opener.focus());
  };
  const pick = (thing: PickerItem): void => {
    thing.pick();
    // Ready for the next name to be typed.
    input.current?.focus();
    input.current?.select();
    if (thing.isOn === undefined) close();
  };
  return (
    <Modal title={title} onClose={close}>
      <div className="picker">
        <Command label="Search" shouldFilter={false} vimBindings={false}>
          <Command.Input
            ref={input}
            autoFocus
            className="entry"
            placeholder="Search names and texts"
            value={search}
            onValueChange={setSearch}
          />
          <Command.List className="picker-list" label={title}>
            {found.map((thing) => (
              <Command.Item
                key={thing.key}
                value={thing.key}
                aria-checked={thing.isOn}
                disabled={isUnfit(thing) || (refusal !== undefined && !thing.isOn)}
                onSelect={() => pick(thing)}
              >
                <b>
                  {thing.name} {thing.isOn && <Check size={14} />}
                </b>
                <span className="note">{thing.refusal ?? thing.lines.join('\n')}</span>
              </Command.Item>
            ))}
            <Command.Empty className="note">Nothing matches. What the game lacks can go in the notes.</Command.Empty>
          </Command.List>
        </Command>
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
