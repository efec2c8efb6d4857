import { baseRadius, type Shape } from '../../battlefield/geometry/body';
import type { SideId } from '../../engine/sides';
import { extrude, finished, lathe, type Part, place, type Vec2 } from '../modelling';
import { LIVERIES } from './livery';
import { block, points } from './pieces';

export const BASE_HEIGHT = 0.085;
const RIM_HEIGHT = 0.075;
const TOOTH = 0.39;
const EARTH = '#6b5a48';

function flat(outline: readonly Vec2[], colour: string): Part {
  return place({ at: [0, RIM_HEIGHT / 2, 0], turn: [90, 0, 0] }, extrude(outline, RIM_HEIGHT, colour));
}

function roundBase(radius: number, side: SideId, top: string): Part {
  const { rim } = LIVERIES[side];
  const star = Array.from({ length: 16 }, (_, index): Vec2 => {
    const reach = index % 2 === 0 ? 1.08 : 0.82;
    return [Math.sin((index * Math.PI) / 8) * reach, Math.cos((index * Math.PI) / 8) * reach];
  });
  return place(
    { scale: [radius, 1, radius] },
    side === 'a' ? lathe(points(`1,0 0.98,0.04 0.88,${RIM_HEIGHT}`), rim, 20) : flat(star, rim),
    finished({ ink: false, isRelief: true }, lathe(points(`0.72,0.06 0.68,${BASE_HEIGHT}`), top, 16)),
  );
}

/** Points along the two edges that run from one corner of a rectangle to the opposite one, and then back. */
function toothed(halfWidth: number, halfLength: number): Vec2[] {
  const edge = (half: number, point: (along: number, inset: number) => Vec2): Vec2[] => {
    const steps = 2 * Math.max(1, Math.round((2 * half) / TOOTH));
    return Array.from({ length: steps }, (_, step) => point((2 * step) / steps - 1, step % 2 === 0 ? -0.03 : 0.1));
  };
  const half = [
    ...edge(halfWidth, (along, inset) => [along * halfWidth, inset - halfLength]),
    ...edge(halfLength, (along, inset) => [halfWidth - inset, along * halfLength]),
  ];
  return [...half, ...half.map(([x, y]): Vec2 => [-x, -y])];
}

function squareBase(width: number, length: number, side: SideId, top: string): Part {
  const { rim } = LIVERIES[side];
  return [
    side === 'a'
      ? block([0, RIM_HEIGHT / 2, 0], [width, RIM_HEIGHT, length], rim, { chamfer: 0.02, taper: 0.97 })
      : flat(toothed(width / 2, length / 2), rim),
    finished({ ink: false, isRelief: true }, block([0, BASE_HEIGHT - 0.01, 0], [width - 0.3, 0.02, length - 0.3], top)),
  ];
}

/** The rim tells the sides apart by shape as well as colour: smooth for one, pointed for the other. */
export function base(shape: Shape, side: SideId, top = EARTH): Part {
  return finished(
    { wash: 0.85 },
    shape.kind === 'box' ? squareBase(shape.width, shape.length, side, top) : roundBase(baseRadius(shape), side, top),
  );
}
