// The wound roll, the save, then Damage and injury.

import { sumBy } from 'es-toolkit';
import { batchesOf } from '../../../../engine/lists';
import type { Procedure } from '../../../../engine/procedure';
import { needOf } from '../../queries/checks';
import { type Hit, type Hits, substituteOf, usableSave, woundNeedOf } from '../../queries/combat/hits';
import { isOnTable, modelOf, toughnessOf } from '../../queries/models';
import type { Model, View } from '../../state';
import { onModel, record, recordAbility } from '../../state/record';
import { type Injury, rollChecks, rollInjuries, rollPlain } from '../dice';
import { suffer } from './injuries';

export interface Wound {
  hit: Hit;
  damage: number;
}

/** One hit for each wound roll that these make. */
export function* multiplied(game: View, hits: Hits): Procedure<readonly Hit[]> {
  const [{ weapon, skipsWoundRoll }] = hits;
  const multiplies = weapon.traits.find((trait) => trait.multiplies)?.multiplies;
  if (!multiplies || skipsWoundRoll) return hits;
  const counts = yield* multiplies(game, hits);
  return hits.flatMap((hit, index) => Array<Hit>(counts[index] ?? 1).fill(hit));
}

function* rollToWound(game: View, hits: readonly Hit[]): Procedure<Wound[]> {
  const [first] = hits;
  if (!first || first.skipsWoundRoll) return hits.map((hit) => ({ hit, damage: hit.damage }));
  const { strength, toughness, attacker, target, weapon } = first;
  const need = woundNeedOf(first);
  const label = first.woundsOn ? 'To wound' : `To wound (Str ${strength}, T ${toughness})`;
  const faces = yield* rollPlain(game, { label, rule: 'wound-roll', model: attacker ?? target, need }, hits.length);
  const wounding = faces.filter((face) => face >= need);
  for (const { id, extraDamage } of weapon.traits) {
    const most = extraDamage ? Math.max(...wounding.map(extraDamage)) : 0;
    if (most > 0) yield* record({ name: 'trait-applies', rule: id, thing: `+${most} Damage` });
  }
  const saveAfter = (hit: Hit, face: number): Hit =>
    Object.assign({}, hit, ...weapon.traits.map(({ amendSave }) => amendSave?.(hit, face)));
  for (const { id, amendSave } of weapon.traits)
    if (wounding.some((face) => amendSave?.(first, face)))
      yield* record({ name: 'trait-applies', rule: id, thing: 'it tears through armour' });
  return hits.flatMap((hit, index) => {
    const face = faces[index] ?? 1;
    const extra = sumBy(weapon.traits, (trait) => trait.extraDamage?.(face) ?? 0);
    return face >= need ? { hit: saveAfter(hit, face), damage: hit.damage + extra } : [];
  });
}

function* unavoided(game: View, rolled: Wound[]): Procedure<Wound[]> {
  let wounds = rolled;
  for (const { id: rule, name: label, avoids } of rolled[0]?.hit.guards ?? []) {
    const hit = wounds[0]?.hit;
    const need = hit && avoids?.(hit);
    if (!hit || !need) continue;
    const faces = yield* rollPlain(game, { label, rule, model: hit.target, need }, wounds.length);
    if (faces.some((face) => face >= need)) yield* recordAbility(hit.target, rule, 'a wound is cancelled');
    wounds = wounds.filter((_, index) => (faces[index] ?? 1) < need);
  }
  return wounds;
}

function saveKey(hit: Hit): string {
  const save = usableSave(hit);
  return String(save && needOf(save));
}

/** The wound rolls and saves of hits that are alike. */
export function* unsavedWounds(game: View, hits: readonly Hit[]): Procedure<Wound[]> {
  const unsaved: Wound[] = [];
  for (const wounds of batchesOf(yield* unavoided(game, yield* rollToWound(game, hits)), ({ hit }) => saveKey(hit))) {
    const save = usableSave(wounds[0].hit);
    const faces = save ? yield* rollChecks(game, save, wounds.length) : [];
    unsaved.push(...wounds.filter((_, index) => !save || (faces[index] ?? 1) < needOf(save)));
  }
  return unsaved;
}

/** The results that are on offer, the kindest first. A Flesh Wound that takes the last point of Toughness is not kind. */
export function kindestFirst(view: View, fighter: Model, rolled: readonly Injury[]): Injury[] {
  const order: Injury[] =
    toughnessOf(view, fighter) > 1 ? ['flesh-wound', 'serious-injury'] : ['serious-injury', 'flesh-wound'];
  return [...order, 'out-of-action' as const].filter((injury) => rolled.includes(injury));
}

/** An Injury roll of so many dice, less what the target's abilities take from it. */
export function* rollInjuryOf(game: View, { target: model, guards }: Hit, count: number): Procedure<Injury[]> {
  let dice = count;
  for (const { softens } of guards) if (softens && (yield* softens(game, model))) dice--;
  const roller = { label: dice > 0 ? 'Injury' : 'Injury, keeping the best', rule: 'injury-roll', model };
  const rolled = yield* rollInjuries(game, roller, dice > 0 ? dice : 2 - dice);
  return dice > 0 ? rolled : kindestFirst(game, modelOf(game, model), rolled).slice(0, 1);
}

function* injure(game: View, hit: Hit, count: number): Procedure {
  const { target: model } = hit;
  if (hit.isFatal) return yield* suffer(game, model, ['out-of-action']);
  let injuries: readonly Injury[] = yield* rollInjuryOf(game, hit, count);
  for (const { injures } of hit.weapon.traits) if (injures) injuries = yield* injures(game, hit, injuries);
  yield* suffer(game, model, injuries);
}

export function* inflict(game: View, { hit, damage }: Wound): Procedure {
  const substitute = substituteOf(hit);
  if (substitute) {
    const injury = yield* substitute(game, hit);
    return yield* injury
      ? suffer(game, hit.target, [injury])
      : record({ name: 'resists-harm', rule: 'wound-roll', model: hit.target, thing: hit.weapon.name });
  }
  const { id, wounds } = modelOf(game, hit.target);
  const left = Math.max(0, wounds - damage);
  // The point that takes the last Wound rolls an Injury die, and so does each after it.
  const dice = damage - Math.max(0, wounds - 1);
  if (left < wounds) {
    const patch = onModel(id, { wounds: left });
    const name = dice > 0 ? 'loses-last-wound' : 'loses-wounds';
    yield* record({ name, rule: 'damage', model: id, count: left, patch });
  }
  if (dice > 0) yield* injure(game, hit, dice);
}

export function* woundAll(game: View, target: string, hits: readonly Hit[]): Procedure<undefined> {
  const isThere = (): boolean => isOnTable(modelOf(game, target));
  const harmful = hits.filter((hit) => !hit.isHarmless);
  let wounded = 0;
  for (const batch of batchesOf(harmful, (hit) => `${hit.weapon.name} ${!hit.skipsWoundRoll} ${saveKey(hit)}`)) {
    if (!isThere()) return;
    const wounds = yield* unsavedWounds(game, yield* multiplied(game, batch));
    for (const wound of wounds) if (isThere()) yield* inflict(game, wound);
    wounded += wounds.length;
  }
  if (harmful.length > 0 && wounded === 0) yield* record({ name: 'is-unhurt', rule: 'wound-roll', model: target });
}
