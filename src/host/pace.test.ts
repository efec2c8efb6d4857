// What the host spares the players, and that they lose nothing by it.
import { describe, expect, it } from 'vitest';
import { Game } from '../engine/game';
import { openText } from '../files/open';
import { cubeOf, duel, grenade, trooper } from '../rules/cubes/testing';
import * as gangs from '../rules/gangs/testing';
import { RULE_SETS } from '../rules/registry';
import * as warbands from '../rules/warbands/testing';
import { Host } from './host';

const loaded = await Promise.all(RULE_SETS.map(({ load }) => load()));
const cubes = loaded.find(({ id }) => id === 'cubes');
const OVERWATCH = { actor: 'ann', offer: 'overwatch' };
const SHOOT = { actor: 'ann', offer: 'shoot', target: 'bob' };
const BLAZE = { actor: 'ann', offer: 'blaze-away', cube: cubeOf([2, 4]) };

function screenAt(game) {
  const host = new Host(game, {
    onFault(error) {
      throw error;
    },
  });
  const screen = { host, log: [], send: (message) => host.send('screen', message) };
  host.join('screen', ({ present, kept, entries }) => {
    screen.log = [...screen.log.slice(0, kept), ...entries];
    const { choice, info } = present;
    const free = info.freeActions?.offers.map(({ id }) => `${info.freeActions.model} ${id}`);
    Object.assign(screen, present, { asks: `${choice?.side} ${choice?.topic}`, free });
  });
  screen.answer = (answer) => {
    expect(screen.send({ type: 'answer', question: screen.info.question, answer })).toBeUndefined();
    return screen;
  };
  return screen;
}

function play({ match: { setup, state } }, { seed = 1, computers = {} } = {}) {
  const rules = loaded.find(({ id }) => id === setup.rules);
  return screenAt(Object.assign(Game.begin(rules, setup, seed, state), { computers }));
}

describe('a spent activation', () => {
  const holding = (a, options) => duel({}, {}, { cards: { a }, ...options });
  const LAST_OF_TURN = { state: { models: { 'chief-a': { activated: true } } } };

  it('card-dash: ends unasked, and the card can be played until the next model acts', () => {
    const screen = play(holding(['dash', 'dash'])).answer(OVERWATCH);
    expect([screen.asks, screen.free]).toEqual(['a turn', ['ann dash']]);
    screen.send({ type: 'free-actions', areWanted: true });
    screen.answer({ actor: 'ann', offer: 'dash', cube: cubeOf([3, 1]) });
    const { models, sides, turn } = screen.view.state;
    expect([models.ann.cube, sides.a.hand, turn.activations]).toEqual([cubeOf([3, 1]), ['dash'], 1]);
    expect([screen.asks, screen.free]).toEqual(['a turn', undefined]);
  });

  it('is over once the next model acts, and an undo brings the offer back', () => {
    const screen = play(holding(['dash'])).answer(OVERWATCH);
    screen.answer({ actor: 'chief-a', offer: 'move', cube: cubeOf([7, 1]) });
    expect(screen.send({ type: 'free-actions', areWanted: true }).text).toMatch(/over/);
    screen.send({ type: 'undo' });
    expect(screen.free).toEqual(['ann dash']);
    screen.send({ type: 'undo' });
    expect([screen.view.state.models.ann.activated, screen.free]).toEqual([false, undefined]);
    screen.send({ type: 'redo' });
    expect([screen.free, screen.info.canRedo]).toEqual([['ann dash'], true]);
  });

  it('can be gone back to and left again, and keeps its offer in a save', async () => {
    const screen = play(holding(['dash'])).answer(OVERWATCH);
    const { state } = screen.view;
    screen.send({ type: 'free-actions', areWanted: true });
    screen.send({ type: 'free-actions', areWanted: false });
    expect([screen.view.state, screen.free]).toEqual([state, ['ann dash']]);
    expect(screenAt((await openText(screen.host.save('Game').text)).game).free).toEqual(['ann dash']);
  });

  it('keeps its offer into a friend’s Turn, but waits where the computer or a hidden hand would take it away', () => {
    const open = play(holding(['dash'], LAST_OF_TURN)).answer(OVERWATCH);
    expect([open.asks, open.free]).toEqual(['b turn', ['ann dash']]);
    const solo = play(holding(['dash'], LAST_OF_TURN), { computers: { b: 'easy' } }).answer(OVERWATCH);
    const hidden = play(holding(['dash'], { ...LAST_OF_TURN, hands: 'hidden' })).answer(OVERWATCH);
    expect([solo.asks, hidden.asks]).toEqual(['a afterthought', 'a afterthought']);
  });

  it('waits where the end of the Round would roll dice or draw cards', () => {
    const done = { activated: true };
    const state = { models: { 'chief-a': done, 'chief-b': done, bob: done }, finishedFirst: 'b' };
    const screen = play(holding(['dash'], { state })).answer(OVERWATCH);
    expect([screen.asks, screen.view.state.sides.b.hand]).toEqual(['a afterthought', []]);
  });

  it('looks the same under cover whatever the hand holds, until a peek', () => {
    const screens = ['dash', 'steady'].map((card) => play(holding([card], { hands: 'hidden' })).answer(OVERWATCH));
    const [one, other] = screens.map(({ host }) => host.viewFor('screen'));
    expect(one).toEqual(other);
    for (const screen of screens) screen.send({ type: 'peek', isOn: true });
    expect(screens.map(({ free }) => free)).toEqual([['ann dash'], undefined]);
  });
});

