import { type Body, baseRadius, outerRadius } from '../geometry/body';
import { planDistance } from '../geometry/distance';
import { bodyFootprint, distanceTo, type Footprint } from '../geometry/footprint';
import { CUBE, floorCentre, type Point, type Spot } from '../geometry/grid';
import { derivedFrom, entryOf } from '../memo';
import type { Obstacle } from '../sight/sight';
import { topFloor } from '../terrain/floors';
import { Terrain } from '../terrain/terrain';
import { type Place, type Tile, type Tiles, tilesOf } from '../terrain/tiles';
import type { Gait } from './gait';
import { clearHeight, type Hurdle, type HurdleMap, hinders, hurdleMapOf, hurdleOf, NEVER } from './routes/hurdles';

/** A model, token or door leaf in a mover's way. */
export interface Hindrance extends Obstacle {
  /** It may be walked through, though never stopped on. */
  passable?: boolean;
  /** Inches to keep from its base, unless a wall is between. A mover that starts nearer may get no nearer. */
  keepOut?: number;
  /** It counts as a wall. */
  wall?: boolean;
}

/** A hindrance, as the test for room reads it. */
export interface Neighbour {
  id: string;
  print: Footprint;
  outer: number;
  bottom: number;
  top: number;
  keepOut: number;
  passable: boolean;
  /** Its body, unless that can be passed, and its keep-out zone. They are made only for a move. */
  hurdles: Hurdle[] | undefined;
  /** The shut doors that could end its keep-out zone. They are listed only when a base comes that near. */
  doors: Obstacle[] | undefined;
}

/** Room is measured up to this many inches. */
export const AMPLE = 0.5;
/** Prone bodies count as this tall, or one could lie across another that is a little lower on a ramp. */
const LEAST_HEIGHT = 1.2;
/** A square base may brush another by this much in passing, since rounded places never leave an exact fit. */
const SQUEEZE = 0.03;

const emptied = derivedFrom(
  ({ battlefield, cols, rows }: Terrain) =>
    new Terrain({
      ...battlefield,
      size: [cols, rows, 1],
      ...{ floors: [], ramps: [], barriers: [], ladders: [], props: [], areas: [] },
    }),
);

/** The table as one mover finds it. */
export class Course {
  /** The terrain that it moves over, which is bare in the air and underground. */
  readonly ground: Terrain;
  readonly tiles: Tiles;
  readonly fixed: HurdleMap;
  /** Of the circle that it sweeps. */
  readonly radius: number;
  readonly outer: number;
  readonly height: number;
  readonly squeeze: number;
  readonly origin: Place;
  private leaves: readonly Obstacle[] | undefined;
  /** A move meets few of the hindrances, so each is looked at only when the mover comes near. */
  private readonly neighbours = new Map<Hindrance, Neighbour>();
  private readonly nearby = new Map<Tile, Neighbour[]>();
  private readonly hindering = new Map<Tile, Hurdle[]>();

  constructor(
    readonly terrain: Terrain,
    readonly mover: Body,
    readonly gait: Gait,
    readonly hindrances: readonly Hindrance[],
  ) {
    this.ground = gait.layer ? emptied(terrain) : terrain;
    this.tiles = tilesOf(this.ground);
    this.fixed = hurdleMapOf(this.ground, mover.shape, gait);
    this.radius = baseRadius(mover.shape);
    this.outer = outerRadius(mover.shape);
    this.height = Math.max(LEAST_HEIGHT, clearHeight(mover.shape));
    this.squeeze = mover.shape.kind === 'box' ? SQUEEZE : 0;
    this.origin = this.locate(mover.at);
  }

  get doors(): readonly Obstacle[] {
    this.leaves ??= this.gait.layer ? [] : this.hindrances.filter(({ wall }) => wall);
    return this.leaves;
  }

  doorsBeside(neighbour: Neighbour): readonly Obstacle[] {
    const reach = 2 * (neighbour.outer + this.outer + neighbour.keepOut + AMPLE) + CUBE;
    neighbour.doors ??= this.doors.filter(({ body }) => planDistance(body.at, neighbour.print) <= reach);
    return neighbour.doors;
  }

