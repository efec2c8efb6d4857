import { uniq } from 'es-toolkit';
import type { Body } from '../../../battlefield/geometry/body';
import type { Point } from '../../../battlefield/geometry/grid';
import { derivedFrom, entryOf, latelyDerivedFrom } from '../../../battlefield/memo';
import type { Hindrance } from '../../../battlefield/movement/course';
import { sealedOff } from '../../../battlefield/sight/occlusion';
import type { Obstacle } from '../../../battlefield/sight/sight';
import { castRays, nearLine, type Screens, solidGap, solidsNear } from '../../../battlefield/sight/sightlines';
import { boundsOfOutline, laneRays, outlineOf } from '../../../battlefield/sight/silhouettes';
import { doorLeaves } from '../../../battlefield/terrain/fixtures';
import { underOpenSky } from '../../../battlefield/terrain/floors';
import { isLowWall } from '../../../battlefield/terrain/solids';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import { perState } from '../../../kit/memory';
import type { AttackKind, Targeting } from '../abilities/hooks';
import type { Model, State, View } from '../state';
import { affecting, exemptionAgainst, having } from './abilities';
import { inB2B } from './contact';
import { bodyOf, modelOf, onTable, terrainIn } from './models';

interface Visibility {
  cover: 'clear' | 'light-cover' | 'heavy-cover' | 'blocked';
  /** Abilities that took a model out of the way. */
  rules: string[];
}

interface Corridor {
  rays: [Point, Point][];
  screens: Screens;
  /** The models near the line, each with the ability that takes it out of the way, if any. */
  between: { obstacle: Obstacle; rule?: string }[];
}

const EYE = 5 / 6;
const MARKS = [1 / 6, 1 / 2, 5 / 6];
const INSET = 0.05;
const DEEP_WOODS = 3;
/** A low wall this near to the viewer is not in its way. */
const OVERLOOKED = 1;
const BLOCKED: Visibility = { cover: 'blocked', rules: [] };

const leavesShut = derivedFrom((terrain: Terrain) =>
  derivedFrom((openDoors: State['openDoors']) => doorLeaves(terrain, (id) => !openDoors.includes(id))),
);

export function shutDoors(view: View): Hindrance[] {
  return leavesShut(terrainIn(view))(view.state.openDoors);
}

const grounded = perState((view: View): Obstacle[] =>
  onTable(view)
    .filter(({ layer }) => layer === 'ground')
    .map((model) => ({ id: model.id, body: bodyOf(view, model) })),
);

export function hasOpenSky(view: View, model: Model): boolean {
  return model.layer === 'flying' || (model.layer === 'ground' && underOpenSky(terrainIn(view), model.at));
}

/** The ability by which a model in between is no obstacle, if there is one. */
function seenPast(view: View, between: Model, [viewer, target]: [Model, Model], kind?: AttackKind): string | undefined {
  const own = affecting(target, having(view, viewer, 'seesThrough', kind)).find(
    (b) => kind && b.ability.seesThrough(b, between),
  );
  const theirs = having(view, between, 'letsSee').find((b) => b.ability.letsSee(b, viewer, target));
  return (own ?? theirs)?.ability.id;
}

export function corridorOf(view: View, viewer: Model, target: Model, kind?: AttackKind): Corridor {
  const [from, to] = [bodyOf(view, viewer), bodyOf(view, target)];
  const others = nearLine(grounded(view), from, to).filter(({ id }) => id !== viewer.id && id !== target.id);
  const between = others.map((obstacle) => ({
    obstacle,
    rule: seenPast(view, modelOf(view, obstacle.id), [viewer, target], kind),
  }));
  const screens: Screens = {
    obstacles: [
      ...between.filter(({ rule }) => !rule).map(({ obstacle }) => obstacle),
      ...nearLine(shutDoors(view), from, to),
    ],
    ignore: (solid) => isLowWall(solid) && solidGap(solid, from) <= OVERLOOKED,
    woods: DEEP_WOODS,
  };
  return { rays: laneRays(from, to, EYE, MARKS, INSET), screens, between };
}

