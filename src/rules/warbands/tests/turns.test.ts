import { describe, expect, it } from 'vitest';
import { warbands } from '..';
import { brawl, merged, scene, standOff, withAndWithout } from '../testing';

const NEW_TURN = { phase: 'initiative', activation: null };
const cardsOf = ({ state: { deck } }) => [...deck.drawn, ...deck.delayed, ...deck.cards].sort().join('');
const troops = (side, y, ...words) =>
  Object.fromEntries(
    words.map((word, nth) => [`${side}-${'xyz'[nth]}`, { at: [5 + 8 * nth, y], has: `troop:t${nth} ${word}` }]),
  );

describe('the deck', () => {
  it('draw-deck: has a card for each Troop on the table, and each Troop acts once', () => {
    const game = scene(troops('a', 5, '', '', 'status:destroyed'), troops('b', 30, ''), {
      alone: true,
      state: NEW_TURN,
    });
    expect([cardsOf(game), game.match.decision.choice.groups]).toEqual(['aab', [['a-x'], ['a-y']]]);
    expect(game.act('a-y', 'end').match.decision.actors).toEqual(['a-x']);
    expect(warbands.status(game.match).deck).toEqual({ drawn: ['a', 'a'], delayed: [], left: 1 });
  });

  it('refuses a first Action by models of two Troops', () => {
    expect(scene(troops('a', 5, '', ''), troops('b', 30, '')).can(['a-x', 'a-y'], 'focus')).toBe(false);
  });

  it('tactician: may add a card, which brings no Activation and is lost with it', () => {
    const play = (word, replies = {}) =>
      scene(troops('a', 5, '', word), troops('b', 30, ''), { alone: true, state: NEW_TURN })
        .replying(replies)
        .settle();
    expect(
      [play('tactician'), play(''), play('tactician', { 'bonus-cards': 'no' }), play('tactician status:destroyed')].map(
        cardsOf,
      ),
    ).toEqual(['aaab', 'aab', 'aab', 'ab']);
    expect(play('tactician').end().end().asks).toBe('b act');
  });

  const spied = (cards, spies) =>
    scene(troops('a', 5, '', '', ''), troops('b', 30, ...spies), {
      alone: true,
      state: { activation: null, deck: { cards: [...cards] } },
    })
      .replying({ delay: 'yes', 'delay-own': 'yes' })
      .settle();

  it('spy: delays one card in a game, and never the last', () => {
    expect(withAndWithout('spy', (word) => spied('ab', [word]).asks)).toEqual(['b act', 'a activate']);
    expect([spied('a', ['spy']).asks, spied('ab', ['spy']).endTurn().asks]).toEqual(['a activate', 'a activate']);
  });

  it('spy-order: delayed cards are played in order after the next, and not delayed again', () => {
    const game = spied('abaa', ['spy', 'spy', '']);
    expect(warbands.status(game.match).deck).toEqual({ drawn: ['a'], delayed: ['a', 'b'], left: 1 });
    expect([0, 1, 2, 3].map(() => [game.asks[0], game.end()][0]).join('')).toBe('aaba');
    const spare = spied('aba', ['spy', 'spy']).replying({ delay: 'yes', 'delay-own': 'no' });
    expect(spare.end().asked).toEqual([]);
  });

  it('end-phase: follows the last card, and starts a new turn with every Troop ready', () => {
    const game = standOff().end().end();
    expect([game.log.slice(1, 3), game.state.turn, game.can('ann', 'focus')]).toEqual([
      ['Turn 1 ends', 'Turn 2'],
      2,
      true,
    ]);
  });

  it('action-regroup: takes in a leaderless Troop within 6 inches that it has room for, to act now', () => {
    const strays = (more = '', ann = '') => ({
      ann: { at: [10, 10], has: `rank:sergeant takes0/3/0 ${ann}` },
      old: { at: [1, 1], has: 'rank:sergeant troop:lost status:destroyed' },
      amy: merged({ at: [17, 10], has: 'troop:lost' }, more),
      ava: { at: [25, 10], has: 'troop:lost' },
    });
    const game = scene(strays(), { bob: { at: [10, 30] } }).act('ann', 'regroup', 'amy');
    expect([game.model('ava').troop, game.can('ava', 'focus')]).toEqual([game.model('ann').troop, true]);
    const others = [
      strays({ at: [17.1, 10] }),
      strays('', 'takes0/2/0'),
      { ...strays(), old: { at: [1, 1], has: 'rank:sergeant troop:lost' } },
      { ...strays('band'), old: { at: [1, 1], has: 'troop:lost band' } },
    ];
    expect(others.map((a) => scene(a, { bob: { at: [10, 30] } }).can('ann', 'regroup', 'amy'))).toEqual([
      false,
      false,
      false,
      false,
    ]);
  });
});

