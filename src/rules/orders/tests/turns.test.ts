import { describe, expect, it } from 'vitest';
import { warningsAbout } from '../../../kit/set-up/setups';
import { orders } from '..';
import { duel, scene, setupOf, TestGame } from '../testing';

const line = (entries) =>
  Object.fromEntries(
    Object.entries(entries).map(([id, entry], at) => [id, { at: [20 + 2 * at, 5], facing: 180, ...entry }]),
  );
/** Side a's turn is about to be counted. The last of its troopers leads. */
const counted = (entries, options = {}) =>
  scene({
    alone: true,
    a: line(entries),
    b: { bob: { at: [5, 70], facing: 0 } },
    state: { phase: 'turn-start', turn: { number: 0 } },
    ...options,
  });
const DOWN = { wounds: 0, prone: true };
const IRREGULAR = { training: 'irregular' };
const counters = (game) =>
  Object.fromEntries(orders.status(game.match).sides.a.counters.map(({ label, count }) => [label, count]));

it('order-pool: six Regulars, one down and one Isolated, and an Irregular', () => {
  const game = counted({
    ann: {},
    amy: DOWN,
    ada: { conditions: ['isolated'] },
    ivy: IRREGULAR,
    eve: {},
    una: {},
    boss: {},
  });
  expect(counters(game)).toEqual({ Orders: 4, 'Irregular Orders': 2, 'Lieutenant Order': 1, 'Command Tokens': 4 });
  for (let order = 0; order < 4; order++) game.play(['ann', 'idle']);
  expect([counters(game).Orders, game.match.decision.actors]).toEqual([0, ['ada', 'ivy', 'boss']]);
});

it('irregular-order: its own goes first, and then it draws on the pool', () => {
  const game = counted({ ivy: IRREGULAR, boss: {} });
  expect([game.play(['ivy', 'idle']).state.turn.pool, game.play(['ivy', 'idle']).state.turn.pool]).toEqual([1, 0]);
});

it('lieutenant-order: using it shows who leads', () => {
  const game = counted({ ann: {}, boss: {} }, { secrets: 'hidden' });
  const known = () => game.match.viewFor('b').state.sides.a.lieutenant;
  expect([game.verdict('ann', 'lieutenant-order'), game.play(['boss', 'idle']) && known()]).toEqual([
    '"lieutenant-order" is not on offer.',
    null,
  ]);
  game.act('boss', 'lieutenant-order').play(['boss', 'idle']);
  expect([known(), game.state.turn]).toMatchObject(['boss', { pool: 1, lieutenantOrder: false }]);
});

it('loss-of-lieutenant: a turn of Irregular Orders and no tokens, then a new one in secret', () => {
  const game = counted({ ann: {}, ivy: IRREGULAR, rem: { type: 'remote' }, boss: DOWN }, { secrets: 'hidden' });
  expect(game.state.turn).toMatchObject({ pool: 0, own: ['ann', 'ivy', 'rem'], lieutenantOrder: false });
  expect(game.verdict('ivy', 'convert')).toMatch(/Loss of Lieutenant/);
  const { choice } = game.endTurn().match.decision;
  expect([choice.curtained, choice.offers.map(({ id }) => id)]).toEqual([true, ['ann', 'ivy']]);
  expect(game.reply('ann').endTurn().state.turn).toMatchObject({ pool: 2, lieutenantOrder: true });
});

it('order-pool: a counter of one is in the singular, and any other in the plural', () => {
  const words = (count, side) => {
    const turn = { pool: count, own: ['ann', 'chief-a'].slice(0, count), lieutenantOrder: count === 1 };
    const { match } = duel(
      {},
      { wounds: count === 1 ? 0 : 1 },
      { state: { turn, sides: { [side]: { commandTokens: count } } } },
    );
    return orders
      .status(match)
      .sides[side].counters.map((each) => `${each.count} ${each.label}`)
      .join(', ');
  };
  expect([words(1, 'a'), words(2, 'a'), words(1, 'b'), words(2, 'b')]).toEqual([
    '1 Order, 1 Irregular Order, 1 Lieutenant Order, 1 Command Token',
    '2 Orders, 2 Irregular Orders, 0 Lieutenant Orders, 2 Command Tokens',
    '1 Order next turn, 1 Command Token',
    '2 Orders next turn, 2 Command Tokens',
  ]);
});

it('command-token-convert: an Irregular Order joins the pool, unless its trooper is Isolated', () => {
  const game = counted({ ivy: IRREGULAR, ada: { ...IRREGULAR, conditions: ['isolated'] }, boss: {} }).act(
    'ivy',
    'convert',
  );
  expect([counters(game), game.verdict('ada', 'convert')]).toMatchObject([
    { Orders: 2, 'Irregular Order': 1, 'Command Tokens': 3 },
    'It is Isolated.',
  ]);
});

