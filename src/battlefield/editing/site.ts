// A table while it is being generated. Whatever is put on it is also put half a turn round, so neither side is favoured.
import type { Battlefield } from '../terrain/format';
import { joined, type Layout, laidOut, type Stack, stacksIn, withLayout } from './layout';
import type { Random } from './random';
import type { Theme } from './themes';
import { mirrored } from './turning';

/** A `way` is kept clear of everything, and a `road` of all but props. */
export type Claim = 'built' | 'way' | 'road' | 'filled';

export class Site {
  readonly cols: number;
  readonly rows: number;
  private readonly claims = new Map<string, Claim>();
  private layout: Required<Layout>;

  constructor(
    readonly pattern: Battlefield,
    readonly theme: Theme,
    readonly random: Random,
  ) {
    [this.cols, this.rows] = pattern.size;
    this.layout = joined({ objectives: pattern.objectives });
  }

  get battlefield(): Battlefield {
    return withLayout(laidOut(this.pattern, {}), this.layout);
  }

  /** One of each stack and its image. */
  get half(): Stack[] {
    return stacksIn([1, 1], [this.cols, Math.floor(this.rows / 2)]);
  }

  contains([col, row]: Stack): boolean {
    return col >= 1 && col <= this.cols && row >= 1 && row <= this.rows;
  }

  imageOf([col, row]: Stack): Stack {
    return [this.cols + 1 - col, this.rows + 1 - row];
  }

  claimOn(stack: Stack): Claim | undefined {
    return this.claims.get(`${stack}`);
  }

  isFree(stack: Stack): boolean {
    return this.contains(stack) && !this.claimOn(stack);
  }

  /** On the table, with nothing in it that stops a model. */
  isOpen(stack: Stack): boolean {
    return this.contains(stack) && !['built', 'filled'].includes(this.claimOn(stack) ?? '');
  }

  claim(stacks: readonly Stack[], claim: Claim): void {
    for (const stack of stacks) for (const each of [stack, this.imageOf(stack)]) this.claims.set(`${each}`, claim);
  }

  add(layout: Layout): void {
    this.layout = joined(this.layout, layout, mirrored(layout, 'half-turn', this.pattern.size));
  }

  remove(isGone: (barrier: Battlefield['barriers'][number]) => boolean): void {
    const { barriers } = this.layout;
    const images = mirrored({ barriers }, 'half-turn', this.pattern.size).barriers;
    const kept = barriers.filter((barrier, index) => !isGone(barrier) && !isGone(images[index] ?? barrier));
    this.layout = { ...this.layout, barriers: kept };
  }
}
