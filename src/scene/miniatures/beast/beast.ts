import type { Beast } from '../../../display/miniatures';
import { at, boundsOf, jointed, pair, place } from '../../modelling';
import type { Livery } from '../livery';
import type { Sculpt } from '../pieces';
import { BODIES } from './bodies';
import { ARMS, BACKS, HEADS, TAILS } from './features';

/** The top of a beast is a thin horn or tail, which is left to stand a little above the body. */
const TIPS = 0.93;
const ORIGIN = [0, 0, 0] as const;

export function beast({ body, head, arms, back, tail }: Beast, livery: Livery): Sculpt {
  const trunk = BODIES[body](livery);
  const part = [
    trunk.part,
    place(trunk.head, jointed('jaws', [ORIGIN], HEADS[head](livery))),
    arms && pair(at(trunk.shoulder, jointed('sword-arm', [ORIGIN], ARMS[arms](livery)))),
    back && place(trunk.back, BACKS[back](livery)),
    tail && at(trunk.tail, jointed('tail', [ORIGIN], TAILS[tail](livery))),
  ];
  return { part, height: boundsOf(part).max.y * TIPS };
}
