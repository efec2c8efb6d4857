import type { Course } from './course';
import { between, planDistance } from './distance';
import type { AreaKind } from './format';
import type { Point } from './grid';
import { NEVER } from './hurdles';
import type { Link } from './links';
import { type Manner, type StrideLog, stride } from './stride';
import { isRamp, type Place, surface } from './tiles';

export type LegKind = 'walk' | 'vault' | 'leap' | 'ladder' | 'climb' | 'drop' | 'ductway' | 'fly';

/** A straight part of a route with one kind of going. */
export interface Leg {
  kind: LegKind;
  from: Point;
  to: Point;
  cost: number;
  area?: AreaKind;
  /** Of a drop, ladder or climb, or of what is vaulted. */
  height?: number;
}

/** A stride, cut wherever its going changes; none if it cannot be made. */
export function strideLegs(course: Course, from: Place, to: Place, manner: Manner): Leg[] | undefined {
  const log: StrideLog = { ground: [], vaults: [] };
  const cost = stride(course, from, to, manner, log);
  const length = planDistance(from, to);
  if (cost === NEVER) return undefined;
  if (length === 0) return [];
  if (course.gait.layer) return [{ kind: 'fly', from: course.pointOf(from), to: course.pointOf(to), cost }];
  const cuts = log.vaults.flatMap((vault) => [vault.from, vault.to]).sort((a, b) => a - b);
  const legs: Leg[] = [];
  let going = '';
  for (const { tile, borne, rate, ...stretch } of log.ground) {
    const pointAt = (along: number): Point => {
      const { x, y } = along >= length ? to : between(from, to, along / length);
      return { x, y, z: surface(tile, x, y) };
    };
    let first = stretch.from;
    for (const last of [...cuts.filter((cut) => cut > stretch.from && cut < stretch.to), stretch.to]) {
      if (last <= first) continue;
      const over = log.vaults.filter((vault) => vault.from < last && vault.to > first);
      const entered = over.filter((vault) => vault.from >= first).reduce((sum, vault) => sum + vault.surcharge, 0);
      const kind = !borne ? 'leap' : over.length > 0 ? 'vault' : 'walk';
      const leg: Leg = { kind, from: pointAt(first), to: pointAt(last), cost: (last - first) * rate + entered };
      if (borne && tile.area) leg.area = tile.area;
      if (kind === 'vault')
        leg.height = course.gait.phase ? 0 : Math.max(...over.map(({ hurdle }) => hurdle.top)) - tile.z;
      const now = `${kind} ${leg.area} ${isRamp(tile) ? rate : ''} ${tile.riseEast} ${tile.riseNorth}`;
      const before = legs.at(-1);
      if (before && now === going) Object.assign(before, { to: leg.to, cost: before.cost + leg.cost });
      else legs.push(leg);
      [going, first] = [now, last];
    }
  }
  return legs;
}

export function linkLeg(course: Course, from: Place, { kind, to }: Link, cost: number): Leg {
  const leg: Leg = { kind, from: course.pointOf(from), to: course.pointOf(to), cost };
  if (kind !== 'walk' && kind !== 'ductway') leg.height = Math.abs(from.z - to.z);
  return leg;
}
