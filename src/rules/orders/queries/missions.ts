// Whatever a scenario has a trooper work is a relay: a console that blocks sight and bases, and is claimed by touch.
import { cubeHolding } from '../../../battlefield/geometry/grid';
import { courseFor } from '../../../battlefield/movement/course';
import { nearestStand } from '../../../battlefield/placement/standing';
import { isWalledOff } from '../../../battlefield/terrain/main-ground';
import type { SideId } from '../../../engine/sides';
import { isWantedBy } from '../../../kit/scenarios/deeds';
import { onReachableGround, pointsOf } from '../../../kit/scenarios/ground';
import type { Thing } from '../../../kit/scenarios/hooks';
import { isKind } from '../../../kit/scenarios/missions';
import { thingId, thingsInPlay } from '../../../kit/scenarios/sites';
import type { Relay, View } from '../state';
import { HOOKS } from './scenario';
import { fittingsIn, relayBody, terrainIn } from './table';

export function placeRelays(view: View): Relay[] {
  const terrain = terrainIn(view);
  const relays: Relay[] = [];
  for (const objective of view.setup.scenario.objectives.filter(isKind('work'))) {
    const points = objective.places.flatMap((place) =>
      pointsOf(view.setup.battlefield, place).map((at) =>
        place.kind !== 'cube' && isWalledOff(terrain, cubeHolding(at))
          ? onReachableGround(terrain, { ...at, z: 0 })
          : at,
      ),
    );
    for (const [index, wanted] of points.entries()) {
      const placed = relays.map((relay) => ({ id: relay.id, body: relayBody(relay) }));
      const course = courseFor(terrain, relayBody({ at: wanted }), {}, [...fittingsIn(view), ...placed]);
      const body = nearestStand(course, wanted, { within: 6 });
      if (body) relays.push({ id: thingId(objective, index), at: body.at, holder: null });
    }
  }
  return relays;
}

export function relaysIn(view: View): Thing[] {
  return view.state.relays.length > 0 ? thingsInPlay(HOOKS, view).filter(({ isNative }) => isNative) : [];
}

export function relaysToClaim(view: View, side: SideId): Thing[] {
  return relaysIn(view).filter((relay) => isWantedBy(view, relay, side));
}
