import { type BufferAttribute, type BufferGeometry, MeshStandardMaterial, Sphere, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { CUBE } from '../../battlefield/geometry/grid';
import type { Terrain } from '../../battlefield/terrain/terrain';
import { toScene } from '../axes';
import { bake, bare, roughly } from '../modelling';
import { pits } from './buildings/pits';
import { skirts } from './buildings/skirts';
import { grimeTexture, projectGrime } from './grime';
import { plinth } from './ground/plinth';
import { levelParts } from './levels';
import { LOT_INCHES, type Lot } from './lots';
import { seededRandom, times } from './random';
import { seeThrough } from './see-through';

/** Anything smaller casts no shadow. */
const SLIGHTEST = 0.2;

/** Each has a group for every level, from the ground up. */
export type LotGeometry = Record<'paint' | 'shadow' | 'skirts', BufferGeometry>;

let paint: MeshStandardMaterial | undefined;

export function sceneryPaint(): MeshStandardMaterial {
  paint ??= seeThrough(new MeshStandardMaterial({ map: grimeTexture(), vertexColors: true, roughness: 0.9 }));
  return paint;
}

/** A table at the size limit has hundreds of megabytes of corners, which need not be kept twice. */
function forget(this: BufferAttribute): void {
  this.array = new Float32Array();
}

function stacked(bounds: Sphere, levels: BufferGeometry[]): BufferGeometry {
  const geometry = mergeGeometries(levels, true);
  geometry.boundingSphere = bounds;
  for (const attribute of Object.values(geometry.attributes)) if ('onUpload' in attribute) attribute.onUpload(forget);
  return geometry;
}

export function lotGeometry(lot: Lot): LotGeometry {
  const levels = times(lot.terrain.levels, (index) => levelParts(lot, index + 1));
  // Far quicker than measuring. A cube's breadth to spare takes in awnings, aerials and treetops.
  const half = (lot.terrain.levels * CUBE) / 2;
  const bounds = new Sphere(
    new Vector3(...toScene({ ...lot.middle, z: half })),
    Math.hypot(LOT_INCHES / Math.SQRT2, half) + CUBE,
  );
  return {
    paint: stacked(
      bounds,
      levels.map((parts) => projectGrime(bake(parts))),
    ),
    shadow: stacked(
      bounds,
      levels.map((parts) => bare(roughly(parts, SLIGHTEST))),
    ),
    skirts: stacked(
      bounds,
      levels.map((_, index) => skirts(lot, index + 1)),
    ),
  };
}

export function showUpTo(topLevel: number, geometry: BufferGeometry): void {
  geometry.setDrawRange(0, geometry.groups[topLevel]?.start ?? Number.POSITIVE_INFINITY);
}

/** What lies under the table top: the plinth and its pits. */
export function undersideGeometry(terrain: Terrain): BufferGeometry {
  return projectGrime(bake(plinth(terrain), pits(terrain, seededRandom(0))));
}
