// The wound roll, the save, then Damage and injury.

import { batchesOf } from '../../../../engine/lists';
import type { Procedure } from '../../../../engine/procedure';
import { needOf } from '../../queries/checks';
import { damageOn, type Hit, injuryDice, substituteOf, toughnessNeed, woundNeed } from '../../queries/combat/hits';
import { isOnTable, modelOf } from '../../queries/models';
import type { View } from '../../state';
import { onModel, record } from '../../state/record';
import { rollChecks, rollD6, rollInjuries, rollPlain } from '../dice';
import { suffer } from './injuries';

interface Wound {
  hit: Hit;
  damage: number;
}

export type Hits = readonly [Hit, ...Hit[]];

function* multiplied(game: View, hits: Hits): Procedure<Hit[]> {
  const [{ woundRolls, attacker }] = hits;
  if (woundRolls !== 'd6') return [...hits];
  const counts = yield* rollPlain(game, { label: 'Scattershot', rule: 'scattershot', model: attacker }, hits.length);
  return hits.flatMap((hit, index) => Array<Hit>(counts[index] ?? 1).fill(hit));
}

/** The wound rolls of hits that are alike. */
export function* rollToWound(game: View, hits: Hits): Procedure<Wound[]> {
  const [{ woundRolls, strength, toughness, attacker, target }] = hits;
  if (woundRolls === 'none') return hits.map((hit) => ({ hit, damage: hit.damage }));
  const rolled = yield* multiplied(game, hits);
  const need = woundNeed(strength, toughness);
  const label = `To wound (Str ${strength}, T ${toughness})`;
  const faces = yield* rollPlain(game, { label, rule: 'wound-roll', model: attacker ?? target, need }, rolled.length);
  const wounds = rolled.flatMap((hit, index) => {
    const face = faces[index] ?? 1;
    return face >= need ? [{ hit, damage: damageOn(hit, face) }] : [];
  });
  if (wounds.some(({ hit, damage }) => damage > hit.damage))
    yield* record({ name: 'trait-applies', rule: 'rending', thing: '+1 Damage' });
  return wounds;
}

function* unsaved(game: View, wounds: Wound[]): Procedure<Wound[]> {
  const save = wounds[0]?.hit.save;
  if (!save) return wounds;
  const faces = yield* rollChecks(game, save, wounds.length);
  return wounds.filter((_, index) => (faces[index] ?? 1) < needOf(save));
}

function* injure(game: View, hit: Hit, count: number): Procedure {
  const { target: model } = hit;
  if (hit.isFatal) return yield* suffer(game, model, ['out-of-action']);
  const injuries = yield* rollInjuries(game, { label: 'Injury', rule: 'injury-roll', model }, count);
  if (hit.pulverises && injuries.includes('flesh-wound') && !injuries.includes('out-of-action')) {
    const need = toughnessNeed(hit);
    if ((yield* rollD6(game, { label: 'Pulverise', rule: 'pulverise', model: hit.attacker, need })) >= need) {
      injuries[injuries.indexOf('flesh-wound')] = 'serious-injury';
      yield* record({ name: 'is-pulverised', rule: 'pulverise', model });
    }
  }
  yield* suffer(game, model, injuries);
}

function* inflict(game: View, { hit, damage }: Wound): Procedure {
  const substitute = substituteOf(hit);
  if (substitute) {
    const injury = yield* substitute.roll(game, hit);
    return yield* injury
      ? suffer(game, hit.target, [injury])
      : record({ name: 'resists-harm', rule: 'wound-roll', model: hit.target, thing: hit.weapon.name });
  }
  const { id, wounds } = modelOf(game, hit.target);
  const left = Math.max(0, wounds - damage);
  const dice = injuryDice(wounds, damage);
  if (left < wounds) {
    const patch = onModel(id, { wounds: left });
    const name = dice > 0 ? 'loses-last-wound' : 'loses-wounds';
    yield* record({ name, rule: 'damage', model: id, count: left, patch });
  }
  if (dice > 0) yield* injure(game, hit, dice);
}

export function* woundAll(game: View, target: string, hits: readonly Hit[]): Procedure {
  const isThere = (): boolean => isOnTable(modelOf(game, target));
  const harmful = hits.filter((hit) => !hit.isHarmless);
  let wounded = 0;
  for (const batch of batchesOf(harmful, (hit) => `${hit.weapon.name} ${hit.woundRolls} ${hit.save === undefined}`)) {
    if (!isThere()) return;
    const wounds = yield* unsaved(game, yield* rollToWound(game, batch));
    for (const wound of wounds) if (isThere()) yield* inflict(game, wound);
    wounded += wounds.length;
  }
  if (harmful.length > 0 && wounded === 0) yield* record({ name: 'is-unhurt', rule: 'wound-roll', model: target });
}
