import { expect, it } from 'vitest';
import { baseDistance } from '../../../battlefield/geometry/distance';
import { Game } from '../../../engine/game';
import { setupFrom } from '../../../kit/set-up/setups';
import { orders } from '..';
import { bodyOf } from '../queries/models';

const GAMES = 18;

function deployed(seed, deployment) {
  const picks = { secrets: 'hidden', deployment, terms: { 'hidden-deployment': 'on' } };
  const game = Game.begin(orders, setupFrom(orders, picks), seed);
  const heldBack = [];
  while (game.decision.choice.topic !== 'order') {
    const { topic, count, actors, suggested } = game.decision.choice;
    if (topic === 'deploy' && count === 0) heldBack.push(...actors.map((id) => game.state.models[id]));
    game.give({ answer: suggested });
  }
  expect(orders.brokenInvariants(game)).toEqual([]);
  const models = Object.values(game.state.models).filter(({ side }) => side === 'b');
  const [mine, decoy] = ['mine', 'decoy'].map((kind) => models.find((model) => model.kind === kind));
  const hidden = models.find(({ status }) => status === 'hidden');
  const figures = models.filter(({ marker }) => !marker);
  return { mine, decoy, owner: game.state.models[mine.owner], hidden, heldBack, figures, game };
}

const games = Array.from({ length: GAMES }, (_, seed) => deployed(seed, seed % 2 ? 'automatic' : 'by-hand'));

it('hidden-information: the table deploys a mine, a decoy and a hidden trooper in other places from game to game', () => {
  for (const role of ['mine', 'decoy', 'owner', 'hidden'])
    expect(new Set(games.map((each) => Math.round(each[role].at.x))).size, role).toBeGreaterThan(GAMES / 3);
  for (const { mine, decoy, owner } of games)
    for (const escort of [mine, decoy]) expect(baseDistance(bodyOf(owner), bodyOf(escort))).toBeLessThanOrEqual(8);
});

it('hidden-information: among a trooper and its escorts, neither place nor id says which is which', () => {
  const depth = ({ at }, { game }) => (game.state.sides.b.zone === 0 ? at.y : -at.y);
  for (const measure of [({ at }) => at.x, depth, ({ id }) => Number(id.slice(1))])
    for (const role of ['mine', 'decoy', 'owner']) {
      const ranks = games.map(
        (each) =>
          [each.mine, each.decoy, each.owner].filter((other) => measure(other, each) < measure(each[role], each))
            .length,
      );
      expect(new Set(ranks), role).toEqual(new Set([0, 1, 2]));
    }
});

it('hidden-information: "Place the rest" holds back a figure, since a marker held back would be known for a trooper', () => {
  const heldBack = games.flatMap((each) => each.heldBack);
  expect([heldBack.length, heldBack.filter(({ marker }) => marker)]).toEqual([GAMES, []]);
});
