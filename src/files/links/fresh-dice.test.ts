import { describe, expect, it } from 'vitest';
import { randomBot } from '../../bots/random';
import { SeededDice } from '../../dice/generator';
import { withoutDiceToCome } from '../../engine/fresh-dice';
import { Game } from '../../engine/game';
import { setupFrom } from '../../kit/set-up/setups';
import { RULE_SETS } from '../../rules/registry';
import { writeGame } from '../games/game-file';
import { openText } from '../open';
import { positionLink } from './sharing';

const KEY = 'c0ffee42'.repeat(8);
const keyOf = (step) => `${KEY.slice(0, 60)}${String(step).padStart(4, '0')}`;
const nextDice = (game) => Array.from({ length: 12 }, () => game.match.dice.roll(1000));

describe.each(RULE_SETS)('a shared game of $id', (listing) => {
  it('opens at the same decision, holds no key, and rolls afresh each time', async () => {
    const rules = await listing.load();
    const game = Game.begin(rules, setupFrom(rules, {}), KEY);
    const botDice = new SeededDice(5);
    for (let step = 1; step <= 9 && game.decision; step++) {
      game.give({ answer: randomBot(game.decision, botDice), dice: step % 4 === 0 ? keyOf(step) : undefined });
      if (step !== 9 || !game.decision) continue;
      const history = withoutDiceToCome(rules, game.history());
      const file = writeGame('Game', history);
      expect(file).not.toContain('c0ffee42');
      const [one, other] = await Promise.all([openText(file), openText(positionLink('', 'Game', history))]);
      for (const opened of [one, other]) {
        expect(opened.warnings).toEqual([]);
        expect(opened.game.state).toEqual(game.state);
        expect(opened.game.decision.choice).toEqual(game.decision.choice);
      }
      const again = await openText(writeGame('Game', withoutDiceToCome(rules, one.game.history())));
      expect(again.game.state).toEqual(game.state);
      expect(nextDice(one.game)).not.toEqual(nextDice(other.game));
    }
  });
});
