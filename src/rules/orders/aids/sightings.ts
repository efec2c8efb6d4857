import { inArc } from '../../../battlefield/geometry/arcs';
import { traceRay } from '../../../battlefield/sight/sight';
import { raysBetween } from '../../../battlefield/sight/sightlines';
import { outlinePoints } from '../../../battlefield/sight/silhouettes';
import { type Sighting, type SightRay, seen, sightAids, unseen } from '../../../kit/aids';
import { bodyOf, isEngaged, modelOf } from '../queries/models';
import { sightBlockersIn } from '../queries/sight/blockers';
import { FRONT_ARC, hasCover, linesOf, seesAllRound } from '../queries/sight/lines';
import { SAMPLES } from '../queries/sight/rays';
import { terrainIn } from '../queries/table';
import { isWatchful } from '../queries/turns/notice';
import type { Model, View } from '../state';

function sighting(view: View, viewer: Model, target: Model): Sighting {
  if (!isWatchful(viewer)) return unseen('Not watching');
  const lines = linesOf(view, viewer, target);
  const clear = lines.filter(({ smoke }) => !smoke);
  if (clear.length > 0)
    return seen(clear.every((line) => hasCover(view, line, target)) ? 'Partial Cover' : 'In the open');
  if (lines.length > 0) return unseen('Behind smoke');
  if (isEngaged(view, viewer)) return unseen('Engaged');
  const isAhead = seesAllRound(view, viewer) || inArc(bodyOf(viewer), FRONT_ARC, bodyOf(target));
  return unseen(isAhead ? 'Not in sight' : 'Out of arc');
}

/** The 30 rays from whichever point sees the most, of either model, since one clear ray either way joins them. */
function rays(view: View, viewer: Model, target: Model): SightRay[] {
  const { from, to } = linesOf(view, viewer, target)[0] ?? { from: bodyOf(viewer), to: bodyOf(target) };
  const blockers = sightBlockersIn(view).blockers.filter(({ id }) => id !== viewer.id && id !== target.id);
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

export const sight = sightAids(modelOf, sighting, rays);
