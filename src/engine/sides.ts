export const SIDES = ['a', 'b'] as const;
export type SideId = (typeof SIDES)[number];

export function opponentOf(side: SideId): SideId {
  return side === 'a' ? 'b' : 'a';
}

export function forBothSides<T>(make: (side: SideId) => T): Record<SideId, T> {
  return { a: make('a'), b: make('b') };
}
