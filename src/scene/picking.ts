// What a ray from the camera points at. Walls never catch it, so a floor behind one can still be clicked.
import { Box3, Plane, type Ray, Vector3 } from 'three';
import { baseRadius } from '../battlefield/body';
import {
  CUBE,
  type Cube,
  cubeAt,
  cubeHolding,
  floorCentre,
  OFFSET,
  type Point,
  sameCube,
  sameStack,
} from '../battlefield/grid';
import type { Terrain } from '../battlefield/terrain';
import type { Piece } from '../engine/display';
import type { Pointed } from '../store/pointing';
import { fromScene, toScene } from './axes';
import { footprintOf } from './overlays/footprint';

export interface Pickable {
  terrain: Terrain;
  topLevel: number;
  pieces: readonly Piece[];
  /** Cubes with no floor that can be pointed at for now, such as the way off the table. */
  extraCubes: readonly Cube[];
}

function pieceUnder(ray: Ray, pieces: readonly Piece[]): Piece | undefined {
  const hits = pieces.flatMap((piece) => {
    const { at, shape } = piece.body;
    // A little inside the base, so that the floor beside a model stays within reach.
    const reach = baseRadius(shape) * (shape.kind === 'box' ? 1.1 : 0.85);
    const foot = new Vector3(...toScene(at));
    const box = new Box3(
      foot.clone().add(new Vector3(-reach, 0, -reach)),
      foot.clone().add(new Vector3(reach, shape.height, reach)),
    );
    const hit = piece.selects && ray.intersectBox(box, new Vector3());
    return hit ? [{ piece, distance: hit.distanceTo(ray.origin) }] : [];
  });
  return hits.sort((a, b) => a.distance - b.distance)[0]?.piece;
}

function crossing(ray: Ray, through: Point, normal: Point): Point | undefined {
  const plane = new Plane().setFromNormalAndCoplanarPoint(
    new Vector3(...toScene(normal)).normalize(),
    new Vector3(...toScene(through)),
  );
  const hit = ray.intersectPlane(plane, new Vector3());
  return hit ? fromScene(hit) : undefined;
}

function floorUnder(ray: Ray, { terrain, topLevel, extraCubes }: Pickable): Pointed['floor'] {
  const flats = Array.from({ length: topLevel }, (_, below) => {
    const at = crossing(ray, { x: 0, y: 0, z: below * CUBE }, { x: 0, y: 0, z: 1 });
    if (!at) return [];
    const cube = { ...cubeHolding(at), level: below + 1 };
    const { west, east, south, north } = footprintOf(terrain, cube);
    const isThere = terrain.hasFloor(cube) || extraCubes.some((extra) => sameCube(extra, cube));
    return isThere && at.x >= west && at.x <= east && at.y >= south && at.y <= north ? [{ cube, at }] : [];
  });
  const slopes = terrain.battlefield.ramps.map((ramp) => {
    const cube = cubeAt(...ramp.at);
    const centre = floorCentre(cube);
    const [east, north] = OFFSET[ramp.rises];
    const at = crossing(ray, { ...centre, z: centre.z + CUBE / 2 }, { x: -east, y: -north, z: 1 });
    return at && cube.level <= topLevel && sameStack(cubeHolding(at), cube) ? [{ cube, at }] : [];
  });
  // The camera looks down, so the highest is the nearest.
  return [...flats, ...slopes].flat().sort((a, b) => b.at.z - a.at.z)[0];
}

export function pick(ray: Ray, pickable: Pickable): Pointed {
  return { piece: pieceUnder(ray, pickable.pieces), floor: floorUnder(ray, pickable) };
}
