// Whole games of the shipped scenarios, and of ones that nobody wrote.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { narrationOf } from '../../display/narration';
import { plainText } from '../../display/text';
import { writeGame } from '../../files/games/game-file';
import { openText } from '../../files/open';
import { standingOf } from '../../kit/scenarios/briefing';
import { scenarioWarnings } from '../../kit/scenarios/checks';
import { RULE_SETS } from '../../rules/registry';
import { computerBot } from '../computer';
import { botDiceFor, setupFor } from '../pairings';
import { randomBot } from '../random';
import { playSeries, selfPlay } from '../self-play';
import { oddScenarios } from '../testing/odd-scenarios';

const IS_SOAK = import.meta.env.MODE === 'soak';
const GAMES = await Promise.all(
  RULE_SETS.map(async ({ id, load, strategy }) => {
    const rules = await load();
    return { id, rules, normal: computerBot(rules, await strategy(), 'normal') };
  }),
);

function wordsShown(rules, game, side) {
  const view = game.match.viewFor(side);
  const standings = ['a', 'b'].map((each) => standingOf(rules.scenarios, view, each));
  return [
    ...rules.tokens(view).map(({ label }) => label),
    ...standings.flatMap(({ score, projected, objectives }) => [
      `${score} ${projected}`,
      ...objectives.map(({ text }) => text),
    ]),
  ];
}

describe.each(GAMES)('$id', ({ id, rules, normal }) => {
  const { scenarios } = rules.catalogue;

  it('plays generated scenarios to a result that is told, drawn and saved', async () => {
    const property = fc.asyncProperty(
      oddScenarios(rules, id === 'warbands' ? 9 : 3),
      fc.nat(999),
      async (written, seed) => {
        const { scenario } = await openText(JSON.stringify(written));
        const conditions = { scenario, size: 'quick' };
        const setup = setupFor(rules, seed, botDiceFor(seed), conditions);
        fc.pre(rules.faultsOf(setup).length === 0);
        const words = scenarioWarnings(rules, setup);
        let game;
        for (game of selfPlay(
          rules,
          seed,
          seed % 2 ? { a: normal, b: randomBot } : { a: randomBot, b: normal },
          conditions,
        ))
          if (game.inputs.length % 5 === 0) words.push(...wordsShown(rules, game, 'a'));
        words.push(...game.facts.map((fact) => plainText(narrationOf(rules, game, fact)?.line ?? [])));
        expect(words.filter((text) => /undefined|NaN|[{}]/.test(text))).toEqual([]);
        expect(rules.status(game).round).toBeLessThanOrEqual(scenario.rounds);
        const { game: opened } = await openText(writeGame('Odd', game.history()));
        expect([opened.state, opened.setup.scenario]).toEqual([game.state, JSON.parse(JSON.stringify(setup.scenario))]);
      },
    );
    await fc.assert(property, {
      seed: 1,
      numRuns: Number(process.env.SCENARIOS ?? (IS_SOAK ? 100 : 2)),
      endOnFailure: true,
    });
  });

  // Seeds 1 and 2 seat the computer on either side.
  const played = IS_SOAK ? scenarios : scenarios.slice(-1);
  it.each(played)('has the computer beat random play at $name from either role', ({ id: mission }) => {
    const games = IS_SOAK ? 8 : 2;
    const won = [];
    const afterGame = ({ state }, seed) =>
      state.result?.winner === (seed % 2 ? 'a' : 'b') && won.push(state.result.winner);
    const { failures } = playSeries(rules, {
      mission,
      size: 'quick',
      games,
      seed: 1,
      bots: [normal, randomBot],
      afterGame,
    });
    expect(failures).toEqual([]);
    for (const role of ['a', 'b']) expect(won.filter((side) => side === role).length).toBeGreaterThan(games / 4);
  });

  it.runIf(IS_SOAK).each(scenarios)(
    'finishes $name between random players, and between computers',
    ({ id: mission }) => {
      expect(playSeries(rules, { mission, games: 20, seed: 1, bots: [randomBot, randomBot] }).failures).toEqual([]);
      expect(playSeries(rules, { mission, size: 'quick', games: 2, seed: 1, bots: [normal, normal] }).failures).toEqual(
        [],
      );
    },
  );
});
