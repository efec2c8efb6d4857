import { expect, it } from 'vitest';
import { blade, duel, floor, gun, mortar, scene, tank, trooper, wall } from '../testing';

const SHOT = ['rig', 'shoot', 'bob'];

/** Side b's `bob` is about to fire on side a's `rig`, three cubes south of him. */
const underFire = (rig = {}, options = {}) =>
  scene({
    ...options,
    a: { rig: tank([2, 3], { hull: 8, ...rig }), ...options.a },
    b: { bob: trooper([2, 6]), ...options.b },
    state: { turn: { side: 'b' }, ...options.state },
  });

/** The Vehicle takes one injury and this result, and then it is its Turn. */
const stricken = (result, rig, options) =>
  underFire(rig, options).act('bob', 'shoot', 'rig', `51111 111 1 ${result}`).act('bob', 'end').reply('end-turn');

it('catastrophe-check: one die against all the injuries so far, and none without a new injury', () => {
  const faults = (rig, faces) =>
    underFire({ injuries: 2, ...rig })
      .act('bob', 'shoot', 'rig', faces)
      .model('rig').faults;
  expect(faults({}, '51111 111 3 4')).toEqual(['scanners']);
  expect(faults({}, '51111 111 4')).toEqual([]);
  expect(faults({ armour: 1 }, '51111 111')).toEqual([]);
});

it('catastrophe-check: follows a lost Break Away too, where Immobilised stops the step', () => {
  const game = scene({ a: { rig: tank([2, 3]) }, b: { bob: trooper([2, 3]) } });
  expect(game.act('rig', 'break-away', [2, 2], '111 511 1 6').cube('rig')).toEqual([2, 3]);
});

it('catastrophe-damaged-engines: one roll for a Move or a Sprint, and 1 to 4 wastes the action', () => {
  const stalled = stricken(1).act('rig', 'move', [3, 3], '4');
  expect(stalled.cube('rig')).toEqual([2, 3]);
  expect(stalled.verdict('rig', 'move', [3, 3])).toMatch(/again/);
  expect(stricken(1).act('rig', 'sprint', [4, 3], '5').cube('rig')).toEqual([4, 3]);
  expect(
    stricken(1, {}, { cards: { a: ['dash'] } })
      .act('rig', 'dash', [3, 3], '1')
      .cube('rig'),
  ).toEqual([2, 3]);
});

it('catastrophe-damaged-weapons: 1 to 4 wastes the attack and places no Reload counter', () => {
  const rig = { weapons: [gun('long-reload')] };
  const jammed = stricken(2, rig).act(...SHOT, '4');
  expect(jammed.verdict(...SHOT)).toMatch(/again/);
  expect(jammed.verdict('rig', 'blaze-away', [2, 6])).toBe('legal');
  expect(
    stricken(2, rig)
      .act(...SHOT, '5 55111 111')
      .condition('bob'),
  ).toBe('dead');
});

it('catastrophe-damaged-weapons: is rolled for a Fight that it starts, not for one that it defends', () => {
  const locked = (side) =>
    scene({
      a: { rig: tank([2, 3], { faults: ['weapons'] }) },
      b: { bob: trooper([2, 3]) },
      state: { turn: { side } },
    });
  expect(locked('a').act('rig', 'fight', 'bob', '4').asks).toBe('a action');
  expect(locked('b').act('bob', 'fight', 'rig').reply('fight', '111 511').condition('bob')).toBe('injured alert');
});

it('catastrophe-weapon-destroyed: a die picks among its weapons, F included', () => {
  const weapons = [gun(), blade()];
  expect(stricken('3 1', { weapons }).open('rig')).not.toContain('shoot');
  expect(stricken('3 2', { weapons }).model('rig').weapons).toMatchObject({
    gun: { gone: false },
    blade: { gone: true },
  });
});

it('catastrophe-scanners-shot: a die fewer to Shoot and Blaze Away, not to Indirect', () => {
  const game = stricken(4, { weapons: [{ ...mortar(), range: 4 }] });
  expect(
    ['shoot', 'blaze-away', 'indirect'].map((offer) => game.pools('rig', offer, offer === 'shoot' ? 'bob' : [2, 6])[0]),
  ).toEqual([4, 2, 3]);
});

