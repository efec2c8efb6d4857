// Where each mission sends a side, and how boldly it goes.
import { CUBE, type Cube, cubeName, floorCentre, OFFSET } from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { opponentOf, type SideId } from '../../../engine/sides';
import { type Goal, scoreLead, type Weights } from '../../../kit/strategy';
import { BREAKTHROUGH_SCORE, forwardOf, missionOf, objectivesOf, WINNING_SCORE } from '../queries/missions';
import { enabledBy, immunityOf, isLoader, isSeparated, mateOf } from '../queries/models';
import type { View } from '../state';
import { type Combatant, combatantsOn, fractionOf } from './combatants';
import { roundsLeft } from './worth';

/** Inches from a cube's middle that take in its corners, and none of the places tried in the next cube. */
const IN_THE_CUBE = 1.9;
/** The worth of standing on an objective, and of reaching the enemy's edge. */
const [OBJECTIVE, EXIT] = [11, 15];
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

function objectiveGoals(view: View, own: readonly Combatant[]): Goal[] {
  // A weapon crew does more good by firing, while there are others to send.
  const others = own.filter(({ model }) => !model.crew);
  return objectivesOf(view).map((cube) => {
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
function exitGoal(view: View, side: SideId, own: readonly Combatant[]): Goal {
  const { cols, rows } = terrainOf(view.setup.battlefield);
  const edge = forwardOf(view, side);
  const [east, north] = OFFSET[edge];
  const stepsOf = ({ stepMap, model }: Combatant): number => stepMap.stepsOff(model.cube, edge);
  const roundsOf = (each: Combatant): number => stepsOf(each) / each.speed + (each.model.crew ? 1 : 0);
  const wanted = Math.ceil((WINNING_SCORE - view.state.sides[side].score) / BREAKTHROUGH_SCORE) + SPARE_RUNNERS;
  const eligible = own
    .filter((each) => each.speed > 0 && !isSeparated(view, each.model) && arrivesInTime(view, each, stepsOf(each)))
    .sort((a, b) => roundsOf(a) - roundsOf(b))
    .slice(0, Math.max(1, wanted))
    .map(({ id }) => id);
  const at = { x: (CUBE * (cols + east * (cols + 1))) / 2, y: (CUBE * (rows + north * (rows + 1))) / 2, z: 0 };
  return { name: 'the enemy’s edge', at, radius: 0, worth: EXIT, capacity: eligible.length, eligible };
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
  const mission = missionOf(view, side);
  if (mission === 'breakthrough') return [exitGoal(view, side, own)];
  return mission === 'hold' ? objectiveGoals(view, own) : [];
}

export function goalsOf(view: View, side: SideId): Goal[] {
  if (view.state.phase !== 'turns') return [];
  const own = combatantsOn(view, side);
  return [...supportGoals(view, own), ...missionGoals(view, side, own)];
}

/** Time is against a side that is behind, and against one that must kill while the enemy scores by walking. */
export function weightsOf(view: View, side: SideId): Weights {
  const { sides, round } = view.state;
  const enemy = opponentOf(side);

  const isShortOfTime = missionOf(view, enemy) === 'hold' || (scoreLead(sides, side) <= 0 && round > 3);
  const brawlersOf = (owner: SideId): number => fractionOf(view, owner, ({ isBrawler }) => isBrawler);
  const weights = isShortOfTime ? AGGRESSIVE : CAUTIOUS;
  // Brawlers gain nothing by waiting, and guns gain nothing by meeting them half way.
  return { ...weights, advance: weights.advance + brawlersOf(side) - brawlersOf(enemy) };
}
