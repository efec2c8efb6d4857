import { battlefieldOf } from '../../../kit/testing/scenes';

const place = ([col, row, level = 1]) => [col, row, level];

export const barrier = (kind, cube, edge) => ['barriers', { at: place(cube), edge, kind }];
export const wall = (cube, edge) => barrier('wall', cube, edge);
export const floor = (cube) => ['floors', { at: cube, kind: 'full' }];
export const walkway = (cube, along) => ['floors', { at: cube, kind: 'partial', along }];
export const ramp = (cube, rises) => ['ramps', { at: place(cube), rises }];
export const ladder = (cube, edge) => ['ladders', { at: place(cube), edge }];
export const rubble = (cube) => ['areas', { at: place(cube), kind: 'rubble' }];
export const barrel = (cube, offset) => ['props', { at: place(cube), kind: 'barrel', offset }];

/** An empty table of 8 by 8 cubes and 4 levels, with these pieces. Side a's edge is the south. */
export function battlefieldWith(pieces) {
  const file = {
    objectives: [
      [2, 4],
      [4, 5],
      [5, 4],
      [7, 5],
    ],
  };
  for (const [list, piece] of pieces) file[list] = [...(file[list] ?? []), piece];
  return battlefieldOf([8, 8, 4], 1, file);
}
