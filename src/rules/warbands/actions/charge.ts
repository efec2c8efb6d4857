import { minBy } from 'es-toolkit';
import { planDistance } from '../../../battlefield/geometry/distance';
import { pickRow, type Target, targetAt } from '../../../engine/choices';
import { perQuestion } from '../../../kit/memory';
import { travel } from '../procedures/movement';
import { spendActions } from '../procedures/spending';
import { isEngaged } from '../queries/contact';
import { enemiesOf, modelIdsIn, modelOf, survivors } from '../queries/models';
import { allowanceOf } from '../queries/movement/allowance';
import {
  chargeAt,
  chargeRefusal,
  chargeTo,
  enemiesNear,
  isInChargeRange,
  planGroupCharge,
  STOPS,
  spotsFor,
} from '../queries/movement/charges';
import { obstacleTo } from '../queries/movement/courses';
import { inchesText, type ModelMove } from '../queries/movement/moves';
import { actionsOf } from '../queries/notes';
import type { Model, View } from '../state';
import { keyed } from '../state/record';
import { type Able, type Acting, type Action, ableAmong, type SelectedModels, unlessAny } from './action';
import { movingRefusal } from './moves';

const TOO_FAR = 'Too far to Charge.';
const STOP_LABELS = { contact: 'In contact', reach: 'Reach position', swoop: 'Swoop' };

/** A model in contact Charges another enemy only when it is selected by itself. */
export function chargersOf({ view, models }: SelectedModels): Able {
  return ableAmong(models, (model) => {
    if (actionsOf(view, model.id).includes('charge')) return 'It has already Charged.';
    return (
      movingRefusal(view, model) ??
      (models.length > 1 && isEngaged(view, model) ? 'They are already in contact.' : undefined)
    );
  });
}

function targetsOf(view: View, actor: Model, chargers: readonly Model[]): Target[] {
  const ranges = chargers.map((model) => ({ model, inches: allowanceOf(view, model, 'charge').inches }));
  return enemiesOf(view, actor).map((enemy) => {
    const near = ranges
      .filter(({ model, inches }) => isInChargeRange(view, model, enemy, inches))
      .map(({ model }) => model);
    if (near.length === 0) return targetAt(enemy, TOO_FAR);
    return targetAt(enemy, ableAmong(near, (model) => chargeRefusal(view, model, enemy)).refusal);
  });
}

/** Whether any of some models might yet Charge in. */
export function couldCharge(view: View, models: readonly Model[]): Model[] {
  return models.filter((actor) => {
    const { able } = chargersOf({ view, actor, models: [actor] });
    return able.length > 0 && !isEngaged(view, actor) && !unlessAny(targetsOf(view, actor, able), 'none');
  });
}

const alternatives = perQuestion<ModelMove[]>();
const groupPlans = perQuestion<ModelMove[]>();

/** Each way in which one model could make this Charge. */
function chargesOpen({ view, actor, answer: { target, at, via } }: Acting): ModelMove[] {
  return alternatives(view, JSON.stringify([actor.id, target, at, via]), () => {
    if (target === undefined) return [(at && chargeTo(view, actor, at, via)) ?? []].flat();
    return STOPS.flatMap((stop) => chargeAt(view, actor, modelOf(view, target), { stop, via }) ?? []);
  });
}

function aimOf({ view, actor, answer: { target, at } }: Acting): Model | undefined {
  return target === undefined ? at && enemiesNear(view, actor, at)[0] : modelOf(view, target);
}

export function stepsOf(intent: Acting): ModelMove[] {
  const { view, models, answer } = intent;
  if (models.length === 1) {
    const ways = chargesOpen(intent);
    return [ways.find(({ stop }) => stop === answer.rows?.stop) ?? ways[0] ?? []].flat();
  }
  const aim = aimOf(intent);
  const key = JSON.stringify([answer.group, aim?.id, answer.places]);
  return aim ? groupPlans(view, key, () => planGroupCharge(view, chargersOf(intent).able, aim, answer.places)) : [];
}

/** Why a Charge has no steps. */
function failureOf(intent: Acting): string {
  const { view, actor, models, answer } = intent;
  const aim = aimOf(intent);
  if (!aim) return 'No enemy stands near there.';
  if (models.length > 1) return `None of them can get into contact with ${aim.name}.`;
  const refusal = chargeRefusal(view, actor, aim);
  if (refusal) return refusal;
  const spot = minBy(spotsFor(view, actor, aim, 'contact'), ({ at }) => planDistance(at, answer.at ?? actor.at));
  if (!spot) return `There is no room for its base beside ${aim.name}.`;
  const { inches } = allowanceOf(view, actor, 'charge');
  const obstacle = actor.layer === 'ground' ? obstacleTo(view, actor, spot.at, inches) : undefined;
  return (
    obstacle ?? `It cannot get into contact ${answer.target ? `with ${aim.name}` : 'there'} in ${inchesText(inches)}.`
  );
}

export const CHARGE: Action = {
  id: 'charge',
  label: 'Charge',
  icon: 'zap',
  hotkey: 5,
  picks: 'point',
  direct: ['model'],
  offer(selected) {
    const { able, refusal } = chargersOf(selected);
    const targets = refusal ? [] : targetsOf(selected.view, selected.actor, able);
    const nearest = targets.find((target) => target.refusal !== TOO_FAR)?.refusal;
    return {
      steers: selected.models.length === 1,
      targets,
      refusal: refusal ?? unlessAny(targets, nearest ?? 'No enemy is near enough.'),
    };
  },
  rows(intent) {
    const ways = intent.models.length === 1 ? chargesOpen(intent) : [];
    const options = ways.map(({ stop = 'contact' }) => ({ id: stop, label: STOP_LABELS[stop] }));
    return options.length > 1 ? [pickRow(intent.answer, { id: 'stop', label: 'End', options })] : [];
  },
  refusalOf: (intent) => (stepsOf(intent).length > 0 ? undefined : failureOf(intent)),
  spending: (intent) => keyed(stepsOf(intent), ({ model }) => [model, ['charge']]),
  *perform(intent) {
    const { view, answer } = intent;
    const [steps, aim] = [stepsOf(intent), aimOf(intent)];
    const ids = modelIdsIn(steps);
    const plan = (now: View, left: readonly string[]): ModelMove[] =>
      left.length === ids.length || !aim
        ? steps
        : planGroupCharge(now, survivors(now, left), modelOf(now, aim.id), answer.places);
    yield* spendActions(view, CHARGE.spending(intent), () => travel(view, { rule: 'action-charge', ids, plan }));
  },
};
