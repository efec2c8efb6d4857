// Putting facts, questions and numbers into words.

import type { View } from '../engine/rule-set';
import type { SideId } from '../engine/sides';
import type { Line } from './text';

export type Slot = Line[number] | undefined;

export function sideSlot({ setup }: View, side: SideId | undefined): Slot {
  return side && { text: setup.players[side].name, side };
}

/** "1 die", "3 dice" */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "Wardens win", but "Cinder Pact wins" and "Chris wins". */
export function isPlural(name: string): boolean {
  return /[^aisu]s$/.test(name);
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

/** "5 to 3", the higher first. */
export function scoreline({ a, b }: Record<SideId, number>): string {
  return `${Math.max(a, b)} to ${Math.min(a, b)}`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
