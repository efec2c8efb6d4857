// Where to go: deploying, walking, carrying, crawling and lying low.

import { pointDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import { roundedPoint } from '../../../battlefield/geometry/grid';
import type { Answer } from '../../../engine/choices';
import type { Gain, Outlook, Stride } from '../../../kit/strategy';
import { gaining, withGains } from '../../../kit/strategy';
import { type Acting, progressOf } from '../actions/action';
import { exitOf } from '../actions/ductways';
import { outlookOfRisks } from '../odds/fates';
import { placeFor } from '../procedures/deployment';
import { chanceOf, sum } from '../procedures/dice';
import { outFrom, standingDoors } from '../procedures/doors';
import { zoneOf } from '../procedures/missions';
import { courseOf, halfMoveOf, movedTo, planFor, risksOf } from '../procedures/routes';
import { has } from '../queries/arms';
import { friendsOf, isInjured, statsOf, supposing } from '../queries/models';
import { isShut, terrainIn } from '../queries/table';
import { loadOf } from './goals';
import { gunsOf } from './menace';
import { gainsOfRising } from './shelter';
import { bestShotOf, risingFirst } from './shots';
import type { Tactic, Tactics } from './tactic';
import { AT_HAND, crawlsOf } from './ways';
import { shareOfFate } from './worth';

/** A move has to be worth the bother, or fighters would shuffle on the spot. */
const BOTHER = 0.1;
/** Between centres. Any nearer, and one Blast or one casualty's Nerve tests take in both. */
const ELBOW_ROOM = 3;

function crowdingAt({ view, fighter }: Acting, at: Point): number {
  const gaps = friendsOf(view, fighter).map((friend) => pointDistance(friend.at, at));
  return 0.15 * sum(gaps.map((gap) => Math.max(0, ELBOW_ROOM - gap)));
}

function going(acting: Acting, at: Point): Outlook {
  const { fighter } = acting;
  const room = crowdingAt(acting, fighter.at) - crowdingAt(acting, at);
  return withGains({ moves: [{ model: fighter.id, at }] }, { worth: room - BOTHER, reason: 'spreads out' });
}

/** In front of each shut door and each ductway, which a grid of places would miss. */
function thresholds({ view, fighter }: Acting, inches: number): Point[] {
  const doors = standingDoors(view).filter(({ id }) => isShut(view, id));
  return [
    ...doors.map((door) => roundedPoint(outFrom(door, fighter.at, AT_HAND))),
    ...crawlsOf(terrainIn(view)).map(({ entry }) => entry),
  ].filter((at) => pointDistance(at, fighter.at) <= inches);
}

function walking(stride: (acting: Acting) => Stride, leavesAction: (acting: Acting) => boolean = () => false): Tactic {
  // Less than the bother, so that it is never the whole reason for a move.
  const spare: Gain = { worth: 0.8 * BOTHER, reason: 'has an action left' };
  return {
    stride,
    ideas(acting, bare, usual) {
      const places = thresholds(acting, stride(acting).inches).map((at) => ({ ...bare, at }));
      return [...usual(), ...places].filter(({ at }) => at && pointDistance(at, acting.fighter.at) > 0.3);
    },
    glance(acting, { at }) {
      if (!at || !leavesAction(acting)) return at && going(acting, at);
      const isArmed = gunsOf(acting.view, acting.fighter).some((arm) => !has(arm, 'unwieldy'));
      return { ...withGains(going(acting, at), spare), attacksLeft: isArmed ? 1 : 0 };
    },
    outlook(acting, answer) {
      const { view, fighter } = acting;
      const { course, inches } = stride(acting);
      const plan = planFor(course, answer, inches);
      if (!plan.ok) return undefined;
      const risks = risksOf(view, fighter, plan.route);
      const stumbles = 1 - risks.reduce((odds, { check }) => odds * chanceOf(check), 1);
      const share = risks.length > 0 ? shareOfFate(fighter, outlookOfRisks(view, fighter, risks)) + stumbles / 4 : 0;
      const outlook = { ...going(acting, plan.end.at), harms: [{ model: fighter.id, share }] };
      if (!leavesAction(acting)) return outlook;
      const moved = movedTo(view, fighter, plan.end.at, answer.facing);
      const shot = bestShotOf(supposing(view, moved), moved);
      return withGains(outlook, spare, { ...shot, worth: 0.9 * shot.worth });
    },
  };
}

function striding(moves: number): (acting: Acting) => Stride {
  return ({ view, fighter }) => ({ course: courseOf(view, fighter), inches: moves * statsOf(view, fighter).m });
}

/** A carrier's goal is home, which it must not make for without its casket. */
function unlessLaden(tactic: Tactic): Tactic {
  return {
    ...tactic,
    ideas: (acting, bare, usual) =>
      loadOf(acting.view, acting.fighter) ? [] : (tactic.ideas?.(acting, bare, usual) ?? usual()),
  };
}

const move = unlessLaden(walking(striding(1), (acting) => progressOf(acting).spent === 0));

const carrying = walking(({ view, fighter }) => ({
  course: courseOf(view, fighter, { carries: loadOf(view, fighter)?.id }),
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
  const { west, east, south, north } = zoneOf(view, fighter.side);
  const lines = (least: number, most: number): number[] => {
    const count = Math.min(16, Math.ceil((most - least) / 2));
    return Array.from({ length: count + 1 }, (_, step) => least + 0.7 + ((most - least - 1.4) * step) / count);
  };
  return lines(west, east).flatMap((x) => lines(south, north).map((y) => roundedPoint({ x, y, z: 0 })));
}

function placing(acting: Acting, at: Point | undefined): Outlook | undefined {
  const room: Gain = { worth: at ? -crowdingAt(acting, at) : 0, reason: 'spreads out' };
  return at && withGains({ moves: [{ model: acting.fighter.id, at }] }, room);
}

export const MOVES: Tactics = {
  move,
  'move-twice': unlessLaden(walking(striding(2))),
  'stand-and-move': risingFirst(move),
  'stand-up': {
    outlook({ view, fighter }) {
      const carries = loadOf(view, fighter) ? 6 : 0;
      return withGains(gaining(carries, 'gets up to carry its casket'), ...gainsOfRising(view, fighter));
    },
  },
  'take-cover': {
    ideas: (acting, bare): Answer[] => (progressOf(acting).spent > 0 ? [{ ...bare, at: acting.fighter.at }] : []),
    outlook: ({ view, fighter }) => ({
      gains: gainsOfRising(view, fighter).map((gain) => ({ ...gain, worth: -gain.worth - BOTHER })),
    }),
  },
  crawl: { ...crawling, ideas: ({ fighter }, _bare, usual) => (isInjured(fighter) ? usual() : []) },
  carry: {
    ...carrying,
    ideas({ view, fighter }, _bare, usual) {
      const load = loadOf(view, fighter);
      return load ? usual().map((idea) => ({ ...idea, rows: { casket: load.id } })) : [];
    },
  },
  'crawl-through-ductway': unlessLaden({
    ideas: (_acting, _bare, usual) => usual().filter(({ target }) => target !== undefined),
    outlook(acting, answer) {
      const exit = exitOf(acting, answer);
      return exit && going(acting, exit.end.at);
    },
  }),
  step: {
    ...stepping,
    ideas: ({ choice }, _bare, usual) => [...usual(), ...(choice.suggested?.at ? [choice.suggested] : [])],
  },
  // It has just rolled to get away.
  stay: { outlook: ({ choice }) => (choice.topic === 'retreat' ? undefined : {}) },
  place: {
    ideas: (acting, bare) => placesInZone(acting).map((at) => ({ ...bare, at })),
    glance: (acting, { at }) => placing(acting, at),
    outlook: (acting, answer) => placing(acting, placeFor(acting.view, acting.fighter, answer)?.at),
  },
};
