export const SIDES = ['a', 'b'] as const;
export type SideId = (typeof SIDES)[number];

export function opponentOf(side: SideId): SideId {
  return side === 'a' ? 'b' : 'a';
}

export function forBothSides<T>(make: (side: SideId) => T): Record<SideId, T> {
  return { a: make('a'), b: make('b') };
}

/** The side with the higher number, or null if they are level. */
export function leaderBy({ a, b }: Record<SideId, number>): SideId | null {
  return a === b ? null : a > b ? 'a' : 'b';
}
