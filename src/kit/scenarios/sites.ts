// A battle's objectives on its table: the places to hold, who holds them, and the things to work, carry or destroy.

import { sumBy } from 'es-toolkit';
import { bodyFootprint, distanceTo, TOLERANCE } from '../../battlefield/geometry/footprint';
import { cubeHolding, type Point, sameCube } from '../../battlefield/geometry/grid';
import { derivedFrom, entryOf } from '../../battlefield/memo';
import { areaHolds, centreOf, type TableArea } from '../../battlefield/placement/areas';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { lookUp } from '../../engine/lists';
import type { Setup, View } from '../../engine/rule-set';
import { forBothSides, leaderBy, opponentOf, SIDES, type SideId } from '../../engine/sides';
import { isOnTable } from '../models';
import { homeEdge } from '../set-up/deployment';
import type { ObjectiveOf, ScenarioArea } from './format';
import { areaOn, type Bearings, middleOf, onReachableGround, pointsOf, withRoom } from './ground';
import type { ScenarioHooks, ScenarioModel, Thing } from './hooks';
import { isKind, objectivesInPlay, objectivesOf } from './missions';

/** Inches round a place to hold, where the objective gives none and the game has no cubes. */
const USUAL_RANGE = 3;

/** A place to hold: an area, or a point with a range, or without one the point's cube. */
export interface Site {
  objective: ObjectiveOf<'hold'>;
  at: Point;
  area?: TableArea;
  range?: number;
}

interface Layout {
  areas: WeakMap<object, Map<string, TableArea>>;
  sites: WeakMap<object, Map<string, Site[]>>;
  starts: WeakMap<object, Point[]>;
}

const layoutOf = derivedFrom(
  (_: Setup): Layout => ({ areas: new WeakMap(), sites: new WeakMap(), starts: new WeakMap() }),
);

function remembered<T>(known: WeakMap<object, Map<string, T>>, source: object, key: string, work: () => T): T {
  const answers = known.get(source) ?? new Map<string, T>();
  known.set(source, answers);
  return entryOf(answers, key, work);
}

/** All that an area depends on besides the set-up. */
function standpoint(view: View, side: SideId): string {
  return `${side} ${view.state.sides[side].zone}`;
}

export function bearingsOf<V extends View>(hooks: ScenarioHooks<V>, view: V, side: SideId): Bearings {
  const of = (each: SideId): Bearings['own'] => ({ edge: homeEdge(view, each), zone: hooks.zoneOf(view, each) });
  return { own: of(side), enemy: of(opponentOf(side)) };
}

/** An area as one side means it. */
export function areaFor<V extends View>(hooks: ScenarioHooks<V>, view: V, side: SideId, area: ScenarioArea): TableArea {
  return remembered(layoutOf(view.setup).areas, area, standpoint(view, side), () =>
    areaOn(view.setup.battlefield, area, bearingsOf(hooks, view, side)),
  );
}

/** Where an objective's places fall. Those that fit any table move to where a model can get at them. */
export function startsOf(
  { isGridded }: Pick<ScenarioHooks, 'isGridded'>,
  setup: Setup,
  objective: ObjectiveOf<'hold' | 'work' | 'carry' | 'destroy'>,
): Point[] {
  const { starts } = layoutOf(setup);
  const known = starts.get(objective);
  if (known) return known;
  const terrain = terrainOf(setup.battlefield);
  const isTouched = isGridded || objective.kind !== 'hold';
  const points: Point[] = [];
  for (const place of objective.places ?? [])
    for (const point of pointsOf(setup.battlefield, place)) {
      const isMoved = isTouched && (place.kind === 'spot' || (place.kind === 'objectives' && !isGridded));
      const at = isMoved ? onReachableGround(terrain, { ...point, z: 0 }, points) : point;
      points.push(isGridded ? middleOf(terrain, cubeHolding(at)) : isTouched ? withRoom(terrain, at) : at);
    }
  starts.set(objective, points);
  return points;
}

export function sitesOf<V extends View>(
  hooks: ScenarioHooks<V>,
  view: V,
  side: SideId,
  objective: ObjectiveOf<'hold'>,
): Site[] {
  return remembered(layoutOf(view.setup).sites, objective, standpoint(view, side), () => {
    const range = objective.range ?? (hooks.isGridded ? undefined : USUAL_RANGE);
    const areas = (objective.areas ?? []).map((area) => areaFor(hooks, view, side, area));
    return [
      ...startsOf(hooks, view.setup, objective).map((at) => ({ objective, at, range })),
      ...areas
        .filter(({ parts }) => parts?.length !== 0)
        .map((area) => ({
          objective,
          area,
          at: centreOf(area),
        })),
    ];
  });
}

/** A range is measured from the edge of the base. */
export function isAtSite<V extends View, M extends ScenarioModel>(
  hooks: ScenarioHooks<V, M>,
  view: V,
  model: M,
  { at, area, range }: Site,
): boolean {
  if (area) return areaHolds(area, model.at);
  if (range === undefined) return sameCube(cubeHolding(at), cubeHolding(model.at));
  const inches = Math.max(0, distanceTo(bodyFootprint(hooks.bodyOf(view, model)), at));
  return Math.hypot(inches, model.at.z - at.z) <= range + TOLERANCE;
}

