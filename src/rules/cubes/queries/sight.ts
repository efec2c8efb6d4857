import { type Body, baseRadius } from '../../../battlefield/geometry/body';
import {
  CUBE,
  type Cube,
  cubeDistance,
  cubeKey,
  floorCentre,
  HEADINGS,
  OFFSET,
  type Point,
  sameCube,
} from '../../../battlefield/geometry/grid';
import { type Obstacle, traceRay } from '../../../battlefield/sight/sight';
import { nearLine } from '../../../battlefield/sight/sightlines';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import type { SideId } from '../../../engine/sides';
import type { SightRay } from '../../../kit/aids';
import { perModel, perState } from '../../../kit/memory';
import type { Model, View } from '../state';
import { bodyOf, enemiesIn, isCoverCube, isOnTable, modelsIn, standing, standsAlone } from './models';

const EYE_HEIGHT = 0.9;
const SAMPLE_HEIGHTS = [0.1, 0.5, 0.9];
/** Sample points lie this many base radii from a model's axis. */
const SAMPLE_REACH = 0.9;
const CORNER_INSET = 0.25;
const CORNER_HEIGHT = 0.5;
export const SMOKE = { kind: 'box', width: CUBE, length: CUBE, height: CUBE } as const;

type Visibility = 'hidden' | 'partly' | 'fully';

/** Its token has the same id, so the table can light up the smoke that stops a ray. */
export function smokeId(cube: Cube): string {
  return `smoke ${cubeKey(cube)}`;
}

export function eyeOf(body: Body): Point {
  return { ...body.at, z: body.at.z + body.shape.height * EYE_HEIGHT };
}

function outlineOf(body: Body, eye: Point): Point[] {
  const { at, shape } = body;
  const [dx, dy] = [at.x - eye.x, at.y - eye.y];
  const length = Math.sqrt(dx * dx + dy * dy);
  const [acrossX, acrossY] = length === 0 ? [1, 0] : [-dy / length, dx / length];
  const reach = baseRadius(shape) * SAMPLE_REACH;
  const points: Point[] = [];
  for (const height of SAMPLE_HEIGHTS)
    for (const side of [0, -reach, reach])
      points.push({ x: at.x + acrossX * side, y: at.y + acrossY * side, z: at.z + shape.height * height });
  return points;
}

/** A living model has its cube, since it hides nothing from those who share that. */
const blockersIn = perState((view: View): (Obstacle & { cube: Cube | undefined })[] =>
  standing(view).map((model) => ({
    id: model.id,
    body: bodyOf(view, model),
    cube: isOnTable(model) ? model.cube : undefined,
  })),
);

/** What one model can see from where it stands. */
export class ModelSight {
  private readonly eye: Point;
  private readonly body: Body;
  private readonly obstacles: Obstacle[];
  private readonly smoke: Cube[];
  private readonly seen = new Map<string, Visibility>();

  constructor(
    private readonly view: View,
    viewer: Model,
    ignoredSmoke?: Cube,
  ) {
    this.body = bodyOf(view, viewer);
    this.eye = eyeOf(this.body);
    const models = blockersIn(view).filter(({ cube }) => !(cube && sameCube(cube, viewer.cube)));
    this.smoke = view.state.smoke.filter((cube) => !(ignoredSmoke && sameCube(cube, ignoredSmoke)));
    this.obstacles = [
      ...models,
      ...this.smoke.map((cube) => ({ id: smokeId(cube), body: { shape: SMOKE, at: floorCentre(cube), facing: 0 } })),
    ];
  }

  visibilityOf(target: Model): Visibility {
    const known = this.seen.get(target.id);
    if (known) return known;
    const rays = this.raysTo(target);
    const clear = rays.filter(({ blocker }) => !blocker).length;
    const visibility = clear === rays.length ? 'fully' : clear > 0 ? 'partly' : 'hidden';
    this.seen.set(target.id, visibility);
    return visibility;
  }

  raysTo(target: Model): SightRay[] {
    const terrain = terrainOf(this.view.setup.battlefield);
    const body = bodyOf(this.view, target);
    const obstacles = nearLine(this.obstacles, this.body, body).filter(
      ({ id }) => id !== target.id && id !== target.crew?.mate,
    );
    // A base may overhang its cube, but its model is in the smoke all the same.
    const smoke = this.smoke.find((cube) => sameCube(cube, target.cube));
    const shroud = smoke && ({ kind: 'obstacle', id: smokeId(smoke) } as const);
    return outlineOf(body, this.eye).map((to) => ({
      from: this.eye,
      to,
      blocker: traceRay(terrain, this.eye, to, obstacles) ?? shroud,
    }));
  }

  sees(target: Model): boolean {
    return this.visibilityOf(target) !== 'hidden';
  }

  seesCube(cube: Cube): boolean {
    const terrain = terrainOf(this.view.setup.battlefield);
    const centre = floorCentre(cube);
    const inset = CUBE / 2 - CORNER_INSET;
    const corners = [-inset, inset].flatMap((dx) =>
      [-inset, inset].map((dy) => ({ x: centre.x + dx, y: centre.y + dy })),
    );
    // A ramp's surface runs through the middle of its cube, so points are measured up from the slope.
    const middle = { ...centre, z: Math.max(centre.z + CUBE / 2, terrain.heightAt(cube, centre) + CORNER_HEIGHT) };
    const points = [middle, ...corners.map((spot) => ({ ...spot, z: terrain.heightAt(cube, spot) + CORNER_HEIGHT }))];
    return (
      points.some((point) => !traceRay(terrain, this.eye, point, this.obstacles)) ||
      modelsIn(this.view, cube).some((model) => standsAlone(this.view, model) && this.sees(model))
    );
  }
}

export const sightOf = perModel((view: View, viewer: Model) => new ModelSight(view, viewer));

export function hasClearShot(view: View, viewer: Model, target: Model): boolean {
  return !isCoverCube(view, target.cube) && sightOf(view, viewer).visibilityOf(target) === 'fully';
}

/** Whether any of nine points on top of the model has open sky above it. */
function isExposed(view: View, model: Model): boolean {
  const terrain = terrainOf(view.setup.battlefield);
  const { at, shape } = bodyOf(view, model);
  const reach = baseRadius(shape) * SAMPLE_REACH;
  const offsets = HEADINGS.map((heading): [number, number] => {
    const [east, north] = OFFSET[heading];
    const scale = east !== 0 && north !== 0 ? reach * Math.SQRT1_2 : reach;
    return [east * scale, north * scale];
  });
  return [[0, 0] as const, ...offsets].some(([dx, dy]) => {
    const top = { x: at.x + dx, y: at.y + dy, z: at.z + shape.height };
    return !traceRay(terrain, top, { ...top, z: (terrain.levels + 1) * CUBE });
  });
}

export function isCubeExposed(view: View, cube: Cube, attacker: SideId): boolean {
  const top = terrainOf(view.setup.battlefield).topCube(cube.col, cube.row);
  // Sight of a joined crew is sight of its gunner.
  const isOpen = (enemy: Model): boolean => standsAlone(view, enemy) && isExposed(view, enemy);
  return sameCube(top, cube) || enemiesIn(view, cube, attacker).some(isOpen);
}

export function hasSmoke(view: View, cube: Cube): boolean {
  return view.state.smoke.some((smoke) => sameCube(smoke, cube));
}

export function isNearSmoke(view: View, cube: Cube): boolean {
  return view.state.smoke.some((smoke) => cubeDistance(smoke, cube) === 1 && cube.level >= smoke.level);
}
