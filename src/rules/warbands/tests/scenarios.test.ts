import { expect, it } from 'vitest';
import { areaOf, inCubes, scenarioWith } from '../../../kit/testing/scenes';
import { warbands } from '..';
import { brawl, standOff } from '../testing';

const playing = (objectives, more) => ({ mission: scenarioWith('warbands', objectives, more) });
const scores = (game) => Object.values(warbands.status(game.match).sides).map(({ score }) => score);
const BY_ANN = inCubes([4, 4]);

it('objectives: a Discipline Check works a thing, and not in contact with an enemy', () => {
  const work = playing([{ kind: 'work', points: 2, places: BY_ANN }]);
  const scoreOn = (face) => scores(standOff('', '', work).roll(face).act('ann', 'work-objective'));
  expect([scoreOn(4), scoreOn(3), brawl('', '', work).can('ann', 'work-objective')]).toEqual([[2, 0], [0, 0], false]);
});

it('objectives: those of a Troop that stand in a way out leave together', () => {
  const wayOut = {
    ...playing([{ kind: 'escape', to: areaOf([4, 4]) }]),
    a: { amy: { at: [11.2, 10] }, ava: { at: [14, 10] } },
  };
  const game = standOff('', '', wayOut).act(['ann', 'amy', 'ava'], 'escape');
  expect([['ann', 'amy', 'ava'].map((id) => game.model(id).status), scores(game)]).toEqual([
    ['escaped', 'escaped', 'on-table'],
    [2, 0],
  ]);
});

it('objectives: a thing with nowhere to go scores by the turn for the side that carries it', () => {
  const game = standOff('', '', playing([{ kind: 'carry', places: BY_ANN, when: 'round', fromRound: 2 }])).act(
    'ann',
    'pick-up',
  );
  expect([scores(game.endTurn()), scores(game.endTurn())]).toEqual([
    [0, 0],
    [1, 0],
  ]);
});

it('wipe-out: a side with a Troop still to come fights on', () => {
  const late = { ...playing([], { sides: { b: { reinforcements: [{ round: 2, count: 1 }] } } }), alone: true };
  const game = brawl('', '', { ...late, b: { cal: 'troop:late status:reserve' } })
    .roll(7, 1)
    .fight();
  expect([game.condition('bob'), game.state.result]).toEqual(['dead', null]);
  expect(game.endTurn().model('cal').status).toBe('on-table');
});

it('turn-limit: the winning score ends the battle with that turn', () => {
  const hold = playing([{ kind: 'hold', places: BY_ANN }], { scoreToWin: 2 });
  const game = standOff('', '', hold);
  expect([game.endTurn().state.result, game.endTurn().state.result?.winner]).toEqual([null, 'a']);
});
