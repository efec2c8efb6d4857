import fc from 'fast-check';
import { Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { miniatureSchema } from '../../engine/miniature';
import { miniatureGeometry } from './build';

const MARGIN = 0.3;
const MOST_TRIANGLES = 2600;
const CYLINDERS = [
  { kind: 'cylinder', radius: 0.5, height: 1.3 },
  { kind: 'cylinder', radius: 0.625, height: 1.75 },
  { kind: 'cylinder', radius: 0.8, height: 2.2 },
];
const HULL = { kind: 'box', width: 1.6, length: 2.3, height: 2 };
const RIFLEMAN = miniatureSchema.parse({ kind: 'figure', outfit: 'plate', head: 'visor', holds: 'rifle' });

const forces = import.meta.glob('../../../assets/forces/cubes/*.json', { eager: true, import: 'default' });
const shipped = Object.values(forces).flatMap(({ units }) =>
  units.flatMap(({ name, size, hull, miniature, loaderMiniature }) => {
    const shape = hull ? HULL : CYLINDERS[loaderMiniature ? 0 : size - 1];
    const gunner = { name, shape, miniature: miniatureSchema.parse(miniature) };
    return loaderMiniature
      ? [gunner, { name: `${name} loader`, shape, miniature: miniatureSchema.parse(loaderMiniature) }]
      : [gunner];
  }),
);

function vectors(geometry, attribute = 'position') {
  const values = geometry.getAttribute(attribute);
  return Array.from({ length: values.count }, (_, index) => new Vector3().fromBufferAttribute(values, index));
}

function overhang({ x, y, z }, shape) {
  const sideways =
    shape.kind === 'box'
      ? Math.max(Math.abs(x) - shape.width / 2, Math.abs(z) - shape.length / 2)
      : Math.hypot(x, z) - shape.radius;
  return Math.max(sideways, y - shape.height);
}

function shareOfSurfaceInside(corners, shape) {
  let [inside, all] = [0, 0];
  for (let index = 0; index < corners.length; index += 3) {
    const triangle = new Triangle(...corners.slice(index, index + 3));
    all += triangle.getArea();
    if (overhang(triangle.getMidpoint(new Vector3()), shape) <= 0) inside += triangle.getArea();
  }
  return inside / all;
}

function expectToFit(corners, shape, isLow = false) {
  expect(corners.length / 3).toBeLessThan(MOST_TRIANGLES);
  expect(Math.max(...corners.map((corner) => overhang(corner, shape)))).toBeLessThan(MARGIN + 0.001);
  expect(Math.min(...corners.map(({ y }) => y))).toBeCloseTo(0);
  expect(Math.max(...corners.map(({ y }) => y))).toBeGreaterThan(isLow ? 0.2 : shape.height * 0.9);
}

describe.each(['a', 'b'])('on side %s', (side) => {
  test.each(shipped)('$name fits its body, with 80% of its surface inside', ({ miniature, shape }) => {
    const corners = vectors(miniatureGeometry(miniature, side, shape).paint);
    expectToFit(corners, shape);
    expect(shareOfSurfaceInside(corners, shape)).toBeGreaterThan(0.8);
  });
});

/** Follows the schema, so that a new part is tried as soon as it has a name. */
function anyOf(schema) {
  const { type, innerType, options, shape, items } = schema.def;
  if (type === 'optional') return fc.option(anyOf(innerType), { nil: undefined });
  if (type === 'default') return anyOf(innerType);
  if (type === 'union') return fc.oneof(...options.map(anyOf));
  if (type === 'tuple') return fc.tuple(...items.map(anyOf));
  if (type === 'boolean') return fc.boolean();
  if (type === 'literal') return fc.constant(schema.value);
  if (type === 'enum') return fc.constantFrom(...schema.options);
  return fc.record(Object.fromEntries(Object.entries(shape).map(([key, field]) => [key, anyOf(field)])));
}

test('any recipe fits any body', () => {
  const property = fc.property(anyOf(miniatureSchema), fc.constantFrom(...CYLINDERS, HULL), (miniature, shape) => {
    expectToFit(vectors(miniatureGeometry(miniature, 'b', shape).paint), shape, miniature.kind === 'marker');
  });
  fc.assert(property, { seed: 1, numRuns: 120 });
});

test('no two shipped models have the same recipe', () => {
  expect(new Set(shipped.map(({ miniature }) => JSON.stringify(miniature))).size).toBe(shipped.length);
});

test('a rifle points north, along -z', () => {
  const depths = vectors(miniatureGeometry(RIFLEMAN, 'a', CYLINDERS[0]).paint).map(({ z }) => z);
  expect(Math.min(...depths)).toBeLessThan(-0.55);
  expect(Math.max(...depths)).toBeLessThan(0.51);
});

test('equal recipes share a geometry, whatever the order of their keys', () => {
  const reordered = Object.fromEntries(Object.entries(RIFLEMAN).reverse());
  const first = miniatureGeometry(RIFLEMAN, 'a', CYLINDERS[0]);
  expect(miniatureGeometry(reordered, 'a', { ...CYLINDERS[0] })).toBe(first);
  expect(miniatureGeometry(RIFLEMAN, 'b', CYLINDERS[0])).not.toBe(first);
  expect(miniatureGeometry(RIFLEMAN, 'a', CYLINDERS[1])).not.toBe(first);
});

test('a wreck is dark and grey, and leaves the painted model as it was', () => {
  const tank = { kind: 'machine', chassis: 'tank', main: 'cannon' };
  const colours = (finish) => vectors(miniatureGeometry(tank, 'a', HULL, finish).paint, 'color');
  const wrecked = colours('wrecked');
  expect(Math.max(...wrecked.map(({ x }) => x))).toBeLessThan(0.3);
  expect(Math.max(...wrecked.map(({ x, z }) => Math.abs(x - z)))).toBeLessThan(0.05);
  expect(Math.max(...colours('painted').map(({ x, z }) => z - x))).toBeGreaterThan(0.5);
});
