// What a scenario's objectives are worth to the computer, and where they send it. A rule set may keep some for its own tactics.
import { clamp, minBy, sortBy } from 'es-toolkit';
import { pointDistance } from '../../battlefield/geometry/distance';
import { cubeHolding, cubeName, type Point } from '../../battlefield/geometry/grid';
import { derivedFrom } from '../../battlefield/memo';
import { areaHolds, floorsIn, type TableArea } from '../../battlefield/placement/areas';
import { type Terrain, terrainOf } from '../../battlefield/terrain/terrain';
import type { View } from '../../engine/rule-set';
import { opponentOf, type SideId } from '../../engine/sides';
import { isOnTable } from '../models';
import { type Deed, exitsOf, isWantedBy, labelOf, loadOf } from '../scenarios/deeds';
import type { Objective, ObjectiveOf } from '../scenarios/format';
import { middleOf, reachableFloors } from '../scenarios/ground';
import type { ScenarioHooks, ScenarioModel, Thing } from '../scenarios/hooks';
import { objectivesOf, timingOf } from '../scenarios/missions';
import { hasReserves } from '../scenarios/reserves';
import { areaFor, findIn, hasThings, markedOf, mayHold, sitesOf, thingsOf } from '../scenarios/sites';
import { countsFor, pointsDenied, pointsDue, tallyOf, teamsOf, totalOf } from '../scenarios/standings';
import { type Evaluation, gaining } from './evaluation';
import { type Goal, goalFor } from './goals';

/** From a thing to the middle of a base that can reach it, and from a cube's middle to any place within it. */
const [BY_A_THING, IN_A_CUBE] = [1.8, 1.4];
/** How near to keep to a thing that the enemy wants, and to get to a quarry. */
const [GUARDING, HUNTING] = [4, 5];
/** What only this side can score, it must go and get, although the way is guarded. */
const PRESSING = 1.8;
const ROUTES_TRIED = 6;
/** The share of a side that is sent to hold places. */
const HOLDERS = 0.7;

/** A combatant that can be sent somewhere. */
export interface Runner<Model extends ScenarioModel = ScenarioModel> {
  id: string;
  at: Point;
  models: readonly Model[];
  /** How far it has to go, if the rule set can tell cheaply. Infinite if it cannot get there. */
  inchesTo?(to: Point): number;
  /** The same where that takes a search, which is made only for the nearest few places. */
  routeTo?(to: Point): number;
}

interface Plan<V extends View, M extends ScenarioModel> {
  hooks: ScenarioHooks<V, M>;
  view: V;
  side: SideId;
  runners: readonly Runner<M>[];
  /** What being at the scenario's best objective is worth. */
  scale: number;
  /** The objectives for which the rule set has goals of its own. */
  isOwn?(objective: Objective): boolean;
}

function stakeIn({ setup }: View, objective: Objective): number {
  if (objective.kind === 'kill') return 0;
  const times = timingOf(objective) === 'round' && objective.kind !== 'hunt' ? setup.scenario.rounds / 2 : 1;
  return objective.points * times + (objective.denied ?? 0);
}

/** From 0 to 1. Authors count in ones or in hundreds, so an objective is weighed only against the scenario's others. */
export function weightOf(view: View, objective: Objective): number {
  if (objective.kind !== 'kill' && objective.wins) return 1;
  const stake = stakeIn(view, objective);
  return stake > 0
    ? clamp(stake / Math.max(...view.setup.scenario.objectives.map((each) => stakeIn(view, each))), 0.5, 1)
    : 0;
}

const postsIn = derivedFrom((terrain: Terrain) =>
  derivedFrom((area: TableArea): Point[] => {
    const reachable = new Set(reachableFloors(terrain));
    const floors = floorsIn(terrain, area);
    const open = floors.filter((cube) => reachable.has(cube) && terrain.cell(cube).props.length === 0);
    return (open.length > 0 ? open : floors).map((cube) => middleOf(terrain, cube));
  }),
);

function inchesTo(runner: Runner, to: Point): number {
  // A floor above costs a way round by a ladder.
  return runner.inchesTo?.(to) ?? pointDistance(runner.at, to) + 2 * Math.abs(to.z - runner.at.z);
}

function postFor({ setup }: View, runner: Runner, area: TableArea): Point | undefined {
  const nearest = sortBy(
    postsIn(terrainOf(setup.battlefield))(area).map((at) => ({ at, inches: inchesTo(runner, at) })),
    ['inches'],
  ).slice(0, ROUTES_TRIED);
  const post = minBy(nearest, ({ at, inches }) => runner.routeTo?.(at) ?? inches)?.at;
  return post && Number.isFinite(inchesTo(runner, post)) ? post : undefined;
}

function goalsInto(view: View, runner: Runner, area: TableArea, name: string, worth: number): Goal[] {
  const at = postFor(view, runner, area);
  return at ? [goalFor(runner.id, { name, at, radius: IN_A_CUBE, worth })] : [];
}

