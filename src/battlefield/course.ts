import { type Body, baseRadius } from './body';
import { topFloor } from './floors';
import { bodyFootprint, distanceTo, type Footprint } from './footprint';
import type { Gait } from './gait';
import { CUBE, type Point } from './grid';
import {
  clearHeight,
  type Hurdle,
  type HurdleMap,
  hurdleMapOf,
  hurdleOf,
  NEVER,
  outerRadius,
  tilesHindered,
} from './hurdles';
import { derivedFrom } from './memo';
import type { Obstacle } from './sight';
import { Terrain } from './terrain';
import { type Place, type Tiles, tilesOf } from './tiles';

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
}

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
  readonly neighbours: readonly Neighbour[];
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
      const bottom = gait.layer ? 0 : body.at.z;
      const top = bottom + Math.max(LEAST_HEIGHT, body.shape.height);
      return { id, print: bodyFootprint(body), outer: outerRadius(body.shape), bottom, top, keepOut };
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
    const { origin, gait } = this;
    const present = gait.layer ? this.hindrances.filter(({ wall }) => !wall) : this.hindrances;
    const hurdles: Hurdle[] = [];
    this.neighbours.forEach(({ id, print, bottom, top, keepOut }, index) => {
      const { passable, wall } = present[index] as Hindrance;
      const level = top > origin.z && bottom < origin.z + this.height;
      const now = level ? distanceTo(print, origin) : NEVER;
      if (now <= 0) return;
      const add = (kind: Hurdle['kind'], pad: number): number =>
        hurdles.push(hurdleOf(print, { pad: Math.min(pad, now), surcharge: NEVER, bottom, top, kind, id }));
      if (!passable && !(wall && gait.phase)) add('body', this.radius - this.squeeze);
      if (keepOut > 0) add('keep-out', this.radius + keepOut);
    });
    return hurdles;
  }
}

/** Cheap to make. It remembers its searches, so keep it for as long as nothing moves. */
export function courseFor(terrain: Terrain, mover: Body, gait: Gait, hindrances: readonly Hindrance[] = []): Course {
  return new Course(terrain, mover, gait, hindrances);
}
