import { expect, it } from 'vitest';
import { warningsAbout } from '../../../kit/set-up/setups';
import { cubes } from '..';
import { crew, floor, grenade, gun, scene, setupOf, TestGame, trooper, wall } from '../testing';

const SHOT = ['team', 'shoot', 'bob'];
const APART = { loader: { cube: [3, 2] } };

/** Side a's `team` in B2 and side b's `bob` three cubes north. */
const served = (team = {}, bob = {}, options = {}) =>
  scene({ ...options, a: { team: crew([2, 2], team), ...options.a }, b: { bob: trooper([2, 5], bob), ...options.b } });
const attacked = (team, bob, options) => served(team, bob, { ...options, state: { turn: { side: 'b' } } });
const conditions = (game) => [game.condition('team'), game.condition('team-loader')];
const bombed = (faces, team) =>
  attacked(team, { weapons: [grenade('frag')] }).act('bob', 'throw-grenade', [2, 2], `511 ${faces}`);
const handBack = (game) => game.act('bob', 'end').reply('end-turn');
const gap = (game) => {
  const [gunner, loader] = [game.model('team').at, game.model('team-loader').at];
  return Math.hypot(gunner.x - loader.x, gunner.y - loader.y);
};

it('csw-two-crew: one entry and one cost deploy a gunner and a loader with their bases touching', () => {
  const leader = trooper([], { type: 'leader' });
  const setup = setupOf({ a: { leader, team: crew([], { cost: 69 }) }, b: { leader } });
  expect(warningsAbout(cubes, setup)).toEqual([]);
  const [gunner, loader, ...others] = Object.values(new TestGame(setup, undefined, '5 1').state.models).filter(
    ({ unit }) => unit === 'team',
  );
  expect([gunner.crew.role, loader.crew.role, loader.cube, others]).toEqual(['gunner', 'loader', gunner.cube, []]);
  expect(Math.hypot(gunner.at.x - loader.at.x, gunner.at.y - loader.at.y)).toBeCloseTo(1, 1);
});

it('csw-two-crew: it scores as one kill, once both are dead', () => {
  expect(attacked().act('bob', 'shoot', 'team', '55111 111').scores).toEqual([0, 0]);
  const game = bombed('5511 111 111');
  expect([conditions(game), game.scores]).toEqual([
    ['dead', 'dead'],
    [0, 1],
  ]);
});

it('csw-separate-injuries: each rolls for himself against an explosion or a fall', () => {
  expect(conditions(bombed('5111 551 111 3'))).toEqual(['alert', 'injured pinned']);
  const game = served({ cube: [2, 2, 3] }, {}, { terrain: [floor([2, 2, 3])] });
  expect(conditions(game.act('team', 'move', [2, 3], '51111 111 51111 511'))).toEqual(['injured alert', 'alert']);
});

it('csw-separate-injuries: the team rolls with the gunner’s modifiers, and crew are not each other’s friend', () => {
  expect(served({ loader: { injuries: 1 } }).pools(...SHOT)).toEqual([5, 3]);
  expect(served({ injuries: 1 }).pools(...SHOT)).toEqual([4, 3]);
  expect(served({}, { cube: [2, 2] }).pools('team', 'fight', 'bob')).toEqual([3, 3]);
});

it('csw-size-two: whole, in each cube when apart, and after a loss', () => {
  const joins = (team, cube) =>
    [2, 3].map(
      (size) => served(team, {}, { a: { pal: trooper([2, 1], { size }) } }).verdict('pal', 'move', cube) === 'legal',
    );
  expect(joins({}, [2, 2])).toEqual([true, false]);
  expect(joins(APART, [2, 2])).toEqual([true, false]);
  expect(joins(APART, [3, 2])).toEqual([true, false]);
  expect(joins({ loader: { status: 'dead' } }, [2, 2])).toEqual([true, false]);
});

it('csw-single-activation: one activation moves both, bases touching', () => {
  const game = served();
  expect(game.actors).toEqual(['team', 'chief-a']);
  game.act('team', 'sprint', [4, 3]);
  expect([game.cube('team-loader'), game.actors, game.state.turn.activations]).toEqual([[4, 3], ['chief-a'], 1]);
  expect(gap(game)).toBeCloseTo(1, 1);
});

it('csw-single-activation: it acts at the lower aggression, and must Put Out Fire if either burns', () => {
  const game = served({ loader: { aggression: 'pinned' } });
  expect(game.open('team')).toEqual(['get-mean', 'end']);
  expect(conditions(game.act('team', 'get-mean'))).toEqual(['alert', 'alert']);
  expect(conditions(served().act('team', 'get-mean'))).toEqual(['enraged', 'enraged']);
  const alight = served({ loader: { burning: true } });
  expect(alight.open('team')).toEqual(['put-out-fire']);
  expect(conditions(alight.act('team', 'put-out-fire', '111 11'))).toEqual(['alert', 'alert']);
});

