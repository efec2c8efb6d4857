import {
  type Cube,
  type Edge,
  HEADINGS,
  headingBetween,
  neighbour,
  raised,
  sameCube,
} from '../../../../battlefield/geometry/grid';
import { type Terrain, terrainOf } from '../../../../battlefield/terrain/terrain';
import type { OddsTable } from '../../../../engine/choices';
import type { Modifier } from '../../../../engine/facts';
import type { Procedure } from '../../../../engine/procedure';
import type { SideId } from '../../../../engine/sides';
import { when } from '../../../../kit/modifiers';
import type { Trait } from '../../abilities/hooks';
import { crossingOf, isSolid, routesTo } from '../../queries/barriers';
import { BASE_DICE, doubles, surviveTest, type Test, withCard } from '../../queries/dice';
import { immunityOf, isCoverCube, isOnTable, modelOf, modelsIn } from '../../queries/models';
import type { Model, View } from '../../state';
import { record } from '../../state/record';
import { rollTest } from '../dice';
import { pin } from './aggression';
import { harm } from './damage';
import { offerCard } from './defence';
import { questionOdds } from './question-odds';
import { throwModel } from './throwing';

export interface Explosion {
  cube: Cube;
  kind: 'blast' | 'frag';
  ap: number;
  modifiers: Modifier[];
  traits: readonly Trait[];
  /** Whose weapon it is, and so whose dice. */
  side?: SideId;
}

/** For a model beside the burst that is thrown at a wall. */
export const BRACING: Modifier[] = [{ rule: 'explosion-adjacent', value: 1 }];

type Stride = Edge | 'up';

function isClear(terrain: Terrain, from: Cube, strides: readonly Stride[]): boolean {
  if (strides.length === 0) return true;
  return strides.some((stride) => {
    const to = stride === 'up' ? raised(from, 1) : neighbour(from, stride);
    const isBarred = stride === 'up' ? terrain.hasFullFloor(to) : isSolid(crossingOf(terrain, from, stride));
    return (
      !isBarred &&
      isClear(
        terrain,
        to,
        strides.filter((other) => other !== stride),
      )
    );
  });
}

/** The cubes that an explosion reaches, its own first. */
export function burstCubes(terrain: Terrain, centre: Cube): Cube[] {
  const level = [undefined, ...HEADINGS].map((heading) => ({
    cube: heading ? neighbour(centre, heading) : centre,
    strides: heading ? (routesTo(terrain, centre, heading)[0] ?? []).map((gate): Stride => gate.edge) : [],
  }));
  const above = level.map(({ cube, strides }) => ({ cube: raised(cube, 1), strides: [...strides, 'up' as const] }));
  return [...level, ...above]
    .filter(({ cube, strides }) => terrain.contains(cube) && isClear(terrain, centre, strides))
    .map(({ cube }) => cube);
}

export function caughtIn(view: View, centre: Cube): Model[] {
  return burstCubes(terrainOf(view.setup.battlefield), centre).flatMap((cube) => modelsIn(view, cube));
}

export function explosionTest({ kind, modifiers, side }: Explosion): Test {
  return { label: kind === 'frag' ? 'Frag' : 'Blast', rule: kind, side, base: BASE_DICE, need: 4, modifiers };
}

export function shelterTest(view: View, model: Model, { cube, kind }: Explosion): Test {
  const inCover = isCoverCube(view, model.cube);
  return surviveTest(view, model, kind, [
    ...when(!sameCube(model.cube, cube), 'explosion-adjacent', 2),
    ...when(inCover, 'cover-cube', 1),
    ...when(!inCover && model.cube.level > cube.level, 'above-burst', 1),
  ]);
}

function* shake(game: View, id: string, explosion: Explosion, margin: number): Procedure {
  if (explosion.kind === 'frag') yield* harm(game, id, { potential: margin, ap: explosion.ap });
  if (!isOnTable(modelOf(game, id))) return;
  const immunity = immunityOf(game, modelOf(game, id), 'explosion-pinning');
  if (immunity) yield* record({ name: 'unmoved', rule: immunity.id, model: id });
  else yield* pin(game, id, explosion.kind);
}

/** `victim` is the model as the explosion found it. */
function* fling(game: View, victim: Model, centre: Cube, [force, survive]: [number, number]): Procedure {
  if (sameCube(victim.cube, centre)) {
    if (force >= survive) yield* throwModel(game, victim.id, { rule: 'thrown' });
    return;
  }
  const heading = headingBetween(centre, victim.cube);
  if (heading && doubles(force, survive))
    yield* throwModel(game, victim.id, { rule: 'thrown', heading, bracing: BRACING });
}

/** `promised` holds the models whose owner has already chosen to Duck. */
export function* explode(game: View, explosion: Explosion, promised = new Set<string>()): Procedure {
  const { cube, kind, traits } = explosion;
  yield* record({ name: 'explodes', rule: kind, cube });
  if (caughtIn(game, cube).length === 0) return yield* record({ name: 'catches-nobody', rule: kind });
  const caught: { victim: Model; test: Test; survive: number }[] = [];
  for (const victim of caughtIn(game, cube)) {
    const immunity = immunityOf(game, victim, 'explosions');
    if (immunity) {
      yield* record({ name: 'ignores-burst', rule: immunity.id, model: victim.id });
      continue;
    }
    const others = rollingIn(game, cube).filter(
      ({ id, side }) => side === victim.side && !caught.some((each) => each.victim.id === id),
    );
    const odds = (): OddsTable | undefined => questionOdds().burst(game, explosion, others);
    const ducks = yield* offerCard(game, victim.id, 'duck', { others, promised, odds });
    caught.push({ victim, test: withCard(shelterTest(game, victim, explosion), 'duck', ducks), survive: 0 });
  }
  if (caught.length === 0) return;
  const force = yield* rollTest(game, explosionTest(explosion));
  for (const each of caught) each.survive = yield* rollTest(game, each.test);
  const struck = caught.filter(({ survive }) => !doubles(survive, force));
  for (const each of caught)
    if (!struck.includes(each)) yield* record({ name: 'rides-out-burst', rule: kind, model: each.victim.id });
  const lives = ({ id }: Model): boolean => isOnTable(modelOf(game, id));
  for (const { victim, survive } of struck) yield* shake(game, victim.id, explosion, force - survive);
  for (const { victim, survive } of struck) if (lives(victim)) yield* fling(game, victim, cube, [force, survive]);
  for (const { victim, survive } of struck) {
    for (const trait of traits) {
      if (trait.afterBurst && force > survive && lives(victim)) yield* trait.afterBurst(game, victim.id);
    }
  }
}

/** Those whom an explosion in this cube would make roll. */
export function rollingIn(view: View, cube: Cube): Model[] {
  return caughtIn(view, cube).filter((victim) => !immunityOf(view, victim, 'explosions'));
}

/** A Vehicle that blows up. */
export function breachOf({ cube }: Model): Explosion {
  return { cube, kind: 'frag', ap: 0, modifiers: [{ rule: 'fuel-breach', value: 2 }], traits: [] };
}
