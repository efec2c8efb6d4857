// How a fighter may cross the table, and what a route asks of it.

import { type Point, roundedPoint, roundInches } from '../../../battlefield/geometry/grid';
import { type Course, courseFor, type Hindrance } from '../../../battlefield/movement/course';
import type { Gait } from '../../../battlefield/movement/gait';
import { hurryTowards, planMove } from '../../../battlefield/movement/moves';
import { quickPoints } from '../../../battlefield/movement/reach';
import { isRisky, type Leg, type Move, pathOf, type Route } from '../../../battlefield/movement/routes/routes';
import { floorBeneath } from '../../../battlefield/terrain/floors';
import type { Answer } from '../../../engine/choices';
import type { Modifier } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { perModel } from '../../../kit/memory';
import { modifier } from '../../../kit/modifiers';
import { bodyOf, checkOf, isInjured, isStanding, modelOf, othersOf, statsOf, uprightBodyOf } from '../queries/models';
import { watchfulFacing } from '../queries/sight';
import { shutDoors, terrainIn } from '../queries/table';
import type { Model, View } from '../state';
import { type GangsFact, onModel, record } from '../state/record';
import { casketBody } from './caskets';
import { type Check, passes, sum } from './dice';
import { type Fall, fall } from './falls';
import { takeOutOfAction } from './injuries';

const CRAWLING: Gait = { areas: { rubble: 2, woods: 2, water: 2, dangerous: 2 } };
const CARRYING: Gait = { ...CRAWLING, vault: { upTo: 2, cost: 'height' }, window: 1.5, ladder: 1 };
export const WALKING: Gait = { ...CARRYING, climb: 2, leap: Infinity, drop: Infinity, safeDrop: 0.5 };

interface Leeway {
  /** Enemies that the 1" rule does not keep it from. */
  nears?: readonly string[];
  /** The casket that it carries. */
  carries?: string;
  /** It has no say in where it goes, and so passes through nobody. */
  isPushed?: boolean;
}

const courses = perModel((view: View, { fighter, leeway }: { id: string; fighter: Model; leeway: Leeway }) => {
  const { nears = [], carries, isPushed } = leeway;
  const bodies = othersOf(view, fighter).map((other): Hindrance => {
    const isThreat = other.side !== fighter.side && !isInjured(other);
    const keepOut = isThreat && !nears.includes(other.id) ? 1 : undefined;
    return { id: other.id, body: bodyOf(view, other), passable: !isThreat && !isPushed, keepOut };
  });
  const caskets = view.state.caskets
    .filter(({ id }) => id !== carries)
    .map((casket) => ({ id: casket.id, body: casketBody(casket), passable: !isPushed }));
  const gait = !isStanding(fighter) ? CRAWLING : carries ? CARRYING : WALKING;
  return courseFor(terrainIn(view), uprightBodyOf(view, fighter), gait, [...bodies, ...caskets, ...shutDoors(view)]);
});

export function courseOf(view: View, fighter: Model, leeway: Leeway = {}): Course {
  const id = `${fighter.id} ${leeway.nears ?? ''} ${leeway.carries ?? ''} ${leeway.isPushed ?? ''}`;
  return courses(view, { id, fighter, leeway });
}

export function halfMoveOf(view: View, fighter: Model): number {
  return Math.ceil(statsOf(view, fighter).m / 2);
}

type Plan = ReturnType<typeof planMove>;

const plans = new WeakMap<Course, { key: string; plan: Plan }>();

/** The move that an answer asks for. Judging, previewing and making it all ask in a row, so the last is kept. */
export function planFor(course: Course, { at, via }: Pick<Answer, 'at' | 'via'>, inches: number): Plan {
  const key = JSON.stringify([at, via, inches]);
  const last = plans.get(course);
  const plan = last?.key === key ? last.plan : planMove(course, at ?? course.mover.at, inches, { via });
  plans.set(course, { key, plan });
  return plan;
}

/** The move of an answer that has been judged legal. */
export function judgedMove(course: Course, answer: Answer, inches: number): Move {
  const plan = planFor(course, answer, inches);
  if (!plan.ok) throw new Error(`A move that was allowed cannot be made: ${plan.message}`);
  return plan;
}

/** Mostly as far as it gets towards the first goal, so that games between bots come to blows. */
export function guessesFor(course: Course, inches: number, [first, ...others]: Point[]): Point[] {
  const aside = quickPoints(course, inches, others).slice(0, 1);
  const ahead = first && hurryTowards(course, first, inches).end.at;
  return ahead ? [ahead, ahead, ahead, ahead, ...aside, ...others.slice(0, 2)] : aside;
}

/** The fighter where a move leaves it. */
export function movedTo(view: View, fighter: Model, at: Point, facing: number | undefined): Model {
  const moved = { ...fighter, at };
  return { ...moved, facing: facing ?? watchfulFacing(view, moved) };
}

