// Crawling through a ductway.
import { stepFrom } from '../../../battlefield/geometry/arcs';
import type { Body } from '../../../battlefield/geometry/body';
import { pointDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import { nearestStand } from '../../../battlefield/placement/standing';
import { ductwaysOf } from '../../../battlefield/terrain/fixtures';
import { type Answer, targetAt } from '../../../engine/choices';
import { farMouths, isAtMouth } from '../queries/combat/targeting';
import { areWithin, enemiesOf } from '../queries/models';
import { courseOf, movedTo } from '../queries/movement/routes';
import { terrainIn } from '../queries/table';
import { onModel, record } from '../state/record';
import { type Acting, type Action, ifAnyOpen } from './action';

/** Where it comes out: as near to the point asked for as it can, or else straight ahead of the far mouth. */
export function exitOf(
  { view, fighter }: Acting,
  { target, at }: Pick<Answer, 'target' | 'at'>,
): { end: Body; through: Point[] } | undefined {
  const ways = farMouths(view, fighter).filter(({ near, far }) =>
    target ? near.id === target || far.id === target : at && pointDistance(at, far.at) < 3,
  );
  for (const { near, far } of ways) {
    const accept = (body: Body): boolean => {
      const placed = { ...fighter, at: body.at };
      return (
        isAtMouth(view, placed, far, 1) &&
        !enemiesOf(view, fighter).some((enemy) => areWithin(view, placed, enemy, 0.99))
      );
    };
    const ahead = stepFrom(far.at, far.facing, 0.8);
    const end = nearestStand(courseOf(view, fighter), target ? ahead : (at ?? ahead), {
      within: target ? 2 : 1,
      accept,
    });
    if (end) return { end, through: [fighter.at, near.at, far.at, end.at] };
  }
  return undefined;
}

const NO_EXIT = 'There is no room beyond it that is 1" from every enemy.';

export const crawlThroughDuctway: Action = {
  id: 'crawl-through-ductway',
  label: 'Crawl through',
  icon: 'log-in',
  section: 'situational',
  length: 'double',
  conditions: ['active'],
  picks: 'point',
  faces: true,
  direct: ['model'],
  offer(acting) {
    const near = farMouths(acting.view, acting.fighter).flatMap((way) => [way.near.id, way.far.id]);
    const refusalFor = (target: string): string | undefined =>
      !near.includes(target) ? 'Get within 1" of its mouth first.' : exitOf(acting, { target }) ? undefined : NO_EXIT;
    const targets = ductwaysOf(terrainIn(acting.view)).flatMap(({ mouths }) =>
      mouths.map((mouth) => targetAt(mouth, refusalFor(mouth.id))),
    );
    return {
      ...ifAnyOpen(targets, near.length > 0 ? NO_EXIT : 'No ductway is within 1".'),
      unlisted: near.length === 0,
    };
  },
  refusalOf: (acting, answer) =>
    exitOf(acting, answer) ? undefined : 'It must come out within 1" of the far mouth, and 1" from every enemy.',
  *perform(_game, acting, answer) {
    const exit = exitOf(acting, answer);
    if (!exit) throw new Error('A ductway that was allowed has no exit.');
    const { id, at, facing } = movedTo(acting.view, acting.fighter, exit.end.at, answer.facing);
    yield* record({
      name: 'crawls-through',
      rule: 'crawl-through-ductway',
      model: id,
      path: exit.through,
      patch: onModel(id, { at, facing }),
    });
  },
};