it('retreat: at a quarter of its points only the brave may fight, and the game ends', () => {
  const force = (cost) => ({ ann: { timid: true }, amy: { ...DOWN, cost }, boss: {} });
  expect(counted(force(59)).state.turn.isRetreating).toBe(false);
  const game = counted(force(60));
  expect([
    game.verdict('ann', 'suppress'),
    game.verdict('ann', 'move', [20, 7]),
    game.verdict('boss', 'suppress'),
  ]).toEqual([expect.stringMatching(/Retreat/), 'legal', 'legal']);
  expect([game.state.turn.pool, game.endTurn().state.result.winner]).toEqual([0, 'b']);
});

it('retreat: Short Movement skills and Cautious Movement stay, but only the brave Climb or Jump', () => {
  const game = duel(
    { timid: true },
    { skills: 'camouflage' },
    { a: { amy: { at: [14, 10.5] } }, state: { turn: { isRetreating: true } } },
  );
  expect(game.open('ann').sort()).toEqual(['cautious', 'crawl', 'discover', 'dodge', 'idle', 'move', 'reset', 'run']);
  expect([game.verdict('ann', 'jump', [10.5, 12]), game.verdict('ann', 'climb', [10.5, 12])]).toEqual(
    Array(2).fill(expect.stringMatching(/^In a Retreat/)),
  );
  expect([game.verdict('amy', 'jump', [14, 12]), game.verdict('amy', 'climb', [14, 12])]).toEqual(['legal', 'legal']);
});

describe('coordinated-order: a token and an Order for up to four', () => {
  const squad = (more = {}) =>
    duel(
      {},
      { w: 3 },
      {
        a: { amy: { at: [13, 10.5], ...more }, ada: { at: [8, 10.5] }, eve: { at: [6, 10.5] }, una: { at: [4, 10.5] } },
      },
    );

  it('gives the Spearhead half its Burst and the rest one die, and each enemy one reaction', () => {
    const game = squad().play([['ann', 'amy'], 'shoot', 'bob'], [20, 20, 20, 20], { bob: 'shoot rifle amy' });
    expect([game.rolls, counters(game)]).toMatchObject([
      ['ann 2@15', 'amy 1@15 v bob 1@15'],
      { Orders: 8, 'Command Tokens': 3 },
    ]);
  });

  it('moves them all, but for one that cannot', () => {
    const game = squad({ conditions: ['immobilized-2'] }).play([['ann', 'amy', 'ada'], 'move', [9.5, 13]]);
    expect(['ann', 'amy', 'ada'].map((id) => game.at(id)[1] > 12)).toEqual([true, false, true]);
  });

  it('refuses five, mixed training and the Isolated', () => {
    const verdicts = [
      squad().verdict(['ann', 'amy', 'ada', 'eve', 'una'], 'idle'),
      squad(IRREGULAR).verdict(['ann', 'amy'], 'idle'),
      squad({ conditions: ['isolated'] }).verdict(['ann', 'amy'], 'idle'),
    ];
    expect(verdicts).toEqual([/at most 4/, /all Regular/, /cannot act/].map((words) => expect.stringMatching(words)));
  });
});

const scores = (game) => [game.state.sides.a.score, game.state.sides.b.score];

it('round-limit: six turns, and a tie goes to the points left standing', () => {
  const game = duel({ cost: 11 }).endTurn(5);
  expect([game.state.result, orders.status(game.match).round, game.endTurn().state.result.winner]).toEqual([
    null,
    3,
    'a',
  ]);
  expect(duel().endTurn(6).state.result.winner).toBeNull();
});

it('mission-attrition: scores the cost of the fallen', () => {
  const game = duel({ ...DOWN, cost: 12 }, { cost: 30, status: 'dead', wounds: 0 }).endTurn(6);
  expect([scores(game), game.state.result.winner]).toEqual([[30, 12], 'a']);
});

it('mission-sectors: each round, by cost; markers count, and the hidden and fallen do not', () => {
  const a = { amy: { at: [50, 20], skills: 'camouflage' }, ada: { at: [50, 50], cost: 40, ...DOWN } };
  const b = { cat: { at: [55, 25], cost: 40, skills: 'to-camouflage', status: 'hidden' }, dan: { at: [55, 55] } };
  const game = duel({ at: [10, 13], cost: 11 }, {}, { mission: 'sectors', a, b });
  expect([scores(game.endTurn()), scores(game.endTurn())]).toEqual([
    [0, 0],
    [2, 1],
  ]);
});

