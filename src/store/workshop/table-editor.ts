// The battlefield editor: the tool in hand, where it points, and what it does to the table that is open.

import { clamp } from 'es-toolkit';
import { create } from 'zustand';
import { laidOut, layoutOf } from '../../battlefield/editing/layout';
import { THEMES } from '../../battlefield/editing/themes';
import { type Change, changeBy, changed, type ToolId, type ToolOptions } from '../../battlefield/editing/tools';
import type { Mirror } from '../../battlefield/editing/turning';
import { CUBE, type Cube, EDGES, headingOf, OFFSET, type Spot } from '../../battlefield/geometry/grid';
import { type Battlefield, battlefieldSchema, MOST_PATCHES } from '../../battlefield/terrain/format';
import { SeededDice } from '../../dice/generator';
import type { Work } from '../../files/works';
import { useViewpoint } from '../input/camera';
import { cameraBearing } from '../input/cursor';
import { notify } from '../notices';
import { amend, useWorkshop } from './workshop';

export interface Editing {
  /** With none, a drag turns the table. */
  tool?: ToolId;
  options: ToolOptions;
  level: number;
  hidesAbove: boolean;
  mirror?: Mirror;
  pointer?: Spot;
  /** Where the drag in progress began. */
  anchor?: Spot;
  /** The cubes of a warning that is being pointed at. */
  shown?: readonly Cube[];
  /** Counts the strokes, so that no two buildings come out alike. */
  strokes: number;
}

const FIRST: Editing = {
  tool: 'building',
  options: {
    building: 'house',
    wall: 'wall',
    floor: 'floor',
    prop: 'crate',
    area: 'rubble',
    ground: 'road',
    erase: 'this-level',
    facing: 'N',
    paint: 'cream',
    style: 'parapet',
    surface: 'plates',
    dressing: 'none',
  },
  level: 1,
  hidesAbove: false,
  strokes: 0,
};

/** Keeps a point on the table's very edge inside its last cube. */
const HAIR = 0.01;
/** The keyboard's pointer stops near each edge of a cube and in its middle. */
const KEY_STEP = CUBE / 3;

export const useEditing = create<Editing>(() => FIRST);

/** A table past any limit of its file could be stored, but never opened again. */
function keepTable(battlefield: Battlefield, topic?: string): void {
  const passed = battlefieldSchema.safeParse(battlefield).error?.issues.find(({ code }) => code === 'too_big');
  if (!passed) {
    amend({ kind: 'battlefield', battlefield }, topic);
    return;
  }
  const text = passed.path.includes('patches')
    ? `The ground can take ${MOST_PATCHES} strokes of paint, so nothing was changed. Erase some first.`
    : `That would take the battlefield’s ${String(passed.path[0])} past a limit, so nothing was changed.`;
  notify({ subject: 'paint', tone: 'plain', text });
}

function openTable(): Battlefield | undefined {
  const { openWork } = useWorkshop.getState();
  return openWork?.kind === 'battlefield' ? openWork.battlefield : undefined;
}

/** Whatever no longer fits on the table goes, and undo brings it back. */
export function amendTable(change: Partial<Battlefield>, topic?: string): void {
  const before = openTable();
  if (!before) return;
  const after = { ...before, ...change };
  keepTable(laidOut(after, layoutOf(after)), topic);
}

export function changeToolOptions(change: Partial<ToolOptions>): void {
  useEditing.setState(({ options }) => ({ options: { ...options, ...change } }));
}

export function turnPiece(quarterTurns: number): void {
  changeToolOptions({ facing: EDGES.at((EDGES.indexOf(useEditing.getState().options.facing) + quarterTurns) % 4) });
}

export function pickLevel(level: number): void {
  useEditing.setState({ level: clamp(level, 1, openTable()?.size[2] ?? 1), anchor: undefined });
}

