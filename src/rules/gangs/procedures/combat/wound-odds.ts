// What hits do to a fighter's health, worked out by playing `wounds.ts` one hit at a time.

import { derivedFrom } from '../../../../battlefield/memo';
import { certain, followed, mapped, merged, type Odds } from '../../../../dice/odds';
import type { Procedure } from '../../../../engine/procedure';
import { Calculation } from '../../../../kit/odds/calculation';
import { needOf } from '../../queries/checks';
import type { Hit } from '../../queries/combat/hits';
import { isInjured, modelOf, statsOf, supposing } from '../../queries/models';
import { type Model, POSTURES, type View } from '../../state';
import { inflict, multiplied, unsavedWounds, type Wound } from './wounds';

export type Health = Pick<Model, 'status' | 'posture' | 'wounds' | 'fleshWounds' | 'spent'>;

/** The chances of the worst that newly happens to a fighter. */
export interface Harm {
  /** It loses Wounds and nothing more. */
  wounded: number;
  fleshWound: number;
  serious: number;
  out: number;
  /** A fall, and what traits leave on a fighter that is still on the table. */
  effects: { label: string; chance: number }[];
}

/** One for a whole game, since the same few kinds of hit keep landing on the same few states of health. */
export const calculationOf = derivedFrom((_: View['setup']) => new Calculation<View>({ work: Infinity }));

function healthOf({ status, posture, wounds, fleshWounds, spent }: Health): Health {
  return { status, posture, wounds, fleshWounds, spent };
}

export function healthKey({ status, posture, wounds, fleshWounds, spent }: Health): number | string {
  if (status !== 'on-table') return -1;
  const key = (wounds * 16 + fleshWounds) * 4 + POSTURES.indexOf(posture);
  return spent ? `${key} ${spent}` : key;
}

export function resultsOf<T>(view: View, procedure: (game: View) => Procedure<T>): Odds<T> {
  return mapped(calculationOf(view.setup).play(view, procedure), ({ result }) => result);
}

/** All that decides what an unsaved wound does, but for its Damage. */
const injuryKey = derivedFrom(({ weapon, amendedBy, toughness, guards }: Hit) => {
  const traits = weapon.traits.filter((trait) => trait.inflicts || trait.injures).map(({ id }) => id);
  return `${traits} ${amendedBy} ${toughness} ${guards.flatMap(({ id, softens }) => (softens ? id : []))}`;
});

const hitKey = derivedFrom((hit: Hit) => {
  const { weapon, strength, woundsOn, damage, save, guards } = hit;
  const defences = `${save && needOf(save)} ${guards.flatMap(({ avoids }) => avoids?.(hit) ?? [])}`;
  return `${injuryKey(hit)} ${weapon.traits.map(({ id }) => id)} ${strength} ${woundsOn} ${weapon.ap} ${damage} ${defences}`;
});

/** A hit's wound rolls in turn. Each is given the Damage of its unsaved wound, if there is one. */
export function afterWoundRolls<T>(
  view: View,
  hit: Hit,
  start: T,
  next: (sofar: T, damage: number) => Odds<T>,
  keyOf?: (value: T) => unknown,
): Odds<T> {
  const { counts, damages } = calculationOf(view.setup).once(`rolls ${hitKey(hit)}`, () => ({
    counts: merged(
      mapped(
        resultsOf(view, (game) => multiplied(game, [hit])),
        ({ length }) => length,
      ),
    ),
    damages: merged(
      mapped(
        resultsOf(view, (game) => unsavedWounds(game, [hit])),
        ([wound]) => wound?.damage,
      ),
    ),
  }));
  const roll = (sofar: T): Odds<T> =>
    followed(damages, (damage) => (damage === undefined ? certain(sofar) : next(sofar, damage)));
  const known = [certain(start)];
  const after = (count: number): Odds<T> => (known[count] ??= merged(followed(after(count - 1), roll), keyOf));
  return merged(followed(counts, after), keyOf);
}

function afterWound(view: View, health: Health, wound: Wound): Odds<Health> {
  if (health.status !== 'on-table') return certain(health);
  const [calculation, target] = [calculationOf(view.setup), modelOf(view, wound.hit.target)];
  const key = `wound ${injuryKey(wound.hit)} ${wound.damage} ${statsOf(view, target).t} ${healthKey(health)}`;
  return calculation.once(key, () => {
    const endings = calculation.play(supposing(view, { ...target, ...health }), (game) => inflict(game, wound));
    return merged(
      mapped(endings, (ending) => healthOf(modelOf(ending.view, target.id))),
      healthKey,
    );
  });
}

function afterHit(view: View, health: Health, hit: Hit): Odds<Health> {
  if (hit.isHarmless) return certain(health);
  const key = `hit ${hitKey(hit)} ${statsOf(view, modelOf(view, hit.target)).t} ${healthKey(health)}`;
  return calculationOf(view.setup).once(key, () =>
    afterWoundRolls(view, hit, health, (sofar, damage) => afterWound(view, sofar, { hit, damage }), healthKey),
  );
}

export function healthAfter(view: View, fighter: Model, hits: readonly Hit[]): Odds<Health> {
  const next = (odds: Odds<Health>, hit: Hit): Odds<Health> =>
    merged(
      followed(odds, (health) => afterHit(view, health, hit)),
      healthKey,
    );
  return hits.reduce(next, certain(healthOf(fighter)));
}

export function harmOf(before: Model, odds: Odds<Health>): Harm {
  const harm: Harm = { wounded: 0, fleshWound: 0, serious: 0, out: 0, effects: [] };
  for (const { value: after, chance } of odds) {
    if (after.status !== 'on-table') harm.out += chance;
    else if (after.posture === 'seriously-injured' && !isInjured(before)) harm.serious += chance;
    else if (after.fleshWounds > before.fleshWounds) harm.fleshWound += chance;
    else if (after.wounds < before.wounds) harm.wounded += chance;
  }
  return harm;
}

/** One number for how bad it is, to put the best weapon or parry first. */
export function severityOf({ wounded, fleshWound, serious, out }: Harm): number {
  return 0.3 * wounded + 0.4 * fleshWound + 0.8 * serious + out;
}

export function severityOfHit(view: View, target: Model, hit: Hit): number {
  return severityOf(harmOf(target, afterHit(view, healthOf(target), hit)));
}
