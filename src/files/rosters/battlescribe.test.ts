import { describe, expect, test } from 'vitest';
import { FIGHTER, fighter, GUN, imported, profile, ros, TROOPER, weapon } from './testing/files';

const armed = (name, ...children) => fighter(name, { children });
const profileOf = async (values) => {
  const result = await imported(ros([armed('Ash', weapon('Zapper', values))]));
  return { ...result.weaponsOf('Ash')[0].profiles[0], notes: result.named('Ash').notes, warnings: result.warnings };
};

describe('a BattleScribe gang', () => {
  test('reads the same in versions 2.01 and 2.03', async () => {
    const gang = [fighter('Boss', { customName: 'Ash & "Co"', categories: ['Leader'], children: [weapon('Zapper')] })];
    const [older, newer] = [await imported(ros(gang, { version: '2.01' })), await imported(ros(gang))];
    expect(older.force).toEqual(newer.force);
    expect(newer.force.fighters[0]).toMatchObject({
      name: 'Ash & "Co"',
      title: 'Boss',
      rank: 'leader',
      cost: 60,
      stats: { m: 5, ws: 4, bs: 3, s: 3, t: 3, w: 1, i: 4, a: 1, ld: 7, cl: 6, wil: 8, int: 9 },
    });
    expect(newer.force.weapons[0].profiles).toMatchObject([
      { range: [8, 24], accuracy: [1, 0], strength: 3, ap: 0, damage: 1, ammo: 4, traits: [] },
    ]);
    expect([newer.guesses, newer.warnings]).toEqual([[], []]);
  });

  test('reads the same tree as JSON', async () => {
    const characteristics = Object.entries(FIGHTER).map(([name, $text]) => ({ name, $text }));
    const selection = { name: 'Ash', number: 2, profiles: [{ name: 'Ash', typeName: 'Model', characteristics }] };
    const selections = [{ ...selection, costs: [{ name: 'Credits', value: 90 }] }];
    const { names, cost } = await imported({ roster: { name: 7, forces: [{ selections }] } });
    expect([names, cost]).toEqual([['Ash 1', 'Ash 2'], 90]);
  });

  test.each([
    [
      { 'Rng S': '-', 'Rng L': 'E', Str: 'S+1', Ammo: '-' },
      { range: [0, 0], strength: 'S+1', ammo: undefined, traits: ['melee'] },
    ],
    [
      { 'Rng S': '', 'Rng L': 'T', Str: '-', D: '-' },
      { range: [0, 0], strength: null, damage: 0, traits: ['template'] },
    ],
    [
      { 'Rng S': 'E', 'Rng L': '2"', Traits: 'Melee, Versatile' },
      { range: [0, 2], traits: ['melee', 'versatile'] },
    ],
    [
      { 'Rng S': '-', 'Rng L': 'Sx3', AP: '-2', 'Acc S': '', 'Acc L': '-1' },
      { range: [0, 'Sx3'], ap: -2, accuracy: [0, -1] },
    ],
    [{ Str: 'S' }, { strength: 'S' }],
    [{ Str: '+1' }, { strength: 'S+1' }],
    [{ Str: '5' }, { strength: 5, warnings: [] }],
    [{ Str: '5+1' }, { strength: 'S+1', warnings: ['Str of Zapper is "5+1", and is taken as S+1.'] }],
    [
      { Str: '*', D: '*', Ammo: '*' },
      { strength: null, damage: 1, notes: ['Zapper: Str *', 'Zapper: D *', 'Zapper: Ammo *'] },
    ],
    [{ Traits: 'Blast (3"), Knockback,\nPulverize' }, { traits: ['blast:3', 'knockback', 'pulverise'], notes: [] }],
    [
      { Traits: 'Rapid Fire (1) Scarce, Sidearm Plentiful' },
      { traits: ['rapid-fire:1', 'scarce', 'pistol', 'plentiful'] },
    ],
    [{ Traits: 'Shock Wave, Rapid Fire' }, { traits: ['rapid-fire:1'], notes: ['Zapper: Shock Wave'] }],
    [{ Traits: '-' }, { traits: [], notes: [] }],
  ])('reads the profile %o', async (values, expected) => {
    expect({ ammo: undefined, ...(await profileOf(values)) }).toMatchObject(expected);
  });

  test.each([
    ['6+ / 5+', [], 'light'],
    ['6+ / 5+', [{ name: 'Scrap plates' }], 'plate'],
    ['4+', [{ name: 'Mesh vest' }], 'heavy'],
    ['', [{ name: 'Mesh vest', profiles: [profile('Wargear', 'Vest of mesh', { Description: 'Words.' })] }], 'mesh'],
    ['-', [], 'none'],
  ])('takes Sv "%s" with %j as %s armour', async (Sv, children, armour) => {
    const profiles = [profile('Model', 'Ash', { ...FIGHTER, Sv })];
    expect((await imported(ros([fighter('Ash', { profiles, children })]))).named('Ash').armour).toBe(armour);
  });

  test('gathers "Weapon - mode" profiles into one weapon, on its selection or below it', async () => {
    const modes = ['Duo - slug', 'Duo - shot'];
    const together = { name: 'Duo', profiles: modes.map((name) => profile('Weapon', name, GUN)) };
    const apart = { name: 'Duo', children: modes.map((name) => weapon(name)) };
    const { weaponsOf } = await imported(ros([armed('Ash', together), armed('Bo', apart)]));
    for (const name of ['Ash', 'Bo'])
      expect(weaponsOf(name)).toMatchObject([{ name: 'Duo', profiles: [{ name: 'slug' }, { name: 'shot' }] }]);
  });

  test('says what belongs to no model, and where the total differs', async () => {
    const { cost, warnings } = await imported(ros([fighter('Ash'), { name: 'Hideout', cost: 20 }], { total: 70 }));
    expect([cost, ...warnings]).toEqual([
      50,
      'Left out, since no model has it: Hideout.',
      'The roster gives its total as 70 Credits, but its models add up to 50.',
    ]);
  });
});

