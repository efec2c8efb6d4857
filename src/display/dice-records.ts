// Looking back over a game's log: how the dice fell.

import type { SideId } from '../engine/sides';
import type { DiceDisplay, Narration } from './log';

export interface DiceRecord {
  sides: number;
  /** How often each face came up, from the 1. */
  counts: number[];
  rolled: number;
  mean: number;
  expected: number;
  /** How many standard errors the mean lies above what fair dice would give. */
  luck: number;
}

function rollsIn({ dice, exchange }: Narration): DiceDisplay[] {
  return exchange ? exchange.rolls.map((roll) => roll.dice) : dice ? [dice] : [];
}

/** One record for each kind of die that a side has rolled. */
export function diceRecordsOf(log: readonly Narration[], side: SideId): DiceRecord[] {
  const rolls = log.flatMap(rollsIn).filter((roll) => roll.side === side && roll.dice.length > 0);
  return [...new Set(rolls.map(({ sides }) => sides))].map((sides) => {
    const faces = rolls.filter((roll) => roll.sides === sides).flatMap(({ dice }) => dice.map(({ face }) => face));
    const counts = Array.from({ length: sides }, (_, below) => faces.filter((face) => face === below + 1).length);
    const mean = faces.reduce((sum, face) => sum + face, 0) / faces.length;
    const expected = (sides + 1) / 2;
    const luck = (mean - expected) / Math.sqrt((sides * sides - 1) / 12 / faces.length);
    return { sides, counts, rolled: faces.length, mean, expected, luck };
  });
}
