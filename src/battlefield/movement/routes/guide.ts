// A rough way across the whole table, cube by cube, so that the exact search need look only one move ahead.
import FlatQueue from 'flatqueue';
import { planDistance, pointDistance } from '../../geometry/distance';
import { CUBE, EDGES, type Edge, OFFSET, OPPOSITE, type Point, type Spot } from '../../geometry/grid';
import { derivedFrom, entryOf } from '../../memo';
import { DOORWAY, edgeMiddle, LOW_WALL_HEIGHT, WINDOW } from '../../terrain/pieces';
import { isFloored, isRamp, type Place, surface, type Tile } from '../../terrain/tiles';
import type { Course } from '../course';
import { areaCost, isPerilous } from '../gait';
import { NEVER } from './hurdles';
import { linkEndsOn, networkOf } from './network';

/** A way into a tile from a neighbouring one. */
interface TileStep {
  from: number;
  cost: number;
  /** The middle of the doorway that it passes, if any. */
  door?: Spot;
}

/** A tile's step towards the goal, and the cost from there. It keeps its `door` only if that is shut. */
type StepToGoal = TileStep & { to: number; left: number };

/** A shut door is worth this long a detour. If there is none, the way leads up to the door. */
const SHUT_DOOR = 18;

function middleOf(tile: Tile): Place {
  const [x, y] = [(tile.west + tile.east) / 2, (tile.south + tile.north) / 2];
  return { x, y, z: surface(tile, x, y), storey: tile.cube.level - 1 };
}

function tollAt(course: Course, tile: Tile, edge: Edge): number {
  const { gait, radius, mover } = course;
  const { barriers, ramp } = course.ground.cell(tile.cube);
  if (ramp && edge !== OPPOSITE[ramp]) return NEVER;
  const kind = barriers[edge]?.kind;
  if (!kind || gait.phase) return 0;
  if (kind === 'door') return 2 * radius <= DOORWAY.width && mover.shape.height <= DOORWAY.top ? 0 : NEVER;
  if (kind === 'window') return 2 * radius <= WINDOW.width ? (gait.window ?? NEVER) : NEVER;
  if (kind !== 'low-wall' || !gait.vault || gait.vault.upTo < LOW_WALL_HEIGHT) return NEVER;
  return gait.vault.cost === 'height' ? LOW_WALL_HEIGHT : gait.vault.cost;
}

function stepAcross(course: Course, to: Tile, edge: Edge): (TileStep & { tile: Tile }) | undefined {
  const { tiles, gait } = course;
  const [east, north] = OFFSET[edge];
  const { col, row, level } = to.cube;
  const brink = edgeMiddle({ at: [col, row, level], edge });
  const floored = (out: number, along: number): boolean =>
    tiles.place(brink.x + east * out + north * along, brink.y + north * out + east * along, level - 1) !== undefined;
  const tile = tiles.at(brink.x + east, brink.y + north, level - 1);
  if (!tile || ![-1, 0, 1].some((along) => floored(-0.1, along) && floored(0.1, along))) return undefined;
  const toll = Math.max(tollAt(course, to, edge), tollAt(course, tile, OPPOSITE[edge]));
  if (toll === NEVER || isPerilous(gait, to.area)) return undefined;
  const door = course.ground.cell(to.cube).barriers[edge]?.kind === 'door' ? brink : undefined;
  return {
    from: tile.index,
    cost: toll + (CUBE * (areaCost(gait, to.area) + areaCost(gait, tile.area))) / 2,
    door,
    tile,
  };
}

/** Diagonals are open where both ways round their corner are plain. */
function stepsInto(course: Course, to: Tile): TileStep[] {
  const plain = (from: Tile | undefined, edge: Edge): Tile | undefined => {
    const step = from && stepAcross(course, from, edge);
    return step?.cost === CUBE && !step.door && !isRamp(step.tile) ? step.tile : undefined;
  };
  return EDGES.flatMap((edge, index) => {
    const next = EDGES[(index + 1) % 4] as Edge;
    const straight = stepAcross(course, to, edge);
    const corner = straight && plain(plain(to, edge), next);
    const diagonal = corner && corner === plain(plain(to, next), edge);
    return [...(straight ? [straight] : []), ...(diagonal ? [{ from: corner.index, cost: CUBE * Math.SQRT2 }] : [])];
  });
}

