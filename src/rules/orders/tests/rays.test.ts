import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyModel, anyPieces, model, table } from '../../../battlefield/testing/tables';
import { areJoined, pairsToTry } from '../queries/sight/rays';

const anyPath = fc
  .tuple(anyModel, fc.nat(359), fc.constantFrom(1, 1, 12, 20), fc.constantFrom(0, 0, 3))
  .map(([{ at }, degrees, length, z]) => {
    const [east, north] = [Math.sin, Math.cos].map((part) => part((degrees * Math.PI) / 180) / 4);
    return Array.from({ length }, (_, step) => model(at.x + east * step, at.y + north * step, z));
  });

test('ruling out stretches of two paths loses no line of fire, and keeps their order', () => {
  const count = { spared: 0, joined: 0 };
  const property = fc.property(anyPieces, anyPath, anyPath, (pieces, eyes, marks) => {
    const terrain = table(pieces);
    const all = eyes.flatMap((from) => marks.map((to) => [from, to]));
    const tried = pairsToTry(terrain, eyes, marks);
    const joinedIn = (pairs) => pairs.filter((pair) => areJoined(terrain, pair, { all: [] }));
    expect(joinedIn(tried)).toEqual(joinedIn(all));
    count.spared += all.length - tried.length;
    count.joined += joinedIn(tried).length;
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(Math.min(count.spared, count.joined)).toBeGreaterThan(200);
});
