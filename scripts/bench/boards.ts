// Battles in full swing on the measured tables: both sides' models in small parties all over, on every level.

import { type Cube, cubeKey, floorCentre } from '../../src/battlefield/geometry/grid';
import type { Battlefield } from '../../src/battlefield/terrain/format';
import { terrainOf } from '../../src/battlefield/terrain/terrain';
import { randomBot } from '../../src/bots/random';
import { SeededDice } from '../../src/dice/generator';
import { isOpen } from '../../src/engine/choices';
import type { Decision } from '../../src/engine/decision';
import { applyPatch } from '../../src/engine/facts';
import { Game } from '../../src/engine/game';
import type { RuleSet, Setup, View } from '../../src/engine/rule-set';
import { forBothSides } from '../../src/engine/sides';
import { setupFrom } from '../../src/kit/set-up/setups';
import { enlarged } from './forces';
import { limitTable, usualTable } from './tables';

const PARTY = 5;

/** Any one of those that a click on the floor would move. */
export function moverIn(decision: Decision, dice: SeededDice): string | undefined {
  const actors = dice.shuffle(decision.actors.length).map((index) => decision.actors[index]);
  return actors.find((actor) =>
    decision.offers(actor).some((offer) => offer.direct?.includes('floor') && isOpen(offer)),
  );
}

/** Answers with the table's suggestions, or else at random, until a model can be told to move. */
export function playToMove(game: Game, dice: SeededDice): void {
  while (game.decision && (game.rules.status(game).round < 1 || !moverIn(game.decision, dice)))
    game.give({ answer: game.decision.choice.suggested ?? randomBot(game.decision, dice) });
}

/** Floors with nothing on them, so that any base fits in the middle. */
function clearCubes(battlefield: Battlefield): Cube[] {
  const terrain = terrainOf(battlefield);
  return terrain.floored.filter((cube) => {
    const { ramp, props, floor } = terrain.cell(cube);
    return !ramp && props.length === 0 && floor?.kind === 'full';
  });
}

function scattered(rules: RuleSet, deployed: View, dice: SeededDice): View {
  const { setup } = deployed;
  const clear = clearCubes(setup.battlefield);
  const taken = new Set(rules.pieces(deployed).map(({ cube }) => cubeKey(cube)));
  let [view, nearby]: [View, Cube[]] = [deployed, []];
  const models = rules.pieces(deployed).filter(({ id, selects }) => id === selects);
  models.forEach(({ id }, index) => {
    if (index % PARTY === 0) {
      const { col = 1, row = 1, level = 1 } = dice.pick(clear) ?? {};
      const apart = (cube: Cube): number => Math.hypot(cube.col - col, cube.row - row, 2 * (cube.level - level));
      nearby = clear.toSorted((a, b) => apart(a) - apart(b));
    }
    const cube = nearby.find((each) => !taken.has(cubeKey(each)));
    if (!cube) throw new Error('The table is full.');
    taken.add(cubeKey(cube));
    const patch = rules.aids?.moved(view, id, { at: floorCentre(cube), facing: 45 * (dice.roll(8) - 1) });
    view = { setup, state: applyPatch(view.state, patch) };
  });
  return view;
}

function battleOn(rules: RuleSet, battlefield: Battlefield, models: number, seed: number): Game {
  const dice = new SeededDice(seed);
  const shipped = setupFrom(rules, { size: 'full' });
  const players = forBothSides((side) => ({
    ...shipped.players[side],
    force: enlarged(rules, shipped.players[side].force, models / 2),
  }));
  const setup: Setup = { ...shipped, battlefield, players };
  const deploying = Game.begin(rules, setup, seed);
  playToMove(deploying, dice);
  const checkpoint = Game.resume(rules, { ...deploying.history(), digest: 0 }).game.match.start;
  const game = Game.begin(rules, setup, seed, scattered(rules, { setup, state: checkpoint }, dice).state);
  playToMove(game, dice);
  const [broken] = rules.brokenInvariants(game);
  if (broken) throw new Error(`The ${battlefield.id} board of ${rules.id} is no legal position: ${broken}.`);
  return game;
}

export function usualGame(rules: RuleSet, seed = 1): Game {
  return battleOn(rules, usualTable(), 60, seed);
}

export function limitGame(rules: RuleSet, seed = 1): Game {
  return battleOn(rules, limitTable(), 300, seed);
}
