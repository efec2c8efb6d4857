import { at, extrude, icosphere, limb, type Part, pair, place } from '../../modelling';
import { BONE, DARK, GOLD, IRON, LEATHER, type Livery, STEEL, STONE, WOOD } from '../livery';
import { barrel, block, chain, fleck, points, spike, turned, wheel } from '../pieces';
import type { Chassis } from './chassis';

/** A wheeled wooden bed under a flag, which carries the parts. */
function carriage({ armour }: Livery, ...parts: Part[]): Chassis {
  return {
    part: [
      pair(
        wheel([0.42, 0.3, 0.14], 0.3, 0.09, LEATHER, armour),
        block([0.24, 0.3, -0.04], [0.12, 0.14, 1.04], WOOD),
        limb([0.24, 0.3, -0.48], [0.24, 0, -0.52], 0.06, WOOD),
      ),
      fleck([0, 0.32, -0.06], [0.44, 0.06, 0.8], armour),
      limb([0.3, 0.3, -0.48], [0.3, 1.42, -0.48], 0.022, WOOD),
      at([0.3, 1.08, -0.48], extrude(points('0,0 -0.5,0 -0.36,0.16 -0.5,0.32 0,0.32'), 0.025, armour)),
      parts,
    ],
    height: 1.36,
    main: { at: [-0.26, 0.48, 0.1], scale: 0.45 },
    second: { at: [0.26, 0.48, 0.1], scale: 0.45 },
  };
}

function ballista(livery: Livery): Chassis {
  return carriage(
    livery,
    turned('0.16,0.34 0.09,0.78', WOOD, 6),
    place(
      { at: [0, 0.82, 0], turn: [-18, 0, 0] },
      block([0, 0, 0], [0.14, 0.12, 1], WOOD),
      block([0, 0, 0.32], [0.42, 0.28, 0.12], livery.armour),
      pair(
        chain([0.06, 0.03], STEEL, [0.16, 0.04, 0.32], [0.42, 0.04, 0.26], [0.6, 0.04, 0.06]),
        limb([0.6, 0.04, 0.06], [0, 0.09, -0.34], { radius: 0.012, sides: 3 }, BONE),
      ),
      limb([0, 0.1, -0.34], [0, 0.1, 0.52], 0.028, BONE),
      spike([0, 0.1, 0.5], [0, 0.1, 0.74], 0.075, STEEL),
    ),
  );
}

function catapult(livery: Livery): Chassis {
  return carriage(
    livery,
    pair(
      limb([0.24, 0.3, 0.42], [0.24, 0.92, 0.16], 0.055, WOOD),
      limb([0.24, 0.3, -0.06], [0.24, 0.92, 0.16], 0.055, WOOD),
    ),
    limb([-0.32, 0.92, 0.16], [0.32, 0.92, 0.16], 0.09, livery.armour),
    limb([0, 0.34, 0.2], [-0.04, 1.02, -0.26], 0.055, WOOD),
    place(
      { at: [-0.04, 1.02, -0.26], turn: [30, 0, 0] },
      turned('0.1,-0.04 0.2,0.1', IRON),
      at([0, 0.17, 0], icosphere(0.17, STONE)),
    ),
  );
}

function fieldGun(livery: Livery): Chassis {
  return carriage(
    livery,
    pair(block([0.2, 0.54, 0.04], [0.1, 0.4, 0.56], livery.armour, { taper: [1, 0.55] })),
    place(
      { at: [0, 0.72, 0.04], turn: [-22, 0, 0] },
      barrel('0.07,-0.5 0.19,-0.38 0.19,0 0.14,0.5 0.19,0.54 0.19,0.64', GOLD),
      barrel('0.12,0.6 0.12,0.645', DARK),
      [-0.24, 0.1].map((z) => at([0, 0, z], barrel('0.205,0 0.205,0.06', IRON))),
    ),
  );
}

export const ENGINES = { ballista, catapult, 'field-gun': fieldGun };
