import { between, planDistance } from '../../geometry/distance';
import type { Point } from '../../geometry/grid';
import type { AreaKind } from '../../terrain/format';
import { isRamp, type Place, surface } from '../../terrain/tiles';
import type { Course } from '../course';
import { NEVER } from './hurdles';
import type { Link } from './links';
import { type MoveMode, type StrideLog, stride } from './stride';

type LegKind = 'walk' | 'vault' | 'leap' | 'ladder' | 'climb' | 'drop' | 'ductway' | 'fly';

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

type Going = StrideLog['ground'][number];

function slopeAlike({ tile, rate }: Going, other: Going): boolean {
  const risesAlike = tile.riseEast === other.tile.riseEast && tile.riseNorth === other.tile.riseNorth;
  return risesAlike && (!isRamp(tile) || rate === other.rate);
}

/** A stride, cut wherever its going changes; none if it cannot be made. */
export function strideLegs(course: Course, from: Place, to: Place, mode: MoveMode): Leg[] | undefined {
  const log: StrideLog = { ground: [], vaults: [] };
  const cost = stride(course, from, to, mode, log);
  const length = planDistance(from, to);
  if (cost === NEVER) return undefined;
  if (length === 0) return [];
  if (course.gait.layer) return [{ kind: 'fly', from: course.pointOf(from), to: course.pointOf(to), cost }];
  const cuts = log.vaults.length > 0 ? log.vaults.flatMap((vault) => [vault.from, vault.to]).sort((a, b) => a - b) : [];
  const legs: Leg[] = [];
  let going: Going | undefined;
  for (const ground of log.ground) {
    const pointAt = (along: number): Point => {
      const { x, y } = along >= length ? to : between(from, to, along / length);
      return { x, y, z: surface(ground.tile, x, y) };
    };
    let first = ground.from;
    for (const last of [...cuts.filter((cut) => cut > ground.from && cut < ground.to), ground.to]) {
      if (last <= first) continue;
      const leg: Leg = { kind: 'walk', from: pointAt(first), to: pointAt(last), cost: (last - first) * ground.rate };
      const over = log.vaults.filter((vault) => vault.from < last && vault.to > first);
      leg.cost += over.reduce((sum, vault) => sum + (vault.from >= first ? vault.surcharge : 0), 0);
      leg.kind = !ground.borne ? 'leap' : over.length > 0 ? 'vault' : 'walk';
      if (ground.borne && ground.tile.area) leg.area = ground.tile.area;
      if (leg.kind === 'vault')
        leg.height = course.gait.phase ? 0 : Math.max(...over.map(({ hurdle }) => hurdle.top)) - ground.tile.z;
      const before = legs.at(-1);
      if (before?.kind === leg.kind && before.area === leg.area && going && slopeAlike(going, ground)) {
        before.to = leg.to;
        before.cost += leg.cost;
      } else legs.push(leg);
      going = ground;
      first = last;
    }
  }
  return legs;
}

export function linkLeg(course: Course, from: Place, { kind, to }: Link, cost: number): Leg {
  const leg: Leg = { kind, from: course.pointOf(from), to: course.pointOf(to), cost };
  if (kind !== 'walk' && kind !== 'ductway') leg.height = Math.abs(from.z - to.z);
  return leg;
}
