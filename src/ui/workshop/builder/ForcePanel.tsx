import type { ReactElement } from 'react';
import { SIDES } from '../../../engine/sides';
import { LONGEST_DESCRIPTION } from '../../../forces/force-file';
import { useForceEditor } from './context';
import { coloured, sharedColour } from './recipes';
import { SheetFields } from './SheetFields';
import { Swatches } from './Swatches';
import { UnitPortrait } from './UnitPortrait';

const MOST_ON_PARADE = 3;

function Colours(): ReactElement {
  const { force, draft, change } = useForceEditor();
  return (
    <>
      <div className="studio">
        {SIDES.map((side) => (
          <div key={side}>
            {draft.units.slice(0, MOST_ON_PARADE).map(({ id }) => (
              <UnitPortrait key={id} force={force} unit={id} side={side} size={100} />
            ))}
          </div>
        ))}
        <p className="note">
          As each side would field it. Blue and orange belong to the sides, and bases always show them.
        </p>
      </div>
      <Swatches
        picked={(colouring) => sharedColour(draft, colouring)}
        onPick={(colouring, colour) =>
          change({
            ...draft,
            units: draft.units.map((unit) => ({ ...coloured(unit, colouring, colour), id: unit.id })),
          })
        }
      />
    </>
  );
}

/** What belongs to the whole force: the rules for making it, its colours and its story. */
export function ForcePanel(): ReactElement {
  const { builder, draft, size, attempt } = useForceEditor();
  const { noun } = builder.unit;
  return (
    <section className="panel pane" aria-label="Rules and colours">
      <div className="pane-body sheet">
        <h2>Making a force</h2>
        <ul className="force-terms">
          {builder.listRulesOf(size).rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        <p className="note">
          A force has a list for each size of battle, made from the same {noun}s. Click one to change anything on its
          card, and give it the cost that you think fair. A list that breaks these rules gets a warning, and may still
          be played.
        </p>
        <section className="sheet ruled" aria-label="Colours">
          <h3 className="eyebrow">Colours of the whole force</h3>
          {draft.units.length > 0 ? <Colours /> : <p className="note">Add a {noun}, and it can be painted here.</p>}
        </section>
        <section className="sheet ruled" aria-label="About it">
          <h3 className="eyebrow">About it</h3>
          <textarea
            className="entry"
            aria-label="Description"
            placeholder={`Who they are, in up to ${LONGEST_DESCRIPTION} characters`}
            rows={3}
            maxLength={LONGEST_DESCRIPTION}
            value={draft.description}
            onChange={({ target }) => attempt({ ...draft, description: target.value }, 'description')}
          />
          <SheetFields
            fields={builder.forceFields}
            sheet={draft}
            write={({ values }, topic) => attempt({ ...draft, values }, topic)}
          />
        </section>
      </div>
    </section>
  );
}