function nameAt({ name }: Objective, at: Point): string {
  return `the ${name} at ${cubeName(cubeHolding(at))}`;
}

function holdGoals<V extends View, M extends ScenarioModel>(
  plan: Plan<V, M>,
  objective: ObjectiveOf<'hold'>,
  worth: number,
  as = plan.side,
): Goal[] {
  const { hooks, view, side, runners } = plan;
  const able = runners.filter(
    ({ models }) => as !== side || models.some((model) => mayHold(hooks, view, model, objective)),
  );
  const eligible = able.map(({ id }) => id);
  const sites = sitesOf(hooks, view, as, objective);
  const capacity = objective.by === 'alone' ? 1 : Math.ceil((HOLDERS * able.length) / sites.length);
  return sites.flatMap(({ at, area, range }): Goal[] => {
    if (!area) return [{ name: nameAt(objective, at), at, radius: range ?? BY_A_THING, worth, capacity, eligible }];
    const name = `the ${objective.name}`;
    const inside = able.filter((runner) => areaHolds(area, runner.at)).slice(0, capacity);
    const coming = able
      .filter((runner) => !inside.includes(runner))
      .flatMap((runner) => {
        const post = postFor(view, runner, area);
        return post ? { post, inches: inchesTo(runner, post) } : [];
      });
    const nearest = minBy(coming, ({ inches }) => inches)?.post;
    const wanted = capacity - inside.length;
    return [
      ...inside.flatMap((runner) => goalsInto(view, runner, area, name, worth)),
      ...(nearest && wanted > 0 ? [{ name, at: nearest, radius: IN_A_CUBE, worth, capacity: wanted, eligible }] : []),
    ];
  });
}

function thingGoals<V extends View, M extends ScenarioModel>(plan: Plan<V, M>, thing: Thing, worth: number): Goal[] {
  const { hooks, view, side, runners } = plan;
  const { objective, at } = thing;
  const name = nameAt(objective, at);
  const carrier = findIn(hooks, view, thing.carrier);
  if (thing.isGone) return [];
  if (carrier && objective.kind === 'carry') {
    const runner = runners.find(({ models }) => models.some(({ id }) => id === carrier.id));
    if (carrier.side !== side) return [{ name: carrier.name, at, radius: HUNTING, worth: worth / 2, capacity: 2 }];
    const home = objective.to ? areaFor(hooks, view, side, objective.to) : hooks.zoneOf(view, side);
    return runner ? goalsInto(view, runner, home, `home with the ${objective.name}`, 2.5 * worth) : [];
  }
  if (!isWantedBy(view, thing, side) || countsFor(hooks, view, thing, side))
    return timingOf(objective) === 'now' ? [] : [{ name, at, radius: GUARDING, worth: worth / 3, capacity: 1 }];
  const isFree = (model: M): boolean =>
    objective.kind !== 'carry' || (hooks.canCarry(view, model) && !loadOf(hooks, view, model));
  const eligible = runners.filter(({ models }) => models.some(isFree)).map(({ id }) => id);
  return [
    {
      name,
      at,
      radius: BY_A_THING,
      worth,
      capacity: objective.kind === 'destroy' ? 1 + (objective.hits ?? 1) : 1,
      eligible,
    },
  ];
}

function goalsFor<V extends View, M extends ScenarioModel>(
  plan: Plan<V, M>,
  objective: Objective,
  worth: number,
): Goal[] {
  const { hooks, view, side, runners } = plan;
  if (objective.kind === 'hold') return holdGoals(plan, objective, worth);
  if (hasThings(objective)) return thingsOf(hooks, view, objective).flatMap((thing) => thingGoals(plan, thing, worth));
  if (objective.kind === 'kill') return [];
  if (objective.kind === 'hunt') {
    const quarry = markedOf(hooks, view, opponentOf(side));
    if (!quarry || !isOnTable(quarry) || hooks.isLost(view, quarry, false)) return [];
    return [
      { name: quarry.name, at: quarry.at, radius: HUNTING, worth: worth / 2, capacity: Math.ceil(runners.length / 2) },
    ];
  }
  const area = areaFor(hooks, view, side, objective.to);
  const leaving = runners.filter(({ models }) =>
    models.some((model) => exitsOf(hooks, view, model).includes(objective)),
  );
  const urgency = objective.kind === 'escort' ? 4 : 1.3;
  return leaving.flatMap((runner) => goalsInto(view, runner, area, `the ${objective.name}`, urgency * worth));
}