it('catastrophe-crew-panic: its first action is the shortest way home; it may then attack, but not move again', () => {
  const game = stricken(5, { abilities: ['fast'] });
  expect(game.open('rig')).toEqual(['move', 'sprint']);
  expect(
    [
      [1, 2],
      [2, 2],
      [3, 2],
      [3, 3],
      [2, 3],
    ].map((cube) => game.verdict('rig', 'move', cube) === 'legal'),
  ).toEqual([true, true, true, false, false]);
  game.act('rig', 'move', [2, 2]);
  expect(game.verdict('rig', 'sprint', [2, 1])).toMatch(/panicking/);
  expect(game.act(...SHOT, '55111 111').condition('bob')).toBe('dead');
});

it('catastrophe-crew-panic: leaving the table counts as a kill and leaves no wreck', () => {
  const game = stricken(5).act('rig', 'sprint', [2, 1]).nextRound().act('rig', 'move', [2, 0]);
  expect([game.condition('rig'), game.scores]).toEqual(['dead', [0, 1]]);
});

it('catastrophe-crew-panic: drives round walls, Breaks Away if engaged, and with no route stays and acts', () => {
  const fleeing = (terrain, b) =>
    scene({ a: { rig: tank([1, 3], { faults: ['panic'] }) }, b: { bob: trooper([1, 6]), ...b }, terrain });
  const pocket = [wall([1, 3], 'S'), wall([1, 3], 'E')];
  expect(fleeing(pocket).verdict('rig', 'move', [1, 4])).toBe('legal');
  expect(fleeing([], { cal: trooper([1, 3]) }).open('rig')).toEqual(['break-away']);
  const penned = fleeing([1, 2, 3, 4, 5, 6, 7, 8].map((col) => wall([col, 3], 'S')));
  expect(penned.open('rig').filter((id) => /move|sprint|shoot|end/.test(id))).toEqual(['shoot', 'end']);
});

it('catastrophe-crew-panic: panic from a reaction or a parting blow stops a drive away from home', () => {
  const sprint = scene({ a: { rig: tank([2, 2]) }, b: { bob: trooper([2, 7], { overwatch: true }) } });
  sprint.act('rig', 'sprint', [2, 4], { via: '2,3,1' }).reply('bob', '551').act('bob', 'shoot', 'rig', '51111 111 1 5');
  expect(sprint.cube('rig')).toEqual([2, 3]);
  const exit = scene({ a: { rig: tank([2, 8]) }, b: { bob: trooper([2, 8]) }, missions: { a: 'breakthrough' } });
  expect(exit.act('rig', 'break-away', [2, 9], '111 511 1 5').condition('rig')).toBe('injured alert');
});

it('catastrophe-abandoned: a 5 after a 6, or after a fire now out, blows it up; a 6 after a 5 does not', () => {
  const a = { pal: trooper([3, 3]) };
  for (const fault of ['immobilised', 'fire']) {
    const game = stricken('5 55111 11111', { faults: [fault] }, { a });
    expect([game.condition('rig'), game.condition('pal')]).toEqual(['wreck', 'dead']);
  }
  expect(stricken(6, { faults: ['panic'] }).verdict(...SHOT)).toBe('legal');
});

it('catastrophe-immobilised: it cannot move or turn, even by a card, and still Fights', () => {
  const game = stricken(6, {}, { cards: { a: ['dash'] } });
  expect(game.open('rig')).toEqual(['shoot', 'blaze-away', 'aim', 'overwatch', 'end']);
  const engaged = scene({ a: { rig: tank([2, 3], { faults: ['immobilised'] }) }, b: { bob: trooper([2, 3]) } });
  expect(engaged.open('rig')).toEqual(['fight', 'end']);
});

