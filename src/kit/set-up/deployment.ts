// What every game's deployment has in common. The order in which the sides place is each game's own.

import {
  bearingOf,
  CUBE,
  EDGE_NAMES,
  type Edge,
  OPPOSITE,
  type Point,
  runsEastWest,
} from '../../battlefield/geometry/grid';
import { derivedFrom } from '../../battlefield/memo';
import { floorsIn, type TableArea } from '../../battlefield/placement/areas';
import { type Rect, stripAlong } from '../../battlefield/placement/deployment';
import type { Battlefield } from '../../battlefield/terrain/format';
import { terrainOf } from '../../battlefield/terrain/terrain';
import type { Preview } from '../../display/previews';
import type { Choice, Offer } from '../../engine/choices';
import type { Procedure } from '../../engine/procedure';
import type { Setup } from '../../engine/rule-set';
import type { Zone } from '../../engine/schemas';
import { forBothSides, leaderBy, SIDES, type SideId } from '../../engine/sides';
import { choose } from '../questions';
import { areaOn, edgeBehind, middleOf } from '../scenarios/ground';

type Zones = Record<SideId, { zone: Zone }>;

interface WithZones {
  setup: Setup;
  state: { sides: Zones };
}

/** A scenario with roles or zones of its own says which side starts where. */
export function hasFixedZones({ scenario: { sides } }: Setup): boolean {
  return SIDES.some((side) => sides?.[side]?.zone ?? sides?.[side]?.role);
}

const scenarioZones = derivedFrom(({ scenario, battlefield }: Setup) =>
  forBothSides((side) => {
    const shapes = scenario.sides?.[side]?.zone;
    const area = shapes && areaOn(battlefield, shapes);
    return area && { area, edge: edgeBehind(battlefield, area, battlefield.zones[side === 'a' ? 0 : 1].edge) };
  }),
);

/** The deployment zone that the scenario gives a side in place of the battlefield's. */
export function scenarioZoneOf(setup: Setup, side: SideId): TableArea | undefined {
  return scenarioZones(setup)[side]?.area;
}

export function hasScenarioZones(setup: Setup): boolean {
  return SIDES.some((side) => scenarioZoneOf(setup, side));
}

/** The side that rolls higher. A tie goes to `favoured`, or without one is rolled again. */
export function* rollOff(rollFor: (side: SideId) => Procedure<number>, favoured?: SideId): Procedure<SideId> {
  for (;;) {
    const winner = leaderBy({ a: yield* rollFor('a'), b: yield* rollFor('b') }) ?? favoured;
    if (winner) return winner;
  }
}

/** The patch of a state's `sides` by which one side takes a zone and leaves the other. */
export function takingZone(side: SideId, zone: Zone): Zones {
  return (side === 'a') === (zone === 0) ? { a: { zone: 0 }, b: { zone: 1 } } : { a: { zone: 1 }, b: { zone: 0 } };
}

/**
 * Asks a side which zone it takes, unless deployment is automatic or the zones are fixed, when it keeps its own.
 * `ids` are the two offers'. Returns the patch of the state's `sides`, and the name of the edge taken.
 */
export function* chooseZone(
  { setup, state }: WithZones,
  question: Choice,
  ids: readonly string[] = ['0', '1'],
): Procedure<{ sides: Zones; edge: string }> {
  const edgeOf = (zone: Zone): string => EDGE_NAMES[setup.battlefield.zones[zone].edge];
  const offers = ids.map((id, index) => ({ id, label: `The ${edgeOf(index === 0 ? 0 : 1)} edge` }));
  let { zone } = state.sides[question.side];
  if (setup.deployment === 'by-hand' && !hasFixedZones(setup))
    zone = (yield* choose(question, offers)) === ids[0] ? 0 : 1;
  const edge = scenarioZones(setup)[question.side]?.edge;
  return { sides: takingZone(question.side, zone), edge: edge ? EDGE_NAMES[edge] : edgeOf(zone) };
}

/** The view as it would be if a side had that zone. */
export function inZone<View extends WithZones>(view: View, side: SideId, zone: Zone): View {
  const { sides } = view.state;
  return { ...view, state: { ...view.state, sides: { ...sides, [side]: { ...sides[side], zone } } } };
}

/** The table edge behind a side. */
export function homeEdge({ setup, state }: WithZones, side: SideId): Edge {
  return scenarioZones(setup)[side]?.edge ?? setup.battlefield.zones[state.sides[side].zone].edge;
}

/** The scenario's zone, or else the ground along a side's own edge, as deep as the battlefield's zone or as `inches`. */
export function homeGround(view: WithZones, side: SideId, inches?: number): TableArea {
  const { battlefield } = view.setup;
  const { edge, depth } = battlefield.zones[view.state.sides[side].zone];
  return scenarioZoneOf(view.setup, side) ?? stripAlong(terrainOf(battlefield), edge, inches ?? depth * CUBE);
}

/** The facing that looks away from a side's own edge. */
export function forwardFacing(view: WithZones, side: SideId): number {
  return bearingOf(OPPOSITE[homeEdge(view, side)]);
}

/** Inches from the first zone's edge to the far one. */
export function depthOf({ size: [cols, rows], zones: [{ edge }] }: Battlefield): number {
  return (runsEastWest(edge) ? rows : cols) * CUBE;
}

/** A grid of places for bots to try, at these shares of the way across a zone and up it. */
export function pointsIn({ west, east, south, north }: Rect, across: readonly number[], up = across): Point[] {
  return across.flatMap((x) => up.map((y) => ({ x: west + (east - west) * x, y: south + (north - south) * y, z: 0 })));
}

/** The same for a zone of any shape: where it has parts, the middles of some of its floors. */
export function pointsInZone(setup: Setup, zone: TableArea, across: readonly number[], up = across): Point[] {
  if (!zone.parts) return pointsIn(zone, across, up);
  const terrain = terrainOf(setup.battlefield);
  const floors = floorsIn(terrain, zone);
  const step = Math.ceil(floors.length / (across.length * up.length));
  return floors.filter((_, index) => index % step === 0).map((cube) => middleOf(terrain, cube));
}

/** The offer to put a model down where the floor is clicked. */
export const PLACE = {
  id: 'place',
  label: 'Place',
  icon: 'place',
  hotkey: 1,
  picks: 'point',
  faces: true,
  direct: ['floor'],
} satisfies Offer;

/** The offer to leave the remaining models to the table. */
export const PLACE_THE_REST = {
  id: 'place-rest',
  label: 'Place the rest',
  icon: 'wand',
  hotkey: 9,
  section: 'turn',
} satisfies Offer;

/**
 * What a placing's preview gains where a model could not walk away. It is no refusal, since the player may mean to
 * shoot from there or to climb out, but its verb makes the click wait for a second one.
 */
export const WALLED_IN: Pick<Preview, 'verb' | 'warnings'> = {
  verb: 'Place anyway',
  warnings: ['Walled in: there is no way to walk from here to the rest of the table.'],
};
