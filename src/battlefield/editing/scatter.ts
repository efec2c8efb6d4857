// What lies between a generated table's buildings: area terrain, walls to hide behind, and props.

import { cubeAt, EDGES, type Edge } from '../geometry/grid';
import type { Barrier, Battlefield, Floor, Prop } from '../terrain/format';
import { terrainOf } from '../terrain/terrain';
import { isAllJoined } from '../terrain/walks';
import { beyond, type CubeSide } from './buildings';
import { propIn, type Stack } from './layout';
import type { Site } from './site';

/** Shares of the free cubes. */
const [WALLED, LANDMARKS, CLUTTERED] = [0.3, 0.4, 0.4];

/** In no order, and leaving out the row along the table's edge, where models start. */
function freeGround(site: Site): Stack[] {
  return site.random.shuffled(site.half.filter((stack) => site.isFree(stack) && stack[1] > 1));
}

function sideOf(stack: Stack, edge: Edge): CubeSide {
  return { at: [...stack, 1], edge };
}

export function paintYards(site: Site): void {
  const { cols, rows, random, theme } = site;
  for (const from of random.shuffled(site.half).slice(0, (cols * rows) / 14)) {
    const to: Stack = [from[0] + random.between(0, 2), from[1] + random.between(0, 1)];
    site.add({ patches: [{ from, to: site.contains(to) ? to : from, paint: random.pick(theme.yards) }] });
  }
}

export function growAreas(site: Site): void {
  const { cols, rows, random, theme, pattern } = site;
  const isWild = (stack: Stack): boolean =>
    site.isFree(stack) && stack[1] > Math.min(2, pattern.zones[0].depth) && stack[1] <= rows / 2;
  let left = (theme.wild * cols * rows) / 2;
  for (const seed of freeGround(site)) {
    if (left <= 0 || !isWild(seed)) continue;
    const kind = random.pick(theme.areas);
    const spreads = kind === 'woods' || kind === 'water' ? Math.min(3, left - 1) : 0;
    const patch = [
      seed,
      ...random.shuffled(EDGES.map((edge) => beyond(sideOf(seed, edge))).filter(isWild)).slice(0, Math.max(0, spreads)),
    ];
    const isPit = kind === 'dangerous' && random.chance(0.5);
    site.add(
      isPit
        ? { floors: [{ at: [...seed, 1], kind: 'pitfall' }] }
        : { areas: patch.map((stack) => ({ at: [...stack, 1], kind })) },
    );
    site.claim(patch, 'filled');
    left -= patch.length;
  }
}

/** A table of one level has no high ground to break up its lines of sight, so it gets whole walls too. */
export function fence(site: Site): void {
  const { random, theme, pattern } = site;
  const ground = random.shuffled(site.half.filter((stack) => site.isOpen(stack) && site.claimOn(stack) !== 'road'));
  for (const stack of ground.slice(0, ground.length * WALLED)) {
    const side = sideOf(stack, random.pick(['N', 'N', 'N', 'E', 'W'] as const));
    const other = beyond(side);
    const isClear = site.isOpen(other) && site.claimOn(other) !== 'road' && (site.isFree(stack) || site.isFree(other));
    if (!isClear || `${site.imageOf(stack)}` === `${other}`) continue;
    const wall: Barrier =
      pattern.size[2] === 1 && random.chance(0.5)
        ? { ...side, kind: random.pick(['wall', 'window'] as const), paint: random.pick(theme.paints) }
        : { ...side, kind: 'low-wall', style: random.pick(theme.fences), paint: random.pick(theme.paints) };
    site.add({ barriers: [wall] });
  }
}

/** Whether every floor can still be walked to with these stacks filled in. */
function leavesWayRound(site: Site, battlefield: Battlefield, filled: readonly Stack[]): boolean {
  const pits = filled
    .flatMap((stack) => [stack, site.imageOf(stack)])
    .map((stack): Floor => ({ at: [...stack, 1], kind: 'pitfall' }));
  return isAllJoined(terrainOf({ ...battlefield, floors: [...battlefield.floors, ...pits] }));
}

/** Two props side by side could shut a corner off, and a large one could stop a lane. */
export function scatterProps(site: Site): void {
  const { random, theme, pattern, battlefield } = site;
  const terrain = terrainOf(battlefield);
  const taken = new Set<string>();
  const isLone = (stack: Stack): boolean => EDGES.every((edge) => !taken.has(`${beyond(sideOf(stack, edge))}`));
  const place = (stack: Stack, level: number, kind: Prop['kind']): void => {
    const prop = propIn([...stack, level], kind, [random.pick([1, -1]), random.pick([1, -1])], random.pick(EDGES));
    site.add({ props: [{ ...prop, paint: random.pick(theme.paints) }] });
    if (level === 1) taken.add(`${stack}`).add(`${site.imageOf(stack)}`);
  };
  const ground = freeGround(site);
  const landmarks: Stack[] = [];
  for (const stack of ground.slice(0, ground.length * LANDMARKS)) {
    // Beside a large prop there is no room to come over a low wall.
    const isFenced = Object.values(terrain.cell(cubeAt(...stack, 1)).barriers).some(({ kind }) => kind === 'low-wall');
    if (isFenced || !isLone(stack) || !leavesWayRound(site, battlefield, [...landmarks, stack])) continue;
    place(stack, 1, random.pick(theme.landmarks));
    landmarks.push(stack);
  }
  site.claim(landmarks, 'filled');
  const isBareRoof = (stack: Stack): boolean => {
    const roof = terrain.cell(cubeAt(...stack, 2));
    // A parapet on every outer side shows that no ladder, ramp or catwalk arrives here.
    const isClosed = (edge: Edge): boolean =>
      roof.barriers[edge]
        ? roof.barriers[edge].kind === 'low-wall'
        : terrain.hasFullFloor(cubeAt(...beyond(sideOf(stack, edge)), 2));
    return roof.floor?.kind === 'full' && EDGES.every(isClosed);
  };
  const isObjective = (stack: Stack): boolean => pattern.objectives.some((each) => `${each}` === `${stack}`);
  for (const stack of site.half.filter((each) => !isObjective(each))) {
    const level = isBareRoof(stack) ? 2 : 1;
    const isSpare = level === 2 || site.isFree(stack) || (site.claimOn(stack) === 'road' && random.chance(0.5));
    if (isSpare && (level === 2 || isLone(stack)) && random.chance(CLUTTERED))
      place(stack, level, random.pick(theme.clutter));
  }
}
