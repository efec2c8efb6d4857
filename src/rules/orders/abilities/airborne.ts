// Troopers that stay off the table at deployment, and arrive with an Order of their own.

import { clamp, minBy } from 'es-toolkit';
import { stepFrom } from '../../../battlefield/geometry/arcs';
import type { Body } from '../../../battlefield/geometry/body';
import { baseDistance, planDistance } from '../../../battlefield/geometry/distance';
import { bearing, CUBE, cubeHolding, type Edge, OPPOSITE, type Point } from '../../../battlefield/geometry/grid';
import { type Rect, stripAlong, whollyIn } from '../../../battlefield/placement/deployment';
import { nearestStand } from '../../../battlefield/placement/standing';
import { onTable as isOnTable, topFloor, underOpenSky } from '../../../battlefield/terrain/floors';
import { isWalledOff } from '../../../battlefield/terrain/main-ground';
import { type Procedure, rollDice } from '../../../engine/procedure';
import type { Action, Variant } from '../actions/action';
import { D20 } from '../queries/combat/dice';
import { enemiesOf, isFit, modelOf, shapeOf, unitOf, uprightBody } from '../queries/models';
import { courseOf } from '../queries/movement/courses';
import { facingAt } from '../queries/movement/moves';
import { overflowPlace } from '../queries/set-up/placing';
import { sheltersNear } from '../queries/sight/rays';
import { fittingsIn, groundOf, homeOf, terrainIn } from '../queries/table';
import { SOLE_VARIANT } from '../queries/turns/variants';
import type { Declaration, Model, View } from '../state';
import { record, recordChange } from '../state/record';
import type { Skill } from './hooks';

const SCATTER = 16;
const EDGES: readonly Edge[] = ['N', 'E', 'S', 'W'];
/** How far a click may be from the place that it picks. */
const SNAP = 1.5;
/** A base this near to something touches it. */
const CONTACT = 0.15;

/** The nearest place where it touches no scenery, objective or enemy. */
function clearPlace(
  view: View,
  model: Model,
  wanted: Point,
  suits: (body: Body) => boolean,
  within = SNAP,
): Body | undefined {
  const accept = (body: Body): boolean =>
    suits(body) &&
    sheltersNear(terrainIn(view), body).length === 0 &&
    fittingsIn(view).every((fitting) => baseDistance(fitting.body, body) > CONTACT);
  return nearestStand(courseOf(view, model, 'apart'), wanted, { within, accept });
}

/** A strip one base deep along an edge, short of the enemy's zone. */
function stripOn(view: View, model: Model, edge: Edge, spare = CONTACT): Rect {
  const strip = stripAlong(terrainIn(view), edge, 2 * shapeOf(model.silhouette).radius + spare);
  const ground = groundOf(view, model.side, 'outside-enemy-zone');
  return {
    west: Math.max(strip.west, ground.west),
    east: Math.min(strip.east, ground.east),
    south: Math.max(strip.south, ground.south),
    north: Math.min(strip.north, ground.north),
  };
}

function stripsFor(view: View, model: Model, spare?: number): Rect[] {
  const enemys = OPPOSITE[homeOf(view, model.side).edge];
  return EDGES.filter((edge) => edge !== enemys).map((edge) => stripOn(view, model, edge, spare));
}

function nearestIn({ west, east, south, north }: Rect, model: Model, { x, y, z }: Point): Point {
  const inset = shapeOf(model.silhouette).radius + CONTACT / 2;
  return { x: clamp(x, west + inset, east - inset), y: clamp(y, south + inset, north - inset), z };
}

function edgePlace(view: View, model: Model, wanted: Point): Body | string {
  const gapTo = (strip: Rect): number => planDistance(nearestIn(strip, model, wanted), wanted);
  const strip = minBy(stripsFor(view, model), gapTo);
  if (!strip || gapTo(strip) > SNAP) return 'It must come on at a table edge, outside the enemy’s zone.';
  const body = clearPlace(view, model, nearestIn(strip, model, wanted), (each) => whollyIn(strip, each));
  return body ?? 'There is no room there that is clear of scenery and enemies.';
}

function landingPlace(view: View, model: Model, wanted: Point, within?: number): Body | string {
  const isOpenAbove = ({ at }: Pick<Body, 'at'>): boolean => underOpenSky(terrainIn(view), at);
  if (!isOnTable(terrainIn(view), wanted)) return 'That is off the table.';
  if (!isOpenAbove({ at: wanted })) return 'It must land under open sky.';
  return (
    clearPlace(view, model, wanted, isOpenAbove, within) ??
    'There is no room there that is clear of scenery and enemies.'
  );
}

