import { pick } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { narrationOf } from '../../../display/narration';
import { applyPatch, factSeenBy } from '../../../engine/facts';
import { standingOf } from '../../../kit/scenarios/briefing';
import { areaOf, inCubes, scenarioWith } from '../../../kit/testing/scenes';
import { cubes } from '..';
import { crew, duel, floor, scene, tank, trooper } from '../testing';

const playing = (objectives, more) => ({ missions: { a: scenarioWith('cubes', objectives, more) } });
const KILL = ['ann', 'shoot', 'bob', '55111 111'];

it('objective: a long action in its cube wrecks a thing, a hit at a time, and enough of them win at once', () => {
  const destroy = (more) => playing([{ kind: 'destroy', side: 'a', points: 4, places: inCubes([2, 1]), ...more }]);
  expect(duel({ cube: [3, 1] }, {}, destroy()).can('ann', 'wreck-objective')).toBe(false);
  const once = duel({}, {}, destroy({ wins: 1 })).act('ann', 'wreck-objective');
  expect([once.scores, once.state.result.winner]).toEqual([[4, 0], 'a']);
  const tough = duel({}, {}, destroy({ hits: 2 })).act('ann', 'wreck-objective');
  expect([tough.scores, tough.log]).toEqual([[0, 0], ['ann damages the destroy: 1 more to go']]);
});

it('objective: a thing goes with its carrier, scores at home, and falls where the carrier dies', () => {
  const carry = playing([{ kind: 'carry', points: 2, places: inCubes([2, 1]), to: areaOf([3, 1]) }]);
  const home = duel({}, {}, carry).act('ann', 'pick-up').act('ann', 'move', [3, 1]);
  expect([home.scores, home.latest.find(({ name }) => name === 'scores').detail]).toEqual([[2, 0], { by: ['ann'] }]);
  const state = { scenario: { things: { 'carry-1': { carrier: 'bob' } } } };
  const dropped = duel({}, {}, { ...carry, state }).act(...KILL);
  expect(cubes.tokens(dropped.match).find(({ id }) => id === 'carry-1').cube).toEqual({ col: 2, row: 4, level: 1 });
  expect([crew([2, 1]), tank([2, 1])].map((ann) => scene({ a: { ann }, ...carry }).can('ann', 'pick-up'))).toEqual([
    false,
    false,
  ]);
});

it('exit-point: only the marked model takes an escort’s edge, and only from its round', () => {
  const escort = (fromRound) => ({
    ...playing([{ kind: 'escort', points: 5, to: [{ kind: 'edge', edge: 'W' }], fromRound }]),
    a: { ann: trooper([1, 3]), amy: trooper([1, 4]) },
    state: { scenario: { marked: { a: 'ann' } } },
  });
  expect([scene(escort(1)).can('amy', 'move', [0, 4]), scene(escort(2)).can('ann', 'move', [0, 3])]).toEqual([
    false,
    false,
  ]);
  expect(scene(escort(1)).act('ann', 'move', [0, 3]).scores).toEqual([5, 0]);
});

it('high-road: a Vehicle on a ramp or a roof scores 2 a Round, and a trooper there does not', () => {
  const terrain = [floor([2, 6, 2]), floor([4, 4, 2])];
  const scoreOf = (ann) =>
    scene({ a: { ann }, terrain, missions: { a: 'high-road', b: 'high-road' }, state: { round: 2 } }).finishRound()
      .scores[0];
  expect([tank([2, 6, 2]), tank([2, 5]), trooper([2, 6, 2])].map(scoreOf)).toEqual([2, 0, 0]);
});

describe('secret-missions', () => {
  /** Ann is about to kill a Specialist, Amy stands on an objective, and Ava is a step from the enemy's edge. */
  const drawing = (mission, hands = 'hidden') =>
    duel(
      {},
      { type: 'specialist' },
      {
        a: { amy: trooper([4, 5]), ava: trooper([1, 8]) },
        missions: { a: 'secret-missions' },
        hands,
        state: { round: 2, scenario: { missions: { a: mission, b: 'purge' }, secretScores: { a: 0, b: 0 } } },
      },
    );
  const played = (game) =>
    game
      .act(...KILL)
      .act('ann', 'end')
      .act('ava', 'move', [1, 9])
      .finishRound();
  const shownTo = (side, { match }) => {
    const view = match.viewFor(side);
    const facts = match.facts.map((fact) => [factSeenBy(fact, side), narrationOf(cubes, match, fact)]);
    return [view.state, cubes.status(view), cubes.tokens(view), standingOf(cubes.scenarios, view, 'a'), facts];
  };
  const standingOfA = (view) => pick(cubes.status(view).sides.a, ['mission', 'score']);

  it('each scores in its own way, and looks the same to the enemy and in the log', () => {
    const [first, ...twins] = ['purge', 'hold', 'breakthrough'].map((mission) => played(drawing(mission)));
    expect([first, ...twins].map(({ match }) => standingOfA(match.viewFor('a')).score)).toEqual([2, 2, 4]);
    for (const side of ['b', undefined])
      for (const twin of twins) expect(shownTo(side, twin)).toEqual(shownTo(side, first));
    expect(standingOfA(first.match.viewFor('b'))).toEqual({ mission: 'secret-missions', score: 0 });
  });

  it('secret VP win the battle, which then shows the missions', () => {
    const game = drawing('breakthrough');
    game.match.state = applyPatch(game.state, { scenario: { secretScores: { a: 6 } } });
    expect([played(game).state.result.winner, standingOfA(game.match.viewFor('b'))]).toEqual([
      'a',
      { mission: 'breakthrough', score: 10 },
    ]);
    expect(game.log).toContain('The secret mission of a was Breakthrough, which scored 10');
  });

  it('with hands open they are drawn in the open, and only a side’s own way out is open to it', () => {
    const game = drawing('purge', 'open').act(...KILL);
    expect([standingOfA(game.match.viewFor('b')), game.can('ava', 'move', [1, 9])]).toEqual([
      { mission: 'purge', score: 2 },
      false,
    ]);
  });
});
