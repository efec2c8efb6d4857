import fc from 'fast-check';
import { Mesh, Raycaster, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { miniatureSchema } from '../../display/miniatures';
import { bake } from '../modelling';
import { base } from './base';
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

/** Base and height in millimetres, by silhouette. */
const SILHOUETTES = {
  1: [25, 25],
  2: [25, 40],
  3: [40, 32],
  4: [55, 32],
  5: [40, 45],
  6: [40, 55],
  7: [55, 67],
  8: [70, 70],
};
const SQUARE_BASES = {
  standard: { kind: 'box', width: 1, length: 1, height: 1.25 },
  cavalry: { kind: 'box', width: 1, length: 2, height: 2 },
  large: { kind: 'box', width: 1.5, length: 1.5, height: 2 },
  giant: { kind: 'box', width: 2, length: 2, height: 2.75 },
};

function silhouette(across, up) {
  return { kind: 'cylinder', radius: across / 2 / 25.4, height: up / 25.4 };
}

const SHAPE_OF = {
  cubes: ({ size, hull, loaderMiniature }) => (hull ? HULL : CYLINDERS[loaderMiniature ? 0 : size - 1]),
  gangs: ({ base = 1 }) => ({ kind: 'cylinder', radius: base / 2, height: 1.3 }),
  orders: (unit) => silhouette(...SILHOUETTES[unit.silhouette]),
  warbands: ({ base = 'standard', abilities }) => ({
    ...SQUARE_BASES[base],
    ...(abilities?.general?.includes('short') && { height: 0.75 }),
  }),
};

const forces = import.meta.glob('../../../assets/forces/*/*.json', { eager: true, import: 'default' });
const shipped = Object.values(forces).flatMap(({ rules, units, fighters }) =>
  (units ?? fighters).flatMap((unit) =>
    [unit.miniature, unit.loaderMiniature].filter(Boolean).map((recipe, index) => ({
      name: `${rules}: ${unit.name}${index > 0 ? ' loader' : ''}`,
      shape: SHAPE_OF[rules](unit),
      recipe,
      miniature: miniatureSchema.parse(recipe),
    })),
  ),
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

/** Of what a grid of level rays from behind meets above the base, the share that is blue. */
function shareOfBlueFromBehind(geometry, { height }) {
  const model = new Mesh(geometry);
  const colours = vectors(geometry, 'color');
  const steps = Array.from({ length: 12 }, (_, step) => (step + 0.5) / 12);
  const seen = steps
    .flatMap((across) => steps.map((up) => new Vector3((across - 0.5) * height, 0.1 + up * height, 5)))
    .flatMap((from) => new Raycaster(from, new Vector3(0, 0, -1)).intersectObject(model).slice(0, 1))
    .map(({ face }) => colours[face.a]);
  return seen.filter(({ x: red, z: blue }) => blue > 0.3 && blue > red * 4).length / seen.length;
}

test.each(shipped)('$name shows its side from behind', ({ miniature, shape }) => {
  expect(shareOfBlueFromBehind(miniatureGeometry(miniature, 'a', shape).paint, shape)).toBeGreaterThan(1 / 8);
});

test('no shipped recipe has a field that its kind would drop', () => {
  for (const { recipe, miniature } of shipped) expect(miniature).toMatchObject(recipe);
});

test.each(Object.entries(SQUARE_BASES))('a %s base fills its box, and is toothed for one side only', (_, shape) => {
  const [smooth, toothed] = ['a', 'b'].map((side) => vectors(bake(base(shape, side))).filter(({ y }) => y < 0.03));
  const widths = (corners) => new Set(corners.map(({ x }) => x.toFixed(2))).size;
  expect(Math.max(...smooth.map(({ x }) => x))).toBeCloseTo(shape.width / 2, 1);
  expect(Math.max(...smooth.map(({ z }) => z))).toBeCloseTo(shape.length / 2, 1);
  expect(
    smooth.every(({ x, z }) => shape.width / 2 - Math.abs(x) < 0.05 && shape.length / 2 - Math.abs(z) < 0.05),
  ).toBe(true);
  expect(Math.max(...toothed.map((corner) => overhang(corner, shape)))).toBeCloseTo(0.03);
  expect(widths(toothed)).toBeGreaterThan(6);
});

test('a mine is as wide as its base, however flat its body', () => {
  const shape = silhouette(25, 3);
  const corners = vectors(miniatureGeometry({ kind: 'marker', sign: 'mine' }, 'a', shape).paint);
  expectToFit(corners, shape);
  expect(Math.max(...corners.filter(({ y }) => y > 0.1).map(({ x }) => x))).toBeGreaterThan(shape.radius * 0.6);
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
  const property = fc.property(
    anyOf(miniatureSchema),
    fc.constantFrom(...CYLINDERS, HULL, ...Object.values(SQUARE_BASES)),
    (miniature, shape) => {
      expectToFit(vectors(miniatureGeometry(miniature, 'b', shape).paint), shape, miniature.kind === 'marker');
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
}, 60_000);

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