/** Standing between the enemy and what only the enemy scores for. */
function guardGoals<V extends View, M extends ScenarioModel>(
  plan: Plan<V, M>,
  objective: Objective,
  worth: number,
): Goal[] {
  const { hooks, view, side } = plan;
  const enemy = opponentOf(side);
  if (objective.kind === 'hold') return holdGoals(plan, objective, worth, enemy);
  if (!hasThings(objective)) return [];
  return thingsOf(hooks, view, objective).flatMap((thing): Goal[] => {
    const name = nameAt(objective, thing.at);
    if (isWantedBy(view, thing, side)) return [{ name, at: thing.at, radius: BY_A_THING, worth, capacity: 1 }];
    const isAtRisk = !thing.isGone && thing.holder !== enemy;
    return isAtRisk ? [{ name, at: thing.at, radius: GUARDING, worth: worth / 2, capacity: 2 }] : [];
  });
}

export function objectiveGoals<V extends View, M extends ScenarioModel>(plan: Plan<V, M>): Goal[] {
  const { view, side, scale, isOwn } = plan;
  const own = objectivesOf(view, side);
  // Where each side has a mission, it minds its own.
  const theirs = objectivesOf(view, opponentOf(side)).filter((each) => !own.includes(each) && !each.mission);
  const worthOf = (objective: Objective): number =>
    scale * weightOf(view, objective) * (objective.side === side && hasThings(objective) ? PRESSING : 1);
  return [
    ...own.filter((each) => worthOf(each) > 0 && !isOwn?.(each)).flatMap((each) => goalsFor(plan, each, worthOf(each))),
    ...theirs.filter((each) => worthOf(each) > 0).flatMap((each) => guardGoals(plan, each, worthOf(each))),
  ];
}

/** From 0 to about 1: how much more hangs on a model's life because it is marked, or carries something. */
export function stakeOn<V extends View>(hooks: ScenarioHooks<V>, view: V, model: ScenarioModel): number {
  const load = loadOf(hooks, view, model);
  const isMarked = markedOf(hooks, view, model.side)?.id === model.id;
  const stakes = [
    ...objectivesOf(view, model.side).filter(({ kind }) => isMarked && kind === 'escort'),
    ...objectivesOf(view, opponentOf(model.side)).filter(({ kind }) => isMarked && kind === 'hunt'),
  ];
  return Math.max(load ? weightOf(view, load.objective) / 2 : 0, ...stakes.map((each) => weightOf(view, each)));
}

/** The last to leave ends the battle, which is worth doing only if that does not lose it. */
export function losesByLeaving<V extends View>(
  hooks: ScenarioHooks<V>,
  view: V,
  side: SideId,
  exits: readonly Objective[],
): boolean {
  const standing = teamsOf(hooks, view, side).filter((team) =>
    team.some((each) => isOnTable(each) && !hooks.isLost(view, each, false)),
  );
  if (standing.length > 1 || hasReserves(hooks, view, side)) return false;
  const wins = (exit: Objective): boolean =>
    exit.kind !== 'kill' && tallyOf(hooks, view, side, exit).count + 1 >= (exit.wins ?? Number.POSITIVE_INFINITY);
  const projected = (each: SideId): number =>
    objectivesOf(view, each).reduce(
      (sum, objective) => sum + (timingOf(objective) === 'round' ? 0 : pointsDue(hooks, view, each, objective)),
      totalOf(hooks, view, each),
    ) +
    objectivesOf(view, opponentOf(each)).reduce(
      (sum, objective) => sum + pointsDenied(hooks, view, opponentOf(each), objective),
      0,
    );
  const gained = exits.reduce((sum, exit) => sum + exit.points + ((exit.kind !== 'kill' && exit.denied) || 0), 0);
  return !exits.some(wins) && projected(side) + gained < projected(opponentOf(side));
}

/** A deed that succeeds with this chance. One that is only another mission's is never worth it. */
export function evaluateDeed<V extends View>(
  hooks: ScenarioHooks<V>,
  view: V,
  { side }: ScenarioModel,
  deed: Deed | undefined,
  worth: number,
): Evaluation | undefined {
  if (!deed) return undefined;
  const { thing, objectives } = deed;
  const own = objectives.filter(
    (each) => objectivesOf(view, side).includes(each) || thing?.holder === opponentOf(side),
  );
  const isDone = thing ? countsFor(hooks, view, thing, side) : losesByLeaving(hooks, view, side, own);
  const weight = Math.max(0, ...own.map((each) => weightOf(view, each)));
  if (isDone || weight === 0) return undefined;
  return gaining(
    2 * worth * weight,
    thing ? `can ${labelOf(deed).replace(/^./, (first) => first.toLowerCase())}` : 'leaves the table',
  );
}

/** Whether a scenario is about anything but putting enemies down. */
export function hasErrands(view: View): boolean {
  return view.setup.scenario.objectives.some((objective) => objective.kind !== 'hunt' && weightOf(view, objective) > 0);
}

/** Below 0 for a side that is behind. */
export function scoreLead<V extends View>(hooks: ScenarioHooks<V>, view: V, side: SideId): number {
  return totalOf(hooks, view, side) - totalOf(hooks, view, opponentOf(side));
}
