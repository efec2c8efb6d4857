import { describe, expect, it } from 'vitest';
import { across, DOWN, duel, gun, north, PRONE, scene } from '../testing';

const AWAY = { at: [25, 25] };
const lone = (ann, options) => duel(ann, AWAY, options);
const lengthTo = (game, at) => game.preview('ann', 'move-twice', at).labels[0].text;
/** A roof over x = 9 to 12 and y = 9 to 12, on this level. */
const roof = (level) => ({ at: [4, 4, level], kind: 'full' });
const onRoof = (level, ann, options) =>
  lone({ at: [10.5, 10.5, 3 * (level - 1)], ...ann }, { floors: [roof(level)], ...options });
const PIT = { floors: Array.from({ length: 12 }, (_, col) => ({ at: [col + 1, 5, 1], kind: 'pitfall' })) };

describe('move: up to its Movement', () => {
  it('ends facing the nearest enemy unless told otherwise', () => {
    const game = duel().act('ann', 'move', [15.5, 10]).act('ann', 'move', [15.5, 11], { facing: 123 });
    expect([game.at('ann'), game.model('ann').facing]).toEqual([[15.5, 11], 123]);
    expect(duel().act('ann', 'move', [14.5, 12]).model('ann').facing).toBe(315);
    expect(duel().verdict('ann', 'move', [15.6, 10])).toBe('That is 5.1" away, and it can move 5".');
  });
  it('passes through friends, goes round walls and follows waypoints', () => {
    expect(lengthTo(lone({}, { a: { cat: { at: [12.5, 10] } } }), [15.5, 10])).toBe('5"');
    expect(lone({}, { barriers: [north('wall', 4, 4)] }).verdict('ann', 'move', [10.5, 14.5])).toMatch(/away/);
    expect(lone().preview('ann', 'move-twice', [13.5, 14], { via: [[13.5, 10]] }).labels[0].text).toBe('7"');
  });
});

it('one-inch-rule: a move keeps 1" from all but the Seriously Injured', () => {
  expect(duel().act('ann', 'move', [10.5, 14.6]).at('ann')).toEqual([10.5, 14]);
  expect(duel({}, PRONE).act('ann', 'move', [10.5, 14.6]).at('ann')).toEqual([10.5, 14]);
  expect(duel({}, DOWN).act('ann', 'move', [10.5, 14.9]).at('ann')).toEqual([10.5, 14.9]);
});

