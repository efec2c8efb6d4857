// Unless a card says otherwise, an attack needs 7+ (MAV 3 against DV 10), and one hit destroys.
import { describe, expect, it } from 'vitest';
import { brawl, scene, standOff } from '../testing';

const lines = ({ chances }) =>
  Object.fromEntries(
    chances.flatMap(({ label, chance }) => (label.endsWith('unhurt') ? [] : [[label, Number(chance.toFixed(9))]])),
  );
const panel = (game, rows) => game.preview(undefined, 'confirm', undefined, rows);
const waiting = (game, topic) => game.replying({ [topic]: 'wait' });
const rank = (name, y, card) =>
  Object.fromEntries(Array.from({ length: 9 }, (_, nth) => [`${name}${nth}`, { at: [10 + nth, y], has: card }]));

describe('a panel in the middle of a Fight', () => {
  it('parry: each strike given up makes its maker safer, and the attacker too', () => {
    const game = waiting(brawl('', 'parry ma2'), 'guard').fight();
    expect(['0', '1', '2'].map((value) => lines(panel(game, { 'bob parry': value })))).toEqual([
      { 'bob destroyed': 0.4, 'ann destroyed': 0.64 },
      { 'bob destroyed': 0.3, 'ann destroyed': 0.4 },
      { 'bob destroyed': 0.2 },
    ]);
    expect(panel(game).detail).toBeUndefined();
  });

  it('parry: counts the early strike that is still to come', () => {
    const game = waiting(standOff('first-strike', 'parry ma2').charge(), 'guard').fight();
    // bob lives through an 8+ to make his one strike: 0.7 × 0.4.
    expect(lines(panel(game, { 'bob parry': '1' }))).toEqual({ 'bob destroyed': 0.3, 'ann destroyed': 0.28 });
  });

  it('first-strike: striking early may spare the strike back, and denies Tough', () => {
    const game = waiting(standOff('first-strike', 'tough/3').charge(), 'strike-early').fight();
    expect(lines(panel(game))).toEqual({ 'bob destroyed': 0.4, 'ann destroyed': 0.24 });
    // Tough fails on 1 to 6.
    expect(lines(panel(game, { ann: 'none' }))).toEqual({ 'bob destroyed': 0.24, 'ann destroyed': 0.4 });
  });

  it('pike: the defender sees the whole Fight too', () => {
    const game = waiting(standOff('', 'pike').charge(), 'strike-early').fight();
    expect(lines(panel(game))).toEqual({ 'ann destroyed': 0.4, 'bob destroyed': 0.24 });
    expect(lines(panel(game, { bob: 'none' }))).toEqual({ 'ann destroyed': 0.4, 'bob destroyed': 0.4 });
  });

  it('pike: counts the early strike that the attacker has declared', () => {
    const game = waiting(standOff('first-strike', 'pike').charge(), 'strike-early').fight().act(undefined, 'confirm');
    expect(game.asks).toBe('b strike-early');
    expect(lines(panel(game))).toEqual({ 'ann destroyed': 0.4, 'bob destroyed': 0.4 });
    expect(lines(panel(game, { bob: 'none' }))).toEqual({ 'ann destroyed': 0.24, 'bob destroyed': 0.4 });
  });

  it('martyr: is shown to the defender as certain to fall', () => {
    const game = brawl('martyr', '', { a: { amy: { at: [11, 11], has: 'ma0' } } })
      .replying({ 'strike-back': 'wait' })
      .roll(1)
      .fight({ 'ann martyr': 'yes' });
    expect(game.preview(undefined, 'confirm').chances).toEqual([{ label: 'ann destroyed', chance: 1 }]);
  });

  const struck = (ann, bob, face) =>
    waiting(brawl(ann, bob, { a: { amy: { at: [11, 11], has: 'ma0 tracks2' } } }), 'strike-back')
      .roll(face)
      .fight();

  it('life-seize: a defender that has been hit may yet be saved by its strike', () => {
    // It kills on 7+, and then drains one track on 9+: 0.4 × 0.2. A hit on amy kills nobody.
    const game = struck('', 'life-seize', 10);
    expect(lines(panel(game, { bob: 'ann' }))).toEqual({ 'ann destroyed': 0.4, 'bob destroyed': 0.92 });
    expect(lines(panel(game, { bob: 'amy' }))).toEqual({ 'amy hurt': 0.4, 'bob destroyed': 1 });
  });

  it('life-seize: an attacker whose blow has landed may outlive the strike back', () => {
    expect(lines(panel(struck('life-seize', '', 10), { bob: 'ann' }))).toEqual({
      'ann destroyed': 0.32,
      'bob destroyed': 1,
    });
    expect(lines(panel(struck('life-seize', '', 1), { bob: 'ann' }))).toEqual({ 'ann destroyed': 0.4 });
  });
});

