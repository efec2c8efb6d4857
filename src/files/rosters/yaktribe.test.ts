import { describe, expect, test } from 'vitest';
import { listingOf } from '../../rules/registry';
import { ganger, imported, items, yak } from './testing/files';

describe('a YakTribe gang', () => {
  test('reads the same as downloaded and as saved again', async () => {
    const direct = await imported(yak([ganger('Ash', { equipment: [{ name: 'Knife', qty: '2' }] })]));
    const { int, ...resaved } = ganger('Ash', {
      cost: 60,
      equipment: [{ equipment_id: 'x', name: 'Knife', qty: 2, cost: 0, traits: '' }],
    });
    const again = await imported({
      gang_name: 'Drain Rats',
      credits: 35,
      gangers: [{ ...resaved, intelligence: int }],
    });
    expect(again.force).toEqual(direct.force);
    expect(direct.named('Ash').stats).toEqual({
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
    expect([direct.cost, direct.carried('Ash'), direct.warnings]).toEqual([60, ['Knife', 'Knife'], []]);
  });

  test('decodes entities once, trims names, and keeps markup as text', async () => {
    const gangers = [ganger('&ldquo;Ash&rdquo; '), ganger('&lt;b&gt;R&amp;amp;D &#39;x'), ganger('Salt&notes')];
    const { force, names } = await imported(yak(gangers, { gang_name: 'Mo&rsquo;s  lot ' }));
    expect([force.name, ...names]).toEqual(['Mo’s lot', '“Ash”', "<b>R&amp;D 'x", 'Salt&notes']);
  });

  test('leaves out the dead, and those in recovery unless they are asked for', async () => {
    const file = yak([ganger('Ash'), ganger('Bo', { status: 'Dead' }), ganger('Cy', { status: 'Recovery' })], {
      stash: items('Spare boots'),
    });
    const usual = await imported(file);
    expect([usual.names, usual.cost]).toEqual([['Ash'], 60]);
    expect(usual.warnings).toEqual([
      'Left out of its lists while in recovery: Cy.',
      'Left out as dead: Bo.',
      'Left in the stash: Spare boots.',
    ]);
    expect((await imported(file, { 'In recovery:cy': 'in' })).names).toEqual(['Ash', 'Cy']);
  });

  test('brings its XP, injuries, credits, stash and territories into a campaign', async () => {
    const veteran = { type: 'Leader', xp: '5', advance_count: 2, kills: 3, injuries: ['Hobbled'], status: 'Recovery' };
    const file = yak([ganger('Ash', veteran), ganger('Bo'), ganger('Cy')], {
      credits: 160,
      reputation: '6',
      territories: ['04. Guilder Contact', 'Black Market'],
      stash: [{ name: 'Lasgun', qty: 2 }, ...items('Mesh Armor', 'Spare boots')],
    });
    const { force } = await imported(file);
    const entrants = [0, 1].map(() => ({ force, way: 'veteran' }));
    const { campaign } = (await listingOf('gangs').campaigns()).found({ id: 'x', name: 'X', seed: 1, entrants });
    const { fighters, figures, holdings, stash } = campaign.forcePage('force-1');
    expect(fighters[0]).toMatchObject({ name: 'Ash', condition: 'resting', kills: 3, figures: [{ value: '5' }] });
    expect([fighters[0].scars[0].label, fighters[0].advancements.length]).toEqual(['Hobbled', 2]);
    expect(figures.map(({ value }) => value)).toEqual(['6', '1', '160']);
    expect([...holdings, ...stash].map(({ label }) => label)).toEqual([
      'Slaver contact',
      'Lasgun ×2',
      'Mesh armour',
      'Spare boots',
      'Black Market',
    ]);
  });

  test('takes stats as given: 0 is none, and injuries are only noted', async () => {
    const { named } = await imported(yak([ganger('Ash', { bs: 0, ws: 0, injuries: ['Bad leg'], skills: ['Sly'] })]));
    expect(named('Ash')).toMatchObject({ stats: { m: 5, bs: null, ws: 7 }, weapons: [], notes: ['Sly', 'Bad leg'] });
  });

  test('says so where a stat cannot be kept', async () => {
    const { named, warnings } = await imported(yak([ganger('Ash', { t: 14, w: 'two', a: undefined })]));
    expect(named('Ash').stats).toMatchObject({ t: 10, w: 1, a: 1 });
    expect(warnings).toEqual([
      'Ash’s T is "14", and is taken as 10.',
      'Ash’s W is "two", and is taken as 1.',
      'Ash’s A is missing, and is taken as 1.',
    ]);
  });

  test('makes the first entry the Leader, and guesses the other ranks by title and stats', async () => {
    const others = [
      ganger('Bo'),
      ganger('Cy', { type: 'Boss', w: 2, ld: 6 }),
      ganger('Di', { type: 'Pup', ws: 5, bs: 5 }),
    ];
    const file = yak([ganger('Ash'), ...others]);
    const ranks = async (corrections) => (await imported(file, corrections)).force.fighters.map(({ rank }) => rank);
    expect(await ranks()).toEqual(['leader', 'ganger', 'champion', 'juve']);
    expect(await ranks({ 'Ranks:tough': 'juve' })).toEqual(['leader', 'juve', 'champion', 'juve']);
  });

  test('puts every item somewhere: in hand, worn, or on the card', async () => {
    const equipment = items('Big Machine Gun*', 'Flak Armor', 'Mesh Armor', 'Respirator', 'Lucky coin', 'Saw Hound');
    const file = yak([ganger('Ash', { equipment }), ganger('Rex', { type: 'Saw Hound', cost: '0' })]);
    const { named, carried, unenforced } = await imported(file);
    expect(carried('Ash')).toEqual(['Big Machine Gun']);
    expect(named('Ash')).toMatchObject({
      armour: 'mesh',
      respirator: true,
      notes: ['Lucky coin', 'Saw Hound', 'Flak Armor'],
    });
    expect(unenforced).toContainEqual({ name: 'Lucky coin', models: ['Ash'] });
  });

  test('follows a correction for every fighter with the item, and ignores one that names nothing', async () => {
    const file = yak([ganger('Ash', { equipment: items('Zapper') }), ganger('Bo', { equipment: items('zapper*') })]);
    const { weaponsOf, guesses } = await imported(file, { 'Equipment:zapper': 'rivet-pistol' });
    expect(weaponsOf('Bo')[0].profiles).toMatchObject([{ strength: 4, damage: 2, traits: ['pistol'] }]);
    expect(guesses.find(({ subject }) => subject === 'Zapper')).toMatchObject({
      guessed: 'none',
      models: ['Ash', 'Bo'],
    });
    expect((await imported(file, { 'Equipment:zapper': 'gone' })).named('Ash').notes).toEqual(['Zapper']);
  });

  test('notes the weapons past twelve', async () => {
    const { named } = await imported(yak([ganger('Ash', { equipment: [{ name: 'Knife', qty: 15 }] })]));
    expect([named('Ash').weapons.length, named('Ash').notes]).toEqual([12, ['Knife ×3']]);
  });

  test('says so where a card cannot hold its notes', async () => {
    const skills = ['x'.repeat(201), ...Array.from({ length: 60 }, (_, at) => `Skill ${at + 2}`)];
    const { warnings } = await imported(yak([ganger('Ash', { skills })]));
    expect(warnings).toEqual([
      'A card holds 60 notes, so Ash loses: Skill 61.',
      'A note on Ash is cut to 200 characters.',
    ]);
  });

  test('fields everyone in the full list, and six in the quick one', async () => {
    const { force, names } = await imported(yak(Array.from({ length: 8 }, () => ganger('Tough'))));
    expect([force.lists.quick.length, names.at(0), names.at(-1)]).toEqual([6, 'Tough 1', 'Tough 8']);
  });
});
