// A generated table's roads, buildings and catwalks.
import { cubeAt, EDGES, type Edge, OPPOSITE } from '../geometry/grid';
import { terrainOf } from '../terrain/terrain';
import { beyond, building, type CubeSide, type Plot, ruin, vault } from './buildings';
import { edgeKey, edgesRound, joined, type Stack, stacksIn } from './layout';
import type { Site } from './site';

const LARGE: readonly Stack[] = [
  [2, 2],
  [2, 2],
  [3, 2],
  [2, 3],
];
const SMALL: readonly Stack[] = [
  [2, 1],
  [1, 2],
  [2, 1],
  [1, 2],
  [1, 1],
];
/** Small buildings fit anywhere, and would leave no room for others, so they wait for this share of the tries. */
const LARGE_FIRST = 0.15;
const TRIES_A_CUBE = 3;
const LONGEST_CATWALK = 3;

function boundsOf(stacks: readonly Stack[]): [Stack, Stack] {
  const end = (pick: (...values: number[]) => number): Stack => [
    pick(...stacks.map(([col]) => col)),
    pick(...stacks.map(([, row]) => row)),
  ];
  return [end(Math.min), end(Math.max)];
}

/** The pattern's objectives keep their kind of place: behind locked doors, in the open, or anywhere. */
export function placeObjectives(site: Site): void {
  const { objectives, barriers, ground } = site.pattern;
  if (objectives.length > 0 && barriers.some(({ door }) => door === 'locked')) {
    const [from, to] = boundsOf(objectives);
    site.claim(
      edgesRound(from, to, 1).map((side) => beyond(side)),
      'way',
    );
    site.claim(stacksIn(from, to), 'built');
    site.add(vault(from, to));
  } else if (ground?.grid === false) {
    // A game in inches puts them on the midline itself, which runs between cubes.
    site.claim(
      objectives.flatMap(([col, row]): Stack[] => [
        [col, row],
        [col, site.rows + 1 - row],
      ]),
      'way',
    );
  }
}

/** Each side's road runs to the middle, where a cross street joins the two. */
export function layRoads(site: Site): void {
  const { cols, rows, random, theme } = site;
  const [col, middle] = [random.between(2, cols - 1), Math.floor(rows / 2)];
  const roads: [Stack, Stack][] = [
    [
      [col, 1],
      [col, middle],
    ],
  ];
  if (site.claimOn([Math.ceil(cols / 2), middle]) !== 'built')
    roads.push([
      [col, middle],
      [cols + 1 - col, middle],
    ]);
  for (const [from, to] of roads) {
    const stacks = stacksIn(from, to).filter((stack) => site.claimOn(stack) !== 'built');
    site.add({
      patches: [
        { from, to: stacks.length < middle && from[1] === 1 ? (stacks.at(-1) ?? from) : to, paint: theme.road },
      ],
    });
    site.claim(
      stacks.filter((stack) => site.isFree(stack)),
      'road',
    );
  }
}

/** A free rectangle with a lane all round it, clear of its own image too. */
function findPlot(site: Site, shapes: readonly Stack[]): [Stack, Stack] | undefined {
  const { cols, rows, random, theme, pattern } = site;
  // One large building and its image would swamp a small table.
  const [width, depth] = random.pick(shapes.filter(([one, other]) => one * other * 16 <= cols * rows)) ?? [1, 1];
  // Where Troops form up, the zones stay clear.
  const firstRow = theme.built < 0.2 ? pattern.zones[0].depth + 1 : 2;
  const from: Stack = [random.between(1, cols + 1 - width), random.between(firstRow, Math.ceil(rows / 2))];
  const to: Stack = [from[0] + width - 1, from[1] + depth - 1];
  const stacks = stacksIn(from, to);
  const lanes = edgesRound(from, to, 1).map((side) => beyond(side));
  const images = new Set(stacks.map((stack) => `${site.imageOf(stack)}`));
  const fits =
    stacks.every((stack) => site.isFree(stack)) &&
    lanes.every((stack) => site.claimOn(stack) !== 'built') &&
    ![...stacks, ...lanes].some((stack) => images.has(`${stack}`));
  return fits ? [from, to] : undefined;
}

/** A wall with room outside it for a ramp and its foot. */
function findRamp(site: Site, from: Stack, to: Stack): CubeSide | undefined {
  const own = stacksIn(from, to);
  return site.random.shuffled(edgesRound(from, to, 1)).find((side) => {
    const [ramp, foot] = [beyond(side), beyond(side, 2)];
    const images = [...own, ramp].map((stack) => `${site.imageOf(stack)}`);
    return (
      site.isFree(ramp) &&
      ramp[1] > 1 &&
      site.isOpen(foot) &&
      !images.includes(`${ramp}`) &&
      !images.includes(`${foot}`)
    );
  });
}

