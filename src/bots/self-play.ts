import type { SeededDice } from '../dice/generator';
import { Game } from '../engine/game';
import type { RuleSet } from '../engine/rule-set';
import { forBothSides, type SideId } from '../engine/sides';
import { botDiceFor, type Conditions, firstSeatOf, setupFor } from './pairings';
import type { Bot } from './random';
import { countGame, emptyTally, type Tally } from './tally';

/** Far beyond any real game; one that gets here is going round in circles. */
const MOST_ACTIONS = 20_000;

export interface Series extends Conditions {
  games: number;
  /** The first game's seed. Each game after it takes the next number. */
  seed: number;
  bots: readonly [Bot, Bot];
  /** Gets each game when it has finished or failed, with the count so far. */
  afterGame?(game: Game, seed: number, tally: Tally): void;
}

/** Plays one seed to its end, handing over the game after each action. Throws at the first thing that is wrong. */
export function* selfPlay(
  rules: RuleSet,
  seed: number,
  bots: Record<SideId, Bot>,
  conditions: Conditions = {},
): Generator<Game> {
  const botDice = botDiceFor(seed);
  yield* playOut(Game.begin(rules, setupFor(rules, seed, botDice, conditions), seed), bots, botDice);
}

/** The same for a game that has been set up. */
export function* playOut(game: Game, bots: Record<SideId, Bot>, botDice: SeededDice): Generator<Game> {
  for (let actions = 0; game.decision; actions++) {
    if (actions >= MOST_ACTIONS) throw new Error(`No result after ${MOST_ACTIONS} actions.`);
    const answer = bots[game.decision.choice.side](game.decision, botDice);
    const refusal = game.give({ answer });
    if (refusal) throw new Error(`${JSON.stringify(answer)} was offered and then refused: ${refusal}`);
    const broken = game.rules.brokenInvariants(game);
    if (broken.length > 0) throw new Error(`After ${JSON.stringify(answer)}: ${broken.join('; ')}`);
    yield game;
  }
}

export function playSeries(rules: RuleSet, series: Series): Tally {
  const { games, seed: firstSeed, bots, afterGame } = series;
  const tally = emptyTally(games);
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const firstSeat = firstSeatOf(seed);
    const seated = forBothSides((side) => bots[side === firstSeat ? 0 : 1]);
    let played: Game | undefined;
    try {
      for (played of selfPlay(rules, seed, seated, series)) tally.actions++;
      if (played) countGame(tally, played, firstSeat);
    } catch (error) {
      tally.failures.push({ seed, message: error instanceof Error ? error.message : String(error) });
    }
    if (played) afterGame?.(played, seed, tally);
  }
  return { ...tally, rulesNeverFired: rules.rulebook.map(({ id }) => id).filter((id) => !tally.rulesFired[id]) };
}
