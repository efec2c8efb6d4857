// Rules ask who is on the table thousands of times between two changes to any model.
import { latelyDerivedFrom } from '../battlefield/memo';
import type { SideId } from '../engine/sides';

interface Enlisted {
  side: SideId;
  status: string;
}

type BySide<Model> = Record<SideId | 'both', readonly Model[]>;

function bySide<Model extends Enlisted>(both: readonly Model[]): BySide<Model> {
  return { a: both.filter(({ side }) => side === 'a'), b: both.filter(({ side }) => side === 'b'), both };
}

const called = latelyDerivedFrom((models: Readonly<Record<string, Enlisted>>) => {
  const all = Object.values(models);
  return { all: bySide(all), present: bySide(all.filter(({ status }) => status === 'on-table')) };
});

/** One side's models or both sides', wherever they are. */
export function enlisted<Model extends Enlisted>(
  models: Readonly<Record<string, Model>>,
  side?: SideId,
): readonly Model[] {
  return called(models).all[side ?? 'both'] as readonly Model[];
}

/** Those of them that are on the table. */
export function present<Model extends Enlisted>(
  models: Readonly<Record<string, Model>>,
  side?: SideId,
): readonly Model[] {
  return called(models).present[side ?? 'both'] as readonly Model[];
}
