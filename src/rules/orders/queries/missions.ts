import { CUBE, runsEastWest } from '../../../battlefield/geometry/grid';
import { courseFor } from '../../../battlefield/movement/course';
import { centreIn, type Rect } from '../../../battlefield/placement/deployment';
import { nearestStand } from '../../../battlefield/placement/standing';
import type { Rule } from '../../../engine/rule-set';
import { forBothSides, leaderBy, opponentOf, SIDES, type SideId } from '../../../engine/sides';
import { homeEdge } from '../../../kit/set-up/deployment';
import type { Model, Relay, View } from '../state';
import { allModels, costOf, isFit, isInBattle, isNull, onTable } from './models';
import { fittingsIn, groundOf, relayBody, terrainIn } from './table';

export const LAST_ROUND = 3;

interface Mission extends Rule {
  /** What a side adds to its score after each round, and at the end. */
  eachRound?(view: View, side: SideId): number;
  atEnd?(view: View, side: SideId): number;
  relays?(view: View): Relay[];
}

/** The ground between the zones, in four. */
export function quadrantsOf(view: View): Rect[] {
  const zones = SIDES.map((side) => groundOf(view, side, 'zone'));
  const [low, high] = runsEastWest(homeEdge(view, 'a')) ? (['south', 'north'] as const) : (['west', 'east'] as const);
  const [cols, rows] = view.setup.battlefield.size;
  const between = {
    [low]: Math.min(...zones.map((zone) => zone[high])),
    [high]: Math.max(...zones.map((zone) => zone[low])),
  };
  const { west, east, south, north }: Rect = { west: 0, east: cols * CUBE, south: 0, north: rows * CUBE, ...between };
  const [x, y] = [(west + east) / 2, (south + north) / 2];
  return [
    { west, east: x },
    { west: x, east },
  ].flatMap((across) => [
    { ...across, south, north: y },
    { ...across, south: y, north },
  ]);
}

/** A base on the line between two quadrants counts for the first. */
export function holderOf(view: View, quadrant: number): SideId | undefined {
  const quadrants = quadrantsOf(view);
  const isThere = (model: Model): boolean =>
    isFit(model) && quadrants.findIndex((each) => centreIn(each, model.at)) === quadrant;
  const points = forBothSides((side) => costOf(view, onTable(view, side).filter(isThere)));
  return leaderBy(points) ?? undefined;
}

function placeRelays(view: View): Relay[] {
  const [width, depth] = [view.setup.battlefield.size[0] * CUBE, view.setup.battlefield.size[1] * CUBE];
  return [0.25, 0.5, 0.75].flatMap((share, index) => {
    const wanted = runsEastWest(homeEdge(view, 'a'))
      ? { x: width * share, y: depth / 2, z: 0 }
      : { x: width / 2, y: depth * share, z: 0 };
    const course = courseFor(terrainIn(view), relayBody({ at: wanted }), {}, fittingsIn(view));
    const body = nearestStand(course, wanted, { within: 6 });
    return body ? [{ id: `relay-${index + 1}`, at: body.at, holder: null }] : [];
  });
}

export const MISSIONS: readonly Mission[] = [
  {
    id: 'relays',
    name: 'Relays',
    text: 'Three consoles stand on the midline. A Short skill in contact and a WIP roll claims one, at +3 for a hacker, Engineer or Doctor. Each scores its holder 1 after every round.',
    eachRound: ({ state }, side) => state.relays.filter(({ holder }) => holder === side).length,
    relays: placeRelays,
  },
  {
    id: 'attrition',
    name: 'Attrition',
    text: 'At the end, score the cost of every enemy that is Unconscious or Dead.',
    atEnd: (view, side) => costOf(view, allModels(view, opponentOf(side)).filter(isInBattle).filter(isNull)),
  },
  {
    id: 'sectors',
    name: 'Sectors',
    text: 'The ground between the zones is split in four. After every round, each quarter scores 1 for the side with more points standing in it. Markers count, and hidden troopers do not.',
    eachRound: (view, side) => quadrantsOf(view).filter((_, at) => holderOf(view, at) === side).length,
  },
];

export function missionOf({ setup }: Pick<View, 'setup'>): Mission | undefined {
  return MISSIONS.find(({ id }) => id === setup.players.a.mission);
}

export function roundOf({ state }: View): number {
  return Math.ceil(state.turn.number / 2);
}
