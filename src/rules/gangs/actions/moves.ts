// Every action that is a move and little more.

import { stepFrom } from '../../../battlefield/geometry/arcs';
import { baseDistance, pointDistance } from '../../../battlefield/geometry/distance';
import { bearing, floorCentre, type Point } from '../../../battlefield/geometry/grid';
import { type Fixture, pitfallsOf } from '../../../battlefield/terrain/fixtures';
import { type Answer, targetAt } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { placesOfNote } from '../../../kit/scenarios/sites';
import type { FactName } from '../display/wording';
import { pin } from '../procedures/combat/injuries';
import { travel } from '../procedures/movement/travel';
import { mayTurn, progressOf } from '../queries/actions';
import { roomSquares } from '../queries/missions';
import { abilitiesOf, abilityWith, bodyOf, enemiesOf, isInjured, nearestFirst, statsOf } from '../queries/models';
import { courseOf, guessesFor, halfMoveOf, judgedMove, planFor } from '../queries/movement/routes';
import { HOOKS } from '../queries/scenario';
import { defaultFacing } from '../queries/sight';
import { terrainIn } from '../queries/table';
import type { View } from '../state';
import { recordChange } from '../state/record';
import { type Acting, type Action, ifAnyOpen, type ReplyOption } from './action';

/** Where a bot might want to go: at the nearest enemy, then up or down a level, and to what the mission is about. */
export function likelyDestinations({ view, fighter }: Acting): Point[] {
  const enemy = nearestFirst(view, fighter, enemiesOf(view, fighter)).slice(0, 1);
  const room = roomSquares(view, fighter.side);
  const prizes = [
    ...view.state.caskets.map(({ at }) => at),
    ...(room.length > 0 ? room : placesOfNote(HOOKS, view, fighter.side)),
  ];
  const floors = terrainIn(view)
    .floored.map(floorCentre)
    .filter(({ z }) => Math.abs(z - fighter.at.z) > 2);
  const nearest = (points: Point[]): Point[] =>
    points.sort((a, b) => pointDistance(a, fighter.at) - pointDistance(b, fighter.at)).slice(0, 1);
  return [...enemy.map(({ at }) => at), ...nearest(floors), ...nearest(prizes)];
}

export interface Walk {
  label: string;
  inches(acting: Acting): number;
  zone?: 'near' | 'far';
  endsProne?: boolean;
  /** The length of each Move, if it may be two of them. */
  joins?(acting: Acting): number;
  /** How many Moves it is made of, if an ability may lengthen the second. */
  moves?(acting: Acting): number;
}

/** The form of a move of so many inches to any point. */
export function walking({ label, inches, joins }: Walk): Omit<ReplyOption, 'id'> {
  const course = ({ view, fighter }: Acting): ReturnType<typeof courseOf> => courseOf(view, fighter);
  return {
    label,
    picks: 'point',
    steers: true,
    faces: true,
    refusalOf(acting, answer) {
      const plan = planFor(course(acting), answer, inches(acting));
      if (!plan.ok) return plan.message;
      const isTooWide =
        joins && plan.route.legs.some(({ kind, cost }) => kind === 'leap' && cost > joins(acting) + 0.01);
      return isTooWide ? `That gap is wider than one Move of ${joins(acting)}".` : undefined;
    },
    pointsFor: (acting) => guessesFor(course(acting), inches(acting), likelyDestinations(acting)),
  };
}

export function moving(walk: Walk, name: FactName, rule: string): Omit<ReplyOption, 'id'> & Pick<Action, 'perform'> {
  return {
    ...walking(walk),
    *perform(game, acting, answer) {
      const { view, fighter } = acting;
      const route = judgedMove(courseOf(view, fighter), answer, walk.inches(acting));
      const isLonger = walk.moves && route.route.cost > walk.moves(acting) * fullMove(acting) + 0.01;
      const told = { name, rule: (isLonger && abilityWith(view, fighter, 'secondMove')?.id) || rule };
      yield* travel(game, fighter.id, { ...route, facing: answer.facing, joins: walk.joins?.(acting) }, told);
      if (walk.endsProne) yield* pin(game, fighter.id, rule);
    },
  };
}

export const fullMove = ({ view, fighter }: Acting): number => statsOf(view, fighter).m;
const halfMove = ({ view, fighter }: Acting): number => halfMoveOf(view, fighter);
const secondMove = (acting: Acting): number =>
  (abilityWith(acting.view, acting.fighter, 'secondMove')?.secondMove ?? 1) * fullMove(acting);
const hasMoved = (acting: Acting): boolean =>
  progressOf(acting).used.some((id) => ['move', 'leap', 'stand-and-move'].includes(id));
const nextMove = (acting: Acting): number => (hasMoved(acting) ? secondMove(acting) : fullMove(acting));
const bothMoves = (acting: Acting): number => fullMove(acting) + secondMove(acting);
const movesLeft = (acting: Acting): number => 2 - progressOf(acting).spent;
const allMoves = (acting: Acting): number => (movesLeft(acting) > 1 ? bothMoves(acting) : nextMove(acting));
export const allowance = ({ choice }: Acting): number => choice.count ?? 0;