/** The parts of an arrival that follow from where it may end, and from the places that bots should try. */
function arriving(
  placeFor: (view: View, model: Model, wanted: Point) => Body | string,
  tries: (view: View, model: Model) => Point[],
): Pick<Action, 'length' | 'direct' | 'section' | 'variants' | 'pointsFor'> {
  return {
    length: 'entire',
    direct: ['floor'],
    section: 'main',
    variants(view, model, { at }): Variant[] | string {
      if (!at) return SOLE_VARIANT;
      const body = placeFor(view, model, at);
      return typeof body === 'string' ? body : [{ declaration: { at: body.at } }];
    },
    pointsFor: (view, model) =>
      tries(view, model).flatMap((point) => {
        const body = placeFor(view, model, point);
        return typeof body === 'string' || isWalledOff(terrainIn(view), cubeHolding(body.at)) ? [] : body.at;
      }),
  };
}

function alongEdges(view: View, model: Model): Point[] {
  return stripsFor(view, model).flatMap(({ west, east, south, north }) =>
    [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => ({
      x: west + (east - west) * share,
      y: south + (north - south) * share,
      z: 0,
    })),
  );
}

const walkOn: Action = {
  ...arriving(edgePlace, alongEdges),
  id: 'walk-on',
  label: 'Come on at an edge',
  icon: 'log-in',
  hotkey: 1,
  rule: 'parachutist',
  arrives: { grounds: (view, model) => stripsFor(view, model, SNAP) },
};

/** The die's last digit is the direction: 1 is towards the middle of the table, and each next is a tenth of a turn clockwise. */
function scatteredTo(view: View, model: Model, face: number): Body | undefined {
  const terrain = terrainIn(view);
  const middle = { x: (terrain.cols * CUBE) / 2, y: (terrain.rows * CUBE) / 2 };
  const spot = stepFrom(model.at, bearing(model.at, middle) + 36 * ((face - 1) % 10), SCATTER);
  const body = isOnTable(terrain, spot) ? landingPlace(view, model, topFloor(terrain, spot), CUBE) : '';
  return typeof body === 'string' ? undefined : body;
}

function placeAtHome(view: View, model: Model): Body | undefined {
  const strip = stripOn(view, model, homeOf(view, model.side).edge);
  const nearest = nearestIn(strip, model, { ...model.at, z: 0 });
  const suits = (body: Body): boolean => whollyIn(strip, body) && !isWalledOff(terrainIn(view), cubeHolding(body.at));
  return clearPlace(view, model, nearest, suits, 2 * CUBE) ?? overflowPlace(view, model);
}

function* land(game: View, { model: id }: Declaration): Procedure {
  const model = modelOf(game, id);
  const need = unitOf(game, model).ph;
  const faces = yield* rollDice(1, D20, `${model.name}: Combat Jump`);
  const [face = D20] = faces;
  const told = { rule: 'combat-jump', roll: { label: 'PH', faces, need } };
  if (face <= need) return yield* record({ name: 'landed', model: id, ...told });
  const scattered = scatteredTo(game, model, face);
  const body = scattered ?? placeAtHome(game, model) ?? uprightBody(model);
  const name = scattered ? 'scattered' : 'blown-off';
  yield* recordChange(id, { at: body.at, facing: facingAt(game, model, body) }, { name, ...told, at: body.at });
}

function behindEnemies(view: View, model: Model): Point[] {
  return enemiesOf(view, model)
    .filter((enemy) => isFit(enemy) && !enemy.marker)
    .flatMap(({ at, facing }) => [150, -150].map((turn) => stepFrom(at, facing + turn, 6)));
}

const combatJump: Action = {
  ...arriving(landingPlace, behindEnemies),
  id: 'combat-jump',
  label: 'Combat Jump',
  icon: 'pinned',
  hotkey: 2,
  rule: 'combat-jump',
  arrives: { chance: (view, model) => Math.min(1, unitOf(view, model).ph / D20) },
  begin: land,
};

export const PARACHUTIST: Skill = {
  id: 'parachutist',
  name: 'Parachutist',
  text: 'May stay off the table at deployment, adding no Order to the pool. It arrives with an Entire Order of its own, at a table edge outside the enemy’s zone, touching no scenery or enemy. Enemies react as usual.',
  actions: [walkOn],
  marks: (_, { status }) =>
    status === 'airborne' ? [{ rule: 'parachutist', label: 'Airborne', icon: 'cloud', tone: 'plain' }] : [],
};

export const COMBAT_JUMP: Skill = {
  id: 'combat-jump',
  name: 'Combat Jump',
  text: 'As Parachutist, or it may land anywhere under open sky with a PH roll. On a failure it scatters 16″, in a direction that the die gives. If that is off the table, it comes on at its own edge.',
  grants: ['parachutist'],
  actions: [combatJump],
};
