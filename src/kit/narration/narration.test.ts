import { expect, it } from 'vitest';
import { plainText } from '../../display/text';
import { diceDisplay, narrator } from './facts';
import { lineWriter, modelSlot } from './lines';
import { promptFrom } from './prompts';

const view = {
  setup: { players: { a: { name: 'Ann', force: { name: 'Force' } }, b: { name: 'Bo', force: { name: 'Force' } } } },
};
const models = { m1: { name: '{side}', side: 'b' } };
const lines = lineWriter((_, id) => modelSlot(models[id]), { twice: ({ count }) => `${count * 2}` });
const tell = narrator({
  wording: { heading: {}, action: { moves: '{model} moves {twice}' }, result: { rolls: '{roller} rolls' } },
  lines,
  rollsOf: (_, { roll }) => ({ dice: roll && diceDisplay(roll, 6, (face) => ({ ringed: face === 6 })) }),
  staging: {
    placeOf: () => undefined,
    cueOf: () => undefined,
    attacksOf: () => undefined,
    callouts: {},
    gestures: {},
    fates: {},
  },
});

it('tells a fact at its rank and for its model’s side, and never reads a name as a template', () => {
  const { line, rank, side } = tell(view, { name: 'moves', rule: 'move', model: 'm1', count: 3 });
  expect([plainText(line), rank, side]).toEqual(['{side} moves 6', 'action', 'b']);
  expect(tell(view, { name: 'constructor', rule: 'move' })).toBeUndefined();
});

it('names the model that rolled on its dice, and nobody on a side’s', () => {
  const fact = { name: 'rolls', rule: 'hit', roll: { label: 'Hit', faces: [3, 4, 6], need: 4 } };
  const { dice } = tell(view, { ...fact, model: 'm1' });
  expect(dice).toMatchObject({ roller: '{side}', title: 'Hit', need: '4+', side: 'b' });
  expect(dice.dice.map(({ hit }) => hit)).toEqual([false, true, true]);
  expect(tell(view, { ...fact, side: 'a' }).dice).toMatchObject({ roller: undefined, side: 'a' });
});

it('a prompt interrupts only when it is the other side’s turn', () => {
  const ask = (inTurn) =>
    promptFrom({ act: ['Turn', ''] }, { topic: 'act', side: 'a' }, { inTurn, progress: '2 left', write: () => [] });
  expect(ask('a')).toMatchObject({ detail: '2 left', interrupts: false });
  expect(ask(undefined)).toMatchObject({ detail: '2 left', interrupts: false });
  expect(ask('b')).toMatchObject({ detail: 'Out of turn', interrupts: true });
});
