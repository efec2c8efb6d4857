// What every game's deployment has in common.

import { bearingOf, CUBE, type Edge, OPPOSITE, runsEastWest } from '../../battlefield/geometry/grid';
import type { Battlefield } from '../../battlefield/terrain/format';
import type { Preview } from '../../display/previews';
import type { Procedure } from '../../engine/procedure';
import type { Setup } from '../../engine/rule-set';
import { leaderBy, type SideId } from '../../engine/sides';

/** Which of a battlefield's two zones each side has. */
type Zones = Record<SideId, { zone: 0 | 1 }>;

interface Seated {
  setup: Setup;
  state: { sides: Zones };
}

/** The patch of a state's `sides` by which one side takes a zone and leaves the other. */
export function takingZone(side: SideId, zone: number): Zones {
  return (side === 'a') === (zone === 0) ? { a: { zone: 0 }, b: { zone: 1 } } : { a: { zone: 1 }, b: { zone: 0 } };
}

/** The table edge behind a side. */
export function homeEdge({ setup, state }: Seated, side: SideId): Edge {
  return setup.battlefield.zones[state.sides[side].zone].edge;
}

/** The facing that looks away from a side's own edge. */
export function forwardFacing(view: Seated, side: SideId): number {
  return bearingOf(OPPOSITE[homeEdge(view, side)]);
}

/** Inches from the first zone's edge to the far one. */
export function depthOf({ size: [cols, rows], zones: [{ edge }] }: Battlefield): number {
  return (runsEastWest(edge) ? rows : cols) * CUBE;
}

/** The side that rolls higher. A tie goes to `favoured`, or without one is rolled again. */
export function* rollOff(rollFor: (side: SideId) => Procedure<number>, favoured?: SideId): Procedure<SideId> {
  for (;;) {
    const winner = leaderBy({ a: yield* rollFor('a'), b: yield* rollFor('b') }) ?? favoured;
    if (winner) return winner;
  }
}

/**
 * What a placing's preview gains where a model could not walk away. It is no refusal, since the player may mean to
 * shoot from there or to climb out, but its verb makes the click wait for a second one.
 */
export const WALLED_IN: Pick<Preview, 'verb' | 'warnings'> = {
  verb: 'Place anyway',
  warnings: ['Walled in: there is no way to walk from here to the rest of the table.'],
};
