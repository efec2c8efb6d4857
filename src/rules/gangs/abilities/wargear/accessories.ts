// Sights and mounts. Each is fitted to one weapon, and so is a trait of that weapon's profiles.
import { when } from '../../../../kit/modifiers';
import { isFlame, isRanged, type Weapon } from '../../queries/weapons';
import type { Handling, Trait } from '../hooks';

export interface Accessory extends Trait {
  /** Whether it does anything for this weapon. */
  fits(weapon: Weapon): boolean;
}

export const WIELDED_EASILY: Partial<Handling> = { shotActions: 1, usedAlone: false };

const isSighted = (weapon: Weapon): boolean =>
  isRanged(weapon) && !isFlame(weapon) && !weapon.isThrown && weapon.closeCombat !== 'strikes';
const takesInfraSight = (weapon: Pick<Handling, 'firepowerDice' | 'delivery'>): boolean =>
  weapon.firepowerDice === 0 && weapon.delivery === 'shot';

export const ACCESSORIES: readonly Accessory[] = [
  {
    id: 'infra-sight',
    name: 'Infra-sight',
    text: 'The weapon shoots through smoke, with no penalty for partial cover and only -1 for full cover. It does nothing for Rapid Fire or a Blast.',
    fits: (weapon) => isSighted(weapon) && takesInfraSight(weapon),
    handling: (weapon) => (takesInfraSight(weapon) ? { piercesSmoke: true, coverRelief: 1 } : {}),
  },
  {
    id: 'las-projector',
    name: 'Las-projector',
    text: '+1 to hit at Short range.',
    fits: isSighted,
    shotModifiers: (_view, { isShort }) => when(isShort, 'las-projector', 1),
  },
  {
    id: 'mono-sight',
    name: 'Mono-sight',
    text: 'Aim is worth +2 with this weapon.',
    fits: isSighted,
    shotModifiers: (_view, { attack }) => when(attack.isAimed, 'mono-sight', 1),
  },
  {
    id: 'suspensor',
    name: 'Suspensor',
    text: 'An Unwieldy weapon shoots with one action, and leaves a hand free in close combat.',
    fits: ({ shotActions }) => shotActions === 2,
    handling: () => ({ ...WIELDED_EASILY, shotRule: 'suspensor' }),
  },
  {
    id: 'telescopic-sight',
    name: 'Telescopic sight',
    text: 'After Aim, the weapon has its Short accuracy at Long range, if that is better.',
    fits: isSighted,
    shotModifiers: (_view, { attack, weapon: { accuracy }, isShort }) =>
      when(attack.isAimed && !isShort, 'telescopic-sight', Math.max(0, accuracy[0] - accuracy[1])),
  },
];
