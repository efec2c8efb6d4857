import { expect, it } from 'vitest';
import { TestGame } from '../testing/game';
import { across, BOB, scene, setupOf } from '../testing/scene';

/** Kit is airborne, with its own Order. The table is 72 inches square, and the enemy's zone is north of 60. */
const waiting = (skills, options = {}) =>
  scene({
    a: { kit: { at: [0, 0], status: 'airborne', skills, ph: 12 } },
    b: { bob: { at: BOB } },
    state: { turn: { own: ['kit'] } },
    ...options,
  });
const placeOf = ({ state }) => [state.models.kit.at.x, state.models.kit.at.y].map(Math.round);

it('airborne-edge: it stays off the table, adds no Order to the pool, and is not the secret Lieutenant', () => {
  const a = { kit: { skills: 'parachutist' }, amy: {}, ann: {} };
  const game = new TestGame(setupOf({ a, b: { bob: {} }, secrets: 'hidden' }), undefined, [1, 20]);
  expect(game.open()).toEqual(['a3', 'a2']);
  while (game.asks !== 'a order') game.give(game.match.decision.choice.suggested);
  expect([game.state.models.a1.status, game.state.turn.pool, game.state.turn.own]).toEqual(['airborne', 2, ['a1']]);
});

it('airborne-edge: by hand it may stay airborne, or deploy like anyone', () => {
  const statusAfter = (...answer) => {
    const a = { kit: { skills: 'parachutist' }, ann: {} };
    const game = new TestGame(setupOf({ a, b: { bob: {} }, deployment: 'by-hand' }), undefined, [1, 20]);
    while (game.asks !== 'a deploy') game.give(game.match.decision.choice.suggested);
    return game.act('a1', ...answer).state.models.a1.status;
  };
  expect([statusAfter('stay-airborne'), statusAfter('place', [30, 5])]).toEqual(['airborne', 'on-table']);
});

it('airborne-edge: it can only come on, at an edge outside the enemy’s zone, with its own Order', () => {
  const game = waiting('parachutist');
  expect(game.open('kit')).toEqual(['walk-on']);
  const legal = [
    [71, 40],
    [30, 1],
    [1, 59],
    [36, 36],
    [1, 66],
    [30, 71],
  ].map((at) => game.can('kit', 'walk-on', at));
  expect(legal).toEqual([true, true, true, false, false, false]);
  game.play(['kit', 'walk-on', [70.5, 40]]);
  expect(game.state.models.kit.at.x).toBeGreaterThan(72 - 0.5 - 0.16);
  expect([game.state.turn.pool, game.state.turn.own, game.can('kit', 'move', [69, 40])]).toEqual([9, [], true]);
});

it('airborne-edge: it takes an Entire Order, so a reaction to it is unopposed', () => {
  const game = waiting('parachutist').play(['kit', 'walk-on', [1, 14]], [5, 1], { bob: 'shoot rifle' });
  expect([game.rolls, game.state.models.kit.wounds]).toEqual([['bob 1@15'], 0]);
});

it('airborne-jump: a PH roll lands it on the spot, and the preview gives the chance', () => {
  const game = waiting('combat-jump');
  expect(game.chances('kit', 'combat-jump', [36, 66])).toEqual({ 'Lands on the spot': 0.6 });
  expect(placeOf(game.play(['kit', 'combat-jump', [36, 66]], [12]))).toEqual([36, 66]);
});

// From due north of the middle, 16 inches on bearings of 252, 0 and 72 degrees.
it.each([
  [13, [21, 45]],
  [16, [36, 66]],
  [18, [51, 55]],
])('airborne-jump: a %i scatters it to %j', (face, place) => {
  expect(placeOf(waiting('combat-jump').play(['kit', 'combat-jump', [36, 50]], [face]))).toEqual(place);
});

it('airborne-jump: scattered off the table, it comes on at its own edge', () => {
  const game = waiting('combat-jump').play(['kit', 'combat-jump', [36, 60]], [16]);
  expect([placeOf(game), game.log.join()]).toEqual([[36, 1], expect.stringMatching(/its own edge/)]);
});

it('airborne-jump: it touches neither scenery nor an enemy', () => {
  const terrain = { barriers: across('wall', 12, 10, 14) };
  const byWall = waiting('combat-jump', { terrain }).play(['kit', 'combat-jump', [36, 36.65]], [1]);
  expect(byWall.state.models.kit.at.y).toBeGreaterThan(36.7);
  const byBob = waiting('combat-jump').play(['kit', 'combat-jump', [BOB[0], BOB[1] + 0.9]], [1]);
  expect(byBob.state.models.kit.at.y - BOB[1]).toBeGreaterThan(0.984 + 0.04);
});
