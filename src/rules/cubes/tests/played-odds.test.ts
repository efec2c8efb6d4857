// Previewed odds, held against the same attacks played through the engine.
import { expect, it } from 'vitest';
import { SeededDice } from '../../../dice/generator';
import { Match } from '../../../engine/match';
import { cubes } from '..';
import { blade, brawl, cubeOf, duel, floor, grenade, gun, rubble, tank, trooper, wall } from '../testing';

const PLAYS = 500;

const has = (name, model) => (play) => play.facts.some((fact) => fact.name === name && fact.model === model);
const either =
  (...events) =>
  (play) =>
    events.some((event) => event(play));
const not = (event) => (play) => !event(play);
const dead = (id) => (play) => play.state.models[id].status !== 'on-table';
const left = (id, event) => (play) => !dead(id)(play) && event(play, play.state.models[id]);
const injured = (id) => left(id, (_, { injuries }) => injuries > 0);
const burning = (id) => left(id, (_, model) => model.burning);
const thrown = (id) => left(id, has('is-thrown', id));
const hurt = (id) => either(dead(id), injured(id));
const fates = (id) => ({ Killed: dead(id), Injured: injured(id), Unhurt: not(hurt(id)) });

/** Each play, up to the first question that the preview did not foresee. */
function played({ match: { setup, state } }, answer, replies) {
  const dice = new SeededDice(7);
  return Array.from({ length: PLAYS }, () => {
    const match = new Match(cubes, setup, dice, state);
    expect(match.answer({ actor: 'ann', ...answer })).toBeUndefined();
    while (match.decision.choice.topic in replies) match.answer({ offer: replies[match.decision.choice.topic] });
    return { facts: match.facts, state: match.state };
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
    events: { ...fates('ann'), 'Gets away': has('moves', 'ann') },
  },
  {
    name: 'Put Out Fire',
    game: () => duel({ burning: true, armour: 1 }),
    order: ['put-out-fire'],
    events: { 'Lives, and the fire is out': left('ann', not(burning('ann'))), ...fates('ann') },
  },
  {
    name: 'a Shoot with Flame',
    game: () => duel({ weapons: [gun('flame')] }, { armour: 3, survive: 6 }),
    order: ['shoot', 'bob'],
    events: { ...fates('bob'), 'Left Burning': burning('bob') },
  },
  {
    name: 'Knockback off a high roof',
    game: () =>
      duel(
        { cube: [2, 3, 3], weapons: [gun('knockback')] },
        { cube: [2, 4, 3], armour: 2 },
        { terrain: [floor([2, 3, 3]), floor([2, 4, 3])] },
      ),
    order: ['shoot', 'bob'],
    events: { ...fates('bob'), 'Knocked back': thrown('bob') },
  },
  {
    name: 'a fire bomb that may scatter, thrown into a corner',
    game: () =>
      duel(
        { shoot: 7, weapons: [grenade('blast', 'flame')] },
        { survive: 6, armour: 1 },
        { terrain: [wall([2, 4], 'N'), wall([2, 4], 'W')] },
      ),
    order: ['throw-grenade', [2, 4]],
    events: {
      'On target': has('lands', 'ann'),
      'Kills bob': dead('bob'),
      'Injures bob': injured('bob'),
      'Leaves bob Burning': burning('bob'),
      'Throws bob': thrown('bob'),
    },
  },
  {
    name: 'a Fight with a stranded Vehicle, which may blow up in the attacker’s face',
    game: () =>
      brawl({ fight: 2, survive: 7 }, tank([2, 4], { hull: 12, injuries: 6, survive: 7, faults: ['immobilised'] })),
    order: ['fight', 'bob', { stance: 'survive' }],
    replies: { stance: 'survive' },
    events: {
      Destroyed: dead('bob'),
      'Blows up': either(has('blows-up', 'bob'), has('is-abandoned', 'bob')),
      'Lasting damage': left('bob', either(has('suffers', 'bob'), has('loses-weapon', 'bob'))),
      'Left Burning': burning('bob'),
      'Attacker killed': dead('ann'),
    },
  },
  {
    name: 'a Shoot at a stranded Vehicle, which may blow up beside its friend',
    game: () =>
      duel({ shoot: 2 }, tank([2, 4], { hull: 12, injuries: 5, survive: 7, faults: ['immobilised'] }), {
        b: { cat: trooper([3, 4], { survive: 7 }) },
      }),
    order: ['shoot', 'bob'],
    events: { Destroyed: dead('bob'), 'Hurts cat': hurt('cat') },
  },
  {
    name: 'a jump from the third level',
    game: () => duel({ cube: [2, 1, 3] }, {}, { terrain: [floor([2, 1, 3])] }),
    order: ['move', [2, 2]],
    events: fates('ann'),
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

it('an explosion’s dice are those of the side that caused it', () => {
  const game = duel({ weapons: [grenade('frag')] }).act('ann', 'throw-grenade', [2, 4], '511 1111 551');
  const rolls = game.latest.flatMap((fact) => cubes.tell(game.match, fact)?.dice ?? []);
  expect(rolls.map(({ roller, title, side }) => `${roller ? `${roller}: ` : ''}${title} ${side}`)).toEqual([
    'ann: Throw a',
    'Frag a',
    'bob: Survive b',
  ]);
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
  expect(duel({}, { overwatch: true }).preview('ann', 'aim').warnings).toEqual([
    'Draws Overwatch from bob (55% to react)',
  ]);
  const watched = duel({}, { overwatch: true }).act('ann', 'aim');
  expect(watched.match.decision.offers()[0].note).toBe('55% to react');
  const game = duel(tank([2, 1], { faults: ['engines', 'weapons'] }));
  expect(game.preview('ann', 'shoot', 'bob').warnings).toEqual([expect.stringMatching(/50% to jam/)]);
  expect(game.preview('ann', 'move', [2, 2]).warnings).toEqual([expect.stringMatching(/50% to stall/)]);
});
