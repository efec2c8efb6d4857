// Whole games in which every decision is also put, answered and previewed on the covered screen.
import { expect, it } from 'vitest';
import { SeededDice } from '../../dice/generator';
import { promptOf } from '../../display/narration';
import { coveredAnswer, coveredDecision } from '../../engine/covering';
import { Game } from '../../engine/game';
import { setupFrom } from '../../kit/set-up/setups';
import { RULE_SETS } from '../../rules/registry';
import { randomBot } from '../random';

const GAMES = 2;
const MOST_DECISIONS = 150;

const secretive = (await Promise.all(RULE_SETS.map(({ load }) => load()))).filter(({ catalogue }) => catalogue.secrets);

it.each(secretive)('$id: the covered screen can put every decision, and what Space accepts there is legal', (rules) => {
  const terms = Object.fromEntries(rules.catalogue.terms?.map(({ id, options }) => [id, options.at(-1).id]) ?? []);
  const topics = new Set();
  for (let seed = 1; seed <= GAMES; seed++) {
    const game = Game.begin(rules, setupFrom(rules, { secrets: 'hidden', terms }), seed);
    const dice = new SeededDice(seed);
    for (let count = 0; game.decision && count < MOST_DECISIONS; count++) {
      const real = game.decision;
      const covered = coveredDecision(rules, game.match.viewFor(undefined), real.choice);
      const { view, choice } = covered;
      const answer = randomBot(real, dice);
      expect(promptOf(rules, covered).heading).not.toBe('');
      expect(covered.actors.filter((id) => !real.actors.includes(id))).toEqual([]);
      for (const shown of [choice.suggested, coveredAnswer(covered, answer)])
        if (shown && !choice.offers) rules.preview(view, choice, shown);
      if (choice.suggested) {
        const verdict = covered.judge(choice.suggested);
        expect(verdict.refusal ?? real.judge(verdict.answer).refusal, choice.topic).toBeUndefined();
      }
      topics.add(choice.topic);
      expect(game.give({ answer })).toBeUndefined();
    }
  }
  expect(topics.size).toBeGreaterThan(4);
});
