import { Plus } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import type { UnitSheet } from '../../../forces/builder';
import { nameOn } from '../../../forces/sheets';
import { useForceEditor } from './context';
import { recruit } from './recruiting';
import { glanceAt, rulesOn } from './summaries';
import { UnitButton } from './UnitButton';

export function Catalogue(): ReactElement {
  const editor = useForceEditor();
  const { rules, builder, draft, change, show } = editor;
  const shipped = useMemo(
    () => rules.catalogue.forces.map((force) => ({ force, ...builder.draftOf(force) })),
    [rules, builder],
  );
  const [picked, setPicked] = useState(
    () => shipped.find(({ units }) => units.some(({ id }) => id === draft.units[0]?.id))?.id,
  );
  const [search, setSearch] = useState('');
  const faction = shipped.find(({ id }) => id === picked) ?? shipped[0];
  const wanted = search.trim().toLowerCase();
  const matches = (unit: UnitSheet): boolean =>
    [nameOn(unit), glanceAt(builder, unit), ...rulesOn(builder.unit, unit)]
      .join(' ')
      .replaceAll('-', ' ')
      .toLowerCase()
      .includes(wanted.replaceAll('-', ' '));
  const found = shipped.flatMap((each) =>
    wanted || each === faction ? each.units.filter(matches).map((unit) => ({ unit, from: each.force })) : [],
  );
  const create = (): void => {
    const unit = recruit(editor, builder.unit.blank);
    if (unit) show({ unit, isNew: true });
  };
  return (
    <section className="panel pane" aria-label="Catalogue">
      <header className="pane-top">
        <h2>Catalogue</h2>
        <select
          className="entry"
          aria-label="Faction"
          value={faction?.id}
          onChange={({ target }) => {
            setPicked(target.value);
            setSearch('');
          }}
        >
          {shipped.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <input
          type="search"
          className="entry"
          aria-label="Search the catalogue"
          placeholder="Search every faction"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </header>
      <div className="pane-body">
        {found.map(({ unit, from }) => (
          <div key={`${from.id} ${unit.id}`} className="unit-row">
            <UnitButton from={from} unit={unit} />
            <button
              type="button"
              className="icon-button"
              aria-label={`Add ${nameOn(unit)}`}
              onClick={() => recruit(editor, unit)}
            >
              <Plus size={16} />
            </button>
          </div>
        ))}
        {found.length === 0 && <p className="note">Nothing matches.</p>}
        {!wanted && <p className="note blurb">{faction?.description}</p>}
        {faction && !wanted && draft.units.length === 0 && (
          <button
            type="button"
            className="adder"
            onClick={() => change({ ...faction, id: draft.id, name: draft.name, description: draft.description })}
          >
            Start with all of {faction.name}
          </button>
        )}
      </div>
      <button type="button" className="secondary" onClick={create}>
        <Plus size={18} /> New {builder.unit.noun}
      </button>
    </section>
  );
}
