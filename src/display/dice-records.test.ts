import { expect, it } from 'vitest';
import { diceRecordsOf } from './dice-records';

const roll = (side, sides, faces) => ({ side, sides, dice: faces.map((face) => ({ face })) });

it('counts a side’s faces by kind of die, exchanges included, against fair dice', () => {
  const log = [
    { dice: roll('a', 6, [6, 6]) },
    { dice: roll('b', 6, [1]) },
    {},
    { exchange: { rolls: [{ dice: roll('a', 6, [5, 3]) }, { dice: roll('a', 20, [7]) }] } },
  ];
  const [d6, d20] = diceRecordsOf(log, 'a');
  expect(d6).toMatchObject({ sides: 6, counts: [0, 0, 1, 0, 1, 2], rolled: 4, mean: 5, expected: 3.5 });
  // One d6 has a variance of 35/12, so the mean of four has a standard error of 0.8539.
  expect(d6.luck).toBeCloseTo(1.5 / 0.8539, 3);
  expect(d20).toMatchObject({ rolled: 1, mean: 7, expected: 10.5 });
});
