// The battlefield as this game measures it.
import type { Body, Shape } from '../../../battlefield/geometry/body';
import type { Point } from '../../../battlefield/geometry/grid';
import { acrossLowWall, touching } from '../../../battlefield/movement/contact';
import type { Hindrance } from '../../../battlefield/movement/course';
import type { Obstacle } from '../../../battlefield/sight/sight';
import { withinUnwalled } from '../../../battlefield/sight/sightlines';
import { doorLeaves } from '../../../battlefield/terrain/fixtures';
import { type Terrain, terrainOf } from '../../../battlefield/terrain/terrain';
import type { Casket, State, View } from '../state';

/** Bases this near count as touching. */
export const CONTACT = 0.05;

export function terrainIn(view: View): Terrain {
  return terrainOf(view.setup.battlefield);
}

export function isShut({ state }: View, door: string): boolean {
  return state.doors[door]?.state === 'shut' || state.doors[door]?.state === 'locked';
}

const leaves = new WeakMap<State['doors'], Hindrance[]>();

export function shutDoors(view: View): Hindrance[] {
  const shut = leaves.get(view.state.doors) ?? doorLeaves(terrainIn(view), (id) => isShut(view, id));
  leaves.set(view.state.doors, shut);
  return shut;
}

/** No effect with a range reaches through a wall, a shut door or a floor. A door does not hide itself. */
export function isWithin(view: View, a: Body, b: (Body & { id?: string }) | Point, inches: number): boolean {
  const doors = 'id' in b ? shutDoors(view).filter(({ id }) => id !== b.id) : shutDoors(view);
  return withinUnwalled(terrainIn(view), a, b, inches, doors);
}

export function touches(a: Body, b: Body): boolean {
  return touching(a, b, CONTACT);
}

export function isAcrossLowWall(view: View, a: Body, b: Body): boolean {
  const isNear = Math.abs(a.at.x - b.at.x) < 2.5 && Math.abs(a.at.y - b.at.y) < 2.5;
  return isNear && acrossLowWall(terrainIn(view), a, b, 1);
}

export function raisedBy(point: Point, inches: number): Point {
  return { ...point, z: point.z + inches };
}

/** Rounded up, so that what is just out of reach never reads as within it. */
export function inchesText(inches: number): string {
  return `${Math.max(0, Math.ceil(inches * 10 - 0.051)) / 10}"`;
}

export const CASKET_SHAPE: Shape = { kind: 'cylinder', radius: 0.5, height: 0.5 };

export function casketBody({ at }: Pick<Casket, 'at'>): Body {
  return { shape: CASKET_SHAPE, at, facing: 0 };
}

export function casketNamed(view: View, id: string | undefined): Casket {
  const casket = view.state.caskets.find((each) => each.id === id);
  if (!casket) throw new Error(`There is no casket "${id}".`);
  return casket;
}

export function withCasket(view: View, changed: Casket): Casket[] {
  return view.state.caskets.map((each) => (each.id === changed.id ? changed : each));
}

export function casketObstacles(caskets: readonly Casket[]): Obstacle[] {
  return caskets.map((casket) => ({ id: casket.id, body: casketBody(casket) }));
}
