import { expect, it } from 'vitest';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { setupFrom, warningsAbout } from '../../../kit/set-up/setups';
import { cubes } from '..';
import { MODEL_ABILITIES, WEAPON_TRAITS } from '../abilities';
import { scene, TestGame, tank, trooper } from '../testing';

const { forces, battlefields, sizes } = cubes.catalogue;
const fielded = (force, size) => force.units.filter(({ id }) => force.lists[size].includes(id));
const traitsOf = (unit) => unit.weapons.flatMap(({ traits }) => traits);
const listed = ({ col, row, level }) => [col, row, level];

/** Every cube that a lone model can reach from a cube, by the targets of these offers. */
function reachable(battlefield, kind, start, offers) {
  const found = new Map([[String(start), start]]);
  const away = trooper([1, 1], { status: 'escaped' });
  for (const cube of found.values()) {
    const game = scene({ battlefield, alone: true, a: { ann: kind(cube) }, b: { away } });
    const targets = game.match.decision
      .offers('ann')
      .flatMap(({ id, targets }) => (offers.includes(id) ? (targets ?? []) : []));
    for (const { cube: next, refusal, zone } of targets)
      if (!refusal && zone !== 'danger') found.set(String(listed(next)), listed(next));
  }
  return [...found.values()];
}

it('force-limits: every shipped list is legal', () => {
  for (const { id: force } of forces)
    for (const { id: size } of sizes)
      expect(warningsAbout(cubes, setupFrom(cubes, { size, players: { a: { force } } }))).toEqual([]);
});

it('the shipped lists between them field every ability and trait', () => {
  const units = forces.flatMap((force) => sizes.flatMap(({ id }) => fielded(force, id)));
  const keywords = new Set(units.flatMap((unit) => [...unit.abilities, ...traitsOf(unit)]));
  expect([...MODEL_ABILITIES, ...WEAPON_TRAITS].map(({ id }) => id).filter((id) => !keywords.has(id))).toEqual([]);
});

it('the default battle has a Vehicle and an Indirect crew on each side', () => {
  const { players, size } = setupFrom(cubes, {});
  for (const { force } of Object.values(players)) {
    const units = fielded(force, size);
    expect(units.some(({ abilities }) => abilities.includes('vehicle'))).toBe(true);
    expect(units.some((unit) => unit.abilities.includes('csw') && traitsOf(unit).includes('indirect'))).toBe(true);
  }
});

for (const battlefield of battlefields) {
  const rows = [1, battlefield.size[1]];

  it(`${battlefield.name}: wherever a Vehicle is deployed for its player, it can drive to the far row and up a ramp`, () => {
    const setup = setupFrom(cubes, { battlefield: battlefield.id });
    const { models } = new TestGame(setup, undefined, '7 2').state;
    const vehicles = Object.values(models).filter(({ side, unit }) =>
      setup.players[side].force.units.find(({ id }) => id === unit).abilities.includes('vehicle'),
    );
    expect(vehicles.map(({ cube }) => cube.row)).toEqual(rows);
    for (const [index, { cube }] of vehicles.entries()) {
      const reached = reachable(battlefield, tank, listed(cube), ['move']);
      expect(reached.some(([, row, level]) => row === rows[1 - index] && level === 1)).toBe(true);
      expect(reached.some(([, , level]) => level > 1)).toBe(true);
    }
  });

  it(`${battlefield.name}: a Size 1 trooper can reach every objective from either row`, () => {
    const objectives = battlefield.objectives.map((stack) => listed(terrainOf(battlefield).topCube(...stack)));
    expect(objectives).toHaveLength(4);
    for (const row of rows)
      expect(reachable(battlefield, trooper, [4, row, 1], ['move', 'climb'])).toEqual(
        expect.arrayContaining(objectives),
      );
  });
}
