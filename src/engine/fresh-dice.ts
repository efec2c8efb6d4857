// Passing a game on without its dice to come.
import { numbersOf, type Seed } from '../dice/generator';
import { seedOfRolled } from '../dice/rolled';
import { Game } from './game';
import { type Checkpoint, type History, withoutPastInputs } from './history';
import type { RuleSet } from './rule-set';

/** The numbers that the open activation has drawn. An answer may have brought a seed of its own. */
function drawnIn(rules: RuleSet, history: History, open: Checkpoint): number[] {
  const { game } = Game.resume(rules, {
    ...history,
    checkpoints: history.checkpoints.with(-1, { ...open, inputs: [] }),
  });
  const drawn: number[] = [];
  let [seed, first] = open.dice;
  const keep = (): void => {
    drawn.push(...Array.from({ length: game.match.dice.drawn }, numbersOf(seed)).slice(first));
  };
  for (const input of open.inputs) {
    if ('answer' in input && input.dice !== undefined) {
      keep();
      [seed, first] = [input.dice, 0];
    }
    game.give(input);
  }
  keep();
  return drawn;
}

/** The same decision, with only the dice that led to it. Earlier answers go too, as they would now roll otherwise. */
export function withoutDiceToCome(rules: RuleSet, whole: History): History {
  const open = whole.checkpoints.at(-1);
  if (!open || Game.resume(rules, whole).game.state.result) return whole;
  const history = withoutPastInputs(whole);
  const seed = seedOfRolled(open.dice[1], drawnIn(rules, history, open));
  const checkpoints = history.checkpoints.map(
    ({ facts, dice: [, drawn], inputs }): Checkpoint => ({
      facts,
      dice: [seed, drawn],
      inputs: inputs.map((input) => ('answer' in input ? { ...input, dice: undefined } : input)),
    }),
  );
  return { ...history, checkpoints };
}

/** Gives a key to the seeds that came without one. */
export function withDiceKey(history: History, key: string): History {
  const keyed = (seed: Seed): Seed => (String(seed).startsWith('.') ? key + seed : seed);
  const checkpoints = history.checkpoints.map(
    (each): Checkpoint => ({ ...each, dice: [keyed(each.dice[0]), each.dice[1]] }),
  );
  return { ...history, checkpoints };
}
