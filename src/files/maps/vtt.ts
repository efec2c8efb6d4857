// Universal VTT: one JSON object that holds a flat picture, and its walls and doors in squares.

import * as z from 'zod';
import type { Spot } from '../../battlefield/geometry/grid';
import { listOf } from '../../battlefield/terrain/bounded-lists';
import { LONGEST_TABLE_NAME } from '../../battlefield/terrain/format';
import { checkSize, LONGEST_WALLS, MOST_MAP_PIXELS, MOST_MAP_POINTS, MOST_PORTALS, MOST_SQUARES } from '../limits';
import { parseJson } from '../parsing/json';
import { type PictureFacts, pictureFacts } from '../parsing/pictures';
import { checked, Refusal } from '../refusal';
import { clipped, lengthOf, segmentsOf, wholeOf } from './framing';

export type Segment = readonly [Spot, Spot];

export interface Portal {
  ends: Segment;
  isClosed: boolean;
}

/** Positions are in squares from the picture's top left corner, with y running down. */
export interface VttMap {
  name: string;
  width: number;
  height: number;
  walls: Spot[][];
  /** Outlines of furniture and pillars. */
  objects: Spot[][];
  portals: Portal[];
  picture?: PictureFacts;
  /** What was left out, however the map is cut and scaled. */
  notes: string[];
}

export interface ReadMap {
  kind: 'map';
  map: VttMap;
  /** The picture itself, which may be far too long to hand about. */
  base64: string;
}

const SIGN = /"(map_size|pixels_per_grid|line_of_sight)"\s*:/;

const coordinate = z.number().min(-1_000_000).max(1_000_000);
const position = z.object({ x: coordinate, y: coordinate });
const squares = z.number().min(1).max(MOST_SQUARES, `more than the limit of ${MOST_SQUARES} squares`);
const polylines = listOf(listOf(position, MOST_MAP_POINTS, 'corners'), MOST_MAP_POINTS, 'lines').nullish();

const vttSchema = z.object({
  resolution: z.object({ map_origin: position.nullish(), map_size: z.object({ x: squares, y: squares }) }),
  line_of_sight: polylines,
  objects_line_of_sight: polylines,
  portals: z
    .array(z.object({ bounds: z.tuple([position, position]), closed: z.boolean().nullish() }))
    .max(MOST_PORTALS, `more than the limit of ${MOST_PORTALS} doors`)
    .nullish(),
  lights: z.custom<unknown[]>(Array.isArray).catch([]),
  environment: z.object({ baked_lighting: z.boolean() }).catch({ baked_lighting: false }),
});

export function isVtt(text: string): boolean {
  return SIGN.test(text);
}

/** The picture is nearly all of a file. Without it, the rest can be held to the limits of any other file. */
function splitPicture(text: string): { rest: string; base64: string } {
  const key = /"image"\s*:\s*"/.exec(text);
  if (!key) return { rest: text, base64: '' };
  const start = key.index + key[0].length;
  const end = text.indexOf('"', start);
  if (end < 0) throw new Refusal('This map is cut off before its end.');
  const base64 = text
    .slice(start, end)
    // Some JSON writers escape "/" and "+", and some wrap long lines.
    .replace(/\\u00([2-7][0-9a-f])/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\[nr]|\\|\s/g, '')
    .replace(/^data:[\w/]*;base64,/, '');
  return { rest: text.slice(0, start) + text.slice(end), base64 };
}

function pictureIn(base64: string): { picture?: PictureFacts; notes: string[] } {
  const picture = pictureFacts(base64);
  const plain = (cause: string): { notes: string[] } => ({ notes: [`${cause}, so the ground is plain.`] });
  if (base64 === '') return plain('This map has no picture');
  if (!picture) return plain('The picture is not a PNG, JPEG or WebP');
  if (picture.width * picture.height > MOST_MAP_PIXELS)
    return plain(`The picture is past the limit of ${MOST_MAP_PIXELS / 1_000_000} million pixels`);
  return { picture, notes: [] };
}

/** The format holds no name, so the file's has to serve. */
function nameFrom(fileName: string): string {
  const words = fileName.replace(/(\.(dd2vtt|df2vtt|uvtt|json|txt))+$/i, '').replace(/[\s_-]+/g, ' ');
  const name = words.trim().slice(0, LONGEST_TABLE_NAME).trim() || 'Imported map';
  return name.replace(/^[a-z]/, (first) => first.toUpperCase());
}

/** Tracing takes time by the length of the lines, however few their corners. */
function checkLength(map: VttMap): void {
  const segments = [...[...map.walls, ...map.objects].flatMap(segmentsOf), ...map.portals.map(({ ends }) => ends)];
  let length = 0;
  for (const segment of segments) {
    const inside = clipped(segment, wholeOf(map));
    length += inside ? lengthOf(inside) : 0;
  }
  if (length > LONGEST_WALLS)
    throw new Refusal(`This map’s walls are longer than the limit of ${LONGEST_WALLS.toLocaleString('en')} squares.`);
}

export function readVtt(text: string, fileName = ''): ReadMap {
  if (!text.startsWith('{')) throw new Refusal('This map has other text before its opening "{".');
  const { rest, base64 } = splitPicture(text);
  checkSize(rest.length, 'This map, without its picture,');
  const file = checked(vttSchema, parseJson(rest), 'This map');
  const { map_origin: origin, map_size: size } = file.resolution;
  // Rounded, so that a wall on the border is not put a hair outside it by the subtraction.
  const from = (zero: number, value: number): number => Math.round((value - zero) * 1e6) / 1e6;
  const moved = ({ x, y }: Spot): Spot => ({ x: from(origin?.x ?? 0, x), y: from(origin?.y ?? 0, y) });
  const walls = (file.line_of_sight ?? []).map((line) => line.map(moved));
  const objects = (file.objects_line_of_sight ?? []).map((line) => line.map(moved));
  if (walls.flat().length + objects.flat().length > MOST_MAP_POINTS)
    throw new Refusal(`This map’s walls have more than the limit of ${MOST_MAP_POINTS.toLocaleString('en')} corners.`);
  const portals = (file.portals ?? []).map(
    ({ bounds: [one, other], closed }): Portal => ({ ends: [moved(one), moved(other)], isClosed: closed ?? true }),
  );
  const { picture, notes } = pictureIn(base64);
  if (file.lights.length > 0 && !file.environment.baked_lighting) notes.push('The map’s lights are left out.');
  const [name, width, height] = [nameFrom(fileName), size.x, size.y];
  const map: VttMap = { name, width, height, walls, objects, portals, picture, notes };
  checkLength(map);
  return { kind: 'map', map, base64: picture ? base64 : '' };
}
