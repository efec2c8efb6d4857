import { Box3, Mesh, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { tokenGeometry } from './tokens';

test.each([
  ['supplies', 'x', 0.55],
  ['objective', 'y', 1.6],
  ['weapon', 'z', 0.8],
  ['smoke', 'x', 3],
  ['smoke', 'y', 3],
  ['smoke', 'z', 3],
  ['flames', 'x', 1],
  ['door', 'x', 1.7],
  ['locked-door', 'x', 1.7],
  ['open-door', 'x', 1.7],
  ['casket', 'x', 1],
  ['casket', 'y', 0.5],
  ['ammo-cache', 'x', 1],
  ['console', 'x', 1],
  ['stone', 'x', 1],
])('%s lies on the floor, and along %s is within a tenth of %d inches', (kind, axis, inches) => {
  const bounds = new Box3().setFromBufferAttribute(tokenGeometry(kind).getAttribute('position'));
  expect(Math.abs(bounds.min.y)).toBeLessThan(0.05);
  expect(Math.abs(bounds.getSize(new Vector3())[axis] / inches - 1)).toBeLessThan(0.1);
});

test.each([
  ['door', true],
  ['locked-door', true],
  ['open-door', false],
])('%s fills its doorway: %s', (kind, fills) => {
  const meshes = ['town', 'country'].map((setting) => new Mesh(tokenGeometry(kind, setting)));
  for (const x of [-0.78, 0, 0.3, 0.78])
    for (const y of [0.1, 1.2, 2.25])
      for (const side of [-1, 1]) {
        const ray = new Raycaster(new Vector3(x, y, 2 * side), new Vector3(0, 0, -side));
        expect(meshes.map((mesh) => ray.intersectObject(mesh).length > 0)).toEqual([fills, fills]);
      }
});

test.each(['terminal', 'ductway'])('%s stands in front of its wall', (kind) => {
  const { min, max } = new Box3().setFromBufferAttribute(tokenGeometry(kind).getAttribute('position'));
  expect(min.z).toBeGreaterThan(-0.01);
  expect(max.z).toBeLessThan(0.75);
});

test('scenery has no mesh of its own', () => {
  expect(tokenGeometry('scenery').getAttribute('position').count).toBe(0);
});
