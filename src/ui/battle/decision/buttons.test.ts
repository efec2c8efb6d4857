import { groupBy, mapValues, pickBy, uniq } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { randomBot } from '../../../bots/random';
import { selfPlay } from '../../../bots/self-play';
import { SeededDice } from '../../../dice/generator';
import { isOpen } from '../../../engine/choices';
import { Decision } from '../../../engine/decision';
import { Game } from '../../../engine/game';
import { setupFrom } from '../../../kit/set-up/setups';
import { RULE_SETS } from '../../../rules/registry';
import { buttonsOf, MOST_MAIN_BUTTONS } from './buttons';

const PLAYED_ON = import.meta.env.MODE === 'soak' ? 2000 : 60;
/** These do not start on the table. */
const SUMMONED = ['turf-risen', 'marsh-light'];

/** Passing where it can, so that nobody is shot before being looked at. */
function quietAnswer(decision, dice) {
  const pass = decision.offers().find((offer) => offer.declines && isOpen(offer));
  return pass ? { offer: pass.id } : (decision.choice.suggested ?? randomBot(decision, dice));
}

/** Each shipped unit in its side's first turn, from the first of its force's lists that has it. */
function* shippedUnits(rules) {
  for (const force of rules.catalogue.forces) {
    const unseen = new Set((force.units ?? force.fighters).map(({ id }) => id));
    for (const { id: size } of rules.catalogue.sizes) {
      if (unseen.size === 0) break;
      const setup = setupFrom(rules, { size, players: { a: { force: force.id } } });
      const [game, dice] = [Game.begin(rules, setup, 1), new SeededDice(1)];
      while (game.decision.choice.side !== 'a' || game.decision.actors.length < 2 || rules.status(game).round < 1)
        game.give({ answer: quietAnswer(game.decision, dice) });
      for (const actor of game.decision.actors)
        if (unseen.delete(game.state.models?.[actor].unit ?? actor.replace('a-', '')))
          yield buttonsOf(game.decision, { actor });
    }
    expect([...unseen].filter((id) => !SUMMONED.includes(id))).toEqual([]);
  }
}

/** Every shipped unit, and then one model at each moment of a game, in whatever state that leaves it. */
function* barsOf(rules) {
  yield* shippedUnits(rules);
  let played = 0;
  for (const { decision } of selfPlay(
    rules,
    2,
    { a: randomBot, b: randomBot },
    { size: rules.catalogue.sizes[0].id },
  )) {
    if (played++ > PLAYED_ON) return;
    if (decision?.actors.length > 0) yield buttonsOf(decision, { actor: decision.actors.at(-1) });
  }
}

describe.each(await Promise.all(RULE_SETS.map(({ load }) => load())))('the action bar of $id', (rules) => {
  it('keeps each action’s key from model to model, and seven large buttons at most', { timeout: 300_000 }, () => {
    const bars = [...barsOf(rules)];
    // An action that turns into the one that ends, as Idle does, takes that one's key.
    const uses = groupBy(bars.flat(), ({ offer }) => `${offer.id}${offer.declines ? ', ending' : ''}`);
    const keys = mapValues(uses, (buttons) => uniq(buttons.map(({ key }) => key)));
    expect(pickBy(keys, (each) => each.length > 1)).toEqual({});
    expect(keys).toMatchObject({ move: ['1'], shoot: ['3'] });
    for (const bar of bars) {
      const taken = bar.flatMap(({ key }) => key ?? []);
      expect(taken).toEqual(uniq(taken));
      const main = bar.filter(({ section }) => section === 'main');
      expect(main.filter(({ key }) => !key)).toEqual([]);
      expect(main.length <= MOST_MAIN_BUTTONS || main.every(({ offer }) => isOpen(offer))).toBe(true);
    }
  });
});

function barOf(...offers) {
  const rules = { offers: (_view, _choice, actor) => (actor ? offers : []) };
  const buttons = buttonsOf(new Decision(rules, {}, { side: 'a', topic: 'act', actors: ['ann'] }), { actor: 'ann' });
  return buttons.map(({ offer, key = '-', section }) => `${offer.id} ${key} ${section}`);
}

it('sorts main actions by key, and puts away those that are rare or not at hand', () => {
  expect(
    barOf(
      { id: 'shoot', hotkey: 3 },
      { id: 'move', hotkey: 1, refusal: 'No.' },
      { id: 'door', section: 'situational' },
      { id: 'climb', section: 'situational', refusal: 'No.' },
      { id: 'new' },
      { id: 'end', declines: true },
    ),
  ).toEqual(['move 1 main', 'shoot 3 main', 'door - situational', 'climb - rare', 'new - rare', 'end E turn']);
});

it('makes room for an eighth action by putting away one that is refused', () => {
  const offers = [1, 2, 3, 4, 5, 6, 7, 9].map((hotkey) => ({
    id: 'act',
    hotkey,
    refusal: hotkey < 4 ? 'No.' : undefined,
  }));
  expect(barOf(...offers).filter((button) => button.endsWith('rare'))).toEqual(['act 3 rare']);
});

it('numbers the answers to a question as they come', () => {
  expect(barOf({ id: 'step' }, { id: 'stay', declines: true }, { id: 'land' })).toEqual([
    'step 1 main',
    'stay E turn',
    'land 2 main',
  ]);
});
