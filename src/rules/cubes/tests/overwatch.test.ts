import { expect, it } from 'vitest';
import { blade, duel, floor, grenade, gun, trooper, wall } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const REACTION = ['bob', 'shoot', 'ann'];
const watched = (ann = {}, bob = {}, options = {}) =>
  duel(ann, bob, { ...options, state: { models: { bob: { overwatch: true } } } });
const isWatching = (game, id = 'bob') => game.model(id).overwatch;

it('overwatch-set: a long action whose counter outlasts the Round, until the model next activates', () => {
  const game = duel().act('ann', 'overwatch');
  expect([isWatching(game, 'ann'), game.actors]).toEqual([true, ['chief-a']]);
  expect(isWatching(game.nextRound(), 'ann')).toBe(true);
  expect(isWatching(game.act('ann', 'end'), 'ann')).toBe(false);
  expect(duel({ overwatch: [] }).verdict('ann', 'overwatch')).toMatch(/no reaction/);
});

it('overwatch-set: damage, being Pinned, thrown or engaged end it; a miss does not', () => {
  const after = (faces, order = SHOT, ann = {}) =>
    isWatching(
      watched(ann)
        .act(...order)
        .reply('no', faces),
    );
  expect(after('11111 111')).toBe(true);
  expect(after('51111 111')).toBe(false);
  expect(after('511 111', ['ann', 'blaze-away', [2, 4]])).toBe(false);
  const shoved = watched({ weapons: [gun('knockback')] }, { aggression: 'enraged' })
    .act(...SHOT)
    .reply('no', '11111 111');
  expect([shoved.condition('bob'), isWatching(shoved)]).toEqual(['alert', false]);
  const charged = watched({ cube: [2, 3] }).act('ann', 'move', [2, 4]);
  expect([charged.asks, isWatching(charged)]).toEqual(['b stance', false]);
});

it.each([
  ['444', false, 'a action'],
  ['544', true, 'a action'],
  ['554', false, 'b reaction'],
])(
  'overwatch-reaction: 3 dice at 5+ after a step in sight, %s, leave the counter %s and ask "%s"',
  (faces, counter, asks) => {
    const game = watched().act('ann', 'move', [3, 2]).reply('bob', faces);
    expect([isWatching(game), game.asks]).toEqual([counter, asks]);
  },
);

it('overwatch-reaction: comes before a declared action, is one from the card, and must attack that enemy', () => {
  const game = watched({}, {}, { a: { pal: trooper([4, 2]) } })
    .act(...SHOT)
    .reply('bob', '551');
  expect(game.open('bob')).toEqual(['shoot']);
  expect(game.verdict('bob', 'shoot', 'pal')).toMatch(/must attack ann/);
  game.act(...REACTION, '51111 111 5511 111');
  expect([game.condition('ann'), game.condition('bob')]).toEqual(['injured alert', 'dead']);
});

it('overwatch-reaction: being Pinned, set alight or engaged by it ends the activation', () => {
  const sprinting = (bob) =>
    watched({ armour: 5 }, bob).act('ann', 'sprint', [2, 3], { via: '2,2,1' }).reply('bob', '551');
  const pinned = sprinting({}).act(...REACTION, '55111 111');
  const alight = sprinting({ weapons: [gun('flame')] }).act(...REACTION, '51111 111 551 111');
  const charged = sprinting({ cube: [1, 3], overwatch: ['move'], weapons: [blade()] })
    .act('bob', 'move', [2, 2])
    .reply('fight', '11111 111');
  for (const game of [pinned, alight, charged]) expect([game.cube('ann'), game.actors]).toEqual([[2, 2], ['chief-a']]);
  expect(
    sprinting({})
      .act(...REACTION, '11111 111')
      .cube('ann'),
  ).toEqual([2, 3]);
});

it('overwatch-reaction: a declared action that has become illegal is lost, at its full length', () => {
  const dodged = (ann) =>
    watched(ann, { overwatch: ['move'] }, { terrain: [wall([3, 4], 'S'), wall([3, 4], 'W')] })
      .act(...SHOT)
      .reply('bob', '551')
      .act('bob', 'move', [3, 5], { spot: { x: 6.7, y: 12.6 } });
  const game = dodged({});
  expect(game.log).toContain('ann can no longer Shoot');
  expect(game.open('ann')).toEqual(expect.arrayContaining(['move']));
  expect(game.open('ann')).not.toContain('sprint');
  expect(dodged({ weapons: [gun('deliberate')] }).actors).toEqual(['chief-a']);
});

