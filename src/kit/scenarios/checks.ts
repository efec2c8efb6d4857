// What is wrong with a scenario: what contradicts itself, what stops it being played, and what cannot be won or reached.
import { compact, sumBy, uniq } from 'es-toolkit';
import { planDistance } from '../../battlefield/geometry/distance';
import { type Cube, cubeHolding, cubeKey, floorCentre } from '../../battlefield/geometry/grid';
import { floorsIn } from '../../battlefield/placement/areas';
import type { Battlefield } from '../../battlefield/terrain/format';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { regionsOf } from '../../battlefield/terrain/walks';
import type { RuleSet, Setup, View } from '../../engine/rule-set';
import { opponentOf, SIDES, type SideId } from '../../engine/sides';
import { setupFrom } from '../set-up/setups';
import type { Objective, Scenario, ScenarioArea } from './format';
import { MOST_THINGS } from './limits';
import { firstRoundOf, objectivesOpenTo, timingOf } from './missions';
import { isInReserve } from './reserves';
import { areaFor, hasThings, mayHold, sitesOf, thingsOf } from './sites';
import { bountyOf, tallyOf, teamsOf } from './standings';

function sideName({ sides }: Scenario, side: SideId): string {
  const role = sides?.[side]?.role;
  return role ? `The ${role}` : `The ${side === 'a' ? 'first' : 'second'} side`;
}

function repeatedIn(things: readonly { id: string }[]): string[] {
  const ids = things.map(({ id }) => id);
  return uniq(ids.filter((id, index) => ids.indexOf(id) !== index));
}

function unknown(what: string, id: string | undefined, known: readonly string[]): string | false {
  const choices = known.length > 0 ? `Choose from: ${known.join(', ')}` : 'There are none to choose from';
  return id !== undefined && !known.includes(id) && `names the ${what} "${id}", and there is none. ${choices}`;
}

function isRelative(area: ScenarioArea = []): boolean {
  return area.some(
    (shape) =>
      shape.kind === 'zone' ||
      (shape.kind === 'edge' && (shape.edge === 'own' || shape.edge === 'enemy')) ||
      (shape.kind === 'rect' && shape.betweenZones),
  );
}

function objectiveContradictions({ scenarios: hooks }: RuleSet, scenario: Scenario, objective: Objective): string[] {
  const tags =
    objective.kind === 'kill'
      ? Object.keys(objective.bounties ?? {})
      : [objective.kind === 'hold' ? objective.only : undefined];
  const isPlaced = objective.kind === 'hold' || hasThings(objective);
  return compact([
    unknown('mission', objective.mission, scenario.missions?.map(({ id }) => id) ?? []),
    ...tags.map((tag) => unknown('kind of model', tag, Object.keys(hooks.tags))),
    objective.kind === 'kill' && unknown('means', objective.with, Object.keys(hooks.means ?? {})),
    isPlaced &&
      !objective.places?.length &&
      !(objective.kind === 'hold' && objective.areas?.length) &&
      'has no place on the table',
    firstRoundOf(objective) > scenario.rounds && `starts in round ${firstRoundOf(objective)} of ${scenario.rounds}`,
    objective.kind === 'carry' &&
      !objective.to &&
      timingOf(objective) === 'now' &&
      'scores on delivery, and has nowhere to be carried to',
    objective.kind === 'carry' &&
      objective.opened !== undefined &&
      !hooks.opensCaskets &&
      'scores for opening, which this game has no rule for',
    objective.kind === 'carry' &&
      objective.opened !== undefined &&
      timingOf(objective) === 'now' &&
      'is a loot casket, which scores after a round or at the end, and not on delivery',
  ]).map((fault) => `The objective "${objective.name}" ${fault}.`);
}

function sideContradictions(scenario: Scenario, side: SideId): string[] {
  const { zone, reinforcements = [], mission, drawsCrew, crew, points } = scenario.sides?.[side] ?? {};
  const missions = scenario.missions?.map(({ id }) => id) ?? [];
  return compact([
    isRelative(zone) && 'has a deployment zone that is measured from a deployment zone',
    ...reinforcements.map(
      ({ round }) => round > scenario.rounds && `has reinforcements in round ${round} of ${scenario.rounds}`,
    ),
    unknown('mission', mission, missions),
    drawsCrew && !crew && !points && 'draws a crew, and has no limit to draw it to',
    scenario.start && !scenario.forces?.[side] && 'has no force, which a starting position needs',
    scenario.start &&
      missions.length > 0 &&
      !mission &&
      !scenario.start.scenario?.missions?.[side] &&
      'has no mission, and a starting position draws none',
  ]).map((fault) => `${sideName(scenario, side)} ${fault}.`);
}

