// Vision arcs, line of sight and cover.

import { inArc } from '../../../battlefield/geometry/arcs';
import { type Body, baseRadius } from '../../../battlefield/geometry/body';
import { baseDistance } from '../../../battlefield/geometry/distance';
import { bearing, type Point } from '../../../battlefield/geometry/grid';
import { clearRaysTo } from '../../../battlefield/sight/beams';
import type { Obstacle } from '../../../battlefield/sight/sight';
import {
  anyRayClear,
  castRays,
  isLowCover,
  nearLine,
  type Screens,
  solidGap,
} from '../../../battlefield/sight/sightlines';
import { eyeOf, outlineOf, outlinePoints } from '../../../battlefield/sight/silhouettes';
import type { SightRay } from '../../../kit/aids';
import { perModel, perState } from '../../../kit/memory';
import type { Model, View } from '../state';
import { bodyOf, enemiesOf, isInjured, isStanding, nearestFirst, obstacleOf, onTable, uprightBodyOf } from './models';
import { casketObstacles, raisedBy, shutDoors, terrainIn, touches } from './table';
import type { Weapon } from './weapons';

export const ARC = 90;
export const SMOKE_RADIUS = 2.5;
const GRID = { across: 5, up: 5 };

type Cover = 'open' | 'partial' | 'full' | 'unseen';

export function isInArc(viewer: Body, target: Body | Point): boolean {
  return inArc(viewer, ARC, target);
}

/** Even a Prone fighter looks from here, since it has to raise its gun to fire blind. */
export function eyeOfFighter(view: View, fighter: Model): Point {
  return eyeOf(uprightBodyOf(view, fighter), 0.9);
}

function isOver({ at, shape }: Body, point: Point): boolean {
  const across = (point.x - at.x) ** 2 + (point.y - at.y) ** 2;
  return across <= baseRadius(shape) ** 2 && point.z >= at.z - 0.1 && point.z <= at.z + 2;
}

const obstaclesOn = perState((view: View): Obstacle[] => [
  ...onTable(view)
    .filter(isStanding)
    .map((fighter) => obstacleOf(view, fighter)),
  ...casketObstacles(view.state.caskets),
  ...shutDoors(view),
]);

export function cloudsOf({ state }: View): Screens['clouds'] {
  return state.smoke.map((centre, index) => ({ id: `smoke-${index}`, centre, radius: SMOKE_RADIUS }));
}

const smokeless = perState(({ setup, state }: View): View => ({ setup, state: { ...state, smoke: [] } }));

/** The table as it looks along a weapon's sights. */
export function seenWith(view: View, weapon: Weapon | undefined): View {
  return weapon?.piercesSmoke && view.state.smoke.length > 0 ? smokeless(view) : view;
}

function screensAmong(view: View, viewer: Model, obstacles: readonly Obstacle[]): Screens & { obstacles: Obstacle[] } {
  const body = uprightBodyOf(view, viewer);
  const isOverlooked = ({ id, body: other }: Obstacle): boolean =>
    view.state.fighters[id]?.side === viewer.side
      ? id === viewer.id || touches(body, other)
      : view.state.caskets.some((casket) => casket.id === id) && baseDistance(body, other) <= 1;
  return {
    obstacles: obstacles.filter((obstacle) => !isOverlooked(obstacle)),
    clouds: cloudsOf(view),
    ignore: (solid) => isLowCover(solid) && solidGap(solid, body) <= 1,
  };
}

const screensOf = perModel((view: View, viewer: Model) => screensAmong(view, viewer, obstaclesOn(view)));

function coverAlong(view: View, eye: Point, target: Body, screens: Screens): Cover {
  const clear = clearRaysTo(terrainIn(view), eye, outlineOf(target, eye), GRID, screens);
  return clear === GRID.across * GRID.up ? 'open' : clear > 12 ? 'partial' : clear > 0 ? 'full' : 'unseen';
}

