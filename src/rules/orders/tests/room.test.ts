import { describe, expect, it } from 'vitest';
import { applyPatch } from '../../../engine/facts';
import { orders } from '..';
import { duel, setupOf, TestGame } from '../testing';

/** Walkers fill a cube each, on a table one cube wide with zones one deep. The last of a list leads. */
function deployed(rows, walkers) {
  const squad = (side, count) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`${side}-${at}`, { silhouette: 7, cost: 30 }]));
  const zones = ['S', 'N'].map((edge) => ({ edge, depth: 1 }));
  const setup = setupOf({ a: squad('a', walkers), b: squad('b', 1), terrain: { size: [1, rows, 2], zones } });
  const sides = { a: { lieutenant: 'a1' }, b: { lieutenant: 'b1' } };
  return new TestGame(setup, applyPatch(orders.begin(setup), { phase: 'deployment', sides }));
}

describe('deployment: nobody is killed or scored for want of room', () => {
  it('a trooper that is crowded out of its zone stands just ahead of it', () => {
    const game = deployed(12, 2);
    expect([game.condition('a2'), game.at('a2')[1] < 6]).toEqual(['1', true]);
    expect(game.log).toContain('a-1 finds no room in its zone, and deploys just ahead of it');
    expect(orders.brokenInvariants(game.match)).toEqual([]);
  });

  it('with no room at all it gives no Order, no score and no Retreat', () => {
    const game = deployed(3, 10);
    const out = Object.values(game.state.models).filter(({ status }) => status === 'left-out');
    expect([out.length, game.state.turn.pool, game.state.turn.isRetreating]).toEqual([8, 2, false]);
    expect(game.log.filter((line) => line.endsWith('stays out of the battle'))).toHaveLength(8);
    expect(orders.formats.state.safeParse(game.state).success).toBe(true);
    expect([game.endTurn(6).scores, game.state.result.reason]).toEqual([
      [0, 0],
      'The score is level at 0, with 60 to 30 points left standing.',
    ]);
  });
});

it('hidden-deployment: a trooper with no room to appear waits', () => {
  const barriers = ['N', 'E', 'S', 'W'].map((edge) => ({ at: [4, 4, 1], edge, kind: 'wall' }));
  const cell = (bob) =>
    duel({ skills: 'to-camouflage', status: 'hidden' }, bob, {
      terrain: { barriers },
      hiding: 'on',
      state: { turn: { own: ['ann'] } },
    });
  const filled = { at: [10.5, 10.5], silhouette: 7 };
  expect([cell({}).verdict('ann', 'idle'), cell(filled).verdict('ann', 'idle')]).toEqual([
    'legal',
    'There is no room for it to appear.',
  ]);
  expect(cell(filled).endTurn().act('bob', 'idle').panel).toEqual({});
});

it('deployment: a refusal tells a spot outside the zone from one with no room', () => {
  const floors = [3, 4, 5].flatMap((col) => [1, 2, 3].map((row) => ({ at: [col, row, 1], kind: 'pitfall' })));
  const setup = setupOf({ a: { ann: {}, amy: {} }, b: { bob: {} }, deployment: 'by-hand', terrain: { floors } });
  const game = new TestGame(setup, applyPatch(orders.begin(setup), { phase: 'deployment' }));
  expect(
    [
      [10.5, 30],
      [10.5, 4.5],
    ].map((at) => game.verdict('a1', 'place', at)),
  ).toEqual(['That is outside its deployment area.', 'There is no room for its base there.']);
});
