// How a fighter may cross the table, and what a route asks of it.

import { sum, sumBy } from 'es-toolkit';
import type { Point } from '../../../../battlefield/geometry/grid';
import { derivedFrom } from '../../../../battlefield/memo';
import { type Course, courseFor, type Hindrance } from '../../../../battlefield/movement/course';
import type { Gait } from '../../../../battlefield/movement/gait';
import { hurryTowards, planMove } from '../../../../battlefield/movement/moves';
import { quickPoints } from '../../../../battlefield/movement/reach';
import { isRisky, type Leg, type Move, type Route } from '../../../../battlefield/movement/routes/routes';
import { floorBeneath } from '../../../../battlefield/terrain/floors';
import type { Answer } from '../../../../engine/choices';
import type { Modifier } from '../../../../engine/facts';
import { perModel } from '../../../../kit/memory';
import { modifier } from '../../../../kit/modifiers';
import type { Model, View } from '../../state';
import type { Unit } from '../../state/force';
import { type Check, chanceOf } from '../checks';
import {
  abilitiesOfUnit,
  abilityWith,
  bodyOf,
  checkOf,
  isInjured,
  isStanding,
  othersOf,
  statsOf,
  unitOf,
  uprightBodyOf,
} from '../models';
import { defaultFacing } from '../sight';
import { casketBody, shutDoors, terrainIn } from '../table';
import type { Fall } from './falls';

const CRAWLING: Gait = { areas: { rubble: 2, woods: 2, water: 2, dangerous: 2 } };
const CARRYING: Gait = { ...CRAWLING, vault: { upTo: 2, cost: 'height' }, window: 1.5, ladder: 1 };
export const WALKING: Gait = { ...CARRYING, climb: 2, leap: Infinity, drop: Infinity, safeDrop: 0.5 };

export interface Stride extends Gait {
  /** The inches of a gap that cost nothing. A gap that is no wider takes no check. */
  freeLeap?: number;
}

const strideOfUnit = derivedFrom(
  (unit: Unit): Stride => Object.assign({}, WALKING, ...abilitiesOfUnit(unit).map(({ gait }) => gait)),
);

/** How it goes when it is standing and carries no casket. */
export function strideOf(view: View, fighter: Model): Stride {
  return strideOfUnit(unitOf(view, fighter));
}

/** The share of their height that its falls and jumps count. */
export function fallShareOf(view: View, fighter: Model): number {
  return abilityWith(view, fighter, 'fallShare')?.fallShare ?? 1;
}

interface CourseOptions {
  /** Enemies that the 1" rule does not keep it from. */
  nears?: readonly string[];
  /** The casket that it carries. */
  carries?: string;
  /** It has no say in where it goes, and so passes through nobody. */
  isPushed?: boolean;
}

const courses = perModel((view: View, { fighter, options }: { id: string; fighter: Model; options: CourseOptions }) => {
  const { nears = [], carries, isPushed } = options;
  const bodies = othersOf(view, fighter).map((other): Hindrance => {
    const isThreat = other.side !== fighter.side && !isInjured(other);
    const keepOut = isThreat && !nears.includes(other.id) ? 1 : undefined;
    return { id: other.id, body: bodyOf(view, other), passable: !isThreat && !isPushed, keepOut };
  });
  const caskets = view.state.caskets
    .filter(({ id }) => id !== carries)
    .map((casket) => ({ id: casket.id, body: casketBody(casket), passable: !isPushed }));
  const gait = !isStanding(fighter) ? CRAWLING : carries ? CARRYING : strideOf(view, fighter);
  return courseFor(terrainIn(view), uprightBodyOf(view, fighter), gait, [...bodies, ...caskets, ...shutDoors(view)]);
});

export function courseOf(view: View, fighter: Model, options: CourseOptions = {}): Course {
  const id = `${fighter.id} ${options.nears ?? ''} ${options.carries ?? ''} ${options.isPushed ?? ''}`;
  return courses(view, { id, fighter, options });
}

export function halfMoveOf(view: View, fighter: Model): number {
  return Math.ceil(statsOf(view, fighter).m / 2);
}

type PlannedMove = ReturnType<typeof planMove>;

const plans = new WeakMap<Course, { key: string; plan: PlannedMove }>();

function planLeaping(course: Course, at: Point, inches: number, via: Point[] | undefined): PlannedMove {
  const { freeLeap }: Stride = course.gait;
  const far = freeLeap ? planMove(course, at, inches + freeLeap, { via }) : undefined;
  const leap = far?.ok && far.route.legs.find(({ kind }) => kind === 'leap');
  if (!freeLeap || !leap) return planMove(course, at, inches, { via });
  const legs = far.route.legs.map((leg) => (leg === leap ? { ...leg, cost: Math.max(0, leg.cost - freeLeap) } : leg));
  const cost = sumBy(legs, (leg) => leg.cost);
  return cost <= inches ? { ...far, route: { ...far.route, legs, cost } } : planMove(course, at, inches, { via });
}

/** The move that an answer asks for. Judging, previewing and making it all ask in a row, so the last is kept. */
export function planFor(course: Course, { at, via }: Pick<Answer, 'at' | 'via'>, inches: number): PlannedMove {
  const key = JSON.stringify([at, via, inches]);
  const last = plans.get(course);
  const plan = last?.key === key ? last.plan : planLeaping(course, at ?? course.mover.at, inches, via);
  plans.set(course, { key, plan });
  return plan;
}

/** The move of an answer that has been judged legal. */
export function judgedMove(course: Course, answer: Pick<Answer, 'at' | 'via'>, inches: number): Move {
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
  return { ...moved, facing: facing ?? defaultFacing(view, moved) };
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
    const counted = Math.ceil(height * fallShareOf(view, fighter) - 0.005);
    const modifiers = modifier('jump-down', -Math.min(4, Math.floor((counted - 1) / 2)));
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
  const stride = strideOf(view, fighter);
  const isFree = ({ kind, cost }: Leg): boolean => kind === 'leap' && cost === 0;
  const risks = route.legs
    .filter((leg) => isRisky(leg, stride) && !isFree(leg))
    .map((leg) => riskOf(view, fighter, leg));
  const wading = risks.find((risk) => !risk.fall);
  const again = wading && joins && wadesTwice(route, joins) ? [wading] : [];
  return risks.flatMap((risk) => (risk.fall ? [risk] : risk === wading ? [risk, ...again] : []));
}

export function chanceOfPassing(risks: readonly Risk[]): number {
  return risks.reduce((chance, { check }) => chance * chanceOf(check), 1);
}