/** Whether two models see each other, where no ray is needed to tell. */
export function plainSight(view: View, viewer: Model, target: Model): boolean | undefined {
  if (viewer.id === target.id || inB2B(view, viewer, target)) return true;
  if (viewer.layer === 'ground' && target.layer === 'ground') return undefined;
  return hasOpenSky(view, viewer) && hasOpenSky(view, target);
}

/** Sight hangs only on the models and the doors, which most steps of an Activation leave alone. */
const sights = latelyDerivedFrom((_: State['models']) =>
  derivedFrom((_doors: State['openDoors']) => new Map<string, Visibility>()),
);

/** Nine rays down a corridor between two bases. `kind` is the attack that the viewer has in mind. */
export function sightOf(view: View, viewer: Model, target: Model, kind?: AttackKind): Visibility {
  const { models, openDoors } = view.state;
  const look = (): Visibility => lookAt(view, viewer, target, kind);
  const isCurrent = models[viewer.id] === viewer && models[target.id] === target;
  return isCurrent ? entryOf(sights(models)(openDoors), `${viewer.id} ${target.id} ${kind}`, look) : look();
}

/** Spares most pairs on a dense table their rays. A viewer that sees past a low wall gets no such proof. */
function isWalledOff(terrain: Terrain, from: Body, to: Body): boolean {
  return (
    sealedOff(terrain, boundsOfOutline(outlineOf(from, to.at)), boundsOfOutline(outlineOf(to, from.at))) &&
    !isByLowWall(terrain)(from)
  );
}

const isByLowWall = derivedFrom((terrain: Terrain) =>
  derivedFrom((body: Body) => {
    // From a ramp, the wall may be lower than its feet.
    const lower = { ...body, at: { ...body.at, z: body.at.z - OVERLOOKED } };
    return [body, lower].some((each) => solidsNear(terrain, each, OVERLOOKED).some(isLowWall));
  }),
);

function lookAt(view: View, viewer: Model, target: Model, kind?: AttackKind): Visibility {
  const isSeen = plainSight(view, viewer, target);
  if (isSeen !== undefined) return { cover: isSeen ? 'clear' : 'blocked', rules: [] };
  const terrain = terrainIn(view);
  if (isWalledOff(terrain, bodyOf(view, viewer), bodyOf(view, target))) return BLOCKED;
  const { rays, screens, between } = corridorOf(view, viewer, target, kind);
  const { blocked, woods } = castRays(terrain, rays, screens);
  const wouldBlock = (obstacle: Obstacle): boolean =>
    castRays(terrain, rays, { obstacles: [obstacle] }).blocked.some((screen) => screen.kind === 'obstacle');
  const cover = coverOf(blocked.length, woods);
  if (cover === 'blocked') return BLOCKED;
  const rules = between.flatMap(({ obstacle, rule }) => (rule && wouldBlock(obstacle) ? rule : []));
  return { cover, rules: uniq(rules) };
}

function coverOf(blocked: number, woods: number): Visibility['cover'] {
  if (blocked === 9) return 'blocked';
  if (blocked >= 5) return 'heavy-cover';
  return blocked > 0 || woods > 0 ? 'light-cover' : 'clear';
}

/** Why one model does not see another. */
export function sightlessRefusal(viewer: Model, target: Model): string {
  if (target.layer === 'burrowed') return `${target.name} is Burrowed.`;
  return viewer.layer === 'burrowed' ? 'It is Burrowed, and sees nothing.' : 'No line of sight.';
}

/** Why a model's own abilities keep it from being singled out, if they do. */
export function hiddenFrom(view: View, target: Model, targeting: Targeting): string | undefined {
  return having(view, target, 'hides')
    .filter((b) => !exemptionAgainst(view, targeting.by, b.ability.id, target))
    .map((b) => b.ability.hides(b, targeting))
    .find(Boolean);
}
