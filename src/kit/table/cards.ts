// Parts of a model's card and of the status bar.
import { compact } from 'es-toolkit';
import type { Card, RosterEntry } from '../../display/cards';
import type { Appearance } from '../../display/pieces';

/** In the order given, without those that are undefined. */
export function statsFrom(values: Record<string, string | number | undefined>): Card['stats'] {
  return Object.entries(values).flatMap(([label, value]) => (value === undefined ? [] : { label, value: `${value}` }));
}

/** "4+", or a dash for a test that the model cannot take. */
export function rollNeeded(stat: number | null): string {
  return stat === null ? '–' : `${stat}+`;
}

/** "Leader · 40 points", from those parts that apply. */
export function detailLine(...parts: (string | false | 0 | null | undefined)[]): string {
  return compact(parts).join(' · ');
}

/** The first of `isGone`, `isActive` and `isSpent` that holds gives its state. */
export function rosterEntry(
  { id, name }: { id: string; name: string },
  figure: Appearance,
  { isGone, isActive, isSpent }: Record<'isGone' | 'isActive' | 'isSpent', boolean>,
): RosterEntry {
  return { model: id, name, figure, state: isGone ? 'gone' : isActive ? 'active' : isSpent ? 'spent' : 'ready' };
}
