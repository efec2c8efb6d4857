import { modifier, when } from '../../../../kit/modifiers';
import { TOLERANCE } from '../../queries/combat/targeting';
import { isActive, isStanding } from '../../queries/models';
import type { Ability } from '../hooks';
import { INFILTRATE } from './infiltrate';
import { OVERWATCH } from './overwatch';

export const CUNNING: readonly Ability[] = [
  {
    id: 'backstab-skill',
    name: 'Backstab (skill)',
    text: 'Its close combat weapons have +1 Strength from outside the target’s vision arc, on top of any Backstab of their own.',
    appliesTo: ({ closeCombat }) => closeCombat !== undefined,
    amend: (hit) => (hit.delivery === 'blow' && hit.isFromBehind ? { strength: hit.strength + 1 } : undefined),
    tells: '+1 Strength',
  },
  {
    id: 'escape-artist',
    name: 'Escape Artist',
    text: '+2 to its check to Retreat.',
    amendCheck: (_view, _fighter, { purpose, modifiers }) =>
      purpose === 'retreat' ? { modifiers: [...modifiers, ...modifier('escape-artist', 2)] } : undefined,
  },
  {
    id: 'evade',
    name: 'Evade',
    text: 'While it is Active and in the open, shots at it are at -1, or -2 at Long range.',
    targetModifiers: (view, { target, isShort, isInOpen }) =>
      when(isInOpen && isActive(view, target), 'evade', isShort ? -1 : -2),
  },
  INFILTRATE,
  {
    id: 'lie-low',
    name: 'Lie Low',
    text: 'While Prone it can be shot at only within Short range. A weapon with no Short range ignores this.',
    hides: (target, { short }, inches) =>
      !isStanding(target) && short > 0 && inches > short + TOLERANCE
        ? 'Lie Low: it is Prone and beyond Short range.'
        : undefined,
  },
  OVERWATCH,
];
