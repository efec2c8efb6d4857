// A quick battle that the computer has played on both sides until they are in each other's faces.
import { computerBot } from '../src/bots/computer';
import { SeededDice } from '../src/dice/generator';
import { Game } from '../src/engine/game';
import { setupFrom } from '../src/kit/set-up/setups';
import { RULE_SETS } from '../src/rules/registry';

/** It stops where a side picks among several models, in this round or later. */
export async function midBattle(id, { round = 2, seed = 1, picks = {} } = {}) {
  const listing = RULE_SETS.find((each) => each.id === id);
  const rules = await listing.load();
  const bot = computerBot(rules, await listing.strategy(), 'easy');
  const dice = new SeededDice(seed);
  const game = Game.begin(rules, setupFrom(rules, picks), seed);
  const isThere = ({ view, actors, choice }) =>
    rules.status(view).round >= round && actors.length > 1 && !choice.offers;
  while (!isThere(game.decision)) game.give({ answer: bot(game.decision, dice) });
  return game;
}
