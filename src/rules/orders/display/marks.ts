import type { Mark } from '../../../display/pieces';
import { type MarkRow, marksFrom } from '../../../kit/table/pieces';
import { allAbilities } from '../queries/abilities';
import { fullWounds, isEngaged, unitOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import { groupOf } from '../queries/turns/pool';
import type { Condition, Model, View } from '../state';

const MARKER_NAMES = {
  camouflage: 'Camouflaged',
  'to-camouflage': 'TO Camouflaged',
  'impersonation-1': 'Impersonation-1',
  'impersonation-2': 'Impersonation-2',
};
const ICONS: Record<Condition, string> = {
  'immobilized-1': 'lock',
  'immobilized-2': 'lock',
  isolated: 'wifi-off',
  disabled: 'unplug',
  burnt: 'flame',
  targeted: 'crosshair',
  stunned: 'sun',
};

export function marksOf(view: View, model: Model): Mark[] {
  const { marker, wounds, status } = model;
  if (status === 'dead') return marksFrom(ruleName, [[true, 'dead', 'skull', 'bad']]);
  if (status === 'reserve' || status === 'escaped')
    return [
      {
        label: status === 'reserve' ? 'In reserve' : 'Off the table',
        rule: view.setup.scenario.id,
        icon: 'pass',
        tone: 'plain',
      },
    ];
  if (status === 'left-out') return [{ label: 'No room to deploy', rule: 'deployment', icon: 'pass', tone: 'plain' }];
  const lost = fullWounds(unitOf(view, model)) - wounds;
  const states = marksFrom(ruleName, [
    [view.state.sides[model.side].lieutenant === model.id, 'lieutenant', 'star', 'good'],
    [model.group, 'combat-groups', 'users', 'plain', `Combat Group ${groupOf(model) + 1}`],
    [status === 'hidden', 'hidden-deployment', 'eye-off', 'plain'],
    [
      marker && status !== 'hidden' && model.unit !== null,
      'marker',
      'eye-off',
      'plain',
      marker ? MARKER_NAMES[marker] : '',
    ],
    [wounds === 0, 'unconscious', 'moon', 'bad'],
    [wounds > 0 && lost > 0, 'save', 'injured', 'bad', `${wounds} left`],
    [model.prone && wounds > 0, 'prone', 'pinned', 'plain'],
    ...model.conditions.map((condition): MarkRow<string> => [true, condition, ICONS[condition], 'bad']),
    [status === 'on-table' && isEngaged(view, model), 'engaged', 'swords', 'plain'],
  ]);
  return [...states, ...allAbilities().flatMap(({ marks }) => marks?.(view, model) ?? [])];
}
