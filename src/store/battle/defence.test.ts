// Who is asked about a defence, and how often, through the same stores as the screen uses.
import { describe, expect, it, vi } from 'vitest';
import { Game } from '../../engine/game';
import { brawl, cubeOf, duel, grenade, trooper } from '../../rules/cubes/testing';
import { RULE_SETS } from '../../rules/registry';
import { giveAnswer, setStandingAnswer } from './answering';
import { pressPeek } from './peeking';
import { openBattle } from './wiring';

vi.mock('./autosave', () => ({ autosave: () => undefined }));

const cubes = await RULE_SETS.find(({ id }) => id === 'cubes').load();
const SHOOT = { actor: 'ann', offer: 'shoot', target: 'bob' };
const FIGHT = { actor: 'ann', offer: 'fight', target: 'bob' };
const THROW = { actor: 'ann', offer: 'throw-grenade', cube: cubeOf([2, 4]) };
const SEEDS = [1, 2, 3, 4, 5, 6];

function crowd(weapon, hand, hands = 'open') {
  const b = { cal: trooper([2, 4], { spot: [1, 1] }), dot: trooper([3, 4]) };
  return duel({ shoot: 2, weapons: [weapon] }, {}, { b, cards: { b: hand }, hands });
}

function attack({ match: { setup, state } }, answer, seed = 1, duck = undefined) {
  const game = Game.begin(cubes, setup, seed, state);
  openBattle(game);
  if (duck) setStandingAnswer('b', 'duck', duck);
  giveAnswer(answer);
  if (setup.secrets === 'hidden') pressPeek(0);
  return game;
}

const asks = ({ decision: { choice } }) => `${choice.side} ${choice.topic}`;
const isDefending = (game) => /^b (duck|ferocity|stance)$/.test(asks(game));
const cardsOf = (game) =>
  game.facts.filter(({ name }) => name === 'plays-card').map(({ model, rule }) => `${model} ${rule}`);

describe.each(['open', 'hidden'])('with %s hands', (hands) => {
  const cards = { b: ['duck', 'ferocity'] };

  it('card-duck: the defender decides, whatever the attacker’s answer supposes', () => {
    const game = attack(
      duel({}, {}, { cards, hands }),
      hands === 'open' ? { ...SHOOT, rows: { 'duck:bob': 'yes' } } : SHOOT,
    );
    expect([asks(game), cardsOf(game)]).toEqual(['b duck', []]);
  });

  it.each([
    ['fight', []],
    ['fight+ferocity', ['bob ferocity']],
    ['survive', []],
    ['survive+duck', ['bob duck']],
  ])('fight: one answer, %s, settles the stance and the card', (offer, played) => {
    const game = attack(brawl({}, {}, { cards, hands }), FIGHT);
    expect(asks(game)).toBe('b stance');
    giveAnswer({ offer });
    expect([isDefending(game), cardsOf(game)]).toEqual([false, played]);
    const roll = game.facts.findLast(({ model, roll }) => model === 'bob' && roll).roll;
    expect(roll.label.toLowerCase()).toBe(offer.split('+')[0]);
  });

  it('card-duck: a grenade among three is one question, with the throws that follow', () => {
    let mostRolls = 0;
    for (const seed of SEEDS) {
      const game = attack(crowd(grenade('frag'), ['duck', 'duck'], hands), THROW, seed);
      expect(asks(game)).toBe('b duck');
      giveAnswer({ offer: 'no' });
      expect([isDefending(game), cardsOf(game)]).toEqual([false, []]);
      mostRolls = Math.max(mostRolls, game.facts.filter(({ roll }) => roll?.label === 'Survive').length);
    }
    expect(mostRolls).toBeGreaterThanOrEqual(3);
  });

  it('card-duck: that question gives each Duck to the model picked', () => {
    const game = attack(crowd(grenade('frag'), ['duck', 'duck', 'duck'], hands), THROW);
    expect(game.decision.judge({ offer: 'yes', rows: { 'duck-1': 'dot', 'duck-2': 'dot' } }).refusal).toBeDefined();
    giveAnswer({ offer: 'yes', rows: { 'duck-1': 'dot', 'duck-2': 'cal' } });
    expect([isDefending(game), cardsOf(game).sort()]).toEqual([false, ['cal duck', 'dot duck']]);
  });
});

it('card-duck: a second attack is asked about afresh', () => {
  const game = attack(duel({}, { armour: 4 }, { cards: { b: ['duck'] } }), SHOOT);
  giveAnswer({ offer: 'no' });
  giveAnswer({ actor: 'ann', offer: 'blaze-away', cube: cubeOf([2, 4]) });
  expect(asks(game)).toBe('b duck');
});

it('card-duck: a standing answer takes the card after a stance, and for each model in a burst', () => {
  const fight = attack(brawl({}, {}, { cards: { b: ['duck'] } }), FIGHT, 1, 'always');
  giveAnswer({ offer: 'survive' });
  expect(cardsOf(fight)).toEqual(['bob duck']);
  const burst = attack(crowd(grenade('frag'), ['duck', 'duck']), THROW, 1, 'always');
  expect([isDefending(burst), cardsOf(burst)]).toEqual([false, ['bob duck', 'cal duck']]);
  expect(isDefending(attack(duel({}, {}, { cards: { b: ['duck'] } }), SHOOT, 1, 'never'))).toBe(false);
});

it('card-duck: both sides see the same odds for each reply, which are those of that reply', () => {
  const scene = brawl({}, {}, { cards: { b: ['duck', 'ferocity'] } });
  const { odds } = scene.preview('ann', 'fight', 'bob');
  expect(odds.replies).toEqual(['Fight', 'Fight, Ferocity', 'Survive', 'Survive, Duck']);
  const supposed = [{}, { 'ferocity:bob': 'yes' }, { stance: 'survive' }, { stance: 'survive', 'duck:bob': 'yes' }];
  const killed = odds.outcomes.find(({ label }) => label === 'Killed').chances;
  expect(killed).toEqual(supposed.map((rows) => scene.chances('ann', 'fight', 'bob', rows).Killed));
  expect(killed[3]).toBeLessThan(killed[2]);
  expect(attack(scene, FIGHT).decision.choice.odds).toEqual(odds);
});

it('a save in which the attacker’s strip answered for the defender opens where it was', () => {
  const { setup, state } = brawl({}, {}, { cards: { b: ['duck'] } }).match;
  const game = Game.begin(cubes, setup, 1, state);
  const answers = [
    { ...FIGHT, rows: { stance: 'survive', 'duck:bob': 'yes' } },
    { offer: 'survive' },
    { offer: 'yes' },
  ];
  for (const answer of answers) {
    expect(game.give({ answer })).toBeUndefined();
    const { game: opened, isRewound } = Game.resume(cubes, game.history());
    expect([isRewound, opened.decision.choice]).toEqual([false, game.decision.choice]);
  }
  expect(cardsOf(game)).toEqual(['bob duck']);
});
