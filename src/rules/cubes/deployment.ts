import {
  type Cube,
  cubeName,
  EDGE_NAMES,
  floorCentre,
  type Point,
  runsEastWest,
  type Spot,
} from '../../battlefield/grid';
import { isWalledIn, isWalledOff, type Opening } from '../../battlefield/main-ground';
import { traceRay } from '../../battlefield/sight';
import { terrainOf } from '../../battlefield/terrain';
import { type Answer, isOpen, type Offer, type Target } from '../../engine/choices';
import { forwardFacing, homeEdge, rollOff, takingZone, WALLED_IN } from '../../engine/deploying';
import type { Preview } from '../../engine/display';
import { decide, type Procedure, shuffled } from '../../engine/procedure';
import { opponentOf, SIDES, type SideId } from '../../engine/sides';
import { facingTargets, ghostsIn, turnedTowards } from './actions/closing';
import { DECK, FIRST_HAND } from './cards';
import { rollDie } from './dice';
import { scatterItems } from './items';
import { isOnRow } from './missions';
import {
  allModels,
  hasRoom,
  isCoverCube,
  isLoader,
  isOnTable,
  isVehicle,
  modelOf,
  modelsIn,
  teamOf,
  unitOf,
} from './models';
import { imagine, type Placement, placement } from './placement';
import { choose, type Question } from './questions';
import { onSide, record } from './record';
import type { Model, View } from './state';
import { crossingRefusal, moverOf, stepsFrom } from './steps';

const HEAD_HEIGHT = 1.2;

export function* setUp(game: View): Procedure {
  yield* scatterItems(game);
  for (const side of SIDES) {
    const cards = yield* shuffled(DECK);
    yield* record({
      name: 'bookkeeping',
      rule: 'cards',
      patch: onSide(side, { hand: cards.slice(0, FIRST_HAND), deck: cards.slice(FIRST_HAND) }),
    });
  }
  const side = yield* rollOff((each) => rollDie(game, { label: 'Roll-off' }, { rule: 'deployment', side: each }));
  const zones = game.setup.battlefield.zones.map(({ edge }, index) => ({
    id: String(index),
    label: `The ${EDGE_NAMES[edge]} edge`,
  }));
  const isAutomatic = game.setup.deployment === 'automatic';
  const takesFirst = isAutomatic ? side === 'a' : (yield* choose({ side, topic: 'edge' }, zones)) === '0';
  const sides = takingZone(side, takesFirst ? 0 : 1);
  yield* record({
    name: 'wins-roll-off',
    rule: 'deployment',
    side,
    patch: { sides, phase: 'deployment', initiative: side, turn: { side } },
  });
}

function squadOf(view: View, side: SideId): Model[] {
  return allModels(view).filter((model) => model.side === side && !isLoader(model));
}

function startingCubes(view: View, model: Model): Target[] {
  const edge = homeEdge(view, model.side);
  return terrainOf(view.setup.battlefield)
    .floored.filter((cube) => isOnRow(view, cube, edge))
    .map((cube) => {
      if (cube.level > 1 && isVehicle(view, model)) return { cube, refusal: 'A Vehicle starts on the ground.' };
      return hasRoom(view, model, cube) ? { cube, zone: 'near' } : { cube, refusal: 'There is no room in that cube.' };
    });
}

/** A model for which the row has no room left stays out of the game. */
function awaitsPlace(view: View, model: Model): boolean {
  return !isOnTable(model) && startingCubes(view, model).some(isOpen);
}

/** Whether a side can all be placed on its row, the biggest first. */
export function fitsOnRow(start: View, side: SideId): boolean {
  let view = start;
  for (const model of squadOf(start, side).sort((a, b) => unitOf(start, b).size - unitOf(start, a).size)) {
    const cube = startingCubes(view, model).find(isOpen)?.cube;
    if (!cube) return false;
    view = imagine(view, deployedAt(view, model, cube, undefined));
  }
  return true;
}

function deployedAt(view: View, model: Model, cube: Cube, spot: Spot | undefined): Placement {
  const facing = isOnTable(model) ? model.facing : forwardFacing(view, model.side);
  const { models } = placement(view, model, { cube, spot: spot ?? floorCentre(cube), facing });
  return {
    models: Object.fromEntries(
      teamOf(view, model).flatMap(({ id }) => (models[id] ? [[id, { ...models[id], status: 'on-table' }]] : [])),
    ),
  };
}

function placementFor(view: View, { offer, actor, cube, spot }: Answer): Placement {
  const model = modelOf(view, actor);
  return offer === 'face' ? turnedTowards(view, model, cube) : deployedAt(view, model, cube ?? model.cube, spot);
}

export function deploymentOffers(view: View, actor: string | undefined): Offer[] {
  if (actor === undefined) {
    const left = squadOf(view, view.state.turn.side).filter((model) => awaitsPlace(view, model)).length;
    return [
      {
        id: 'automatic',
        label: 'Deploy for me',
        icon: 'wand',
        refusal: left > 0 ? undefined : 'Every model is placed.',
      },
      {
        id: 'ready',
        label: 'Ready',
        icon: 'check',
        declines: true,
        refusal: left > 0 ? `${left} still to place.` : undefined,
      },
    ];
  }
  const model = modelOf(view, actor);
  const targets = startingCubes(view, model);
  const refusal = targets.some(isOpen) ? undefined : 'The row is full.';
  const place: Offer = {
    id: 'place',
    label: 'Place',
    icon: 'place',
    picks: 'spot',
    direct: ['floor'],
    targets,
    refusal,
  };
  const face: Offer = { id: 'face', label: 'Turn', icon: 'rotate', picks: 'cube', targets: facingTargets(model) };
  return isVehicle(view, model) && isOnTable(model) ? [place, face] : [place];
}