export function mayHold<V extends View, M extends ScenarioModel>(
  hooks: ScenarioHooks<V, M>,
  view: V,
  model: M,
  { only }: ObjectiveOf<'hold'>,
): boolean {
  return only === undefined || hooks.tagsOf(view, model).includes(only);
}

export interface Hold<M> {
  site: Site;
  /** Each side's models that count there. */
  present: Record<SideId, M[]>;
  holder: SideId | null;
}

/** How an objective's sites stand, as one side means them. A model on the line between two areas is in the first. */
export function holdsOf<V extends View, M extends ScenarioModel>(
  hooks: ScenarioHooks<V, M>,
  view: V,
  side: SideId,
  objective: ObjectiveOf<'hold'>,
): Hold<M>[] {
  const sites = sitesOf(hooks, view, side, objective);
  const standing = forBothSides((each) =>
    hooks.modelsOf(view, each).filter((model) => isOnTable(model) && hooks.presenceOf(view, model)),
  );
  const isAt = (model: M, site: Site): boolean =>
    site.area
      ? site === sites.find((each) => each.area && isAtSite(hooks, view, model, each))
      : isAtSite(hooks, view, model, site);
  const holds = (model: M): boolean =>
    hooks.presenceOf(view, model) === 'holds' && mayHold(hooks, view, model, objective);
  return sites.map((site) => {
    const there = forBothSides((each) => standing[each].filter((model) => isAt(model, site)));
    const present = forBothSides((each) => there[each].filter(holds));
    const strengths = forBothSides((each) => {
      if (objective.by === 'cost') return sumBy(present[each], (model) => hooks.costOf(view, model));
      return objective.by === 'alone' && there[opponentOf(each)].length > 0 ? 0 : present[each].length;
    });
    return { site, present, holder: leaderBy(strengths) };
  });
}

export function findIn<V extends View, M extends ScenarioModel>(
  hooks: ScenarioHooks<V, M>,
  view: V,
  id: string | null | undefined,
): M | undefined {
  return id ? SIDES.flatMap((side) => hooks.modelsOf(view, side)).find((model) => model.id === id) : undefined;
}

/** One that is carried is wherever its carrier is. */
export function thingsOf<V extends View>(hooks: ScenarioHooks<V>, view: V, objective: Thing['objective']): Thing[] {
  const untouched = { objective, holder: null, carrier: null, hits: 0, isGone: false };
  const native = hooks.thingsOf?.(view, objective);
  if (native) return native.map((thing) => ({ ...untouched, ...thing, isNative: true }));
  return startsOf(hooks, view.setup, objective).map((at, index) => {
    const id = thingId(objective, index);
    const thing = { ...untouched, id, at, ...lookUp(view.state.scenario?.things ?? {}, id) };
    return { ...thing, at: findIn(hooks, view, thing.carrier)?.at ?? thing.at };
  });
}

export function thingId({ id }: { id: string }, index: number): string {
  return `${id}-${index + 1}`;
}

export function isThingOf(objective: { id: string }, { id }: { id: string }): boolean {
  return id.slice(0, id.lastIndexOf('-')) === objective.id;
}

export const hasThings = isKind('work', 'carry', 'destroy');

/** All that are on the table, or in somebody's hands. */
export function thingsInPlay<V extends View>(hooks: ScenarioHooks<V>, view: V): Thing[] {
  return objectivesInPlay(view)
    .filter(hasThings)
    .flatMap((objective) => thingsOf(hooks, view, objective))
    .filter(({ isGone }) => !isGone);
}

/** A side's model that is hunted or escorted. */
export function markedOf<V extends View, M extends ScenarioModel>(
  hooks: ScenarioHooks<V, M>,
  view: V,
  side: SideId,
): M | undefined {
  return findIn(hooks, view, hooks.markedOf?.(view, side) ?? view.state.scenario?.marked?.[side]);
}

/** Whether a side needs a marked model. */
export function isMarking({ scenario }: Setup, side: SideId): boolean {
  return scenario.objectives.some(
    (objective) =>
      (objective.kind === 'escort' && objective.side !== opponentOf(side)) ||
      (objective.kind === 'hunt' && objective.side !== side),
  );
}

/** For bots: the places, things and ways out that a side has a reason to go to. */
export function placesOfNote<V extends View>(hooks: ScenarioHooks<V>, view: V, side: SideId): Point[] {
  return objectivesOf(view, side).flatMap((objective) => {
    if (objective.kind === 'hold')
      return sitesOf(hooks, view, side, objective).flatMap(({ at, area }) => (area ? [] : at));
    const things = hasThings(objective) ? thingsOf(hooks, view, objective) : [];
    if (things.some(({ isNative }) => isNative)) return [];
    const to = 'to' in objective && objective.to ? [centreOf(areaFor(hooks, view, side, objective.to))] : [];
    return [...things.flatMap(({ at, isGone }) => (isGone ? [] : at)), ...to];
  });
}
