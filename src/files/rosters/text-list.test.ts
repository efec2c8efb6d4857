import { describe, expect, it } from 'vitest';
import { orders } from '../../rules/orders';
import { ARMOURY } from '../../rules/orders/builder/imports/armoury';
import { mismatchOf } from '../../rules/orders/queries/combat/item-kinds';
import { forceFrom } from './enlist';
import { readRoster } from './read';

const read = (text, preferred) => readRoster({ text, notes: [] }, preferred);
const imported = async (text, corrections) => forceFrom(await read(text, 'orders'), corrections);

/** Each trooper of the full list: 'Guard 10: Combi Rifle, Pistol'. */
function linesOf({ units, items, lists }) {
  return lists.full.troopers.map((id) => {
    const unit = units.find((each) => each.id === id);
    return `${unit.name} ${unit.cost}: ${unit.items.map((item) => items.find((each) => each.id === item).name).join(', ')}`;
  });
}

const PRINTED = `Tollgate Company
──────────────────────────────────────────────────

GROUP 1 4 1
LINE GUARD Lieutenant Combi Rifle / Pistol, Knife. (0 | 10)
LINE GUARD (Forward Observer, Deployable Repeater) Combi Rifle / Pistol, Knife. (0 | 12)
BULWARK AP HMG, E/M Grenades / Breaker Pistol, AP+DA CCW. (2 | 54)
FELL SNIPER MULTI Sniper Rifle / Pistol, Knife. (1.5 | 34)
CLERK Hacker (Hacking Device) Combi Rifle + Light Shotgun / Pistol, Knife. (0.5 | 18)

GROUP 2 1
 ERRANDBOT Flash Pulse / Electric Pulse. (0 | 3)

 4 SWC | 131 Points

Open in Infinity Army`;

const TROOPERS = [
  'Line Guard 10: Combi Rifle, Pistol, Knife',
  'Line Guard 12: Forward Observer, Combi Rifle, Pistol, Knife, Flash Pulse',
  'Bulwark 54: AP HMG, E/M Grenades, Breaker Pistol, AP+DA CC Weapon',
  'Fell Sniper 34: MULTI Sniper Rifle, Pistol, Knife',
  'Clerk 18: Hacking Device, Combi Rifle, Light Shotgun, Pistol, Knife',
  'Errandbot 3: Flash Pulse',
];

describe('a list as the army builder prints it', () => {
  const forForums = PRINTED.replace(
    /^ ?([A-Z ]+?) (?=\(|Lieu|AP|MULTI|Hack|Flash)/gm,
    '[img]https://example.org/a.png[/img] [b]$1[/b] ',
  )
    .replace(/\| (\d+)\)/g, '| [b]$1[/b])')
    .replace('Open in Infinity Army', '[url=https://example.org/x]Open in Infinity Army[/url]');

  it.each([
    ['plainly', PRINTED],
    ['for forums', forForums],
    ['through a chat, on Windows', `\`\`\`\n${PRINTED}\n\`\`\``.replaceAll('\n', '\r\n')],
  ])('gives its troopers, groups and Lieutenant: %s', async (_, text) => {
    const { force, warnings, unenforced } = await forceFrom(await read(text));
    expect([force.name, linesOf(force), force.lists.full.groups]).toEqual(['Tollgate Company', TROOPERS, [5, 1]]);
    expect([force.lists.full.lieutenant, orders.breachesOf(force, 'full')]).toEqual([force.units[0].id, []]);
    expect(warnings).toEqual([
      expect.stringMatching(/no stats.*: Line Guard, Bulwark, Fell Sniper, Clerk, Errandbot\.$/),
    ]);
    expect(unenforced.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['Deployable Repeater', 'Electric Pulse']),
    );
  });

  it('keeps what it does not know out of the name, and says so', async () => {
    const { force, unenforced } = await imported('WARDEN Zapper, K1 Combi Rifle, Spitfire(+1B) / Pistol. (+1 | 30)');
    expect(linesOf(force)).toEqual(['Warden 30: Combi Rifle, Spitfire, Pistol']);
    expect(unenforced.map(({ name }) => name)).toEqual([
      'Zapper',
      'K1 Combi Rifle, beyond a Combi Rifle',
      'Spitfire (+1B), beyond a Spitfire',
    ]);
  });
});

