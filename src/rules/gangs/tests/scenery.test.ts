import { describe, expect, it } from 'vitest';
import { plainText } from '../../../display/text';
import { tell } from '../display/narration';
import { across, blade, DOWN, duel, flamer, gun, PRONE } from '../testing';

const DOOR = 'door:4,4,1N';
const TERMINAL = `${DOOR}:terminal-in`;
const MOUTH = 'ductway:4,4,1N:mouth-in';
/** The door lies along y = 12, and she touches it. */
const atDoor = (door, ann, options) =>
  duel({ at: [10.5, 11.36], ...ann }, {}, { barriers: across(4, 'door', { door }), ...options });
const atDuct = (ann, bob, options) =>
  duel({ at: [10.5, 11], ...ann }, { at: [10.5, 13], ...bob }, { barriers: across(4, 'ductway'), ...options });
const atCasket = (kind, ann, options) => duel(ann, { at: [10.5, 20] }, { caskets: [[kind, 12, 10]], ...options });
const doorOf = (game) => game.state.doors[DOOR].state;

it('operate-door-open: from within 1", after which sight and moves pass', () => {
  const game = atDoor('shut');
  expect([game.verdict('ann', 'shoot', 'bob'), game.verdict('ann', 'move', [10.5, 13])]).toEqual([
    'Out of sight.',
    expect.stringMatching(/no way/),
  ]);
  game.act('ann', 'operate-door', DOOR);
  expect([game.verdict('ann', 'shoot', 'bob'), game.verdict('ann', 'move', [10.5, 13])]).toEqual(['legal', 'legal']);
  expect(atDoor('shut', { at: [10.5, 10.2] }).verdict('ann', 'operate-door', DOOR)).toBe('Get within 1" of it first.');
});

it('operate-door-close: shuts an open one', () =>
  expect(doorOf(atDoor('open').act('ann', 'operate-door', DOOR))).toBe('shut'));

it('operate-door: the log says which way the door goes', () => {
  const lineAt = (door) => {
    const game = atDoor(door);
    const { setup, state } = game.match;
    const fact = game.act('ann', 'operate-door', DOOR).latest.find(({ name }) => name === 'works-door');
    return plainText(tell({ setup, state }, fact).line);
  };
  expect(['shut', 'open'].map(lineAt)).toEqual(['ann opens the door', 'ann closes the door']);
});

it('door-locked: refuses Operate Door, and stays unlocked once opened', () => {
  expect(atDoor('locked').verdict('ann', 'operate-door', DOOR)).toBe('It is locked.');
  expect(doorOf(atDoor('locked').act('ann', 'force-door', DOOR, '6').act('ann', 'operate-door', DOOR))).toBe('shut');
});

