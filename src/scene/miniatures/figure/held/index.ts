import type { Emplaced, Figure, OneHanded, TwoHanded } from '../../../../display/miniatures';
import { type Part, place } from '../../../modelling';
import type { Livery } from '../../livery';
import { HAND_WEAPONS, REGALIA, SHIELDS } from './arms';
import { CREWED } from './crewed';
import { GREAT_WEAPONS } from './great-weapons';
import { AIMED, type Grip, type HeldItem, type Wielded } from './grip';
import { GUNS } from './guns';
import { SIDEARMS } from './sidearms';
import { TOOLS } from './tools';

export type { Grip };

const ONE_HAND: Record<OneHanded, HeldItem> = { ...TOOLS, ...SIDEARMS, ...HAND_WEAPONS, ...REGALIA, ...SHIELDS };
const BOTH_HANDS: Record<TwoHanded | Emplaced, Wielded> = { ...GUNS, ...GREAT_WEAPONS, ...CREWED };

function isGun({ hand }: HeldItem): boolean {
  return hand === AIMED.hand;
}

export function gripOn(holds: Figure['holds'], livery: Livery): Grip {
  if (typeof holds === 'string') return BOTH_HANDS[holds](livery);
  const [right, left] = [ONE_HAND[holds[0]], ONE_HAND[holds[1]]];
  const inFist = ({ hand, turn, part }: HeldItem): Part => place({ at: hand, turn }, part(livery));
  return {
    right: right.hand,
    left: [-left.hand[0], left.hand[1], left.hand[2]],
    twist: 0,
    fists: [
      { joint: isGun(right) ? 'gun-arm' : 'sword-arm', part: inFist(right) },
      {
        joint: isGun(left) ? 'gun-arm' : isGun(right) ? 'sword-arm' : 'arm',
        part: place({ scale: [-1, 1, 1] }, inFist(left)),
      },
    ],
  };
}
