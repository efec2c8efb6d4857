import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fighter, ganger, imported, items, ros, weapon, yak } from '../../../../files/rosters/testing/files';
import { SKILLS } from '../../state/abilities';

const REAL = '../shared/rosters';

const carrying = (...names) => imported(yak([ganger('Ash', { equipment: items(...names) })]));
const modesIn = (gang) =>
  gang.weaponsOf('Ash').map(({ name, profiles }) => `${name}: ${profiles.map((each) => each.name)}`);

describe('gear-special-ammunition: it is one more profile of its gun', () => {
  test.each([
    [['Shotgun - Solid/Scatter', 'Shotgun - Executioner'], ['Shotgun: Solid,Scatter,Executioner']],
    [['Grenade Launcher-Smoke', 'Grenade Launcher'], ['Grenade Launcher: Frag,Krak,Smoke']],
    [
      ['Lasgun', 'Stub gun', 'Dumdum rounds'],
      ['Lasgun: ', 'Stub gun: Standard,Dumdum'],
    ],
    [['Stub gun with dumdum rounds'], ['Stub gun with dumdum rounds: Standard,Dumdum']],
    [['Combi - bolt pistol (Primary)', 'Combi - hand flamer (Secondary)'], ['Combi-weapon: Bolt pistol,Hand flamer']],
    [['Shotgun - Solid/Scatter', 'Shotgun - Solid/Scatter'], Array(2).fill('Shotgun - Solid/Scatter: Solid,Scatter')],
  ])('%s', async (names, modes) => expect(modesIn(await carrying(...names))).toEqual(modes));

  test('is noted, if it is unknown or has no gun', async () => {
    const gang = await carrying('Shotgun', 'Shotgun - Glitter rounds', 'Dumdum rounds');
    expect([modesIn(gang), gang.named('Ash').notes]).toEqual([
      ['Shotgun: Solid,Scatter'],
      ['Shotgun - Glitter rounds', 'Dumdum rounds'],
    ]);
  });

  test('from BattleScribe and from a spreadsheet too', async () => {
    const children = [weapon('Peg gun'), weapon('Peg gun - Hot pegs', { Str: '5' })];
    expect(modesIn(await imported(ros([fighter('Ash', { children })])))).toEqual(['Peg gun: Standard,Hot pegs']);
    const sheet =
      'Name,Cost,M,WS,BS,S,T,W,I,A,Ld,Cl,Wil,Int,Weapons,Skills,Personal gear\nAsh,90,5,4,4,3,3,1,4,1,7,7,7,7,"Shotgun, Shotgun - Inferno",Parry,Armored undersuit';
    const gang = await imported(sheet, {}, 'gangs');
    expect(modesIn(gang)).toEqual(['Shotgun: Solid,Scatter,Inferno']);
    expect(gang.named('Ash')).toMatchObject({ skills: ['parry-skill'], wargear: ['armoured-undersuit'] });
  });
});

test('a name that sounds like another kind of weapon gets its own', async () => {
  const gang = await carrying('Choke Grenade', 'Heavy Crossbow', 'Throwing knives', 'Web gauntlet');
  expect(gang.weaponsOf('Ash').map(({ profiles }) => profiles[0])).toMatchObject([
    { traits: expect.arrayContaining(['gas', 'grenade']) },
    { range: [15, 30] },
    { range: ['Sx2', 'Sx4'], traits: expect.not.arrayContaining(['melee']) },
    { range: [0, 0], traits: expect.arrayContaining(['melee', 'web']) },
  ]);
});

test('an accessory goes on the farthest-reaching weapon that it helps, or else on the card', async () => {
  const gang = await carrying('Infra-sight', 'Laspistol', 'Heavy stubber*', 'Lasgun', 'Suspensor');
  expect(gang.weaponsOf('Ash').map(({ profiles }) => profiles[0].traits.at(-1))).toEqual([
    'plentiful',
    'suspensor',
    'infra-sight',
  ]);
  expect((await carrying('Axe', 'Mono-sight')).named('Ash').notes).toEqual(['Mono-sight']);
});

test('BattleScribe’s headings are no items, and armour and skills are known wherever they are listed', async () => {
  const children = [
    { name: 'Character', children: [{ name: 'Skills', children: [{ name: 'Parry' }] }] },
    { name: 'Wargear' },
  ];
  const gang = await imported(ros([fighter('Ash', { children, rules: ['Mesh Armour'] })]));
  expect(gang.named('Ash')).toMatchObject({ armour: 'mesh', skills: ['parry-skill'], notes: [] });
});

test('a pet looks like a beast, and a ganger who is only named after one does not', async () => {
  const gangers = [
    ganger('Ash', { type: 'Sump Rat', equipment: items('Autogun') }),
    ganger('Nip', { type: 'Giant Rat' }),
    ganger('Rex', { type: 'Cyber-mastiff', equipment: items('Savage Bite') }),
  ];
  expect((await imported(yak(gangers))).force.fighters.map(({ miniature }) => miniature.kind)).toEqual([
    'figure',
    'beast',
    'beast',
  ]);
});

describe.skipIf(!existsSync(REAL))('real files (skipped when ../shared/rosters is not there)', () => {
  const read = (name) => readFileSync(`${REAL}/${name}`, 'utf8');

  test.each(['a', 'b'])('gang %s has every core skill and 17 in 20 of its items enforced', async (letter) => {
    const text = read(`gangs-yaktribe-${letter}.json`);
    const { force } = await imported(text);
    const gangers = JSON.parse(text).gangers.filter(({ status }) => status !== 'Dead');
    const core = SKILLS.all().map(({ name }) => name);
    const nameOf = (id) => SKILLS.get(id).name;
    expect(force.fighters.map(({ skills }) => skills.map(nameOf))).toEqual(
      gangers.map(({ skills }) => skills.filter((name) => core.includes(name))),
    );
    const noted = gangers.flatMap(({ equipment }, at) =>
      equipment.map(({ name }) => force.fighters[at].notes.includes(name.trim())),
    );
    expect(noted.filter((isNoted) => !isNoted).length / noted.length).toBeGreaterThanOrEqual(0.85);
  });

  test('the catalogue’s gang has no heading among its notes, and wears its armour', async () => {
    const { force, cost } = await imported(read('gangs-battlescribe.ros'));
    expect([cost, force.fighters.map(({ armour }) => armour)]).toEqual([430, ['mesh', 'mesh', 'none', 'mesh']]);
    expect(force.fighters.flatMap(({ notes }) => notes).filter((note) => !/^\d/.test(note))).toEqual([]);
  });

  test('90% of the names in a list of weapons bring that list’s range, Strength, AP and Damage', async () => {
    const rows = JSON.parse(read('gangs-weapon-names.json'));
    const names = [...new Set(rows.map(({ name }) => name))];
    const figure = (text) => text.replace(/["”()]/g, '').replace(/^[-*ET]$/, '0');
    const theirs = ({ rng_s, rng_l, str, ap, dmg }) =>
      String([...(rng_s.startsWith('Sx') && rng_l === '-' ? ['0', rng_s] : [rng_s, rng_l]), str, ap, dmg].map(figure));
    const ours = ({ range, strength, ap, damage }) => String([...range, strength ?? 0, ap, damage]);
    const differing = [];
    for (const name of names) {
      const profiles = (await carrying(name)).weaponsOf('Ash').flatMap((each) => each.profiles.map(ours));
      if (!rows.every((row) => row.name !== name || profiles.includes(theirs(row)))) differing.push(name);
    }
    expect([names.length, differing.length <= 16], String(differing)).toEqual([168, true]);
  });
});