export interface Risk {
  leg: Leg;
  check: Check;
  /** Without a fall, failing is Out of Action. */
  fall?: Fall;
}

function riskOf(view: View, fighter: Model, leg: Leg): Risk {
  const check = (label: string, rule: string, modifiers?: Modifier[]): Check =>
    checkOf(view, fighter, 'i', { label, rule, modifiers });
  if (leg.kind === 'drop') {
    const height = leg.height ?? leg.from.z - leg.to.z;
    const modifiers = modifier('jump-down', -Math.min(4, Math.floor((Math.ceil(height - 0.005) - 1) / 2)));
    return {
      leg,
      check: check('Jump down', 'jump-down', modifiers),
      fall: { landing: leg.to, height, pitfall: false },
    };
  }
  if (leg.kind !== 'leap') return { leg, check: check('Dangerous ground', 'dangerous-terrain') };
  const middle = { x: (leg.from.x + leg.to.x) / 2, y: (leg.from.y + leg.to.y) / 2, z: leg.from.z };
  const { at: landing, pitfall } = floorBeneath(terrainIn(view), middle);
  return { leg, check: check('Leap', 'leap'), fall: { landing, height: middle.z - landing.z, pitfall } };
}

/** Whether two joined Moves of this length must both set foot on dangerous ground, however they are split. */
function wadesTwice({ legs, cost }: Route, each: number): boolean {
  const costUpTo = (end: number): number => sum(legs.slice(0, end).map((leg) => leg.cost));
  const isDangerous = (leg: Leg): boolean => leg.area === 'dangerous';
  const [enters, leaves] = [costUpTo(legs.findIndex(isDangerous)), costUpTo(legs.findLastIndex(isDangerous) + 1)];
  return leaves > each && cost - enters > each;
}

/** The checks that a route calls for, in order. Dangerous ground is tested once in each Move. */
export function risksOf(view: View, fighter: Model, route: Route, joins?: number): Risk[] {
  const risks = route.legs.filter((leg) => isRisky(leg, WALKING)).map((leg) => riskOf(view, fighter, leg));
  const wading = risks.find((risk) => !risk.fall);
  const again = wading && joins && wadesTwice(route, joins) ? [wading] : [];
  return risks.flatMap((risk) => (risk.fall ? [risk] : risk === wading ? [risk, ...again] : []));
}

const LEG_RULES: Partial<Record<Leg['kind'], string>> = { vault: 'obstacles', ladder: 'ladders', climb: 'climb' };

/** The inches of a route that went on anything but plain walking. */
function tollsOf({ legs }: Route): Modifier[] {
  const ruleOf = (leg: Leg): string | undefined => LEG_RULES[leg.kind] ?? (leg.area && 'difficult-terrain');
  return [...new Set(legs.flatMap((leg) => ruleOf(leg) ?? []))].flatMap((rule) => {
    const inches = sum(legs.filter((leg) => ruleOf(leg) === rule).map(({ cost }) => cost));
    return modifier(rule, Math.round(inches * 10) / 10);
  });
}

function* comeToGrief(game: View, id: string, route: Route, { leg, fall: drop, check }: Risk): Procedure {
  const legs = route.legs.slice(0, route.legs.indexOf(leg));
  const path = pathOf({ ...route, to: leg.from, legs });
  yield* record({ name: 'stumbles', rule: check.rule, model: id, path });
  if (drop) yield* fall(game, id, { ...drop, from: leg.from });
  else yield* takeOutOfAction(game, id, check.rule, roundedPoint(leg.from));
}

/** Makes a move and its checks. `joins` is the length of each of two Moves, if it is two. Returns whether it got there. */
export function* travel(
  game: View,
  id: string,
  { route, end, facing, joins }: Move & { facing?: number; joins?: number },
  told: Pick<GangsFact, 'name' | 'rule'>,
): Procedure<boolean> {
  const fighter = modelOf(game, id);
  const moved = movedTo(game, fighter, end.at, facing);
  const arrival = { path: pathOf(route), patch: onModel(id, { at: moved.at, facing: moved.facing }) };
  const tolls = tollsOf(route);
  const modifiers = tolls.length > 0 ? tolls : undefined;
  const setsOff = { ...told, model: id, detail: { inches: roundInches(route.cost) }, modifiers };
  const risks = risksOf(game, fighter, route, joins);
  yield* record(risks.length > 0 ? setsOff : { ...setsOff, ...arrival });
  for (const risk of risks) {
    if (yield* passes(game, risk.check)) continue;
    yield* comeToGrief(game, id, route, risk);
    return false;
  }
  if (risks.length > 0) yield* record({ name: 'makes-it', rule: told.rule, model: id, ...arrival });
  return true;
}
