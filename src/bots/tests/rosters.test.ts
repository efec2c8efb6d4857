import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  fighter,
  ganger,
  imported,
  items,
  profile,
  ros,
  TROOPER,
  weapon,
  yak,
} from '../../files/rosters/testing/files';
import { randomBot } from '../random';
import { playSeries } from '../self-play';

const REAL = '../shared/rosters';
const GAMES = import.meta.env.MODE === 'soak' ? 4 : 1;

const real = (name) => imported(new Uint8Array(readFileSync(`${REAL}/${name}`)));
const statsOf = ({ stats }) => Object.values(stats).join(' ');

function expectToPlay({ rules, force }, size) {
  const { failures, finished } = playSeries(rules, {
    games: GAMES,
    seed: 1,
    bots: [randomBot, randomBot],
    size,
    forces: [force],
  });
  expect([failures, finished]).toEqual([[], GAMES]);
}

describe('an imported force plays to the end', () => {
  test('from YakTribe', async () => {
    const equipment = items('Heavy bolt pistol', 'Chain axe', 'Blast charges', 'Mesh vest');
    expectToPlay(await imported(yak([ganger('Ash', { equipment }), ganger('Rat', { bs: 0, cost: 0 })])), 'quick');
  });

  test('from BattleScribe', async () => {
    const children = [weapon('Hose', { 'Rng S': '-', 'Rng L': 'T', Str: '*', Traits: 'Gas' })];
    expectToPlay(await imported(ros([fighter('Ash', { number: 2, children })])), 'quick');
    const team = {
      name: 'Gun Team',
      number: 2,
      profiles: [profile('Model', 'Team', TROOPER)],
      children: [{ name: 'Mortar' }],
    };
    expectToPlay(await imported(ros([team], { system: 'Deadzone' })), 'quick');
  });
});

describe.skipIf(!existsSync(REAL))('real rosters (skipped when ../shared/rosters is not there)', () => {
  test('the first gang', async () => {
    const gang = await real('gangs-yaktribe-a.json');
    const [first, third, sixth] = ['01', '03', '06'].map((number) => gang.named(`Fighter ${number}`));
    expect([gang.names.length, gang.cost]).toEqual([13, 3095]);
    expect([first.cost, statsOf(first), first.armour, first.weapons.length]).toEqual([
      325,
      '5 3 4 3 3 2 3 2 3 5 4 4',
      'mesh',
      2,
    ]);
    expect([third.cost, statsOf(third), third.armour, third.weapons.length]).toEqual([
      320,
      '5 4 3 3 3 1 4 1 7 5 6 8',
      'mesh',
      3,
    ]);
    expect(sixth).toMatchObject({ stats: { bs: null }, weapons: [] });
    expectToPlay(gang, 'full');
  });

  test('the second gang', async () => {
    const gang = await real('gangs-yaktribe-b.json');
    const [first, pet] = [gang.named('Fighter 01 “Alias”'), gang.named('Fighter 12')];
    expect([gang.force.name, gang.names.length, gang.cost]).toEqual(['Owner’s Gang B', 13, 5780]);
    expect([first.cost, statsOf(first), first.weapons.length]).toEqual([930, '6 2 2 3 6 4 5 2 5 5 5 6', 5]);
    expect([pet.cost, statsOf(pet), pet.armour, pet.weapons.length]).toEqual([
      0,
      '7 5 5 2 3 1 4 1 8 5 6 6',
      'light',
      2,
    ]);
    expectToPlay(gang, 'full');
  });

  test('the strike team', async () => {
    const team = await real('cubes-battlescribe-a.ros');
    expect([team.names.length, team.cost, team.warnings]).toEqual([10, 149, [expect.stringContaining('3rd edition')]]);
    expect(team.force.description).toContain('149 Pts (limit 150), 20 VP');
    expect(team.force.units.slice(0, 2)).toMatchObject([
      { cost: 18, shoot: 5, fight: 4, survive: 4, armour: 1, size: 1, weapons: [{ range: 3, ap: 0 }] },
      {
        cost: 22,
        shoot: 5,
        fight: 6,
        survive: 5,
        armour: 0,
        size: 3,
        weapons: [{ range: 8, ap: 0, traits: ['indirect', 'frag'] }],
      },
    ]);
    expectToPlay(team, 'full');
  });
});
