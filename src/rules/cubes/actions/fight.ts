import { type Answer, pickRow, type Row } from '../../../engine/choices';
import { cardRow, supposedCardRow } from '../procedures/cards';
import { cardFor, type FightStance, fight, foesIn, stancesOf } from '../procedures/combat/fights';
import { isEngaged, modelOf, unitOf } from '../queries/models';
import { veteranRow } from '../queries/veterans';
import type { Model, View } from '../state';
import type { Action } from './action';

export function supposedStance(view: View, foe: Model, answer: Answer): FightStance {
  const stances = stancesOf(view, foe);
  return (stances.find(({ id }) => id === answer.rows?.stance) ?? stances[0])?.id ?? 'survive';
}

export function attackerCardRow(view: View, model: Model, answer: Answer): Row[] {
  return [...veteranRow(view, model, answer), ...cardRow(view, model, answer, ['ferocity', 'weak-spot'])];
}

/** The defender's answers, as lines of the odds calculator. */
export function defenderRows(view: View, foe: Model, answer: Answer): Row[] {
  const value = supposedStance(view, foe, answer);
  return [
    { id: 'stance', label: `${foe.name} picks`, options: stancesOf(view, foe), value, supposes: foe.side },
    ...supposedCardRow(view, foe, answer, cardFor(value)),
  ];
}

export function foeRow(foes: readonly Model[], answer: Answer): Row {
  return pickRow(answer, { id: 'foe', label: 'Enemy', options: foes.map(({ id, name }) => ({ id, label: name })) });
}

export const FIGHT: Action = {
  id: 'fight',
  label: 'Fight',
  icon: 'swords',
  hotkey: 9,
  counts: 'fight',
  length: 'short',
  picks: 'model',
  direct: ['model'],
  unpickable: 'It can Fight only an enemy in its own cube, and of a joined crew only the gunner.',
  suits: ({ view, model }) => isEngaged(view, model),
  offerRefusal: ({ view, model }) => (unitOf(view, model).fight === null ? 'It has no Fight stat.' : undefined),
  targets: ({ view, model }) => foesIn(view, model).map(({ id, cube }) => ({ model: id, cube })),
  rows: ({ view, model }, answer) => [
    ...attackerCardRow(view, model, answer),
    ...defenderRows(view, modelOf(view, answer.target), answer),
  ],
  perform: ({ view, model, free }, answer) =>
    fight(view, { attacker: model, defender: modelOf(view, answer.target), charges: false, answer }, free && 'fight'),
};
