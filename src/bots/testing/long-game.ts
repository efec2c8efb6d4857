import { SeededDice } from '../../dice/generator';
import { applyPatch, type Fact } from '../../engine/facts';
import { Game } from '../../engine/game';
import type { History } from '../../engine/history';
import type { RuleSet } from '../../engine/rule-set';
import { UMPIRE } from '../../engine/umpire';
import { setupFrom } from '../../kit/set-up/setups';
import { randomBot } from '../random';

const BATTLES = 10;

function playedOut(game: Game, botDice: SeededDice): Game {
  while (game.decision) game.give({ answer: randomBot(game.decision, botDice) });
  return game;
}

/** A finished game, and after it another on the same table, which the umpire has set up again. */
function withRematch(game: Game, seed: number): Game {
  const { rules, setup, start, state } = game;
  const reset: Fact = { name: 'umpired', rule: UMPIRE, thing: 'sets the table up again', patch: start };
  const past = game.history();
  const facts = [...past.facts, reset];
  const rematch = playedOut(Game.begin(rules, setup, seed, applyPatch(state, start)), new SeededDice(seed)).history();
  const checkpoints = rematch.checkpoints.map((each) => ({ ...each, facts: each.facts + facts.length }));
  const history: History = {
    ...past,
    facts: [...facts, ...rematch.facts],
    checkpoints: [...past.checkpoints, ...checkpoints],
  };
  return Game.resume(rules, history).game;
}

/** No rule set's game lasts so long, so this is ten random quick battles end to end, one answer short of the last result. */
export function longGame(rules: RuleSet): Game {
  let game = playedOut(Game.begin(rules, setupFrom(rules, {}), 1), new SeededDice(1));
  for (let seed = 2; seed <= BATTLES; seed++) game = withRematch(game, seed);
  return game.takeBack()?.game ?? game;
}
