// What a spreadsheet's units borrow from our own: weapons for bare names, and miniatures.
import { maxBy } from 'es-toolkit';
import { derivedFrom } from '../../../battlefield/memo';
import { miniatureSchema } from '../../../display/miniatures';
import { NOT_ENFORCED } from '../../../forces/guesswork';
import { keyOf } from '../../../forces/roster';
import { listOn, nameOn, partsOn, type Sheet, withValues } from '../../../forces/sheets';
import { holdsFor } from '../../../forces/stand-ins';
import type { ImportRules } from '../import-rules';
import type { Context } from './cells';

interface Stock {
  units: Sheet[];
  /** By the key of the name. */
  weapons: Map<string, Sheet>;
}

const stockOf = derivedFrom(({ rules, builder, importer }: ImportRules): Stock => {
  const forces = [...rules.catalogue.forces, ...(importer?.armoury ? [importer.armoury] : [])];
  const drafts = forces.map((force) => builder.draftOf(force));
  const units = drafts.flatMap((draft) => draft.units);
  const weapons = [
    ...units.flatMap((unit) => partsOn(unit, 'weapons')),
    ...drafts.flatMap(({ spares = [] }) => spares),
  ];
  return { units, weapons: new Map(weapons.map((weapon) => [keyOf(nameOn(weapon)), weapon])) };
});

export function isStocked(name: string, game: ImportRules): boolean {
  return stockOf(game).weapons.has(keyOf(name));
}

/** One of ours, under the name that the spreadsheet gives it. */
export function weaponNamed(name: string, { game, guesswork, model }: Context): Sheet | undefined {
  const { weapons } = stockOf(game);
  const names = [...weapons.values()].map(nameOn).sort();
  const kindOf = (text: string): string => keyOf(text.split(' ').at(-1) ?? '');
  const likely = game.importer ? game.importer.likelyWeapon(name) : names.find((each) => kindOf(each) === kindOf(name));
  const picked = isStocked(name, game)
    ? name
    : guesswork.pick(model, {
        topic: 'Weapons',
        subject: name,
        readings: [NOT_ENFORCED, ...names.map((id) => ({ id, label: id }))],
        guessed: likely ?? NOT_ENFORCED.id,
      });
  const weapon = weapons.get(keyOf(picked));
  return weapon && withValues({ ...weapon, id: undefined }, { name: guesswork.name(name, 40) });
}

/** The miniature of our unit that is most like it, holding what it carries. */
export function withMiniature(unit: Sheet, game: ImportRules): Sheet {
  const likenessTo = (other: Sheet): number =>
    game.builder.unit.fields.reduce((sum, { kind, key }) => {
      const [ours, theirs] = [listOn(other, key), listOn(unit, key)];
      const shared = ours.filter((entry) => theirs.includes(entry)).length;
      if (kind === 'rules') return sum + 5 * shared - 2 * (ours.length + theirs.length - shared);
      const weight = key === 'name' ? 100 : kind === 'choice' || key === 'race' ? 4 : 1;
      return sum + (other.values[key] === unit.values[key] ? weight : 0);
    }, 0);
  const scored = stockOf(game).units.map((other) => ({ other, likeness: likenessTo(other) }));
  const nearest = maxBy(scored, ({ likeness }) => likeness)?.other ?? unit;
  const miniature = miniatureSchema.parse(nearest.values.miniature);
  const holds = holdsFor(partsOn(unit, 'weapons').map(nameOn));
  const rearms = miniature.kind === 'figure' && nameOn(nearest) !== nameOn(unit) && holds[0] !== 'nothing';
  return withValues(unit, { miniature: rearms ? { ...miniature, holds } : miniature });
}
