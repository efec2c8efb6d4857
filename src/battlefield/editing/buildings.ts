// Whole buildings, for the editor's stamps and for the generator.

import { type Edge, OFFSET, OPPOSITE } from '../geometry/grid';
import type { Barrier, Paint } from '../terrain/format';
import { type At, edgeKey, edgesRound, joined, type Layout, type Stack, stacksIn } from './layout';
import type { Random } from './random';
import type { Theme } from './themes';

export interface CubeSide {
  at: At;
  edge: Edge;
}

export interface Plot {
  from: Stack;
  to: Stack;
  /** Floors above the ground. With none it has no roof; with two, one corner is a tower. */
  storeys: number;
  /** The ground-floor wall against which a ramp rises to the roof. */
  ramp?: CubeSide;
  /** Whether there is open ground outside a wall, for a door or a ladder. */
  opensOnto(stack: Stack): boolean;
}

export interface BuildingStyle {
  theme: Theme;
  paint: Paint;
  random: Random;
}

export function beyond({ at: [col, row], edge }: CubeSide, steps = 1): Stack {
  return [col + steps * OFFSET[edge][0], row + steps * OFFSET[edge][1]];
}

function isSame(one: CubeSide, other: CubeSide | undefined): boolean {
  return (
    other !== undefined && `${one.at[0]} ${one.at[1]} ${one.edge}` === `${other.at[0]} ${other.at[1]} ${other.edge}`
  );
}

function wallOrWindow({ theme, paint, random }: BuildingStyle, side: CubeSide): Barrier {
  if (random.chance(0.42)) return { ...side, kind: 'window', paint };
  return { ...side, kind: 'wall', paint, ...(random.chance(0.4) && { dressing: random.pick(theme.dressings) }) };
}

function parapets({ theme, paint, random }: BuildingStyle, sides: readonly CubeSide[]): Barrier[] {
  return sides
    .filter(() => random.chance(0.7))
    .map((side) => ({ ...side, kind: 'low-wall', paint, style: theme.parapet }));
}

/** A ladder against the outside of a wall. */
function ladderUp(side: CubeSide): Layout {
  return { ladders: [{ at: [...beyond(side), side.at[2]], edge: OPPOSITE[side.edge] }] };
}

/** One more storey on a corner of the roof, with a ladder inside it. */
function tower(style: BuildingStyle, plot: Plot, taken: readonly (CubeSide | undefined)[]): Layout {
  const { from, to } = plot;
  const corners: Stack[] = [from, to, [from[0], to[1]], [to[0], from[1]]];
  const isClear = (corner: Stack): boolean => !taken.some((side) => side && `${side.at.slice(0, 2)}` === `${corner}`);
  const corner = style.random.pick(corners.filter(isClear));
  if (!corner) return {};
  const roof = new Set(stacksIn(from, to).map(String));
  const sides = edgesRound(corner, corner, 2);
  const outer = sides.filter((side) => !roof.has(`${beyond(side)}`));
  const climb = style.random.pick(outer);
  const top = parapets(style, edgesRound(corner, corner, 3));
  return {
    floors: [{ at: [...corner, 3], kind: 'full', surface: style.random.pick(style.theme.roofs) }],
    barriers: [
      ...sides.map(
        (side): Barrier =>
          outer.includes(side)
            ? wallOrWindow(style, side)
            : { ...side, kind: 'door', door: 'open', paint: style.paint },
      ),
      ...top.map((wall, index): Barrier => (index === 0 ? { ...wall, dressing: 'mast' } : wall)),
    ],
    ladders: climb ? [climb] : [],
  };
}

/** Doors on two sides where it can, windows, and a way up to every roof. */
export function building(style: BuildingStyle, plot: Plot): Layout {
  const { paint, random, theme } = style;
  const { from, to, storeys, ramp } = plot;
  const sides = edgesRound(from, to, 1);
  const open = random.shuffled(sides.filter((side) => !isSame(side, ramp) && plot.opensOnto(beyond(side))));
  const [front] = open;
  const others = open.filter(({ edge }) => edge !== front?.edge);
  const back = others.find(({ edge }) => front && edge === OPPOSITE[front.edge]) ?? others[0];
  const climb = storeys > 0 ? (open.find((side) => side !== front && side !== back) ?? back ?? front) : undefined;
  const walls = sides.map((side): Barrier => {
    if (side === front || side === back) return { ...side, kind: 'door', paint };
    return side === climb || isSame(side, ramp) ? { ...side, kind: 'wall', paint } : wallOrWindow(style, side);
  });
  if (storeys === 0) return { barriers: walls };
  // A ramp is built to match the first of a theme's roofs.
  const surface = ramp ? theme.roofs[0] : random.pick(theme.roofs);
  const brinks = edgesRound(from, to, 2).filter((side) => !isSame(side, climb) && !isSame(side, ramp));
  return joined(
    {
      barriers: [...walls, ...parapets(style, brinks)],
      floors: stacksIn(from, to).map((stack) => ({ at: [...stack, 2], kind: 'full', surface })),
      ramps: ramp ? [{ at: [...beyond(ramp), 1], rises: OPPOSITE[ramp.edge] }] : [],
    },
    climb ? ladderUp(climb) : {},
    storeys > 1 ? tower(style, plot, [climb, ramp]) : {},
  );
}

/** Two walls that meet at a corner and crumble away from it, with rubble inside. */
export function ruin({ paint, random, theme }: BuildingStyle, { from, to }: Pick<Plot, 'from' | 'to'>): Layout {
  const [flank, face] = [random.pick(['W', 'E'] as const), random.pick(['S', 'N'] as const)];
  const sides = edgesRound(from, to, 1);
  const run = (edge: Edge, away: Edge): Barrier[] => {
    const line = sides.filter((side) => side.edge === edge);
    const end = away === 'N' || away === 'E' ? line.at(-1) : line[0];
    return line.map(
      (side): Barrier =>
        side === end ? { ...side, kind: 'wall', crumbles: away, paint } : { ...side, kind: 'window', paint },
    );
  };
  const standing = [...run(flank, OPPOSITE[face]), ...run(face, OPPOSITE[flank])];
  const stump = random.pick(sides.filter((side) => !standing.some((wall) => edgeKey(wall) === edgeKey(side))));
  const heap = random.pick(stacksIn(from, to)) ?? from;
  return {
    barriers: [...standing, ...(stump ? [{ ...stump, kind: 'low-wall', paint, style: theme.parapet } as const] : [])],
    areas: [{ at: [...heap, 1], kind: 'rubble' }],
  };
}

/** A strongroom with a locked door and a ductway, each matched on the far side. */
export function vault(from: Stack, to: Stack): Layout {
  const ways: [CubeSide, Pick<Barrier, 'kind' | 'door'>][] = [
    [
      { at: [...from, 1], edge: 'W' },
      { kind: 'door', door: 'locked' },
    ],
    [
      { at: [...to, 1], edge: 'E' },
      { kind: 'door', door: 'locked' },
    ],
    [{ at: [to[0], from[1], 1], edge: 'S' }, { kind: 'ductway' }],
    [{ at: [from[0], to[1], 1], edge: 'N' }, { kind: 'ductway' }],
  ];
  return {
    barriers: edgesRound(from, to, 1).map((side) => ({
      ...side,
      kind: 'wall',
      paint: 'iron',
      ...ways.find(([way]) => isSame(side, way))?.[1],
    })),
    patches: [{ from, to, paint: 'vault' }],
  };
}