describe('damage that comes from no attack', () => {
  const fall = (words) =>
    brawl(
      { at: [10.5, 10.5, 9], has: words },
      { at: [30, 30] },
      { terrain: { floors: [{ at: [4, 4, 4], kind: 'full' }] } },
    ).preview('ann', 'move', [10.5, 14]);
  const siphon = (words) =>
    standOff('siphon-soul', '', { a: { amy: { at: [12, 10], has: words } } }).preview('ann', 'siphon-soul', 'amy');
  const shown = (preview) => [lines(preview), ...preview.warnings];

  it('falling: 2 damage from 9 inches, less Damage Reduction, and then Tough on 7+', () => {
    expect(['tracks2 tough/3', 'tracks2 damage-reduction/1'].map(fall).map(shown)).toEqual([
      [{ 'ann destroyed': 0.6, 'ann hurt': 0.4 }, 'ann falls, for lethal damage, unless Tough saves it.'],
      [{ 'ann hurt': 1 }, 'ann falls, for 1 damage after Damage Reduction.'],
    ]);
  });

  it('siphon-soul: warns that a friend will die', () => {
    expect(
      standOff('siphon-soul', '', { a: { amy: { at: [12, 10] } } }).preview('ann', 'siphon-soul', 'amy').warnings,
    ).toEqual(['amy takes lethal damage.']);
  });

  it('siphon-soul: Tough on 8+, and nothing through Damage Reduction', () => {
    expect(['tough/2', 'damage-reduction/1'].map(siphon).map(shown)).toEqual([
      [{ 'amy destroyed': 0.7 }, 'amy takes lethal damage, unless Tough saves it.'],
      [{}, 'amy takes 0 damage after Damage Reduction.'],
    ]);
  });
});

it('rampage: its button counts Tough and the strike back, in contact or after closing in', () => {
  const note = (ben) =>
    waiting(brawl('rampage', 'ma0', { b: { ben } }), 'rampage')
      .roll(10)
      .fight().match.decision.choice.offers[0].note;
  // Tough/4 fails on 1 to 5, and MAV 5 hits on 5+.
  expect([note({ at: [10, 9], has: 'tough/4 mav5' }), note({ at: [10, 8], has: 'parry' })]).toEqual([
    '40% to hit · ben destroyed 20% · ann destroyed 60%',
    '40% to hit · ben destroyed 40% · ann destroyed 40% · Not counted: a Parry.',
  ]);
});

describe('the strip names the choices that it assumes', () => {
  it('trample: no Parry and no Rampage', () => {
    const game = brawl('base:large trample rampage mov8', { at: [10, 13], has: 'parry' });
    expect(game.preview('ann', 'trample', 'bob').uncounted).toEqual(['a Parry', 'a Rampage']);
  });

  it('parry: even in a Fight that is too tangled to count', () => {
    const a = rank('a', 6, 'first-strike');
    const game = scene(a, rank('b', 11, 'pike parry')).act(Object.keys(a), 'charge', 'b0');
    expect(game.preview('a0', 'fight', 'b0').uncounted.join()).toMatch(/a Parry.*too many cases/);
  });

  it('rampage: on the defender’s panel', () => {
    expect(panel(waiting(brawl('rampage', 'parry'), 'guard').fight()).uncounted).toEqual(['a Rampage']);
  });
});
