import { type Answer, pickRow, type Row } from '../../../engine/choices';
import type { Preview } from '../../../engine/display';
import { assumedCard, assuming, cardRow, foreseenCardRow, foreseesCard } from '../cards';
import { displayOf } from '../dice';
import { attackerTest, cardFor, fight, foesIn, meleeTest, type Stance, stancesOf, weakSpotAp } from '../fights';
import { fatesInFight } from '../forecasts';
import { isEngaged, modelOf, unitOf } from '../models';
import { damageChances, possible } from '../odds';
import type { Model, View } from '../state';
import { withCard } from '../survive';
import { bestAp } from '../weapons';
import type { Action } from './action';

function foreseenStance(view: View, foe: Model, answer: Answer): Stance {
  const stances = stancesOf(view, foe);
  return (stances.find(({ id }) => id === answer.rows?.stance) ?? stances[0])?.id ?? 'survive';
}

export function attackerCardRow(view: View, model: Model, answer: Answer): Row[] {
  return cardRow(view, model, answer, ['ferocity', 'weak-spot']);
}

/** The defender's answers, shown beside the attack. */
export function defenderRows(view: View, foe: Model, answer: Answer): Row[] {
  const value = foreseenStance(view, foe, answer);
  const foresees = { side: foe.side, topic: 'stance', model: foe.id };
  return [
    { id: 'stance', label: `${foe.name} picks`, options: stancesOf(view, foe), value, foresees },
    ...foreseenCardRow(view, foe, answer, cardFor(value)),
  ];
}

export function foeRow(foes: readonly Model[], answer: Answer): Row {
  return pickRow(answer, { id: 'foe', label: 'Enemy', options: foes.map(({ id, name }) => ({ id, label: name })) });
}

export function boutPreview(
  view: View,
  [model, foe]: [Model, Model],
  bout: { charges: boolean; answer: Answer },
): Preview {
  const stance = foreseenStance(view, foe, bout.answer);
  const attack = attackerTest(view, model, bout);
  const defence = withCard(
    meleeTest(view, foe, stance),
    cardFor(stance),
    foreseesCard(bout.answer, foe, cardFor(stance)),
  );
  const ap = bestAp(view, model) + weakSpotAp(bout.answer);
  const [{ killed, injured }, theirs] = fatesInFight(
    view,
    { model, test: attack, strikes: true, extraAp: weakSpotAp(bout.answer) },
    { model: foe, test: defence, strikes: stance === 'fight' },
  );
  const risks = [
    { label: 'Attacker hurt', chance: killed + injured },
    { label: 'Attacker killed', chance: killed },
  ];
  const assumed = [
    ...(stancesOf(view, foe).length > 1 ? [`it picks ${defence.label}`] : []),
    ...assumedCard(view, foe, bout.answer, cardFor(stance)),
  ];
  return {
    title: bout.charges ? 'Charge' : 'Fight',
    detail: `${foe.name} · AP ${ap}${assuming(assumed)}`,
    verb: 'Fight',
    tests: [displayOf(attack), displayOf(defence)],
    chances: [...damageChances(theirs), ...(stance === 'fight' ? risks : possible(risks))],
  };
}

export const FIGHT: Action = {
  id: 'fight',
  label: 'Fight',
  icon: 'swords',
  counts: 'fight',
  length: 'short',
  picks: 'model',
  direct: ['model'],
  suits: ({ view, model }) => isEngaged(view, model),
  refusal: ({ view, model }) => (unitOf(view, model).fight === null ? 'It has no Fight stat.' : undefined),
  targets: ({ view, model }) => foesIn(view, model).map(({ id, cube }) => ({ model: id, cube })),
  rows: ({ view, model }, answer) => [
    ...attackerCardRow(view, model, answer),
    ...defenderRows(view, modelOf(view, answer.target), answer),
  ],
  preview: ({ view, model }, answer) =>
    boutPreview(view, [model, modelOf(view, answer.target)], { charges: false, answer }),
  perform: ({ view, model, free }, answer) =>
    fight(view, {
      attacker: model.id,
      defender: modelOf(view, answer.target).id,
      charges: false,
      answer,
      freeAs: free && 'fight',
    }),
};
