// Where the two sides start on an imported map, and what they fight over.

import { type Cube, cubeKey, EDGES, type Edge, OPPOSITE } from '../../battlefield/geometry/grid';
import { depthOf } from '../../battlefield/terrain/flaws';
import type { Battlefield } from '../../battlefield/terrain/format';
import { commonestOf } from '../../battlefield/terrain/main-ground';
import { Terrain } from '../../battlefield/terrain/terrain';
import { regionsOf, stepAcross } from '../../battlefield/terrain/walks';

/** A zone is deepened until it has this many cubes of the main ground, which hold any shipped force. */
const ROOMY = 12;
/** How far across the middle each objective lies, and which side it is a step nearer. */
const OBJECTIVES = [
  [0.18, -1],
  [0.82, 1],
  [0.45, 1],
  [0.55, -1],
] as const;

/** The steps to every cube that can be walked to, through doors. */
function walkFrom(terrain: Terrain, starts: readonly Cube[]): Map<string, { cube: Cube; steps: number }> {
  const reached = new Map(starts.map((cube) => [cubeKey(cube), { cube, steps: 0 }]));
  for (const { cube, steps } of reached.values())
    for (const edge of EDGES) {
      const next = stepAcross(terrain, cube, edge);
      if (next && !reached.has(cubeKey(next))) reached.set(cubeKey(next), { cube: next, steps: steps + 1 });
    }
  return reached;
}

function zonesFor(terrain: Terrain, ground: readonly Cube[]): Battlefield['zones'] {
  const room = (edge: Edge, depth: number): number =>
    Math.min(
      ...[edge, OPPOSITE[edge]].map((end) => ground.filter((cube) => depthOf(terrain, cube, end) <= depth).length),
    );
  const choice = (edge: Edge, length: number): { edge: Edge; depth: number; merit: number[] } => {
    const deepest = Math.max(1, Math.floor((length - 2) / 2));
    let depth = Math.min(deepest, Math.max(1, Math.round(length / 6)));
    while (depth < deepest && room(edge, depth) < ROOMY) depth++;
    // Some games deploy on the very edge and some within two cubes of it, whatever the zone's depth.
    const merit = [Math.min(length, 5), Math.min(room(edge, 1), 6), Math.min(room(edge, 2), ROOMY)];
    return { edge, depth, merit: [...merit, Math.min(room(edge, depth), ROOMY), length] };
  };
  const [lengthways, sideways] = [choice('S', terrain.rows), choice('W', terrain.cols)];
  const lead = sideways.merit.map((merit, rank) => merit - (lengthways.merit[rank] ?? 0)).find(Boolean) ?? 0;
  const { edge, depth } = lead > 0 ? sideways : lengthways;
  return [
    { edge, depth },
    { edge: OPPOSITE[edge], depth },
  ];
}

/** Spread across the ground between the zones, about as long a walk from the one as from the other. */
function objectivesFor(terrain: Terrain, ground: readonly Cube[], zones: Battlefield['zones']): Cube[] {
  const isIn = (cube: Cube, { edge, depth }: (typeof zones)[0]): boolean => depthOf(terrain, cube, edge) <= depth;
  const walks = zones.map((zone) => {
    const starts = ground.filter((cube) => isIn(cube, zone));
    return walkFrom(terrain, starts);
  });
  const along = ({ col, row }: Cube): number => (zones[0].edge === 'S' ? col : row);
  const spots = ground
    .filter((cube) => !zones.some((zone) => isIn(cube, zone)) && terrain.cell(cube).props.length === 0)
    .map((cube) => {
      const [near = 0, far = 0] = zones.map(
        ({ edge }, index) => walks[index]?.get(cubeKey(cube))?.steps ?? depthOf(terrain, cube, edge),
      );
      return { cube, lean: near - far, detour: near + far };
    });
  const middle = spots.filter(({ lean }) => Math.abs(lean) <= 1).map(({ cube }) => along(cube));
  if (middle.length === 0) return [];
  const [low, high] = [Math.min(...middle) - 0.5, Math.max(...middle) + 0.5];
  return OBJECTIVES.flatMap(([share, leaning]) => {
    const cost = ({ cube, lean, detour }: (typeof spots)[0]): number =>
      Math.abs(lean - leaning) + Math.abs(lean) / 2 + Math.abs(along(cube) - low - (high - low) * share) + detour / 4;
    return spots.sort((a, b) => cost(a) - cost(b)).shift()?.cube ?? [];
  });
}

export interface Zoned {
  battlefield: Battlefield;
  /** How many cubes are walled off from the main ground. */
  sealed: number;
  /** Whether the main ground comes right up to both zones' table edges. */
  reachesEdges: boolean;
}

/** The main ground is the stretch that holds most of `rooms`, or else the largest. */
export function withZones(bare: Battlefield, rooms: readonly Cube[]): Zoned {
  const terrain = new Terrain(bare);
  const regions = regionsOf(terrain);
  const main = commonestOf(rooms.flatMap((cube) => regions.get(cubeKey(cube)) ?? [])) ?? commonestOf(regions.values());
  const ground = terrain.floored.filter((cube) => regions.get(cubeKey(cube)) === main);
  const zones = zonesFor(terrain, ground);
  const objectives = objectivesFor(terrain, ground, zones).map(({ col, row }): [number, number] => [col, row]);
  return {
    battlefield: { ...bare, zones, objectives },
    sealed: terrain.floored.length - ground.length,
    reachesEdges: zones.every(({ edge }) => ground.some((cube) => depthOf(terrain, cube, edge) === 1)),
  };
}
