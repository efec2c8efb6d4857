import { extrude, finished, limb, type Part, pair, place, sheet, type Vec } from '../modelling';
import { BONE, type Livery, WHITE } from './livery';
import { points, spike } from './pieces';

// Each pair joins at the origin and is raised, not spread, so that it stays over the base.

export function featheredWings({ armour }: Livery): Part {
  const flight =
    '0,-0.12 0.2,-0.34 0.26,-0.16 0.42,-0.28 0.42,-0.06 0.6,-0.1 0.54,0.12 0.72,0.16 0.6,0.32 0.76,0.62 0.3,0.4 0,0.06';
  return pair(
    place(
      { at: [0.05, 0, 0], turn: [0, 26, 0] },
      finished({ wash: 0.85 }, extrude(points(flight), 0.03, armour)),
      extrude(points('0,-0.06 0.22,-0.04 0.36,0.18 0.62,0.55 0.28,0.44 0,0.1'), 0.07, WHITE),
    ),
  );
}

export function leatherWings({ armour, cloth }: Livery): Part {
  const wrist: Vec = [0.34, 0.52, -0.12];
  const tips: [Vec, Vec, Vec] = [
    [0.76, 0.42, -0.3],
    [0.68, -0.02, -0.32],
    [0.38, -0.26, -0.22],
  ];
  return pair(
    limb([0.05, 0, 0], wrist, { radius: [0.055, 0.04], sides: 4 }, cloth),
    spike(wrist, [0.32, 0.66, -0.08], 0.035, BONE),
    tips.map((tip) => limb(wrist, tip, { radius: [0.03, 0], sides: 3 }, cloth)),
    sheet(
      wrist,
      [tips[0], [0.6, 0.24, -0.26], tips[1], [0.46, 0.02, -0.22], tips[2], [0.22, -0.08, -0.1], [0.04, -0.1, 0]],
      armour,
    ),
  );
}

export function gauzeWings({ armour, lens }: Livery): Part {
  return pair(
    place(
      { turn: [0, 24, 0] },
      extrude(points('0,0 0.34,0.1 0.62,0.44 0.52,0.58 0.2,0.38'), 0.02, armour),
      extrude(points('0,0 0.16,-0.3 0.4,-0.38 0.42,-0.16'), 0.02, armour),
      finished({ ink: false }, extrude(points('0.2,0.16 0.34,0.2 0.48,0.44 0.28,0.34'), 0.035, lens)),
    ),
  );
}