describe('faults that other importers have had', () => {
  test('identical models arrive as several, whether listed apart or with a number', async () => {
    const three = fighter('Pup', { number: 3, cost: 70, children: [weapon('Zapper', {}, { number: 3, cost: 30 })] });
    const { force, names, carried } = await imported(ros([fighter('Tough'), fighter('Tough'), three]));
    expect(names).toEqual(['Tough 1', 'Tough 2', 'Pup 1', 'Pup 2', 'Pup 3']);
    expect(force.fighters.map(({ cost }) => cost)).toEqual([50, 50, 34, 33, 33]);
    expect(carried('Pup 3')).toEqual(['Zapper']);
  });

  test('a model arrives once, though its weapons repeat its profile or are typed as models', async () => {
    const repeating = { name: 'Pike', profiles: [profile('Weapon', 'Pike', GUN), profile('Model', 'Ash', FIGHTER)] };
    const { names, carried } = await imported(ros([armed('Ash', repeating, weapon('Zapper', {}, { type: 'model' }))]));
    expect([names, carried('Ash')]).toEqual([['Ash'], ['Pike', 'Zapper']]);
  });

  test('a weapon keeps its count', async () => {
    const { carried } = await imported(
      ros([armed('Ash', weapon('Zapper', {}, { number: 2 }), weapon('Pike'), weapon('Pike'))]),
    );
    expect(carried('Ash')).toEqual(['Zapper', 'Zapper', 'Pike', 'Pike']);
  });

  test('no weapon or piece of gear goes missing, wherever it is nested and though it lacks a profile', async () => {
    const nested = {
      name: 'Pistol and knife',
      children: [{ name: 'Left', children: [weapon('Zapper', {}, { children: [{ name: 'Strap', cost: 5 }] })] }],
    };
    const skill = { name: 'Gunslinger', profiles: [profile('Skill', 'Gunslinger', { Description: '' })] };
    const ash = fighter('Ash', {
      profiles: [profile('Model', 'Ash', FIGHTER), profile('Weapon', 'Horns', GUN), profile('Wargear', 'Boots', {})],
      rules: ['Stubborn'],
      children: [
        nested,
        { name: 'Old sword' },
        skill,
        weapon('Pike', { Traits: 'Pulverize' }, { rules: ['Pulverise', 'Heirloom'] }),
      ],
    });
    const { carried, named } = await imported(ros([ash]));
    expect(carried('Ash')).toEqual(['Horns', 'Zapper', 'Old sword', 'Pike']);
    expect(named('Ash')).toMatchObject({ cost: 75, notes: ['Boots', 'Strap', 'Stubborn', 'Gunslinger', 'Heirloom'] });
  });

  test('no model is left out, however its data file builds it', async () => {
    const bare = (name, more) => ({ name, type: 'model', cost: 50, ...more });
    const selections = [
      fighter('Typed as upgrade', { type: 'upgrade' }),
      fighter('Owner', { type: 'unit', children: [fighter('Pet', { cost: 5 })] }),
      {
        name: 'Squad',
        type: 'unit',
        cost: 2,
        profiles: [profile('Model', 'Grunt', FIGHTER)],
        children: [bare('Grunt', { number: 2 }), fighter('Corporal')],
      },
      bare('Stats below', {
        children: [{ name: 'Veteran', profiles: [profile('Model', 'Veteran', { ...FIGHTER, W: '3' })] }],
      }),
      bare('No stats'),
    ];
    const { force, named, said } = await imported(ros(selections, { allies: [fighter('Ally')] }));
    expect(Object.fromEntries(force.fighters.map(({ name, cost }) => [name, cost]))).toEqual({
      ...{ 'Typed as upgrade': 50, Owner: 50, Pet: 5, 'Grunt 1': 26, 'Grunt 2': 26, Corporal: 50 },
      ...{ 'Stats below': 50, 'No stats': 50, Ally: 50 },
    });
    expect([named('Grunt 2').stats.bs, named('Stats below').stats.w]).toEqual([3, 3]);
    expect(said).toContain('No stats has no stats in this roster');
  });
});

