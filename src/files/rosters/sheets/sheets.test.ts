import { describe, expect, test } from 'vitest';
import { listIn } from '../../../forces/drafts';
import { RULE_SETS } from '../../../rules/registry';
import { loadImportRules } from '../import-rules';
import { imported } from '../testing/files';
import { spreadsheetOf } from './template';

const HEADER = 'Name,Rank,Cost,M,WS,BS,S,T,W,I,A,Ld,Cl,Wil,Int';
const STATS = '5,4,3,3,3,1,4,1,7,6,8,9';
const CLEAN = `${HEADER},Weapon,Short,Long,Acc S,Acc L,Str,AP,D,Ammo,Traits
Zoë,Leader,120,${STATS},Zapper,8,24,1,0,3,-1,1,4,Blast 3
Bo,Ganger,50,${STATS}`;
const CUBES = 'Name,Type,Cost,Shoot,Fight,Survive,Armour,Size';

describe.each(RULE_SETS.map(({ id }) => id))('%s', (id) => {
  test('our own forces come back whole from a spreadsheet, with no guess and no warning', async () => {
    const game = await loadImportRules(id);
    const models = (force) => {
      const draft = game.builder.draftOf(force);
      const sheets = listIn(draft, 'full').troops.flatMap(({ name, units }) =>
        units.map((unit) => [name, draft.units.find((each) => each.id === unit)]),
      );
      const said = (key, value) => (['id', 'loaderMiniature'].includes(key) ? undefined : value);
      return JSON.parse(
        JSON.stringify(
          sheets.toSorted(([, a], [, b]) => a.values.name.localeCompare(b.values.name)),
          said,
        ),
      );
    };
    for (const force of game.rules.catalogue.forces.slice(0, import.meta.env.MODE === 'soak' ? undefined : 2)) {
      const result = await imported(spreadsheetOf(game, force, 'full'));
      expect([result.rules.id, result.said]).toEqual([id, '']);
      expect(models(result.force)).toEqual(models(force));
    }
  });
});

describe('a spreadsheet reads the same', () => {
  test('as it was written', async () => {
    const { named, weaponsOf, cost, said } = await imported(CLEAN);
    expect([cost, said]).toEqual([170, '']);
    expect(named('Bo').stats).toEqual({
      m: 5,
      ws: 4,
      bs: 3,
      s: 3,
      t: 3,
      w: 1,
      i: 4,
      a: 1,
      ld: 7,
      cl: 6,
      wil: 8,
      int: 9,
    });
    expect(weaponsOf('Zoë')).toMatchObject([
      {
        name: 'Zapper',
        profiles: [{ range: [8, 24], accuracy: [1, 0], strength: 3, ap: -1, damage: 1, ammo: 4, traits: ['blast:3'] }],
      },
    ]);
  });

  test.each([
    ['with semicolons', CLEAN.replaceAll(',', ';')],
    ['with tabs', CLEAN.replaceAll(',', '\t')],
    ['with Excel’s separator line', `sep=;\n${CLEAN.replaceAll(',', ';')}`],
    ['with a title above the header', `My gang, 2nd try,,\n,,,\n${CLEAN}`],
    ['with empty rows and columns', `\n\n${CLEAN.replace(/^.+$/gm, ',$&,,\n,,,\n')}`],
    [
      'with other letter case',
      CLEAN.replace(/^.+/, (header) => header.toUpperCase())
        .replace('Leader', 'LEADER')
        .replace('Blast', 'bLAST'),
    ],
    [
      'with 4+ and 5"',
      CLEAN.replaceAll(STATS, '5",4+,3+,3,3,1,4+,1,7+,6+,8+,9+')
        .replace('8,24,1,0', '"8""",24”,+1,-')
        .replace('Blast 3', 'Blast (3")'),
    ],
    ['with spaces round cells', CLEAN.replaceAll(',', ' , ').replace('Zapper', '"Zapper"')],
    ['with full-width digits', CLEAN.replace('120', '１２０')],
    ['with a currency', CLEAN.replace('120', '120 credits')],
    ['with decimal commas', CLEAN.replaceAll(',', ';').replace('120', '120,0')],
    [
      'with longer headings',
      CLEAN.replace('Name', 'Fighter')
        .replace('Cost', 'Cost (credits)')
        .replace('WS', 'Weapon skill')
        .replace('Str', 'S'),
    ],
    ['with old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['in UTF-16', Uint8Array.from(Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le'))],
    ['in Windows-1252', Uint8Array.from(Buffer.from(CLEAN, 'latin1'))],
    ['with the header again, and a total', `${CLEAN}\n${CLEAN.split('\n')[0]}\nTotal,,170,10,8`],
    ['as a Markdown table', CLEAN.replaceAll(',', '|').replace(/^.+$/gm, '|$&|').replace('\n', '\n|---|---|\n')],
  ])('%s', async (_, file) => {
    const [{ force }, clean] = [await imported(file), await imported(CLEAN)];
    expect({ ...force, name: clean.force.name }).toEqual(clean.force);
  });
});

