import { expect, it } from 'vitest';
import { cubeAt } from '../../../battlefield/geometry/grid';
import { Game } from '../../../engine/game';
import { branchOf, withoutPastInputs } from '../../../engine/history';
import { cubes } from '..';
import { duel } from '../testing';

const MOVE = { answer: { actor: 'ann', offer: 'move', cube: cubeAt(2, 2, 1) } };
const SHOT = { answer: { actor: 'ann', offer: 'shoot', target: 'bob' } };
const END = { answer: { actor: 'ann', offer: 'end' } };

function played(inputs, options, seed = 1) {
  const { setup, state } = duel({}, {}, options).match;
  const game = Game.begin(cubes, setup, seed, state);
  for (const input of inputs) expect(game.give(input)).toBeUndefined();
  return game;
}

const rolls = (game) => game.facts.flatMap(({ roll }) => roll?.faces ?? []);
const notes = (game) => game.facts.filter(({ name }) => name === 'took-back').length;

it('a move is taken back freely, even once its activation has ended', () => {
  expect(played([]).takeBack()).toBeUndefined();
  const once = played([MOVE, END]).takeBack();
  expect([once.isFree, once.game.state.models.ann.cube.row, once.game.decision.choice.topic]).toEqual([
    true,
    2,
    'action',
  ]);
  const twice = once.game.takeBack();
  expect([twice.isFree, twice.game.state, twice.game.canUndo]).toEqual([true, played([]).state, false]);
});

it('a shot needs the opponent’s leave, and rolls the same dice the second time', () => {
  const first = played([SHOT]);
  const { game, isFree, side } = first.takeBack();
  expect([isFree, side, rolls(game)]).toEqual([false, 'a', []]);
  game.give(SHOT);
  expect(rolls(game)).toEqual(rolls(first));
  expect(rolls(played([SHOT], {}, 2))).not.toEqual(rolls(first));
});

it('turning an item face up needs leave, and leaving it does not', () => {
  const items = [['ammo', [2, 2]]];
  expect(played([MOVE, { answer: { offer: 'item-0' } }], { items }).takeBack().isFree).toBe(false);
  expect(played([MOVE, { answer: { offer: 'no' } }], { items }).takeBack().isFree).toBe(true);
});

it('playing a card needs leave only if the hand was hidden', () => {
  const nerve = (hands) => played([{ answer: { actor: 'ann', offer: 'nerve' } }], { cards: { a: ['nerve'] }, hands });
  expect([nerve('hidden').takeBack().isFree, nerve('open').takeBack().isFree]).toEqual([false, true]);
});

it('an automatic answer goes back with the step that led to it', () => {
  const { game } = played([MOVE, { answer: { offer: 'item-0' }, automatic: true }], {
    items: [['ammo', [2, 2]]],
  }).takeBack();
  expect([game.state.models.ann.cube.row, game.redo().inputs.length]).toEqual([1, 2]);
});

it('the note of an agreed take-back outlasts further ones', () => {
  const { game } = played([MOVE, SHOT]).takeBack();
  game.give({ tookBack: 'a' });
  const earlier = game.takeBack().game;
  expect([notes(earlier), earlier.state.models.ann.cube.row, earlier.canUndo]).toEqual([1, 1, false]);
  expect(notes(Game.resume(cubes, earlier.history()).game)).toBe(1);
});

it('a concession is taken back by the side that made it', () => {
  const { game, side, isFree } = Game.resume(cubes, played([MOVE, { concedes: 'b' }]).history()).game.takeBack();
  expect([side, isFree, game.state.result, game.state.models.ann.cube.row]).toEqual(['b', true, null, 2]);
});

it('without the past’s inputs, undo goes back a whole activation', () => {
  const { game } = Game.resume(cubes, withoutPastInputs(played([MOVE, END]).history())).game.takeBack();
  expect(game.state).toEqual(played([]).state);
});

it('an open activation that now plays out differently resumes at its start', () => {
  const history = played([SHOT]).history();
  const smoky = (game) => ({
    setup: game.setup,
    get state() {
      return { ...game.state, smoke: [cubeAt(2, 3, 1)] };
    },
  });
  const changed = { ...cubes, next: (game) => cubes.next(smoky(game)) };
  expect(Game.resume(cubes, history).isRewound).toBe(false);
  const { game, isRewound } = Game.resume(changed, history);
  expect([isRewound, game.state.activation, rolls(game)]).toEqual([true, null, []]);
});

it('a branch starts at the activation that a fact belongs to, with other dice', () => {
  const game = played([SHOT, END]);
  const branch = Game.resume(cubes, branchOf(game.history(), 2, 99)).game;
  expect(branch.state).toEqual(played([]).state);
  branch.give(SHOT);
  expect(rolls(branch)).not.toEqual(rolls(game));
});
