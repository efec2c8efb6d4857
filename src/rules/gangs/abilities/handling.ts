// Traits that say how a weapon is used and fed.
import { rollD6 } from '../procedures/dice';
import type { Trait } from './hooks';

export const SMOKE_RADIUS = 2.5;

export const HANDLING = [
  {
    id: 'blast',
    name: 'Blast',
    text: 'Aim at an enemy or at any spot on a floor. Everyone that a sphere of this diameter touches is hit, unless a wall or floor shields them. A miss scatters.',
    takes: [1, 12],
    burst: (diameter = 3) => diameter / 2,
  },
  {
    id: 'combi',
    name: 'Combi',
    text: 'Each profile has ammunition of its own, and its Ammo checks use the lower of two dice.',
    ownMagazine: true,
    ammoDice: 2,
  },
  {
    id: 'demolitions',
    name: 'Demolitions',
    text: 'Set against a door that the fighter touches, as a Basic action, it scores one hit with no roll.',
  },
  {
    id: 'disarm',
    name: 'Disarm',
    text: 'After a natural 6 to hit, the target strikes back bare-handed in this combat.',
    hampers: 'disarmed',
  },
  {
    id: 'entangle',
    name: 'Entangle',
    text: 'Nothing parries it. After a natural 6 to hit, the target strikes back at -2.',
    hampers: 'entangled',
    parriedBy: () => false,
  },
  {
    id: 'grenade',
    name: 'Grenade',
    text: 'Thrown with a Shoot action, always at Long range. Each throw is followed by an Ammo check, and a failure means that was the last one.',
    alwaysChecksAmmo: true,
    neverReloads: true,
  },
  {
    id: 'limited',
    name: 'Limited',
    text: 'Fail an Ammo check with this profile, and it is gone for the game.',
    neverReloads: true,
  },
  { id: 'melee', name: 'Melee', text: 'Used in close combat, where it adds its Long accuracy.' },
  {
    id: 'parry',
    name: 'Parry',
    text: 'Its wielder makes an attacker re-roll one close combat hit, or two hits with two such weapons.',
  },
  {
    id: 'pistol',
    name: 'Pistol',
    text: 'Shoots, and in close combat takes one attack die, with no accuracy. It rolls Firepower either way.',
  },
  { id: 'plentiful', name: 'Plentiful', text: 'A Reload always works.', reload: 'no-check' },
  {
    id: 'rapid-fire',
    name: 'Rapid Fire',
    text: 'Roll up to this many Firepower dice; a hit scores all that they show. Hits after the first may go to enemies within 3" of the target that are no harder to hit. Two failed Ammo checks at once jam it for good.',
    takes: [1, 6],
  },
  { id: 'scarce', name: 'Scarce', text: 'It can be reloaded only from an ammo cache.', reload: 'cache-only' },
  {
    id: 'smoke',
    name: 'Smoke',
    text: 'Aimed like a Blast, it hits nobody and leaves a cloud 5" across that no sight enters, leaves or crosses. A cloud clears on 1-4 in each End phase.',
    burst: () => SMOKE_RADIUS,
  },
  {
    id: 'template',
    name: 'Template',
    text: 'Lay the 8" flame within 35° of the firer’s facing. Everyone it touches is hit without a roll, hiding or not, unless a wall or floor shields them.',
  },
  {
    id: 'unstable',
    name: 'Unstable',
    text: 'On the Ammo symbol roll a D6. On 1-3 the firer goes Out of Action once the attack is over.',
    *backfires(game, model) {
      return (yield* rollD6(game, { label: 'Unstable', rule: 'unstable', model, need: 4 })) < 4;
    },
  },
  {
    id: 'unwieldy',
    name: 'Unwieldy',
    text: 'Shooting it is a Double action, so it cannot be aimed, fired blind or fired through a ductway. In close combat it is used alone.',
  },
  { id: 'versatile', name: 'Versatile', text: 'A Melee weapon while Engaged, and a ranged weapon otherwise.' },
] as const satisfies readonly Trait[];
