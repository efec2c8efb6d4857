import { expect, it } from 'vitest';
import { scene } from '../testing';

const rank = (name, y, has) =>
  Object.fromEntries([0, 1, 2].map((nth) => [`${name}${nth}`, { at: [10 + nth, y], has }]));

it('fight: leads with the likeliest victim, and adds up the losses of both sides', () => {
  const game = scene(rank('a', 10, 'troop:t'), rank('b', 11, 'mav5'));
  const { headline, toll, chances } = game.preview('a0', 'fight', 'b0', { a0: 'b0', a1: 'b1', a2: 'b2' });
  // Three touch the middle target (6+) and two each end (7+). Each target strikes its attacker on 5+.
  expect(headline).toEqual({ label: 'b1 destroyed', chance: expect.closeTo(0.5, 9) });
  expect(toll).toBe('Destroyed on average: 1.3 of theirs, 1.8 of yours');
  expect(chances.flatMap(({ label, tone }) => (tone === 'bad' ? label[0] : []))).toEqual(['a', 'a', 'a']);
});
