// How close combat attacks are shown before they are made.

import type { Preview } from '../../../../display/previews';
import { plural } from '../../../../display/wording';
import { batchesOf } from '../../../../engine/lists';
import type { ActionPreview, ActionPreviews } from '../../../../kit/actions/previews';
import type { Acting } from '../../actions/action';
import { aimed } from '../../actions/close-combat';
import { outlookFrom } from '../../odds/fates';
import { retreatCheck } from '../../procedures/combat';
import { atLeast, chanceOf, displayOf, FACES } from '../../procedures/dice';
import { firstStep } from '../../procedures/steps';
import { has } from '../../queries/arms';
import { assaultOf } from '../../queries/assaults';
import { type Assault, blowCheck, hitsOfBlow, landingsOfAssault, type Occasion, parriesOf } from '../../queries/blows';
import { checkOf, engagedWith, modelOf } from '../../queries/models';
import type { View } from '../../state';
import { ammoPreview, hitTests, outlookChances, uncountedAfter } from './chances';
import { ghostOf } from './moves';

function assaultPreview(view: View, assault: Assault): Preview {
  const { attacker: fighter, occasion } = assault;
  const pistols = assault.blows.map(({ arm }) => arm).filter((arm) => has(arm, 'pistol') && !has(arm, 'melee'));
  const ammo = ammoPreview(view, fighter, pistols, 1);
  const targets = [...new Set(assault.blows.map(({ target }) => target.id))].map((id) => modelOf(view, id));
  const batches = batchesOf(assault.blows, ({ arm, target }) => `${arm.id} ${target.id}`);
  const [first] = batches.map(([blow]) => hitsOfBlow(view, assault, blow)(0));
  const parries = targets.filter((target) => parriesOf(view, target).length > 0);
  const harms = targets.flatMap((target) =>
    outlookChances(
      outlookFrom(view, target, landingsOfAssault(view, assault, target)),
      targets.length > 1 ? `: ${target.name}` : '',
    ),
  );
  const { length } = assault.blows;
  return {
    title: `${fighter.name} ${occasion === 'reaction' ? 'strikes back at' : 'fights'} ${targets.map(({ name }) => name).join(' and ')}`,
    detail: `${plural(length, 'attack die', 'attack dice')}${occasion === 'charge' ? ', one of them for the Charge' : ''}`,
    verb: occasion === 'reaction' ? 'Strike back' : 'Fight',
    tests: [
      ...batches.map((batch) => displayOf(blowCheck(view, assault, batch[0]), batch.length)),
      ...(first ? hitTests(first) : []),
    ],
    chances: [...harms, ...ammo.chances],
    uncounted: [
      'a free Coup de Grace',
      ...(occasion === 'reaction' ? [] : ['Reaction attacks']),
      ...uncountedAfter(
        assault.blows.map(({ arm }) => arm),
        harms,
      ),
    ],
    warnings: [...parries.map(({ name }) => `${name} can parry.`), ...ammo.warnings],
    hits: targets.map(({ id }) => id),
    ghosts: assault.hasTurned ? [ghostOf(view, assault.attacker)] : undefined,
  };
}

const attacking = (occasion: Occasion): ActionPreview<Acting> => ({
  preview: (acting, answer) =>
    assaultPreview(acting.view, assaultOf(acting.view, acting.fighter, aimed(acting, answer), occasion)),
});

export const CLOSE_COMBAT_PREVIEWS: ActionPreviews<Acting> = {
  fight: attacking('fight'),
  'free-fight': attacking('charge'),
  react: attacking('reaction'),
  retreat: {
    preview({ view, fighter }) {
      const check = retreatCheck(view, fighter);
      const enemies = engagedWith(view, fighter).filter(({ burning }) => !burning);
      const allSlow = enemies.reduce(
        (chance, enemy) =>
          chance * (1 - chanceOf(checkOf(view, enemy, 'i', { label: 'Catch the retreat', rule: 'retreat' }))),
        1,
      );
      const least = FACES.find((count) => firstStep(view, fighter, { topic: 'retreat', count }));
      const chances = [
        { label: 'Gets away', chance: chanceOf(check) * atLeast(least ?? 7) },
        { label: 'Is attacked', chance: (1 - chanceOf(check)) * (1 - allSlow) },
      ];
      const threats = enemies.map(({ id }) => id);
      return {
        title: `${fighter.name} retreats`,
        detail: 'Up to D6"',
        verb: 'Retreat',
        tests: [displayOf(check)],
        chances,
        uncounted: ['the harm of those attacks'],
        threats,
      };
    },
  },
  'coup-de-grace': {
    preview: ({ view, fighter }, { target }) => ({
      title: `${fighter.name} finishes off ${modelOf(view, target).name}`,
      verb: 'Finish',
      chances: [{ label: 'Out of Action', chance: 1 }],
      hits: target === undefined ? [] : [target],
    }),
  },
};
