// Lists for Cube Skirmish in the shapes that its own edition, and the next, are written in.
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { imported } from './testing/files';

const profile = (name, type, values) =>
  `<profiles><profile name="${name}" typeName="${type}"><characteristics>${Object.entries(values)
    .map(([label, text]) => `<characteristic name="${label}">${text}</characteristic>`)
    .join('')}</characteristics></profile></profiles>`;
const selection = (name, type, number, cost, inside, children = []) =>
  `<selection name="${name}" type="${type}" number="${number}">${inside}<costs><cost name="pts" value="${cost}"/></costs><selections>${children.join('')}</selections></selection>`;
const weapon = (name, values, number = 1, cost = 0) =>
  selection(name, 'upgrade', number, cost, profile(name, 'Weapon', { Name: name, Range: 3, AP: '-', ...values }));
const STATS = { Size: 1, Shoot: '4+', Fight: '5+', Survive: '4+', Armour: 1 };
const guard = (stats, weapons = [], number = 1) =>
  imported(
    `<roster name="List" gameSystemName="Deadzone"><forces><force><selections>${selection('Guard', 'model', number, 10 * number, profile('Guard', 'Model', { ...STATS, ...stats }), weapons)}</selections></force></forces></roster>`,
  );
const traitsIn = (list) => list.weaponsOf('Guard').map(({ traits }) => traits.toSorted().join(' '));

describe('BattleScribe', () => {
  it('reads the 1st edition’s Type, Overwatch and Special, and guesses nothing', async () => {
    const list = await guard({ Type: 'Leader', Command: '2-2', Overwatch: 'Move/ Shoot', Fight: '3+-' }, [
      weapon('Peg gun', { Special: 'Single Shot, Knockback', Range: 24, AP: 6 }),
      weapon('Tin bomb', { Special: 'Limited Range, Frag, One-use.' }),
      weapon('Smoke Grenade', { Special: 'Limited Range, One-use.' }),
      weapon('Torch', { Special: 'Support, Rapid Fire, It Burns!' }),
    ]);
    expect(list.named('Guard')).toMatchObject({
      type: 'leader',
      overwatch: ['move', 'shoot'],
      fight: 3,
      abilities: ['support'],
    });
    expect(list.weaponsOf('Guard')[0]).toMatchObject({ range: 24, ap: 6 });
    expect(traitsIn(list)).toEqual([
      'knockback single-shot',
      'frag grenade limited-range',
      'grenade limited-range smoke',
      'flame rapid-fire',
    ]);
    expect(list.said).toBe('');
  });

  it('does not throw a One-use missile, and says that it is not limited to one', async () => {
    const list = await guard({}, [weapon('Dart', { Special: 'Frag, Single Shot, One-use' })]);
    expect([traitsIn(list), list.named('Guard').notes]).toEqual([['frag single-shot'], ['Dart: One-use']]);
  });

  it('makes no weapon of what does no harm', async () => {
    const list = await guard({}, [
      weapon('Paste Grenade', { Special: 'Limited Range, One-use.' }),
      weapon('Dome', { Range: '-', Special: '-' }),
    ]);
    expect([list.carried('Guard'), list.named('Guard').notes]).toEqual([[], ['Paste Grenade', 'Dome']]);
  });

  it.each([
    ['-', []],
    ['Sprint', ['sprint']],
    ['Shoot/ Blaze', ['shoot', 'blaze-away']],
    ['Move or Blaze Away', ['move', 'blaze-away']],
    ['Throw Grenade', ['throw-grenade']],
    ['Any Short', ['shoot', 'blaze-away', 'throw-grenade', 'indirect', 'move', 'get-mean']],
  ])('reads the Overwatch "%s"', async (Overwatch, actions) => {
    expect((await guard({ Overwatch })).named('Guard').overwatch).toEqual(actions);
  });

  it('lets the 2nd edition’s Rapid Fire Shoot, and names the edition', async () => {
    const list = await guard({ Speed: '2-3' }, [weapon('Peg rifle', { Range: 'R6', Abilities: 'Rapid Fire' })]);
    expect([traitsIn(list), list.named('Guard').abilities]).toEqual([[''], ['fast']]);
    expect(list.said).toContain('2nd edition');
  });

  it('gives one weapon among four models to one of them, with its cost', async () => {
    const { force, said } = await guard({}, [weapon('Rod', {}, 4, 8), weapon('Tube', {}, 1, 5)], 4);
    const models = force.lists.full.map((id) => force.units.find((unit) => unit.id === id));
    expect(models.map(({ cost, weapons }) => `${cost} ${weapons.map(({ name }) => name)}`)).toEqual([
      '17 Rod,Tube',
      '12 Rod',
      '12 Rod',
      '12 Rod',
    ]);
    expect(said).toContain('cannot share 1 of Tube');
  });

  it('says so when it takes a count of one for one each', async () => {
    expect((await guard({}, [weapon('Rod', {})], 4)).said).toContain('only one of Rod, which is taken as one each');
  });
});

