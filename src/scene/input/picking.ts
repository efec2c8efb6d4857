// What a ray from the camera points at. Walls never catch it, and nor does a floor where it has faded.
import { minBy } from 'es-toolkit';
import { Box3, type Camera, Matrix4, Plane, type Ray, Raycaster, Vector2, Vector3 } from 'three';
import { type Body, baseRadius } from '../../battlefield/geometry/body';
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
} from '../../battlefield/geometry/grid';
import type { Terrain } from '../../battlefield/terrain/terrain';
import type { Piece, Token } from '../../display/pieces';
import type { Pointed } from '../../store/input/pointing';
import { fromScene, toScene, turnOf } from '../axes';
import { footprintOf } from '../overlays/footprint';
import { outlineOf } from '../pieces/poses';
import { isSeenThrough, openingOf } from '../terrain/openings';

export interface Pickable {
  terrain: Terrain;
  topLevel: number;
  pieces: readonly Piece[];
  tokens: readonly Token[];
  /** Cubes with no floor that can be pointed at for now, such as the way off the table. */
  extraCubes: readonly Cube[];
  /** The roof is lifted round this place. */
  room?: Point;
}

export type Pixel = Pick<PointerEvent, 'clientX' | 'clientY'>;

export function rayThrough({ clientX, clientY }: Pixel, canvas: Element, camera: Camera): Ray {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const raycaster = new Raycaster();
  camera.updateMatrixWorld();
  raycaster.setFromCamera(new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height), camera);
  return raycaster.ray;
}

/** How far along the ray it meets the box round a body, which is first scaled about its base's middle. */
function distanceTo(ray: Ray, { at, shape, facing }: Body, scale: number): number | undefined {
  const across = baseRadius(shape) * scale;
  const along = shape.kind === 'box' ? (shape.length / 2) * scale : across;
  const toBody = new Matrix4().makeRotationY(turnOf(facing)).setPosition(...toScene(at));
  const local = ray.clone().applyMatrix4(toBody.invert());
  const box = new Box3(new Vector3(-across, 0, -along), new Vector3(across, shape.height, along));
  return local.intersectBox(box, new Vector3())?.distanceTo(local.origin);
}

function nearest<T>(things: readonly T[], distanceOf: (thing: T) => number | undefined): T | undefined {
  const hits = things.map((thing) => ({ thing, distance: distanceOf(thing) ?? Number.POSITIVE_INFINITY }));
  return minBy(
    hits.filter(({ distance }) => Number.isFinite(distance)),
    ({ distance }) => distance,
  )?.thing;
}

function pieceUnder(ray: Ray, pieces: readonly Piece[]): Piece | undefined {
  // A little inside the base, so that the floor beside a model stays within reach.
  return nearest(pieces, (piece) => (piece.selects ? distanceTo(ray, outlineOf(piece), 0.85) : undefined));
}

export function isSolidScenery({ kind, shape }: Token): boolean {
  return kind === 'scenery' && (shape?.height ?? 0) > 0.5;
}

function fixtureUnder(ray: Ray, { tokens, topLevel }: Pickable): Token | undefined {
  return nearest(tokens, ({ kind, at, cube, shape, facing = 0 }) => {
    if (!shape || kind === 'smoke' || cube.level > topLevel) return undefined;
    // An open door is clicked by its lintel, which leaves the floor through it free.
    const gap = kind === 'open-door' ? shape.height * 0.75 : 0;
    const body = { at: { ...at, z: at.z + gap }, facing, shape: { ...shape, height: Math.max(shape.height, 0.3) } };
    return distanceTo(ray, body, 1.1);
  });
}

export function crossing(ray: Ray, through: Point, normal: Point): Point | undefined {
  const plane = new Plane().setFromNormalAndCoplanarPoint(
    new Vector3(...toScene(normal)).normalize(),
    new Vector3(...toScene(through)),
  );
  const hit = ray.intersectPlane(plane, new Vector3());
  return hit ? fromScene(hit) : undefined;
}

function floorUnder(ray: Ray, { terrain, topLevel, extraCubes, pieces, room }: Pickable): Pointed['floor'] {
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
  const floors = [...flats, ...slopes].flat().sort((a, b) => b.at.z - a.at.z);
  if (floors.length < 2) return floors[0];
  const eye = fromScene(ray.origin);
  const openings = pieces.filter(({ cube }) => cube.level <= topLevel).map((piece) => openingOf(piece, terrain, eye));
  return floors.find(({ at }) => !isSeenThrough(ray, at, openings, room)) ?? floors[0];
}

export function pick(ray: Ray, pickable: Pickable): Pointed {
  return {
    piece: pieceUnder(ray, pickable.pieces),
    fixture: fixtureUnder(ray, pickable),
    floor: floorUnder(ray, pickable),
  };
}
