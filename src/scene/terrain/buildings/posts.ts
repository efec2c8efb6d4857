import { CUBE, OFFSET, type Point } from '../../../battlefield/geometry/grid';
import type { Barrier } from '../../../battlefield/terrain/format';
import { edgeMiddle, LOW_WALL_HEIGHT, panelsOf } from '../../../battlefield/terrain/pieces';
import { toScene } from '../../axes';
import { at, type Part } from '../../modelling';
import { block, glowing, TRIMMED } from '../blocks';
import { type Scheme, schemeOf } from '../palette';
import { type RandomBetween, spread, varied } from '../random';
import { pairs } from './facings';

export function cornerKey({ x, y, z }: Point): string {
  return `${x},${y},${z}`;
}

export interface Post {
  foot: Point;
  /** The tallest barrier that ends here, which gives the post its paint. */
  barrier: Barrier;
  height: number;
}

/** One post for each corner at which built walls end. Of low walls, only a parapet needs one. */
export function postsOf(barriers: readonly Barrier[]): Map<string, Post> {
  const posts = new Map<string, Post>();
  for (const barrier of barriers) {
    const low = barrier.kind === 'low-wall';
    if (low && (barrier.style ?? 'parapet') !== 'parapet') continue;
    const { x, y, z } = edgeMiddle(barrier);
    const [east, north] = OFFSET[barrier.edge];
    for (const reach of [-CUBE / 2, CUBE / 2]) {
      const foot = { x: x + north * reach, y: y + east * reach, z };
      const end = Math.abs(north) * (foot.x - x) + Math.abs(east) * (foot.y - y);
      const height = panelsOf(barrier).find(({ from, to }) => from < end && end < to)?.top ?? CUBE;
      const standing = posts.get(cornerKey(foot))?.height ?? 0;
      if (low ? standing === 0 : height >= standing) posts.set(cornerKey(foot), { foot, barrier, height });
    }
  }
  return posts;
}

export function post({ foot, barrier, height: solid }: Post, random: RandomBetween): Part {
  const { frame, build } = schemeOf(barrier);
  const height = solid + (solid === LOW_WALL_HEIGHT ? 0.1 : 0.035);
  const square = (bottom: number, top: number, across: number): Part =>
    varied(random, block([0, (bottom + top) / 2, 0], [across, top - bottom, across], frame));
  const quoins = (): Part =>
    pairs(spread(Math.max(2, Math.round(height * (build === 'ashlar' ? 1.4 : 1))) + 1, 0, height)).map(
      ([bottom, top], index) => square(bottom, top, TRIMMED + (index % 2 ? 0.01 : 0.05)),
    );
  const stanchion = (): Part => [
    square(0, height - 0.1, TRIMMED + 0.01),
    square(0, 0.34, 0.54),
    square(height - 0.24, height, 0.54),
  ];
  const plain = (): Part => square(0, height, TRIMMED + 0.01);
  const shafts: Record<Scheme['build'], () => Part> = {
    masonry: quoins,
    ashlar: quoins,
    panels: stanchion,
    bulkhead: () => [stanchion(), solid === CUBE && glowing([0, 2.45, 0], [TRIMMED + 0.04, 0.14, TRIMMED + 0.04])],
    corrugated: plain,
    curtain: plain,
    cladding: plain,
    'half-timber': plain,
  };
  return at(toScene(foot), shafts[build]());
}
