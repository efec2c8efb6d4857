import { expect, it } from 'vitest';
import { barsOf } from './bars';

const labelled = (preview) => {
  const { headline, ...lists } = barsOf({ title: '', ...preview });
  const { bars, risks, rest } = lists;
  return [headline?.label, ...[bars, risks, rest].map((list) => list.map(({ label }) => label).join(' '))];
};
const gain = (label) => ({ label, chance: 0.5 });
const risk = (label, chance = 0.5) => ({ label, chance, tone: 'bad' });
const UNHURT = { label: 'unhurt', chance: 0.1, tone: 'plain' };

it('leads with the first gain, even if a risk is listed before it, and does not repeat it', () => {
  expect(labelled({ chances: [risk('own'), gain('down'), gain('dead'), UNHURT] })).toEqual([
    'down',
    'dead unhurt',
    'own',
    '',
  ]);
});

it('leads with a risk when there is nothing to gain', () => {
  expect(labelled({ chances: [UNHURT, risk('down'), risk('dead')] })).toEqual(['down', 'unhurt', 'dead', '']);
});

it('keeps the three likeliest risks in view in a crowd, and loses no chance', () => {
  const chances = [UNHURT, ...[...'abcdef'].map(gain), risk('w', 0.1), risk('x', 0.4), risk('y', 0.3)];
  expect(labelled({ headline: gain('any'), chances, retaliation: [risk('z', 0.9)] })).toEqual([
    'any',
    'a b c d',
    'x y z',
    'unhurt e f w',
  ]);
});