it('csw-separated-activation: an explosion parts them, and each then has an activation', () => {
  const game = handBack(bombed('5111 551 511 3'));
  expect([game.cube('team'), game.cube('team-loader')]).toEqual([
    [2, 2],
    [3, 2],
  ]);
  expect(game.act('team', 'sprint', [1, 4]).actors).toEqual(['team-loader', 'chief-a']);
  expect(game.cube('team-loader')).toEqual([3, 2]);
});

it('csw-separated-activation: both are spent if the team was', () => {
  const game = handBack(bombed('5111 551 511 3', { activated: true, loader: { activated: true } }));
  expect(game.actors).toEqual(['chief-a']);
});

it('csw-separated-no-fire: neither crewman makes any ranged attack, nor leaves the table', () => {
  const game = served({ ...APART, weapons: [gun('indirect', 'frag')] });
  for (const id of ['team', 'team-loader'])
    for (const order of [
      ['shoot', 'bob'],
      ['blaze-away', [2, 5]],
      ['indirect', [2, 7]],
    ])
      expect(game.verdict(id, ...order)).toMatch(/Separated/);
  expect(
    served({ ...APART, cube: [2, 8] }, {}, { missions: { a: 'breakthrough' } }).verdict('team', 'move', [2, 9]),
  ).toMatch(/Separated/);
});

it('csw-reunion: whoever moves, the team may fire with the action left, and both are then spent', () => {
  for (const [mover, cube] of [
    ['team-loader', [2, 2]],
    ['team', [3, 2]],
  ]) {
    const game = served(APART).act(mover, 'move', cube);
    expect(gap(game)).toBeCloseTo(1, 1);
    expect([game.act(...SHOT, '55111 111').condition('bob'), game.actors]).toEqual(['dead', ['chief-a']]);
  }
});

it('csw-reunion: the preview of a move that rejoins them shows where both will stand', () => {
  const order = ['team-loader', 'move', [2, 2], { spot: { x: 5.5, y: 5.5 } }];
  const game = served(APART);
  const { ghosts } = game.preview(...order);
  game.act(...order);
  expect(ghosts.map(({ body }) => body.at)).toEqual([game.model('team').at, game.model('team-loader').at]);
});

it('csw-reunion: a gunner who drops to his loader and dies of it leaves him no second activation', () => {
  const game = served({ cube: [2, 2, 3], ...APART }, {}, { terrain: [floor([2, 2, 3])] });
  game.act('team', 'move', [3, 2], '55111 111').act('team-loader', 'end');
  expect(game.actors).toEqual(['chief-a']);
});

it('csw-reunion: a Pinned loader who is thrown back to his gunner ends the gunner’s Overwatch', () => {
  const game = attacked({ ...APART, overwatch: true }, { weapons: [grenade('blast')] });
  game.act('bob', 'throw-grenade', [3, 2], '511 5111 111 55111 7');
  expect([game.cube('team-loader'), game.model('team').overwatch]).toEqual([[2, 2], false]);
});

it('csw-measure-from-gunner: a loader in plain view neither sees nor is seen for a hidden gunner', () => {
  const hidden = [
    { spot: [0.4, 0.8], loader: { spot: [1.45, 0.4] } },
    { cube: [4, 4] },
    { terrain: [wall([2, 2], 'N')] },
  ];
  const showing = [{ spot: [1.45, 0.4], loader: { spot: [0.4, 0.8] } }, ...hidden.slice(1)];
  expect([served(...hidden).verdict(...SHOT), served(...showing).verdict(...SHOT)]).toEqual(['Not in sight.', 'legal']);
});

it('csw-measure-from-gunner: the loader’s body denies no Clear Shot at his gunner', () => {
  expect(attacked({ loader: { spot: [0, 1] } }).pools('bob', 'shoot', 'team')).toEqual([5, 3]);
});

it('csw-loader-not-targetable: no Shoot, joined or apart, and Blaze Away damages only the gunner', () => {
  for (const team of [{}, APART])
    expect(attacked(team).verdict('bob', 'shoot', 'team-loader')).toMatch(/loader cannot/);
  expect(conditions(attacked().act('bob', 'blaze-away', [2, 2], '555 111'))).toEqual(['dead', 'suppressed']);
  expect(conditions(attacked(APART).act('bob', 'blaze-away', [3, 2], '555 111'))).toEqual(['alert', 'suppressed']);
});

