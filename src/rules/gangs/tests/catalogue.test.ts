import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../../dice/generator';
import { Match } from '../../../engine/match';
import { setupFrom } from '../../../kit/set-up/setups';
import { gangs } from '..';
import { ALL_TRAITS } from '../abilities';
import { unitsFielded } from '../queries/muster';
import { forceSchema } from '../state/force';
import { duel, forceOf, gun, setupOf } from '../testing';

const { forces, battlefields, sizes, scenarios } = gangs.catalogue;
const weaponsOf = (force, recruit) => recruit.weapons.map((id) => force.weapons.find((weapon) => weapon.id === id));
const traitsOf = ({ profiles }) => profiles.flatMap(({ traits }) => traits.map((text) => text.split(':')[0]));

it('every shipped list is a legal gang', () => {
  for (const force of forces)
    for (const { id: size } of sizes) {
      const recruits = unitsFielded(force, size);
      const count = (rank) => recruits.filter((each) => each.rank === rank).length;
      const burden = (weapon) =>
        traitsOf(weapon).includes('grenade') ? 0 : traitsOf(weapon).includes('unwieldy') ? 2 : 1;
      expect([count('leader'), count('champion') <= 2, 2 * count('ganger') >= recruits.length]).toEqual([
        1,
        true,
        true,
      ]);
      expect(gangs.catalogue.muster(force, size, 'a').cost).toBeLessThanOrEqual(1000);
      for (const recruit of recruits)
        expect(weaponsOf(force, recruit).reduce((sum, weapon) => sum + burden(weapon), 0)).toBeLessThanOrEqual(3);
    }
});

it('the shipped lists between them field every trait but the rare ones and the accessories', () => {
  const used = forces.flatMap((force) =>
    unitsFielded(force, 'full').flatMap((recruit) => weaponsOf(force, recruit).flatMap(traitsOf)),
  );
  const rare = ['graviton-pulse', 'paired', 'rad-phage', 'seismic', 'sever', 'shield', 'shred', 'single-shot'];
  expect(ALL_TRAITS.flatMap(({ id, fits }) => (used.includes(id) || fits ? [] : id))).toEqual(rare);
});

it('every shipped Leader and Champion has a skill', () => {
  const ranked = forces.flatMap(({ fighters }) => fighters.filter(({ rank }) => ['leader', 'champion'].includes(rank)));
  expect(ranked.map(({ skills }) => skills.length)).toEqual(Array(8).fill(1));
});

it('every mission sets up on every battlefield, with its caskets and everyone placed', () => {
  for (const { id: battlefield } of battlefields)
    for (const { id: mission } of scenarios) {
      const setup = setupFrom(gangs, { battlefield, size: 'full', players: { a: { mission } } });
      const match = new Match(gangs, setup, new SeededDice(1));
      expect([gangs.faultsOf(setup), gangs.brokenInvariants(match)]).toEqual([[], []]);
      expect(
        Object.values(match.state.fighters).filter(({ status }) => !['on-table', 'reserve'].includes(status)),
      ).toEqual([]);
      expect(match.state.caskets).toHaveLength({ 'turf-fight': 2, salvage: 4 }[mission] ?? 0);
    }
});

it('no two rules share an id', () => {
  expect(new Set(gangs.rulebook.map(({ id }) => id)).size).toBe(gangs.rulebook.length);
});

it('a battlefield that is too short is refused', () => {
  const setup = setupOf({ a: { ann: {} }, b: { bob: {} } });
  expect(gangs.faultsOf({ ...setup, battlefield: { ...setup.battlefield, size: [12, 4, 1], barriers: [] } })).toEqual([
    expect.stringMatching(/too short/),
  ]);
});

describe('a gang’s file', () => {
  const file = forceOf({ ann: {} });
  const faultOf = (changes) => forceSchema.safeParse({ ...file, ...changes }).error?.issues[0].message;
  const carrying = (trait) => ({ weapons: [{ ...file.weapons[0], profiles: [gun(trait)] }] });
  it('reads back as it was written', () => {
    for (const force of forces) expect(forceSchema.parse(JSON.parse(JSON.stringify(force)))).toEqual(force);
  });
  it('names what is wrong with it', () => {
    expect(faultOf({ weapons: [] })).toBe('ann carries "ann-0", which is not among the weapons');
    expect(faultOf({ lists: { quick: ['ann', 'ann'], full: ['ann'] } })).toBe('the quick list names "ann" twice');
    expect(faultOf({ lists: { quick: ['ann'], full: ['zed'] } })).toBe('the full list has no fighter "zed"');
    expect(faultOf(carrying('blast'))).toMatch(/needs a number from 1 to 12/);
    expect(faultOf({ fighters: [{ ...file.fighters[0], skills: ['zealot'] }] })).toMatch(/"zealot" is not a skill/);
    expect(faultOf(carrying('gas:2'))).toBe('"gas" takes no number');
    expect(faultOf(carrying('graviton'))).toMatch(/not a trait/);
  });
  it('shows on the card what is not enforced', () => {
    const game = duel({ weapons: [gun('', { notEnforced: ['Graviton'] })] });
    expect(gangs.card(game.match, 'ann').notEnforced).toContain('Graviton');
  });
});

it('the invariants catch a fighter in a wall or on another', () => {
  const { match } = duel();
  const moved = (at) => ({
    ...match,
    state: { ...match.state, fighters: { ...match.state.fighters, ann: { ...match.state.fighters.ann, at } } },
  });
  expect(gangs.brokenInvariants(moved({ x: 33, y: 1.5, z: 0 }))).toEqual([expect.stringMatching(/^ann cannot stand/)]);
  expect(gangs.brokenInvariants(moved({ x: 10.5, y: 15.5, z: 0 }))).toHaveLength(2);
});
