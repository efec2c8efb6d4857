import { BufferGeometry, Float32BufferAttribute } from 'three';
import { CUBE, cubeHolding, type Spot } from '../../../battlefield/geometry/grid';
import { isProp, type Solid } from '../../../battlefield/terrain/solids';
import { toScene } from '../../axes';
import type { Lot } from '../lots';
import { times } from '../random';
import { isPit } from './pits';

const DARKEST = 0.45;
const LIFT = 0.012;
const STEPS = 12;

/** The solid's outline, pushed out by `reach`. */
function ring({ form, min, max }: Solid, reach: number): Spot[] {
  const [halfX, halfY] = [(max.x - min.x) / 2, (max.y - min.y) / 2];
  const round = form === 'cylinder';
  return times(STEPS, (step) => {
    const quarter = Math.floor(step / 3);
    const angle = round ? (step * 2 * Math.PI) / STEPS : ((quarter + (step % 3) / 2) * Math.PI) / 2;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const east = round ? cos : quarter === 0 || quarter === 3 ? 1 : -1;
    const north = round ? sin : quarter < 2 ? 1 : -1;
    return { x: min.x + halfX * (1 + east) + cos * reach, y: min.y + halfY * (1 + north) + sin * reach };
  });
}

/** Soft dark strips where a level's walls, ramps and props meet its floors: they seat them as a shadow cannot. */
export function skirts({ terrain, solids }: Lot, level: number): BufferGeometry {
  const z = (level - 1) * CUBE;
  const [position, color]: [number[], number[]] = [[], []];
  const onFloor = (spot: Spot): boolean => {
    const cube = cubeHolding({ ...spot, z });
    return level === 1 ? !isPit(terrain, cube) : terrain.hasFullFloor(cube);
  };
  for (const solid of solids.filter(({ min }) => min.z === z)) {
    const [inner, outer] = [ring(solid, 0), ring(solid, isProp(solid) ? 0.35 : 0.65)];
    for (let step = 0; step < STEPS; step++) {
      const next = (step + 1) % STEPS;
      const [a, b, c, d] = [inner[step], outer[step], outer[next], inner[next]];
      if (!a || !b || !c || !d || !onFloor({ x: (b.x + c.x) / 2, y: (b.y + c.y) / 2 })) continue;
      for (const spot of [a, b, c, a, c, d]) {
        position.push(...toScene({ ...spot, z: z + LIFT }));
        color.push(0.01, 0.012, 0.02, spot === a || spot === d ? DARKEST : 0);
      }
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(position, 3))
    .setAttribute('color', new Float32BufferAttribute(color, 4));
}
