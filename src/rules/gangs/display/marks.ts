import type { Mark } from '../../../display/pieces';
import { marksFrom } from '../../../kit/table/pieces';
import { armsOf, magazineOf } from '../queries/arms';
import { isEngaged, isInjured, statsOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import type { Model, View } from '../state';

export function marksOf(view: View, fighter: Model): Mark[] {
  const { fleshWounds, wounds } = fighter;
  const { w } = statsOf(view, fighter);
  const empty = armsOf(view, fighter).filter((arm) => magazineOf(fighter, arm) === 'empty');
  return marksFrom(ruleName, [
    [isInjured(fighter), 'serious-injury', 'injured', 'bad', 'Seriously Injured'],
    [fighter.posture === 'pinned', 'pinned', 'pinned', 'bad', 'Pinned'],
    [isEngaged(view, fighter), 'engaged', 'swords', 'plain', 'Engaged'],
    [fighter.broken, 'broken', 'flag', 'bad', 'Broken'],
    [fighter.burning, 'on-fire', 'flame', 'bad', 'On fire'],
    [fighter.blinded, 'flash', 'eye-off', 'bad', 'Blinded'],
    [fighter.concussed, 'concussion', 'sparkles', 'bad', 'Concussed'],
    [fleshWounds > 0, 'flesh-wound', 'droplet', 'bad', fleshWounds > 1 ? `${fleshWounds} Flesh Wounds` : 'Flesh Wound'],
    [wounds > 0 && wounds < w, 'damage', 'heart-crack', 'bad', `${wounds} of ${w} Wounds left`],
    [empty.length > 0, 'out-of-ammo', 'reload', 'bad', 'Out of Ammo'],
  ]);
}
