// All the rays between two outlines. Everything that blocks is convex, so what blocks a beam's edges blocks the beam.
import type { Point } from '../geometry/grid';
import type { Terrain } from '../terrain/terrain';
import { sealedOff } from './occlusion';
import { type Caster, Shadows } from './shadows';
import { type Screens, screenOf } from './sightlines';
import { boundsOfOutline, type Grid, type Outline, putOn, shareOf } from './silhouettes';

const ONE_POINT: Grid = { across: 1, up: 1 };

/** The rays between one upright line of each outline, which lie in a plane. Each is from -1 at the left to 1. */
interface Lane {
  near: number;
  far: number;
}

const EDGES: readonly Lane[] = [
  { near: 1, far: -1 },
  { near: -1, far: 1 },
];

// Shared between calls, so that a beam allocates no points.
const lane: Lane = { near: 0.5, far: 0.5 };
const eye: Point = { x: 0.5, y: 0.5, z: 0.5 };
const mark: Point = { x: 0.5, y: 0.5, z: 0.5 };

/** The outlines face each other, so the left of one is the right of the other. */
class Beam {
  private readonly shadows: Shadows;
  private isDark = false;
  private hasBeenBlocked = false;

  constructor(
    private readonly terrain: Terrain,
    private from: Outline,
    private to: Outline,
    private readonly screens: Screens,
  ) {
    this.shadows = new Shadows(terrain, screens.obstacles);
  }

  reversed(): Beam {
    [this.from, this.to] = [this.to, this.from];
    return this;
  }

  /** It stops counting at `enough`. */
  countClear(eyes: Grid, marks: Grid, enough: number): number {
    let clear = 0;
    for (let near = 0; near < eyes.across; near++)
      for (let far = 0; far < marks.across && clear < enough && !this.isDark; far++) {
        lane.near = shareOf(near, eyes.across);
        lane.far = shareOf(far, marks.across);
        clear += this.countInLane(eyes, marks, enough - clear);
      }
    return clear;
  }

  /** The top ray goes first. */
  private countInLane(eyes: Grid, marks: Grid, enough: number): number {
    let clear = 0;
    let tried: Caster | undefined;
    for (let row = eyes.up - 1; row >= 0; row--)
      for (let markRow = marks.up - 1; markRow >= 0; markRow--) {
        putOn(eye, this.from, lane.near, shareOf(row, eyes.up));
        putOn(mark, this.to, lane.far, shareOf(markRow, marks.up));
        const caster = this.shadows.casterOn(eye, mark) ?? this.trace();
        if (caster === true && ++clear >= enough) return clear;
        if (typeof caster === 'boolean' || caster === tried) continue;
        tried = caster;
        if (this.isDark || this.shades(caster, lane)) return clear;
      }
    return clear;
  }

  /** What blocks the ray as it is aimed, or else whether it is clear of smoke and woods too. */
  private trace(): Caster | boolean {
    const screen = screenOf(this.terrain, eye, mark, this.screens);
    if (typeof screen === 'number') return true;
    const caster = screen.kind === 'cloud' || screen.kind === 'woods' ? undefined : this.shadows.add(screen);
    if (caster === undefined) return false;
    this.isDark = EDGES.every((edge) => this.shades(caster, edge)) || this.isNewlySealed();
    return caster;
  }

  private isNewlySealed(): boolean {
    if (this.hasBeenBlocked) return false;
    this.hasBeenBlocked = true;
    return !this.screens.ignore && sealedOff(this.terrain, boundsOfOutline(this.from), boundsOfOutline(this.to));
  }

  private shades(caster: Caster, { near, far }: Lane): boolean {
    for (let up = 1; up >= -1; up -= 2)
      if (!this.shadows.blocks(caster, putOn(eye, this.from, near, up), putOn(mark, this.to, far, up))) return false;
    return true;
  }
}

/** How many rays from an eye to the points of an outline are clear. */
export function clearRaysTo(terrain: Terrain, from: Point, to: Outline, marks: Grid, screens: Screens): number {
  const point = { x: from.x, y: from.y, z: from.z, east: 0, north: 0, half: 0 };
  return new Beam(terrain, point, to, screens).countClear(ONE_POINT, marks, Number.POSITIVE_INFINITY);
}

/** Whether any ray is clear from the `eyes` of either outline to the `marks` of the other. */
export function seeEachOther(
  terrain: Terrain,
  [one, other]: readonly [Outline, Outline],
  { eyes, marks }: { eyes: Grid; marks: Grid },
  screens: Screens,
): boolean {
  const beam = new Beam(terrain, one, other, screens);
  return beam.countClear(eyes, marks, 1) > 0 || beam.reversed().countClear(eyes, marks, 1) > 0;
}
