import type { ReactElement } from 'react';
import { fieldedIn, listIn } from '../../../forces/drafts';
import { nameOn } from '../../../forces/sheets';
import { listingOf } from '../../../rules/registry';
import { portrait } from '../../../scene/miniatures/portrait';
import { PrintButton } from '../../parts/PrintButton';
import { useForceEditor } from './context';
import { UnitCard } from './UnitCard';

const PICTURE = { width: 240, height: 240 };

/** The list and a card for each unit in it, or for every unit if it is empty. Only paper shows it. */
function PrintedCards(): ReactElement {
  const { rules, builder, force, draft, size } = useForceEditor();
  const { troops, commander } = listIn(draft, size);
  const fielded = fieldedIn(draft, size);
  const units = draft.units.filter(({ id }) => fielded.length === 0 || fielded.includes(id));
  const rollOf = (ids: readonly string[]): string[] =>
    units.flatMap((unit) => {
      const count = ids.filter((id) => id === unit.id).length;
      return count === 0
        ? []
        : `${count > 1 ? `${count} × ` : ''}${nameOn(unit)}${unit.id === commander ? ` (${builder.commander})` : ''}`;
    });
  return (
    <div className="printed">
      <header>
        <h1>{force.name}</h1>
        <p>
          {listingOf(rules.id)?.name}, {size} list: {rules.catalogue.muster(force, size, 'a').cost} of{' '}
          {builder.listRulesOf(size).limit} {rules.catalogue.currency}. {force.description}
        </p>
        {[...troops.entries()].map(([index, { name, units: ids, hasExtra }]) => (
          <p key={index}>
            {name && <b>{name}: </b>}
            {[...rollOf(ids), ...(hasExtra ? [builder.troops?.extra?.label] : [])].join(', ')}
          </p>
        ))}
        <p>
          <i>{rules.breachesOf(force, size).join(' ')}</i>
        </p>
      </header>
      {units.map((unit) => {
        const figures = builder.figuresOf(force, unit.id).map((figure) => ({ ...figure, side: 'a' as const }));
        return (
          <UnitCard key={unit.id} force={force} draft={draft} unit={unit}>
            {figures.length > 0 && <img alt="" src={portrait(figures, PICTURE)} />}
          </UnitCard>
        );
      })}
    </div>
  );
}

export function PrintCardsButton(): ReactElement {
  const { draft } = useForceEditor();
  return (
    <PrintButton className="secondary" label="Print cards" isDisabled={draft.units.length === 0}>
      <PrintedCards />
    </PrintButton>
  );
}
