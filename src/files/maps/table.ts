// Makes a battlefield of a map, and lists whatever did not survive.

import { sumBy } from 'es-toolkit';
import { type Cube, cubeAt, type Spot } from '../../battlefield/geometry/grid';
import { derivedFrom } from '../../battlefield/memo';
import { type Battlefield, battlefieldSchema, MAX_CUBES_ACROSS } from '../../battlefield/terrain/format';
import {
  clipped,
  closestScale,
  coveredBy,
  type Framing,
  hasLength,
  isSamePart,
  lengthOf,
  segmentsOf,
  sizeOf,
  wholeOf,
} from './framing';
import { type Rooms, roomsOf } from './margin';
import { type FloorPlan, type MapPieces, type OpenPortals, piecesOf } from './pieces';
import type { Segment, VttMap } from './vtt';
import { withZones } from './zones';

export interface MapChoices extends Framing {
  openPortals: OpenPortals;
}

/** What the file holds, and how much of that lies on the table. */
interface Survey {
  segmentsInFile: number;
  segmentsOnMap: number;
  /** In squares. */
  wallLength: number;
  doorsInFile: number;
  doorsOnMap: number;
}

export interface MapTable {
  /** Without the picture. */
  battlefield: Battlefield;
  survey: Survey;
  notes: string[];
}

const WALLED_IN = 'Some games deploy on the table’s edge, which here is outside the walls. Crop the map to mend that.';
const CROPPED = 'The blank margin round the rooms was cropped off.';

const roomsOn = derivedFrom((map: VttMap): { rooms?: Rooms } => {
  const framing = { part: wholeOf(map), squaresPerCube: closestScale(wholeOf(map)) };
  const plan = planOf(map, framing);
  return { rooms: roomsOf(map, bareTable(map, plan, piecesOf(plan, 'windows')), framing.squaresPerCube) };
});

export function firstChoices(map: VttMap): MapChoices {
  const part = roomsOn(map).rooms?.part ?? wholeOf(map);
  return { part, squaresPerCube: closestScale(part), openPortals: 'windows' };
}

/** The cubes of a dungeon's rooms. There are none if the player has kept the whole map, and so wants its outside. */
function roomCubesOf(map: VttMap, { part, squaresPerCube }: Framing, { rows }: FloorPlan): Cube[] {
  const spots = isSamePart(part, wholeOf(map)) ? [] : (roomsOn(map).rooms?.spots ?? []);
  const count = (squares: number): number => Math.floor(squares / squaresPerCube);
  return spots.map(({ x, y }) => cubeAt(count(x - part.left) + 1, rows - count(y - part.top), 1));
}

function planOf(map: VttMap, framing: Framing): FloorPlan {
  const [part, [cols, rows]] = [coveredBy(framing), sizeOf(framing)];
  const inCubes = ({ x, y }: Spot): Spot => ({
    x: (x - part.left) / framing.squaresPerCube,
    y: (y - part.top) / framing.squaresPerCube,
  });
  const onTable = (segment: Segment): Segment[] => {
    const inside = clipped(segment, part);
    return inside ? [[inCubes(inside[0]), inCubes(inside[1])]] : [];
  };
  const linesOf = (lines: Spot[][]): Segment[][] =>
    lines.map((line) => segmentsOf(line).flatMap(onTable)).filter((line) => line.length > 0);
  const portals = map.portals.flatMap((portal) => onTable(portal.ends).map((ends) => ({ ...portal, ends })));
  return { cols, rows, walls: linesOf(map.walls), objects: linesOf(map.objects), portals };
}

function surveyOf(map: VttMap, { walls, portals }: FloorPlan, { squaresPerCube }: Framing): Survey {
  const cubes = sumBy(walls.flat(), lengthOf);
  return {
    segmentsInFile: map.walls.flatMap(segmentsOf).length,
    segmentsOnMap: walls.flat().length,
    wallLength: Math.round(cubes * squaresPerCube * 10) / 10,
    doorsInFile: map.portals.length,
    doorsOnMap: portals.length,
  };
}

/** "1 door", "2 doors", or nothing. */
function some(count: number, thing: string, things = `${thing}s`): string[] {
  return count > 0 ? [`${count.toLocaleString('en')} ${count === 1 ? thing : things}`] : [];
}

function droppedFrom(map: VttMap, plan: FloorPlan, { tooSmall }: MapPieces): string[] {
  const walls = map.walls.flatMap(segmentsOf);
  const doors = map.portals.map(({ ends }) => ends);
  const long = (segments: Segment[]): number => segments.filter(hasLength).length;
  const causes = {
    'outside the picture or its crop': [
      ...some(long(walls) - plan.walls.flat().length, 'wall segment'),
      ...some(long(doors) - plan.portals.length, 'door'),
      ...some(map.objects.length - plan.objects.length, 'object'),
    ],
    'with no length': [
      ...some(walls.length - long(walls), 'wall segment'),
      ...some(doors.length - long(doors), 'door'),
    ],
    'too small or crowded for the cubes': some(tooSmall, 'wall or object', 'walls or objects'),
  };
  const list = new Intl.ListFormat('en-GB');
  return Object.entries(causes).flatMap(([cause, things]) =>
    things.length > 0 ? [`Dropped, ${cause}: ${list.format(things)}.`] : [],
  );
}

function guessesFor(
  plan: FloorPlan,
  { misplaced }: MapPieces,
  { part, squaresPerCube, openPortals }: MapChoices,
): string[] {
  const open = plan.portals.filter(({ isClosed }) => !isClosed).length;
  return [
    ...(squaresPerCube > 1 && squaresPerCube === closestScale(part)
      ? [`A table is at most ${MAX_CUBES_ACROSS} cubes across, so ${squaresPerCube} squares make one cube.`]
      : []),
    ...some(open, 'opening').map(
      (count) => `${count} not marked as closed, taken for ${openPortals === 'windows' ? 'windows' : 'open doors'}.`,
    ),
    ...some(plan.objects.length, 'object').map((count) => `${count} turned into cover: props, or low walls if large.`),
    ...some(misplaced, 'door').map((count) => `${count} may not join the same rooms at this scale.`),
  ];
}

function bareTable(map: VttMap, plan: FloorPlan, pieces: MapPieces): Battlefield {
  return battlefieldSchema.parse({
    format: 'parapet-battlefield',
    version: 1,
    id: 'imported-map',
    name: map.name,
    size: [plan.cols, plan.rows, 1],
    barriers: pieces.barriers,
    props: pieces.props,
    zones: ['S', 'N'].map((edge) => ({ edge, depth: 1 })),
    ground: { base: 'concrete' },
  });
}

/** The framing must fit on a table. */
export function tableFrom(map: VttMap, choices: MapChoices): MapTable {
  const plan = planOf(map, choices);
  const pieces = piecesOf(plan, choices.openPortals);
  const { battlefield, sealed, reachesEdges } = withZones(
    bareTable(map, plan, pieces),
    roomCubesOf(map, choices, plan),
  );
  const { rooms } = roomsOn(map);
  const notes = [
    ...(reachesEdges ? [] : [WALLED_IN]),
    ...(rooms && isSamePart(rooms.part, choices.part) && !isSamePart(rooms.part, wholeOf(map)) ? [CROPPED] : []),
    ...map.notes,
    ...droppedFrom(map, plan, pieces),
    ...guessesFor(plan, pieces, choices),
    ...some(sealed, 'cube is', 'cubes are').map((count) => `${count} walled off from the main ground.`),
  ];
  return { battlefield, survey: surveyOf(map, plan, choices), notes };
}
