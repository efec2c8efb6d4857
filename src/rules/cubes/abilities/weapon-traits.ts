import { headingBetween } from '../../../battlefield/geometry/grid';
import type { Procedure } from '../../../engine/procedure';
import { shiftAggression } from '../procedures/combat/aggression';
import { effect } from '../procedures/combat/effects';
import { testFire } from '../procedures/combat/fire';
import { throwModel } from '../procedures/combat/throwing';
import { spendItem } from '../procedures/items';
import { doubles } from '../queries/dice';
import { immunityOf, isOnTable, modelOf } from '../queries/models';
import type { View } from '../state';
import { bookkeep, onWeapon, record } from '../state/record';
import type { Trait } from './hooks';

const THROWN_ONLY = 'A grenade can only be thrown.';
const HARMLESS = 'Smoke is only thrown or lobbed.';

function* setOnFire(game: View, id: string): Procedure {
  yield* record({ name: 'catches-fire', rule: 'flame', model: id });
  yield* testFire(game, id, 'catching');
}

function* knockBack(
  game: View,
  id: string,
  { attacker, isResisted }: { attacker: string; isResisted: boolean },
): Procedure {
  const rule = 'knockback';
  const target = modelOf(game, id);
  if (isResisted || immunityOf(game, target, rule)) return yield* record({ name: 'keeps-footing', rule, model: id });
  yield* throwModel(game, id, { rule, heading: headingBetween(modelOf(game, attacker).cube, target.cube) });
  if (isOnTable(modelOf(game, id))) yield* shiftAggression(game, id, { steps: -1, rule });
}

export const WEAPON_TRAITS: readonly Trait[] = [
  {
    id: 'indirect',
    name: 'Indirect',
    text: 'May lob at any cube open to the sky, seen or not, from beyond half its Range up to its Range. Resolved as a throw, and never after Aim.',
    enables: 'indirect',
  },
  {
    id: 'long-reload',
    name: 'Long Reload',
    text: 'Firing places a counter that only Reload removes, and the weapon sits out the next Round.',
    readyRefusal({ reloadCounter, firedIn }, round) {
      if (reloadCounter) return 'It must be reloaded first.';
      return firedIn !== null && round < firedIn + 2 ? `It cannot fire again until Round ${firedIn + 2}.` : undefined;
    },
    *whenFired(game, model, weapon) {
      const patch = onWeapon(model, weapon, { reloadCounter: true, firedIn: game.state.round });
      yield* record({ name: 'needs-reload', rule: 'long-reload', model, patch });
    },
  },
  {
    id: 'grenade',
    name: 'Grenade',
    text: 'Thrown, once in a game.',
    enables: 'throw-grenade',
    forbids: { shoot: THROWN_ONLY, 'blaze-away': THROWN_ONLY },
    *whenFired(game, model, weapon) {
      const { weapons, item } = modelOf(game, model);
      if (item && !(weapon in weapons)) return yield* spendItem(model, item);
      yield* bookkeep('grenade', onWeapon(model, weapon, { gone: true }));
    },
  },
  { id: 'blast', name: 'Blast', text: 'Explodes: pins and throws models, but does no damage itself.', bursts: 'blast' },
  {
    id: 'frag',
    name: 'Frag',
    text: 'Explodes: pins and throws models, and its winning margin is potential damage.',
    bursts: 'frag',
  },
  {
    id: 'massive-frag',
    name: 'Massive Frag',
    text: 'A Frag explosion with two more dice.',
    includes: ['frag'],
    dice: { explosion: 2 },
  },
  {
    id: 'smoke',
    name: 'Smoke',
    text: 'Fills a cube and blocks sight. Blaze Away into it has two dice fewer; fire at the cubes beside or above it, one fewer.',
    bursts: 'smoke',
    forbids: { shoot: HARMLESS, 'blaze-away': HARMLESS },
  },
  {
    id: 'single-shot',
    name: 'Single Shot',
    text: 'Cannot Blaze Away.',
    forbids: { 'blaze-away': 'A Single Shot weapon cannot Blaze Away.' },
  },
  {
    id: 'rapid-fire',
    name: 'Rapid Fire',
    text: 'Cannot Shoot.',
    forbids: { shoot: 'A Rapid Fire weapon cannot Shoot.' },
  },
  { id: 'weight-of-fire', name: 'Weight of Fire', text: 'One more die to Blaze Away.', dice: { 'blaze-away': 1 } },
  { id: 'firestorm', name: 'Firestorm', text: 'Two more dice to Blaze Away.', dice: { 'blaze-away': 2 } },
  { id: 'deliberate', name: 'Deliberate', text: 'Firing it is a long action.', takesLongAction: true },
  { id: 'limited-range', name: 'Limited Range', text: 'Cannot fire beyond its Range.', noLongRange: true },
  { id: 'turret', name: 'Turret', text: 'Still fires all round when its Vehicle is Immobilised.', firesAllRound: true },
  {
    id: 'knockback',
    name: 'Knockback',
    text: 'A target that does not double is thrown one cube away and loses a step of aggression.',
    hitEffects: ({ attacker, attack, defence }) =>
      attacker ? [effect(knockBack, { attacker, isResisted: doubles(defence, attack) })] : [],
  },
  {
    id: 'flame',
    name: 'Flame',
    text: 'Sets on fire those who survive its winning attack.',
    hitEffects: ({ attack, defence }) => (attack > defence ? [effect(setOnFire, null)] : []),
    ignites: true,
  },
];