it('overwatch-reaction: each watcher tests once for each action, in its owner’s order', () => {
  const game = watched({}, {}, { b: { cal: trooper([4, 4], { overwatch: true }) } });
  expect(game.act('ann', 'sprint', [4, 1]).reply('cal', '511').open()).toEqual(['test-all', 'bob', 'next-step', 'no']);
  expect([game.reply('bob', '511').cube('ann'), game.asks]).toEqual([[4, 1], 'a turn']);
  const twice = watched().act('ann', 'move', [3, 1]).reply('bob', '511').act('ann', 'aim');
  expect(twice.asks).toBe('b overwatch-test');
});

it('overwatch-reaction: nothing out of sight, free or engaged draws it', () => {
  expect(watched({}, {}, { terrain: [wall([2, 4], 'S')] }).act('ann', 'move', [2, 2]).asks).toBe('a action');
  expect(watched({}, {}, { cards: { a: ['dash'] } }).act('ann', 'dash', [2, 2]).asks).toBe('a action');
  const engaged = watched(
    {},
    { weapons: [grenade('frag')], overwatch: ['throw-grenade'] },
    { b: { cal: trooper([2, 1]) } },
  );
  expect(engaged.act('ann', 'get-mean').asks).toBe('a action');
});

it('overwatch-reaction: a Climb draws it, and a reaction draws none in return', () => {
  const options = { terrain: [wall([2, 1], 'E'), floor([3, 1, 2])], a: { pal: trooper([5, 4], { overwatch: true }) } };
  const game = watched({}, {}, options).act('ann', 'climb', [3, 1, 2]).reply('bob', '551');
  expect(game.act(...REACTION, '111 111').asks).toBe('a turn');
});

it('sentry: is on Overwatch as each Round starts, unless Pinned, and tests with two more dice', () => {
  const game = duel({}, { abilities: ['sentry'] })
    .finishRound()
    .reply('keep')
    .reply('keep');
  expect(game.act('ann', 'aim').reply('bob', '11155').asks).toBe('b reaction');
  const pinned = duel({}, { abilities: ['sentry'], aggression: 'pinned' })
    .finishRound()
    .reply('keep')
    .reply('keep');
  expect([pinned.state.round, isWatching(pinned)]).toEqual([2, false]);
});

it.each([
  ['pinned', 'misses', '11111 111', 'alert'],
  ['suppressed', 'misses', '11111 111', 'pinned'],
  ['pinned', 'only injures', '51111 111', 'injured alert'],
])('overwatch-reaction: a %s model still Gets Mean after a reaction that %s', (aggression, _, faces, after) => {
  const game = watched({ aggression }).act('ann', 'get-mean').reply('bob', '554');
  expect([game.act(...REACTION, faces).condition('ann'), game.state.activation?.model]).toEqual([
    after,
    // A Suppressed model has nothing to do with its second action.
    aggression === 'pinned' ? 'ann' : undefined,
  ]);
});

it('overwatch-reaction: one that is declined stops nothing, and one that Suppresses a Pinned model does', () => {
  const reacting = () => watched({ aggression: 'pinned', armour: 3 }).act('ann', 'get-mean').reply('bob', '554');
  expect(reacting().reply('decline').condition('ann')).toBe('alert');
  const game = reacting().act(...REACTION, '55111 111');
  expect([game.condition('ann'), game.state.activation]).toEqual(['suppressed', null]);
});

it('overwatch-reaction: a Burning model still beats at its flames after a miss', () => {
  const game = watched({ burning: true }).act('ann', 'put-out-fire').reply('bob', '554');
  expect(game.act(...REACTION, '11111 111 111 11').condition('ann')).toBe('alert');
});

it.each([
  ['get-mean', {}],
  ['aim', {}],
  ['overwatch', {}],
  ['heal', { abilities: ['medic'], injuries: 1 }],
])('overwatch-reaction: the %s button waits on the strip with a warning, if a watcher sees it', (action, ann) => {
  expect(watched(ann).preview('ann', action)).toMatchObject({
    verb: 'Risk it',
    warnings: ['Draws Overwatch from bob (55% to react)'],
  });
  expect(duel(ann).preview('ann', action).verb).toBeUndefined();
});

it('overwatch-reaction: a card may allow a Sprint, or Get Mean', () => {
  const reacting = (action) =>
    watched({}, { overwatch: [action] })
      .act('ann', 'move', [3, 2])
      .reply('bob', '555');
  const sprinted = reacting('sprint').act('bob', 'sprint', [4, 4]);
  expect([sprinted.model('bob').cube, sprinted.asks]).toEqual([{ col: 4, row: 4, level: 1 }, 'a action']);
  expect(reacting('get-mean').act('bob', 'get-mean').condition('bob')).toBe('enraged');
});
