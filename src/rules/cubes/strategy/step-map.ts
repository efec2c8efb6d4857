// How far it is from cube to cube for each kind of mover, and where in a cube it can stand. Models are left out.
import type { Shape } from '../../../battlefield/geometry/body';
import {
  type Cube,
  cubeDistance,
  type Edge,
  floorCentre,
  neighbour,
  type Point,
} from '../../../battlefield/geometry/grid';
import { derivedFrom, entryOf } from '../../../battlefield/memo';
import { nearestSpot } from '../../../battlefield/placement/spots';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import { crossingOf } from '../queries/barriers';
import { terrainClimbs } from '../queries/climbs';
import { allModels, forbiddenBy } from '../queries/models';
import { crossingRefusal, type Mover, moverOf, terrainSteps } from '../queries/steps';
import type { Model, View } from '../state';

/** In steps. A diagonal counts a little more, so that of two equal ways the straighter is taken. */
const DIAGONAL = 1.04;
export const CLIMB = 2;
/** Each cube of a gap that no way crosses counts as this many steps. */
const OUT_OF_REACH = 2;

export function indexOf({ cols, rows }: Terrain, { col, row, level }: Cube): number {
  return ((level - 1) * rows + row - 1) * cols + col - 1;
}

/** More goals than a battle has at one time. Each costs a number for every floor of the table. */
const MOST_FIELDS = 200;

export class StepMap {
  private readonly terrain: Terrain;
  /** For each cube, those that lead to it. */
  private readonly sources = new Map<number, { from: number; steps: number }[]>();
  private readonly distanceFields = new Map<number | string, Map<number, number>>();

  constructor(
    private readonly mover: Mover,
    climbs: boolean,
    barred: readonly number[],
  ) {
    const { terrain } = mover;
    this.terrain = terrain;
    for (const cube of terrain.floored)
      for (const leg of [...terrainSteps(mover, cube), ...(climbs ? terrainClimbs(mover, cube) : [])]) {
        const to = indexOf(terrain, leg.to);
        if (leg.refusal || leg.drop > 1 || barred.includes(to)) continue;
        const steps = leg.kind === 'climb' ? CLIMB : leg.heading?.length === 2 ? DIAGONAL : 1;
        entryOf(this.sources, to, () => []).push({ from: indexOf(terrain, cube), steps });
      }
  }

  /** Infinite if there is no way. */
  steps(from: Cube, to: Cube): number {
    const end = indexOf(this.terrain, to);
    return this.read(from, end, () => [[end, 0]]);
  }

  /** The same, but where there is no way it leads as near as can be. */
  stepsTowards(from: Cube, to: Cube): number {
    const { terrain } = this;
    const steps = this.steps(from, to);
    if (Number.isFinite(steps)) return steps;
    const nearest = this.read(from, `near ${indexOf(terrain, to)}`, () =>
      terrain.floored.map((cube) => [indexOf(terrain, cube), OUT_OF_REACH * cubeDistance(cube, to)]),
    );
    return Math.min(nearest, OUT_OF_REACH * cubeDistance(from, to));
  }

  /** The step off the table included. */
  stepsOff(from: Cube, edge: Edge): number {
    const { terrain, mover } = this;
    return this.read(from, edge, () =>
      terrain.floored
        .filter((cube) => cube.level === 1 && !terrain.contains(neighbour(cube, edge)))
        .filter((cube) => !crossingRefusal(mover, crossingOf(terrain, cube, edge)))
        .map((cube) => [indexOf(terrain, cube), 1]),
    );
  }

  private read(from: Cube, key: number | string, ends: () => [cube: number, steps: number][]): number {
    if (this.distanceFields.size >= MOST_FIELDS && !this.distanceFields.has(key)) this.distanceFields.clear();
    const distances = entryOf(this.distanceFields, key, () => {
      const least = new Map(ends());
      const open = [...least.keys()];
      for (const to of open)
        for (const source of this.sources.get(to) ?? []) {
          const steps = (least.get(to) ?? 0) + source.steps;
          if (steps >= (least.get(source.from) ?? Number.POSITIVE_INFINITY)) continue;
          least.set(source.from, steps);
          open.push(source.from);
        }
      return least;
    });
    return distances.get(indexOf(this.terrain, from)) ?? Number.POSITIVE_INFINITY;
  }
}

const stepMapsOver = derivedFrom((_: Terrain) => new Map<string, StepMap>());

export function stepMapOf(view: View, model: Model, climbs = !forbiddenBy(view, model, 'climb')): StepMap {
  const mover = moverOf(view, model);
  const { terrain, size, drives, leaps } = mover;
  const wrecks = drives ? allModels(view).filter(({ status }) => status === 'wreck') : [];
  const barred = wrecks.map(({ cube }) => indexOf(terrain, cube));
  const kind = `${size > 1} ${size > 3} ${drives} ${leaps} ${climbs} ${barred}`;
  return entryOf(stepMapsOver(terrain), kind, () => new StepMap(mover, climbs, barred));
}

/** Inches from a cube's middle. Its corners are where a model hides behind a wall, or looks round it. */
const CORNER = 0.9;
const STANDS = [
  [0, 0],
  [-CORNER, -CORNER],
  [CORNER, CORNER],
  [-CORNER, CORNER],
  [CORNER, -CORNER],
] as const;

const spotsOver = derivedFrom((_: Terrain) => new Map<string, Point[]>());

/** The middle first. A hull has no room for anything else. */
export function spotsIn(terrain: Terrain, cube: Cube, shape: Shape): Point[] {
  return entryOf(spotsOver(terrain), `${indexOf(terrain, cube)} ${shape.height}`, () => {
    const { x, y, z } = floorCentre(cube);
    const spots = (shape.kind === 'box' ? STANDS.slice(0, 1) : STANDS).map(([east, north]) =>
      nearestSpot(terrain, cube, { shape, at: { x: x + east, y: y + north, z }, facing: 0 }, []),
    );
    const isNear = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < CORNER;
    return spots.filter((spot, index) => !spots.slice(0, index).some((other) => isNear(spot, other)));
  });
}