  /** A point's place on its storey, whether or not a floor bears it. */
  locate(point: Point): Place {
    const { x, y } = point;
    const storey = this.tiles.storeyOf(point);
    return this.tiles.place(x, y, storey) ?? { x, y, z: storey * CUBE, storey };
  }

  /** A place as the rule set knows it. */
  pointOf(place: Point): Point {
    return this.gait.layer === 'air' ? topFloor(this.terrain, place) : { x: place.x, y: place.y, z: place.z };
  }

  /** Those that could leave the mover less than ample room somewhere on a tile. */
  neighboursOf(tile: Tile): readonly Neighbour[] {
    const known = this.nearby.get(tile);
    if (known) return known;
    const near = this.neighboursRound(floorCentre(tile.cube), CUBE / 2 + AMPLE);
    this.nearby.set(tile, near);
    return near;
  }

  /** The bodies and keep-out zones that the mover could touch with its centre on a tile. */
  hurdlesOn(tile: Tile): readonly Hurdle[] {
    const known = this.hindering.get(tile);
    if (known) return known;
    const hurdles: Hurdle[] = [];
    for (const neighbour of this.neighboursOf(tile))
      for (const hurdle of this.hurdlesOf(neighbour)) if (hinders(hurdle, tile, this.height)) hurdles.push(hurdle);
    this.hindering.set(tile, hurdles);
    return hurdles;
  }

  /** The same for a square round a spot, on every storey. */
  hurdlesRound(spot: Spot, inches: number): Hurdle[] {
    return this.neighboursRound(spot, inches + AMPLE).flatMap((neighbour) => this.hurdlesOf(neighbour));
  }

  private neighboursRound({ x, y }: Spot, inches: number): Neighbour[] {
    const near: Neighbour[] = [];
    for (const hindrance of this.hindrances) {
      const { at, shape } = hindrance.body;
      const apart = Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) - inches - this.outer;
      if (apart > outerRadius(shape) + (hindrance.keepOut ?? 0) || (this.gait.layer && hindrance.wall)) continue;
      near.push(entryOf(this.neighbours, hindrance, () => this.neighbourFrom(hindrance)));
    }
    return near;
  }

  private neighbourFrom({ id, body, keepOut = 0, wall, passable: isOpen }: Hindrance): Neighbour {
    const passable = Boolean(isOpen || (wall && this.gait.phase));
    const bottom = this.gait.layer ? 0 : body.at.z;
    const top = bottom + Math.max(LEAST_HEIGHT, body.shape.height);
    const [print, outer] = [bodyFootprint(body), outerRadius(body.shape)];
    return { id, print, outer, bottom, top, keepOut, passable, hurdles: undefined, doors: undefined };
  }

  private hurdlesOf(neighbour: Neighbour): Hurdle[] {
    if (neighbour.hurdles) return neighbour.hurdles;
    const { origin } = this;
    const { id, print, bottom, top, keepOut, passable } = neighbour;
    const now = top > origin.z && bottom < origin.z + this.height ? distanceTo(print, origin) : NEVER;
    const padded = (kind: Hurdle['kind'], pad: number): Hurdle =>
      hurdleOf(print, { pad: Math.min(now, pad), surcharge: NEVER, bottom, top, kind, id });
    neighbour.hurdles = [];
    if (now > 0 && !passable) neighbour.hurdles.push(padded('body', this.radius - this.squeeze));
    if (now > 0 && keepOut > 0) neighbour.hurdles.push(padded('keep-out', this.radius + keepOut));
    return neighbour.hurdles;
  }
}

/** Cheap to make. It remembers its searches, so keep it for as long as nothing moves. */
export function courseFor(terrain: Terrain, mover: Body, gait: Gait, hindrances: readonly Hindrance[] = []): Course {
  return new Course(terrain, mover, gait, hindrances);
}