describe.each(['open', 'hidden'])('card-duck, with %s hands', (hands) => {
  // Bob's armour leaves a shot next to no chance of killing him, and without it a clear shot has well over 1 in 10.
  const twice = (armour, hand, standing) => {
    const a = { eve: trooper([3, 1]) };
    const screen = play(duel({ shoot: 6 }, { armour }, { a, cards: { b: hand }, hands }));
    if (standing) screen.send({ type: 'standing-answer', side: 'b', topic: 'duck', answer: standing });
    const first = screen.answer(BLAZE).asks;
    if (first === 'b duck') screen.answer({ offer: 'no' });
    screen.answer({ actor: 'ann', offer: 'end' });
    return [first, screen.answer({ ...SHOOT, actor: 'eve' }).asks];
  };

  it('the first attack is asked about, and after that only one that could kill', () => {
    expect(twice(4, ['duck', 'steady'])).toEqual(['b duck', 'a action']);
    expect(twice(0, ['duck', 'steady'])).toEqual(['b duck', 'b duck']);
  });

  it('every attack is, for a player who says so or whose last card would be discarded', () => {
    expect(twice(4, ['duck', 'steady'], 'ask')).toEqual(['b duck', 'b duck']);
    expect(twice(4, ['duck'])).toEqual(['b duck', 'b duck']);
  });

  if (hands === 'hidden')
    it('who is asked does not depend on the cards', () => {
      for (const armour of [0, 4])
        for (const hand of [['duck', 'duck'], ['duck']])
          expect(twice(armour, hand)).toEqual(
            twice(
              armour,
              hand.map(() => 'steady'),
            ),
          );
    });
});

it('a standing "never" lapses with its round, and "never again" does not', () => {
  const { setup, state } = duel().match;
  const standingAnswers = {
    'a duck': { standing: 'never', round: 1 },
    'b duck': { standing: 'never-again', round: 1 },
  };
  const inRound = (round) => {
    const { info } = new Host(Game.begin(cubes, setup, 1, { ...state, round }), { standingAnswers }).viewFor('screen');
    return [info.standingAnswers.a.duck, info.standingAnswers.b.duck];
  };
  expect([inRound(1), inRound(2)]).toEqual([
    ['never', 'never-again'],
    ['ask-if-serious', 'never-again'],
  ]);
});

describe('overwatch-test', () => {
  const SPRINT = { actor: 'ann', offer: 'sprint', cube: cubeOf([4, 1]) };
  const SEEDS = [1, 2, 3, 4, 5, 6];
  const watched = (seed, bob = {}, friend = [3, 4]) => {
    const state = { models: { bob: { overwatch: true }, cal: { overwatch: !bob.weapons } } };
    return play(duel({ armour: 5 }, bob, { b: { cal: trooper(friend) }, state }), { seed }).answer(SPRINT);
  };
  const told = ({ host }, name) => host.history().facts.filter((fact) => fact.name === name).length;

  it('one answer makes every test and every shot', () => {
    const screens = SEEDS.map((seed) => watched(seed).answer({ offer: 'test-all' }));
    expect(screens.map(({ asks }) => asks)).toEqual(SEEDS.map(() => 'a turn'));
    expect(screens.map((screen) => told(screen, 'shoots'))).toEqual(screens.map((screen) => told(screen, 'reacts')));
    expect(Math.max(...screens.map((screen) => told(screen, 'shoots')))).toBeGreaterThan(0);
  });

  it('holding fire covers the whole move, unless the player waits for the next step', () => {
    expect(watched(1).answer({ offer: 'no' }).asks).toBe('a turn');
    expect(watched(1).answer({ offer: 'next-step' }).asks).toBe('b overwatch-test');
  });

  it('a watcher that is tested by name leaves its reaction to the player', () => {
    expect(SEEDS.map((seed) => watched(seed).answer({ offer: 'bob' }).asks)).toContain('b reaction');
  });

  it('a reaction that would catch a friend is never made unseen', () => {
    const bomber = { cube: [3, 3], weapons: [grenade('frag')], overwatch: ['throw-grenade'] };
    const screens = SEEDS.map((seed) => watched(seed, bomber, [3, 2]).answer({ offer: 'test-all' }));
    expect(screens.map(({ asks }) => asks)).toContain('b reaction');
    expect(screens.map((screen) => told(screen, 'throws'))).toEqual(SEEDS.map(() => 0));
  });
});

it('reaction-attacks: one answer has every fighter strike back, unless the player wants to be asked', () => {
  const asksAfter = (rows) => {
    const scene = gangs.brawl({ w: 5, t: 6 }, { w: 5, t: 6 }, { b: { cat: { at: [10.5, 8.99], w: 5 } } });
    const screen = play(scene).answer({ actor: 'ann', offer: 'fight', target: 'bob' });
    expect(screen.choice.actors).toEqual(['bob', 'cat']);
    screen.answer({ actor: 'bob', offer: 'react', rows });
    return [screen.asks === 'b reaction', screen.log.filter(({ fact }) => fact.name === 'strikes-back').length];
  };
  expect([asksAfter({}), asksAfter({ others: 'ask' })]).toEqual([
    [false, 2],
    [true, 1],
  ]);
});

it('parry: its panel also answers for the strikes back, unless the player wants to be asked', () => {
  const asksAfter = (rows) => {
    const scene = warbands.brawl('', 'parry ma2', { a: { amy: { at: [10, 12] } } });
    const screen = play(scene).answer({ actor: 'ann', offer: 'fight', target: 'bob' });
    expect(screen.asks).toBe('b guard');
    screen.answer({ offer: 'confirm', rows });
    return [screen.asks === 'b strike-back', screen.log.some(({ fact }) => fact.name === 'strikes-back')];
  };
  expect([asksAfter({}), asksAfter({ strikes: 'ask' })]).toEqual([
    [false, true],
    [true, false],
  ]);
});
