import { expect, it } from 'vitest';
import { areaOf, inCubes, scenarioWith } from '../../../kit/testing/scenes';
import { duel } from '../testing';

const playing = (objectives, more) => ({ mission: scenarioWith('orders', objectives, more) });
const FAR = { at: [60, 70], facing: 0 };
const BY_ANN = inCubes([4, 4]);

it('objectives: a PH roll wrecks a thing', () => {
  const destroy = playing([{ kind: 'destroy', points: 3, places: BY_ANN }]);
  const scoreOn = (face) => duel({}, FAR, destroy).play(['ann', 'wreck-objective'], [face]).scores;
  expect([scoreOn(10), scoreOn(11)]).toEqual([
    [3, 0],
    [0, 0],
  ]);
});

it('objectives: a thing can be picked up and carried off in one Order', () => {
  const carry = playing([{ kind: 'carry', points: 2, places: BY_ANN, to: areaOf([4, 3]) }]);
  expect(duel({}, FAR, carry).roll().act('ann', 'pick-up').act('ann', 'move', [10.5, 7.5]).end().scores).toEqual([
    2, 0,
  ]);
});

it('objectives: a trooper that is shot down as it leaves stays where it fell', () => {
  const wayOut = playing([{ kind: 'escape', to: areaOf([4, 4]) }]);
  const leaves = (faces) => duel({}, {}, wayOut).play(['ann', 'escape'], faces, { bob: 'shoot rifle' });
  expect(leaves([20]).condition('ann')).toBe('escaped');
  expect([leaves([5, 1]).condition('ann'), leaves([5, 1]).scores]).toEqual(['unconscious', [0, 0]]);
});

it('claim: a console that scores at once is spent by it', () => {
  const work = playing([{ kind: 'work', points: 2, places: inCubes([4, 5]) }]);
  const game = duel({ at: [10.5, 12.51] }, FAR, work).play(['ann', 'claim', 'work-1'], [13]);
  expect([game.scores, game.can('ann', 'claim', 'work-1')]).toEqual([[2, 0], false]);
});

it('order-pool: a reinforcement gives no Order until it arrives, and the game lasts the scenario’s rounds', () => {
  const sides = { a: { reinforcements: [{ round: 3, count: 1 }] } };
  const state = { models: { amy: { status: 'reserve' } } };
  const game = duel({}, FAR, { ...playing([], { sides, rounds: 4 }), a: { amy: { at: [1, 1] } }, state });
  expect([game.endTurn(2).state.turn.pool, game.endTurn(2).state.turn.pool]).toEqual([2, 3]);
  expect([game.endTurn(3).state.result, game.endTurn().state.result?.winner]).toEqual([null, 'a']);
});
