// What the scenario asks for: who goes to which stone, who hunts the enemy's head, and how bold to be.

import { clamp, partition, sumBy } from 'es-toolkit';
import { planDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import type { Course } from '../../../battlefield/movement/course';
import { wayLength } from '../../../battlefield/movement/routes/guide';
import { opponentOf, type SideId } from '../../../engine/sides';
import { perQuestion } from '../../../kit/memory';
import type { Objective } from '../../../kit/scenarios/format';
import { objectivesOf } from '../../../kit/scenarios/missions';
import { assignGoals, bestOf, type Goal, goalFor, goalNaming, type Weights } from '../../../kit/strategy';
import { objectiveGoals } from '../../../kit/strategy/objectives';
import { isMarked } from '../queries/missions';
import { courseAmong } from '../queries/movement/courses';
import { HOOKS } from '../queries/scenario';
import { shutDoors } from '../queries/sight';
import type { Model, View } from '../state';
import { type Combatant, combatantsOf } from './combatants';
import { countAtStone, isStones, STONE_RANGE, stonesOf } from './stones';
import { leadOf, roundsLeft } from './worth';

/** Scoring one stone once. */
const STONE = 16;
/** Being at a stone, for its picket and for any other combatant. */
const [POST, GARRISON] = [24, 18];
const HUNT = 22;
/** Being at the best of the scenario's other objectives. */
export const OBJECTIVE = 24;
/** A combatant goes for the enemy's head if that is no more than this much farther than the nearest enemy. */
const DETOUR = 6;
/** Models this near to a stone can be at it by the End Phase. */
const NEARBY = 13;

/** From -1 to 1. A lead of one model may not last. */
function controlOf(view: View, stone: Point, side: SideId): number {
  const lead = countAtStone(view, stone, side) - countAtStone(view, stone, opponentOf(side));
  return lead / (Math.abs(lead) + 0.6);
}

/** What a change of places does to the stones. They score nothing in the first turn. */
export function stonesGain(before: View, then: View, side: SideId): number {
  const worth = before.state.turn > 1 ? STONE : STONE / 4;
  return worth * sumBy(stonesOf(before), (stone) => controlOf(then, stone, side) - controlOf(before, stone, side));
}

function stoneGoal({ id }: Combatant, at: Point, worth: number): Goal {
  return goalFor(id, { name: 'a stone', at, radius: STONE_RANGE - 0.5, worth });
}

/** The largest combatants choose first, each the stone where it would do most to tip the count. */
function stoneGoals(view: View, own: readonly Combatant[], enemies: readonly Combatant[]): Goal[] {
  const near = (combatants: readonly Combatant[], stone: Point): number =>
    sumBy(combatants, ({ at, models }) => models.length * clamp(2 - planDistance(at, stone) / 7, 0, 1));
  const counts = stonesOf(view).map((at) => ({
    at,
    lead: own.filter(({ post }) => post && planDistance(post, at) === 0).length - near(enemies, at),
  }));
  const control = (lead: number): number => lead / (Math.abs(lead) + 2);
  const goals = own.flatMap((combatant) => (combatant.post ? stoneGoal(combatant, combatant.post, POST) : []));
  for (const combatant of own.filter(({ post }) => !post).sort((a, b) => b.models.length - a.models.length)) {
    if (combatant.role !== 'line' && roundsLeft(view) > 1) continue;
    const best = bestOf(counts, ({ at, lead }) => {
      const tips = control(lead + combatant.models.length) - control(lead);
      return tips / (1 + Math.max(0, planDistance(combatant.at, at) - STONE_RANGE) / NEARBY);
    });
    if (!best) continue;
    best.lead += combatant.models.length;
    goals.push(stoneGoal(combatant, best.at, GARRISON));
  }
  return goals;
}

function huntGoals(view: View, own: readonly Combatant[], enemies: readonly Combatant[]): Goal[] {
  const head = enemies.flatMap(({ models }) => models).find((model) => isMarked(view, model));
  if (!head) return [];
  const isOpenTo = ({ at, role }: Combatant): boolean =>
    role === 'line' && enemies.every((enemy) => planDistance(at, head.at) <= planDistance(at, enemy.at) + DETOUR);
  return own
    .filter(isOpenTo)
    .map(({ id, preferredRange }) =>
      goalFor(id, { name: head.name, at: head.at, radius: preferredRange, worth: HUNT }),
    );
}

/** The scenario's other objectives are shared out first, and the stones and the hunt take who is left. */
function missionGoals(view: View, side: SideId, own: readonly Combatant[], enemies: readonly Combatant[]): Goal[] {
  const isOwn = (objective: Objective): boolean => isStones(objective) || objective.kind === 'hunt';
  const runners = own
    .filter(({ post }) => !post)
    .map((each) => ({ ...each, routeTo: (to: Point) => distanceFor(view, each.models[0], each.at, to) }));
  const assigned = assignGoals(runners, objectiveGoals({ hooks: HOOKS, view, side, runners, scale: OBJECTIVE, isOwn }));
  const rest = own.filter(({ id }) => !assigned.has(id));
  const isHunting = objectivesOf(view, side).some(({ kind }) => kind === 'hunt');
  return [
    ...Array.from(assigned, ([id, goal]) => goalFor(id, goal)),
    ...stoneGoals(view, rest, enemies),
    ...(isHunting ? huntGoals(view, rest, enemies) : []),
  ];
}

const goals = perQuestion<Goal[]>();

/** Each goal is one combatant's. */
export function goalsOf(view: View, side: SideId): Goal[] {
  return goals(view, side, () => {
    const [own, enemies] = partition(combatantsOf(view), (combatant) => combatant.side === side);
    return missionGoals(view, side, own, enemies);
  });
}

/** Where a combatant is making for: its goal if it has one, and the nearest enemy. */
export function headingsOf(view: View, combatant: Combatant): Point[] {
  const goal = goalNaming(goalsOf(view, combatant.side), combatant.id);
  const enemies = combatantsOf(view).filter(({ side }) => side !== combatant.side);
  return [goal, bestOf(enemies, ({ at }) => -planDistance(at, combatant.at))].flatMap((each) => each?.at ?? []);
}

/** A side that is not winning grows bolder with each turn. In the last, a place is no use for a later attack. */
export function weightsOf(view: View, side: SideId): Weights {
  const { turn } = view.state;
  if (roundsLeft(view) <= 0) return { danger: 0.9, attack: 0, advance: 0 };
  const urgency = leadOf(view, side) > 0 ? 0 : Math.max(0, turn - 1);
  return { danger: 0.7 - 0.1 * urgency, attack: 0.45, advance: 3 + urgency };
}

const roughCourses = perQuestion<Course>();

/** Inches of travel, round the terrain and shut doors. */
export function distanceFor(view: View, model: Model, from: Point, to: Point): number {
  const course = roughCourses(view, model.id, () => courseAmong(view, model, model.layer, shutDoors(view)));
  return wayLength(course, from, to);
}
