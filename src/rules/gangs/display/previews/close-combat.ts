// How close combat attacks are shown before they are made.
import type { Chance, Preview } from '../../../../display/previews';
import { plural } from '../../../../display/wording';
import { batchesOf } from '../../../../engine/lists';
import type { ActionPreview, ActionPreviews } from '../../../../kit/actions/previews';
import type { Acting } from '../../actions/action';
import { aimed } from '../../actions/close-combat';
import { hitsOfMelee } from '../../odds/attacks';
import { harmFrom } from '../../odds/harm';
import { catchCheck, retreatCheck } from '../../procedures/combat/melee';
import { meleeAttackOf } from '../../procedures/combat/melee-form';
import { firstFreeMove } from '../../procedures/movement/free-moves';
import { atLeast, chanceOf, displayOf, FACES } from '../../queries/checks';
import {
  blowCheck,
  type FightKind,
  firesInCombat,
  hitsOfBlow,
  type MeleeAttack,
  parriesOf,
} from '../../queries/combat/melee';
import { engagedWith, modelOf, supposing } from '../../queries/models';
import type { Model, View } from '../../state';
import { ammoPreview, harmChances, hitTests, hurtChance, uncountedAfter, uncountedFor } from './chances';
import { ghostOf } from './moves';

/** For each enemy that could strike back: with its suggested weapons, and as both stand before the Fight. */
function retaliationOn(view: View, fighter: Model): Chance[] {
  const turned = supposing(view, fighter);
  const enemies = engagedWith(turned, fighter).filter(({ burning }) => !burning);
  return enemies.map((enemy) => {
    const reply = meleeAttackOf(turned, enemy, { offer: 'react', actor: enemy.id, target: fighter.id }, 'reaction');
    const { label, chance } = hurtChance(fighter, harmFrom(turned, fighter, hitsOfMelee(turned, reply, fighter)));
    return { label: `${label}, if ${enemy.name} strikes back unharmed`, chance, tone: 'bad' };
  });
}

function meleePreview(view: View, attack: MeleeAttack): Preview {
  const { attacker: fighter, fightKind } = attack;
  const pistols = attack.blows.map(({ weapon }) => weapon).filter(firesInCombat);
  const ammo = ammoPreview(view, fighter, pistols, 1);
  const targets = [...new Set(attack.blows.map(({ target }) => target.id))].map((id) => modelOf(view, id));
  const batches = batchesOf(attack.blows, ({ weapon, target }) => `${weapon.id} ${target.id}`);
  const [first] = batches.map(([blow]) => hitsOfBlow(view, attack, blow)(0));
  const parries = targets.filter((target) => parriesOf(view, target).length > 0);
  const struck = targets.map((target) => ({ target, harm: harmFrom(view, target, hitsOfMelee(view, attack, target)) }));
  const harms = struck.flatMap(({ target, harm }) => harmChances(harm, targets.length > 1 ? `: ${target.name}` : ''));
  const { length } = attack.blows;
  return {
    title: `${fighter.name} ${fightKind === 'reaction' ? 'strikes back at' : 'fights'} ${targets.map(({ name }) => name).join(' and ')}`,
    detail: `${plural(length, 'attack die', 'attack dice')}${fightKind === 'charge' ? ', one of them for the Charge' : ''}`,
    verb: fightKind === 'reaction' ? 'Strike back' : 'Fight',
    tests: [
      ...batches.map((batch) => displayOf(blowCheck(view, attack, batch[0]), batch.length)),
      ...(first ? hitTests(first) : []),
    ],
    headline: struck[0] && hurtChance(struck[0].target, struck[0].harm),
    chances: [...harms, ...ammo.chances],
    retaliation: fightKind === 'reaction' ? [] : retaliationOn(view, fighter),
    uncounted: [
      'a free Coup de Grace',
      ...(fightKind === 'reaction' ? [] : ['Reaction attacks']),
      ...uncountedAfter(harms),
      ...uncountedFor(view, targets),
    ],
    warnings: [...parries.map(({ name }) => `${name} can parry.`), ...ammo.warnings],
    hits: targets.map(({ id }) => id),
    ghosts: attack.hasTurned ? [ghostOf(view, attack.attacker)] : undefined,
  };
}

const attacking = (fightKind: FightKind): ActionPreview<Acting> => ({
  preview: (acting, answer) =>
    meleePreview(acting.view, meleeAttackOf(acting.view, acting.fighter, aimed(acting, answer), fightKind)),
});

export const CLOSE_COMBAT_PREVIEWS: ActionPreviews<Acting> = {
  fight: attacking('fight'),
  'free-fight': attacking('charge'),
  react: attacking('reaction'),
  retreat: {
    preview({ view, fighter }) {
      const check = retreatCheck(view, fighter);
      const enemies = engagedWith(view, fighter).filter(({ burning }) => !burning);
      const allSlow = enemies.reduce((chance, enemy) => chance * (1 - chanceOf(catchCheck(view, enemy))), 1);
      const least = FACES.find((count) => firstFreeMove(view, fighter, { topic: 'retreat', count }));
      const chances: Chance[] = [
        { label: 'Gets away', chance: chanceOf(check) * atLeast(least ?? 7) },
        { label: 'Is attacked', chance: (1 - chanceOf(check)) * (1 - allSlow), tone: 'bad' },
      ];
      const threats = enemies.map(({ id }) => id);
      return {
        title: `${fighter.name} retreats`,
        detail: 'Up to D6"',
        verb: 'Retreat',
        tests: [displayOf(check)],
        chances,
        uncounted: ['damage from those attacks'],
        threats,
      };
    },
  },
  'coup-de-grace': {
    preview: ({ view, fighter }, { target }) => ({
      title: `${fighter.name} gives the Coup de Grace to ${modelOf(view, target).name}`,
      verb: 'Finish',
      chances: [{ label: 'Out of Action', chance: 1 }],
      hits: target === undefined ? [] : [target],
    }),
  },
};
