import { expect, it } from 'vitest';
import { applyPatch } from '../../../engine/facts';
import { beginLesson } from '../../../kit/aids/lessons';
import { setupFrom } from '../../../kit/set-up/setups';
import { orders } from '..';
import { COVER, duel, facingOff, position, TestGame, WALL } from '../testing';

const { aids } = orders;

it('the lesson’s dice tell its story', () => {
  const game = beginLesson(orders, aids.lesson);
  for (const { answer } of aids.lesson.steps) expect(game.give({ answer })).toBeUndefined();
  const fallen = Object.values(game.state.models).filter(({ wounds }) => wounds === 0);
  expect(fallen.map(({ name }) => name)).toEqual(['Ferrymaster', 'Deckhand 1', 'Stowaway']);
  expect(game.state.relays.map(({ holder }) => holder)).toEqual([null, 'a', null]);
});

it('the glossary explains the headings of every shipped trooper’s card, and no others', () => {
  const headings = orders.catalogue.forces.flatMap(({ id: force }) => {
    const setup = setupFrom(orders, { size: 'full', secrets: 'open', players: { a: { force }, b: { force } } });
    const view = { setup, state: orders.begin(setup) };
    return Object.keys(view.state.models).flatMap((id) => orders.card(view, id).stats.map(({ label }) => label));
  });
  expect(new Set(headings)).toEqual(new Set(Object.keys(aids.glossary)));
});

it('says what a trooper sees, or why it does not', () => {
  const games = [duel(), duel({}, {}, COVER), duel({}, {}, WALL), duel({ facing: 180 })];
  expect(games.map(({ match }) => aids.sighting(match, 'ann', 'bob').note)).toEqual([
    'In the open',
    'Partial Cover',
    'Not in sight',
    'Out of arc',
  ]);
});

it('the umpire’s MOD is on one side’s rolls, and nobody is felled in the middle of an Order', () => {
  const [setup, state] = position(facingOff({ items: 'normal' }));
  const game = new TestGame(setup, applyPatch(state, aids.dialled({ setup, state }, undefined, 'mod-a', '-3')));
  expect(game.shoot([20, 20], 'shoot rifle').rolls).toEqual(['ann 1@12 v bob 1@15']);
  const [wounds] = aids.dials(game.act('ann', 'idle').match, 'bob');
  expect(wounds.options.at(-1)).toMatchObject({ id: 'dead', refusal: 'Finish or undo this Order first.' });
});
