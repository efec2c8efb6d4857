import { barriers } from '../../../kit/testing/scenes';

export { TestGame } from './game';
export { brawl, forceOf, merged, position, range, scene, setupOf, standOff, withAndWithout } from './scene';
export { barriers };

export const EVERY_COLUMN = Array.from({ length: 12 }, (_, index) => index + 1);

/** A wall across the whole table on y = 12, with something else in its fourth column, from x = 9 to 12. */
export const wallWith = (kind, more) => ({
  barriers: [...barriers('wall', 4, EVERY_COLUMN), ...(kind ? barriers(kind, 4, [4], more) : [])],
});

/** A band of area terrain across the whole table. */
export const belt = (kind, ...rows) => ({
  areas: rows.flatMap((row) => EVERY_COLUMN.map((col) => ({ at: [col, row, 1], kind }))),
});
