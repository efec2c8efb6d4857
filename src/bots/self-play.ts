import { SeededDice } from '../dice/generator';
import { rulesOf } from '../engine/facts';
import { Match } from '../engine/match';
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
  const { forces, battlefields, missions, sizes } = rules.catalogue;
  return setupFrom(rules, {
    battlefield: dice.pick(battlefields)?.id,
    size: dice.pick(sizes)?.id,
    players: forBothSides(() => ({ force: dice.pick(forces)?.id, mission: dice.pick(missions) })),
    deployment: dice.pick(['automatic', 'by-hand'] as const),
    hands: dice.pick(['open', 'hidden'] as const),
  });
}

/** Plays one seed to its end, handing over the match after each action. Throws at the first thing that is wrong. */
export function* selfPlay(rules: RuleSet, seed: number, bots: Record<SideId, Bot>): Generator<Match> {
  // The bots' dice are not the game's, so a bot learns nothing of the rolls to come.
  const whim = new SeededDice(~seed);
  const match = new Match(rules, randomSetup(rules, whim), new SeededDice(seed));
  for (let actions = 0; match.decision; actions++) {
    if (actions >= MOST_ACTIONS) throw new Error(`No result after ${MOST_ACTIONS} actions.`);
    const answer = bots[match.decision.choice.side](match.decision, whim);
    const refusal = match.answer(answer);
    if (refusal) throw new Error(`${JSON.stringify(answer)} was offered and then refused: ${refusal}`);
    const broken = rules.brokenInvariants(match);
    if (broken.length > 0) throw new Error(`After ${JSON.stringify(answer)}: ${broken.join('; ')}`);
    yield match;
  }
}

function countGame(tally: Tally, match: Match, firstSeat: SideId): void {
  const winner = match.state.result?.winner;
  tally.finished++;
  if (winner) tally.wins[winner === firstSeat ? 0 : 1]++;
  else tally.draws++;
  for (const rule of match.facts.flatMap(rulesOf)) tally.rulesFired[rule] = (tally.rulesFired[rule] ?? 0) + 1;
}

export function playSeries(rules: RuleSet, { games, seed: firstSeed, bots }: Series): Tally {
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
    try {
      let played: Match | undefined;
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
  }
  return { ...tally, rulesNeverFired: rules.rulebook.map(({ id }) => id).filter((id) => !tally.rulesFired[id]) };
}