it('catastrophe-immobilised-arc: facing east at (2,2), its fixed gun may target (5,2,2) and not (5,3,1)', () => {
  const game = scene({
    a: { rig: tank([2, 2], { hull: 5, armour: 3, injuries: 1, facing: 90 }) },
    b: {
      bob: trooper([5, 3], { weapons: [{ ...gun(), ap: 2 }] }),
      cal: trooper([5, 2, 2], { spot: [-1, 0] }),
      dan: trooper([1, 2]),
    },
    terrain: [floor([5, 2, 2])],
    state: { turn: { side: 'b' } },
  });
  game.act('bob', 'shoot', 'rig', '55511 111 3 6').act('bob', 'end').reply('end-turn');
  expect([game.model('rig').injuries, game.verdict('rig', 'shoot', 'cal')]).toEqual([3, 'legal']);
  for (const id of ['bob', 'dan']) expect(game.verdict('rig', 'shoot', id)).toMatch(/straight ahead/);
});

it('catastrophe-immobilised-arc: binds Indirect too, and a diagonal facing has a diagonal line', () => {
  const game = scene({ a: { rig: tank([2, 2], { faults: ['immobilised'], facing: 45, weapons: [mortar()] }) } });
  expect(game.verdict('rig', 'indirect', [6, 6])).toBe('legal');
  expect(game.verdict('rig', 'indirect', [6, 7])).toMatch(/straight ahead/);
});

it('turret: fires off the line when Immobilised, as any weapon does while the Vehicle is mobile', () => {
  const rig = { facing: 180, weapons: [gun('turret'), { ...gun(), id: 'fixed' }] };
  expect(stricken(4, rig).verdict(...SHOT, { weapon: 'fixed' })).toBe('legal');
  const game = stricken(6, rig);
  expect(game.verdict(...SHOT, { weapon: 'fixed' })).toMatch(/straight ahead/);
  expect(game.act(...SHOT, '11111 111').log).toContain('rig’s turret traverses');
});

it('catastrophe-fire: it burns with no test until it activates, and must Put Out Fire before it flees', () => {
  const game = stricken(7, { faults: ['panic'] });
  expect([game.condition('rig'), game.open('rig')]).toEqual(['injured burning alert', ['put-out-fire']]);
  expect(game.act('rig', 'put-out-fire', '511 11 8').model('rig')).toMatchObject({ injuries: 3, burning: false });
});

it('catastrophe-fuel-breach: a Frag of 5 dice and AP 0, with no cover yet from the wreck that follows', () => {
  const a = { pal: trooper([2, 3], { armour: 1, spot: [1.4, 1] }) };
  const game = stricken('8 55111 111 3', { size: 3 }, { a });
  expect([game.condition('rig'), game.condition('pal'), game.cube('pal')]).toEqual(['wreck', 'injured pinned', [3, 3]]);
  expect(game.scores).toEqual([0, 1]);
});

it('catastrophe-repeat: results 1, 2, 4, 5 and 6 add nothing a second time', () => {
  for (const [result, fault] of Object.entries({
    1: 'engines',
    2: 'weapons',
    4: 'scanners',
    5: 'panic',
    6: 'immobilised',
  }))
    expect(stricken(result, { faults: [fault] }).model('rig')).toMatchObject({ status: 'on-table', faults: [fault] });
  expect(stricken(4, { faults: ['scanners'] }).pools(...SHOT)).toEqual([4, 3]);
});

it('catastrophe-repeat: a 3 takes another weapon if there is one, and a 7 burns again', () => {
  const state = { models: { rig: { weapons: { blade: { gone: true } } } } };
  expect(stricken(3, { weapons: [blade(), gun()] }, { state }).model('rig').weapons.gun.gone).toBe(true);
  expect(stricken(3, { weapons: [blade()] }, { state }).condition('rig')).toBe('injured alert');
  expect(stricken(7, { faults: ['fire'] }).condition('rig')).toBe('injured burning alert');
});

it('catastrophe-fire: catching fire during an opening Dash ends the activation with no test', () => {
  const game = duel(tank([2, 3]), {}, { cards: { a: ['dash'] } }).act('ann', 'dash', [2, 4]);
  game.reply('fight', '11111 511 1 7');
  expect([game.condition('ann'), game.asks]).toEqual(['injured burning alert', 'a turn']);
});
