import type { AreaKind } from '../terrain/format';

/** A rule set's costs for one mover. With none it keeps to floors and ramps: what is left out is impossible. */
export interface Gait {
  /** The cost of an inch while the base's centre is inside; at least 1. */
  areas?: Partial<Record<AreaKind, number>>;
  /** A ramp costs its length seen from above, plus this for each inch gained. Without it, its sloping length. */
  rise?: number;
  /** Low walls and props up to a height may be crossed, for a surcharge. */
  vault?: { upTo: number; cost: number | 'height' };
  /** The surcharge for passing through a window. */
  window?: number;
  /** The surcharge for passing through a ductway. */
  ductway?: number;
  /** The cost of an inch up or down a ladder. */
  ladder?: number;
  /** The cost of an inch up or down a wall that leads to a floor. */
  climb?: number;
  /** The widest gap or pitfall that may be leapt. A leap costs its length. */
  leap?: number;
  /** The highest edge that may be stepped off. The height is free. */
  drop?: number;
  /** A drop up to this height is no risk. */
  safeDrop?: number;
  /** Passes walls, props and shut doors for nothing, but cannot stop in them. */
  phase?: boolean;
  /** Ignores terrain and heights. It stops over the top floor, or under the ground. */
  layer?: 'air' | 'underground';
}

/** JSON would write every Infinity as null. */
export function gaitKey(gait: Gait): string {
  const { areas = {}, rise, vault, ductway, ladder, climb, drop, phase, layer } = gait;
  const parts = [vault?.upTo, vault?.cost, gait.window, phase, layer, rise, ductway, ladder, climb, drop];
  return `${parts.join()}/${Object.entries(areas).join()}`;
}

export function areaCost(gait: Gait, area: AreaKind | undefined): number {
  return area ? Math.max(1, gait.areas?.[area] ?? 1) : 1;
}

/** Dangerous ground is a risk only to a mover whose costs name it. */
export function isPerilous(gait: Gait, area: AreaKind | undefined): boolean {
  return area === 'dangerous' && gait.areas?.dangerous !== undefined;
}
