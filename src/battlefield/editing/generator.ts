// A new table after the pattern of a shipped one: its size, zones, objectives and style.

import { cubeAt, cubeKey, EDGES, neighbour, OPPOSITE } from '../geometry/grid';
import { flawsOf } from '../terrain/flaws';
import type { Battlefield } from '../terrain/format';
import { type Terrain, terrainOf } from '../terrain/terrain';
import { isAllJoined } from '../terrain/walks';
import { type DieRoller, Random } from './random';
import { fence, growAreas, paintYards, scatterProps } from './scatter';
import { Site } from './site';
import { THEMES } from './themes';
import { layRoads, placeObjectives, raiseBuildings, spanCatwalks } from './town';

/** Far more than any pattern has needed. */
const MOST_DRAFTS = 200;
/** A draft must have this share of the buildings that its theme asks for. */
const LEAST_BUILT = 0.7;

/** Whether something that passes no barrier can go from the south edge to the north, and to the foot of a ramp. */
function isDrivable(terrain: Terrain): boolean {
  const isLevel = (cube: ReturnType<typeof cubeAt>): boolean => terrain.hasFloor(cube) && !terrain.cell(cube).ramp;
  const reached = terrain.floored.filter((cube) => cube.row === 1 && cube.level === 1 && isLevel(cube));
  const seen = new Set(reached.map(cubeKey));
  for (const cube of reached)
    for (const edge of EDGES) {
      const next = neighbour(cube, edge);
      if (terrain.cell(cube).barriers[edge] || !isLevel(next) || seen.has(cubeKey(next))) continue;
      seen.add(cubeKey(next));
      reached.push(next);
    }
  const feet = terrain.battlefield.ramps.map(({ at, rises }) => cubeKey(neighbour(cubeAt(...at), OPPOSITE[rises])));
  return (
    reached.some(({ row }) => row === terrain.rows) && (terrain.levels === 1 || feet.some((foot) => seen.has(foot)))
  );
}

function isSound(site: Site, battlefield: Battlefield): boolean {
  const terrain = terrainOf(battlefield);
  const built = site.half.filter((stack) => site.claimOn(stack) === 'built').length / site.half.length;
  return (
    built >= LEAST_BUILT * site.theme.built &&
    isDrivable(terrain) &&
    isAllJoined(terrain) &&
    flawsOf(battlefield).length === 0
  );
}

/** The pattern's zones must lie south and north. The same dice give the same table. */
export function generateTable(pattern: Battlefield, dice: DieRoller): Battlefield {
  const theme = THEMES[pattern.ground?.base ?? 'sand'];
  const random = new Random(dice);
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const site = new Site(pattern, theme, random);
    for (const step of [
      paintYards,
      placeObjectives,
      layRoads,
      raiseBuildings,
      spanCatwalks,
      growAreas,
      fence,
      scatterProps,
    ])
      step(site);
    const { battlefield } = site;
    if (isSound(site, battlefield)) return { ...battlefield, name: theme.name };
  }
  throw new Error(`No table could be made after the pattern of ${pattern.name}.`);
}
