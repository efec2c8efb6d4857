import { range } from 'es-toolkit';
import {
  type Cube,
  cubeKey,
  type Edge,
  HEADINGS,
  headingBetween,
  neighbour,
  raised,
  sameCube,
} from '../../../../battlefield/geometry/grid';
import { derivedFrom, entryOf } from '../../../../battlefield/memo';
import { type Terrain, terrainOf } from '../../../../battlefield/terrain/terrain';
import type { OddsTable } from '../../../../engine/choices';
import type { Modifier } from '../../../../engine/facts';
import type { Procedure } from '../../../../engine/procedure';
import type { SideId } from '../../../../engine/sides';
import { when } from '../../../../kit/modifiers';
import type { Trait } from '../../abilities/hooks';
import { crossingOf, isSolid, routesTo } from '../../queries/barriers';
import { BASE_DICE, doubles, type Scores, surviveTest, type Test, withCard } from '../../queries/dice';
import { immunityOf, isCoverCube, modelOf, modelsIn } from '../../queries/models';
import type { Model, View } from '../../state';
import { record } from '../../state/record';
import { rollTest } from '../dice';
import { pin } from './aggression';
import { damageEffects } from './damage';
import { offerCard } from './defence';
import { applyEffects, type Effect, effect, traitEffects } from './effects';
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
const BRACING: Modifier[] = [{ rule: 'explosion-adjacent', value: 1 }];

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

function findBurstCubes(terrain: Terrain, centre: Cube): Cube[] {
  const level = [undefined, ...HEADINGS].map((heading) => ({
    cube: heading ? neighbour(centre, heading) : centre,
    strides: heading ? (routesTo(terrain, centre, heading)[0] ?? []).map((gate): Stride => gate.edge) : [],
  }));
  const above = level.map(({ cube, strides }) => ({ cube: raised(cube, 1), strides: [...strides, 'up' as const] }));
  return [...level, ...above]
    .filter(({ cube, strides }) => terrain.contains(cube) && isClear(terrain, centre, strides))
    .map(({ cube }) => cube);
}

const burstsOver = derivedFrom((_: Terrain) => new Map<string, Cube[]>());

/** The cubes that an explosion reaches, its own first. */
export function burstCubes(terrain: Terrain, centre: Cube): Cube[] {
  return entryOf(burstsOver(terrain), cubeKey(centre), () => findBurstCubes(terrain, centre));
}

function caughtIn(view: View, centre: Cube): Model[] {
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

/** Those whom an explosion in this cube would make roll. */
export function rollingIn(view: View, cube: Cube): Model[] {
  return caughtIn(view, cube).filter((victim) => !immunityOf(view, victim, 'explosions'));
}

/** A Vehicle that blows up. */
export function breachOf({ cube }: Model): Explosion {
  return { cube, kind: 'frag', ap: 0, modifiers: [{ rule: 'fuel-breach', value: 2 }], traits: [] };
}

function pinByBurst(game: View, id: string, rule: string): Procedure {
  const immunity = immunityOf(game, modelOf(game, id), 'explosion-pinning');
  return immunity ? record({ name: 'unmoved', rule: immunity.id, model: id }) : pin(game, id, rule);
}

function throwEffects(centre: Cube, { cube }: Model, [force, survive]: Scores): Effect[] {
  if (sameCube(cube, centre)) return force >= survive ? [effect(throwModel, { rule: 'thrown' })] : [];
  const heading = headingBetween(centre, cube);
  return heading && doubles(force, survive) ? [effect(throwModel, { rule: 'thrown', heading, bracing: BRACING })] : [];
}

const BURST_STAGES = 3;

/** In stages, each of which is resolved for every victim before the next. A model that doubles suffers none. */
export function burstEffects({ cube, kind, ap, traits }: Explosion, victim: Model, scores: Scores): Effect[][] {
  const [attack, defence] = scores;
  if (doubles(defence, attack)) return [];
  return [
    [...(kind === 'frag' ? damageEffects(scores, ap) : []), effect(pinByBurst, kind)],
    throwEffects(cube, victim, scores),
    traitEffects(traits, { attack, defence }),
  ];
}

/** `promised` holds the models whose owner has already chosen to Duck. */
export function* explode(game: View, explosion: Explosion, promised = new Set<string>()): Procedure {
  const { cube, kind } = explosion;
  yield* record({ name: 'explodes', rule: kind, cube });
  if (caughtIn(game, cube).length === 0) return yield* record({ name: 'catches-nobody', rule: kind });
  const caught: { victim: Model; test: Test }[] = [];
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
    caught.push({ victim, test: withCard(shelterTest(game, victim, explosion), 'duck', ducks) });
  }
  if (caught.length === 0) return;
  const force = yield* rollTest(game, explosionTest(explosion));
  const results: { id: string; stages: Effect[][] }[] = [];
  for (const { victim, test } of caught)
    results.push({ id: victim.id, stages: burstEffects(explosion, victim, [force, yield* rollTest(game, test)]) });
  for (const { id, stages } of results)
    if (stages.length === 0) yield* record({ name: 'rides-out-burst', rule: kind, model: id });
  for (const stage of range(BURST_STAGES))
    for (const { id, stages } of results) yield* applyEffects(game, id, stages[stage] ?? []);
}
