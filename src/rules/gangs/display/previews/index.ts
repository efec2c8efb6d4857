import { asRisks } from '../../../../display/previews';
import { type ActionPreview, type ActionPreviews, previewsByAction } from '../../../../kit/actions/previews';
import type { Acting } from '../../actions/action';
import { followingOf, namedIn } from '../../actions/leading';
import { risenFrom } from '../../actions/standing';
import { hitByChance } from '../../odds/attacks';
import { harmFrom } from '../../odds/harm';
import {
  type DousingAction,
  dousingChance,
  dousingNeed,
  fireProfile,
  helpAgainstFire,
} from '../../procedures/combat/fire';
import { ACTIONS, actingIn } from '../../queries/actions';
import { hazardOn } from '../../queries/combat/hits';
import { isActive } from '../../queries/models';
import type { Model } from '../../state';
import { ABILITY_PREVIEWS } from './abilities';
import { CASKET_PREVIEWS } from './caskets';
import { harmChances } from './chances';
import { CHARGE_PREVIEW } from './charge';
import { CLOSE_COMBAT_PREVIEWS } from './close-combat';
import { DEPLOYMENT_PREVIEW } from './deployment';
import { DOOR_PREVIEWS } from './doors';
import { MOVE_PREVIEWS } from './moves';
import { SHOT_PREVIEWS } from './shots';

/** Stand Up, and then the action with this id. */
function afterStanding(id: string): ActionPreview<Acting> {
  return {
    glance: (acting, answer) => ACTION_PREVIEWS[id]?.glance?.(risenFrom(acting), answer),
    areas: (acting, answer) => ACTION_PREVIEWS[id]?.areas?.(risenFrom(acting), answer) ?? [],
    preview(acting, answer) {
      const shown = ACTION_PREVIEWS[id]?.preview?.(risenFrom(acting), answer);
      return shown && { ...shown, title: `Stand Up, then: ${shown.title}` };
    },
  };
}

function dousingPreview(action: DousingAction): ActionPreview<Acting> {
  const isRolling = action === 'roll-out-flames';
  return {
    preview({ view, fighter }) {
      const { label } = ACTIONS.get(action);
      const [modifiers, total] = [helpAgainstFire(view, fighter, action), `${dousingNeed(view, fighter, action)}+`];
      const chance = dousingChance(view, fighter, action);
      const burning: Model = isRolling ? { ...fighter, posture: 'pinned' } : fighter;
      const burns = hitByChance(hazardOn(view, fireProfile(), burning), 1 - chance);
      return {
        title: `${fighter.name}: ${label.toLowerCase()}`,
        detail: isRolling
          ? 'Takes both actions, and leaves it Pinned'
          : 'If the fire goes out, it has both its actions',
        verb: label,
        tests: [{ title: 'Put out the fire', side: fighter.side, base: 6, baseName: 'Fire', modifiers, total }],
        chances: [{ label: 'The fire goes out', chance }, ...asRisks(harmChances(harmFrom(view, burning, burns)))],
        uncounted: isActive(view, fighter) && !isRolling ? ['where it runs if it burns on'] : [],
      };
    },
  };
}

const ACTION_PREVIEWS: ActionPreviews<Acting> = {
  ...MOVE_PREVIEWS,
  ...SHOT_PREVIEWS,
  ...CLOSE_COMBAT_PREVIEWS,
  ...DOOR_PREVIEWS,
  ...CASKET_PREVIEWS,
  ...ABILITY_PREVIEWS,
  charge: CHARGE_PREVIEW,
  'stand-and-move': afterStanding('move'),
  'stand-and-shoot': afterStanding('shoot'),
  'beat-flames': dousingPreview('beat-flames'),
  'roll-out-flames': dousingPreview('roll-out-flames'),
  'lead-group': {
    preview: (acting, answer) => ({
      title: `${acting.fighter.name} leads a group`,
      detail: `With up to ${followingOf(acting).most} within ${followingOf(acting).inches}". They all act, in any order, before the enemy does`,
      verb: 'Lead',
      rings: [{ centre: acting.fighter.at, radius: followingOf(acting).inches + 0.5 }],
      hits: namedIn(acting, answer),
    }),
  },
  place: DEPLOYMENT_PREVIEW,
};

export const previews = previewsByAction(ACTION_PREVIEWS, actingIn);