describe('a strike team of the 3rd edition', () => {
  const trooper = (name, values = {}, more = {}) => ({
    ...{ name, type: 'model', cost: 20, categories: ['Troop'] },
    profiles: [profile('Model', name, { ...TROOPER, ...values })],
    ...more,
  });
  const gun = (name, Range, AP, Keywords) => ({ name, profiles: [profile('Weapon', name, { Range, AP, Keywords })] });
  const team = (selections, corrections) => imported(ros(selections, { system: 'Deadzone 3rd Edition' }), corrections);

  test('says that its stats differ, and lets each be corrected', async () => {
    const usual = await team([trooper('Guard')]);
    expect(usual.warnings).toEqual([expect.stringContaining('3rd edition')]);
    expect(usual.named('Guard')).toMatchObject({
      ...{ type: 'trooper', cost: 20, shoot: 5, fight: 6, survive: 4, armour: 0, size: 1, command: null },
      notes: ['SP 1-2', 'HP 2', 'Base 25mm'],
    });
    const corrected = await team([trooper('Guard')], {
      'Stats:ra5': 'none',
      'Stats:sv4': '5',
      'Stats:hp2': 'tough',
      'Types:troop': 'rare',
    });
    expect(corrected.named('Guard')).toMatchObject({ shoot: null, survive: 5, abilities: ['tough'], type: 'rare' });
  });

  test.each([
    [
      { SP: '2-3', HP: '3', RA: '-' },
      { abilities: ['fast', 'tough'], shoot: null },
    ],
    [{ SP: '1-1', HP: '1' }, { abilities: ['slow', 'vulnerable'] }],
    [
      { HP: '5', SZ: '4', Abilities: 'Vehicle' },
      { abilities: ['vehicle'], hull: 5, size: 4 },
    ],
    [
      { Abilities: 'Tactician (2)\nLucky 5+' },
      { abilities: ['strategist'], command: [1, 1], notes: expect.arrayContaining(['Lucky 5+']) },
    ],
  ])('takes %o as %o', async (values, expected) => {
    expect((await team([trooper('Guard', values)])).named('Guard')).toMatchObject(expected);
  });

  test('reads weapons, and does not mistake its Rapid Fire for ours', async () => {
    const children = [
      gun('Lobber', 'R8', '-', 'Indirect - Frag (4)'),
      gun('Rifle', 'R6', 'AP2', 'Rapid Fire'),
      gun('Club', 'CC', 'AP1', '-'),
      gun('Dart', 'R4', '', 'Indirect'),
    ];
    const { named, said } = await team([trooper('Lobber Team', { HP: '4' }, { children })]);
    expect(named('Lobber Team')).toMatchObject({
      abilities: ['csw'],
      weapons: [
        { range: 8, ap: 0, traits: ['indirect', 'frag'] },
        { range: 6, ap: 2, traits: [] },
        { range: 'F', ap: 1, traits: [] },
        { range: 4, traits: [] },
      ],
      notes: expect.arrayContaining(['Rifle: Rapid Fire', 'Dart: Indirect']),
    });
    expect(said).toContain('Dart has no Blast, Frag or Smoke');
  });

  test('makes one unit of like models, and a quick list of five sevenths with the Leader in it', async () => {
    const { force } = await team([
      trooper('Guard', {}, { number: 6, cost: 120 }),
      trooper('Boss', {}, { categories: ['Leader'] }),
    ]);
    expect(force.units.map(({ name, command }) => [name, command])).toEqual([
      ['Guard', null],
      ['Boss', [2, 2]],
    ]);
    expect(force.lists.full).toHaveLength(7);
    expect(force.lists.quick).toEqual(['unit-2', 'unit-1', 'unit-1', 'unit-1', 'unit-1']);
  });

  test('stats of our own edition are read as they stand', async () => {
    const values = {
      Shoot: '4+',
      Fight: '-',
      Survive: '5+',
      Armour: '1',
      Size: '2',
      Command: '3-2',
      Abilities: 'Tough',
    };
    const boss = {
      name: 'Boss',
      categories: ['Leader'],
      profiles: [profile('Unit', 'Boss', values)],
      children: [gun('Hose', '2', '0', 'Rapid Fire')],
    };
    const { named, warnings } = await imported(ros([boss], { system: 'Home-made' }));
    expect(warnings).toEqual([]);
    expect(named('Boss')).toMatchObject({
      shoot: 4,
      fight: null,
      armour: 1,
      command: [3, 2],
      abilities: ['tough'],
      weapons: [{ traits: ['rapid-fire'] }],
    });
  });
});
