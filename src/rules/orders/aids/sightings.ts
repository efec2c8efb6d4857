import { inArc } from '../../../battlefield/geometry/arcs';
import { traceRay } from '../../../battlefield/sight/sight';
import { raysBetween } from '../../../battlefield/sight/sightlines';
import { outlinePoints } from '../../../battlefield/sight/silhouettes';
import type { Sighting, SightRay } from '../../../kit/aids';
import { bodyOf, isEngaged, modelOf } from '../queries/models';
import { isWatchful } from '../queries/notice';
import { outlookIn } from '../queries/outlook';
import { SAMPLES } from '../queries/rays';
import { FRONT_ARC, hasCover, linesOf, seesAllRound } from '../queries/sight';
import { terrainIn } from '../queries/table';
import type { View } from '../state';

export function sighting(view: View, viewerId: string, targetId: string): Sighting {
  const [viewer, target] = [modelOf(view, viewerId), modelOf(view, targetId)];
  if (!isWatchful(viewer)) return { isSeen: false, note: 'Not watching' };
  const lines = linesOf(view, viewer, target);
  const clear = lines.filter(({ smoke }) => !smoke);
  if (clear.length > 0)
    return {
      isSeen: true,
      note: clear.every((line) => hasCover(view, line, target)) ? 'Partial Cover' : 'In the open',
    };
  if (lines.length > 0) return { isSeen: false, note: 'Behind smoke' };
  if (isEngaged(view, viewer)) return { isSeen: false, note: 'Engaged' };
  const isAhead = seesAllRound(view, viewer) || inArc(bodyOf(viewer), FRONT_ARC, bodyOf(target));
  return { isSeen: false, note: isAhead ? 'Not in sight' : 'Out of arc' };
}

/** The 30 rays from whichever point sees the most, of either model, since one clear ray either way joins them. */
export function rays(view: View, viewerId: string, targetId: string): SightRay[] {
  const [viewer, target] = [modelOf(view, viewerId), modelOf(view, targetId)];
  const { from, to } = linesOf(view, viewer, target)[0] ?? { from: bodyOf(viewer), to: bodyOf(target) };
  const blockers = outlookIn(view).blockers.filter(({ id }) => id !== viewerId && id !== targetId);
  const bestFan = (a: typeof from, b: typeof to): SightRay[] =>
    outlinePoints(a, b.at, SAMPLES.eyes)
      .map((eye) =>
        raysBetween([eye], outlinePoints(b, a.at, SAMPLES.marks)).map(([start, end]) => ({
          from: start,
          to: end,
          blocker: traceRay(terrainIn(view), start, end, blockers),
        })),
      )
      .reduce((best, fan) => (clearIn(fan) >= clearIn(best) ? fan : best));
  const own = bestFan(from, to);
  const back = clearIn(own) > 0 ? own : bestFan(to, from);
  return clearIn(back) > 0 ? back : own;
}

function clearIn(fan: readonly SightRay[]): number {
  return fan.filter(({ blocker }) => !blocker).length;
}