function linksInto(course: Course, into: Tile): TileStep[] {
  const { tiles, gait } = course;
  const steps: TileStep[] = [];
  for (let storey = 0; storey < tiles.storeys; storey++)
    for (const from of tiles.around(into, storey).filter(isFloored))
      for (const junction of linkEndsOn(course, from))
        for (const { kind, to, surcharge } of junction.links ?? []) {
          const isSafe = kind !== 'drop' || junction.z - to.z <= (gait.safeDrop ?? 0);
          if (isSafe && tiles.at(to.x, to.y, to.storey) === into)
            steps.push({ from: from.index, cost: CUBE + surcharge });
        }
  return steps;
}

/** By the safe drop, and then by `Tile.index`: every way in that is no risk. */
const stepMapsOf = derivedFrom((_: object) => new Map<number, Map<number, TileStep[]>>());

/** A place on the rough way, and the cost of getting to it. */
export interface Milestone {
  place: Place;
  cost: number;
  /** It is the goal's own cube. */
  last: boolean;
  /** It is in front of a shut door. */
  shut: boolean;
  /** The whole way's cost. */
  whole: number;
}

function placeKey({ x, y }: Spot, z: number): number {
  return (x * 1000 + y) * 1000 + z;
}

const shutPlacesOf = derivedFrom(({ doors }: Course) => new Set(doors.map(({ body: { at } }) => placeKey(at, at.z))));

/** The last search, by `Tile.index`. It is shared between searches, so that one allocates nothing for each tile. */
class CostMap {
  private readonly lefts: Float64Array;
  private readonly nexts: Int32Array;
  private readonly isExpanded: Uint8Array;
  private readonly steps: TileStep[];
  private isShut: (door: Spot | undefined, tile: Tile) => boolean = () => false;
  reached: number[] = [];

  constructor(private readonly all: readonly Tile[]) {
    this.lefts = new Float64Array(all.length).fill(NEVER);
    this.nexts = new Int32Array(all.length);
    this.isExpanded = new Uint8Array(all.length);
    this.steps = new Array(all.length);
  }

  wayFrom(from: number): StepToGoal | undefined {
    const [step, left = NEVER] = [this.steps[from], this.lefts[from]];
    if (!step || left === NEVER) return undefined;
    const door = this.isShut(step.door, this.all[from] as Tile) ? step.door : undefined;
    return { from, cost: step.cost, door, to: this.nexts[from] as number, left };
  }

  /** Searches back from the goal. Without a start it covers the whole table. */
  search(course: Course, start: Tile | undefined, goal: Tile): this {
    const { all, lefts, isExpanded } = this;
    const known = entryOf(
      stepMapsOf(networkOf(course)),
      course.gait.safeDrop ?? 0,
      () => new Map<number, TileStep[]>(),
    );
    const shut = shutPlacesOf(course);
    this.isShut = (door, { z }) => door !== undefined && !course.gait.phase && shut.has(placeKey(door, z));
    for (const index of this.reached) lefts[index] = NEVER;
    this.reached = [];
    this.enter({ from: goal.index, cost: 0 }, goal.index, 0);
    const queue = new FlatQueue<number>();
    for (let to: number | undefined = goal.index; to !== undefined && to !== start?.index; to = queue.pop()) {
      if (isExpanded[to]) continue;
      isExpanded[to] = 1;
      const into = all[to] as Tile;
      const steps = entryOf(known, to, () =>
        into.floor === 'none' ? [] : [...stepsInto(course, into), ...linksInto(course, into)],
      );
      for (const step of steps) {
        const tile = all[step.from] as Tile;
        const left = (lefts[to] as number) + step.cost + (this.isShut(step.door, tile) ? SHUT_DOOR : 0);
        if (left >= (lefts[step.from] as number)) continue;
        this.enter(step, to, left);
        const east = start ? tile.cube.col - start.cube.col : 0;
        const north = start ? tile.cube.row - start.cube.row : 0;
        queue.push(step.from, left + CUBE * Math.sqrt(east * east + north * north));
      }
    }
    return this;
  }