it('csw-loader-not-targetable: he can be Fought only when apart', () => {
  expect(attacked({}, { cube: [2, 2] }).verdict('bob', 'fight', 'team-loader')).toMatch(/only the gunner/);
  expect(attacked(APART, { cube: [3, 2] }).verdict('bob', 'fight', 'team-loader')).toBe('legal');
});

it('csw-loader-killed: the gunner becomes Slow, and his weapon gains Long Reload from then on', () => {
  const game = bombed('5511 558+5 111');
  expect(game.log).toContain('team is now Slow');
  handBack(game);
  expect([conditions(game), game.verdict('team', 'sprint', [2, 4])]).toEqual([
    ['alert', 'dead'],
    'A Slow model cannot Sprint.',
  ]);
  expect(
    game
      .act(...SHOT, '11111 111')
      .nextRound()
      .verdict(...SHOT),
  ).toMatch(/reloaded/);
  expect(
    served()
      .act(...SHOT, '11111 111')
      .nextRound()
      .verdict(...SHOT),
  ).toBe('legal');
});

it('csw-gunner-killed: damage 4 kills only him; the survivor fires in Round 2, Reloads in 3 and fires in 4', () => {
  const shot = ['team-loader', 'shoot', 'bob'];
  const game = served()
    .act(...SHOT, '11111 111')
    .act('team', 'end')
    .reply('end-turn');
  const { at } = game.model('team');
  game.act('bob', 'shoot', 'team', '55551 111');
  expect([conditions(game), game.model('team-loader').at]).toEqual([['dead', 'alert'], at]);
  expect(game.nextRound().verdict('team-loader', 'sprint', [2, 4])).toMatch(/Slow/);
  expect(
    game
      .act(...shot, '11111 111')
      .nextRound()
      .verdict(...shot),
  ).toMatch(/reloaded/);
  game.act('team-loader', 'reload').nextRound();
  expect([game.state.round, game.act(...shot, '55111 111').condition('bob')]).toEqual([4, 'dead']);
});

it('csw-gunner-killed: the survivor keeps his own state, and is a normal target', () => {
  const game = attacked({ loader: { injuries: 1 } }, {}, { b: { cal: trooper([1, 5]) } });
  expect(conditions(game.act('bob', 'shoot', 'team', '55111 111'))).toEqual(['dead', 'injured alert']);
  expect(game.act('bob', 'end').act('cal', 'shoot', 'team-loader', '51111 111').scores).toEqual([0, 1]);
});

it('csw-gunner-killed: by a reaction, the survivor makes the declared shot but is too Slow to finish a Sprint', () => {
  const ambushed = (...order) =>
    served({}, { overwatch: true })
      .act(...order)
      .reply('bob', '551');
  expect(
    ambushed(...SHOT)
      .act('bob', 'shoot', 'team', '55111 111 55111 111')
      .condition('bob'),
  ).toBe('dead');
  const game = ambushed('team', 'sprint', [4, 2], { via: '3,2,1' }).act('bob', 'shoot', 'team', '55111 111');
  expect(game.cube('team-loader')).toEqual([3, 2]);
});

it('csw-weapon-dropped: the survivor cannot fire until he reaches the dead gunner’s cube', () => {
  const game = handBack(attacked(APART).act('bob', 'shoot', 'team', '55111 111'));
  expect(game.verdict('team-loader', 'shoot', 'bob')).toMatch(/where the gunner fell/);
  expect(game.act('team-loader', 'move', [2, 2]).verdict('team-loader', 'shoot', 'bob')).toBe('legal');
});

it('long-reload-action: a separated gunner may Reload, and his loader may not', () => {
  const state = { models: { team: { weapons: { gun: { reloadCounter: true } } } } };
  const game = served({ ...APART, weapons: [gun('long-reload')] }, {}, { state });
  expect([game.verdict('team', 'reload'), game.verdict('team-loader', 'reload')]).toEqual([
    'legal',
    'The weapon is in another cube.',
  ]);
});

it('csw-two-crew: a Vehicle is one model even if its card says Crew-served, with a warning', () => {
  const leader = trooper([], { type: 'leader' });
  const rig = trooper([], { abilities: ['vehicle', 'csw'], hull: 3 });
  const setup = setupOf({ a: { leader, rig }, b: { leader } });
  expect(cubes.faultsOf(setup)).toEqual([]);
  expect(warningsAbout(cubes, setup)).toEqual([expect.stringContaining('has Crew-served, which another')]);
  expect(Object.values(cubes.begin(setup).models).filter(({ unit }) => unit === 'rig')).toMatchObject([{ crew: null }]);
});
