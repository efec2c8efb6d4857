// The labels that are wanted now. Any part of the scene may pin one, and one layer draws them all.
import type { ReactNode } from 'react';
import type { Body } from '../../battlefield/geometry/body';
import type { Point } from '../../battlefield/geometry/grid';

export interface PinnedLabel {
  /** A function is read at every frame. */
  at: Point | (() => Point);
  /** Its first word is one of the kinds in placement.ts. */
  className: string;
  /** The model that it belongs to, whose base is at `at`. It stands over that model's head. */
  shape?: Body['shape'];
  /** Where there is not room for all of a kind, the higher are shown. */
  urgency?: number;
  children: ReactNode;
}

export const pinnedLabels = new Map<string, PinnedLabel>();
const listeners = new Set<() => void>();
let changes = 0;

export function pinLabel(id: string, label: PinnedLabel | undefined): void {
  if (label) pinnedLabels.set(id, label);
  else pinnedLabels.delete(id);
  changes++;
  for (const listener of listeners) listener();
}

export const labelChanges = (): number => changes;

export function watchLabels(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