/** What makes a well-formed scenario meaningless on any table. A file with any of these is refused. */
export function contradictionsIn(rules: RuleSet, scenario: Scenario): string[] {
  const { objectives, missions, mixes, sides, battlefield, forces, start, size, terms = {} } = scenario;
  const things = sumBy(objectives.filter(hasThings), ({ places }) => places.length);
  const ofScenario = compact([
    ...repeatedIn(objectives).map((id) => `has two objectives with the id "${id}"`),
    ...repeatedIn([scenario, ...(missions ?? [])]).map((id) => `uses the id "${id}" for two missions`),
    missions?.length === 0 && 'has an empty list of missions',
    things > MOST_THINGS && `has ${things} things to work, carry or destroy, and the limit is ${MOST_THINGS}`,
    mixes &&
      (sides || missions || battlefield || forces || start) &&
      'mixes with others, and so can have no sides, missions, battlefield, forces or starting position',
    unknown(
      'size',
      size,
      rules.catalogue.sizes.map(({ id }) => id),
    ),
    ...Object.keys(terms).map((id) => unknown('term', id, rules.catalogue.terms?.map((term) => term.id) ?? [])),
    start && !battlefield && 'has a starting position and no battlefield',
    start?.result && 'starts from a battle that is already over',
  ]);
  return [
    ...ofScenario.map((fault) => `The scenario ${fault}.`),
    ...SIDES.flatMap((side) => sideContradictions(scenario, side)),
    ...objectives.flatMap((objective) => objectiveContradictions(rules, scenario, objective)),
  ];
}

/** The floors of each place that an objective sends a side to. */
function destinationsOf({ scenarios: hooks }: RuleSet, view: View, side: SideId, objective: Objective): Cube[][] {
  const terrain = terrainOf(view.setup.battlefield);
  if (objective.kind === 'hold')
    return sitesOf(hooks, view, side, objective).map(({ at, area, range }) => {
      if (area) return floorsIn(terrain, area);
      const near = terrain.floored.filter(
        (cube) => cube.level === cubeHolding(at).level && planDistance(floorCentre(cube), at) <= (range ?? 0),
      );
      return [cubeHolding(at), ...near];
    });
  const things = hasThings(objective) ? thingsOf(hooks, view, objective).map(({ at }) => [cubeHolding(at)]) : [];
  return 'to' in objective && objective.to
    ? [...things, floorsIn(terrain, areaFor(hooks, view, side, objective.to))]
    : things;
}

function objectiveWarnings(rules: RuleSet, view: View, side: SideId, objective: Objective): string[] {
  if (objective.kind === 'kill' || objective.kind === 'hunt') return [];
  const { scenarios: hooks } = rules;
  const { battlefield, scenario } = view.setup;
  const terrain = terrainOf(battlefield);
  const regions = regionsOf(terrain);
  const standing = hooks.modelsOf(view, side).filter(({ status }) => status === 'on-table');
  const starts =
    standing.length > 0 ? standing.map(({ at }) => cubeHolding(at)) : floorsIn(terrain, hooks.zoneOf(view, side));
  const joined = new Set(starts.map((cube) => regions.get(cubeKey(cube))));
  const destinations = destinationsOf(rules, view, side, objective);
  const inches = hooks.inchesARound * (scenario.rounds + 1 - Math.max(1, hooks.roundOf(view)));
  const isNear = (cube: Cube): boolean =>
    starts.some((start) => planDistance(floorCentre(start), floorCentre(cube)) <= inches);
  const { outOf } = tallyOf(hooks, view, side, objective);
  const who = sideName(scenario, side).replace('The', 'the');
  if (outOf === 0 || destinations.some((floors) => floors.length === 0))
    return [`The objective "${objective.name}" has no place on ${battlefield.name}.`];
  const isExit = objective.kind === 'escape' || objective.kind === 'escort';
  return compact([
    destinations.some((floors) => !floors.some((cube) => joined.has(regions.get(cubeKey(cube))))) &&
      `cannot be reached on foot by ${who}`,
    destinations.some((floors) => !floors.some(isNear)) &&
      `is too far for ${who} to reach in ${scenario.rounds} ${scenario.rounds === 1 ? 'round' : 'rounds'}`,
    isExit &&
      firstRoundOf(objective) === 1 &&
      destinations.flat().some((cube) => starts.some((start) => cubeKey(start) === cubeKey(cube))) &&
      `lets ${who} leave from where it starts`,
    objective.wins !== undefined &&
      objective.wins > outOf &&
      `wins at ${objective.wins}, and ${who} can get only ${outOf}`,
    objective.kind === 'hold' &&
      !hooks.modelsOf(view, side).some((model) => mayHold(hooks, view, model, objective)) &&
      `can be held by none of the models of ${who}`,
  ]).map((warning) => `The objective "${objective.name}" ${warning}.`);
}

