// Where each mission sends a side, and how boldly it goes.
import {
  CUBE,
  type Cube,
  cubeDistance,
  cubeHolding,
  cubeName,
  floorCentre,
  OFFSET,
  type Point,
} from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { opponentOf, type SideId } from '../../../engine/sides';
import type { Goal, Temper } from '../../../kit/strategy';
import {
  BREAKTHROUGH_SCORE,
  forwardOf,
  LAST_ROUND,
  missionOf,
  objectivesOf,
  WINNING_SCORE,
} from '../procedures/missions';
import { enabledBy, immunityOf, isLoader, isSeparated, mateOf } from '../queries/models';
import type { View } from '../state';
import { enemiesOf, type Soldier, soldiersOf } from './fighters';
import { isOpenAbove } from './menace';

/** Inches from a cube's middle that take in its corners, and none of the places tried in the next cube. */
const IN_THE_CUBE = 1.9;
/** Stands for a way that does not exist. */
const FAR = 40;
/** The worth of standing on an objective, and of reaching the enemy's edge. */
const [OBJECTIVE, EXIT] = [11, 15];
/** Runners sent beyond those that would win the game, since some will fall. */
const SPARE_RUNNERS = 1;
const PATIENT: Temper = { caution: 0.55, keenness: 0.3, zeal: 1.5 };
const PRESSED: Temper = { caution: 0.35, keenness: 0.3, zeal: 2.1 };

function goalIn(view: View, cube: Cube, goal: Omit<Goal, 'at' | 'within' | 'room'>): Goal {
  const middle = floorCentre(cube);
  const at = { ...middle, z: terrainOf(view.setup.battlefield).heightAt(cube, middle) };
  return { ...goal, at, within: IN_THE_CUBE, room: 1 };
}

function arrivesInTime(view: View, { speed, model }: Soldier, steps: number): boolean {
  const activations = LAST_ROUND - view.state.round + (model.activated && !view.state.activation ? 0 : 1);
  return Math.floor(steps) <= speed * activations;
}

function objectives(view: View, own: readonly Soldier[]): Goal[] {
  // A weapon crew does more good by firing, while there are others to send.
  const others = own.filter(({ model }) => !model.crew);
  return objectivesOf(view).map((cube) => {
    const takers = (others.length > 1 ? others : own).filter(
      (each) => !isLoader(each.model) && arrivesInTime(view, each, each.ways.steps(each.model.cube, cube)),
    );
    return goalIn(view, cube, {
      name: `the objective at ${cubeName(cube)}`,
      worth: OBJECTIVE,
      takers: takers.map(({ id }) => id),
    });
  });
}

/** Its place is off the table, which `inchesTo` takes to mean any exit point. The quickest go, and the rest cover them. */
function wayOut(view: View, side: SideId, own: readonly Soldier[]): Goal {
  const { cols, rows } = terrainOf(view.setup.battlefield);
  const edge = forwardOf(view, side);
  const [east, north] = OFFSET[edge];
  const stepsOf = ({ ways, model }: Soldier): number => ways.stepsOff(model.cube, edge);
  const roundsOf = (each: Soldier): number => stepsOf(each) / each.speed + (each.model.crew ? 1 : 0);
  const wanted = Math.ceil((WINNING_SCORE - view.state.sides[side].score) / BREAKTHROUGH_SCORE) + SPARE_RUNNERS;
  const takers = own
    .filter((each) => each.speed > 0 && !isSeparated(view, each.model) && arrivesInTime(view, each, stepsOf(each)))
    .sort((a, b) => roundsOf(a) - roundsOf(b))
    .slice(0, Math.max(1, wanted))
    .map(({ id }) => id);
  const at = { x: (CUBE * (cols + east * (cols + 1))) / 2, y: (CUBE * (rows + north * (rows + 1))) / 2, z: 0 };
  return { name: 'the enemy’s edge', at, within: 0, worth: EXIT, room: takers.length, takers };
}

/** Parted crew look for each other and for their weapon, and a Medic for the injured. */
function duties(view: View, own: readonly Soldier[]): Goal[] {
  return own.flatMap(({ id, model }) => {
    const mate = isSeparated(view, model) ? mateOf(view, model) : undefined;
    const cube = mate?.cube ?? model.crew?.weaponIn;
    if (cube) return goalIn(view, cube, { name: mate?.name ?? 'its weapon', worth: 20, takers: [id] });
    if (!enabledBy(view, model, 'heal')) return [];
    return own
      .filter((patient) => patient.model.injuries > 0 && !immunityOf(view, patient.model, 'healing'))
      .map((patient) => goalIn(view, patient.model.cube, { name: patient.name, worth: 6, takers: [id] }));
  });
}

export function goalsOf(view: View, side: SideId): Goal[] {
  if (view.state.phase !== 'turns') return [];
  const own = soldiersOf(view).filter((soldier) => soldier.side === side);
  const mission = missionOf(view, side);
  const goals = duties(view, own);
  if (mission === 'breakthrough') return [...goals, wayOut(view, side, own)];
  if (mission === 'hold') return [...goals, ...objectives(view, own)];
  return goals;
}

/** Cubes by which its Indirect weapon is too far from, or too near to, any enemy that it could shell. */
function rangingOf(view: View, { guns, side, at, field }: Soldier): number {
  const gun = guns.find(({ kind }) => kind === 'indirect');
  if (!gun) return Number.POSITIVE_INFINITY;
  const misses = enemiesOf(view, side)
    .filter(({ guard, model }) => !guard.ignoresBursts && isOpenAbove(field.terrain, model.cube))
    .map(({ model }) => cubeDistance(cubeHolding(at), model.cube))
    .map((distance) => Math.max(0, distance - gun.range, gun.nearest - distance));
  return Math.min(...misses);
}

export function inchesTo(view: View, soldier: Soldier, to: Point): number {
  const { ways, at, side, field, reach } = soldier;
  // Shells need no way there, so a mortar on the hunt only finds its range.
  const ranging = rangingOf(view, soldier);
  if (Number.isFinite(ranging) && enemiesOf(view, side).some((enemy) => enemy.at === to)) return reach + CUBE * ranging;
  const [from, cube] = [cubeHolding(at), cubeHolding(to)];
  const steps = field.terrain.contains(cube)
    ? ways.stepsTowards(from, cube)
    : ways.stepsOff(from, forwardOf(view, side));
  return CUBE * Math.min(steps, FAR);
}

/** Time is against a side that is behind, and against one that must kill while the enemy scores by walking. */
export function temperOf(view: View, side: SideId): Temper {
  const { sides, round } = view.state;
  const enemy = opponentOf(side);
  const lead = sides[side].score - sides[enemy].score;
  const isPressed = missionOf(view, enemy) === 'hold' || (lead <= 0 && round > 3);
  const brawlersOf = (owner: SideId): number => {
    const own = soldiersOf(view).filter((soldier) => soldier.side === owner);
    return own.filter(({ isBrawler }) => isBrawler).length / Math.max(1, own.length);
  };
  const temper = isPressed ? PRESSED : PATIENT;
  // Brawlers gain nothing by waiting, and guns gain nothing by meeting them half way.
  return { ...temper, zeal: temper.zeal + brawlersOf(side) - brawlersOf(enemy) };
}