describe('a spreadsheet', () => {
  test('with stats and no names is refused for that', async () => {
    // "Trooper" could head a column of names.
    for (const file of [CLEAN, `${CUBES}\nGuard,Trooper,5,5,6,5,1,1`])
      await expect(imported(file.replace(/^[^,]+,/gm, ''))).rejects.toThrow('in row 1, needs a column called "Name"');
  });

  test('is not named after the headings that group its columns', async () => {
    const nameWith = async (rows) => (await imported(`${rows}\n${CLEAN}`)).force.name;
    expect(await nameWith('Fighter,,,Stats')).toBe('Imported force');
    expect((await imported(`Drain Rats\nFighter,,,Stats\n${CLEAN}`)).force).toMatchObject({
      name: 'Drain Rats',
      description: '',
    });
  });

  test('takes its name from a title', async () => {
    expect((await imported(`# Exported on Friday\nDrain Rats,,\nFor Sunday\n${CLEAN}`)).force).toMatchObject({
      name: 'Drain Rats',
      description: 'For Sunday',
    });
  });

  test.each([
    ['in rows below', 'Weapon,Range,AP\nGuard,Trooper,5,5,6,5,1,1,Zapper,6,1\n,,,,,,,,Club,F,'],
    [
      'in rows that repeat the unit',
      'Weapon,Range,AP\nGuard,Trooper,5,5,6,5,1,1,Zapper,6,1\nGuard,Trooper,5,5,6,5,1,1,Club,F,0',
    ],
    ['side by side', 'Weapon 1,Range 1,AP 1,Weapon 2,Range 2,AP 2\nGuard,Trooper,5,5,6,5,1,1,Zapper,6,1,Club,F,-'],
  ])('may list a unit’s weapons %s', async (_, rest) => {
    const { names, weaponsOf } = await imported(`${CUBES},${rest}`);
    expect(names).toEqual(['Guard']);
    expect(weaponsOf('Guard')).toMatchObject([
      { name: 'Zapper', range: 6, ap: 1 },
      { name: 'Club', range: 'F', ap: 0 },
    ]);
  });

  test('fields a unit as often as it is counted or listed', async () => {
    const rows = ['Guard,Trooper,5,5,6,5,1,1,3', 'Guard,Trooper,5,5,6,5,1,1,3', 'Spare,Rare,9,-,4,4,0,2,0'];
    const { force, cost } = await imported([`${CUBES},Qty`, ...rows].join('\n'));
    expect([force.units.length, force.lists.quick.length, cost]).toEqual([2, 6, 30]);
  });

  test('guesses weapons that are only named, and keeps the rest on the card', async () => {
    const file = `${HEADER},Armour,Weapons,Skills\nAsh,Boss,90,${STATS},Flak,"Old knife x2, Lucky coin, Scattergun",Sly`;
    const { named, carried, guesses } = await imported(file);
    expect(carried('Ash')).toEqual(['Old knife', 'Old knife', 'Scattergun']);
    expect(named('Ash')).toMatchObject({
      rank: 'ganger',
      armour: 'light',
      notes: ['Sly', 'Rank: Boss', 'Lucky coin'],
    });
    expect(guesses.map(({ key, picked }) => `${key}=${picked}`)).toEqual([
      'Skills:sly=none',
      'Rank:boss=ganger',
      'Weapons:oldknife=Fighting knife',
      'Weapons:luckycoin=none',
    ]);
  });

  test('lets an unknown column and an unknown ability be corrected', async () => {
    const file = 'Name,Price,Shoot,Fight,Survive,Armour,Size,Abilities\nGuard,9,5,6,5,1,1,"Tough, Swift"';
    const usual = await imported(file);
    expect(usual.named('Guard')).toMatchObject({ cost: 5, abilities: ['tough'], notes: ['Swift', 'Price: 9'] });
    expect(usual.warnings).toEqual(['There is no column for Cost, so it is taken as 5.']);
    const corrected = await imported(file, { 'Columns:price': 'Cost', 'Abilities:swift': 'fast' });
    expect([corrected.cost, corrected.named('Guard').abilities, corrected.unenforced]).toEqual([
      9,
      ['tough', 'fast'],
      [],
    ]);
  });

  test('carries a damage track’s figures down until they change', async () => {
    const file = 'Name,Rank,Cost,Abilities,MOV,DIS,DV,MD,#MA,MAV\nOgre,Solo,60,Tough/2,6,7,11,12,3,5\n,,,,,,10,,2,';
    expect((await imported(file)).named('Ogre')).toMatchObject({
      abilities: { general: ['tough/2'] },
      tracks: [
        { mov: 6, dis: 7, dv: 11, md: 12, ma: 3, mav: 5 },
        { dv: 10, ma: 2 },
      ],
    });
  });

  test('is for the rule set that its header fits, or else the one that was asked for', async () => {
    expect((await imported(CLEAN, {}, 'cubes')).rules.id).toBe('gangs');
    expect((await imported('Name,Cost\nGuard,5', {}, 'orders')).rules.id).toBe('orders');
  });

  test.each([
    [
      `\n${CUBES}\nGuard,Trooper,5,five,6,5,1,1`,
      'Row 3 (Guard) has "five", but Shoot takes a whole number from 2 to 8',
    ],
    [`${CUBES},Command\nGuard,Trooper,5,5,6,5,1,1,02-Jan`, 'turned it into a date'],
    [`${CUBES},Abilities\nGuard,Trooper,5,5,6,5,1,1,Tough,Fast`, 'Row 2 has more cells than the header'],
    [`${CUBES}\n"Guard,Trooper,5,5,6,5,1,1\nScout`, 'Row 2 has a quote mark'],
    [`${CUBES}\n,Trooper,5,5,6,5,1,1`, 'Row 2 has no name'],
    [CUBES, 'no units below its header'],
    ['Name,Cost\nGuard,5', 'too few stats to tell its game'],
    [`${CUBES},Weapon\nGuard,Trooper,5,5,6,5,1,1,Sabre x7`, 'limit of 6 weapons'],
    [`${CUBES}${'\nGuard,Trooper,5,5,6,5,1,1'.repeat(61)}`, 'limit of 60 units'],
    [`${CUBES},Count${'\nGuard,Trooper,5,5,6,5,1,1,60'.repeat(3)}`, 'limit of 150 models'],
    [`${CUBES}${'\nx'.repeat(1000)}`, 'limit of 1000 rows'],
    [`${CUBES}\n${'x,'.repeat(101)}`, 'limit of 100 columns'],
  ])('refusal %# names its cause', async (file, cause) => {
    await expect(imported(file)).rejects.toThrow(cause);
  });
});
