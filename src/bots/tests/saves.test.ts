// Saves, links and undo, held against self-played games of every rule set.
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { SeededDice } from '../../dice/generator';
import { promptOf } from '../../display/narration';
import { Game } from '../../engine/game';
import { positionOf } from '../../engine/history';
import { writeGame } from '../../files/games/game-file';
import { positionLink, wholeGameLink } from '../../files/links/sharing';
import { openText } from '../../files/open';
import { Refusal } from '../../files/refusal';
import { setupFrom } from '../../kit/set-up/setups';
import { RULE_SETS } from '../../rules/registry';
import { randomBot } from '../random';
import { selfPlay } from '../self-play';

const PAGE = 'https://example.org/games/parapet/';
/** The soak tries every decision of three games. Other runs try every few decisions of two, to stay quick. */
const IS_SOAK = import.meta.env.MODE === 'soak';
const RUNS = IS_SOAK ? 300 : 40;
/** In characters, as docs/saves.md states them. */
const LONGEST_POSITION_LINKS = { cubes: 7500, gangs: 8000, orders: 12_000, warbands: 9000 };
const packedLength = (value) => deflateSync(JSON.stringify(value)).length;
const plain = (value) => JSON.parse(JSON.stringify(value));
const WRITERS = {
  file: (history) => writeGame('Game', history),
  'position link': (history) => positionLink(PAGE, 'Game', history),
  'whole-game link': (history) => wholeGameLink(PAGE, 'Game', history),
};

/** A whole game, with its answers and its history before each. */
function recorded(rules, seed) {
  const answers = [];
  const bot = (decision, dice) => {
    answers.push(randomBot(decision, dice));
    return answers.at(-1);
  };
  const histories = [];
  let game;
  for (game of selfPlay(rules, seed, { a: bot, b: bot })) histories.push(game.history());
  return { game, answers, histories, seed };
}

function pathsIn(value, path = []) {
  return value instanceof Object
    ? [path, ...Object.entries(value).flatMap(([key, each]) => pathsIn(each, [...path, key]))]
    : [path];
}

/** A game that opens must be one that can be shown and played on. */
async function expectGameOrRefusal(text) {
  const opened = await openText(text).catch((error) => expect(error).toBeInstanceOf(Refusal) && undefined);
  if (!opened) return 'refused';
  const { game } = opened;
  const botDice = new SeededDice(1);
  for (let step = 0; step < 5 && game.decision; step++) {
    const { view } = game.decision;
    for (const show of ['pieces', 'tokens', 'status']) game.rules[show](view);
    promptOf(game.rules, game.decision);
    expect(game.give({ answer: randomBot(game.decision, botDice) })).toBeUndefined();
  }
  return 'opened';
}

