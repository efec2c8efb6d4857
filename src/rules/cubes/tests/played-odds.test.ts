// Previewed odds, held against the same attacks played through the engine.
import { expect, it } from 'vitest';
import { SeededDice } from '../../../dice/generator';
import { Match } from '../../../engine/match';
import { cubes } from '..';
import { blade, brawl, cubeOf, duel, grenade, gun, rubble, tank } from '../testing';

const PLAYS = 500;

const has = (name, model) => (facts) => facts.some((fact) => fact.name === name && fact.model === model);
const either =
  (...events) =>
  (facts) =>
    events.some((event) => event(facts));
const not = (event) => (facts) => !event(facts);
const hurt = (model) => either(has('is-killed', model), has('is-injured', model));
const fates = (model) => ({
  Killed: has('is-killed', model),
  Injured: has('is-injured', model),
  Unhurt: not(hurt(model)),
});

/** The facts of each play, up to the first question that the preview did not foresee. */
function played({ match: { setup, state } }, answer, replies) {
  const dice = new SeededDice(7);
  return Array.from({ length: PLAYS }, () => {
    const match = new Match(cubes, setup, dice, state);
    expect(match.answer({ actor: 'ann', ...answer })).toBeUndefined();
    while (match.decision.choice.topic in replies) match.answer({ offer: replies[match.decision.choice.topic] });
    return match.facts;
  });
}

/** Within four standard errors. */
function expectRate(plays, event, chance, label) {
  const rate = plays.filter(event).length / plays.length;
  expect(Math.abs(rate - chance), label).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / plays.length));
}

const CASES = [
  {
    name: 'an aimed Shoot at an armoured model that Ducks in cover',
    game: () =>
      duel({ shoot: 3, abilities: ['sniper'] }, { armour: 1 }, { terrain: [rubble([2, 4])], cards: { b: ['duck'] } }),
    order: ['shoot', 'bob', { aim: 'yes', 'duck:bob': 'yes' }],
    replies: { duck: 'yes' },
    events: fates('bob'),
  },
  {
    name: 'a Fight in which both strike',
    game: () => brawl({ armour: 1 }, { weapons: [blade()] }),
    order: ['fight', 'bob'],
    replies: { stance: 'fight' },
    events: { ...fates('bob'), 'Attacker hurt': hurt('ann'), 'Attacker killed': has('is-killed', 'ann') },
  },
  {
    name: 'a Blaze Away',
    game: () => duel({ weapons: [gun('firestorm')] }, { survive: 5, armour: 2 }),
    order: ['blaze-away', [2, 4]],
    events: {
      'Aggression drops': either(has('now-pinned', 'bob'), has('now-suppressed', 'bob')),
      'Drops two steps': has('now-suppressed', 'bob'),
      'One is also hit': has('is-singled-out', 'bob'),
      'Kills bob': has('is-killed', 'bob'),
      'Injures bob': has('is-injured', 'bob'),
    },
  },
  {
    name: 'a Break Away',
    game: () => brawl({}, { fight: 3 }),
    order: ['break-away', [2, 3]],
    events: fates('ann'),
  },
  {
    name: 'Put Out Fire',
    game: () => duel({ burning: true, armour: 1 }),
    order: ['put-out-fire'],
    events: { 'Fire goes out': has('fire-out', 'ann'), ...fates('ann') },
  },
];

it.each(CASES)('$name comes out as previewed', ({ game, order, replies = {}, events }) => {
  const [offer, aim, rows] = order;
  const chances = game().chances('ann', ...order);
  const plays = played(
    game(),
    { offer, rows, ...(Array.isArray(aim) ? { cube: cubeOf(aim) } : { target: aim }) },
    replies,
  );
  for (const [label, event] of Object.entries(events)) expectRate(plays, event, chances[label], label);
});

it('a Frag lands, and then kills or injures, as previewed', () => {
  const game = duel({ shoot: 6, weapons: [grenade('frag')] }, { survive: 5 });
  const chances = game.chances('ann', 'throw-grenade', [2, 4]);
  const plays = played(game, { offer: 'throw-grenade', cube: cubeOf([2, 4]) }, {});
  const landed = plays.filter(has('lands', 'ann'));
  expectRate(plays, has('lands', 'ann'), chances['On target'], 'lands');
  expectRate(landed, has('is-killed', 'bob'), chances['Then kills bob'], 'kills');
  expectRate(landed, has('is-injured', 'bob'), chances['Then injures bob'], 'injures');
});

it('a preview says which of the opponent’s choices it assumes, and a hidden hand gives nothing away', () => {
  const shot = (options, rows) => duel({}, {}, options).preview('ann', 'shoot', 'bob', rows).detail;
  expect(shot({})).not.toMatch(/assumes/);
  expect(shot({ cards: { b: ['duck'] } }, { 'duck:bob': 'yes' })).toMatch(/assumes Duck$/);
  for (const card of ['duck', 'dash'])
    expect(shot({ hands: 'hidden', cards: { b: [card] } })).toMatch(/assumes no Duck$/);
  const melee = brawl({}, {}, { cards: { b: ['ferocity'] } });
  expect(melee.preview('ann', 'fight', 'bob').detail).toMatch(/assumes it picks Fight and no Ferocity$/);
  expect(melee.preview('ann', 'fight', 'bob', { stance: 'survive' }).detail).toMatch(/assumes it picks Survive$/);
});

it('an Overwatch test and a Vehicle’s faults show their chances', () => {
  const watched = duel({}, { overwatch: true }).act('ann', 'aim');
  expect(watched.match.decision.offers()[0].note).toBe('55% to react');
  const game = duel(tank([2, 1], { faults: ['engines', 'weapons'] }));
  expect(game.preview('ann', 'shoot', 'bob').warnings).toEqual([expect.stringMatching(/50% to jam/)]);
  expect(game.preview('ann', 'move', [2, 2]).warnings).toEqual([expect.stringMatching(/50% to stall/)]);
});
