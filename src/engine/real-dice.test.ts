import { expect, it } from 'vitest';
import { facesRefusal, facesTyped } from './real-dice';

it.each([
  ['3 5 6', 6, [3, 5, 6]],
  [' 3,5; 6. ', 6, [3, 5, 6]],
  ['356', 8, [3, 5, 6]],
  ['３　５', 6, [3, 5]],
  ['10 0 1', 10, [10, 10, 1]],
  ['12, 7', 20, [12, 7]],
  ['none', 6, []],
])('reads "%s" as d%i faces', (typed, sides, faces) => {
  expect(facesTyped(typed, { count: faces.length, sides })).toEqual(faces);
});

it('does not split a total of two dice into faces', () => {
  expect(facesTyped('11', { count: 2, sides: 6 })).toEqual([11]);
});

it.each([
  [[1, 6], undefined],
  [[1, 7], 'A d6 has no face 7.'],
  [[0, 1], 'A d6 has no face 0.'],
  [[4], 'That is 1 die, and the roll has 2.'],
  [undefined, 'That is 0 dice, and the roll has 2.'],
])('judges %j as a roll of 2d6', (faces, refusal) => {
  expect(facesRefusal({ count: 2, sides: 6, purpose: 'Nerve' }, { offer: 'rolled', faces })).toBe(refusal);
});
