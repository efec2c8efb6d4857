// Putting facts, questions and numbers into words.

import { lookUp } from '../engine/lists';
import type { View } from '../engine/rule-set';
import type { SideId } from '../engine/sides';
import type { Narration } from './log';
import type { Line } from './text';

export type Slot = Line[number] | undefined;

/** A rule set's templates for the log, by rank and then by the name of the fact. */
type Wording = Record<Narration['rank'], Readonly<Record<string, string>>>;

const RANKS = ['heading', 'action', 'result'] as const;

/** Bookkeeping has none. */
export function templateFor(wording: Wording, name: string): { template: string; rank: Narration['rank'] } | undefined {
  for (const rank of RANKS) {
    const template = lookUp(wording[rank], name);
    if (template) return { template, rank };
  }
  return undefined;
}

export function sideSlot({ setup }: View, side: SideId | undefined): Slot {
  return side && { text: setup.players[side].name, side };
}

export function modelSlot(model: { name: string; side: SideId } | undefined): Slot {
  return model && { text: model.name, side: model.side };
}

/** "1 die", "3 dice" */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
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