export function raiseBuildings(site: Site): void {
  const { cols, rows, random, theme, pattern } = site;
  const mostStoreys = Math.min(2, pattern.size[2] - 1);
  const paints = random.shuffled(theme.paints);
  let [built, count, ramps, towers] = [0, 0, 0, 0];
  const mostTries = TRIES_A_CUBE * cols * rows;
  for (let tries = 0; tries < mostTries && 2 * built < theme.built * cols * rows; tries++) {
    const [from, to] = findPlot(site, tries < LARGE_FIRST * mostTries ? LARGE : [...LARGE, ...SMALL]) ?? [];
    if (!from || !to) continue;
    const stacks = stacksIn(from, to);
    if (2 * (built + stacks.length - 1) > theme.built * cols * rows) continue;
    const needsRamp = mostStoreys > 0 && ramps < (cols * rows) / 150;
    const ramp = needsRamp && stacks.length > 1 ? findRamp(site, from, to) : undefined;
    if (needsRamp && !ramp && count === 0) continue;
    const style = { theme, random, paint: paints[count % paints.length] ?? theme.paints[0] };
    const isTall = stacks.length > 1 && (towers === 0 || random.chance(0.35));
    const storeys = Math.min(mostStoreys, isTall ? 2 : 1);
    site.claim(stacks, 'built');
    if (ramp) site.claim([beyond(ramp)], 'filled');
    if (ramp) site.claim([beyond(ramp, 2)], 'way');
    const plot: Plot = { from, to, storeys, ramp, opensOnto: (stack) => site.isOpen(stack) };
    const isRuin = !ramp && stacks.length > 1 && random.chance(theme.ruined);
    const layout = joined(isRuin ? ruin(style, plot) : building(style, plot));
    site.add(layout);
    const steps = layout.barriers.filter(({ kind, at }) => kind === 'door' && at[2] === 1).map((door) => beyond(door));
    const feet = layout.ladders.filter(({ at }) => at[2] === 1).map(({ at: [col, row] }): Stack => [col, row]);
    site.claim([...steps, ...feet], 'way');
    [built, count, ramps, towers] = [built + stacks.length, count + 1, ramps + Number(!!ramp), towers + Number(isTall)];
  }
}

/** The stacks between a roof's edge and the next roof, if a catwalk can span them. */
function spanFrom(site: Site, side: CubeSide): Stack[] | undefined {
  const terrain = terrainOf(site.battlefield);
  const aloft = (stack: Stack): ReturnType<typeof terrain.cell> => terrain.cell(cubeAt(...stack, 2));
  const isBrink = (stack: Stack, edge: Edge): boolean =>
    aloft(stack).floor?.kind === 'full' && (aloft(stack).barriers[edge]?.kind ?? 'low-wall') === 'low-wall';
  if (!isBrink(beyond(side, 0), side.edge)) return undefined;
  const span: Stack[] = [];
  for (let steps = 1; steps <= LONGEST_CATWALK + 1; steps++) {
    const stack = beyond(side, steps);
    if (isBrink(stack, OPPOSITE[side.edge])) return span.length > 0 ? span : undefined;
    const { ramp, ladders } = terrain.cell(cubeAt(...stack, 1));
    const isOwnImage = [...span, stack].some((each) => `${each}` === `${site.imageOf(stack)}`);
    if (!site.isOpen(stack) || aloft(stack).floor || ramp || ladders.length > 0 || isOwnImage) return undefined;
    span.push(stack);
  }
  return undefined;
}

export function spanCatwalks(site: Site): void {
  const { random, theme } = site;
  const roofs = site.half.filter((stack) => site.claimOn(stack) === 'built');
  let left = Math.ceil(roofs.length / 8);
  for (const side of random.shuffled(
    roofs.flatMap((stack) => EDGES.map((edge): CubeSide => ({ at: [...stack, 2], edge }))),
  )) {
    const span = left > 0 && site.isOpen(beyond(side)) ? spanFrom(site, side) : undefined;
    if (!span) continue;
    const along = side.edge === 'N' || side.edge === 'S' ? 'W' : 'N';
    const ends = [side, { at: [...beyond(side, span.length), 2], edge: side.edge } satisfies CubeSide].map(edgeKey);
    site.remove((barrier) => ends.includes(edgeKey(barrier)));
    site.add({
      floors: span.map((stack) => ({ at: [...stack, 2], kind: 'partial', along, width: 1.5, surface: theme.catwalk })),
    });
    site.claim(span, 'way');
    left--;
  }
}
