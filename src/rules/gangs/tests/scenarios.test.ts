import { expect, it } from 'vitest';
import { areaOf, inCubes, scenarioWith } from '../../../kit/testing/scenes';
import { across, duel } from '../testing';

const playing = (objectives, more) => ({ mission: scenarioWith('gangs', objectives, more) });
/** Its middle is half an inch from Ann. */
const BY_ANN = inCubes([4, 4]);

it('objectives: an Intelligence check works a thing, which then scores by the round for whoever worked it last', () => {
  const work = playing([{ kind: 'work', points: 2, places: BY_ANN, when: 'round' }]);
  expect(duel({}, {}, work).act('ann', 'work-objective', undefined, '33').finishRound('61').scores).toEqual([0, 0]);
  const game = duel({}, {}, work).act('ann', 'work-objective', undefined, '34');
  expect([game.scores, game.finishRound('61').scores]).toEqual([
    [0, 0],
    [2, 0],
  ]);
  expect(game.match.facts.findLast(({ name, count }) => name === 'scores' && count > 0).detail).toEqual({
    by: ['ann'],
  });
  const theirs = { scenario: { things: { 'work-1': { holder: 'b' } } } };
  expect(
    duel({}, {}, { ...work, state: theirs })
      .act('ann', 'work-objective', undefined, '66')
      .finishRound('61').scores,
  ).toEqual([2, 0]);
});

it('objectives: a thing is out of reach beyond 1", through a shut door, or for the side that guards it', () => {
  const destroy = (side) => playing([{ kind: 'destroy', side, places: BY_ANN }]);
  const can = (at, more) => duel({ at }, { at: [20, 20] }, { ...destroy('a'), ...more }).can('ann', 'wreck-objective');
  expect([can([10.5, 12.45]), can([10.5, 12.7]), can([10.5, 10], destroy('b'))]).toEqual([true, false, false]);
  const walled = { ...playing([{ kind: 'destroy', places: [{ kind: 'spot', at: [10.5 / 36, 11.2 / 36] }] }]) };
  expect([can([10.5, 12.8], walled), can([10.5, 12.8], { ...walled, barriers: across(4, 'door') })]).toEqual([
    true,
    false,
  ]);
});

it('objectives: what still stands at the end scores for the side that denied it', () => {
  const destroy = playing(
    [{ kind: 'destroy', side: 'a', points: 4, denied: 3, places: [...BY_ANN, ...inCubes([1, 9], [2, 9])] }],
    { rounds: 1 },
  );
  const game = duel({}, {}, destroy).act('ann', 'wreck-objective', undefined, '3').finishRound();
  expect([game.scores, game.state.result.winner]).toEqual([[4, 6], 'b']);
});

it('game-end: a gang that has got away is no casualty, and is judged by the score', () => {
  const wayOut = playing([{ kind: 'escape', side: 'a', points: 2, to: areaOf([4, 4]) }]);
  const game = duel({}, {}, { ...wayOut, alone: true })
    .act('ann', 'escape')
    .finishRound();
  expect([game.condition('ann'), game.scores, game.state.result.winner]).toEqual(['escaped', [2, 0], 'a']);
});

it('deployment: reinforcements come on Ready in their round and zone, and not beside an enemy', () => {
  const sides = { a: { reinforcements: [{ round: 3, count: 1, zone: areaOf([4, 6], [5, 6]) }] } };
  const game = duel(
    {},
    {},
    {
      ...playing([], { sides }),
      a: { amy: { status: 'reserve' } },
      state: { fighters: { 'idle-a': { status: 'on-table' } } },
    },
  );
  expect(game.finishRound('61').condition('amy')).toBe('reserve');
  expect([game.finishRound('61').condition('amy'), game.model('amy').ready]).toEqual(['active', true]);
  const [x, y] = game.at('amy');
  expect([x > 9 && x < 15 && y > 15 && y < 18, Math.hypot(x - 10.5, y - 16) > 2]).toEqual([true, true]);
});
