import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cubeHolding, floorCentre } from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { applyPatch } from '../../../engine/facts';
import { cubes } from '..';
import { crew, duel, rubble, scene, TestGame, tank, trooper, wall } from '../testing';

const listed = ({ col, row, level }) => [col, row, level];

/** Sight, dice and odds of a Shoot each way. */
function exchange(setup, state) {
  const models = Object.fromEntries(Object.keys(state.models).map((id) => [id, { activated: false }]));
  return [
    ['a', 'ann', 'bob'],
    ['b', 'bob', 'ann'],
  ].map(([side, actor, target]) => {
    const game = new TestGame(setup, applyPatch(state, { activation: null, turn: { side }, models }));
    const verdict = game.verdict(actor, 'shoot', target);
    return verdict === 'legal' ? game.preview(actor, 'shoot', target) : verdict;
  });
}

/** Previews the move and makes it. Returns the exchange of fire, which must be the same from the ghosts. */
function moveAsPreviewed(game, ...order) {
  const { setup, state } = game.match;
  const { ghosts, detail, paths } = game.preview(...order);
  const models = Object.fromEntries(
    ghosts.map(({ id, body: { at, facing } }) => [id, { at, facing, cube: cubeHolding(at) }]),
  );
  game.act(...order);
  expect(game.state.models).toMatchObject(models);
  expect(paths[0].points.at(-1)).toEqual(game.model('ann').at);
  const [outgoing, incoming] = exchange(setup, game.state);
  expect(exchange(setup, applyPatch(state, { models }))).toEqual([outgoing, incoming]);
  if (incoming.tests) expect(incoming.tests[1].total).toMatch(detail === 'Cover' ? /^4 dice/ : /^3 dice/);
  return [outgoing, incoming];
}

it('a move to the corner of a wall, then a shot: position, sight, cover and odds are as previewed', () => {
  const peeking = (x) => {
    const game = duel({}, { cube: [5, 4] }, { terrain: [wall([2, 2], 'N'), rubble([2, 2])] });
    return [game, ...moveAsPreviewed(game, 'ann', 'move', [2, 2], { spot: { x, y: 5.99 } })];
  };
  expect(peeking(3.6).slice(1)).toEqual(['Not in sight.', 'Not in sight.']);
  const [game, outgoing] = peeking(5.9);
  // The wall's face is at y = 5.875, and the base's radius is 0.5.
  expect(game.model('ann').at).toEqual({ x: 5.9, y: 5.37, z: 0 });
  expect(game.preview('ann', 'shoot', 'bob').chances).toEqual(outgoing.chances);
  expect(game.act('ann', 'shoot', 'bob', '55111 111').condition('bob')).toBe('dead');
});

it('on the shipped battlefields, any move ends as previewed, and so do the shots that follow', () => {
  const seen = { sighted: 0, hidden: 0 };
  const stray = fc.integer({ min: -160, max: 160 }).map((hundredths) => hundredths / 100);
  const moves = fc.record({
    battlefield: fc.constantFrom(...cubes.catalogue.battlefields),
    kind: fc.constantFrom(trooper, crew, tank),
    gait: fc.constantFrom('move', 'sprint', 'climb'),
    picks: fc.tuple(fc.nat(), fc.nat(), fc.nat()),
    spot: fc.tuple(stray, stray),
  });
  const property = fc.property(moves, ({ battlefield, kind, gait, picks, spot }) => {
    const inner = terrainOf(battlefield).floored.filter(({ row }) => row > 1 && row < 8);
    const starts = inner.filter(({ level }) => kind !== tank || level === 1);
    const [from, enemy] = [starts[picks[0] % starts.length], inner[picks[1] % inner.length]];
    const game = scene({ battlefield, a: { ann: kind(listed(from)) }, b: { bob: trooper(listed(enemy)) } });
    const { targets = [] } = game.match.decision.offers('ann').find(({ id }) => id === gait);
    const quiet = targets.filter(({ zone }) => ['near', 'far', 'climb'].includes(zone));
    fc.pre(quiet.length > 0);
    const { cube } = quiet[picks[2] % quiet.length];
    const { x, y } = floorCentre(cube);
    const [outgoing] = moveAsPreviewed(game, 'ann', gait, listed(cube), { spot: { x: x + spot[0], y: y + spot[1] } });
    seen[outgoing.tests ? 'sighted' : 'hidden']++;
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(Math.min(seen.sighted, seen.hidden)).toBeGreaterThan(20);
});
