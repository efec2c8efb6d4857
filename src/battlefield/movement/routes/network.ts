// The junctions that the terrain alone gives a mover. They are found tile by tile, as searches come near.

import { clamp } from 'es-toolkit';
import { CUBE } from '../../geometry/grid';
import { derivedFrom, entryOf } from '../../memo';
import type { Tile } from '../../terrain/tiles';
import type { Course } from '../course';
import { gaitKey } from '../gait';
import type { Hurdle, HurdleMap } from './hurdles';
import { groundTurns, type Junction, turnsRound } from './junctions';
import { brinkLinks, builtLinks } from './links';

/** What has been worked out so far for one terrain, size of base and gait. */
interface Network {
  /** By the tile under their middles: the hurdles that are worth going round, as indexes of `HurdleMap.all`. */
  hurdles: Map<Tile | undefined, number[]>;
  built: Map<Tile | undefined, Junction[]>;
  /** By what gives rise to them. */
  round: Map<number, Junction[]>;
  ground: Map<Tile, Junction[]>;
  brinks: Map<Tile, Junction[]>;
  /** By the tile that they lie on. */
  linkEnds: Map<Tile, Junction[]>;
  junctions: Map<Tile, Junction[]>;
}

function storeyOf(hurdle: Hurdle): number {
  return Math.floor(hurdle.bottom / CUBE);
}

function beginNetwork(course: Course): Network {
  const { tiles, fixed, mover } = course;
  const hurdles: Network['hurdles'] = new Map();
  fixed.all.forEach((hurdle, index) => {
    if (hurdle.surcharge === 0 || hurdle.bottom - storeyOf(hurdle) * CUBE >= mover.shape.height) return;
    const [x, y] = [clamp(hurdle.x, 0, tiles.cols * CUBE - 1), clamp(hurdle.y, 0, tiles.rows * CUBE - 1)];
    entryOf(hurdles, tiles.at(x, y, storeyOf(hurdle)), () => []).push(index);
  });
  const built: Network['built'] = new Map();
  for (const end of builtLinks(course)) entryOf(built, tiles.at(end.x, end.y, end.storey), () => []).push(end);
  return {
    hurdles,
    built,
    round: new Map(),
    ground: new Map(),
    brinks: new Map(),
    linkEnds: new Map(),
    junctions: new Map(),
  };
}

const networksOf = derivedFrom((_: HurdleMap) => new Map<string, Network>());

/** The same object for every course with this terrain, size of base and gait. */
export const networkOf = derivedFrom((course: Course) =>
  entryOf(networksOf(course.fixed), gaitKey(course.gait), () => beginNetwork(course)),
);

function addThoseOn(course: Course, tile: Tile, junctions: readonly Junction[], found: Junction[]): void {
  for (const junction of junctions)
    if (course.tiles.at(junction.x, junction.y, junction.storey) === tile) found.push(junction);
}

/** Nothing gives a junction beyond the next cube. */
function turnsOn(course: Course, tile: Tile): Junction[] {
  const { hurdles, round, ground } = networkOf(course);
  const around = course.tiles.around(tile, tile.cube.level - 1);
  const turns: Junction[] = [];
  for (const index of around.flatMap((each) => hurdles.get(each) ?? []).sort((a, b) => a - b)) {
    const hurdle = course.fixed.all[index] as Hurdle;
    const all = entryOf(round, index, () => turnsRound(course, hurdle, storeyOf(hurdle)));
    addThoseOn(course, tile, all, turns);
  }
  for (const each of around) {
    const all = entryOf(ground, each, () => groundTurns(course, each));
    addThoseOn(course, tile, all, turns);
  }
  const key = ({ x, y }: Junction): number => Math.round(x * 1e4) * 2e6 + Math.round(y * 1e4);
  return [...new Map(turns.map((turn) => [key(turn), turn])).values()];
}

/** The foot of a drop leads nowhere, so it is left out: it is only ever reached by that drop. */
export function linkEndsOn(course: Course, tile: Tile): readonly Junction[] {
  const { built, brinks, linkEnds } = networkOf(course);
  return entryOf(linkEnds, tile, () => {
    const ends = [...(built.get(tile) ?? [])];
    for (let storey = Math.max(1, tile.cube.level - 1); storey < course.tiles.storeys; storey++)
      for (const each of course.tiles.around(tile, storey)) {
        if (each.floor === 'none') continue;
        const all = entryOf(brinks, each, () => brinkLinks(course, each));
        addThoseOn(course, tile, all, ends);
      }
    return ends.filter(({ links }) => links?.length !== 0);
  });
}

/** All that a stride may be aimed at. */
export function junctionsOn(course: Course, tile: Tile): readonly Junction[] {
  return entryOf(networkOf(course).junctions, tile, () => [...turnsOn(course, tile), ...linkEndsOn(course, tile)]);
}

const turnsOf = derivedFrom((_: Course) => new Map<Hurdle, Junction[]>());

/** A body on a ramp is in the way on the storey above as well. */
export function turnsRoundBody(course: Course, hurdle: Hurdle): Junction[] {
  return entryOf(turnsOf(course), hurdle, () => {
    const storey = storeyOf(hurdle);
    const turns = turnsRound(course, hurdle, storey);
    return hurdle.top > (storey + 1) * CUBE ? [...turns, ...turnsRound(course, hurdle, storey + 1)] : turns;
  });
}