function openingsFor(view: View, model: Model): Opening[] {
  const mover = moverOf(view, model);
  const fits = (['low-wall', 'window', 'door'] as const).filter((kind) => !crossingRefusal(mover, kind));
  return fits.includes('door') ? [...fits, 'locked-door'] : fits;
}

export function deploymentPreview(view: View, answer: Answer): Preview | undefined {
  const { actor, cube, offer } = answer;
  if (!actor || !cube) return undefined;
  const ghosts = ghostsIn(imagine(view, placementFor(view, answer)), actor);
  if (offer === 'face') return { title: 'Face this way', ghosts };
  const isShutIn = isWalledIn(terrainOf(view.setup.battlefield), cube, openingsFor(view, modelOf(view, actor)));
  return { title: `Deploy in ${cubeName(cube)}`, ghosts, ...(isShutIn && WALLED_IN) };
}

/** How many ground cubes of the enemy's row have a line of fire to the middle of this one. */
function exposureOf(view: View, cube: Cube, side: SideId): number {
  const terrain = terrainOf(view.setup.battlefield);
  const headHigh = (each: Cube): Point => ({ ...floorCentre(each), z: floorCentre(each).z + HEAD_HEIGHT });
  const enemyRow = terrain.floored.filter(
    (each) => each.level === 1 && isOnRow(view, each, homeEdge(view, opponentOf(side))),
  );
  return enemyRow.filter((each) => !traceRay(terrain, headHigh(each), headHigh(cube))).length;
}

/** Spreads a side along its row: out of doors, with room to move, and with its best models out of the first shots. */
function drawbackOf(view: View, model: Model, cube: Cube, share: number): number {
  const terrain = terrainOf(view.setup.battlefield);
  const edge = homeEdge(view, model.side);
  const [along, length] = runsEastWest(edge) ? [cube.col, terrain.cols] : [cube.row, terrain.rows];
  const waysOut = stepsFrom(view, model, cube).filter((leg) => isOpen(leg) && !isOnRow(view, leg.to, edge)).length;
  const clutter = isCoverCube(view, cube) ? (unitOf(view, model).size > 1 ? 2 : -1) : 0;
  const isRoofed = terrain.topCube(cube.col, cube.row).level > cube.level;
  const caution = isVehicle(view, model) ? 0 : unitOf(view, model).type === 'trooper' ? 0.3 : 1.2;
  const crowding = modelsIn(view, cube).length * 3;
  return (
    Math.abs(along - 0.5 - share * length) +
    crowding +
    exposureOf(view, cube, model.side) * caution +
    clutter +
    (isRoofed ? 4 : 0) +
    (cube.level - 1) * 2 +
    (waysOut === 0 ? 8 : 0) +
    (isWalledOff(terrain, cube) ? 1000 : 0)
  );
}

/** Moves nothing that is placed already. The biggest go first, while there is room for them. */
function* deployTheRest(game: View, side: SideId): Procedure {
  const squad = squadOf(game, side);
  // The first of a list are its leader and best, who would like the middle.
  const line = [
    ...squad.filter((_, index) => index % 2 === 1).reverse(),
    ...squad.filter((_, index) => index % 2 === 0),
  ];
  const size = (model: Model): number => unitOf(game, model).size;
  for (const model of squad.filter((each) => !isOnTable(each)).sort((a, b) => size(b) - size(a))) {
    const share = (line.indexOf(model) + 0.5) / line.length;
    const cubes = startingCubes(game, model)
      .filter(isOpen)
      .map(({ cube }) => ({ cube, drawback: drawbackOf(game, model, cube, share) }));
    const [best] = cubes.sort((a, b) => a.drawback - b.drawback);
    if (best)
      yield* record({
        name: 'deploys',
        rule: 'deployment',
        model: model.id,
        patch: deployedAt(game, model, best.cube, undefined),
      });
  }
}

export function* continueDeployment(game: View): Procedure {
  const { side } = game.state.turn;
  const squad = squadOf(game, side);
  const unplaced = squad.find((model) => awaitsPlace(game, model));
  if (game.setup.deployment === 'automatic') {
    yield* deployTheRest(game, side);
  } else {
    const suggested = { offer: unplaced ? 'automatic' : 'ready' };
    const question: Question = {
      side,
      topic: 'deploy',
      model: unplaced?.id,
      actors: squad.map(({ id }) => id),
      suggested,
    };
    const answer = yield* decide(question);
    if (answer.offer === 'automatic') return yield* deployTheRest(game, side);
    if (answer.actor)
      return yield* record({
        name: 'deploys',
        rule: 'deployment',
        model: answer.actor,
        patch: placementFor(game, answer),
      });
  }
  const patch =
    side === game.state.initiative ? { turn: { side: opponentOf(side) } } : { phase: 'round-start' as const };
  yield* record({ name: 'has-deployed', rule: 'deployment', side, patch });
}