it('access-terminal: Intelligence at -2, which is 5 in 18', () => {
  expect(atDoor('locked').chances('ann', 'access-terminal', TERMINAL)['The door opens']).toBeCloseTo(5 / 18, 12);
  expect(['44', '45'].map((faces) => doorOf(atDoor('locked').act('ann', 'access-terminal', TERMINAL, faces)))).toEqual([
    'locked',
    'open',
  ]);
  expect(atDoor('locked').verdict('ann', 'access-terminal', `${DOOR}:terminal-out`)).toMatch(/within 1"/);
});

it('force-door: D6 and Strength make 9', () => {
  expect(['4', '5'].map((face) => doorOf(atDoor('locked', { s: 4 }).act('ann', 'force-door', DOOR, face)))).toEqual([
    'locked',
    'open',
  ]);
});

it('force-door-friends: 2 more for each that touches it, in any state', () => {
  const needWith = (at) =>
    atDoor('locked', { at: [9.9, 11.36] }, { a: { cat: { at, ...DOWN } } })
      .act('ann', 'force-door', DOOR, '1')
      .needed('Force')[0];
  expect([needWith([11, 11.36]), needWith([11, 11])]).toEqual([4, 6]);
});

describe('attack-door: hit automatically, with Toughness 5 and 4 Wounds', () => {
  it('by shooting', () => {
    const shot = (damage) =>
      atDoor('locked', { at: [10.5, 8], weapons: [gun('', { damage })] }).act('ann', 'shoot-door', DOOR, '2 5');
    expect([shot(3).state.doors[DOOR], doorOf(shot(4))]).toEqual([{ state: 'locked', wounds: 1 }, 'destroyed']);
    expect(shot(4).verdict('ann', 'move', [10.5, 12.9])).toBe('legal');
  });
  it('by blows, in contact', () => {
    expect(
      atDoor('shut', { a: 2, weapons: [blade()] }).act('ann', 'strike-door', DOOR, '54').state.doors[DOOR].wounds,
    ).toBe(3);
    expect(atDoor('shut', { at: [10.5, 11] }).verdict('ann', 'strike-door', DOOR)).toBe('It must touch the door.');
  });
  it('not by gas', () =>
    expect(atDoor('shut', { weapons: [gun('gas')] }).verdict('ann', 'shoot-door', DOOR)).toBe(
      'It cannot harm a door.',
    ));
});

describe('door-closes-on-fighter: it dodges or is hit', () => {
  const shut = (faces) =>
    atDoor('open', { at: [10.5, 10.5] }, { a: { cat: { at: [10.5, 12.2], w: 3 } } }).act(
      'ann',
      'operate-door',
      DOOR,
      faces,
    );
  it('moves up to 2" clear on an Initiative check', () => {
    expect(shut('4').verdict('cat', 'step', [10.5, 12.3])).toBe('That is still in the doorway.');
    const game = shut('4').reply('step', [10.5, 14]);
    expect([game.at('cat'), doorOf(game)]).toEqual([[10.5, 14], 'shut']);
  });
  it('takes 2 Damage unpinned, and is pushed to the nearer side', () => {
    const game = shut('3 4');
    expect([game.model('cat').wounds, game.condition('cat'), game.at('cat'), doorOf(game)]).toEqual([
      1,
      'active',
      [10.5, 12.8],
      'shut',
    ]);
  });
});

it('crawl-through-ductway: for both actions, to within 1" of the far mouth', () => {
  const game = atDuct({}, { at: [10.5, 20] }).act('ann', 'crawl-through-ductway', MOUTH);
  expect([game.at('ann'), game.asks]).toEqual([[10.5, 13], 'b activate']);
  expect(
    atDuct({}, { at: [10.5, 20] })
      .act('ann', 'crawl-through-ductway', [11.3, 13])
      .at('ann'),
  ).toEqual([11.3, 13]);
});

it('crawl-through-ductway-blocked: by an enemy at the far mouth', () => {
  expect(atDuct().verdict('ann', 'crawl-through-ductway', MOUTH)).toMatch(/no room/);
});

it('fire-through-ductway: 5+ whatever the BS and modifiers, with no strays', () => {
  const order = ['ann', 'fire-through-ductway', 'bob'];
  expect(atDuct({ bs: 2, facing: 180, weapons: [gun('', { accuracy: [2, 2] })] }, PRONE).need(...order)).toBe('5+');
  expect(
    ['4 2', '5 2 1'].map((faces) =>
      atDuct()
        .act(...order, faces)
        .condition('bob'),
    ),
  ).toEqual(['active', 'pinned']);
  expect(atDuct({}, { at: [10.5, 14] }).verdict(...order)).toBe('Not within 1" of the far mouth.');
  expect(
    atDuct()
      .act(...order, '1 2')
      .verdict('ann', 'shoot', 'bob'),
  ).toBe('It has made its one ranged attack.');
});

it('fire-through-ductway-flame: hits everyone within 2" of the far mouth, on that side only', () => {
  const game = atDuct(
    { weapons: [flamer()] },
    {},
    { a: { cat: { at: [8, 13] }, fay: { at: [11.6, 11] } }, b: { dan: { at: [10.5, 15] } } },
  );
  game.act('ann', 'fire-through-ductway', 'bob', '2 1 1');
  expect(['bob', 'cat', 'fay', 'dan'].map((id) => game.condition(id))).toEqual([
    'pinned',
    'pinned',
    'active',
    'active',
  ]);
});

const kindsOf = (game) => game.state.caskets.map(({ kind }) => kind);
const bypass = (faces) => atCasket('casket').act('ann', 'bypass-casket', 'casket-1', faces);
const smash = (faces) => atCasket('casket').act('ann', 'smash-casket', 'casket-1', faces);

it('bypass-casket-lock: an Intelligence check', () =>
  expect([bypass('33'), bypass('34 6')].map(kindsOf)).toEqual([['casket'], ['ammo-cache']]));
it('smash-casket: D6 and Strength make 6', () =>
  expect([smash('2'), smash('3 5')].map(kindsOf)).toEqual([['casket'], ['ammo-cache']]));

it('smash-casket-penalty: the contents roll is at -1', () => {
  expect(kindsOf(smash('3 4'))).toEqual([]);
  expect(smash('3 2 1 1').log).toContain('It is a trap');
});

it('casket-ammo-cache: on 4+', () => expect(kindsOf(bypass('66 4'))).toEqual(['ammo-cache']));
it('casket-empty: on 2 or 3 it is removed', () =>
  expect([bypass('66 2'), bypass('66 3')].map(kindsOf)).toEqual([[], []]));

it('casket-trap: a 5" Blast with Knockback', () => {
  const game = bypass('66 1 3 1');
  expect([kindsOf(game), game.condition('ann'), game.at('ann')]).toEqual([[], 'pinned', [9.5, 10]]);
});

it('carry-casket: it ends touching the carrier, who cannot jump', () => {
  expect(atCasket('casket').act('ann', 'carry', [10.5, 5]).state.caskets[0].at).toEqual({
    x: 10.5,
    y: expect.closeTo(4, 1),
    z: 0,
  });
  const high = duel(
    { at: [10, 10.5, 3] },
    { at: [25, 25] },
    { floors: [{ at: [4, 4, 2], kind: 'full' }], caskets: [['casket', 11.2, 10.5, 3]] },
  );
  expect([high.verdict('ann', 'move', [10, 14]), high.verdict('ann', 'carry', [10, 14])]).toEqual([
    'legal',
    expect.stringMatching(/no way/),
  ]);
});

it('carry-ammo-cache: the same', () => {
  expect(atCasket('ammo-cache').act('ann', 'carry', [10.5, 5]).state.caskets[0]).toMatchObject({
    kind: 'ammo-cache',
    at: { y: expect.closeTo(4, 1) },
  });
});

const EMPTY = { magazines: { '0-0': 'empty' } };

it('ammo-cache-bonus: +2 if the owner wishes, and Scarce weapons reload', () => {
  const asked = () => atCasket('ammo-cache', EMPTY).act('ann', 'reload');
  expect([asked().reply('yes', '2').needed('Ammo'), asked().reply('no', '2').needed('Ammo')]).toEqual([[2], [4]]);
  expect(
    atCasket('ammo-cache', { ...EMPTY, weapons: [gun('scarce')] })
      .act('ann', 'reload', '2')
      .model('ann').magazines['0-0'],
  ).toBe('loaded');
});

it('ammo-cache-exhausted: on a natural 6', () => {
  expect(
    ['5', '6'].map((face) => kindsOf(atCasket('ammo-cache', EMPTY).act('ann', 'reload').reply('yes', face))),
  ).toEqual([['ammo-cache'], []]);
});

it('carry-casket: is never put down on its carrier, where a wall crowds them', () => {
  for (const y of [12.65, 12.8, 13, 13.04, 13.3, 13.6]) {
    const game = duel({ at: [10.5, 15] }, { at: [25, 25] }, { barriers: across(4), caskets: [['casket', 12, 15]] });
    const { at } = game.act('ann', 'carry', [8, y]).state.caskets[0];
    expect(Math.hypot(at.x - 8, at.y - y)).toBeCloseTo(1.02, 1);
  }
});
