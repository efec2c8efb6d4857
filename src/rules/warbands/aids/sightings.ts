import { castRays } from '../../../battlefield/sight/sightlines';
import { type Sighting, type SightRay, seen, sightAids, unseen } from '../../../kit/aids';
import { chestOf } from '../display/table';
import { modelOf, terrainIn } from '../queries/models';
import { ruleName } from '../queries/rules';
import { corridorOf, hiddenFrom, plainSight, sightOf } from '../queries/sight';
import type { Model, View } from '../state';

function sighting(view: View, viewer: Model, target: Model): Sighting {
  const { cover } = sightOf(view, viewer, target, 'ranged');
  if (cover === 'blocked')
    return unseen([viewer.layer, target.layer].includes('burrowed') ? 'Burrowed' : 'Not in sight');
  if (hiddenFrom(view, target, { by: viewer, kind: 'ranged' })) return seen('Cannot be shot');
  return seen(cover === 'clear' ? 'In the open' : ruleName(cover));
}

function rays(view: View, viewer: Model, target: Model): SightRay[] {
  const isSeen = plainSight(view, viewer, target);
  if (isSeen !== undefined) return isSeen ? [{ from: chestOf(view, viewer), to: chestOf(view, target) }] : [];
  const corridor = corridorOf(view, viewer, target, 'ranged');
  return corridor.rays.map(([from, to]) => {
    const [screen] = castRays(terrainIn(view), [[from, to]], corridor.screens).blocked;
    const isSolid = screen?.kind === 'terrain' || screen?.kind === 'obstacle';
    // Woods have no one solid to light up.
    return { from, to, blocker: isSolid ? screen : screen && { kind: 'obstacle', id: 'woods' } };
  });
}

export const sight = sightAids(modelOf, sighting, rays);
