// Where to go: deploying, walking, carrying, crawling and lying low.

import { range, sumBy } from 'es-toolkit';
import { pointDistance } from '../../../battlefield/geometry/distance';
import { type Point, roundedPoint } from '../../../battlefield/geometry/grid';
import type { Answer } from '../../../engine/choices';
import { pointsInZone } from '../../../kit/set-up/deployment';
import {
  type Evaluation,
  type Gain,
  gaining,
  type MoveRange,
  type Tactic,
  type Tactics,
  withGains,
} from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { exitOf } from '../actions/ductways';
import { WALKS, type Walk } from '../actions/moves';
import { harmOnRoute } from '../odds/harm';
import { placeFor } from '../procedures/turns/deployment';
import { progressOf } from '../queries/actions';
import { outFrom, standingDoors } from '../queries/doors';
import { friendsOf, isInjured, statsOf, supposing } from '../queries/models';
import { chanceOfPassing, courseOf, halfMoveOf, movedTo, planFor, risksOf } from '../queries/movement/routes';
import { zoneOf } from '../queries/scenario';
import { isShut, terrainIn } from '../queries/table';
import { AT_HAND, crawlsOf } from './distances';
import { casketCarriedBy } from './goals';
import { gainsOfStandingUp } from './shelter';
import { bestShotOf, standingUpFirst } from './shots';
import { gunsOf } from './threat';
import { shareOfHarm } from './worth';

/** A move has to be worth its cost, or fighters would shuffle on the spot. */
const MOVE_COST = 0.1;
/** Between centres. Any nearer, and one Blast or one casualty's Nerve tests take in both. */
const SPACING = 3;

function crowdingAt({ view, fighter }: Acting, at: Point): number {
  const gaps = friendsOf(view, fighter).map((friend) => pointDistance(friend.at, at));
  return 0.15 * sumBy(gaps, (gap) => Math.max(0, SPACING - gap));
}

export function moveTo(acting: Acting, at: Point): Evaluation {
  const { fighter } = acting;
  const room = crowdingAt(acting, fighter.at) - crowdingAt(acting, at);
  return withGains({ moves: [{ model: fighter.id, at }] }, { worth: room - MOVE_COST, reason: 'spreads out' });
}

/** In front of each shut door and each ductway, which a grid of places would miss. */
function doorAndDuctwayPlaces({ view, fighter }: Acting, inches: number): Point[] {
  const doors = standingDoors(view).filter(({ id }) => isShut(view, id));
  return [
    ...doors.map((door) => roundedPoint(outFrom(door, fighter.at, AT_HAND))),
    ...crawlsOf(terrainIn(view)).map(({ entry }) => entry),
  ].filter((at) => pointDistance(at, fighter.at) <= inches);
}

export function walking(
  moveRange: (acting: Acting) => MoveRange,
  leavesAction: (acting: Acting) => boolean = () => false,
  shotShare = 0.9,
): Tactic<Acting> {
  // Less than its cost, so that it is never the whole reason for a move.
  const spare: Gain = { worth: 0.8 * MOVE_COST, reason: 'has an action left' };
  return {
    moveRange,
    candidates(acting, { bare, defaults }) {
      const places = doorAndDuctwayPlaces(acting, moveRange(acting).inches).map((at) => ({ ...bare, at }));
      return [...defaults(), ...places].filter(({ at }) => at && pointDistance(at, acting.fighter.at) > 0.3);
    },
    estimate(acting, { at }) {
      if (!at || !leavesAction(acting)) return at && moveTo(acting, at);
      const isArmed = gunsOf(acting.view, acting.fighter).some((weapon) => weapon.shotActions === 1);
      return { ...withGains(moveTo(acting, at), spare), attacksLeft: isArmed ? 1 : 0 };
    },
    evaluate(acting, answer) {
      const { view, fighter } = acting;
      const { course, inches } = moveRange(acting);
      const plan = planFor(course, answer, inches);
      if (!plan.ok) return undefined;
      const risks = risksOf(view, fighter, plan.route);
      const stumbles = 1 - chanceOfPassing(risks);
      const share =
        risks.length > 0 ? shareOfHarm(fighter, harmOnRoute(view, fighter, plan.route, risks)) + stumbles / 4 : 0;
      const evaluation = { ...moveTo(acting, plan.end.at), losses: [{ model: fighter.id, share }] };
      if (!leavesAction(acting)) return evaluation;
      const moved = movedTo(view, fighter, plan.end.at, answer.facing);
      const shot = bestShotOf(supposing(view, moved), moved);
      return withGains(evaluation, spare, { ...shot, worth: shotShare * shot.worth });
    },
  };
}

