import { groupBy, range, sumBy } from 'es-toolkit';
import { Minus, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { plural } from '../../display/wording';
import { withoutOne } from '../../engine/lists';
import { MOST_MODELS } from '../../engine/schemas';
import type { SideId } from '../../engine/sides';
import { isWithinLimit } from '../../kit/set-up/crews';
import { type CrewChoice, pickCrew } from '../../store/lobby/crews';
import { IconButton } from '../parts/IconButton';
import { Modal } from '../parts/Modal';

interface CrewProps {
  choice: CrewChoice;
  currency: string;
  side: SideId;
}

/** `alike` are the entries of the pool that a player could not tell apart. */
function CrewRow({ choice, side, alike }: Omit<CrewProps, 'currency'> & { alike: number[] }): ReactElement | null {
  const { pool, limit, usual, picked = usual } = choice;
  const entry = pool[alike[0] ?? 0];
  if (!entry) return null;
  const taken = picked.filter((pick) => alike.includes(pick));
  const last = taken.at(-1);
  const next = alike.find((pick) => !taken.includes(pick)) ?? (entry.mayRepeat ? last : undefined);
  const fits = isWithinLimit([...picked.flatMap((pick) => pool[pick] ?? []), entry], { crew: MOST_MODELS, ...limit });
  return (
    <li className={taken.length > 0 ? '' : 'note'}>
      <span>
        {entry.name}
        {entry.models > 1 && ` (${entry.models} models)`}
      </span>
      <span>{entry.cost}</span>
      <IconButton
        label={`One fewer ${entry.name}`}
        repeats
        isDisabled={last === undefined}
        onClick={() => pickCrew(side, choice, withoutOne(picked, last ?? 0))}
      >
        <Minus size={14} />
      </IconButton>
      <b>{taken.length}</b>
      <IconButton
        label={`One more ${entry.name}`}
        repeats
        isDisabled={next === undefined || !fits}
        onClick={() => pickCrew(side, choice, [...picked, next ?? 0])}
      >
        <Plus size={14} />
      </IconButton>
    </li>
  );
}

function CrewForm({ choice, currency, side, onClose }: CrewProps & { onClose(): void }): ReactElement {
  const { pool, limit, usual, picked = usual } = choice;
  const crew = picked.flatMap((pick) => pool[pick] ?? []);
  const kinds = groupBy(range(pool.length), (pick) => JSON.stringify(pool[pick]));
  const models = sumBy(crew, (entry) => entry.models);
  return (
    <Modal title="Pick the crew" onClose={onClose}>
      <output aria-label="Cost of the crew" className={`name side-${side}`}>
        {sumBy(crew, ({ cost }) => cost)}
        {limit.points && ` of ${limit.points}`} {currency},{' '}
        {limit.crew ? `${models} of ${plural(limit.crew, 'model')}` : plural(models, 'model')}
      </output>
      <ul className="crew">
        {Object.entries(kinds).map(([key, alike]) => (
          <CrewRow key={key} choice={choice} side={side} alike={alike} />
        ))}
      </ul>
      <div className="answers">
        <button type="button" className="secondary" onClick={() => pickCrew(side, choice, [])}>
          Clear
        </button>
        <button type="button" className="secondary" onClick={() => pickCrew(side, choice, undefined)}>
          The usual crew
        </button>
        <button type="button" className="primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Modal>
  );
}

export function CrewPicker(props: CrewProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  if (props.choice.limit.drawsCrew) return <i>Drawn at random.</i>;
  const close = (): void => {
    if (props.choice.picked?.length === 0) pickCrew(props.side, props.choice, undefined);
    setOpen(false);
  };
  return (
    <>
      <button type="button" className="plain pick-crew" onClick={() => setOpen(true)}>
        {props.choice.picked ? 'Change the crew' : 'Pick the crew'}
      </button>
      {isOpen && <CrewForm {...props} onClose={close} />}
    </>
  );
}