function screensBetween(view: View, viewer: Model, { id, body }: Obstacle): Screens {
  const near = nearLine(obstaclesOn(view), uprightBodyOf(view, viewer), body);
  const between = near.filter((obstacle) => obstacle.id !== id);
  return screensAmong(view, viewer, between);
}

/** How a viewer would see this body, which need not be where its owner now stands. */
export function coverOfBody(view: View, viewer: Model, target: Obstacle): Cover {
  return coverAlong(view, eyeOfFighter(view, viewer), target.body, screensBetween(view, viewer, target));
}

/** The rays that `coverOf` counts, each with what stops it. */
export function raysTo(view: View, viewer: Model, target: Model): SightRay[] {
  const [from, body] = [eyeOfFighter(view, viewer), bodyOf(view, target)];
  const screens = screensBetween(view, viewer, { id: target.id, body });
  return outlinePoints(body, from, GRID).map((to) => {
    const [screen] = castRays(terrainIn(view), [[from, to]], screens).blocked;
    if (screen?.kind === 'cloud') return { from, to, blocker: { kind: 'obstacle', id: screen.id } };
    return { from, to, blocker: screen?.kind === 'woods' ? undefined : screen };
  });
}

const covers = perModel((view: View, { viewer, target }: { id: string; viewer: Model; target: Model }) =>
  coverOfBody(view, viewer, obstacleOf(view, target)),
);

export function coverOf(view: View, viewer: Model, target: Model): Cover {
  return covers(view, { id: `${viewer.id} ${target.id}`, viewer, target });
}

/** Cover against a flame, from its firer's eye, or a blast, from above its centre. Smoke gives none. */
export function coverFrom(view: View, origin: Model | Point, target: Model): Cover {
  const body = bodyOf(view, target);
  const isFirer = 'side' in origin;
  const eye = isFirer ? eyeOfFighter(view, origin) : raisedBy(origin, 0.5);
  if (isOver(body, eye)) return 'open';
  const { obstacles, ignore } = isFirer ? screensOf(view, origin) : { obstacles: obstaclesOn(view), ignore: undefined };
  const between = obstacles.filter((obstacle) => obstacle.id !== target.id && !isOver(obstacle.body, eye));
  return coverAlong(view, eye, body, { obstacles: between, ignore });
}

/** Whether it sees a spot on a floor. Whoever stands on that spot does not hide it. */
export function seesPoint(view: View, viewer: Model, point: Point): boolean {
  const screens = screensOf(view, viewer);
  const obstacles = screens.obstacles.filter(({ id, body }) => view.state.doors[id] || !isOver(body, point));
  const marks = [raisedBy(point, 0.1), raisedBy(point, 0.5)];
  return anyRayClear(terrainIn(view), eyeOfFighter(view, viewer), marks, { ...screens, obstacles });
}

export function seesDoor(view: View, viewer: Model, door: Body & { id: string }): boolean {
  const screens = screensOf(view, viewer);
  const obstacles = screens.obstacles.filter(({ id }) => id !== door.id);
  const marks = [raisedBy(door.at, 0.6), raisedBy(door.at, 1.8)];
  return anyRayClear(terrainIn(view), eyeOfFighter(view, viewer), marks, { ...screens, obstacles });
}

/** Where a fighter looks unless it is told otherwise: at the nearest enemy, and at one in sight before one that is not. */
export function defaultFacing(view: View, fighter: Model): number {
  const enemies = nearestFirst(view, fighter, enemiesOf(view, fighter));
  const able = enemies.filter((enemy) => !isInjured(enemy));
  const eye = eyeOfFighter(view, fighter);
  const screens = { obstacles: shutDoors(view) };
  const shows = (enemy: Model): boolean =>
    anyRayClear(terrainIn(view), eye, [eyeOf(bodyOf(view, enemy), 0.9)], screens);
  const watched = able.find(shows) ?? able[0] ?? enemies[0];
  return watched ? bearing(fighter.at, watched.at) : fighter.facing;
}
