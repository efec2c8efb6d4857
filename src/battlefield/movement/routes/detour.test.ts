import { expect, test } from 'vitest';
import { model, point, table } from '../../testing/tables';
import { courseFor } from '../course';
import { detourTo } from './detour';

const walls = (...edges) => edges.map((edge) => ({ at: [3, 3, 1], edge, kind: 'wall' }));
const kindsTo = (course) => detourTo(course, course.locate(point(7.5, 7.5)), 120)?.map(({ kind }) => kind);

test('a yard is entered by its one open side, and not at all with four walls', () => {
  const outside = (barriers) => courseFor(table({ barriers }), model(7.5, 1.5), {});
  expect(kindsTo(outside(walls('S', 'E', 'W')))).toContain('walk');
  expect(kindsTo(outside(walls('S', 'E', 'W', 'N')))).toBeUndefined();
});

test('a yard with no way out is still entered by a safe drop', () => {
  const terrain = table({ barriers: walls('S', 'E', 'W', 'N'), floors: [{ at: [3, 2, 2], kind: 'full' }] });
  const above = { ...model(7.5, 4.5), at: point(7.5, 4.5, 3) };
  expect(kindsTo(courseFor(terrain, above, { drop: 3, safeDrop: 3 }))).toContain('drop');
  expect(kindsTo(courseFor(terrain, above, { drop: 3 }))).toBeUndefined();
});
