// Whatever the force builder can make must play: no leader, extreme stats, no weapons, any mix of abilities.
import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../dice/generator';
import { writeGame } from '../../files/games/game-file';
import { openText } from '../../files/open';
import { breachesIn } from '../../kit/set-up/setups';
import { RULE_SETS } from '../../rules/registry';
import { computerBot } from '../computer';
import { randomBot } from '../random';
import { oddForce } from '../testing/odd-forces';
import { oddGame } from '../testing/odd-games';

const IS_SOAK = import.meta.env.MODE === 'soak';
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

describe.each(RULE_SETS)('odd forces of $id', async (listing) => {
  const [rules, builder] = await Promise.all([listing.load(), listing.builder()]);

  it('are sound files that the builder reads back unchanged, and are often illegal', () => {
    const forces = upTo(IS_SOAK ? 300 : 12).map((seed) => oddForce(rules, builder, 'quick', new SeededDice(seed)));
    for (const force of forces)
      expect(rules.formats.force.parse(builder.fileOf(builder.draftOf(force)))).toEqual(force);
    expect(forces.filter((force) => rules.breachesOf(force, 'quick').length > 0).length).toBeGreaterThan(
      forces.length / 4,
    );
  });

  it.each(IS_SOAK ? upTo(60) : [2])('play game %i to its end, which opens again with its warnings', async (seed) => {
    const game = oddGame(rules, builder, seed, randomBot);
    const opened = await openText(writeGame('Odd', game.history()));
    expect(game.state.result).not.toBeNull();
    expect([opened.game.state, opened.warnings]).toEqual([game.state, breachesIn(rules, game.setup)]);
  });

  it.runIf(IS_SOAK).each(upTo(8))('are played by the computer in game %i', async (seed) => {
    const game = oddGame(rules, builder, seed, computerBot(rules, await listing.strategy(), 'normal'));
    expect(game.state.result).not.toBeNull();
  });
});
