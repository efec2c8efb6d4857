import type { Mark } from '../../../display/pieces';
import { type MarkRow, marksFrom } from '../../../kit/table/pieces';
import { ABILITIES } from '../abilities';
import { unitOf } from '../queries/models';
import { noted, notesWith } from '../queries/notes';
import { ruleName } from '../queries/rules';
import type { Condition, Model, View } from '../state';

const ICONS: Record<Condition, string> = {
  shaken: 'frown',
  stunned: 'sparkles',
  burning: 'flame',
  poisoned: 'skull',
  cursed: 'moon',
  blessed: 'sun',
  disabled: 'ban',
  held: 'link',
};

const AIMING = ['action-focus', ...ABILITIES.all().flatMap(({ id, specialty }) => (specialty?.readies ? id : []))];

export function marksOf(view: View, model: Model): Mark[] {
  const { id, damage, states, layer, charms } = model;
  return marksFrom(ruleName, [
    [damage > 0, 'damage-track', 'injured', 'bad', `Damage ${damage} of ${unitOf(view, model).tracks.length}`],
    ...states.map(
      (state): MarkRow<string> => [true, `state-${state}`, ICONS[state], state === 'blessed' ? 'good' : 'bad'],
    ),
    [layer !== 'ground', `state-${layer}`, layer === 'flying' ? 'feather' : 'shovel', 'plain'],
    ...charms.map(({ spell }): MarkRow<string> => [true, spell, 'wand-sparkles', 'good']),
    ...ABILITIES.all().flatMap(({ id: rule, icon }): MarkRow<string>[] => {
      const shown = icon?.(model);
      return shown ? [[true, rule, shown, 'plain']] : [];
    }),
    ...AIMING.map((rule): MarkRow<string> => [noted(view, id, rule), rule, 'target', 'good']),
    ...notesWith(view, id, 'no-fight').map(
      ({ rule }): MarkRow<string> => [true, rule, 'frown', 'bad', 'Too sick to Fight'],
    ),
  ]);
}
