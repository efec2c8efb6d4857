// Move, Run, and the Moves that enter or leave the air and the earth.

import { planDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import { hurryTowards } from '../../../battlefield/movement/moves';
import { quickPoints } from '../../../battlefield/movement/reach';
import { isTicked, type Offer, toggleRow } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { perQuestion } from '../../../kit/memory';
import { placesOfNote } from '../../../kit/scenarios/sites';
import { travel } from '../procedures/movement';
import { spendActions } from '../procedures/spending';
import { type ActionsSpent, isDominated, spendRefusal } from '../queries/actions';
import { isEngaged } from '../queries/contact';
import { enemiesOf, idsOf, is, modelIdsIn, modelOf, survivors } from '../queries/models';
import { allowanceOf, type Pace } from '../queries/movement/allowance';
import { guideCourse, obstacleTo } from '../queries/movement/courses';
import { opensOnto, otherLayer } from '../queries/movement/layers';
import { type PlannedMoves, planFormation, planMove, type TravelMode } from '../queries/movement/moves';
import { actionsOf } from '../queries/notes';
import { HOOKS } from '../queries/scenario';
import type { Model, View } from '../state';
import { keyed } from '../state/record';
import { type Able, type Acting, type Action, ableAmong, type SelectedModels } from './action';

/** One way of moving. */
export interface MoveAction extends Pick<Action, 'id' | 'label' | 'icon' | 'hotkey' | 'section' | 'direct'> {
  /** How its button differs for these models, or nothing if it is not for them. */
  look(selected: SelectedModels): Partial<Pick<Offer, 'label' | 'icon' | 'unlisted'>> | undefined;
  refusal?(view: View, model: Model): string | undefined;
  pace(view: View, model: Model): Pace;
  layers?(intent: Acting, model: Model): Pick<TravelMode, 'through' | 'layer'>;
  rows?: Action['rows'];
}

export function movingRefusal(view: View, model: Model): string | undefined {
  return spendRefusal(view, model) ?? (is(model, 'held') ? 'It is Held.' : undefined);
}

export function canRun(view: View, model: Model): boolean {
  return actionsOf(view, model.id).join() === 'move' && !isDominated(model);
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

const plans = perQuestion<PlannedMoves>();

function ableOf(kind: MoveAction, { view, models }: SelectedModels): Able {
  return ableAmong(models, (model) => movingRefusal(view, model) ?? kind.refusal?.(view, model));
}

export function moversOf(kind: MoveAction, selected: SelectedModels): Model[] {
  return unengagedFirst(selected.view, ableOf(kind, selected).able);
}

export function modeOf(kind: MoveAction, intent: Acting, model: Model): TravelMode {
  const { through, layer } = kind.layers?.(intent, model) ?? { through: model.layer, layer: model.layer };
  return { through, layer, allowance: allowanceOf(intent.view, model, kind.pace(intent.view, model)) };
}

export function planOf(kind: MoveAction, intent: Acting): PlannedMoves {
  const { view, actor, models, answer } = intent;
  return plans(view, JSON.stringify({ ...answer, rows: isTicked(answer, 'return') }), () => {
    if (models.length === 1) return planMove(view, actor, modeOf(kind, intent, actor), answer);
    const steps = planFormation(view, moversOf(kind, intent), (model) => modeOf(kind, intent, model), answer);
    return { steps, refusal: steps.length > 0 ? undefined : 'None of them can move that way.' };
  });
}

function refusalOf(kind: MoveAction, intent: Acting): string | undefined {
  const { refusal, cutOff } = planOf(kind, intent);
  if (!cutOff) return refusal;
  const { through, allowance } = modeOf(kind, intent, intent.actor);
  return (through === 'ground' && obstacleTo(intent.view, intent.actor, cutOff, allowance.inches)) || refusal;
}

function spendingOf(kind: MoveAction, intent: Acting): ActionsSpent {
  return keyed(planOf(kind, intent).steps, ({ model }) => [
    model,
    [kind.pace(intent.view, modelOf(intent.view, model)) === 'run' ? 'run' : 'move'],
  ]);
}

function* go(kind: MoveAction, intent: Acting): Procedure {
  const { view, answer } = intent;
  const { steps } = planOf(kind, intent);
  const movers = survivors(view, modelIdsIn(steps));
  const modes = keyed(movers, (model) => [model.id, modeOf(kind, intent, model)]);
  const spending = spendingOf(kind, intent);
  const plan = (now: View, ids: readonly string[]): PlannedMoves['steps'] =>
    ids.length === steps.length
      ? steps
      : planFormation(now, survivors(now, ids), ({ id }) => modes[id] as TravelMode, answer);
  const rule = Object.values(spending).every(([action]) => action === 'run') ? 'action-run' : 'action-move';
  yield* spendActions(view, spending, () => travel(view, { rule, ids: idsOf(movers), plan }));
}

function movement(kind: MoveAction): Action {
  const { id, label, icon, hotkey, section, direct } = kind;
  return {
    id,
    label,
    icon,
    hotkey,
    section,
    direct,
    suitsDominated: kind !== RUN,
    picks: 'point',
    steers: true,
    faces: true,
    spending: (intent) => spendingOf(kind, intent),
    steps: (intent) => planOf(kind, intent).steps,
    offer(selected) {
      const look = kind.look(selected);
      return look && { ...look, refusal: ableOf(kind, selected).refusal };
    },
    rows: kind.rows,
    refusalOf: (intent) => refusalOf(kind, intent),
    pointsFor: (intent) => guesses(intent, moversOf(kind, intent), (model) => modeOf(kind, intent, model)),
    perform: (intent) => go(kind, intent),
  };
}

/** Mostly towards the nearest enemy or objective, so that random games come to blows. */
function guesses({ view, models }: Acting, [guide]: Model[], mode: (model: Model) => TravelMode): Point[] {
  if (!guide) return [];
  const goals = [...enemiesOf(view, guide).map(({ at }) => at), ...placesOfNote(HOOKS, view, guide.side)];
  const [goal = guide.at] = goals.toSorted((a, b) => planDistance(guide.at, a) - planDistance(guide.at, b));
  const { through, allowance } = mode(guide);
  const course = guideCourse(view, guide, through, models);
  const ahead = hurryTowards(course, goal, allowance.inches).end.at;
  return [
    ...Array<Point>(24).fill(ahead),
    ...quickPoints(course, allowance.inches).filter((_, index) => index % 6 === 0),
  ];
}

const RUN: MoveAction = {
  id: 'run',
  label: 'Run',
  icon: 'sprint',
  hotkey: 2,
  direct: ['floor'],
  look: ({ view, models }) => ({ unlisted: !allRun(view, models) }),
  refusal: (view, model) => (canRun(view, model) ? undefined : 'A Run must follow a Move.'),
  pace: () => 'run',
};

/** A Run goes wherever a second Move could, so it takes that Move's place. */
function allRun(view: View, models: readonly Model[]): boolean {
  const movers = unengagedFirst(view, ableAmong(models, (model) => movingRefusal(view, model)).able);
  return movers.length > 0 && movers.every((model) => canRun(view, model));
}

const MOVE: MoveAction = {
  id: 'move',
  label: 'Move',
  icon: 'footprints',
  hotkey: 1,
  direct: ['floor'],
  look: ({ view, models }) => (allRun(view, models) ? undefined : {}),
  pace: paceOf,
};

const RISE: MoveAction = {
  id: 'rise',
  label: 'Take off',
  icon: 'feather',
  section: 'situational',
  look({ view, models }) {
    const layer = models.map((model) => model.layer === 'ground' && otherLayer(view, model)?.layer).find(Boolean);
    if (!layer) return undefined;
    return layer === 'flying' ? {} : { label: 'Burrow', icon: 'shovel' };
  },
  refusal(view, model) {
    const other = model.layer === 'ground' ? otherLayer(view, model) : undefined;
    if (!other) return model.layer === 'ground' ? 'It can neither fly nor burrow.' : 'It is not on the ground.';
    if (opensOnto(view, other.layer, model.at)) return undefined;
    return other.layer === 'flying' ? 'It needs open sky.' : 'It must be at ground level.';
  },
  pace: () => 'rise',
  layers({ view, answer }, model) {
    const through = otherLayer(view, model)?.layer ?? 'ground';
    return { through, layer: isTicked(answer, 'return') ? 'ground' : through };
  },
  rows: ({ answer }) => [toggleRow(answer, { id: 'return', label: 'End on the ground' })],
};

const LAND: MoveAction = {
  id: 'land',
  label: 'Land',
  icon: 'feather',
  section: 'situational',
  look({ models }) {
    const layer = models.find((model) => model.layer !== 'ground')?.layer;
    return layer && (layer === 'flying' ? {} : { label: 'Surface', icon: 'shovel' });
  },
  refusal: (_, model) => (model.layer === 'ground' ? 'It is on the ground.' : undefined),
  pace: paceOf,
  layers: (_, model) => ({ through: model.layer, layer: 'ground' }),
};

export const MOVE_KINDS = [MOVE, RUN, RISE, LAND];

export const MOVES: readonly Action[] = MOVE_KINDS.map(movement);
