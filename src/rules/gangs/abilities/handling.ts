// Traits that say how a weapon is used and fed.

import type { Point } from '../../../battlefield/geometry/grid';
import type { Procedure } from '../../../engine/procedure';
import { modifier } from '../../../kit/modifiers';
import { rollPlain } from '../procedures/dice';
import { statsOf } from '../queries/models';
import { SMOKE_RADIUS } from '../queries/sight';
import type { View } from '../state';
import { record } from '../state/record';
import type { Trait } from './hooks';

function makeSmoke({ state }: View, at: Point): Procedure {
  return record({ name: 'smokes', rule: 'smoke', at, patch: { smoke: [...state.smoke, at] } });
}

function* clearSmoke(game: View): Procedure {
  const clouds = game.state.smoke;
  if (clouds.length === 0) return;
  const roller = { label: 'Smoke lingers', rule: 'smoke', side: game.state.priority, need: 5 };
  const faces = yield* rollPlain(game, roller, clouds.length);
  const smoke = clouds.filter((_, index) => (faces[index] ?? 1) >= 5);
  if (smoke.length < clouds.length) yield* record({ name: 'smoke-clears', rule: 'smoke', patch: { smoke } });
  if (smoke.length > 0) yield* record({ name: 'smoke-lingers', rule: 'smoke' });
}

export const HANDLING: readonly Trait[] = [
  {
    id: 'blast',
    name: 'Blast',
    text: 'Aim at an enemy or at any spot on a floor. Everyone that a sphere of this diameter touches is hit, unless a wall or floor shields them. A miss scatters.',
    takes: { label: 'Inches across', range: [1, 12], usual: [3, 5] },
    handling: (_weapon, diameter) => ({ delivery: 'blast', radius: diameter / 2 }),
  },
  {
    id: 'combi',
    name: 'Combi',
    text: 'Each profile has ammunition of its own, and its Ammo checks use the lower of two dice.',
    handling: () => ({ ownMagazine: true, ammoDice: 2 }),
  },
  {
    id: 'demolitions',
    name: 'Demolitions',
    text: 'Set against a door that the fighter touches, as a Basic action, it scores one hit with no roll.',
    handling: () => ({ setsOnDoors: true }),
  },
  {
    id: 'disarm',
    name: 'Disarm',
    text: 'After a natural 6 to hit, the target strikes back bare-handed in this combat.',
    hampers: 'disarmed',
    forcesUnarmed: ({ state }, { id }, fightKind) => fightKind === 'reaction' && state.combat.disarmed.includes(id),
  },
  {
    id: 'entangle',
    name: 'Entangle',
    text: 'Nothing parries it. After a natural 6 to hit, the target strikes back at -2.',
    hampers: 'entangled',
    amendCheck: ({ state }, { id }, { isReaction, modifiers }) =>
      isReaction && state.combat.entangled.includes(id)
        ? { modifiers: [...modifiers, ...modifier('entangle', -2)] }
        : undefined,
    parriedBy: () => false,
  },
  {
    id: 'grenade',
    name: 'Grenade',
    text: 'Thrown with a Shoot action, always at Long range. Each throw is followed by an Ammo check, and a failure means that was the last one.',
    handling: () => ({ isThrown: true, short: 0, neverReloads: true, burden: 0 }),
  },
  {
    id: 'limited',
    name: 'Limited',
    text: 'Fail an Ammo check with this profile, and it is gone for the game.',
    handling: () => ({ neverReloads: true }),
  },
  {
    id: 'melee',
    name: 'Melee',
    text: 'Used in close combat, where it adds its Long accuracy.',
    handling: () => ({ closeCombat: 'strikes', meleeOnly: true }),
  },
  {
    id: 'paired',
    name: 'Paired',
    text: 'It fills both hands and counts as two weapons. In a Charge its wielder’s Attacks are doubled.',
    handling: () => ({ usedAlone: true }),
    attackDice: (view, fighter, fightKind) => 1 + (fightKind === 'charge' ? statsOf(view, fighter).a : 0),
  },
  {
    id: 'parry',
    name: 'Parry',
    text: 'Its wielder makes an attacker re-roll one close combat hit, or two hits with two such weapons.',
    handling: () => ({ parries: true }),
  },
  {
    id: 'pistol',
    name: 'Pistol',
    text: 'Shoots, and in close combat takes one attack die, with no accuracy. It rolls Firepower either way.',
    handling: ({ closeCombat }) => ({ twinModifier: -1, ...(!closeCombat && { closeCombat: 'fires' }) }),
  },
  { id: 'plentiful', name: 'Plentiful', text: 'A Reload always works.', handling: () => ({ reload: 'no-check' }) },
  {
    id: 'rapid-fire',
    name: 'Rapid Fire',
    text: 'Roll up to this many Firepower dice; a hit scores all that they show. Hits after the first may go to enemies within 3" of the target that are no harder to hit. Two failed Ammo checks at once jam it for good.',
    takes: { label: 'Dice', range: [1, 6], usual: [1, 2, 3] },
    handling: (_weapon, firepowerDice) => ({ firepowerDice }),
  },
  {
    id: 'scarce',
    name: 'Scarce',
    text: 'It can be reloaded only from an ammo cache.',
    handling: () => ({ reload: 'cache-only' }),
  },
  {
    id: 'single-shot',
    name: 'Single Shot',
    text: 'This profile is used once in a game.',
    handling: () => ({ isSingleShot: true, neverReloads: true, ownMagazine: true }),
  },
  {
    id: 'smoke',
    name: 'Smoke',
    text: 'Aimed like a Blast, it hits nobody and leaves a cloud 5" across that no sight enters, leaves or crosses. A cloud clears on 1-4 in each End phase.',
    handling: () => ({ delivery: 'blast', radius: SMOKE_RADIUS, onLanding: makeSmoke }),
    endPhase: clearSmoke,
  },
  {
    id: 'template',
    name: 'Template',
    text: 'Lay the 8" flame within 35° of the firer’s facing. Everyone it touches is hit without a roll, hiding or not, unless a wall or floor shields them.',
    handling: () => ({ delivery: 'flame' }),
  },
  {
    id: 'unstable',
    name: 'Unstable',
    text: 'On the Ammo symbol roll a D6. On 1-3 the firer goes Out of Action once the attack is over.',
    handling: () => ({ backfireSave: 4 }),
  },
  {
    id: 'unwieldy',
    name: 'Unwieldy',
    text: 'Shooting it is a Double action, so it cannot be aimed, fired blind or fired through a ductway. In close combat it is used alone.',
    handling: () => ({ shotActions: 2, shotRule: 'unwieldy', usedAlone: true, burden: 2 }),
  },
  {
    id: 'versatile',
    name: 'Versatile',
    text: 'A Melee weapon while Engaged, and a ranged weapon otherwise.',
    handling: ({ shotRule = 'versatile' }) => ({ meleeOnly: false, shotRule }),
  },
];
