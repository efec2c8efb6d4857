import { cubeHolding } from '../../../../battlefield/geometry/grid';
import { areaToStand } from '../../../../battlefield/placement/deployment';
import { isWalledIn } from '../../../../battlefield/terrain/main-ground';
import { type ActionPreview, type ActionPreviews, previewsByAction } from '../../../../kit/actions/previews';
import { WALLED_IN } from '../../../../kit/set-up/deployment';
import type { Acting } from '../../actions/action';
import { followingOf, namedIn } from '../../actions/leading';
import { OPENINGS } from '../../actions/replies';
import { risenFrom } from '../../actions/standing';
import { placeFor } from '../../procedures/deployment';
import { zoneOf } from '../../procedures/missions';
import { courseOf } from '../../procedures/routes';
import { actingIn } from '../../queries/actions';
import { terrainIn } from '../../queries/table';
import { CASKET_PREVIEWS } from './caskets';
import { CHARGE_PREVIEW } from './charge';
import { CLOSE_COMBAT_PREVIEWS } from './close-combat';
import { DOOR_PREVIEWS } from './doors';
import { dousingPreview } from './fire';
import { ghostOf, MOVE_PREVIEWS } from './moves';
import { SHOT_PREVIEWS } from './shots';

/** Stand Up, and then the action with this id. */
function afterStanding(id: string): ActionPreview<Acting> {
  return {
    areas: (acting, answer) => ACTION_PREVIEWS[id]?.areas?.(risenFrom(acting), answer) ?? [],
    preview(acting, answer) {
      const shown = ACTION_PREVIEWS[id]?.preview?.(risenFrom(acting), answer);
      return shown && { ...shown, title: `Stand Up, then: ${shown.title}` };
    },
  };
}

export const ACTION_PREVIEWS: ActionPreviews<Acting> = {
  ...MOVE_PREVIEWS,
  ...SHOT_PREVIEWS,
  ...CLOSE_COMBAT_PREVIEWS,
  ...DOOR_PREVIEWS,
  ...CASKET_PREVIEWS,
  charge: CHARGE_PREVIEW,
  'stand-and-move': afterStanding('move'),
  'stand-and-shoot': afterStanding('shoot'),
  'beat-flames': dousingPreview('beat-flames'),
  'roll-out-flames': dousingPreview('roll-out-flames'),
  'lead-group': {
    preview: (acting, answer) => ({
      title: `${acting.fighter.name} leads a group`,
      detail: `With up to ${followingOf(acting).most} within 3". They all act, in any order, before the enemy does`,
      verb: 'Lead',
      rings: [{ centre: acting.fighter.at, radius: 3.5 }],
      hits: namedIn(acting, answer),
    }),
  },
  place: {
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
  },
};

export const previews = previewsByAction(ACTION_PREVIEWS, actingIn);
