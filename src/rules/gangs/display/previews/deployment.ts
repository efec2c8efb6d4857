import { cubeHolding } from '../../../../battlefield/geometry/grid';
import { areaToStand } from '../../../../battlefield/placement/deployment';
import { isWalledIn, type Opening } from '../../../../battlefield/terrain/main-ground';
import type { ActionPreview } from '../../../../kit/actions/previews';
import { WALLED_IN } from '../../../../kit/set-up/deployment';
import type { Acting } from '../../actions/action';
import { placeFor } from '../../procedures/turns/deployment';
import { courseOf } from '../../queries/movement/routes';
import { zoneOf } from '../../queries/scenario';
import { terrainIn } from '../../queries/table';
import { ghostOf } from './moves';

/** A fighter has an action for every barrier but a wall. */
const OPENINGS: Opening[] = ['low-wall', 'window', 'door', 'locked-door', 'ductway'];

export const DEPLOYMENT_PREVIEW: ActionPreview<Acting> = {
  areas: ({ view, fighter }) => [
    { zone: 'near', region: areaToStand(courseOf(view, fighter), zoneOf(view, fighter.side)) },
  ],
  preview({ view, fighter }, answer) {
    const body = placeFor(view, fighter, answer);
    return (
      body && {
        title: `Place ${fighter.name}`,
        ghosts: [ghostOf(view, { ...fighter, at: body.at, facing: body.facing })],
        ...(isWalledIn(terrainIn(view), cubeHolding(body.at), OPENINGS) && WALLED_IN),
      }
    );
  },
};
