import type { Course } from './course';
import { gaitKey } from './gait';
import { CUBE } from './grid';
import type { Hurdle, HurdleMap } from './hurdles';
import { fixedTurns, type Junction, turnsRound } from './junctions';
import { linkEnds } from './links';
import { derivedFrom, entryOf } from './memo';

/** By `Tile.index`: the junctions that the terrain alone gives, and that a stride may be aimed at. */
type Network = readonly (readonly Junction[])[];

const networksOf = derivedFrom((_: HurdleMap) => new Map<string, Network>());

function buildNetwork(course: Course): Network {
  const { tiles } = course;
  const byTile = tiles.all.map((): Junction[] => []);
  for (const junction of [...fixedTurns(course), ...linkEnds(course)]) {
    const tile = tiles.at(junction.x, junction.y, junction.storey);
    // The foot of a drop leads nowhere, so it is only ever reached by that drop.
    if (tile && junction.links?.length !== 0) byTile[tile.index]?.push(junction);
  }
  return byTile;
}

/** Built once for each terrain, size of base and gait. */
export const networkOf = derivedFrom((course: Course) =>
  entryOf(networksOf(course.fixed), gaitKey(course.gait), () => buildNetwork(course)),
);

const turnsOf = derivedFrom((_: Course) => new Map<Hurdle, Junction[]>());

/** A body on a ramp is in the way on the storey above as well. */
export function turnsRoundBody(course: Course, hurdle: Hurdle): Junction[] {
  return entryOf(turnsOf(course), hurdle, () => {
    const storey = Math.floor(hurdle.bottom / CUBE);
    const turns = turnsRound(course, hurdle, storey);
    return hurdle.top > (storey + 1) * CUBE ? [...turns, ...turnsRound(course, hurdle, storey + 1)] : turns;
  });
}
