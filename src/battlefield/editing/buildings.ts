// Whole buildings, for the editor's stamps and for the generator.

import { type Edge, OFFSET, OPPOSITE } from '../geometry/grid';
import type { Barrier, Paint } from '../terrain/format';
import { type At, edgeKey, edgesRound, joined, type Layout, type Stack, stacksIn } from './layout';
import type { Luck } from './luck';
import type { Theme } from './themes';

export interface Side {
  at: At;
  edge: Edge;
}

export interface Plot {
  from: Stack;
  to: Stack;
  /** Floors above the ground. With none it has no roof; with two, one corner is a tower. */
  storeys: number;
  /** The ground-floor wall against which a ramp rises to the roof. */
  ramp?: Side;
  /** Whether there is open ground outside a wall, for a door or a ladder. */
  opensOnto(stack: Stack): boolean;
}

export interface Mason {
  theme: Theme;
  paint: Paint;
  luck: Luck;
}

export function beyond({ at: [col, row], edge }: Side, steps = 1): Stack {
  return [col + steps * OFFSET[edge][0], row + steps * OFFSET[edge][1]];
}

function isSame(one: Side, other: Side | undefined): boolean {
  return (
    other !== undefined && `${one.at[0]} ${one.at[1]} ${one.edge}` === `${other.at[0]} ${other.at[1]} ${other.edge}`
  );
}

function wallOrWindow({ theme, paint, luck }: Mason, side: Side): Barrier {
  if (luck.holds(0.42)) return { ...side, kind: 'window', paint };
  return { ...side, kind: 'wall', paint, ...(luck.holds(0.4) && { dressing: luck.pick(theme.dressings) }) };
}

function parapets({ theme, paint, luck }: Mason, sides: readonly Side[]): Barrier[] {
  return sides
    .filter(() => luck.holds(0.7))
    .map((side) => ({ ...side, kind: 'low-wall', paint, style: theme.parapet }));
}

/** A ladder against the outside of a wall. */
function ladderUp(side: Side): Layout {
  return { ladders: [{ at: [...beyond(side), side.at[2]], edge: OPPOSITE[side.edge] }] };
}

/** One more storey on a corner of the roof, with a ladder inside it. */
function tower(mason: Mason, plot: Plot, taken: readonly (Side | undefined)[]): Layout {
  const { from, to } = plot;
  const corners: Stack[] = [from, to, [from[0], to[1]], [to[0], from[1]]];
  const isClear = (corner: Stack): boolean => !taken.some((side) => side && `${side.at.slice(0, 2)}` === `${corner}`);
  const corner = mason.luck.pick(corners.filter(isClear));
  if (!corner) return {};
  const roof = new Set(stacksIn(from, to).map(String));
  const sides = edgesRound(corner, corner, 2);
  const outer = sides.filter((side) => !roof.has(`${beyond(side)}`));
  const climb = mason.luck.pick(outer);
  const top = parapets(mason, edgesRound(corner, corner, 3));
  return {
    floors: [{ at: [...corner, 3], kind: 'full', surface: mason.luck.pick(mason.theme.roofs) }],
    barriers: [
      ...sides.map(
        (side): Barrier =>
          outer.includes(side)
            ? wallOrWindow(mason, side)
            : { ...side, kind: 'door', door: 'open', paint: mason.paint },
      ),
      ...top.map((wall, index): Barrier => (index === 0 ? { ...wall, dressing: 'mast' } : wall)),
    ],
    ladders: climb ? [climb] : [],
  };
}

/** Doors on two sides where it can, windows, and a way up to every roof. */
export function building(mason: Mason, plot: Plot): Layout {
  const { paint, luck, theme } = mason;
  const { from, to, storeys, ramp } = plot;
  const sides = edgesRound(from, to, 1);
  const open = luck.shuffled(sides.filter((side) => !isSame(side, ramp) && plot.opensOnto(beyond(side))));
  const [front] = open;
  const others = open.filter(({ edge }) => edge !== front?.edge);
  const back = others.find(({ edge }) => front && edge === OPPOSITE[front.edge]) ?? others[0];
  const climb = storeys > 0 ? (open.find((side) => side !== front && side !== back) ?? back ?? front) : undefined;
  const walls = sides.map((side): Barrier => {
    if (side === front || side === back) return { ...side, kind: 'door', paint };
    return side === climb || isSame(side, ramp) ? { ...side, kind: 'wall', paint } : wallOrWindow(mason, side);
  });
  if (storeys === 0) return { barriers: walls };
  // A ramp is built to match the first of a theme's roofs.
  const surface = ramp ? theme.roofs[0] : luck.pick(theme.roofs);
  const brinks = edgesRound(from, to, 2).filter((side) => !isSame(side, climb) && !isSame(side, ramp));
  return joined(
    {
      barriers: [...walls, ...parapets(mason, brinks)],
      floors: stacksIn(from, to).map((stack) => ({ at: [...stack, 2], kind: 'full', surface })),
      ramps: ramp ? [{ at: [...beyond(ramp), 1], rises: OPPOSITE[ramp.edge] }] : [],
    },
    climb ? ladderUp(climb) : {},
    storeys > 1 ? tower(mason, plot, [climb, ramp]) : {},
  );
}

/** Two walls that meet at a corner and crumble away from it, with rubble inside. */
export function ruin({ paint, luck, theme }: Mason, { from, to }: Pick<Plot, 'from' | 'to'>): Layout {
  const [flank, face] = [luck.pick(['W', 'E'] as const), luck.pick(['S', 'N'] as const)];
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
  const stump = luck.pick(sides.filter((side) => !standing.some((wall) => edgeKey(wall) === edgeKey(side))));
  const heap = luck.pick(stacksIn(from, to)) ?? from;
  return {
    barriers: [...standing, ...(stump ? [{ ...stump, kind: 'low-wall', paint, style: theme.parapet } as const] : [])],
    areas: [{ at: [...heap, 1], kind: 'rubble' }],
  };
}

/** A strongroom with a locked door and a ductway, each matched on the far side. */
export function vault(from: Stack, to: Stack): Layout {
  const ways: [Side, Pick<Barrier, 'kind' | 'door'>][] = [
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
