import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyModel, anyPieces, model, named, table } from '../testing/tables';
import { clearRaysTo, seeEachOther } from './beams';
import { sealedOff } from './occlusion';
import { castRays, raysBetween } from './sightlines';
import { boundsOfOutline, eyeOf, outlineOf, outlinePoints } from './silhouettes';

const [eyes, marks] = [
  { across: 3, up: 3 },
  { across: 5, up: 6 },
];
const raised = fc.tuple(anyModel, fc.constantFrom(0, 0, 1.2, 3)).map(([{ at }, z]) => model(at.x, at.y, z));
const anyScreens = fc.tuple(anyModel, anyModel).map(([other, smoke]) => ({
  obstacles: named([{ ...other, shape: { kind: 'cylinder', radius: 1, height: 2 } }]),
  clouds: [{ id: 'smoke', centre: smoke.at, radius: 1 }],
}));

const clearFrom = (terrain, viewer, target, screens) =>
  castRays(
    terrain,
    raysBetween(outlinePoints(viewer, target.at, eyes), outlinePoints(target, viewer.at, marks)),
    screens,
  ).clear;

test('two see each other just when one of all the rays between them is clear', () => {
  const seen = { true: 0, false: 0 };
  const property = fc.property(anyPieces, raised, raised, anyScreens, (pieces, a, b, screens) => {
    const terrain = table(pieces);
    const isClear = clearFrom(terrain, a, b, screens) + clearFrom(terrain, b, a, screens) > 0;
    seen[isClear]++;
    expect(seeEachOther(terrain, [outlineOf(a, b.at), outlineOf(b, a.at)], { eyes, marks }, screens)).toBe(isClear);
  });
  fc.assert(property, { seed: 2, numRuns: 600 });
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(50);
});

test('a beam counts as many clear rays as casting each does', () => {
  let partly = 0;
  const property = fc.property(anyPieces, raised, raised, anyScreens, (pieces, a, b, screens) => {
    const [terrain, eye] = [table(pieces), eyeOf(a, 0.9)];
    const { clear, blocked } = castRays(terrain, raysBetween([eye], outlinePoints(b, a.at, marks)), screens);
    if (clear > 0 && blocked.length > 0) partly++;
    expect(clearRaysTo(terrain, eye, outlineOf(b, a.at), marks, screens)).toBe(clear);
  });
  fc.assert(property, { seed: 3, numRuns: 600 });
  expect(partly).toBeGreaterThan(50);
});

test('a pair is called sealed off only when every ray is blocked', () => {
  let sealed = 0;
  const property = fc.property(anyPieces, raised, raised, (pieces, a, b) => {
    const terrain = table(pieces);
    if (!sealedOff(terrain, boundsOfOutline(outlineOf(a, b.at)), boundsOfOutline(outlineOf(b, a.at)))) return;
    sealed++;
    expect(clearFrom(terrain, a, b)).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
  expect(sealed).toBeGreaterThan(20);
});
