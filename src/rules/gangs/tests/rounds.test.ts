import { describe, expect, it } from 'vitest';
import { gangs } from '..';
import { across, DOWN, duel, PRONE, scene, setupOf, TestGame } from '../testing';

const OUT = { status: 'out-of-action', ready: false };
const friends = { cat: { at: [13, 10] }, fay: { at: [8, 10] }, gil: { at: [10.5, 7] }, hal: { at: [20, 10] } };

describe('deployment: by turns, wholly within 6" of the edge', () => {
  const gangsOf = { a: { ann: {}, cat: {} }, b: { bob: {}, dan: {} } };
  it('by hand, with the winner of the roll-off picking an edge and placing first', () => {
    const game = new TestGame(setupOf({ ...gangsOf, deployment: 'by-hand' }), undefined, '33 25');
    expect(game.asks).toBe('b pick-edge');
    expect(game.reply('S').verdict('b-bob', 'place', [10, 12])).toMatch(/within 6"/);
    expect(game.act('b-bob', 'place', [10, 5.9]).at('b-bob')).toEqual([10, 5.5]);
    expect(game.act('a-ann', 'place', [10, 33]).asks).toBe('b deploy');
    game.act(undefined, 'deploy-rest').act('a-cat', 'place', [14, 33], '61');
    expect([game.model('b-dan').at.y <= 5.5, game.model('a-ann').facing, game.asks]).toEqual([true, 180, 'a activate']);
  });
});

it('priority-roll: the higher die acts first, everyone is Ready, and a first tie is rolled again', () => {
  const game = duel().finishRound('25');
  expect([game.state.round, game.asks, game.model('ann').ready]).toEqual([2, 'b activate', true]);
  expect(duel({}, {}, { state: { phase: 'priority', round: 0 }, faces: '44 53' }).asks).toBe('a activate');
});

it('priority-tie: goes to whoever lacked it', () => {
  const game = duel().finishRound('44');
  expect([game.state.priority, game.finishRound('44').state.priority]).toEqual(['b', 'a']);
});

it('alternating-activation: by turns, and then one side takes the rest', () => {
  const game = duel({}, {}, { a: friends });
  const asked = ['ann', 'bob', 'cat', 'idle-b', 'fay'].map((id) => game.act(id, 'end').asks[0]);
  expect([asked.join(''), game.actors]).toEqual(['babaa', ['gil', 'hal', 'idle-a']]);
});

it('action-limits: a Simple action repeats, a Basic does not, and a Double takes both', () => {
  const moved = duel().act('ann', 'move', [10.5, 9]);
  expect(moved.verdict('ann', 'charge', 'bob')).toBe('Charge takes both actions.');
  expect(moved.act('ann', 'move', [10.5, 8]).asks).toBe('b activate');
  expect(duel().act('ann', 'shoot', 'bob', '1 2').open('ann')).not.toContain('shoot');
});

it('group-activation-leader: up to two friends within 3", in any order, before the enemy', () => {
  const game = duel({ rank: 'leader' }, {}, { a: { ...friends, cat: { ...friends.cat, rank: 'champion' } } });
  expect(game.verdict('ann', 'lead-group', { cat: 'yes', fay: 'yes', gil: 'yes' })).toBe('It can lead no more than 2.');
  expect(game.verdict('ann', 'lead-group', { hal: 'yes' })).toMatch(/no "hal"/);
  expect(game.act('ann', 'lead-group', { fay: 'no' }).actors).toEqual(['ann', 'cat', 'gil']);
  expect(game.open('cat')).not.toContain('lead-group');
  expect(['gil', 'ann', 'cat'].map((id) => game.act(id, 'end').asks)).toEqual(['a group', 'a group', 'b activate']);
});

it('group-activation-champion: one friend, and none for a Ganger or the Broken', () => {
  expect(duel({ rank: 'champion' }, {}, { a: friends }).act('ann', 'lead-group').actors).toEqual(['ann', 'cat']);
  for (const ann of [{}, { rank: 'leader', broken: true }, { rank: 'leader', ...DOWN }])
    expect(duel(ann, {}, { a: friends }).open('ann')).not.toContain('lead-group');
});

describe('game-end: after Round 6, or with a gang down', () => {
  const ended = (a, b) =>
    duel({}, {}, { state: { round: 6, sides: { a: { score: a }, b: { score: b } } } }).finishRound().state.result
      .winner;
  it('on points, which may be level', () => expect([ended(2, 1), ended(1, 2), ended(2, 2)]).toEqual(['a', 'b', null]));
  it('against a gang that has only the Seriously Injured, whatever the points', () => {
    const game = duel({}, DOWN, { alone: true, state: { sides: { b: { score: 9, bottled: true } } } });
    expect(game.finishRound('3').state.result.winner).toBe('a');
  });
});

it('mission-turf-fight: 3 for a Leader, 2 for a Champion and 1 for the rest, with two caskets', () => {
  const scoreFor = (rank) => duel({}, { rank }).act('ann', 'shoot', 'bob', '4 2 4 6').scores[0];
  expect(['leader', 'champion', 'ganger', 'juve'].map(scoreFor)).toEqual([3, 2, 1, 1]);
  const { caskets } = gangs.begin(setupOf({ a: { ann: {} }, b: { bob: {} } }));
  expect(caskets.map(({ at }) => [at.x, at.y])).toEqual([
    [12, 18],
    [24, 18],
  ]);
});

it('mission-salvage: 3 for a shut casket at home, 1 for opening one and 1 for any enemy', () => {
  const mission = 'salvage';
  expect(gangs.begin(setupOf({ a: { ann: {} }, b: { bob: {} }, mission })).caskets).toHaveLength(4);
  const caskets = [
    ['casket', 12, 10],
    ['casket', 5, 5],
    ['ammo-cache', 8, 5],
    ['casket', 5, 8],
  ];
  const game = duel({}, { rank: 'leader' }, { mission, caskets, state: { round: 6, sides: { b: { bottled: true } } } });
  game.act('ann', 'bypass-casket', 'casket-1', '66 2');
  expect([game.scores, game.finishRound().scores]).toEqual([
    [1, 0],
    [4, 0],
  ]);
  expect(duel({}, { rank: 'leader' }, { mission }).act('ann', 'shoot', 'bob', '4 2 4 6').scores).toEqual([1, 0]);
});

it('mission-vault: 2 each End phase for more standing, unbroken fighters inside', () => {
  const vault = {
    mission: 'vault',
    objectives: [
      [4, 4],
      [4, 6],
    ],
  };
  expect([duel({}, {}, vault), duel({}, PRONE, vault)].map((game) => game.finishRound('61').scores)).toEqual([
    [0, 0],
    [2, 0],
  ]);
});

const KILL = ['ann', 'shoot', 'bob'];

describe('nerve-test: friends within 3" of a casualty', () => {
  const dan = { at: [13.5, 17] };
  it('pass a Cool check, or are Broken and run at once', () => {
    expect(
      duel({}, {}, { b: { dan } })
        .act(...KILL, '4 2 4 6 34')
        .model('dan').broken,
    ).toBe(false);
    const game = duel({}, {}, { b: { dan } }).act(...KILL, '4 2 4 3 33 12');
    expect([game.model('dan').broken, game.model('dan').ready, game.asks]).toEqual([true, false, 'b run-for-cover']);
  });
  it('but not those farther, behind a wall or already Broken', () => {
    for (const options of [
      { b: { dan: { at: [14.6, 16] } } },
      { b: { dan: { at: [10.5, 18.7] } }, barriers: across(6) },
      { b: { dan: { ...dan, broken: true } } },
    ])
      expect(
        duel({}, {}, options)
          .act(...KILL, '4 2 4 6')
          .needed('Nerve'),
      ).toEqual([]);
  });
});

it('nerve-friends-bonus: +1 for each steady friend, counted before anyone breaks', () => {
  const b = { dan: { at: [13, 17] }, eve: { at: [13, 19] }, ivy: { at: [16, 18], broken: true } };
  expect(
    duel({}, {}, { b })
      .act(...KILL, '4 2 4 3 11 66 11')
      .needed('Nerve'),
  ).toEqual([6, 6]);
});

describe('broken-run-for-cover: is its whole activation', () => {
  const barriers = [{ at: [3, 3, 1], edge: 'N', kind: 'wall' }];
  const running = (ann, faces) =>
    duel({ broken: true, ...ann }, {}, { barriers }).act('ann', 'run-for-cover', ...(faces ? [faces] : []));
  it('goes out of sight if it can, though open ground is farther off', () => {
    expect(duel({ broken: true }).open('ann')).toEqual(['run-for-cover']);
    const game = running({}, '33');
    expect(game.verdict('ann', 'other-cover', [10.5, 4.1])).toBe('It must end out of the enemy’s sight.');
    expect(game.verdict('ann', 'other-cover', [7, 8])).toBe('legal');
    expect(game.reply('best-cover').verdict('bob', 'shoot', 'ann')).toBe('Out of sight.');
  });
  it('has a Half Move when Prone', () => expect(running(PRONE).match.decision.choice.count).toBe(3));
  it('must first get away when Engaged', () => {
    expect([running({ at: [10.5, 14.99] }, '3 4').asks, running({ at: [10.5, 14.99] }, '4 33').asks]).toEqual([
      'b reaction',
      'a run-for-cover',
    ]);
  });
});

const endPhase = (a, faces, sides) => scene({ a, b: { bob: { at: [25, 25] } }, state: { phase: 'end', sides }, faces });
const BOTTLED = { a: { bottled: true } };

it('rally: a Cool check with the same bonus', () => {
  const after = (faces) =>
    endPhase({ ann: { at: [10, 10], broken: true }, cat: { at: [12, 10] } }, `${faces} 61`).model('ann').broken;
  expect([after('23'), after('33')]).toEqual([true, false]);
});

it('recovery: one Injury die', () => {
  const stanceAfter = (face) =>
    endPhase({ ann: { at: [10, 10], ...DOWN } })
      .reply('no', `1 ${face} 61`)
      .condition('ann');
  expect([2, 3, 6].map(stanceAfter)).toEqual(['pinned', 'seriously-injured', 'out-of-action']);
});

describe('recovery-assist: an Active friend within 1" gives a second die', () => {
  const ann = { at: [10, 10], ...DOWN };
  it('and the owner keeps either, the better by default', () => {
    const game = endPhase({ ann, cat: { at: [11.5, 10] } }).reply('no', '1 62');
    expect(game.open()).toEqual(['flesh-wound', 'out-of-action']);
    expect(game.reply('flesh-wound', '61').condition('ann')).toBe('pinned');
    expect(
      endPhase({ ann: { ...ann, fleshWounds: 2 }, cat: { at: [11.5, 10] } })
        .reply('no', '1 32')
        .open()[0],
    ).toBe('serious-injury');
  });
  it('to one patient only', () => {
    const game = endPhase({ ann, cat: { at: [11.5, 10] }, fay: { ...ann, at: [13, 10] } }).reply('no', '1');
    expect(game.reply('fay', '3 11 61').log).toContain('cat assists fay');
  });
});

const EIGHT = {
  ann: OUT,
  cat: OUT,
  fay: OUT,
  gil: { ...OUT, status: 'fled' },
  hal: { at: [5, 5] },
  ida: { at: [10, 5] },
  jon: { at: [15, 5] },
};

it('bottle-test: with 4 of 8 down, it bottles on 5 or 6', () => {
  expect(endPhase(EIGHT).reply('no', '4 61').state.sides.a.bottled).toBe(false);
  expect(endPhase(EIGHT).reply('no', '5 61 66 66 66 66').state.sides.a.bottled).toBe(true);
});

it('bottle-voluntary: with no roll', () =>
  expect(endPhase(EIGHT).reply('yes', '61 66 66 66 66').state.sides.a.bottled).toBe(true));

it('flee: a Cool check each round, and one who flees is worth 1', () => {
  const game = endPhase({ ann: { at: [5, 5], rank: 'leader' }, cat: { at: [8, 5] } }, '61 33 34 66', BOTTLED);
  expect([game.condition('ann'), game.condition('cat'), game.scores]).toEqual(['fled', 'active', [0, 1]]);
});

it('leading-by-example: 12" for a Leader, 6" for a Champion, and only a rolled pass leads', () => {
  const led = { cat: { at: [17, 5], rank: 'champion' }, ann: { at: [5, 5], rank: 'leader' }, fay: { at: [22, 5] } };
  expect(['cat', 'fay'].map((id) => endPhase(led, '61 66 11 66', BOTTLED).condition(id))).toEqual(['active', 'fled']);
  expect(['ann', 'fay'].map((id) => endPhase(led, '61 11 66 66', BOTTLED).condition(id))).toEqual(['fled', 'active']);
});
