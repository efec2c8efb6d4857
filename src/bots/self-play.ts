import { SeededDice } from '../dice/generator';
import { rulesOf } from '../engine/facts';
import { Game } from '../engine/game';
import type { RuleSet, Setup } from '../engine/rule-set';
import { setupFrom } from '../engine/setups';
import { forBothSides, type SideId } from '../engine/sides';
import { type Bot, randomBot } from './random';

export const BOTS: ReadonlyMap<string, Bot> = new Map([['random', randomBot]]);

/** Far beyond any real game; one that gets here is going round in circles. */
const MOST_ACTIONS = 20_000;

export interface Series {
  games: number;
  /** The first game's seed. Each game after it takes the next number. */
  seed: number;
  bots: readonly [Bot, Bot];
  /** Gets each game when it has finished or failed. */
  afterGame?(game: Game, seed: number): void;
}

export interface Tally {
  games: number;
  finished: number;
  failures: { seed: number; message: string }[];
  wins: [number, number];
  draws: number;
  actions: number;
  rulesFired: Record<string, number>;
  rulesNeverFired: string[];
}

function randomSetup(rules: RuleSet, dice: SeededDice): Setup {
  const { forces, battlefields, missions, sizes, terms = [] } = rules.catalogue;
  return setupFrom(rules, {
    battlefield: dice.pick(battlefields)?.id,
    size: dice.pick(sizes)?.id,
    players: forBothSides(() => ({ force: dice.pick(forces)?.id, mission: dice.pick(missions) })),
    deployment: dice.pick(['automatic', 'by-hand'] as const),
    secrets: dice.pick(['open', 'hidden'] as const),
    terms: Object.fromEntries(terms.map(({ id, options }) => [id, dice.pick(options)?.id ?? ''])),
  });
}

/** Plays one seed to its end, handing over the game after each action. Throws at the first thing that is wrong. */
export function* selfPlay(rules: RuleSet, seed: number, bots: Record<SideId, Bot>): Generator<Game> {
  // The bots' dice are not the game's, so a bot learns nothing of the rolls to come.
  const whim = new SeededDice(~seed);
  const game = Game.begin(rules, randomSetup(rules, whim), seed);
  for (let actions = 0; game.decision; actions++) {
    if (actions >= MOST_ACTIONS) throw new Error(`No result after ${MOST_ACTIONS} actions.`);
    const answer = bots[game.decision.choice.side](game.decision, whim);
    const refusal = game.give({ answer });
    if (refusal) throw new Error(`${JSON.stringify(answer)} was offered and then refused: ${refusal}`);
    const broken = rules.brokenInvariants(game);
    if (broken.length > 0) throw new Error(`After ${JSON.stringify(answer)}: ${broken.join('; ')}`);
    yield game;
  }
}

function countGame(tally: Tally, game: Game, firstSeat: SideId): void {
  const winner = game.state.result?.winner;
  tally.finished++;
  if (winner) tally.wins[winner === firstSeat ? 0 : 1]++;
  else tally.draws++;
  for (const rule of game.facts.flatMap(rulesOf)) tally.rulesFired[rule] = (tally.rulesFired[rule] ?? 0) + 1;
}

export function playSeries(rules: RuleSet, { games, seed: firstSeed, bots, afterGame }: Series): Tally {
  const tally: Tally = {
    games,
    finished: 0,
    failures: [],
    wins: [0, 0],
    draws: 0,
    actions: 0,
    rulesFired: {},
    rulesNeverFired: [],
  };
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    // Seats follow the seed, so a failed game can be played again by itself.
    const firstSeat = seed % 2 === 0 ? 'b' : 'a';
    let played: Game | undefined;
    try {
      for (played of selfPlay(
        rules,
        seed,
        forBothSides((side) => bots[side === firstSeat ? 0 : 1]),
      ))
        tally.actions++;
      if (played) countGame(tally, played, firstSeat);
    } catch (error) {
      tally.failures.push({ seed, message: error instanceof Error ? error.message : String(error) });
    }
    if (played) afterGame?.(played, seed);
  }
  return { ...tally, rulesNeverFired: rules.rulebook.map(({ id }) => id).filter((id) => !tally.rulesFired[id]) };
}
