import type { Preview } from '../../../../display/previews';
import { percent } from '../../../../display/text';
import type { ActionPreview, ActionPreviews } from '../../../../kit/actions/previews';
import type { Acting } from '../../actions/action';
import { blowsOnDoor, chargesOnDoor, forcing, terminalCheck } from '../../actions/doors';
import { pickedLoadout } from '../../procedures/combat/melee-form';
import { chanceOf, displayOf, strengthChance, strengthDisplay } from '../../queries/checks';
import type { Loadout } from '../../queries/combat/melee';
import { type Doorway, dodgeCheck, doorNamed, harmsDoors, hitOnDoor, inTheDoorway } from '../../queries/doors';
import { isShut } from '../../queries/table';
import type { View } from '../../state';
import { doorChances, hitTests } from './chances';

function closingPreview(view: View, door: Doorway): Pick<Preview, 'warnings' | 'threats'> {
  const caught = isShut(view, door.id) ? [] : inTheDoorway(view, door);
  return {
    warnings: caught.map(
      (fighter) =>
        `${fighter.name} is in the doorway: ${percent(1 - chanceOf(dodgeCheck(view, fighter)))} chance of failing to dodge it.`,
    ),
    threats: caught.map(({ id }) => id),
  };
}

const battering = (loadouts: (acting: Acting) => Loadout[]): ActionPreview<Acting> => ({
  preview: (acting, answer) => ({
    title: `${acting.fighter.name} attacks the door`,
    detail: `Hit automatically · ${acting.view.state.doors[answer.target ?? '']?.wounds} Wounds left`,
    verb: 'Attack',
    tests: [...new Set(pickedLoadout(loadouts(acting), answer).dice)]
      .filter(harmsDoors)
      .flatMap((weapon) => hitTests(hitOnDoor(weapon, ''))),
    chances: doorChances(acting.view, answer.target ?? '', pickedLoadout(loadouts(acting), answer).dice, 1),
  }),
});

export const DOOR_PREVIEWS: ActionPreviews<Acting> = {
  'operate-door': {
    preview({ view }, { target }) {
      const door = doorNamed(view, target);
      const closing = closingPreview(view, door);
      return {
        title: isShut(view, door.id) ? 'Open the door' : 'Close the door',
        verb: closing.threats?.length ? 'Close' : undefined,
        ...closing,
      };
    },
  },
  'access-terminal': {
    preview(acting, { target }) {
      const [door, check] = [doorNamed(acting.view, target), terminalCheck(acting)];
      const chances = [
        { label: isShut(acting.view, door.id) ? 'The door opens' : 'The door closes', chance: chanceOf(check) },
      ];
      return {
        title: 'Access Terminal',
        verb: 'Roll',
        tests: [displayOf(check)],
        chances,
        ...closingPreview(acting.view, door),
      };
    },
  },
  'force-door': {
    preview(acting, { target }) {
      const test = forcing(acting, doorNamed(acting.view, target));
      return {
        title: 'Force Door',
        verb: 'Heave',
        tests: [strengthDisplay(test)],
        chances: [{ label: 'The door opens', chance: strengthChance(test) }],
      };
    },
  },
  'strike-door': battering(blowsOnDoor),
  'demolish-door': battering(chargesOnDoor),
};
