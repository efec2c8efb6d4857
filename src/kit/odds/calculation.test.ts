import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FixedDice } from '../../dice/fixed';
import { added, certain, chanceThat, happens, meanOf, oneDie } from '../../dice/odds';
import { Match } from '../../engine/match';
import { decide, rollDice, withOdds } from '../../engine/procedure';
import { Calculation } from './calculation';

const START = { setup: {}, state: { wounds: 0, result: null } };
const calculation = (assumptions) => new Calculation({ work: 100_000, ...assumptions });

function* passes(need) {
  const [face] = yield* rollDice(1, 6);
  return face >= need;
}

/** Hits on a 3 and wounds on a 5: 4/6 of 2/6. */
function* shoot(game, test = passes) {
  if (!(yield* test(3)) || !(yield* test(5))) return;
  yield { kind: 'fact', fact: { name: 'wounded', rule: 'shot', patch: { wounds: game.state.wounds + 1 } } };
}

const passesQuickly = (need) => withOdds(passes(need), () => happens((7 - need) / 6));
const woundsOf = ({ state }) => state.wounds;

it.each([
  ['face by face', passes, 2 + 4 * 6],
  ['by the odds that a roll states', passesQuickly, 3],
])('follows a procedure to every ending, %s', (_, test, count) => {
  const endings = calculation().play(START, (game) => shoot(game, test));
  expect(endings).toHaveLength(count);
  expect(chanceThat(endings, () => true)).toBeCloseTo(1, 12);
  expect(chanceThat(endings, ({ view }) => woundsOf(view) === 1)).toBeCloseTo(2 / 9, 12);
});

it('merges between steps, so that many shots give the binomial odds in as many outcomes', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), (shots) => {
      const work = calculation();
      let games = certain(START);
      for (let shot = 0; shot < shots; shot++) games = work.advance(games, shoot, woundsOf);
      expect(games).toHaveLength(shots + 1);
      expect(chanceThat(games, (game) => woundsOf(game) === 0)).toBeCloseTo((7 / 9) ** shots, 12);
      expect(meanOf(games, woundsOf)).toBeCloseTo((shots * 2) / 9, 12);
    }),
    { seed: 1, numRuns: 10 },
  );
});

it('throws several dice at once', () => {
  const isSeven = ({ result: [a, b] }) => a + b === 7;
  expect(
    chanceThat(
      calculation().play(START, () => rollDice(2, 6)),
      isSeven,
    ),
  ).toBeCloseTo(1 / 6, 12);
  expect(chanceThat(added(oneDie(6), oneDie(6)), (total) => total >= 10)).toBeCloseTo(1 / 6, 12);
});

it('answers as suggested unless told otherwise, and says what it was asked', () => {
  const duck = () => decide({ side: 'b', topic: 'duck', suggested: { offer: 'yes' } });
  const [usual, stubborn] = [calculation(), calculation({ answer: () => ({ offer: 'no' }) })];
  expect([usual, stubborn].map((each) => each.play(START, duck)[0].value.result.offer)).toEqual(['yes', 'no']);
  expect([...usual.topics]).toEqual(['duck']);
});

it('gives up on more work than it is allowed', () => {
  expect(calculation({ work: 1000 }).attempt((work) => work.play(START, () => rollDice(20, 6)))).toBeUndefined();
});

it('leaves a played game to roll its dice', () => {
  function* next(game) {
    yield* shoot(game, passesQuickly);
    yield { kind: 'fact', fact: { name: 'ends', rule: 'end', patch: { result: { winner: null, reason: '' } } } };
  }
  const woundsAfter = (faces) => {
    const dice = new FixedDice();
    dice.faces.push(...faces);
    return woundsOf(new Match({ next }, START.setup, dice, START.state));
  };
  expect([woundsAfter([3, 5]), woundsAfter([3, 4]), woundsAfter([2])]).toEqual([1, 0, 0]);
});
