import { hasAction, isFit, isIn } from '../queries/models';
import { inZone } from '../queries/sight/lines';
import type { Skill } from './hooks';

export const REPEATER: Skill = {
  id: 'repeater',
  name: 'Repeater',
  text: 'Its side’s hackers run programs against figures in its Zone of Control, and may react to them, wherever they are themselves. An enemy hacker in that zone can reach any of its side’s hackers, through a Firewall. It is off while its bearer is a marker, Isolated or down.',
  carriesHack(view, bearer, hacker, target) {
    if (!isFit(bearer) || bearer.marker || isIn(bearer, 'isolated')) return undefined;
    if (bearer.side === hacker.side)
      return inZone(view, bearer, target) ? { rule: 'repeater', modifier: 0 } : undefined;
    const isOpen = !target.marker && hasAction(view, target, 'hack') && inZone(view, bearer, hacker);
    return isOpen ? { rule: 'firewall', modifier: -3 } : undefined;
  },
};
