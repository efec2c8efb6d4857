// Who is sent where: to a relay, into a sector, or to a fallen friend.

import { clamp } from 'es-toolkit';
import { planDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import { cubeHolding, cubeName } from '../../../battlefield/geometry/grid';
import { wayLength } from '../../../battlefield/movement/routes/guide';
import { centreOf } from '../../../battlefield/placement/areas';
import type { Rect } from '../../../battlefield/placement/deployment';
import type { SideId } from '../../../engine/sides';
import { perModel } from '../../../kit/memory';
import type { Objective } from '../../../kit/scenarios/format';
import type { Thing } from '../../../kit/scenarios/hooks';
import { timingOf } from '../../../kit/scenarios/missions';
import { assignGoals, type Goal, goalFor, goalNaming, type Weights } from '../../../kit/strategy';
import { hasErrands, objectiveGoals, weightOf } from '../../../kit/strategy/objectives';
import { claimModifiers } from '../actions/support';
import { chanceOfDie, plainTest } from '../queries/combat/attempts';
import { relaysToClaim } from '../queries/missions';
import { allModels, isEngaged, isFit, isImmobilized, isNull, unitOf } from '../queries/models';
import { courseOf } from '../queries/movement/courses';
import { patientsOf } from '../queries/movement/moves';
import { HOOKS } from '../queries/scenario';
import { poolsOf } from '../queries/turns/pool';
import type { Model, View } from '../state';
import {
  isSectors,
  OBJECTIVE,
  ordersFor,
  POINT_WORTH,
  quadrantAt,
  quadrantsIn,
  roundsToScore,
  sectorPointsOf,
  sectorSwing,
  turnsToCome,
  worthUnhurt,
} from './worth';

/** Between the centres of two small bases that touch. */
const TOUCHING = 1.1;
/** A job that is done with a skill, in base contact. */
const BY_TOUCH = { radius: TOUCHING, needsSkill: true };
/** How far inside a sector its goal lies. */
const INSET = 1.5;
/** An Order's two moves earn this share of a goal's worth. */
const AN_ORDER = 0.4;
/** The Orders that one job can hope for in a later turn. */
const ORDERS_A_TURN = 4;

interface Job extends Omit<Goal, 'capacity' | 'eligible' | 'worth'> {
  /** Jobs to one thing exclude each other. */
  thing: string;
  model: Model;
  /** What getting it done earns. */
  reward: number;
  /** Whether it takes a Short skill on arriving. */
  needsSkill: boolean;
}

export function relayName({ objective, at }: Thing): string {
  return `the ${objective.name.toLowerCase()} at ${cubeName(cubeHolding(at))}`;
}

export function sectorName(view: View, quadrant: number): string {
  const area = quadrantsIn(view)[quadrant];
  return area ? `the sector round ${cubeName(cubeHolding(centreOf(area)))}` : 'a sector';
}

/** Taking the enemy's relay counts twice. Later rounds count for less, since it may be taken back. */
export function worthOfRelay(view: View, { objective, holder }: Thing): number {
  const rounds = timingOf(objective) === 'round' ? 1 + 0.6 * (roundsToScore(view) - 1) : 2;
  return POINT_WORTH * rounds * (holder === null ? 1.2 : 1.8) * weightOf(view, objective);
}

function chanceToClaim(view: View, model: Model): number {
  return chanceOfDie(plainTest(view, model, 'wip', claimModifiers(view, model)));
}

/** A trooper back on its feet is worth its Order in the turns to come, or its cost at the end of a battle that is won by kills. */
export function worthOfCure(view: View, patient: Model): number {
  const counts = !hasErrands(view) || turnsToCome(view) > 1;
  return worthUnhurt(view, patient) * (isNull(patient) ? 1 : 0.4) * (counts ? 1 : 0.4);
}

function nearestIn({ west, east, south, north }: Rect, { x, y }: Point): Point {
  return { x: clamp(x, west + INSET, east - INSET), y: clamp(y, south + INSET, north - INSET), z: 0 };
}

/** The goals that the mission offers one trooper. */
function missionJobs(view: View, model: Model): Record<'relays' | 'sectors', Job[]> {
  const relays = relaysToClaim(view, model.side).map((relay) => ({
    model,
    ...BY_TOUCH,
    thing: relay.id,
    name: relayName(relay),
    at: relay.at,
    reward: worthOfRelay(view, relay) * chanceToClaim(view, model),
  }));

  const [here, weight] = [model.status === 'hidden' ? -1 : quadrantAt(view, model.at), sectorPointsOf(view, model)];
  const sectors = quadrantsIn(view).map((rect, quadrant) => ({
    model,
    radius: INSET,
    needsSkill: false,
    thing: `sector ${quadrant}`,
    name: sectorName(view, quadrant),
    at: nearestIn(rect, model.at),
    reward:
      quadrant === here
        ? 0
        : sectorSwing(view, model.side, quadrant, weight) + sectorSwing(view, model.side, here, -weight),
  }));
  return { relays, sectors };
}

function cureJobs(view: View, model: Model): Job[] {
  return patientsOf(view, model).map((patient) => ({
    model,
    ...BY_TOUCH,
    thing: patient.id,
    name: patient.name,
    at: patient.at,
    reward: (worthOfCure(view, patient) * unitOf(view, model).wip) / 20,
  }));
}

/** Of two that earn alike, the earlier is chosen. */
function jobsOf(view: View, model: Model): Job[] {
  const { relays, sectors } = missionJobs(view, model);
  return [...relays, ...cureJobs(view, model), ...sectors].filter(({ reward }) => reward > 1);
}

/** The rest of the scenario's objectives, shared out among those who are free. */
function errandsOf(view: View, side: SideId, free: readonly Model[]): Job[] {
  const runners = free.map((model) => ({
    id: model.id,
    at: model.at,
    models: [model],
    routeTo: (to: Point) => distanceFor(view, model, model.at, to),
    moveInches: unitOf(view, model).mov[0],
  }));
  const isOwn = (objective: Objective): boolean => objective.kind === 'work' || isSectors(objective);
  const assigned = assignGoals(runners, objectiveGoals({ hooks: HOOKS, view, side, runners, scale: OBJECTIVE, isOwn }));
  return free.flatMap((model) => {
    const goal = assigned.get(model.id);
    return goal ? { ...goal, model, thing: `errand of ${model.id}`, reward: goal.worth, needsSkill: false } : [];
  });
}

/** What each Order spent on a job earns. One that cannot be done this turn misses a round's score. */
function rateOf(view: View, { model, at, radius, reward, needsSkill }: Job): number {
  const { mov } = unitOf(view, model);
  const inches = planDistance(model.at, at) <= radius ? 0 : distanceFor(view, model, model.at, at) - radius;
  const needed = Math.max(1, inches / (mov[0] + mov[1]) + (needsSkill ? 0.5 : 0));
  const now = ordersFor(view, model) + (view.state.order?.members.includes(model.id) ? 0.5 : 0);
  const later = Math.floor(turnsToCome(view) / 2) * ORDERS_A_TURN;
  return (reward / Math.max(1.5, needed + 0.5)) * (needed <= now ? 1 : needed <= now + later ? 0.5 : 0);
}

const goalsFor = perModel((view: View, { id: side }: { id: SideId }): Goal[] => {
  const free = allModels(view, side).filter(
    (model) => isFit(model) && model.status !== 'airborne' && !isImmobilized(model) && !isEngaged(view, model),
  );
  const rated = [...free.flatMap((model) => jobsOf(view, model)), ...errandsOf(view, side, free)].map((job) => ({
    ...job,
    rate: rateOf(view, job),
  }));
  const taken = new Set<string>();
  return rated
    .toSorted((a, b) => b.rate - a.rate)
    .flatMap(({ thing, model, name, at, radius, rate }) => {
      if (rate <= 0 || taken.has(thing) || taken.has(`by ${model.id}`)) return [];
      taken.add(thing).add(`by ${model.id}`);
      return [goalFor(model.id, { name, at, radius, worth: rate / AN_ORDER })];
    });
});

/** Nobody goes anywhere in the enemy's turn. */
export function goalsOf(view: View, side: SideId): Goal[] {
  return view.state.phase === 'orders' && view.state.turn.side === side ? goalsFor(view, { id: side }) : [];
}

export function goalOf(view: View, model: Model): Goal | undefined {
  return goalNaming(goalsOf(view, model.side), model.id);
}

/** Danger counts for less while there are Orders left to get away with. */
export function weightsOf(view: View, side: SideId): Weights {
  const { turn } = view.state;
  if (turn.side !== side) return { danger: 0.5, attack: turnsToCome(view) > 0 ? 0.15 : 0, advance: 0 };
  const orders = Math.max(...poolsOf(turn)) - (view.state.order ? 0 : 1);
  const actsAgain = orders > 0 || turnsToCome(view) > 1;
  return {
    danger: turnsToCome(view) === 0 ? 0 : orders > 1 ? 0.25 : 0.45,
    attack: orders > 0 ? 0.3 : actsAgain ? 0.1 : 0,
    advance: actsAgain ? (hasErrands(view) ? 0.6 : 0.9) : 0,
  };
}

/** Inches of walking, round the terrain and shut doors. */
export function distanceFor(view: View, model: Model, from: Point, to: Point): number {
  return wayLength(courseOf(view, model), from, to);
}