it('take-cover: a Half Move, rounded up, then Pinned', () => {
  expect(lone().verdict('ann', 'take-cover', [10.5, 13.2])).toMatch(/can move 3"/);
  expect(lone().act('ann', 'take-cover', [10.5, 13]).condition('ann')).toBe('pinned');
});

it('stand-up: faces any way, and leaves one action', () => {
  const game = duel(PRONE).act('ann', 'stand-up', { facing: 77 });
  expect([game.condition('ann'), game.model('ann').facing, game.asks]).toEqual(['active', 77, 'a action']);
  expect(duel(PRONE).act('ann', 'stand-and-move', [15.5, 10]).asks).toBe('b activate');
  const shot = duel({ ...PRONE, facing: 180 }).act('ann', 'stand-and-shoot', 'bob', '4 2 1');
  expect([shot.condition('ann'), shot.condition('bob'), shot.asks]).toEqual(['active', 'pinned', 'b activate']);
});

it('crawl-pinned: a Half Move for both actions, over no obstacle', () => {
  const game = lone(PRONE).act('ann', 'crawl', [10.5, 13]);
  expect([game.at('ann'), game.condition('ann'), game.asks]).toEqual([[10.5, 13], 'pinned', 'b activate']);
  expect(
    lone({ ...PRONE, at: [10.5, 11.3] }, { barriers: across(4, 'low-wall') }).verdict('ann', 'crawl', [10.5, 12.7]),
  ).toMatch(/no way/);
});

it('crawl-injured: is all that it can do', () => {
  expect(lone(DOWN).open('ann')).toEqual(['crawl', 'end']);
  expect(lone(DOWN).act('ann', 'crawl', [10.5, 13]).at('ann')).toEqual([10.5, 13]);
});

it('cross-obstacle: a low wall costs its height, and a window 1.5"', () => {
  expect(['low-wall', 'window'].map((kind) => lengthTo(lone({}, { barriers: across(4, kind) }), [10.5, 14]))).toEqual([
    '5"',
    '5.5"',
  ]);
});

const TOWER = { floors: [{ at: [4, 5, 2], kind: 'full' }], barriers: [north('wall', 4, 4)] };

it('ladder: costs its height', () => {
  // A ladder stands to one side of its edge.
  const game = lone({ at: [9.6, 10] }, { ...TOWER, ladders: [{ at: [4, 4, 1], edge: 'N' }] });
  expect(lengthTo(game, [9.6, 13, 3])).toBe('6"');
  expect(game.act('ann', 'move-twice', [9.6, 13, 3]).at('ann')).toEqual([9.6, 13, 3]);
});

it('climb: costs double, so two Moves are joined for it', () => {
  expect(lengthTo(lone({}, TOWER), [10.5, 13, 3])).toBe('9"');
  expect(lone({}, TOWER).act('ann', 'move-twice', [10.5, 13, 3]).asks).toBe('b activate');
});

const strip = (kind) => ({ areas: Array.from({ length: 12 }, (_, col) => ({ at: [col + 1, 5, 1], kind })) });

it('difficult-terrain: costs double', () => expect(lengthTo(lone({}, strip('rubble')), [10.5, 16])).toBe('9"'));

it('dangerous-terrain: an Initiative check for each Move in it, or Out of Action', () => {
  const wade = (face) => lone({}, strip('dangerous')).act('ann', 'move-twice', [10.5, 16], face);
  expect([wade('44').at('ann'), wade('43').condition('ann')]).toEqual([[10.5, 16], 'out-of-action']);
  expect(lone({ m: 8 }, strip('dangerous')).act('ann', 'move-twice', [10.5, 20], '4').at('ann')).toEqual([10.5, 20]);
  expect(lone({}, strip('dangerous')).preview('ann', 'move-twice', [10.5, 16]).warnings).toEqual([
    'Dangerous ground: 50% chance of Out of Action.',
  ]);
});

it('leap-gap: an Initiative check, or a fall into the gap', () => {
  const leap = (faces) =>
    onRoof(2, { m: 6 }, { floors: [roof(2), { at: [4, 6, 2], kind: 'full' }] }).act(
      'ann',
      'move',
      [10.5, 16, 3],
      faces,
    );
  expect(leap('4').at('ann')).toEqual([10.5, 16, 3]);
  const fallen = leap('3 1');
  expect([fallen.at('ann'), fallen.condition('ann'), fallen.asks]).toEqual([[10.5, 13.5], 'pinned', 'b activate']);
});

it('jump-down: the height is free, and the check is harder for it', () => {
  const jump = (level) => onRoof(level, { i: 2 }).act('ann', 'move', [10.5, 14], '6');
  expect([2, 3, 4, 5].map((level) => jump(level).needed('Jump')[0])).toEqual([3, 4, 6, 6]);
  expect(jump(3).at('ann')).toEqual([10.5, 14]);
});

it('fall-damage: grows with the height', () => {
  const fall = (level, faces) =>
    onRoof(level, { w: 5, t: 4, armour: 'heavy' }).act('ann', 'move', [10.5, 14], `1 6 ${faces}`);
  const falls = [fall(2, '1'), fall(3, '1'), fall(4, '1'), fall(5, '')];
  expect(falls.map((game) => [game.needed('Wound')[0], game.needed('Save')[0], game.model('ann').wounds])).toEqual([
    [5, 4, 4],
    [3, 5, 4],
    [3, 6, 3],
    [2, undefined, 2],
  ]);
});

/** `bob` on the south edge of a roof, where `ann` can shoot him. */
const ledge = (options = {}, bob = {}) =>
  scene({
    floors: [{ at: [4, 6, 2], kind: 'full' }],
    ...options,
    a: { ann: { at: [10.5, 6], bs: 2 }, ...options.a },
    b: { bob: { at: [10.5, 15.7, 3], ...bob }, ...options.b },
  });

it('edge-check: for a fighter that is knocked Prone, at +1 behind a low wall, and never for Take Cover', () => {
  expect(ledge().act('ann', 'shoot', 'bob', '6 2 1 4').at('bob')).toEqual([10.5, 15.7, 3]);
  expect(ledge().act('ann', 'shoot', 'bob', '6 2 1 3 1').model('bob').at.z).toBe(0);
  const railed = ledge({ barriers: [{ at: [4, 6, 2], edge: 'S', kind: 'low-wall' }] });
  expect(railed.act('ann', 'shoot', 'bob', '6 2 1 3').needed('Keep')).toEqual([3]);
  expect(onRoof(2).act('ann', 'take-cover', [10.5, 11.4, 3]).at('ann')).toEqual([10.5, 11.4, 3]);
});

it('fall-on-fighter: pins and hits whoever is beneath, and the faller is shifted clear', () => {
  const game = ledge({ b: { dan: { at: [10.5, 14.4], weapons: [] } } }).act('ann', 'shoot', 'bob', '66 6 2 1 3 1 4 1');
  expect(game.model('dan')).toMatchObject({ posture: 'pinned', fleshWounds: 1, at: { x: 10.5, y: 14.4 } });
  expect(game.model('bob').at.z).toBe(0);
});

describe('pitfall: falling in is Out of Action', () => {
  it('is leapt by a click on it, for one action or two', () => {
    const leap = (ann, face) => lone(ann, PIT).act('ann', 'leap', 'pitfall:4,5,1', face);
    expect(leap({}, '3').condition('ann')).toBe('out-of-action');
    expect([leap({}, '4').at('ann')[1] > 15, leap({}, '4').asks]).toEqual([true, 'b activate']);
    expect(leap({ at: [10.5, 11.4] }, '4').asks).toBe('a action');
  });
  it('takes one who is knocked over its edge, with no check', () => {
    const game = duel({ at: [10.5, 5], weapons: [gun('knockback')] }, { at: [10.5, 11.4] }, PIT);
    expect(game.act('ann', 'shoot', 'bob', '4 2').condition('bob')).toBe('out-of-action');
  });
});

it('stand-up: against a Pinned enemy Engages them both, with no slipping off in the same order', () => {
  const game = duel(PRONE, { ...PRONE, at: [10.5, 11.01] });
  expect(game.open('ann').filter((id) => id.startsWith('stand'))).toEqual(['stand-up']);
  expect(game.act('ann', 'stand-up').open('ann')).toEqual(['fight', 'retreat', 'end']);
});

it('leap-gap: must fit in one Move, even of two that are joined', () => {
  const game = onRoof(2, { m: 4, at: [10.5, 11.4, 3] }, { floors: [roof(2), { at: [4, 7, 2], kind: 'full' }] });
  expect(game.verdict('ann', 'move-twice', [10.5, 18.6, 3])).toBe('That gap is wider than one Move of 4".');
});

it('nerve-test: is taken by those near where a move went wrong, not where it began', () => {
  const a = { cat: { at: [10.5, 4] }, fay: { at: [12, 11.3] } };
  const game = lone({ at: [10.5, 6.5] }, { ...PIT, a }).act('ann', 'move-twice', [10.5, 16], '1 66');
  expect(game.log.filter((line) => line.includes('Nerve'))).toEqual(['fay: Nerve 7+, passed']);
});

it('fall-on-fighter: whoever is felled at an edge checks in turn', () => {
  const floors = [
    { at: [4, 6, 2], kind: 'full' },
    { at: [3, 5, 1], kind: 'pitfall' },
  ];
  const game = ledge({ floors, b: { dan: { at: [9.8, 14.3], weapons: [] } } }).act(
    'ann',
    'shoot',
    'bob',
    '66 6 2 1 3 1 1 3 66',
  );
  expect(game.condition('dan')).toBe('out-of-action');
});
