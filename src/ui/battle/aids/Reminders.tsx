import { Bell } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { MOMENTS } from '../../../display/reminders';
import { SIDES } from '../../../engine/sides';
import type { Battle } from '../../../store/battle/battle';
import { remindersAt, setModifier } from '../../../store/battle/reminders';
import { useSelection } from '../../../store/input/selection';
import { useUmpiring } from '../../../store/input/umpire';
import { FormRow } from '../../parts/FormRow';

/** The first line of the log that followed a person's last answer. */
function useLatestLines({ log, decision }: Battle): number {
  const [lines, setLines] = useState({ since: log.length, asked: log.length });
  if (log.length < lines.asked) setLines({ since: log.length, asked: log.length });
  else if (decision && log.length > lines.asked) setLines({ since: lines.asked, asked: log.length });
  return decision ? lines.since : lines.asked;
}

/** It asks nothing, and play goes on around it. It stays for as long as a modifier is set, lest that be forgotten. */
export function Reminders({ battle }: { battle: Battle }): ReactElement | null {
  const { rules, view, decision } = battle;
  const since = useLatestLines(battle);
  const inHand = useSelection(useShallow(({ actor, group, draft, followUp }) => ({ actor, group, draft, followUp })));
  const reminders = useMemo(() => remindersAt(battle, inHand, since), [battle, inHand, since]);
  const refusal = useUmpiring((umpiring) => umpiring.refusal);
  const [isOpen, setOpen] = useState(false);
  const dials = rules.aids?.dials(view, undefined) ?? [];
  const modifiers = SIDES.flatMap((side) =>
    dials.filter(({ id }) => id === `${rules.aids?.modifierDial}-${side}`).map((row) => ({ row, side })),
  );
  const isSet = modifiers.some(({ row }) => row.value !== '0');
  if (reminders.length === 0 && !isSet) return null;
  return (
    <section className="panel dense reminders" aria-label="Reminders">
      <header>
        <h2 className="eyebrow">
          <Bell size={14} aria-hidden /> Not enforced
        </h2>
        {decision && !isSet && (
          <button type="button" className="tag" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            Modifier
          </button>
        )}
      </header>
      <ul aria-live="polite">
        {reminders.map(({ moment, text, side, models }) => (
          <li key={`${side} ${moment} ${text}`} className={`side-${side}`}>
            <b>{models.join(', ')}</b> <span className="note">{MOMENTS[moment].toLowerCase()}:</span> {text}
          </li>
        ))}
      </ul>
      {decision &&
        modifiers
          .filter(({ row }) => isOpen || row.value !== '0')
          .map(({ row, side }) => (
            <FormRow key={row.id} row={row} side={side} isCrowded onPick={(value) => setModifier(row.id, value)} />
          ))}
      {isSet && <p className="note">The modifier holds until it is set back to 0.</p>}
      {refusal && (isOpen || isSet) && (
        <p className="bad" role="alert">
          {refusal}
        </p>
      )}
    </section>
  );
}