  private enter(step: TileStep, to: number, left: number): void {
    const { from } = step;
    if (this.lefts[from] === NEVER) this.reached.push(from);
    this.lefts[from] = left;
    this.nexts[from] = to;
    this.steps[from] = step;
    this.isExpanded[from] = 0;
  }
}

const costMapOf = derivedFrom((all: readonly Tile[]) => new CostMap(all));

function allWaysTo(course: Course, goal: Tile): Map<number, StepToGoal | undefined> {
  const costMap = costMapOf(course.tiles.all).search(course, undefined, goal);
  return new Map(costMap.reached.map((index) => [index, costMap.wayFrom(index)]));
}

/** Where the rough way to a goal has got to once it has cost `ahead`, or meets a shut door; none if there is no way. */
export function milestoneTowards(course: Course, goal: Place, ahead: number): Milestone | undefined {
  const { tiles, origin, radius } = course;
  const [start, end] = [origin, goal].map(({ x, y, storey }) => tiles.at(x, y, storey));
  const costMap = start && end && costMapOf(tiles.all).search(course, start, end);
  let way = start && costMap?.wayFrom(start.index);
  const whole = way?.left ?? 0;
  for (let cost = 0; way; way = costMap?.wayFrom(way.to)) {
    const place = middleOf(tiles.all[way.from] as Tile);
    if (way.door) {
      const share = (radius + 0.14) / planDistance(way.door, place);
      const [x, y] = [way.door.x + (place.x - way.door.x) * share, way.door.y + (place.y - way.door.y) * share];
      return { place: { ...place, x, y }, cost: cost + CUBE / 2, last: false, shut: true, whole };
    }
    if (way.to === way.from || cost >= ahead) return { place, cost, last: way.to === way.from, shut: false, whole };
    cost += way.cost;
  }
  return undefined;
}

/** What a way that does not exist counts as, on top of twice the straight line. */
const NO_WAY = 60;
/** More than a battle has goals at one time. */
const MOST_REMEMBERED = 120;

const waysKnown = derivedFrom((_: object) => new Map<string, Map<number, StepToGoal | undefined>>());
const shutDoorsOf = derivedFrom(({ doors, gait }: Course) => `${gait.safeDrop} ${doors.map(({ id }) => id)}`);

/** Roughly what it costs to go from one point to another, however far. Bodies and props are ignored. */
export function wayLength(course: Course, from: Point, to: Point): number {
  const { tiles } = course;
  const [start, goal] = [from, to].map((point) => tiles.at(point.x, point.y, tiles.storeyOf(point)));
  const straight = pointDistance(from, to);
  if (course.gait.layer || start === goal) return straight;
  if (!start || !goal) return NO_WAY + 2 * straight;
  const known = waysKnown(networkOf(course));
  if (known.size > MOST_REMEMBERED) known.clear();
  const way = entryOf(known, `${goal.index} ${shutDoorsOf(course)}`, () => allWaysTo(course, goal)).get(start.index);
  if (!way) return NO_WAY + 2 * straight;
  // The first step starts from the point itself, so that a move within a cube counts too.
  const next = way.to === goal.index ? to : middleOf(tiles.all[way.to] as Tile);
  const stepped = planDistance(middleOf(start), middleOf(tiles.all[way.to] as Tile));
  return Math.max(
    straight,
    way.left - stepped + planDistance(way.door ?? next, from) + planDistance(way.door ?? next, next),
  );
}