/** By the id of the action or reply. */
export const WALKS = {
  move: { label: 'Move', inches: nextMove, moves: () => 1 },
  'move-twice': { label: 'Move twice', inches: bothMoves, zone: 'far', joins: fullMove, moves: () => 2 },
  'take-cover': { label: 'Take Cover', inches: halfMove, endsProne: true },
  crawl: { label: 'Crawl', inches: halfMove },
  leap: { label: 'Leap the pitfall', inches: allMoves, joins: fullMove, moves: movesLeft },
  step: { label: 'Move', inches: allowance },
  'other-cover': { label: 'Elsewhere', inches: allowance },
} satisfies Record<string, Walk>;

export const move: Action = {
  id: 'move',
  icon: 'footprints',
  hotkey: 1,
  length: 'simple',
  conditions: ['active'],
  direct: ['floor'],
  ...moving(WALKS.move, 'moves', 'move'),
};

export const moveTwice: Action = {
  id: 'move-twice',
  icon: 'sprint',
  length: 'double',
  conditions: ['active'],
  direct: ['floor'],
  ...moving(WALKS['move-twice'], 'moves-twice', 'move'),
  offer: () => ({ unlisted: true }),
};

export const takeCover: Action = {
  id: 'take-cover',
  icon: 'shield',
  hotkey: 6,
  length: 'basic',
  conditions: ['active'],
  ...moving(WALKS['take-cover'], 'takes-cover', 'take-cover'),
};

export const crawl: Action = {
  id: 'crawl',
  icon: 'snail',
  hotkey: 1,
  length: 'double',
  conditions: ['pinned', 'seriously-injured'],
  ...moving(WALKS.crawl, 'crawls', 'crawl'),
  offer: ({ fighter }) => (isInjured(fighter) ? { direct: ['floor'] } : {}),
};

/** Straight across a pitfall from the side where the fighter stands. */
export function crossing({ view, fighter }: Acting, { target, facing }: Answer): Answer {
  const pit = pitfallsOf(terrainIn(view)).find(({ id }) => id === target);
  if (!pit) throw new Error(`There is no pitfall "${target}".`);
  const across = (Math.round(bearing(fighter.at, pit.at) / 90) * 90) % 360;
  return { offer: 'leap', via: [stepFrom(pit.at, across, -2.05)], at: stepFrom(pit.at, across, 2.05), facing };
}

const leaping = moving(WALKS.leap, 'moves', 'move');

/** A Move, or two joined, that a click on a pitfall asks for. */
export const leap: Action = {
  id: 'leap',
  label: 'Leap',
  icon: 'sprint',
  section: 'situational',
  length: 'simple',
  conditions: ['active'],
  picks: 'model',
  direct: ['model'],
  offer(acting) {
    const body = bodyOf(acting.view, acting.fighter);
    const isNear = (pit: Fixture): boolean => baseDistance(body, pit) + 3 <= allMoves(acting);
    const targets = pitfallsOf(terrainIn(acting.view)).map((pit) =>
      targetAt(pit, isNear(pit) ? undefined : 'Too far to leap it.'),
    );
    return { ...ifAnyOpen(targets, 'No pitfall is near enough to leap.'), unlisted: true };
  },
  refusalOf: (acting, answer) => leaping.refusalOf?.(acting, crossing(acting, answer)),
  takesBoth: (acting, answer) =>
    movesLeft(acting) > 1 &&
    judgedMove(courseOf(acting.view, acting.fighter), crossing(acting, answer), allMoves(acting)).route.cost >
      fullMove(acting),
  perform: (game, acting, answer) => leaping.perform(game, acting, crossing(acting, answer)),
};

export function* rise(game: View, acting: Acting, facing: number): Procedure {
  const { view, fighter } = acting;
  yield* recordChange(fighter.id, 'stands-up', 'stand-up', { posture: 'standing', facing });
  for (const { standsUp } of progressOf(acting).spent === 0 ? abilitiesOf(view, fighter) : [])
    if (standsUp) yield* standsUp(game, fighter.id);
}

export const standUp: Action = {
  id: 'stand-up',
  label: 'Stand Up',
  icon: 'person-standing',
  hotkey: 8,
  length: 'basic',
  conditions: ['pinned'],
  faces: true,
  keepsTurn: true,
  perform: (game, acting, { facing = defaultFacing(acting.view, acting.fighter) }) => rise(game, acting, facing),
};

export const turn: Action = {
  id: 'turn',
  label: 'Turn',
  icon: 'rotate',
  length: 'free',
  conditions: ['active'],
  faces: true,
  offer: (acting) => (mayTurn(acting) && progressOf(acting).spent === 0 ? {} : undefined),
  perform: (_game, { view, fighter }, { facing = defaultFacing(view, fighter) }) =>
    recordChange(fighter.id, 'turns', 'vision-arc', { facing }),
};
