// Field armour: a roll that cancels a whole hit, in place of the save.
import { certain, happens, mapped } from '../../../../dice/odds';
import { type Procedure, withOdds } from '../../../../engine/procedure';
import { resolveHits } from '../../procedures/combat/hits';
import { rollBearing, rollPlain, rollsAtLeast } from '../../procedures/dice';
import { pushOf, shove } from '../../procedures/movement/pushes';
import { atLeast, needOf } from '../../queries/checks';
import { allHits, type Hit, type HitOdds, hazardOn } from '../../queries/combat/hits';
import { areWithin, modelOf, othersOf } from '../../queries/models';
import { improvised } from '../../queries/weapons';
import type { Model, View } from '../../state';
import { recordAbility } from '../../state/record';
import type { Ability } from '../hooks';

interface Field extends Pick<Ability, 'id' | 'name' | 'text' | 'uncounted'> {
  need: number;
  stops?(hit: Hit): boolean;
  /** Once for each attack of which it has stopped any hit. */
  flares(game: View, wearer: Model, hit: Hit): Procedure;
}

function* rollField(
  game: View,
  { id: rule, name: label, need }: Field,
  hits: readonly Hit[],
): Procedure<readonly Hit[]> {
  const faces = yield* rollPlain(game, { label, rule, model: hits[0]?.target, need }, hits.length);
  return hits.filter((_, index) => (faces[index] ?? 1) < need);
}

function abilityOf(field: Field): Ability {
  const { id, name, text, uncounted, need, stops = () => true } = field;
  return {
    ...{ id, name, text, uncounted },
    defends(hit, { spent }) {
      const isBetter = need <= (hit.field?.need ?? (hit.save ? needOf(hit.save) : 7));
      const works = hit.delivery !== 'hazard' && stops(hit) && !spent?.includes(id);
      return works && isBetter ? { field: { rule: id, need }, save: undefined } : undefined;
    },
    *struck(game, hits) {
      const met = hits.filter((hit) => hit.field?.rule === id);
      const [first] = met;
      if (!first) return hits;
      const odds = (): HitOdds =>
        allHits(met.map((hit) => mapped(happens(atLeast(need)), (stopped) => (stopped ? [] : [hit]))));
      const through = yield* withOdds(rollField(game, field, met), odds);
      if (through.length < met.length) {
        yield* recordAbility(
          first.target,
          id,
          through.length > 0 ? `stops ${met.length - through.length} of the hits` : 'stops the attack',
        );
        yield* field.flares(game, modelOf(game, first.target), first);
      }
      return [...hits.filter((hit) => !met.includes(hit)), ...through];
    },
  };
}

const RECORDS: readonly Field[] = [
  {
    id: 'conversion-field',
    name: 'Conversion field',
    text: 'In place of a save, 5+ on a D6 cancels a hit. Everyone else within 3" is then hit as if by Flash.',
    need: 5,
    uncounted: 'the flash of its field',
    *flares(game, wearer) {
      const flash = improvised('Conversion field', { strength: 1, damage: 0, traits: ['flash'] });
      const near = othersOf(game, wearer).filter((other) => areWithin(game, wearer, other, 3));
      yield* withOdds(
        resolveHits(
          game,
          near.map((other) => hazardOn(game, flash, other)),
        ),
        () => certain(undefined),
      );
    },
  },
  {
    id: 'displacer-field',
    name: 'Displacer field',
    text: 'In place of a save, 4+ on a D6 cancels a hit that has a Strength. The wearer is then flung that many inches in a random direction.',
    need: 4,
    uncounted: 'where its field flings it',
    stops: ({ weapon }) => !weapon.lacksStrength,
    *flares(game, wearer, { strength }) {
      const degrees = yield* withOdds<number | undefined>(rollBearing(), () => certain(undefined));
      if (degrees !== undefined)
        yield* shove(game, wearer.id, pushOf(game, wearer, degrees, strength), {
          name: 'is-thrown',
          rule: 'displacer-field',
        });
    },
  },
  {
    id: 'refractor-field',
    name: 'Refractor field',
    text: 'In place of a save, 5+ on a D6 cancels a hit. After an attack in which it does, a 1 on another D6 burns it out.',
    need: 5,
    *flares(game, { id: model, spent = [] }) {
      const rule = 'refractor-field';
      if (!(yield* rollsAtLeast(game, { label: 'The field holds', rule, model }, 2)))
        yield* recordAbility(model, rule, 'burnt out', { spent: [...spent, rule] });
    },
  },
];

export const FIELDS = RECORDS.map(abilityOf);
