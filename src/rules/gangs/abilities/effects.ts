// Traits that change what a hit does.

import { clamp } from 'es-toolkit';
import type { TestDisplay } from '../../../display/previews';
import { modifier } from '../../../kit/modifiers';
import { suffer } from '../procedures/combat/injuries';
import { rollInjuryOf } from '../procedures/combat/wounds';
import { passes, roll2D6, rollD6, rollPlain, rollsAtLeast } from '../procedures/dice';
import { type Hit, isFromInFront, toughnessNeed, withSaveModifier } from '../queries/combat/hits';
import { checkOf, modelOf } from '../queries/models';
import { record, recordChange } from '../state/record';
import type { Trait } from './hooks';
import { KNOCKBACK } from './knockback';

function toughnessTest(title: string, { toughness }: Hit, total: string): TestDisplay {
  return { title, baseName: 'Toughness', base: toughness, modifiers: [], total };
}

export const EFFECTS: readonly Trait[] = [
  {
    id: 'backstab',
    name: 'Backstab',
    text: '+1 Strength from outside the target’s vision arc.',
    amend: (hit) => (hit.isFromBehind ? { strength: hit.strength + 1 } : undefined),
    tells: '+1 Strength',
  },
  {
    id: 'blaze',
    name: 'Blaze',
    text: 'A target that is still on the table catches fire on 4+.',
    effects: { 'catches-fire': 'Set on fire' },
    *after(game, target) {
      if (modelOf(game, target).burning) return;
      if (yield* rollsAtLeast(game, { label: 'Blaze', rule: 'blaze', model: target }, 4))
        yield* recordChange(target, 'catches-fire', 'blaze', { burning: true });
      else yield* record({ name: 'escapes-fire', rule: 'blaze', model: target });
    },
  },
  {
    id: 'concussion',
    name: 'Concussion',
    text: 'A hit worsens the target’s Initiative by 2 for the round, to 6+ at worst.',
    mark: { icon: 'sparkles', tone: 'bad', label: 'Concussed', isOn: ({ concussed }) => concussed },
    *before(_game, hits) {
      yield* recordChange(hits[0].target, 'is-concussed', 'concussion', { concussed: true });
      return hits;
    },
    amendCheck: (_view, { concussed }, { stat, base, modifiers }) =>
      concussed && stat === 'I'
        ? { modifiers: [...modifier('concussion', -clamp(6 - base, 0, 2)), ...modifiers] }
        : undefined,
  },
  {
    id: 'flash',
    name: 'Flash',
    text: 'No wound roll. The target passes an Initiative check or is blinded: it loses its next activation, and until it has one it can only strike back, on natural 6s.',
    amend: () => ({ skipsWoundRoll: true, isHarmless: true }),
    mark: { icon: 'eye-off', tone: 'bad', label: 'Blinded', isOn: ({ blinded }) => blinded },
    effects: { 'is-blinded': 'Blinded' },
    *after(game, target) {
      const fighter = modelOf(game, target);
      if (yield* passes(game, checkOf(game, fighter, 'i', { label: 'Look away', rule: 'flash', purpose: 'look-away' })))
        return;
      const missesRound = fighter.missesRound || !fighter.ready;
      yield* recordChange(target, 'is-blinded', 'flash', { blinded: true, ready: false, missesRound });
    },
    amendCheck: (_view, { blinded }, { isReaction }) =>
      blinded && isReaction ? { rule: 'flash', stat: 'Blinded', base: 6, modifiers: [] } : undefined,
  },
  {
    id: 'gas',
    name: 'Gas',
    text: 'No pinning, wound roll or save. A D6 that reaches the target’s Toughness, or a 6, rolls one Injury die whatever its Wounds.',
    amend: () => ({ isGas: true, pins: false, skipsWoundRoll: true, save: undefined }),
    *inflicts(game, hit) {
      const model = hit.target;
      if (!(yield* rollsAtLeast(game, { label: 'Gas', rule: 'gas', model }, toughnessNeed(hit)))) return undefined;
      return (yield* rollInjuryOf(game, hit, 1))[0];
    },
    test: (hit) => toughnessTest('Gas', hit, `${toughnessNeed(hit)}+ to injure`),
  },
  {
    id: 'graviton-pulse',
    name: 'Graviton Pulse',
    text: 'It wounds on a D6 that is above the target’s Strength, or on a 6, and allows no save.',
    amend: ({ targetStrength }) => ({ woundsOn: Math.min(6, targetStrength + 1), save: undefined }),
    tells: 'wounds by weight, with no save',
  },
  {
    id: 'rad-phage',
    name: 'Rad-phage',
    text: 'A target that is still on the table takes one more Flesh Wound on 4+.',
    *after(game, target) {
      if (yield* rollsAtLeast(game, { label: 'Rad-phage', rule: 'rad-phage', model: target }, 4))
        yield* suffer(game, target, ['flesh-wound']);
    },
  },
  {
    id: 'seismic',
    name: 'Seismic',
    text: 'No skill keeps its target from being Pinned. A natural 6 to wound allows no save.',
    amend: () => ({ isOverwhelming: true }),
    amendSave: (_hit, woundRoll) => (woundRoll === 6 ? { save: undefined } : undefined),
  },
  {
    id: 'sever',
    name: 'Sever',
    text: 'Any Injury die that it causes is Out of Action.',
    amend: () => ({ isFatal: true }),
    tells: 'any injury is final',
  },
  {
    id: 'shield',
    name: 'Shield',
    text: 'While its bearer stands and faces an attack, it adds 2 to saves in close combat and 1 to any others.',
    defends: (hit) =>
      isFromInFront(hit) ? withSaveModifier(hit, 'shield', hit.delivery === 'blow' ? 2 : 1) : undefined,
  },
  {
    id: 'shred',
    name: 'Shred',
    text: 'A natural 6 to wound doubles its AP.',
    amendSave: (hit, woundRoll) => (woundRoll === 6 ? withSaveModifier(hit, 'shred', hit.weapon.ap) : undefined),
  },
  KNOCKBACK,
  {
    id: 'melta',
    name: 'Melta',
    text: 'At Short range, any Injury die that it causes is Out of Action.',
    amend: (hit) => (hit.isShort ? { isFatal: true } : undefined),
    tells: 'any injury is final',
  },
  {
    id: 'power',
    name: 'Power',
    text: 'Only another Power weapon parries it. A natural 6 to hit allows no save and adds 1 Damage.',
    parriedBy: (ids) => ids.includes('power'),
    amend: (hit) => (hit.natural === 6 ? { save: undefined, damage: hit.damage + 1 } : undefined),
    tells: 'no save, +1 Damage',
  },
  {
    id: 'pulverise',
    name: 'Pulverise',
    text: 'After an Injury roll, a D6 that reaches the target’s Toughness, or a 6, turns one Flesh Wound into a Serious Injury.',
    *injures(game, hit, rolled) {
      if (!rolled.includes('flesh-wound') || rolled.includes('out-of-action')) return rolled;
      const roller = { label: 'Pulverise', rule: 'pulverise', model: hit.attacker };
      if (!(yield* rollsAtLeast(game, roller, toughnessNeed(hit)))) return rolled;
      yield* record({ name: 'is-pulverised', rule: 'pulverise', model: hit.target });
      return rolled.with(rolled.indexOf('flesh-wound'), 'serious-injury');
    },
  },
  {
    id: 'rending',
    name: 'Rending',
    text: 'A natural 6 to wound adds 1 Damage.',
    extraDamage: (woundRoll) => (woundRoll === 6 ? 1 : 0),
  },
  {
    id: 'scattershot',
    name: 'Scattershot',
    text: 'Each hit makes D6 wound rolls.',
    multiplies: (game, hits) =>
      rollPlain(game, { label: 'Scattershot', rule: 'scattershot', model: hits[0].attacker }, hits.length),
  },
  {
    id: 'shock',
    name: 'Shock',
    text: 'A natural 6 to hit wounds with no roll.',
    amend: (hit) => (hit.natural === 6 ? { skipsWoundRoll: true } : undefined),
    tells: 'wounds with no roll',
  },
  {
    id: 'toxin',
    name: 'Toxin',
    text: 'Each unsaved wound removes no Wounds, but rolls 2D6 against a D6 plus the target’s Toughness. Higher is Out of Action, equal is a Serious Injury, and lower is nothing.',
    *inflicts(game, { attacker, target, toughness }) {
      const dose = yield* roll2D6(game, { label: 'Toxin', rule: 'toxin', model: attacker });
      const label = `Resist ${dose}, with Toughness ${toughness}`;
      const need = Math.max(1, dose - toughness + 1);
      const resistance = toughness + (yield* rollD6(game, { label, rule: 'toxin', model: target, need }));
      return dose > resistance ? 'out-of-action' : dose === resistance ? 'serious-injury' : undefined;
    },
    test: (hit) => toughnessTest('Toxin', hit, `2D6 against D6 + ${hit.toughness}`),
  },
  {
    id: 'web',
    name: 'Web',
    text: 'A wound allows no save and removes no Wounds, but leaves the target Seriously Injured.',
    amend: () => ({ save: undefined }),
    *inflicts(_game, { target }) {
      yield* recordChange(target, 'is-webbed', 'web', {});
      return 'serious-injury';
    },
  },
];
