import { castRays } from '../../../battlefield/sight/sightlines';
import type { Sighting, SightRay } from '../../../kit/aids';
import { chestOf } from '../display/table';
import { modelOf, terrainIn } from '../queries/models';
import { corridorOf, hiddenFrom, plainSight, sightOf } from '../queries/sight';
import { nameOf } from '../rulebook';
import type { View } from '../state';

export function sighting(view: View, viewerId: string, targetId: string): Sighting {
  const [by, target] = [modelOf(view, viewerId), modelOf(view, targetId)];
  const { cover } = sightOf(view, by, target, 'ranged');
  if (cover === 'blocked')
    return { isSeen: false, note: [by.layer, target.layer].includes('burrowed') ? 'Burrowed' : 'Not in sight' };
  if (hiddenFrom(view, target, { by, kind: 'ranged' })) return { isSeen: true, note: 'Cannot be shot' };
  return { isSeen: true, note: cover === 'clear' ? 'In the open' : nameOf(cover) };
}

export function rays(view: View, viewerId: string, targetId: string): SightRay[] {
  const [viewer, target] = [modelOf(view, viewerId), modelOf(view, targetId)];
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
