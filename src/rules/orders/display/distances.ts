// How far a move went, which on difficult ground is less than it cost.
import { pointDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import type { Fact } from '../../../engine/facts';
import { findModel, nameOf } from '../queries/models';
import type { View } from '../state';

/** Within this, a length and a cost differ only by rounding. */
const ROUNDING = 0.15;

/** `cost` leaves out a vault, which is free. */
function inchesAlong(path: readonly Point[], cost: number): number {
  const length = path.reduce((sum, to, at) => sum + pointDistance(path[at - 1] ?? to, to), 0);
  return length > cost - ROUNDING ? cost : Math.round(length * 10) / 10;
}

/** The fact's `count` is the most MOV that any of its movers spent. */
export function distanceWords(view: View, { model, count = 0, path, paths }: Fact): string {
  const inches = path ? inchesAlong(path, count) : count;
  if (!paths) return inches < count ? `${inches}″, at a cost of ${count}″` : `${inches}″`;
  const others = Object.entries(paths).flatMap(([id, own]) => {
    const other = id === model ? undefined : findModel(view, id);
    return other ? `${nameOf(view, other)} ${inchesAlong(own, count)}″` : [];
  });
  return [`${inches}″`, ...others].join(', ');
}
