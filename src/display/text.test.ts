import { expect, it } from 'vitest';
import { fillLine, percent, plainText } from './text';

it('shows a chance without claiming certainty', () => {
  expect([0, 0.001, 0.875 - 1e-15, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '88%', '>99%', '100%']);
});

it('leaves a name that looks like a slot as it was typed', () => {
  const line = fillLine('{side} scores {count}', { side: { text: '{count}', side: 'a' }, count: { text: '3' } });
  expect(plainText(line)).toBe('{count} scores 3');
});