/** The most that an objective could give a side before the battle's end is scored. */
function mostFrom({ scenarios: hooks }: RuleSet, view: View, side: SideId, objective: Objective): number {
  if (objective.kind === 'kill') {
    const enemies = teamsOf(hooks, view, opponentOf(side)).flatMap((team) => team.slice(0, 1));
    return hooks.kills === 'at-end' ? 0 : sumBy(enemies, (enemy) => bountyOf(hooks, view, objective, enemy));
  }
  const rounds = objective.kind === 'hunt' ? 1 : view.setup.scenario.rounds + 1 - firstRoundOf(objective);
  const each = objective.points * { now: 1, round: rounds, end: 0 }[timingOf(objective)];
  return (
    Math.max(each, (objective.kind === 'carry' && objective.opened) || 0) * tallyOf(hooks, view, side, objective).outOf
  );
}

function sideWarnings(rules: RuleSet, view: View, side: SideId): string[] {
  const { scenario } = view.setup;
  const own = objectivesOpenTo(view, side);
  const rewards = (objective: Objective): boolean =>
    objective.points > 0 ||
    Boolean(
      objective.kind === 'kill' ? objective.bounties : objective.wins || ('opened' in objective && objective.opened),
    );
  const canScore =
    own.some(rewards) || objectivesOpenTo(view, opponentOf(side)).some((each) => each.kind !== 'kill' && each.denied);
  const most = rules.scenarios.scoreOf(view, side) + sumBy(own, (objective) => mostFrom(rules, view, side, objective));
  const due = sumBy(scenario.sides?.[side]?.reinforcements ?? [], ({ count }) => count);
  const held = rules.scenarios.squadsOf(view, side).filter((squad) => squad.some(isInReserve)).length;
  return [
    ...compact([
      !canScore && 'can score nothing, and wins only by wiping out the enemy',
      canScore &&
        scenario.scoreToWin !== undefined &&
        most < scenario.scoreToWin &&
        `can score at most ${most} for its objectives before the end, short of the ${scenario.scoreToWin} that wins`,
      !scenario.start && held < due && `can hold back only ${held} of its ${due} reinforcements`,
    ]).map((warning) => `${sideName(scenario, side)} ${warning}.`),
    ...own.flatMap((objective) => objectiveWarnings(rules, view, side, objective)),
  ];
}

/** What cannot be won or reached in a set-up that can be played. */
export function scenarioWarnings(rules: RuleSet, setup: Setup): string[] {
  const view = { setup, state: rules.begin(setup) };
  return uniq(SIDES.flatMap((side) => sideWarnings(rules, view, side)));
}

/**
 * Tries a scenario with its own battlefield and forces. Without them it gets the quick battle's, or this battlefield.
 * `faults` stop it being played, and `warnings` do not.
 */
export function reviewScenario(
  rules: RuleSet,
  scenario: Scenario,
  battlefield?: Battlefield,
): { faults: string[]; warnings: string[] } {
  const contradictions = contradictionsIn(rules, scenario);
  if (contradictions.length > 0) return { faults: contradictions, warnings: [] };
  const setup = setupFrom(rules, { scenario: { ...scenario, battlefield: scenario.battlefield ?? battlefield } });
  const faults = rules.faultsOf(setup);
  return { faults, warnings: faults.length > 0 ? [] : scenarioWarnings(rules, setup) };
}
