// Generated tables in every rule set. The soak takes 200 of each size, and plays on more of them.
import { describe, expect, it } from 'vitest';
import { cubeHolding, cubeKey, cubeName } from '../../battlefield/geometry/grid';
import { courseFor } from '../../battlefield/movement/course';
import { pointsInReach } from '../../battlefield/movement/reach';
import { nearestStand } from '../../battlefield/placement/standing';
import { flawsOf } from '../../battlefield/terrain/flaws';
import { battlefieldSchema } from '../../battlefield/terrain/format';
import { listSolids } from '../../battlefield/terrain/solids';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { generatedTable } from '../../kit/set-up/generated-table';
import { setupFrom } from '../../kit/set-up/setups';
import { RULE_SETS } from '../../rules/registry';
import { randomBot } from '../random';
import { playSeries } from '../self-play';

const IS_SOAK = import.meta.env.MODE === 'soak';
const [TABLES, WALKED, GAMES] = IS_SOAK ? [200, 20, 12] : [3, 1, 1];
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

function outlines(battlefield, isTurned) {
  const [width, depth] = battlefield.size.map((cubes) => cubes * 3);
  return listSolids(terrainOf(battlefield))
    .map(({ piece, min, max }) => {
      const plan = isTurned
        ? [width - max.x, width - min.x, depth - max.y, depth - min.y]
        : [min.x, max.x, min.y, max.y];
      return `${piece} ${[...plan, min.z, max.z].map((inches) => Math.round(inches * 1000) + 0)}`;
    })
    .sort();
}

/** By the game's own route search, which unlike the editor's checks knows props and the width of a base. */
function cutOff(battlefield) {
  const terrain = terrainOf(battlefield);
  const body = { shape: { kind: 'cylinder', radius: 0.5, height: 1.5 }, at: { x: 10.5, y: 1.1, z: 0 }, facing: 0 };
  const gait = { ladder: 1, vault: { upTo: 1, cost: 'height' } };
  const course = courseFor(terrain, nearestStand(courseFor(terrain, body, gait), body.at, { within: 2 }), gait);
  const reached = new Set(pointsInReach(course, 300, { spacing: 0.5 }).map(({ at }) => cubeKey(cubeHolding(at))));
  const isFilled = (cube) => terrain.cell(cube).props.some(({ kind }) => ['vat', 'container', 'car'].includes(kind));
  return terrain.floored.filter((cube) => !reached.has(cubeKey(cube)) && !isFilled(cube)).map(cubeName);
}

describe.each(RULE_SETS)('tables generated for $id', (listing) => {
  it.each(['quick', 'full'])('are valid, different, fair and without flaws at the %s size', async (size) => {
    const rules = await listing.load();
    const tables = seeds(TABLES).map((seed) => generatedTable(rules, size, seed));
    expect(generatedTable(rules, size, 1)).toEqual(tables[0]);
    expect(new Set(tables.map(({ barriers }) => JSON.stringify(barriers))).size).toBe(TABLES);
    for (const table of tables) {
      expect(battlefieldSchema.parse(table)).toEqual(table);
      expect(flawsOf(table)).toEqual([]);
      expect(outlines(table, true)).toEqual(outlines(table, false));
      expect(table.ramps.length >= 2).toBe(table.size[2] > 1);
    }
    for (const battlefield of tables.slice(0, IS_SOAK || size === 'quick' ? WALKED : 0)) {
      expect(cutOff(battlefield)).toEqual([]);
      for (const { id: mission } of rules.catalogue.scenarios) {
        const setup = setupFrom(rules, { size, players: { a: { mission } } });
        expect(rules.faultsOf({ ...setup, battlefield })).toEqual([]);
      }
    }
  });

  it('are played to the end', async () => {
    const series = {
      games: GAMES,
      seed: 1,
      bots: [randomBot, randomBot],
      isGenerated: true,
      size: IS_SOAK ? undefined : 'quick',
    };
    const names = [];
    const tally = playSeries(await listing.load(), {
      ...series,
      afterGame: ({ setup }) => names.push(setup.battlefield.id),
    });
    expect(tally).toMatchObject({ finished: GAMES, failures: [] });
    expect(new Set(names)).toEqual(new Set(['generated']));
  });
});
