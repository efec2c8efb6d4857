import { expect, it } from 'vitest';
import { SeededDice } from '../../../dice/generator';
import { Match } from '../../../engine/match';
import { setupFrom, warningsAbout } from '../../../kit/set-up/setups';
import { orders } from '..';
import { AMMUNITION } from '../abilities/ammunition';
import { SKILLS } from '../abilities/skills';
import { TRAITS } from '../abilities/traits';
import { skillOf } from '../queries/abilities';
import { modesOf } from '../queries/combat/weapons';
import { unitsFielded } from '../queries/set-up/muster';
import { forceSchema } from '../state/force';

const { forces, battlefields, sizes } = orders.catalogue;

it('the lists field every unit, skill, trait and ammunition between them', () => {
  const used = new Set();
  for (const force of forces) {
    const units = sizes.flatMap(({ id }) => unitsFielded(force, id));
    expect(new Set(units).size).toBe(force.units.length);
    const items = force.items.filter(({ id }) => units.some((unit) => unit.items.includes(id))).flatMap(modesOf);
    for (const id of [
      ...units.flatMap(({ skills }) => skills),
      ...items.flatMap((item) => [...item.grants, ...item.traits, ...item.ammo]),
    ])
      used.add(id);
  }
  for (const id of used)
    if (SKILLS.some((skill) => skill.id === id)) for (const granted of skillOf(id).grants ?? []) used.add(granted);
  expect([...SKILLS, ...TRAITS, ...AMMUNITION].filter(({ id }) => !used.has(id))).toEqual([]);
});

it.each(forces.flatMap((force, at) => sizes.map((size) => [force.id, size.id, battlefields[at % 2].id])))(
  '%s deploys its %s list on %s',
  (force, size, battlefield) => {
    const setup = setupFrom(orders, { size, battlefield, players: { a: { force }, b: { force } } });
    const match = new Match(orders, setup, new SeededDice(1));
    match.answer(match.decision.choice.suggested);
    expect([warningsAbout(orders, setup), orders.brokenInvariants(match), match.state.relays.length]).toEqual([
      [],
      [],
      3,
    ]);
    expect(
      Object.values(match.state.models).filter(({ status }) => status !== 'on-table' && status !== 'airborne'),
    ).toEqual([]);
  },
);

it.each([
  [{ units: [{ ...forces[0].units[0], items: ['spoon'] }] }, /no item "spoon"/],
  [{ units: [{ ...forces[0].units[0], str: 2 }] }, /either "w" or "str"/],
  [
    { items: [{ id: 'x', name: 'X', traits: ['direct-template'] }], units: [{ ...forces[0].units[0], items: [] }] },
    /need a "template"/,
  ],
  [
    {
      items: [
        {
          id: 'x',
          name: 'X',
          bands: [
            [16, 0],
            [8, 3],
          ],
        },
      ],
      units: [{ ...forces[0].units[0], items: [] }],
    },
    /must get longer/,
  ],
])('a force file that does not hold together is refused: %#', (fields, cause) => {
  expect(forceSchema.safeParse({ ...forces[0], ...fields }).error.issues[0].message).toMatch(cause);
});
