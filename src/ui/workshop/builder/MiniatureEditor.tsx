import type { ReactElement } from 'react';
import type { Miniature } from '../../../display/miniatures';
import { SIDES } from '../../../engine/sides';
import type { UnitSheet } from '../../../forces/builder';
import { fieldsFor, type MiniatureField, nameOn, withValues } from '../../../forces/sheets';
import { useForceEditor, type Write } from './context';
import { PlainInput } from './PlainInput';
import { coloured, colourOf, miniatureOn, recipeFields, recipeValues, withPart } from './recipes';
import { Swatches } from './Swatches';
import { UnitPortrait } from './UnitPortrait';

interface RecipeProps {
  field: MiniatureField;
  miniature: Miniature;
  onChange(miniature: Miniature): string | undefined;
}

function Recipe({ field, miniature, onChange }: RecipeProps): ReactElement {
  const { rules, builder } = useForceEditor();
  const values = recipeValues(miniature);
  const shipped = rules.catalogue.forces.map((force) => builder.draftOf(force));
  const borrow = (key: string): void => {
    const unit = shipped.flatMap(({ id, units }) => units.filter((each) => `${id} ${each.id}` === key))[0];
    const look = unit && miniatureOn(unit, 'miniature');
    if (look) onChange(withPart(look, 'paint', colourOf(miniature, 'paint')));
  };
  return (
    <fieldset className="sheet" aria-label={field.label}>
      <header className="section-head">
        <h3 className="eyebrow">{field.label}</h3>
        <select className="entry" aria-label="Look like" value="" onChange={({ target }) => borrow(target.value)}>
          <option value="">Look like…</option>
          {shipped.map(({ id, name, units }) => (
            <optgroup key={id} label={name}>
              {units.map((unit) => (
                <option key={unit.id} value={`${id} ${unit.id}`}>
                  {nameOn(unit)}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </header>
      <div className="recipe">
        {recipeFields(miniature).map((part) => (
          <PlainInput
            key={part.key}
            field={part}
            value={values[part.key]}
            onValue={(value) => onChange(withPart(miniature, part.key, value))}
          />
        ))}
      </div>
    </fieldset>
  );
}

export function MiniatureEditor({ unit, write }: { unit: UnitSheet; write: Write }): ReactElement {
  const { builder, force } = useForceEditor();
  const main = miniatureOn(unit, 'miniature');
  return (
    <>
      <div className="studio">
        {SIDES.map((side) => (
          <UnitPortrait key={side} force={force} unit={unit.id} side={side} size={210} />
        ))}
        <p className="note">As each side would field it. Its base always shows the side, in colour and shape.</p>
      </div>
      <Swatches
        picked={(colouring) => colourOf(main, colouring)}
        onPick={(colouring, colour) => write(coloured(unit, colouring, colour))}
      />
      {fieldsFor(builder.unit, unit).map((field) => {
        const miniature = miniatureOn(unit, field.key) ?? main;
        return (
          field.kind === 'miniature' &&
          miniature && (
            <Recipe
              key={field.key}
              field={field}
              miniature={miniature}
              onChange={(changed) => write(withValues(unit, { [field.key]: changed }))}
            />
          )
        );
      })}
    </>
  );
}
