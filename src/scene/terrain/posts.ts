import type { Barrier } from '../../battlefield/format';
import { CUBE, OFFSET, type Point } from '../../battlefield/grid';
import { edgeMiddle, LOW_WALL_HEIGHT } from '../../battlefield/pieces';
import { toScene } from '../axes';
import { at, type Part } from '../kit';
import { block, TRIMMED } from './blocks';
import { type Chance, spread, varied } from './chance';
import { schemeOf } from './palette';

export function cornerKey({ x, y, z }: Point): string {
  return `${x},${y},${z}`;
}

export interface Post {
  foot: Point;
  /** The tallest barrier that ends here, which gives the post its height and paint. */
  barrier: Barrier;
}

/** One post for each corner at which built walls end. Sandbags and concrete blocks need none. */
export function postsOf(barriers: readonly Barrier[]): Map<string, Post> {
  const posts = new Map<string, Post>();
  for (const barrier of barriers) {
    const low = barrier.kind === 'low-wall';
    if (low && (barrier.style ?? 'parapet') !== 'parapet') continue;
    const { x, y, z } = edgeMiddle(barrier);
    const [east, north] = OFFSET[barrier.edge];
    for (const reach of [-CUBE / 2, CUBE / 2]) {
      const foot = { x: x + north * reach, y: y + east * reach, z };
      if (!low || !posts.has(cornerKey(foot))) posts.set(cornerKey(foot), { foot, barrier });
    }
  }
  return posts;
}

export function post({ foot, barrier }: Post, chance: Chance): Part {
  const { frame, build } = schemeOf(barrier);
  const height = barrier.kind === 'low-wall' ? LOW_WALL_HEIGHT + 0.1 : CUBE + 0.035;
  const square = (bottom: number, top: number, across: number): Part =>
    varied(chance, block([0, (bottom + top) / 2, 0], [across, top - bottom, across], frame));
  const courses = Math.max(2, Math.round(height));
  const shaft =
    build === 'masonry'
      ? spread(courses + 1, 0, height)
          .slice(1)
          .map((top, index) => square(top - height / courses, top, TRIMMED + (index % 2 ? 0.01 : 0.05)))
      : [square(0, height - 0.1, TRIMMED + 0.01), square(0, 0.34, 0.54), square(height - 0.24, height, 0.54)];
  return at(toScene(foot), shaft);
}
