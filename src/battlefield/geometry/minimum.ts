const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** The share, from 0 to 1, at which a convex function is least, or the first found at which it is zero or less. */
export function leastAt(measure: (share: number) => number): number {
  let low = 0;
  let high = 1;
  let left = 1 - GOLDEN;
  let right = GOLDEN;
  let atLeft = measure(left);
  let atRight = measure(right);
  while (high - low > 1e-8 && atLeft > 0 && atRight > 0) {
    if (atLeft < atRight) {
      high = right;
      right = left;
      atRight = atLeft;
      left = high - (high - low) * GOLDEN;
      atLeft = measure(left);
    } else {
      low = left;
      left = right;
      atLeft = atRight;
      right = low + (high - low) * GOLDEN;
      atRight = measure(right);
    }
  }
  return atLeft < atRight ? left : right;
}
