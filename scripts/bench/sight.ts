// Our rays against three-mesh-bvh's, through the same solids.
import { BoxGeometry, type BufferGeometry, CylinderGeometry, DoubleSide, Ray, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { MeshBVH, SAH } from 'three-mesh-bvh';
import { pointDistance } from '../../src/battlefield/geometry/distance';
import { CUBE, floorCentre, OFFSET, type Point } from '../../src/battlefield/geometry/grid';
import { traceRay } from '../../src/battlefield/sight/sight';
import { listSolids, type Solid } from '../../src/battlefield/terrain/solids';
import { type Terrain, terrainOf } from '../../src/battlefield/terrain/terrain';
import { SeededDice } from '../../src/dice/generator';
import { usualTable } from './tables';
import { percentile, timed } from './timing';

const [SEGMENTS, ROUNDS] = [10_000, 41];
/** More sides would agree better with a true cylinder, and slow the peer down. */
const ROUND_SIDES = 16;

interface Segment {
  from: Point;
  to: Point;
}

interface Reach {
  ray: Ray;
  far: number;
}

interface Round {
  ourTime: number;
  theirTime: number;
  grazes: number;
}

/** A box with the top corners of its low end brought down to the floor. */
function wedgeOf(box: BufferGeometry, [east, north]: readonly [number, number]): BufferGeometry {
  const corners = box.getAttribute('position');
  for (let corner = 0; corner < corners.count; corner++)
    if (corners.getX(corner) * east + corners.getY(corner) * north < 0) corners.setZ(corner, -CUBE / 2);
  return box;
}

function meshOf({ min, max, form, rises }: Solid): BufferGeometry {
  const [width, depth, height] = [max.x - min.x, max.y - min.y, max.z - min.z];
  const shape =
    form === 'cylinder'
      ? new CylinderGeometry(width / 2, width / 2, height, ROUND_SIDES).rotateX(Math.PI / 2)
      : new BoxGeometry(width, depth, height);
  return (rises ? wedgeOf(shape, OFFSET[rises]) : shape).translate(
    min.x + width / 2,
    min.y + depth / 2,
    min.z + height / 2,
  );
}

/** Between points at a model's height over any two floors. None starts inside a solid, where a mesh has no answer. */
function segmentsOver(terrain: Terrain, dice: SeededDice): Segment[] {
  const share = (): number => dice.roll(9973) / 9974;
  const point = (): Point => {
    const cube = dice.pick(terrain.floored) ?? { col: 1, row: 1, level: 1 };
    const { x, y } = floorCentre(cube);
    const spot = { x: x + (share() - 0.5) * CUBE, y: y + (share() - 0.5) * CUBE };
    const eye = { x: spot.x, y: spot.y, z: terrain.heightAt(cube, spot) + 0.1 + share() * 1.9 };
    return traceRay(terrain, eye, { ...eye, z: eye.z + 0.001 }) ? point() : eye;
  };
  return Array.from({ length: SEGMENTS }, (): Segment => ({ from: point(), to: point() }));
}

export interface SightFigures {
  sightVsBvh: number;
  sightSegmentsPerSecond: number;
  bvhSegmentsPerSecond: number;
  /** Segments that pass between a cylinder and the prism that stands for it. Any other disagreement is an error. */
  sightGrazes: number;
}

function traceOurs(terrain: Terrain, segments: readonly Segment[], blocked: Uint8Array): void {
  for (let index = 0; index < segments.length; index++) {
    const { from, to } = segments[index] as Segment;
    blocked[index] = traceRay(terrain, from, to) ? 1 : 0;
  }
}

function traceTheirs(bvh: MeshBVH, rays: readonly Reach[], blocked: Uint8Array): void {
  for (let index = 0; index < rays.length; index++) {
    const { ray, far } = rays[index] as Reach;
    blocked[index] = bvh.raycastFirst(ray, DoubleSide, 0, far) ? 1 : 0;
  }
}

function race(terrain: Terrain, bvh: MeshBVH, segments: readonly Segment[]): Round {
  // The peer gets its rays ready-made.
  const rays = segments.map(({ from, to }) => ({
    ray: new Ray(new Vector3().copy(from), new Vector3().copy(to).sub(from).normalize()),
    far: pointDistance(from, to),
  }));
  const [ours, theirs] = [new Uint8Array(SEGMENTS), new Uint8Array(SEGMENTS)];
  const ourTime = timed(() => traceOurs(terrain, segments, ours));
  const theirTime = timed(() => traceTheirs(bvh, rays, theirs));
  const disputed = segments.filter((_, index) => ours[index] !== theirs[index]);
  for (const { from, to } of disputed) {
    const blocker = traceRay(terrain, from, to);
    if (blocker?.kind !== 'terrain' || blocker.solid.form !== 'cylinder')
      throw new Error(`Sight and three-mesh-bvh disagree on ${JSON.stringify({ from, to })}.`);
  }
  return { ourTime, theirTime, grazes: disputed.length };
}

export function measureSight(): SightFigures {
  const terrain = terrainOf(usualTable());
  const bvh = new MeshBVH(mergeGeometries(listSolids(terrain).map(meshOf)), { strategy: SAH });
  const dice = new SeededDice(1);
  const rounds = Array.from({ length: ROUNDS }, () => race(terrain, bvh, segmentsOver(terrain, dice)));
  const median = (pick: (round: Round) => number): number => percentile(rounds.map(pick), 0.5);
  return {
    sightVsBvh: median(({ ourTime, theirTime }) => theirTime / ourTime),
    sightSegmentsPerSecond: (SEGMENTS * 1000) / median(({ ourTime }) => ourTime),
    bvhSegmentsPerSecond: (SEGMENTS * 1000) / median(({ theirTime }) => theirTime),
    sightGrazes: rounds.reduce((sum, { grazes }) => sum + grazes, 0),
  };
}
