// Movement that a model does not choose, and what follows any arrival.
import { CUBE, type Cube, HEADINGS, type Heading, neighbour, OFFSET } from '../../../../battlefield/geometry/grid';
import { terrainOf } from '../../../../battlefield/terrain/terrain';
import { evenly, merged } from '../../../../dice/odds';
import type { Modifier } from '../../../../engine/facts';
import { type Procedure, withOdds } from '../../../../engine/procedure';
import { when } from '../../../../kit/modifiers';
import { type Crossing, hasRoute, isSolid } from '../../queries/barriers';
import { BASE_DICE, surviveTest, type Test } from '../../queries/dice';
import { hasRoom, immunityOf, isEngaged, isOnTable, isSeparated, modelOf, modelsIn } from '../../queries/models';
import { lonePlacement } from '../../queries/placement';
import type { Model, View } from '../../state';
import { record } from '../../state/record';
import { rollDie } from '../dice';
import { breakWatch } from './aggression';
import { reuniteCrew } from './crews';
import { harm } from './damage';
import { rollAgainst } from './defence';

export function* rollScatter(game: View, model?: string): Procedure<Heading> {
  const die = { label: 'Scatter', picksAmong: HEADINGS.length };
  return HEADINGS[(yield* rollDie(game, die, { rule: 'scatter', model })) - 1] ?? 'N';
}

function* testImpact(game: View, id: string, impact: Test, modifiers: Modifier[]): Procedure {
  const survive = surviveTest(game, modelOf(game, id), impact.rule, modifiers);
  const [attack, defence] = yield* rollAgainst(game, impact, survive);
  if (attack <= defence) yield* record({ name: 'is-unharmed', rule: impact.rule, model: id });
  yield* harm(game, id, { potential: attack - defence, ap: 0 });
}

const WALL: Test = { label: 'Wall', rule: 'wall-slam', base: BASE_DICE, need: 5, modifiers: [] };

export function fallTest(levels: number): Test {
  const modifiers = when(levels > 1, 'falling', 2 * (levels - 1));
  return { label: 'Fall', rule: 'falling', base: BASE_DICE, need: 5, modifiers };
}

export function* fall(game: View, id: string, levels: number): Procedure {
  yield* record({ name: 'falls', rule: 'falling', model: id, count: levels });
  yield* testImpact(game, id, fallTest(levels), []);
}

/** An arrival among enemies engages the whole cube, so nobody there keeps watch. */
export function* engageOnArrival(game: View, id: string): Procedure {
  const model = modelOf(game, id);
  if (!isOnTable(model) || !isEngaged(game, model)) return;
  yield* record({ name: 'is-engaged', rule: 'engaged', model: id });
  for (const other of modelsIn(game, model.cube)) yield* breakWatch(game, other.id);
}

interface Throw {
  rule: string;
  /** Without one, the scatter die decides. */
  heading?: Heading;
  /** Extra Survive dice if it strikes a wall. */
  bracing?: Modifier[];
}

const letsBy = (crossing: Crossing): boolean => !isSolid(crossing) && crossing !== 'window';

/** Where a throw would take a model, and how far it would fall. */
function flightOf(view: View, model: Model, heading: Heading): { cube: Cube; drop: number } | 'wall' | 'no-room' {
  const terrain = terrainOf(view.setup.battlefield);
  if (!hasRoute(terrain, model.cube, heading, letsBy)) return 'wall';
  const to = neighbour(model.cube, heading);
  if (!terrain.contains(to) || (terrain.hasFloor(to) && !hasRoom(view, model, to))) return 'no-room';
  const cube = terrain.floorBelow(to);
  return terrain.hasFloor(cube) ? { cube, drop: to.level - cube.level } : 'no-room';
}

/** For the odds, directions that end alike are one. */
function rollDirection(game: View, model: Model): Procedure<Heading> {
  const endOf = (heading: Heading): string | number => {
    const flight = flightOf(game, model, heading);
    return typeof flight === 'string' ? flight : flight.drop;
  };
  return withOdds(rollScatter(game, model.id), () => merged(evenly(HEADINGS), endOf));
}

export function* throwModel(game: View, id: string, { rule, heading: given, bracing = [] }: Throw): Procedure {
  const model = modelOf(game, id);
  const immunity = immunityOf(game, model, 'throwing');
  if (immunity) return yield* record({ name: 'stands-firm', rule: immunity.id, model: id });
  const heading = given ?? (yield* rollDirection(game, model));
  const flight = flightOf(game, model, heading);
  if (flight === 'wall') {
    yield* record({ name: 'hits-wall', rule: 'wall-slam', model: id });
    return yield* testImpact(game, id, WALL, bracing);
  }
  if (flight === 'no-room') return yield* record({ name: 'has-no-room', rule, model: id });
  const { cube, drop } = flight;
  const wasSeparated = isSeparated(game, model);
  const [east, north] = OFFSET[heading];
  const spot = { x: model.at.x + east * CUBE, y: model.at.y + north * CUBE };
  yield* breakWatch(game, id);
  const patch = lonePlacement(game, modelOf(game, id), { cube, spot, facing: model.facing });
  yield* record({ name: 'is-thrown', rule, model: id, cube, path: [], patch });
  if (!wasSeparated && isSeparated(game, modelOf(game, id)))
    yield* record({ name: 'is-separated', rule: 'crew-separated', model: id });
  yield* reuniteCrew(game, id);
  if (drop > 0) yield* fall(game, id, drop);
  yield* engageOnArrival(game, id);
}