it('mission-relays: WIP in contact, +3 for a specialist, even from the enemy', () => {
  const game = duel({ at: [18, 33] }, { at: [18, 37], skills: 'doctor' }, { mission: 'relays' });
  expect(game.state.relays.map(({ at }) => [at.x, at.y])).toEqual([
    [18, 36],
    [36, 36],
    [54, 36],
  ]);
  expect(game.roll(13).act('ann', 'close', 'relay-1').react().act('ann', 'claim', 'relay-1').end().rolls).toEqual([
    'ann 1@13',
  ]);
  expect(scores(game.endTurn(2))).toEqual([1, 0]);
  expect([game.endTurn().play(['bob', 'claim', 'relay-1'], [16]).rolls, scores(game.endTurn())]).toEqual([
    ['bob 1@16'],
    [1, 1],
  ]);
  const scored = game.match.facts.filter(({ name, count }) => name === 'scored' && count > 0);
  expect(scored.map(({ detail }) => detail.by)).toEqual([['ann'], ['bob']]);
});

describe('setting up', () => {
  const begun = (a, faces = [9, 5], options = {}) =>
    new TestGame(setupOf({ a, b: { bob: {}, cat: { wip: 12 } }, deployment: 'by-hand', ...options }), undefined, faces);
  /** Side a deploys first, in the south. */
  const deploying = (a, options) => begun(a, undefined, options).reply('first').reply('1-second');
  const inside = (game, id, y) => game.verdict(id, 'place', [30, y]) === 'legal';

  it('force-limits: points, and a Lieutenant that is no remote', () => {
    const faults = (a) => warningsAbout(orders, setupOf({ a, b: { bob: {} } })).join(' ');
    expect([
      faults({ ann: { cost: 300 } }),
      faults({ ann: { cost: 300 }, amy: { cost: 1 } }),
      faults({ ann: { type: 'remote' } }),
    ]).toEqual(['', ...[/costs 301/, /remote as its Lieutenant/].map((words) => expect.stringMatching(words))]);
  });

  it('initiative: rolled again until one wins, who takes one choice and leaves the other', () => {
    const game = begun({ ann: {} }, [20, 20, 7, 7, 3, 9]);
    expect([game.asks, game.reply('ground').asks, game.reply('0-first').asks]).toEqual([
      'b initiative',
      'b ground',
      'a turn-order',
    ]);
    expect(game.reply('second').state).toMatchObject({
      first: 'b',
      deploysFirst: 'b',
      sides: { a: { zone: 1 }, b: { zone: 0 } },
    });
  });

  it('deployment: within the zone, and all but one before the enemy', () => {
    const game = deploying({ ann: {}, amy: {} });
    expect([inside(game, 'a1', 11), inside(game, 'a1', 20), game.match.decision.choice.curtained]).toEqual([
      true,
      false,
      true,
    ]);
    expect([game.act('a2', 'place-prone', [30, 11]).asks, game.condition('a2'), game.reply('place-rest').asks]).toEqual(
      ['b deploy', '1 prone', 'a deploy'],
    );
    expect([game.reply('place-rest').asks, game.reply('place-rest').asks]).toEqual(['b deploy', 'a order']);
  });

  it('infiltration: its own half, and an impersonator all but the enemy zone', () => {
    const game = deploying({ ann: { skills: 'infiltration' }, amy: { skills: 'impersonation' }, ada: {} });
    expect([inside(game, 'a1', 35), inside(game, 'a1', 40), inside(game, 'a2', 59), inside(game, 'a2', 64)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  it('trait-prior-deployment: placed after its owner, within 8 inches, and never laid later', () => {
    const game = deploying({ ann: { items: 'picket' }, amy: {} });
    expect([game.match.decision.actors, game.act('a1', 'place', [30, 11]).match.decision.actors]).toEqual([
      ['a1', 'a2'],
      ['a3'],
    ]);
    expect([inside(game, 'a3', 19.9), inside(game, 'a3', 20.1)]).toEqual([true, false]);
    expect(duel({ items: 'picket', mine: [30, 30] }).verdict('ann', 'lay', [10.5, 12])).toMatch(/not on offer/);
  });

  it('trait-nfb: the blur field is chosen in place of a marker', () => {
    const marker = (choice) =>
      begun({ ann: { skills: 'camouflage', items: 'blur' }, amy: {} })
        .reply(choice)
        .model('a1').marker;
    expect([marker('camouflage'), marker('blur')]).toEqual(['camouflage', null]);
  });

  it('hidden-deployment: only if agreed', () => {
    const verdict = (hiding) =>
      deploying({ ann: { skills: 'to-camouflage' }, amy: {} }, { hiding }).verdict('a1', 'place-hidden', [30, 5]);
    expect([verdict('on'), verdict('off')]).toEqual(['legal', '"place-hidden" is not on offer.']);
  });
});