describe('a spreadsheet', () => {
  const HEADER = 'Name;Points;Type;Shoot;Fight;Survive;Size;Armour;Weapons;Equipment\n';

  it('takes a Shoot or Fight of 0 for none, and a Type by its letter', async () => {
    const { force, cost } = await imported(`${HEADER}Hound;8;C;0;4+;5+;1;0;Claws;\nCart;12;R;5+;0;4+;2;1;Rifle;`);
    expect([cost, ...force.units.map(({ type, shoot, fight }) => [type, shoot, fight])]).toEqual([
      20,
      ['unique', null, 4],
      ['rare', 5, null],
    ]);
  });

  it('finds an ability among the equipment', async () => {
    const list = await imported(`${HEADER}Guard;8;L;4+;4+;5+;1;0;Pistol, Spark Gauntlet;Jump Pack`);
    expect([list.named('Guard').abilities, list.weaponsOf('Guard').map(({ range }) => range), list.unenforced]).toEqual(
      [['jump-pack'], [4, 'F'], []],
    );
  });

  it('keeps our Rapid Fire from a weapon of the 2nd edition', async () => {
    const sheet = (more) =>
      imported(`Name,Shoot,Fight,Survive,${more},Weapon,Range,Traits\nGuard,4,5,5,1,Gun,6,Rapid Fire`);
    expect([traitsIn(await sheet('Size')), traitsIn(await sheet('Speed'))]).toEqual([['rapid-fire'], ['']]);
  });

  it.each(['Equipment', 'Wargear'])('enforces a gang’s armour, wargear and sights under %s', async (heading) => {
    const gang = await imported(
      `Name,M,WS,BS,S,T,W,I,A,Ld,Cl,Wil,Int,Weapons,${heading}\nAsh,5,4,4,3,3,1,4,1,7,7,7,7,"Lasgun, Mesh Armor","Photo-goggles, Mono-sight, Respirator, Lucky coin"`,
    );
    const { armour, respirator, wargear, notes } = gang.named('Ash');
    expect([gang.carried('Ash'), armour, respirator, wargear.length, notes]).toEqual([
      ['Lasgun'],
      'mesh',
      true,
      1,
      ['Lucky coin'],
    ]);
    expect(gang.weaponsOf('Ash')[0].profiles[0].traits).toContain('mono-sight');
  });
});

const REAL = '../shared/rosters';
const real = (name) => imported(new Uint8Array(readFileSync(`${REAL}/${name}`)));

describe.skipIf(!existsSync(REAL))('catalogue data (skipped when ../shared/rosters is not there)', () => {
  it.each([
    ['cubes-sheet-a.csv', 19, 352],
    ['cubes-sheet-b.csv', 9, 242],
    ['cubes-first-edition.ros', 12, 146],
    ['gangs-battlescribe.ros', 4, 430],
  ])('%s has %i models that cost %i', async (name, models, cost) => {
    const list = await real(name);
    expect([list.names.length, list.cost]).toEqual([models, cost]);
  });

  it('needs no guess for the 1st edition, and enforces every weapon trait', async () => {
    const { warnings, guesses, unenforced } = await real('cubes-first-edition.ros');
    expect([warnings, guesses.filter(({ picked }) => picked !== 'none')]).toEqual([[], []]);
    expect(unenforced.filter(({ name }) => name.includes(':'))).toEqual([]);
  });

  it('takes no heading for an item, and enforces worn armour', async () => {
    const { force, unenforced } = await real('gangs-battlescribe.ros');
    expect([force.fighters.map(({ armour }) => armour), unenforced]).toEqual([['mesh', 'mesh', 'none', 'mesh'], []]);
  });
});
