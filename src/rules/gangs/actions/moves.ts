// Every action that is a move and little more.
import { stepFrom } from '../../../battlefield/geometry/arcs';
import { baseDistance, pointDistance } from '../../../battlefield/geometry/distance';
import { bearing, floorCentre, type Point } from '../../../battlefield/geometry/grid';
import { type Fixture, pitfallsOf } from '../../../battlefield/terrain/fixtures';
import { type Answer, targetAt } from '../../../engine/choices';
import type { FactName } from '../display/wording';
import { pin } from '../procedures/combat/injuries';
import { travel } from '../procedures/movement/travel';
import { mayTurn, progressOf } from '../queries/actions';
import { vaultSquares } from '../queries/missions';
import { bodyOf, enemiesOf, isInjured, nearestFirst, statsOf } from '../queries/models';
import { courseOf, guessesFor, halfMoveOf, judgedMove, planFor } from '../queries/movement/routes';
import { defaultFacing } from '../queries/sight';
import { terrainIn } from '../queries/table';
import { recordChange } from '../state/record';
import { type Acting, type Action, ifAnyOpen, type ReplyOption } from './action';

/** Where a bot might want to go: at the nearest enemy, then up or down a level, and to what the mission is about. */
export function likelyDestinations({ view, fighter }: Acting): Point[] {
  const enemy = nearestFirst(view, fighter, enemiesOf(view, fighter)).slice(0, 1);
  const prizes = [...view.state.caskets.map(({ at }) => at), ...vaultSquares(view)];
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

function moving(walk: Walk, name: FactName, rule: string): Omit<ReplyOption, 'id'> & Pick<Action, 'perform'> {
  return {
    ...walking(walk),
    *perform(game, acting, answer) {
      const { view, fighter } = acting;
      const route = judgedMove(courseOf(view, fighter), answer, walk.inches(acting));
      yield* travel(game, fighter.id, { ...route, facing: answer.facing, joins: walk.joins?.(acting) }, { name, rule });
      if (walk.endsProne) yield* pin(game, fighter.id, rule);
    },
  };
}

const fullMove = ({ view, fighter }: Acting): number => statsOf(view, fighter).m;
const halfMove = ({ view, fighter }: Acting): number => halfMoveOf(view, fighter);
const allMoves = (acting: Acting): number => (2 - progressOf(acting).spent) * fullMove(acting);
export const allowance = ({ choice }: Acting): number => choice.count ?? 0;

/** By the id of the action or reply. */
export const WALKS = {
  move: { label: 'Move', inches: fullMove },
  'move-twice': { label: 'Move twice', inches: (acting) => 2 * fullMove(acting), zone: 'far', joins: fullMove },
  'take-cover': { label: 'Take Cover', inches: halfMove, endsProne: true },
  crawl: { label: 'Crawl', inches: halfMove },
  leap: { label: 'Leap the pitfall', inches: allMoves, joins: fullMove },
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
    judgedMove(courseOf(acting.view, acting.fighter), crossing(acting, answer), allMoves(acting)).route.cost >
    fullMove(acting),
  perform: (game, acting, answer) => leaping.perform(game, acting, crossing(acting, answer)),
};

export const standUp: Action = {
  id: 'stand-up',
  label: 'Stand Up',
  icon: 'person-standing',
  hotkey: 8,
  length: 'basic',
  conditions: ['pinned'],
  faces: true,
  perform: (_game, { view, fighter }, { facing = defaultFacing(view, fighter) }) =>
    recordChange(fighter.id, 'stands-up', 'stand-up', { posture: 'standing', facing }),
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
