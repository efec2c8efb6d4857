import { around, at, extrude, finished, limb, type Part, type Placing, pair, place } from '../../modelling';
import { DARK, EMBER, IRON, type Livery, STONE } from '../livery';
import { ball, block, chain, fleck, glowing, lamp, points, spike, turned } from '../pieces';
import type { BeastBody } from './bodies';

function spider({ armour, cloth }: Livery): BeastBody {
  const leg = (z: number): Part => [
    limb([0.12, 0.46, 0.14 + z * 0.2], [0.4, 0.82, z * 0.8 + 0.06], { radius: [0.045, 0.06], sides: 4 }, cloth),
    limb([0.4, 0.85, z * 0.8 + 0.06], [0.47, 0.56, z * 0.9 + 0.04], { radius: 0.058, sides: 4 }, armour),
    spike([0.47, 0.57, z * 0.9 + 0.04], [0.38, 0, z * 0.88], 0.05, cloth),
  ];
  return {
    part: [
      ball([0, 0.46, 0.16], [0.2, 0.16, 0.24], cloth, 6),
      place(
        { at: [0, 0.84, -0.16], turn: [-24, 0, 0] },
        ball([0, 0, 0], [0.3, 0.4, 0.3], armour),
        [-0.1, 0.14].map((y) => at([0, y, 0], turned('0.325,-0.035 0.325,0.035', cloth))),
      ),
      pair([-0.42, -0.14, 0.16, 0.44].map(leg)),
    ],
    head: { at: [0, 0.5, 0.34], scale: 0.85 },
    shoulder: [0.16, 0.48, 0.28],
    back: { at: [0, 1.1, -0.24] },
    tail: [0, 0.7, -0.4],
  };
}

/** Small flyers round a gravestone. The head goes on the topmost. */
function swarm({ armour, cloth }: Livery): BeastBody {
  const wing = extrude(points('0.04,0.04 0.2,0.2 0.44,0.1 0.36,-0.06 0.26,-0.01 0.18,-0.12 0.04,-0.06'), 0.025, armour);
  const flyer = (placing: Placing, ...head: Part[]): Part =>
    place(placing, ball([0, 0, 0], [0.09, 0.15, 0.09], cloth, 4), pair(place({ turn: [0, 14, 0] }, wing)), head);
  const face = [
    pair(spike([0.04, 0.08, 0], [0.08, 0.26, 0], 0.045, cloth)),
    lamp([0, 0.07, 0.06], [0.09, 0.03, 0.03], EMBER),
  ];
  return {
    part: [
      block([0, 0.2, 0], [0.3, 0.4, 0.12], STONE),
      limb([0, 0.3, 0], [0, 1.04, 0], { radius: 0.02, sides: 4 }, IRON),
      flyer({ at: [0, 1.08, 0.02], turn: [16, 0, 0], scale: 1.3 }),
      flyer({ at: [0.24, 0.72, -0.18], turn: [20, -20, 18], scale: 0.8 }, face),
      flyer({ at: [-0.26, 0.66, -0.06], turn: [10, 26, -20], scale: 0.8 }, face),
      flyer({ at: [0.1, 0.44, 0.28], turn: [24, 6, 10], scale: 0.8 }, face),
    ],
    head: { at: [0, 1.24, 0.08], scale: 0.55 },
    shoulder: [0.1, 1, 0.04],
    back: { at: [0, 1.08, -0.06], scale: 0.5 },
    tail: [0, 0.94, -0.04],
  };
}

function wisp({ armour, lens }: Livery): BeastBody {
  return {
    part: [
      chain([0.02, 0.16], armour, [0.06, 0, -0.04], [-0.12, 0.24, -0.08], [0.06, 0.46, -0.06], [0, 0.66, 0]),
      finished(
        { tone: 1.3, wash: 0.85 },
        turned('0.1,0.54 0.3,0.74 0.28,0.96 0.12,1.2 0,1.46', armour, 7),
        around(3, spike([0, 0.86, -0.2], [0.06, 1.28, -0.34], 0.11, armour)),
      ),
      glowing(
        ball([0.42, 0.56, 0.08], 0.08, lens, 4),
        ball([-0.42, 0.92, 0], 0.07, lens, 4),
        ball([-0.26, 0.3, 0.22], 0.06, lens, 4),
      ),
    ],
    head: { at: [0, 0.86, 0.16] },
    shoulder: [0.24, 0.8, 0],
    back: { at: [0, 0.9, -0.2], turn: [-50, 0, 0] },
    tail: [0, 0.6, -0.12],
  };
}

export const ODDITIES = { spider, swarm, wisp };

export function ghostFace({ lens }: Livery): Part {
  return [
    glowing(ball([0, 0, 0.02], [0.2, 0.22, 0.16], lens, 6)),
    pair(fleck([0.07, 0.04, 0.15], [0.06, 0.1, 0.04], DARK)),
    fleck([0, -0.1, 0.14], [0.06, 0.06, 0.04], DARK),
  ];
}
