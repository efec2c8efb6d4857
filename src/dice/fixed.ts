import type { Dice } from './generator';

/** Dice whose faces are given beforehand. Shuffling changes nothing. */
export class FixedDice implements Dice {
  readonly faces: number[] = [];
  drawn = 0;

  roll(sides: number): number {
    const face = this.faces.shift();
    if (face === undefined) throw new Error('A die was rolled, but no face is left.');
    if (face < 1 || face > sides) throw new Error(`A d${sides} has no face ${face}.`);
    this.drawn++;
    return face;
  }

  shuffle(count: number): number[] {
    return Array.from({ length: count }, (_, index) => index);
  }
}
