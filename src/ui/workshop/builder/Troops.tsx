// The models of a list, Troop by Troop.

import { Minus, Plus, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DraftTroop, UnitSheet } from '../../../forces/builder';
import { listIn, withList, withModelAdded, withModelRemoved, withTroop } from '../../../forces/drafts';
import { nameField } from '../../../forces/fields';
import { nameOn } from '../../../forces/sheets';
import { IconButton } from '../../parts/IconButton';
import { Tip } from '../../parts/Tip';
import { useForceEditor } from './context';
import { TypedInput } from './TypedInput';
import { UnitButton } from './UnitButton';

const TROOP_NAME = nameField(40);

function Fielded({ unit, count, troop }: { unit: UnitSheet; count: number; troop: number }): ReactElement {
  const { builder, draft, size, change } = useForceEditor();
  const [name, place] = [nameOn(unit), { size, troop }];
  return (
    <div className="unit-row">
      <UnitButton unit={unit} />
      {builder.commander && (
        <IconButton
          label={`${name} is the ${builder.commander}`}
          isOn={listIn(draft, size).commander === unit.id}
          onClick={() => change(withList(draft, size, { commander: unit.id }))}
        >
          <Star size={14} />
        </IconButton>
      )}
      <button
        type="button"
        className="icon-button"
        aria-label={builder.areIndividuals ? `Leave out ${name}` : `One fewer ${name}`}
        data-repeats={count > 1 || undefined}
        onClick={() => change(withModelRemoved(draft, unit.id, place))}
      >
        <Minus size={16} />
      </button>
      {!builder.areIndividuals && (
        <>
          <output aria-label={`Number of ${name}`}>{count}</output>
          <button
            type="button"
            className="icon-button"
            aria-label={`One more ${name}`}
            data-repeats
            onClick={() => change(withModelAdded(builder, draft, unit.id, place))}
          >
            <Plus size={16} />
          </button>
        </>
      )}
    </div>
  );
}

/** Puts one of the force's units in a Troop, which may be a new one. */
function Joiner({ label, troop }: { label: string; troop: number }): ReactElement {
  const { builder, draft, size, change } = useForceEditor();
  return (
    <select
      className="entry joiner"
      aria-label={label}
      value=""
      onChange={({ target }) => change(withModelAdded(builder, draft, target.value, { size, troop }))}
    >
      <option value="">{label}…</option>
      {draft.units.map((unit) => (
        <option key={unit.id} value={unit.id}>
          {nameOn(unit)}
        </option>
      ))}
    </select>
  );
}

function Members({ troop, index }: { troop: DraftTroop; index: number }): ReactElement[] {
  const { draft } = useForceEditor();
  return [...new Set(troop.units)]
    .flatMap((id) => draft.units.find((unit) => unit.id === id) ?? [])
    .map((unit) => (
      <Fielded key={unit.id} unit={unit} troop={index} count={troop.units.filter((id) => id === unit.id).length} />
    ));
}

export function Troops(): ReactElement {
  const { rules, builder, draft, size, attempt, change } = useForceEditor();
  const { troops } = listIn(draft, size);
  if (!builder.troops) return <Members troop={troops[0] ?? { name: '', units: [] }} index={0} />;
  const { noun, extra, areNumbered } = builder.troops;
  return (
    <>
      {[...troops.entries()].map(([index, troop]) => (
        <fieldset key={`${size} ${index}`} className="troop" aria-label={troop.name}>
          <header>
            {areNumbered ? (
              <h3 className="eyebrow">
                {noun} {index + 1}
              </h3>
            ) : (
              <TypedInput
                field={TROOP_NAME}
                label={`${noun} name`}
                value={troop.name}
                onValue={(name, topic) => attempt(withTroop(draft, size, index, { name: String(name) }), topic)}
              />
            )}
            {extra && (
              <Tip note={rules.rulebook.find(({ id }) => id === extra.rule)?.text}>
                <label className="tick">
                  <input
                    type="checkbox"
                    checked={troop.hasExtra ?? false}
                    onChange={({ target }) => change(withTroop(draft, size, index, { hasExtra: target.checked }))}
                  />
                  {extra.label}
                </label>
              </Tip>
            )}
          </header>
          <Members troop={troop} index={index} />
          <Joiner label={`Add to this ${noun}`} troop={index} />
        </fieldset>
      ))}
      {draft.units.length > 0 && <Joiner label={`Start a new ${noun} with`} troop={troops.length} />}
    </>
  );
}
