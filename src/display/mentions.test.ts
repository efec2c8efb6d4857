import { expect, it } from 'vitest';
import { mentionsIn, searchRules } from './mentions';

const rulebook = [
  { id: 'move', name: 'Move', text: 'Step into a cube.' },
  { id: 'half', name: 'Half Move', text: 'Go half as far.', ruling: 'Round up.' },
  { id: 'rapid', name: 'Rapid Fire (X)', text: 'May not move first.' },
  { id: 'coup', name: 'Coup de Grâce', text: 'Finish the fallen.' },
];

it('finds the longest name, whole and as the rulebook spells it', () => {
  expect(mentionsIn('Rapid Fire (X) allows a Half Move, no move or Movement.', rulebook)).toEqual([
    { text: 'Rapid Fire (X)', rule: 'rapid' },
    { text: ' allows a ' },
    { text: 'Half Move', rule: 'half' },
    { text: ', no move or Movement.' },
  ]);
});

it.each([
  ['  MOVE ', ['half', 'move', 'rapid']],
  ['grace', ['coup']],
  ['fire (', ['rapid']],
  ['our ruling', ['half']],
  ['', ['coup', 'half', 'move', 'rapid']],
  ['dragon', []],
])('searches for "%s"', (typed, ids) => {
  expect(searchRules(rulebook, typed).map(({ id }) => id)).toEqual(ids);
});
