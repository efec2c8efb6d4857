import { expect, it } from 'vitest';
import { crew, mortar, scene, trooper, walkway } from '../testing';

// The walkway roofs the west half of the cube, so a base 0.8" west of the middle is wholly under it.
const [UNDER, OUT] = [{ spot: [-0.8, 0] }, { spot: [0.3, 0] }];
const shelling = (gunner, loader) =>
  scene({
    a: { ann: trooper([2, 1], { weapons: [mortar()] }) },
    b: { team: crew([2, 6], { ...gunner, loader }) },
    terrain: [walkway([2, 6, 2], 'W')],
  }).verdict('ann', 'indirect', [2, 6]);

it('csw-loader-not-targetable: a joined crew is open to Indirect fire by its gunner alone', () => {
  expect(shelling(UNDER, OUT)).toBe('Sheltered: not visible from above.');
  expect(shelling(OUT, UNDER)).toBe('legal');
});