describe('summoning', () => {
  const WAITING = 'status:held-back summoned/elite troop:beyond';
  const waiting = (count, more = '') =>
    Object.fromEntries([...'abcd'].slice(0, count).map((each) => [`imp-${each}`, `${WAITING} ${more}`]));
  const calling = (a, ann = 'rank:elite') => brawl(ann, { at: [10, 13.5], has: 'tracks3 ma0' }, { a });

  it('summoned: up to three come within 2 inches of a model of their type, join its Troop and take one Action', () => {
    expect([
      calling(waiting(1), '').can('ann', 'summon', [10, 8]),
      calling({ imp: 'status:held-back' }).can('ann', 'summon', [10, 8]),
    ]).toEqual([false, false]);
    const game = calling(waiting(4));
    expect(game.can('ann', 'summon', [10, 2], { 'imp-d': 'ground' })).toBe(false);
    game.act('ann', 'summon', [10, 2]);
    expect([...'abcd'].map((each) => game.model(`imp-${each}`).status)).toEqual([
      'on-table',
      'on-table',
      'on-table',
      'held-back',
    ]);
    expect([game.at('imp-a')[1] >= 7, game.model('imp-a').troop]).toEqual([true, game.model('ann').troop]);
    expect(game.act('imp-a', 'move', [5, 7]).can('imp-a', 'run', [5, 5])).toBe(false);
  });

  it('summoned: may arrive in contact, with its fear, and Fight after the Troop has', () => {
    const game = calling({ ...waiting(1, 'fearsome'), amy: { at: [10, 14.5] } })
      .roll(1)
      .act('amy', 'fight', 'bob')
      .roll(3)
      .act('ann', 'summon', [10, 12.4]);
    expect([game.at('imp-a'), game.condition('bob')]).toEqual([[10, 12.5], '0 shaken']);
    expect(game.roll(7).act('imp-a', 'fight', 'bob').condition('bob')).toBe('1 shaken');
  });

  it('summoned: a flyer may arrive Flying', () => {
    expect(calling(waiting(1, 'flyer')).act('ann', 'summon', [10, 8], { 'imp-a': 'flying' }).model('imp-a').layer).toBe(
      'flying',
    );
  });

  it('summoned-solo-card: a Solo brings its card next turn, and not before', () => {
    const game = () => calling(waiting(1, 'rank:solo'));
    expect([cardsOf(game().act('ann', 'summon', [10, 8]).endTurn()), cardsOf(game().endTurn())]).toEqual(['aab', 'ab']);
    const early = brawl(
      'rank:elite',
      { at: [10, 30] },
      { a: waiting(1, 'rank:solo'), state: { deck: { cards: ['a', 'b'] } } },
    );
    expect(early.act('ann', 'summon', [10, 8]).end().asks).toBe('b act');
  });
});

describe('missions', () => {
  const LAST = { turn: 5 };

  it('turn-limit: the fifth End Phase is the last', () => {
    expect([4, 5].map((turn) => standOff('', '', { state: { turn } }).endTurn().state.result?.winner)).toEqual([
      undefined,
      null,
    ]);
  });

  it('mission-pitched-battle: scores the destroyed and the never summoned', () => {
    const options = {
      a: { amy: 'cost30 status:destroyed' },
      b: { cat: 'cost20 status:destroyed', dan: 'cost15 status:held-back' },
      state: LAST,
    };
    expect(standOff('', '', options).endTurn().state.result).toEqual({
      winner: 'a',
      reason: 'Points of enemies destroyed: 35 to 30.',
    });
  });

  it('mission-three-stones: scores from turn 2, for more models on the ground within 3 inches', () => {
    const a = { ann: { at: [18, 14.5] }, amy: { at: [6, 17] }, ava: { at: [30, 18], has: 'flyer layer:flying' } };
    const game = scene(
      a,
      { bob: { at: [18, 21.6] }, cat: { at: [6, 20] }, dan: { at: [6, 15.5], has: 'troop:main' } },
      { mission: 'mission-three-stones' },
    );
    const scores = () => ['a', 'b'].map((side) => warbands.status(game.match).sides[side].score);
    expect([game.endTurn() && scores(), game.endTurn() && scores()]).toEqual([
      [0, 0],
      [1, 1],
    ]);
  });

  it('mission-three-stones: outranks the dead, who settle a tie', () => {
    const winner = (stones) =>
      standOff('', '', {
        mission: 'mission-three-stones',
        a: { amy: 'status:destroyed' },
        state: { ...LAST, sides: { a: { stones } } },
      }).endTurn().state.result.winner;
    expect([winner(1), winner(0)]).toEqual(['a', 'b']);
  });

  it('mission-headhunt: one marked model dead loses in the End Phase, and both play on', () => {
    const hunt = (...faces) =>
      brawl('', '', { mission: 'mission-headhunt', state: { sides: { a: { marked: 'ann' }, b: { marked: 'bob' } } } })
        .roll(...faces)
        .fight();
    expect([
      hunt(7, 1).state.result,
      hunt(7, 1).endTurn().state.result?.winner,
      hunt(7, 7).endTurn().state.result,
    ]).toEqual([null, 'a', null]);
  });

  it('wipe-out: loses at once, whatever waits to be summoned, and both is a draw', () => {
    const last = (...faces) =>
      brawl('', '', { alone: true, b: { cat: 'status:held-back' } })
        .roll(...faces)
        .fight().state.result.winner;
    expect([last(7, 1), last(7, 7)]).toEqual(['a', null]);
  });
});
