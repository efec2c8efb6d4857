import { Box3, Vector3 } from 'three';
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
])('%s lies on the floor, and along %s is within a tenth of %d inches', (kind, axis, inches) => {
  const bounds = new Box3().setFromBufferAttribute(tokenGeometry(kind).getAttribute('position'));
  expect(Math.abs(bounds.min.y)).toBeLessThan(0.05);
  expect(Math.abs(bounds.getSize(new Vector3())[axis] / inches - 1)).toBeLessThan(0.1);
});
