// Traits that change what a hit does.

import { sum } from 'es-toolkit';
import { passes, rollD6, rollInjuries, rollPlain, rollsAtLeast } from '../procedures/dice';
import { knockBack } from '../procedures/movement/pushes';
import { atLeast, type Check, chanceOf, FACES } from '../queries/checks';
import { toughnessNeed } from '../queries/combat/hits';
import { checkOf, modelOf } from '../queries/models';
import type { View } from '../state';
import { record, recordChange } from '../state/record';
import type { Trait } from './hooks';

function lookAway(view: View, id: string): Check {
  return checkOf(view, modelOf(view, id), 'i', { label: 'Look away', rule: 'flash' });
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
    afterOdds: (view, hit) => ({ label: 'Set on fire', chance: modelOf(view, hit.target).burning ? 0 : atLeast(4) }),
    *after(game, { target }) {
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
    *before(_game, hits) {
      yield* recordChange(hits[0].target, 'is-concussed', 'concussion', { concussed: true });
      return hits;
    },
  },
  {
    id: 'flash',
    name: 'Flash',
    text: 'No wound roll. The target passes an Initiative check or is blinded: it loses its next activation, and until it has one it can only strike back, on natural 6s.',
    amend: () => ({ woundRolls: 'none', isHarmless: true }),
    afterOdds: (view, hit) => ({ label: 'Blinded', chance: 1 - chanceOf(lookAway(view, hit.target)) }),
    *after(game, { target }) {
      const fighter = modelOf(game, target);
      if (yield* passes(game, lookAway(game, target))) return;
      const missesRound = fighter.missesRound || !fighter.ready;
      yield* recordChange(target, 'is-blinded', 'flash', { blinded: true, ready: false, missesRound });
    },
  },
  {
    id: 'gas',
    name: 'Gas',
    text: 'No pinning, wound roll or save. A D6 that reaches the target’s Toughness, or a 6, rolls one Injury die whatever its Wounds. A respirator is worth 2 Toughness.',
    amend: (hit) => ({
      pins: false,
      woundRolls: 'none',
      save: undefined,
      toughness: hit.toughness + (hit.wearsRespirator ? 2 : 0),
    }),
    inflicts: {
      *roll(game, hit) {
        const model = hit.target;
        if (!(yield* rollsAtLeast(game, { label: 'Gas', rule: 'gas', model }, toughnessNeed(hit)))) return undefined;
        return (yield* rollInjuries(game, { label: 'Injury', rule: 'injury-roll', model }, 1))[0];
      },
      shown: (hit) => [
        {
          title: 'Gas',
          baseName: 'Toughness',
          base: hit.toughness,
          modifiers: [],
          total: `${toughnessNeed(hit)}+ to injure`,
        },
      ],
      odds: (hit) => [
        ['flesh-wound', atLeast(toughnessNeed(hit)) / 3],
        ['serious-injury', atLeast(toughnessNeed(hit)) / 2],
        ['out-of-action', atLeast(toughnessNeed(hit)) / 6],
      ],
    },
  },
  {
    id: 'knockback',
    name: 'Knockback',
    text: 'A natural hit roll that reaches the target’s Strength pushes it 1" straight back, or adds 1 Damage if something is in the way. A Blast rolls a D6 for each victim. In close combat the attacker may follow.',
    before: knockBack,
  },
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
    amend: () => ({ pulverises: true }),
  },
  {
    id: 'rending',
    name: 'Rending',
    text: 'A natural 6 to wound adds 1 Damage.',
    amend: () => ({ rends: true }),
  },
  {
    id: 'scattershot',
    name: 'Scattershot',
    text: 'Each hit makes D6 wound rolls.',
    amend: (hit) => (hit.woundRolls === 'one' ? { woundRolls: 'd6' } : undefined),
  },
  {
    id: 'shock',
    name: 'Shock',
    text: 'A natural 6 to hit wounds with no roll.',
    amend: (hit) => (hit.natural === 6 ? { woundRolls: 'none' } : undefined),
    tells: 'wounds with no roll',
  },
  {
    id: 'toxin',
    name: 'Toxin',
    text: 'Each unsaved wound removes no Wounds, but rolls 2D6 against a D6 plus the target’s Toughness. Higher is Out of Action, equal is a Serious Injury, and lower is nothing.',
    inflicts: {
      *roll(game, { attacker, target, toughness }) {
        const dose = sum(yield* rollPlain(game, { label: 'Toxin', rule: 'toxin', model: attacker }, 2));
        const label = `Resist ${dose}, with Toughness ${toughness}`;
        const need = Math.max(1, dose - toughness + 1);
        const resistance = toughness + (yield* rollD6(game, { label, rule: 'toxin', model: target, need }));
        return dose > resistance ? 'out-of-action' : dose === resistance ? 'serious-injury' : undefined;
      },
      shown: ({ toughness }) => [
        {
          title: 'Toxin',
          baseName: 'Toughness',
          base: toughness,
          modifiers: [],
          total: `2D6 against D6 + ${toughness}`,
        },
      ],
      odds({ toughness }) {
        const margins = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => a + b - c - toughness)));
        return [
          ['out-of-action', margins.filter((margin) => margin > 0).length / margins.length],
          ['serious-injury', margins.filter((margin) => margin === 0).length / margins.length],
        ];
      },
    },
  },
  {
    id: 'web',
    name: 'Web',
    text: 'A wound allows no save and removes no Wounds, but leaves the target Seriously Injured.',
    amend: () => ({ save: undefined }),
    inflicts: {
      *roll(_game, { target }) {
        yield* recordChange(target, 'is-webbed', 'web', {});
        return 'serious-injury';
      },
      odds: () => [['serious-injury', 1]],
    },
  },
];
