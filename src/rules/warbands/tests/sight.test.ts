import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyModel, anyPieces } from '../../../battlefield/testing/tables';
import { warbands } from '..';
import { barriers, position } from '../testing';

const { sighting, rays } = warbands.aids;
const between = (ann, bob, terrain) => position({ ann }, { bob }, { terrain, alone: true });

it('sees a model just when one of the nine rays that it shows is clear', () => {
  const placed = fc.tuple(anyModel, fc.constantFrom(0, 0, 1.5, 3)).map(([{ at }, z]) => ({ at: [at.x, at.y, z] }));
  const seen = { true: 0, false: 0 };
  const property = fc.property(anyPieces, placed, placed, (pieces, ann, bob) => {
    const view = between(ann, bob, pieces);
    const { isSeen } = sighting(view, 'ann', 'bob');
    expect(isSeen).toBe(rays(view, 'ann', 'bob').some(({ blocker }) => !blocker));
    seen[isSeen]++;
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(30);
});

it('sees down past its own parapet, which hides it from below', () => {
  // The highest ray either way is about 3.6 inches up at y = 12: over the roof's edge, and under the parapet's top.
  const terrain = {
    floors: [{ at: [4, 4, 2], kind: 'full' }],
    barriers: [...barriers('wall', 4, [4]), { at: [4, 4, 2], edge: 'N', kind: 'low-wall' }],
  };
  const view = between({ at: [10.5, 11.2, 3] }, { at: [10.5, 17] }, terrain);
  expect([sighting(view, 'ann', 'bob').isSeen, sighting(view, 'bob', 'ann').isSeen]).toEqual([true, false]);
});
