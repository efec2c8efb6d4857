import { Check, Palette, Plus, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { fieldedIn, listIn, withList, withModelAdded } from '../../../forces/drafts';
import { nameOn } from '../../../forces/sheets';
import { Segments } from '../../parts/Segments';
import { useForceEditor } from './context';
import { PrintCardsButton } from './PrintedCards';
import { Troops } from './Troops';
import { UnitButton } from './UnitButton';

function Tally(): ReactElement {
  const { rules, builder, force, size } = useForceEditor();
  const { cost, models } = rules.catalogue.muster(force, size, 'a');
  const { limit = cost } = builder.listRulesOf(size);
  return (
    <div className={`budget ${cost > limit ? 'is-over' : ''}`}>
      <p role="status" aria-label="Cost of the list">
        <b>{cost}</b> of {limit} {rules.catalogue.currency}{' '}
        <span className="note">
          {models.length} {models.length === 1 ? 'model' : 'models'} · {Math.abs(limit - cost)}{' '}
          {cost > limit ? 'over' : 'left'}
        </span>
      </p>
      <span className="budget-bar" style={{ backgroundSize: `${Math.min(100, (100 * cost) / (limit || 1))}% 100%` }} />
    </div>
  );
}

function Verdict(): ReactElement {
  const { rules, force, size } = useForceEditor();
  const breaches = [...new Set(rules.breachesOf(force, size))];
  return (
    <div
      className={breaches.length > 0 ? 'verdict is-illegal' : 'verdict'}
      role="status"
      aria-label="Force rules"
      tabIndex={breaches.length > 2 ? 0 : undefined}
    >
      {breaches.length > 0 ? <TriangleAlert size={16} /> : <Check size={16} />}
      <div>
        <b>{breaches.length > 0 ? 'Not a legal list, but you may still play it' : 'A legal list'}</b>
        {breaches.map((breach) => (
          <p key={breach}>{breach}</p>
        ))}
      </div>
    </div>
  );
}

function EmptyList(): ReactElement {
  const { rules, builder, draft, size, change } = useForceEditor();
  const others = rules.catalogue.sizes.filter(({ id }) => fieldedIn(draft, id).length > 0);
  return (
    <div className="empty-list">
      <p className="note">
        Nobody is in this list yet. Add from the catalogue, or make a new {builder.unit.noun} to type in a card of your
        own.
      </p>
      {others.map(({ id }) => (
        <button
          key={id}
          type="button"
          className="adder"
          onClick={() => change(withList(draft, size, listIn(draft, id)))}
        >
          Copy the {id} list
        </button>
      ))}
    </div>
  );
}

/** The list for one size of battle: its cost, whether it is legal, and who is in it. */
export function Muster(): ReactElement {
  const { rules, builder, draft, size, setSize, show, change } = useForceEditor();
  const fielded = fieldedIn(draft, size);
  const reserves = draft.units.filter(({ id }) => !fielded.includes(id));
  return (
    <section className="panel pane" aria-label="List">
      <header className="pane-top">
        <Segments label="Size of battle" options={rules.catalogue.sizes} value={size} onPick={setSize} />
        <Tally />
      </header>
      <div className="pane-body">
        {fielded.length === 0 && <EmptyList />}
        <Troops />
        {reserves.length > 0 && <h3 className="eyebrow">Not in this list</h3>}
        {reserves.map((unit) => (
          <div key={unit.id} className="unit-row">
            <UnitButton unit={unit} />
            <button
              type="button"
              className="icon-button"
              aria-label={`Field ${nameOn(unit)}`}
              onClick={() => change(withModelAdded(builder, draft, unit.id, { size }))}
            >
              <Plus size={16} />
            </button>
          </div>
        ))}
      </div>
      {fielded.length > 0 && <Verdict />}
      <footer className="pane-foot">
        <button type="button" className="secondary" onClick={() => show()}>
          <Palette size={18} /> Rules and colours
        </button>
        <PrintCardsButton />
      </footer>
    </section>
  );
}