describe.each(RULE_SETS)('saved games of $id', (listing) => {
  let rules;
  let games;
  beforeAll(async () => {
    rules = await listing.load();
    games = [4, 5, 6].slice(0, IS_SOAK ? 3 : 2).map((seed) => recorded(rules, seed));
  }, 120_000);

  const reopenings = [['file', 0], ['position link', 1], ...(IS_SOAK ? [['position link', 2]] : [])];
  it.each(reopenings)('reopened from a %s along the way, game %i ends as if never closed', async (form, index) => {
    const { game: original, answers, seed } = games[index];
    let game = Game.begin(rules, original.setup, seed);
    const stride = IS_SOAK ? 1 : Math.ceil(answers.length / 5);
    for (const [at, answer] of answers.entries()) {
      if (at % stride === 0) {
        const text = WRITERS[form](game.history());
        if (form === 'position link') expect(text.length).toBeLessThanOrEqual(LONGEST_POSITION_LINKS[rules.id]);
        const opened = await openText(text);
        expect([opened.warnings, plain(opened.game.decision.choice)]).toEqual([[], plain(game.decision.choice)]);
        game = opened.game;
      }
      expect(game.give({ answer })).toBeUndefined();
    }
    expect(game.state).toEqual(original.state);
    if (form === 'file') expect(plain(game.facts)).toEqual(plain(original.facts));
  });

  it('the position link of the largest shipped battle is within its stated length', () => {
    const largest = (all) => all.toSorted((a, b) => packedLength(b) - packedLength(a));
    const { forces, battlefields, sizes } = rules.catalogue;
    const [a, b] = largest(forces).map(({ id }) => ({ force: id }));
    const picks = { battlefield: largest(battlefields)[0].id, size: sizes.at(-1).id, players: { a, b } };
    const game = Game.begin(rules, setupFrom(rules, picks), 1);
    const botDice = new SeededDice(1);
    for (let given = 0; given < 90; given++) game.give({ answer: randomBot(game.decision, botDice) });
    expect(WRITERS['position link'](game.history()).length).toBeLessThanOrEqual(LONGEST_POSITION_LINKS[rules.id]);
  });

  it('a whole-game link holds every fact, and a finished game opens without running a rule', async () => {
    for (const { game } of games) {
      const link = WRITERS['whole-game link'](game.history());
      expect(link.length).toBeLessThanOrEqual(64_000);
      expect(plain((await openText(link)).game.facts)).toEqual(plain(game.facts));
      expect(Game.resume({ ...rules, next: undefined }, game.history()).game.state).toEqual(game.state);
    }
  });

  it('undo gives back the earlier decision, and redo the very same facts', () => {
    const [{ histories }] = games;
    fc.assert(
      fc.property(fc.integer({ min: 1, max: histories.length - 1 }), (at) => {
        const earlier = Game.resume(rules, histories[at]).game.takeBack().game;
        expect(plain({ ...earlier.history(), redo: undefined })).toEqual(plain(histories[at - 1]));
        const { game, inputs } = earlier.redo();
        for (const input of inputs) game.give(input);
        expect(plain(game.history())).toEqual(plain(histories[at]));
      }),
      { seed: 1, numRuns: RUNS / 4 },
    );
  });

  it.each(['file', 'whole-game link'])('a game from a %s redoes twelve undos, across reloads', async (form) => {
    const reloaded = async (game) => (await openText(WRITERS.file(game.history()))).game;
    const moment = (game) => plain([game.state, game.decision.choice, game.history().checkpoints.at(-1).dice]);
    let { game } = await openText(WRITERS[form](games[0].histories.at(-3)));
    const told = plain(game.facts);
    const moments = [];
    while (moments.length < 12) {
      moments.push(moment(game));
      const { game: earlier, isFree, side } = game.takeBack();
      if (!isFree) earlier.give({ tookBack: side });
      game = moments.length % 6 ? earlier : await reloaded(earlier);
    }
    const takeBacks = game.facts.filter(({ name }) => name === 'took-back');
    expect(takeBacks.length).toBeGreaterThan(0);
    for (const expected of moments.toReversed()) {
      const next = game.redo();
      game = next.game;
      for (const input of next.inputs) expect(game.give(input)).toBeUndefined();
      expect(moment(game)).toEqual(expected);
    }
    expect(game.redo()).toBeUndefined();
    expect(plain(game.facts.filter(({ name }) => name !== 'took-back'))).toEqual(told);
    expect(game.facts.filter(({ name }) => name === 'took-back')).toEqual(takeBacks);
    expect((await reloaded(game)).state).toEqual(game.state);
  });

  it('no number in a fact hangs on the last bits of trigonometry', () => {
    const long = games.flatMap(({ game }) => JSON.stringify(game.facts).match(/.{30}\.\d{5,}/g) ?? []);
    expect(long).toEqual([]);
  });

  it('text that is cut, spliced or mistyped gives a valid game or a refusal', async () => {
    const texts = Object.values(WRITERS).map((write) => write(games[0].histories[30]));
    const damage = fc.record({
      text: fc.constantFrom(...texts),
      at: fc.noBias(fc.nat(1_000_000)),
      lost: fc.constantFrom(0, 1, 1, 7, 1e9),
      typed: fc.constantFrom('', '0', '7', 'a', '"', '}', '-'),
    });
    await fc.assert(
      fc.asyncProperty(damage, async ({ text, at, lost, typed }) => {
        await expectGameOrRefusal(text.slice(0, at % text.length) + typed + text.slice((at % text.length) + lost));
      }),
      { seed: 2, numRuns: RUNS },
    );
  });

  it('a save with any one value changed or missing gives a valid game or a refusal', async () => {
    const strays = [undefined, null, true, -1, 0, 2, 9, 0.5, 1e12, '', 'a', 'a1', 'b99', 'constructor', 'dead', [], {}];
    const outcomes = new Set();
    for (const history of [games[0].histories[30], positionOf(games[1].histories.at(-12))]) {
      const text = writeGame('Game', history);
      const paths = pathsIn(JSON.parse(text)).slice(1);
      await fc.assert(
        fc.asyncProperty(
          fc.noBias(fc.constantFrom(...paths)),
          fc.noBias(fc.constantFrom(...strays)),
          async (path, stray) => {
            const save = JSON.parse(text);
            path.slice(0, -1).reduce((value, key) => value[key], save)[path.at(-1)] = stray;
            outcomes.add(await expectGameOrRefusal(JSON.stringify(save)));
          },
        ),
        { seed: 3, numRuns: RUNS, endOnFailure: true },
      );
    }
    expect([...outcomes].sort()).toEqual(['opened', 'refused']);
  });
});
