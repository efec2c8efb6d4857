import { type Body, baseRadius, outerRadius } from './body';
import { topFloor } from './floors';
import { bodyFootprint, distanceTo, type Footprint } from './footprint';
import type { Gait } from './gait';
import { CUBE, type Point } from './grid';
import { clearHeight, type Hurdle, type HurdleMap, hurdleMapOf, hurdleOf, NEVER, tilesHindered } from './hurdles';
import { derivedFrom } from './memo';
import type { Obstacle } from './sight';
import { Terrain } from './terrain';
import { type Place, type Tile, type Tiles, tilesOf } from './tiles';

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
  readonly doors: readonly Obstacle[];
  private readonly neighbours: readonly Neighbour[];
  private readonly nearby = new Map<Tile, Neighbour[]>();
  private passing?: { all: Hurdle[]; byTile: (Hurdle[] | undefined)[] };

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
    this.doors = gait.layer ? [] : hindrances.filter(({ wall }) => wall);
    this.neighbours = (gait.layer ? hindrances.filter(({ wall }) => !wall) : hindrances).map((hindrance) => {
      const { id, body, keepOut = 0 } = hindrance;
      const passable = Boolean(hindrance.passable || (hindrance.wall && gait.phase));
      const bottom = gait.layer ? 0 : body.at.z;
      const top = bottom + Math.max(LEAST_HEIGHT, body.shape.height);
      return { id, print: bodyFootprint(body), outer: outerRadius(body.shape), bottom, top, keepOut, passable };
    });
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
    const near = this.neighbours.filter(({ print, outer, keepOut }) => {
      const apart = Math.max(tile.west - print.x, print.x - tile.east, tile.south - print.y, print.y - tile.north);
      return apart <= outer + this.outer + keepOut + AMPLE;
    });
    this.nearby.set(tile, near);
    return near;
  }

  /** The hindrances that cannot be passed, and their keep-out zones. They are sorted into tiles only for a move. */
  get bodies(): { all: readonly Hurdle[]; byTile: readonly (readonly Hurdle[] | undefined)[] } {
    if (this.passing) return this.passing;
    const all = this.bodyHurdles();
    const byTile = new Array<Hurdle[] | undefined>(this.tiles.all.length);
    for (const hurdle of all)
      for (const { index } of tilesHindered(this.tiles, hurdle, hurdle.pad, this.height))
        if (byTile[index]) byTile[index].push(hurdle);
        else byTile[index] = [hurdle];
    this.passing = { all, byTile };
    return this.passing;
  }

  private bodyHurdles(): Hurdle[] {
    const { origin } = this;
    const hurdles: Hurdle[] = [];
    for (const { id, print, bottom, top, keepOut, passable } of this.neighbours) {
      const now = top > origin.z && bottom < origin.z + this.height ? distanceTo(print, origin) : NEVER;
      if (now <= 0) continue;
      const pad = Math.min(now, this.radius - this.squeeze);
      if (!passable) hurdles.push(hurdleOf(print, { pad, surcharge: NEVER, bottom, top, kind: 'body', id }));
      const wide = Math.min(now, this.radius + keepOut);
      if (keepOut > 0)
        hurdles.push(hurdleOf(print, { pad: wide, surcharge: NEVER, bottom, top, kind: 'keep-out', id }));
    }
    return hurdles;
  }
}

/** Cheap to make. It remembers its searches, so keep it for as long as nothing moves. */
export function courseFor(terrain: Terrain, mover: Body, gait: Gait, hindrances: readonly Hindrance[] = []): Course {
  return new Course(terrain, mover, gait, hindrances);
}
