import { expect, test } from 'vitest';
import { alongSix, model, named, point, roof, square, table } from '../testing/tables';
import { isLowCover } from './sightlines';
import { caughtBy, rimPoint, templateHits, templateTouches } from './templates';

const east = { tip: point(2, 10, 0.5), towards: point(3, 10, 0.5) };
const FLAME = { kind: 'teardrop', ...east, length: 8, width: 2.5, tipWidth: 0.5 };
const SPRAY = { kind: 'cone', ...east, length: 6, width: 2.5, tipWidth: 0.5 };
const LINE = { kind: 'line', ...east, length: 12, width: 0.5 };
const DISC = { kind: 'disc', centre: point(5, 10), radius: 2, reach: 1.5 };

test.each([
  ['a flame, at its far end', FLAME, (off) => model(10.5 + off, 10)],
  ['a flame, behind its tip', FLAME, (off) => model(1.5 - off, 10)],
  // The radius grows by 1 in 6.5, so a side leans out by the angle with that sine.
  ['a flame, at its side', FLAME, (off) => model(5.5, 10 + 1.25 / Math.sqrt(1 - 1 / 6.5 ** 2) + off)],
  ['a cone, at its square end', SPRAY, (off) => square(8.5 + off, 11.5)],
  ['a cone, at its side', SPRAY, (off) => square(4.5, 11.25 + off)],
  ['a line, at its side', LINE, (off) => model(9, 10.75 + off)],
  ['a line, at its end', LINE, (off) => model(14.5 + off, 10)],
  ['a line, overhead', LINE, (off) => model(9, 10, 0.5 + off)],
  ['a disc, at its rim', DISC, (off) => square(7.5 + off, 10)],
  ['a disc, overhead', DISC, (off) => model(7, 10, 1.5 + off)],
])('the edge of %s', (_, template, bodyAt) => {
  expect([-0.01, 0.01].map((off) => templateTouches(template, bodyAt(off)))).toEqual([true, false]);
});

test('a line slopes to its aim, over those beneath it', () => {
  const sloping = { ...LINE, towards: point(10, 10, 3.6) };
  expect([model(10, 10, 3), model(8, 10)].map((body) => templateTouches(sloping, body))).toEqual([true, false]);
});

test.each([FLAME, SPRAY, LINE, DISC])('a wall shields from a $kind, and a low wall does not', (template) => {
  const hits = (kind) =>
    templateHits(table({ barriers: alongSix(...Array(8).fill(kind)) }), template, model(7, 10), [], isLowCover);
  expect([hits('wall'), hits('low-wall')]).toEqual([false, true]);
});

test('a disc on a roof spares those beneath', () => {
  const terrain = table({ floors: roof([2, 4, 2]) });
  const caught = caughtBy(
    terrain,
    { ...DISC, centre: point(4.5, 10.5, 3) },
    named([model(4.5, 10.5), model(5.5, 10.5, 3), model(4.5, 10.5, 3)]),
  );
  expect(caught.map(({ id }) => id)).toEqual(['body-2', 'body-1']);
});

test('a tip starts on the edge of the base', () => {
  expect(rimPoint(model(1, 1), point(4, 5), 0.5)).toEqual(point(1.3, 1.4, 0.5));
  expect(rimPoint(square(1, 1), point(5, 3), 0)).toEqual(point(1.5, 1.25));
});
