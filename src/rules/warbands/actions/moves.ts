// Move, Run, and the Moves that enter or leave the air and the earth.

import { planDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import { hurryTowards } from '../../../battlefield/movement/moves';
import { quickPoints } from '../../../battlefield/movement/reach';
import { isTicked, type Offer, toggleRow } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { perQuestion } from '../../../kit/memory';
import { stonesOf } from '../procedures/missions';
import { opensOnto, otherLayer } from '../procedures/movement/layers';
import { travel } from '../procedures/movement/travel';
import { acting } from '../procedures/spending';
import { isEngaged } from '../queries/contact';
import { isThrall, type Spending, spendRefusal } from '../queries/economy';
import { enemiesOf, idsOf, is, modelOf, survivors } from '../queries/models';
import { allowanceOf, type Pace } from '../queries/movement/allowance';
import { guideCourse } from '../queries/movement/courses';
import { type Going, type Plan, planFormation, planMove } from '../queries/movement/moves';
import { obstacleTo } from '../queries/movement/obstacles';
import { actionsOf } from '../queries/notes';
import type { Model, View } from '../state';
import { keyed } from '../state/record';
import { type Acting, type Action, type Intent, sift } from './action';

/** One way of moving. */
export interface Manner extends Pick<Action, 'id' | 'label' | 'icon' | 'direct'> {
  /** How its button differs for these models, or nothing if it is not for them. */
  look(selected: Acting): Partial<Pick<Offer, 'label' | 'icon' | 'unlisted'>> | undefined;
  refusal?(view: View, model: Model): string | undefined;
  pace(view: View, model: Model): Pace;
  layers?(intent: Intent, model: Model): Pick<Going, 'through' | 'layer'>;
  rows?: Action['rows'];
}

export function movingRefusal(view: View, model: Model): string | undefined {
  return spendRefusal(view, model) ?? (is(model, 'held') ? 'It is Held.' : undefined);
}

export function canRun(view: View, model: Model): boolean {
  return actionsOf(view, model.id).join() === 'move' && !isThrall(model);
}

/** In a mixed group, those that have moved already Run. */
function paceOf(view: View, model: Model): Pace {
  return canRun(view, model) ? 'run' : 'move';
}

/** Those in contact stay out of a group's move, unless all are. */
function unengagedFirst(view: View, models: readonly Model[]): Model[] {
  const free = models.filter((model) => !isEngaged(view, model));
  return free.length > 0 ? free : [...models];
}

const plans = perQuestion<Plan>();

function ableOf(manner: Manner, { view, models }: Acting): ReturnType<typeof sift> {
  return sift(models, (model) => movingRefusal(view, model) ?? manner.refusal?.(view, model));
}

export function moversOf(manner: Manner, selected: Acting): Model[] {
  return unengagedFirst(selected.view, ableOf(manner, selected).able);
}

export function goingOf(manner: Manner, intent: Intent, model: Model): Going {
  const { through, layer } = manner.layers?.(intent, model) ?? { through: model.layer, layer: model.layer };
  return { through, layer, allowance: allowanceOf(intent.view, model, manner.pace(intent.view, model)) };
}

export function planOf(manner: Manner, intent: Intent): Plan {
  const { view, actor, models, answer } = intent;
  return plans(view, JSON.stringify({ ...answer, rows: isTicked(answer, 'return') }), () => {
    if (models.length === 1) return planMove(view, actor, goingOf(manner, intent, actor), answer);
    const steps = planFormation(view, moversOf(manner, intent), (model) => goingOf(manner, intent, model), answer);
    return { steps, refusal: steps.length > 0 ? undefined : 'None of them can move that way.' };
  });
}

function refusalOf(manner: Manner, intent: Intent): string | undefined {
  const { refusal, cutOff } = planOf(manner, intent);
  if (!cutOff) return refusal;
  const { through, allowance } = goingOf(manner, intent, intent.actor);
  return (through === 'ground' && obstacleTo(intent.view, intent.actor, cutOff, allowance.inches)) || refusal;
}

function spendingOf(manner: Manner, intent: Intent): Spending {
  return keyed(planOf(manner, intent).steps, ({ model }) => [
    model,
    [manner.pace(intent.view, modelOf(intent.view, model)) === 'run' ? 'run' : 'move'],
  ]);
}

function* go(manner: Manner, intent: Intent): Procedure {
  const { view, answer } = intent;
  const { steps } = planOf(manner, intent);
  const movers = survivors(
    view,
    steps.map(({ model }) => model),
  );
  const goings = keyed(movers, (model) => [model.id, goingOf(manner, intent, model)]);
  const spending = spendingOf(manner, intent);
  const plan = (now: View, ids: readonly string[]): Plan['steps'] =>
    ids.length === steps.length
      ? steps
      : planFormation(now, survivors(now, ids), ({ id }) => goings[id] as Going, answer);
  const rule = Object.values(spending).every(([action]) => action === 'run') ? 'action-run' : 'action-move';
  yield* acting(view, spending, () => travel(view, { rule, ids: idsOf(movers), plan }));
}

function movement(manner: Manner): Action {
  const { id, label, icon, direct } = manner;
  return {
    id,
    label,
    icon,
    direct,
    picks: 'point',
    steers: true,
    faces: true,
    spending: (intent) => spendingOf(manner, intent),
    steps: (intent) => planOf(manner, intent).steps,
    offer(selected) {
      const look = manner.look(selected);
      return look && { ...look, refusal: ableOf(manner, selected).refusal };
    },
    rows: manner.rows,
    refusalOf: (intent) => refusalOf(manner, intent),
    pointsFor: (intent) => guesses(intent, moversOf(manner, intent), (model) => goingOf(manner, intent, model)),
    perform: (intent) => go(manner, intent),
  };
}

/** Mostly towards the nearest enemy or stone, so that random games come to blows. */
function guesses({ view, models }: Intent, [guide]: Model[], going: (model: Model) => Going): Point[] {
  if (!guide) return [];
  const goals = [...enemiesOf(view, guide).map(({ at }) => at), ...stonesOf(view)];
  const [goal = guide.at] = goals.toSorted((a, b) => planDistance(guide.at, a) - planDistance(guide.at, b));
  const { through, allowance } = going(guide);
  const course = guideCourse(view, guide, through, models);
  const ahead = hurryTowards(course, goal, allowance.inches).end.at;
  return [
    ...Array<Point>(24).fill(ahead),
    ...quickPoints(course, allowance.inches).filter((_, index) => index % 6 === 0),
  ];
}

const RUN: Manner = {
  id: 'run',
  label: 'Run',
  icon: 'sprint',
  direct: ['floor'],
  look: ({ view, models }) => ({ unlisted: !allRun(view, models) }),
  refusal: (view, model) => (canRun(view, model) ? undefined : 'A Run must follow a Move.'),
  pace: () => 'run',
};

/** A Run goes wherever a second Move could, so it takes that Move's place. */
function allRun(view: View, models: readonly Model[]): boolean {
  const movers = unengagedFirst(
    view,
    models.filter((model) => !movingRefusal(view, model)),
  );
  return movers.length > 0 && movers.every((model) => canRun(view, model));
}

const MOVE: Manner = {
  id: 'move',
  label: 'Move',
  icon: 'footprints',
  direct: ['floor'],
  look: ({ view, models }) => (allRun(view, models) ? undefined : {}),
  pace: paceOf,
};

const RISE: Manner = {
  id: 'rise',
  label: 'Take off',
  icon: 'feather',
  look({ view, models }) {
    const layer = models.map((model) => model.layer === 'ground' && otherLayer(view, model)?.layer).find(Boolean);
    if (!layer) return undefined;
    return layer === 'flying' ? {} : { label: 'Burrow', icon: 'shovel' };
  },
  refusal(view, model) {
    const other = model.layer === 'ground' ? otherLayer(view, model) : undefined;
    if (!other) return model.layer === 'ground' ? 'It can neither fly nor burrow.' : 'It is not on the ground.';
    return opensOnto(view, other.layer, model.at)
      ? undefined
      : other.layer === 'flying'
        ? 'It needs open sky.'
        : 'It must be at ground level.';
  },
  pace: () => 'rise',
  layers({ view, answer }, model) {
    const through = otherLayer(view, model)?.layer ?? 'ground';
    return { through, layer: isTicked(answer, 'return') ? 'ground' : through };
  },
  rows: ({ answer }) => [toggleRow(answer, { id: 'return', label: 'End on the ground' })],
};

const LAND: Manner = {
  id: 'land',
  label: 'Land',
  icon: 'feather',
  look({ models }) {
    const layer = models.find((model) => model.layer !== 'ground')?.layer;
    return layer && (layer === 'flying' ? {} : { label: 'Surface', icon: 'shovel' });
  },
  refusal: (_, model) => (model.layer === 'ground' ? 'It is on the ground.' : undefined),
  pace: paceOf,
  layers: (_, model) => ({ through: model.layer, layer: 'ground' }),
};

export const MANNERS = [MOVE, RUN, RISE, LAND];

export const MOVES: readonly Action[] = MANNERS.map(movement);
