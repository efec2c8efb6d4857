// The keyboard's pointer on the table.
import { clamp } from 'es-toolkit';
import { create } from 'zustand';
import { CUBE, cubeHolding, floorCentre, type Point } from '../../battlefield/geometry/grid';
import { floorBeneath } from '../../battlefield/terrain/floors';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { useBattle } from '../battle/battle';
import { clickTable, hoverTable } from './gestures';
import type { Pointed } from './pointing';
import { isMeasuring } from './ruler';
import { currentPointer, useSelection } from './selection';
import { isUmpiring } from './umpire';

export const useCursor = create<{ pointed?: Pointed }>(() => ({}));

/** The way that the camera looks, in radians clockwise from north. It changes with every frame, so it is no state. */
export const cameraBearing = { radians: 0 };

function point(pointed: Pointed | undefined): void {
  useCursor.setState({ pointed });
  hoverTable(pointed);
}

export function dropCursor(): void {
  if (useCursor.getState().pointed) useCursor.setState({ pointed: undefined });
}

function placeOfCursor(): Point {
  const { piece, fixture, floor } = useCursor.getState().pointed ?? {};
  const { pieces = [], decision, battlefield } = useBattle.getState().battle ?? {};
  const actor = pieces.find(({ id }) => id === (useSelection.getState().actor ?? decision?.choice.model));
  const [cols = 0, rows = 0] = battlefield?.size ?? [];
  return (
    floor?.at ?? piece?.body.at ?? fixture?.at ?? actor?.body.at ?? { x: (cols * CUBE) / 2, y: (rows * CUBE) / 2, z: 0 }
  );
}

/** One step along the table's axis that lies nearest to that way on the screen. Quarter turns count clockwise from up. */
export function moveCursor(quarterTurns: number, inches?: number): void {
  const { battlefield } = useBattle.getState().battle ?? {};
  if (!battlefield) return;
  const terrain = terrainOf(battlefield);
  const countsCubes = currentPointer()
    ?.actionsOn('floor')
    .some(({ offer }) => offer.picks === 'cube' || offer.picks === 'spot');
  const from = countsCubes ? floorCentre(cubeHolding(placeOfCursor())) : placeOfCursor();
  const step = countsCubes ? CUBE : (inches ?? 1);
  const way = (Math.round(cameraBearing.radians / (Math.PI / 2)) + quarterTurns) * (Math.PI / 2);
  // A cube beyond the edge may be a way off the table.
  const margin = countsCubes ? -CUBE / 2 : 0.01;
  const x = clamp(from.x + Math.round(Math.sin(way)) * step, margin, terrain.cols * CUBE - margin);
  const y = clamp(from.y + Math.round(Math.cos(way)) * step, margin, terrain.rows * CUBE - margin);
  // High enough to step off the head of a ramp, and no higher.
  const isOnRamp = terrain.cell(cubeHolding(placeOfCursor())).ramp !== undefined;
  const cube = terrain.floorBelow(cubeHolding({ x, y, z: from.z + (isOnRamp ? CUBE : 0.1) }));
  point({ floor: { cube, at: { x, y, z: terrain.heightAt(cube, { x, y }) } } });
}

/** To the next floor above or below. */
export function liftCursor(way: 1 | -1): void {
  const { battlefield } = useBattle.getState().battle ?? {};
  if (!battlefield) return;
  const from = placeOfCursor();
  const floors = Array.from({ length: battlefield.size[2] }, (_, below) =>
    floorBeneath(terrainOf(battlefield), { ...from, z: (below + 1) * CUBE - 0.01 }),
  );
  const beyond = floors.filter(({ at }) => (at.z - from.z) * way > 0.5);
  const floor = way > 0 ? beyond[0] : beyond.at(-1);
  if (floor) point({ floor: { cube: floor.cube, at: floor.at } });
}

/** Those that a click would act on come first, and then every other model, to be read or to see why not. */
export function cycleCursor(way: 1 | -1): void {
  const { pieces = [], tokens = [] } = useBattle.getState().battle ?? {};
  const pointer = currentPointer();
  const isTarget = (pointed: Pointed): boolean => pointer?.resultOf(pointed).answer !== undefined;
  const models: Pointed[] = pieces.filter(({ id, selects }) => id === selects).map((piece) => ({ piece }));
  const fixtures: Pointed[] = tokens.filter(({ shape }) => shape).map((fixture) => ({ fixture }));
  const targets = [...models, ...fixtures].filter(isTarget);
  const others = [...models, ...(isUmpiring() ? fixtures.filter(({ fixture }) => fixture?.kind !== 'scenery') : [])];
  const all = [...new Set([...targets, ...others])];
  const idOf = (pointed: Pointed | undefined): string | undefined => (pointed?.piece ?? pointed?.fixture)?.id;
  const at = all.findIndex((each) => idOf(each) === idOf(useCursor.getState().pointed));
  point(all.at(at < 0 ? Math.min(way, 0) : (at + way) % all.length));
}

/** Clicks where the cursor is, if it is out. */
export function clickCursor(manner: 'plain' | 'shifted'): boolean {
  const { pointed } = useCursor.getState();
  const isRefused = useSelection.getState().hover?.refusal !== undefined;
  if (manner === 'plain' && !isRefused && !isMeasuring()) dropCursor();
  if (pointed) clickTable(pointed, manner);
  return pointed !== undefined;
}