describe('a list as people type it', () => {
  it.each([
    'Gunner, HMG, Pistol, 18',
    'Gunner - HMG, pistol - 18 pts',
    '1. Gunner: heavy machine gun + pistol (18)',
    '* Gunner w/ HMG and Pistol, 18pts, 1 SWC',
    'Gunner hmg pistol 1.5/18',
    'Gunner (HMG, Pistol) [18 points]',
    'Gunner\tHMG\tPistol\t18',
    'GUNNER HMG / Pistol. (1.5 | 18) painted in 2019',
    'Gunner, HMG, Pistol (18) on loan',
    '[18] Gunner, HMG, Pistol',
    'GUNNER HMG / Pistol (18 | 1)',
    '1x Gunner; HMG; Pistols; cost 18.',
  ])('%s', async (line) => {
    expect(linesOf((await imported(line)).force)).toEqual(['Gunner 18: HMG, Pistol']);
  });

  it.each([
    ['Sniper, MULTI Sniper, 25', 'Sniper 25: MULTI Sniper Rifle'],
    ['Sniper, Pistol, MSR, 25', 'Sniper 25: Pistol, MULTI Sniper Rifle'],
    ['HMG, AP HMG, 25', 'Hmg 25: AP HMG'],
    ['Sniper, Pistol, 25', 'Sniper 25: Sniper Rifle, Pistol'],
  ])('a trooper named after its weapon has just one: %s', async (line, trooper) => {
    expect(linesOf((await imported(line)).force)).toEqual([trooper]);
  });

  it.each([
    ['3x Guard, Combi, 10 each', 10],
    ['Guard x3, Combi, 30 total', 10],
    ['3 Guard, Combi, 30\nTotal: 30', 10],
    ['3x Guard, Combi, 30', 30],
  ])('several at once: %s', async (text, cost) => {
    const { force, guesses } = await imported(text);
    expect(linesOf(force)).toEqual(Array(3).fill(`Guard ${cost}: Combi Rifle`));
    expect(guesses.map(({ topic }) => topic)).toEqual(cost === 30 ? ['Costs'] : []);
  });

  it('takes skills and stats where a line has them, and fills groups by tens', async () => {
    const { force } = await imported(
      '11x Guard, Combi, 10 each\nLt Ghost (TO Camo, MSV2, AD: Combat Jump), Spitfire, BS 13 ARM 2, 40',
    );
    expect(force.units[1]).toMatchObject({
      name: 'Ghost',
      bs: 13,
      arm: 2,
      cost: 40,
      skills: ['to-camouflage', 'visor-2', 'combat-jump'],
    });
    expect([force.units[0].skills, force.lists.full.groups, force.lists.full.lieutenant]).toEqual([
      ['fireteam'],
      [10, 2],
      'unit-2',
    ]);
  });

  it('says what it leaves out, and when its total is not theirs', async () => {
    const { warnings } = await imported('Guard (Lt), Combi, 10\nbring dice\nGunner, HMG\nTotal 28');
    expect(warnings.slice(1)).toEqual([
      'Line 2 is no trooper, and is left out: bring dice',
      'Line 3 gives Gunner no cost, so it is taken as 0.',
      'The list gives its total as 28 points, but its lines come to 10.',
    ]);
  });

  it.each(['Dear Ann,\nbring your rifle at 10\nand some dice', 'Bob, Autogun, Knife, 100\nJo, Rifle, 80'])(
    'any other text is no list: %j',
    async (text) => expect(await read(text)).toBeUndefined(),
  );

  it.each([
    ['31x Guard, Combi, 10', /limit of 30 models/],
    [`Guard, Combi, 10\n${'\n'.repeat(400)}Gunner, HMG, 18`, /limit of 300 lines/],
  ])('one that is too long is refused: %#', (text, cause) => expect(imported(text)).rejects.toThrow(cause));
});

it('stats are asked for once for each name, and an answer holds for every trooper of that name', async () => {
  const corrections = {
    'Stats:lineguard:bs': '12',
    'Stats:lineguard:skills': 'camouflage',
    'Stats:bulwark:type': 'heavy-infantry',
  };
  const { force, asked, warnings } = await imported(PRINTED, { ...corrections, 'Stats:clerk:bs': 'lots' });
  expect(asked.filter(({ field }) => field.key === 'bs').map(({ value }) => value)).toEqual([12, 13, 11, 11, 11]);
  expect(force.units.slice(0, 2)).toMatchObject(Array(2).fill({ bs: 12, skills: ['camouflage'] }));
  expect([force.units[2].w, force.units[5].str, warnings[0]]).toEqual([
    2,
    1,
    expect.stringMatching(/: Fell Sniper, Clerk, Errandbot/),
  ]);
});

describe('familiar weapons', () => {
  const profileOf = ({ bands = [], damage, burst, ammo, traits }) => [
    bands.flat().join(' '),
    damage,
    burst,
    [...ammo, ...traits].join(' '),
  ];

  it.each([
    ['HMG', '8 -3 16 0 32 3 48 -3', 15, 4, 'normal suppressive-fire'],
    ['Spitfire', '8 0 24 3 32 -3 48 -6', 14, 4, 'normal suppressive-fire'],
    ['combi', '8 3 16 3 32 -3 48 -6', 13, 3, 'normal suppressive-fire'],
    ['MULTI Sniper', '8 -3 16 0 48 3 96 -3', 15, 2, 'medium-multi'],
    ['Flash Pulse', '8 0 24 3 48 -3 96 -6', 13, 1, 'flash technical-weapon non-lethal'],
  ])('%s has its profile, in a list and in a spreadsheet', async (name, ...profile) => {
    for (const text of [`Guard, ${name}, 10`, `Name,BS,WIP,BTS,Cost,Weapon\nGuard,12,12,0,10,${name}`])
      expect((await imported(text)).force.items.map(profileOf)).toEqual([profile]);
  });

  it('one with two ways to fire brings both to a spreadsheet', async () => {
    const { force } = await imported('Name,BS,WIP,BTS,Cost,Weapon\nGuard,12,12,0,10,Boarding Shotgun');
    expect(linesOf(force)).toEqual(['Guard 10: Boarding Shotgun, Boarding Shotgun (AP)']);
  });

  it('every trait in the armoury has a meaning on its weapon', () => {
    const idle = ARMOURY.flatMap(({ items }) => items).flatMap((item) =>
      item.traits.flatMap((trait) => (mismatchOf(item, trait) ? `${item.name} ${trait}` : [])),
    );
    expect(idle).toEqual([]);
  });
});

describe('an Army code', () => {
  const code = btoa(
    '\x81\x2d\x08tollgate\x05Night\x81\x2c\x01\x01\x01\x00\x02\x00\x81\x30\x01\x02\x00\x00\x86\x35\x01',
  );

  it.each([code, encodeURIComponent(code), `https://infinitytheuniverse.com/army/list/${encodeURIComponent(code)}\n`])(
    'is known for one: %s',
    (text) => expect(read(text)).rejects.toThrow(/code from Infinity Army.*copy the list as text/),
  );

  it('is not any base64', async () =>
    expect(await read(btoa('An ordinary sentence, of some length.'))).toBeUndefined());
});
