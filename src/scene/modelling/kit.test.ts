import fc from 'fast-check';
import { Color, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { at, bake, boundsOf, box, decal, extrude, finished, inkShell, lathe, limb, pair, place, sphere } from '.';

/** Signed, so that it is right only for a closed surface with every triangle facing out. */
function volume(geometry) {
  const position = geometry.getAttribute('position');
  const corner = (index) => new Vector3().fromBufferAttribute(position, index);
  let sum = 0;
  for (let index = 0; index < position.count; index += 3) {
    sum += corner(index).dot(corner(index + 1).cross(corner(index + 2))) / 6;
  }
  return sum;
}

const reds = (geometry) => [...geometry.getAttribute('color').array].filter((_, index) => index % 3 === 0);
const WEDGE = [
  [0, 0],
  [0, 1],
  [2, 0],
];

describe('solids are closed and face outwards', () => {
  test.each([
    ['box', box([1, 2, 3], 'red', { chamfer: 0 }), 6],
    // Twelve edge prisms and eight corners, each five sixths of a small cube, are cut away.
    ['chamfered box', box([1, 1, 1], 'red', { chamfer: 0.1 }), 1 - 12 * 0.005 * 0.8 - (8 * 0.001 * 5) / 6],
    ['tapered box', box([1, 1, 1], 'red', { chamfer: 0, taper: [0.5, 1], lean: [0, 2] }), 0.75],
    ['limb', limb([1, 1, 1], [1, 4, 5], 1, 'red'), 5 * 1.5 * Math.sqrt(3)],
    [
      'lathe',
      lathe(
        [
          [1, 0],
          [0, 3],
        ],
        'red',
        4,
      ),
      2,
    ],
    ['extrusion', extrude(WEDGE, 3, 'red'), 3],
    ['mirrored pair', pair(at([2, 0, 0], extrude(WEDGE, 3, 'red'))), 6],
  ])('%s', (_, part, expected) => {
    expect(volume(bake(at([3, 5, 7], part)))).toBeCloseTo(expected, 4);
  });

  test('however they are placed', () => {
    const triple = fc.tuple(...Array(3).fill(fc.integer({ min: -180, max: 180 })));
    const property = fc.property(triple, fc.constantFrom(-2, 2), (turn, scale) => {
      const placed = place({ at: [1, 2, 3], turn, scale }, box([1, 1, 1], 'red', { chamfer: 0 }));
      expect(volume(bake(placed))).toBeCloseTo(8, 3);
    });
    fc.assert(property, { seed: 1 });
  });
});

test('a decal faces +z, whichever way its outline runs', () => {
  for (const outline of [WEDGE, WEDGE.toReversed()]) {
    expect(bake(decal(outline, 'red')).getAttribute('normal').getZ(0)).toBe(1);
  }
});

test('nested placings apply from the inside out', () => {
  const part = place({ at: [0, 1, 0], turn: [0, 90, 0] }, at([2, 0, 0], box([1, 1, 1], 'red')));
  expect(
    boundsOf(part)
      .getCenter(new Vector3())
      .distanceTo(new Vector3(0, 1, -2)),
  ).toBeCloseTo(0);
});

test('the wash darkens the foot of a solid, even one placed upside down', () => {
  const geometry = bake(place({ turn: [180, 0, 0] }, box([1, 2, 1], 'white', { chamfer: 0 })));
  reds(geometry).forEach((red, index) => {
    expect(red).toBeCloseTo(geometry.getAttribute('position').getY(index) > 0 ? 1 : 0.7);
  });
});

test('only the four upper edges and four upper corners are highlighted', () => {
  const geometry = bake(finished({ wash: 1 }, box([1, 1, 1], new Color(0.4, 0.4, 0.4))));
  expect(reds(geometry).filter((red) => red > 0.5)).toHaveLength((4 * 2 + 4) * 3);
});

test('the ink shell swells inked solids and leaves out the rest', () => {
  const shell = inkShell([sphere(1, 'red'), finished({ ink: false }, sphere(5, 'red'))], 0.1);
  shell.computeBoundingBox();
  expect(shell.boundingBox.max.y).toBeCloseTo(1.1);
});
