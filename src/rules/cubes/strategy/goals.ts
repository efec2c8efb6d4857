// Where the scenario sends a side, and how boldly it goes.

import {
  CUBE,
  type Cube,
  cubeHolding,
  cubeName,
  type Edge,
  floorCentre,
  OFFSET,
  type Point,
} from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { opponentOf, type SideId } from '../../../engine/sides';
import { exitsOf } from '../../../kit/scenarios/deeds';
import type { Objective } from '../../../kit/scenarios/format';
import { totalOf } from '../../../kit/scenarios/standings';
import type { Goal, Weights } from '../../../kit/strategy';
import { objectiveGoals } from '../../../kit/strategy/objectives';
import { enabledBy, immunityOf, isLoader, isSeparated, mateOf, teamOf } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import type { View } from '../state';
import { type Combatant, combatantsOn, fractionOf } from './combatants';
import { cubesToHold, isHeldByCube, wayOutOf } from './missions';
import { OBJECTIVE, roundsLeft } from './worth';

/** Inches from a cube's middle that take in its corners, and none of the places tried in the next cube. */
const IN_THE_CUBE = 1.9;
/** The worth of reaching an edge to leave by. */
const EXIT = 15;
/** Runners sent beyond those that would win the game, since some will fall. */
const SPARE_RUNNERS = 1;
const CAUTIOUS: Weights = { danger: 0.55, attack: 0.3, advance: 1.5 };
const AGGRESSIVE: Weights = { danger: 0.35, attack: 0.3, advance: 2.1 };

function goalIn(view: View, cube: Cube, goal: Omit<Goal, 'at' | 'radius' | 'capacity'>): Goal {
  const middle = floorCentre(cube);
  const at = { ...middle, z: terrainOf(view.setup.battlefield).heightAt(cube, middle) };
  return { ...goal, at, radius: IN_THE_CUBE, capacity: 1 };
}

function arrivesInTime(view: View, { speed, model }: Combatant, steps: number): boolean {
  const activations = roundsLeft(view) + (model.activated && !view.state.activation ? 0 : 1);
  return Math.floor(steps) <= speed * activations;
}

function cubeGoals(view: View, side: SideId, own: readonly Combatant[]): Goal[] {
  // A weapon crew does more good by firing, while there are others to send.
  const others = own.filter(({ model }) => !model.crew);
  return cubesToHold(view, side).map((cube) => {
    const eligible = (others.length > 1 ? others : own).filter(
      (each) => !isLoader(each.model) && arrivesInTime(view, each, each.stepMap.steps(each.model.cube, cube)),
    );
    return goalIn(view, cube, {
      name: `the objective at ${cubeName(cube)}`,
      worth: OBJECTIVE,
      eligible: eligible.map(({ id }) => id),
    });
  });
}

/** A place off the table means any exit point to `distanceFor`. The quickest go, and the rest cover them. */
function exitGoal(
  view: View,
  side: SideId,
  own: readonly Combatant[],
  { exit, edge }: { exit: Objective; edge: Edge },
): Goal {
  const { cols, rows } = terrainOf(view.setup.battlefield);
  const [east, north] = OFFSET[edge];
  const stepsOf = ({ stepMap, model }: Combatant): number => stepMap.stepsOff(model.cube, edge);
  const roundsOf = (each: Combatant): number => stepsOf(each) / each.speed + (each.model.crew ? 1 : 0);
  const wanted =
    Math.ceil(
      ((view.setup.scenario.scoreToWin ?? Number.POSITIVE_INFINITY) - totalOf(HOOKS, view, side)) /
        Math.max(1, exit.points),
    ) + SPARE_RUNNERS;
  const eligible = own
    .filter(({ model }) => exitsOf(HOOKS, view, model).some((each) => each === exit))
    .filter((each) => each.speed > 0 && !isSeparated(view, each.model) && arrivesInTime(view, each, stepsOf(each)))
    .sort((a, b) => roundsOf(a) - roundsOf(b))
    .slice(0, Math.max(1, wanted))
    .map(({ id }) => id);
  const at = { x: (CUBE * (cols + east * (cols + 1))) / 2, y: (CUBE * (rows + north * (rows + 1))) / 2, z: 0 };
  return {
    name: `the ${exit.name}`,
    at,
    radius: 0,
    worth: exit.kind === 'escort' ? 2.2 * EXIT : EXIT,
    capacity: eligible.length,
    eligible,
  };
}

/** Parted crew look for each other and for their weapon, and a Medic for the injured. */
function supportGoals(view: View, own: readonly Combatant[]): Goal[] {
  return own.flatMap(({ id, model }) => {
    const mate = isSeparated(view, model) ? mateOf(view, model) : undefined;
    const cube = mate?.cube ?? model.crew?.weaponIn;
    if (cube) return goalIn(view, cube, { name: mate?.name ?? 'its weapon', worth: 20, eligible: [id] });
    if (!enabledBy(view, model, 'heal')) return [];
    return own
      .filter((patient) => patient.model.injuries > 0 && !immunityOf(view, patient.model, 'healing'))
      .map((patient) => goalIn(view, patient.model.cube, { name: patient.name, worth: 6, eligible: [id] }));
  });
}

function missionGoals(view: View, side: SideId, own: readonly Combatant[]): Goal[] {
  const way = wayOutOf(view, side);
  const runners = own
    .filter(({ model }) => !isLoader(model))
    .map(({ id, at, model, stepMap }) => ({
      id,
      at,
      models: teamOf(view, model),
      inchesTo: (to: Point) => CUBE * stepMap.steps(model.cube, cubeHolding(to)),
    }));
  const isOwn = (objective: Objective): boolean => objective === way?.exit || isHeldByCube(objective);
  return [
    ...(way ? [exitGoal(view, side, own, way)] : []),
    ...cubeGoals(view, side, own),
    ...objectiveGoals({ hooks: HOOKS, view, side, runners, scale: OBJECTIVE, isOwn }),
  ];
}

export function goalsOf(view: View, side: SideId): Goal[] {
  if (view.state.phase !== 'turns') return [];
  const own = combatantsOn(view, side);
  return [...supportGoals(view, own), ...missionGoals(view, side, own)];
}

/** Time is against a side that is behind, and against one that must kill while the enemy scores by walking. */
export function weightsOf(view: View, side: SideId): Weights {
  const { round } = view.state;
  const enemy = opponentOf(side);

  const isShortOfTime =
    cubesToHold(view, enemy).length > 0 || (totalOf(HOOKS, view, side) <= totalOf(HOOKS, view, enemy) && round > 3);
  const brawlersOf = (owner: SideId): number => fractionOf(view, owner, ({ isBrawler }) => isBrawler);
  const weights = isShortOfTime ? AGGRESSIVE : CAUTIOUS;
  // Brawlers gain nothing by waiting, and guns gain nothing by meeting them half way.
  return { ...weights, advance: weights.advance + brawlersOf(side) - brawlersOf(enemy) };
}
