import type { ActionPreview } from '../../../../kit/actions/previews';
import type { Acting } from '../../actions/action';
import { dousingChance, dousingNeed, type Effort, helpAgainstFire } from '../../procedures/fire';
import { ACTIONS } from '../../queries/actions';

export function dousingPreview(effort: Effort): ActionPreview<Acting> {
  return {
    preview({ view, fighter }) {
      const { label } = ACTIONS.get(effort);
      const modifiers = helpAgainstFire(view, fighter, effort);
      return {
        title: `${fighter.name}: ${label.toLowerCase()}`,
        detail:
          effort === 'beat-flames'
            ? 'If the fire goes out, it has both its actions'
            : 'Takes both actions, and leaves it Pinned',
        verb: label,
        tests: [
          {
            title: 'Put out the fire',
            side: fighter.side,
            base: 6,
            baseName: 'Fire',
            modifiers,
            total: `${dousingNeed(view, fighter, effort)}+`,
          },
        ],
        chances: [{ label: 'The fire goes out', chance: dousingChance(view, fighter, effort) }],
        uncounted: ['the harm if it burns on'],
      };
    },
  };
}
