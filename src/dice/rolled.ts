// A seed that holds some numbers which were already drawn: `<key>.<how many came before>.<the numbers in hex>`.
// In a link or a file it has no key, so it replays the dice that were rolled and says nothing of those to come.

export const ROLLED_PATTERN = /^([0-9a-f]{64})?\.\d{1,7}\.(?:[0-9a-f]{8}){0,5000}$/;

export function seedOfRolled(first: number, numbers: readonly number[]): string {
  return `.${first}.${numbers.map((number) => (number >>> 0).toString(16).padStart(8, '0')).join('')}`;
}

/** The numbers of `source`, with the rolled ones in their places. */
export function withRolled(source: () => number, first: number, hex: string): () => number {
  let place = -first;
  return () => {
    const [fresh, start] = [source(), 8 * place++];
    return start >= 0 && start < hex.length ? Number.parseInt(hex.slice(start, start + 8), 16) | 0 : fresh;
  };
}