export function pickTool(tool: ToolId | undefined): void {
  const { level, options } = useEditing.getState();
  useEditing.setState({ tool, anchor: undefined });
  // The ground has its floor already.
  if (tool === 'floor' && options.floor !== 'pitfall' && level === 1) pickLevel(2);
}

/** A drag may stray off the table, and then holds to its edge. */
export function pointAt(spot: Spot | undefined): void {
  const [cols = 0, rows = 0] = openTable()?.size ?? [];
  const within = (inches: number, cubes: number): number => clamp(inches, HAIR, cubes * CUBE - HAIR);
  const held = spot && { x: within(spot.x, cols), y: within(spot.y, rows) };
  const isOff = !spot || !held || Math.abs(spot.x - held.x) + Math.abs(spot.y - held.y) > KEY_STEP;
  useEditing.setState(({ anchor, pointer }) => ({ pointer: anchor ? (held ?? pointer) : isOff ? undefined : held }));
}

/** A step up the screen, or quarter turns clockwise from that. */
export function stepPointer(quarterTurns: number): void {
  const { pointer } = useEditing.getState();
  const [cols = 0, rows = 0] = openTable()?.size ?? [];
  const turns = Math.round(cameraBearing.radians / (Math.PI / 2)) + quarterTurns;
  const [east, north] = OFFSET[headingOf(((turns % 4) + 4) * 90)];
  const stop = (inches: number, way: number, cubes: number): number =>
    (clamp(Math.floor(inches / KEY_STEP) + way, 0, 3 * cubes - 1) + 0.5) * KEY_STEP;
  const { x, y } = pointer ?? { x: (cols * CUBE) / 2, y: (rows * CUBE) / 2 };
  pointAt({ x: stop(x, east, cols), y: stop(y, north, rows) });
}

/** What letting go, or a click, would do now. */
export function changeInHand(battlefield: Battlefield, editing: Editing): Required<Change> | undefined {
  const { tool, options, level, mirror, pointer, anchor = pointer, strokes } = editing;
  if (!tool || !pointer || !anchor) return undefined;
  return changeBy(
    tool,
    { from: anchor, to: pointer, level, options, battlefield, dice: new SeededDice(strokes) },
    mirror,
  );
}

export function beginStroke(): void {
  useEditing.setState(({ pointer, anchor }) => ({ anchor: anchor ?? pointer }));
}

export function dropStroke(): void {
  useEditing.setState({ anchor: undefined });
}

export function endStroke(): void {
  const before = openTable();
  const change = before && changeInHand(before, useEditing.getState());
  useEditing.setState(({ strokes }) => ({ anchor: undefined, strokes: strokes + 1 }));
  const battlefield = change && changed(before, change);
  if (battlefield && JSON.stringify(battlefield) !== JSON.stringify(before)) keepTable(battlefield);
}

function matchOptionsToTheme(battlefield: Battlefield): void {
  const { paints, parapet, roofs, road } = THEMES[battlefield.ground?.base ?? 'sand'];
  changeToolOptions({ paint: paints[0], style: parapet, surface: roofs[0], ground: road });
}

/** Keeps the tools fit for the open table, and the cut at the level in hand. Returns the way to stop. */
export function startEditing(): () => void {
  const followTable = (before?: Work): void => {
    const table = openTable();
    if (!table) return;
    if (before?.kind !== 'battlefield' || table.ground?.base !== before.battlefield.ground?.base)
      matchOptionsToTheme(table);
    if (useEditing.getState().level > table.size[2]) pickLevel(table.size[2]);
  };
  const subscriptions = [
    useEditing.subscribe(({ level, hidesAbove }) => {
      const cut = hidesAbove ? level : undefined;
      if (useViewpoint.getState().cut !== cut) useViewpoint.setState({ cut });
    }),
    useWorkshop.subscribe((_, before) => followTable(before.openWork)),
  ];
  followTable();
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    useEditing.setState(FIRST, true);
  };
}
