import { expect, it } from 'vitest';
import { applyPatch } from '../../../engine/facts';
import { cubes } from '..';
import { duel, tank, wall } from '../testing';

const { setup, state } = duel({}, {}, { a: { rig: tank([3, 1]) }, terrain: [wall([2, 1], 'N')] }).match;

it.each([
  [{}, []],
  [{ models: { ann: { at: { y: 2.6 } } } }, ['ann stands in a wall']],
  [{ models: { ann: { cube: { col: 3 }, at: { x: 6.2 } } } }, ['ann overfills its cube', 'rig overfills its cube']],
  [{ models: { bob: { status: 'dead' } } }, ['side a lacks VP for a kill or an exit']],
  [{ sides: { b: { score: 3 } } }, ['side b has VP from nowhere']],
  [{ models: { 'chief-a': { status: 'dead' } }, sides: { b: { score: 3 } } }, ['side a is led by a lost model']],
])('a state changed by %j breaks %j', (patch, faults) => {
  expect(cubes.brokenInvariants({ setup, state: applyPatch(state, patch) })).toEqual(faults);
});