export function moveRangeOf({ inches }: Walk): (acting: Acting) => MoveRange {
  return (acting) => ({ course: courseOf(acting.view, acting.fighter), inches: inches(acting) });
}

/** A carrier's goal is home, which it must not make for without its casket. */
export function unlessCarrying(tactic: Tactic<Acting>): Tactic<Acting> {
  return {
    ...tactic,
    candidates: (acting, open) =>
      casketCarriedBy(acting.view, acting.fighter) ? [] : (tactic.candidates?.(acting, open) ?? open.defaults()),
  };
}

const move = unlessCarrying(walking(moveRangeOf(WALKS.move), (acting) => progressOf(acting).spent === 0));

const carrying = walking(({ view, fighter }) => ({
  course: courseOf(view, fighter, { carries: casketCarriedBy(view, fighter)?.id }),
  inches: statsOf(view, fighter).m,
}));

const crawling = walking(({ view, fighter }) => ({
  course: courseOf(view, fighter),
  inches: halfMoveOf(view, fighter),
  isCoarse: true,
}));

const stepping = walking(({ view, fighter, choice }) => ({
  course: courseOf(view, fighter),
  inches: choice.count ?? 0,
}));

function placesInZone({ view, fighter }: Acting): Point[] {
  const zone = zoneOf(view, fighter.side);
  if (zone.parts) return pointsInZone(view.setup, zone, range(8));
  const { west, east, south, north } = zone;
  const lines = (least: number, most: number): number[] => {
    const count = Math.min(16, Math.ceil((most - least) / 2));
    return Array.from({ length: count + 1 }, (_, step) => least + 0.7 + ((most - least - 1.4) * step) / count);
  };
  return lines(west, east).flatMap((x) => lines(south, north).map((y) => roundedPoint({ x, y, z: 0 })));
}

export function placing(acting: Acting, at: Point | undefined): Evaluation | undefined {
  const room: Gain = { worth: at ? -crowdingAt(acting, at) : 0, reason: 'spreads out' };
  return at && withGains({ moves: [{ model: acting.fighter.id, at }] }, room);
}

export const MOVES: Tactics<Acting> = {
  move,
  'move-twice': unlessCarrying(walking(moveRangeOf(WALKS['move-twice']))),
  'stand-and-move': standingUpFirst(move),
  'stand-up': {
    evaluate({ view, fighter }) {
      const carries = casketCarriedBy(view, fighter) ? 6 : 0;
      return withGains(gaining(carries, 'gets up to carry its casket'), ...gainsOfStandingUp(view, fighter));
    },
  },
  'take-cover': {
    candidates: (acting, { bare }): Answer[] =>
      progressOf(acting).spent > 0 ? [{ ...bare, at: acting.fighter.at }] : [],
    evaluate: ({ view, fighter }) => ({
      gains: gainsOfStandingUp(view, fighter).map((gain) => ({ ...gain, worth: -gain.worth - MOVE_COST })),
    }),
  },
  crawl: { ...crawling, candidates: ({ fighter }, { defaults }) => (isInjured(fighter) ? defaults() : []) },
  carry: {
    ...carrying,
    candidates({ view, fighter }, { defaults }) {
      const load = casketCarriedBy(view, fighter);
      return load ? defaults().map((candidate) => ({ ...candidate, rows: { casket: load.id } })) : [];
    },
  },
  'crawl-through-ductway': unlessCarrying({
    candidates: (_acting, { defaults }) => defaults().filter(({ target }) => target !== undefined),
    evaluate(acting, answer) {
      const exit = exitOf(acting, answer);
      return exit && moveTo(acting, exit.end.at);
    },
  }),
  step: {
    ...stepping,
    candidates: ({ choice }, { defaults }) => [...defaults(), ...(choice.suggested?.at ? [choice.suggested] : [])],
  },
  // It has just rolled to get away.
  stay: { evaluate: ({ choice }) => (choice.topic === 'retreat' ? undefined : {}) },
  place: {
    candidates: (acting, { bare }) => placesInZone(acting).map((at) => ({ ...bare, at })),
    estimate: (acting, { at }) => placing(acting, at),
    evaluate: (acting, answer) => placing(acting, placeFor(acting.view, acting.fighter, answer)?.at),
  },
};
