/** For a stored game or work. No two tabs will draw the same. */
export function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';
}
