import type { Beast } from '../../../display/miniatures';
import { at, boundsOf, pair, place } from '../../modelling';
import type { Livery } from '../livery';
import type { Sculpt } from '../pieces';
import { BODIES } from './bodies';
import { ARMS, BACKS, HEADS, TAILS } from './features';

/** The top of a beast is a thin horn or tail, which is left to stand a little above the body. */
const TIPS = 0.93;

export function beast({ body, head, arms, back, tail }: Beast, livery: Livery): Sculpt {
  const trunk = BODIES[body](livery);
  const part = [
    trunk.part,
    place(trunk.head, HEADS[head](livery)),
    arms && pair(at(trunk.shoulder, ARMS[arms](livery))),
    back && place(trunk.back, BACKS[back](livery)),
    tail && at(trunk.tail, TAILS[tail](livery)),
  ];
  return { part, height: boundsOf(part).max.y * TIPS };
}
