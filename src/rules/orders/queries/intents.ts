// What an answer to "which skill?" would declare. Its form, its refusal, its preview and the deed all start here.

import { uniqBy } from 'es-toolkit';
import { planDistance } from '../../../battlefield/geometry/distance';
import { roundedPoint } from '../../../battlefield/geometry/grid';
import type { MovePlan } from '../../../battlefield/movement/moves';
import { cutRoute, type Move, pathOf } from '../../../battlefield/movement/routes/routes';
import { type Actors, type Answer, type Choice, isOpen, pickRow, type Row } from '../../../engine/choices';
import { applyPatch, type Patch } from '../../../engine/facts';
import { perModel } from '../../../kit/memory';
import { modelOf } from '../../../kit/models';
import type { Action, Listed, Picked, Stride, Way } from '../actions/action';
import type { Declaration, Model, Order, State, Trail, View } from '../state';
import { MOVES, SKILL_TABLE } from '../state/abilities';
import { actionOf, listedAs } from './abilities';
import { canUse, limitOn } from './actions';
import { courseOf } from './courses';
import { emergence } from './hidden';
import { unitOf } from './models';
import { facingAt, planMarch, planStride } from './moves';

const ROW_LABELS: Record<string, string> = { weapon: 'Weapon', item: 'Take' };

function rowLabelOf(id: string): string {
  return ROW_LABELS[id] ?? SKILL_TABLE.all().find(({ style }) => style?.chart.id === id)?.style?.chart.label ?? id;
}

export interface Step extends Trail {
  facing: number;
  inches: number;
  /** The height of a drop on the way. */
  drop: number;
  rules: string[];
}

export interface Intent {
  skill: Listed;
  rows: Row[];
  steps: Step[];
  declarations: Declaration[];
  refusal?: string;
  /** The move that was refused, to show how far off it is. */
  tooFar?: MovePlan;
  /** The second Move of two that were picked at once. */
  onward?: Answer;
}

export function patched({ setup, state }: View, patch: Patch<State>): View {
  return { setup, state: applyPatch(state, patch) };
}

export function membersOf({ actor, group = [] }: Actors): string[] {
  return actor === undefined ? [] : [actor, ...group.filter((id) => id !== actor)];
}

export function newOrder(view: View, members: string[]): Order {
  const concealed = members.filter((id) => modelOf(view, id).marker !== null);
  return {
    members,
    concealed,
    skills: [],
    trails: [],
    declarations: [],
    window: null,
    asked: [],
    passed: [],
    delayed: [],
  };
}

const opened = perModel((view: View, { members }: { id: string; members: string[] }): View => {
  const hidden = members.map((id) => modelOf(view, id)).find(({ status }) => status === 'hidden');
  return patched(view, { ...(hidden && emergence(view, hidden)), order: newOrder(view, members) });
});

/** The game with an Order open: the one in hand, or the one that these troopers would get. */
export function withOrder(view: View, acting: Actors): View {
  const members = membersOf(acting);
  return view.state.order ? { setup: view.setup, state: view.state } : opened(view, { id: members.join(' '), members });
}

export function membersIn(view: View): Model[] {
  return (view.state.order?.members ?? []).map((id) => modelOf(view, id));
}

export function ableTo(view: View, skill: Listed): Model[] {
  return membersIn(view).filter((model) => canUse(view, model, skill) && !limitOn(view, model, skill));
}

function bestFirst(ways: Way[] | string): Way[] | string {
  return typeof ways === 'string' ? ways : ways.toSorted((a, b) => (b.worth ?? 0) - (a.worth ?? 0));
}

const rememberedWays = perModel(
  (view: View, { action, model, target }: { id: string; action: Action; model: Model; target?: string }) =>
    bestFirst(action.ways(view, model, target === undefined ? {} : { target })),
);

export function waysOf(view: View, action: Action, model: Model, { target, at }: Picked): Way[] | string {
  if (at && target === undefined) return bestFirst(action.ways(view, model, { at }));
  return rememberedWays(view, { id: `${action.id} ${model.id} ${target}`, action, model, target });
}

/** Narrows the ways row by row. Each row offers what the rows before it leave. */
function chooseWay(ways: readonly Way[], answer: Answer, follower?: Model): { rows: Row[]; way: Way | undefined } {
  const rows: Row[] = [];
  let left = ways;
  for (const id of Object.keys(ways[0]?.parts ?? {})) {
    const options = uniqBy(
      left.flatMap(({ parts }) => parts?.[id] ?? []),
      (option) => option.id,
    );
    const naming = follower
      ? { id: `${id}-${follower.id}`, label: follower.name, model: follower.id }
      : { id, label: rowLabelOf(id) };
    const row = pickRow(answer, { ...naming, options });
    rows.push(row);
    const picked = options.find((option) => option.id === row.value) ?? options.find(isOpen);
    left = left.filter(({ parts }) => parts?.[id]?.id === picked?.id);
  }
  return { rows, way: left[0] };
}

function actionIntent(view: View, action: Action, answer: Answer): Intent {
  const tried = ableTo(view, action).map((model) => ({ model, ways: waysOf(view, action, model, answer) }));
  const [lead, ...rest] = tried.flatMap(({ model, ways }) => (typeof ways === 'string' ? [] : [{ model, ways }]));
  const { rows, way } = chooseWay(lead?.ways ?? [], answer);
  const declarationOf = (model: Model, { declaration }: Way): Declaration => ({
    ...declaration,
    action: action.id,
    model: model.id,
  });
  if (!lead || !way)
    return {
      skill: action,
      rows,
      steps: [],
      declarations: [],
      refusal: String(tried[0]?.ways ?? 'Nobody can do that.'),
    };
  const details = action.details?.(view, declarationOf(lead.model, way), answer);
  const followers = rest.map(({ model, ways }) => ({ model, ...chooseWay(ways, answer, model) }));
  const others = followers.flatMap((each) => (each.way ? declarationOf(each.model, each.way) : []));
  const declarations = [details?.declaration ?? declarationOf(lead.model, way), ...others];
  return {
    skill: action,
    rows: [...rows, ...(details?.rows ?? []), ...followers.flatMap((each) => each.rows)],
    steps: [],
    declarations,
    refusal: details?.refusal,
  };
}

function stepOf(
  view: View,
  stride: Stride,
  { id, route, end }: Move & { id: string },
  facing: number | undefined,
): Step {
  const path = pathOf(route).map(roundedPoint);
  const model = modelOf(view, id);
  const rules = route.legs.flatMap(({ kind, area }) => [
    ...(area ? ['area-terrain'] : []),
    ...(kind === 'vault' || kind === 'ladder' ? ['obstacles'] : []),
  ]);
  return {
    model: id,
    path: [...path.slice(0, Math.max(1, path.length - 1)), end.at],
    prone: stride.pace === 'crawl',
    facing: facing ?? (stride.closes ? end.facing : facingAt(view, model, end)),
    inches: route.cost,
    drop: Math.max(0, ...route.legs.map(({ kind, height = 0 }) => (kind === 'drop' ? height : 0))),
    rules,
  };
}

/** The change that a declared skill makes, before anything is rolled. */
export function patchOf(view: View, { skill, steps, declarations }: Intent): Patch<State> {
  const { skills = [], trails = [], declarations: earlier = [] } = view.state.order ?? {};
  const moved = steps.map(({ model, path, facing, prone }) => [model, { at: path.at(-1), facing, prone }]);
  // One that changes its pose for the second skill has still held the other for the first.
  const held = steps.flatMap(({ model: id, prone }) => {
    const model = modelOf(view, id);
    const counts = skills.length > 0 && prone !== model.prone && !trails.some((trail) => trail.model === id);
    return counts ? [{ model: id, path: [model.at], prone: model.prone }] : [];
  });
  const order = {
    skills: [...skills, skill.id === 'run' ? 'move' : skill.id],
    ...(steps.length > 0 && {
      trails: [...trails, ...held, ...steps.map(({ model, path, prone }) => ({ model, path, prone }))],
    }),
    ...(declarations.length > 0 && { declarations: [...earlier, ...declarations] }),
  };
  return { order, ...(moved.length > 0 && { models: Object.fromEntries(moved) }) };
}

/** Cuts a long route in two, the second half to be declared once the enemy has had its say. */
function twoMoves(view: View, whole: Intent, move: Move, answer: Answer): Intent {
  const [model, stride] = [modelOf(view, answer.actor), whole.skill as Stride];
  const first = stepOf(
    view,
    stride,
    { id: model.id, ...cutRoute(courseOf(view, model), move.route, unitOf(view, model).mov[0]) },
    undefined,
  );
  const via = answer.via?.filter((point) => !first.path.some((corner) => planDistance(point, corner) < 0.75));
  const onward = {
    offer: 'move',
    actor: model.id,
    at: move.end.at,
    ...(via?.length && { via }),
    ...(answer.facing !== undefined && { facing: answer.facing }),
  };
  const intent = { ...whole, steps: [first], onward };
  const { refusal } = intentOf(patched(view, patchOf(view, intent)), onward);
  return refusal
    ? {
        ...whole,
        refusal: 'There is nowhere to pause between the two Moves.',
        steps: [],
        tooFar: { ok: true, ...move },
      }
    : intent;
}

function withAttack(view: View, moved: Intent, attack: Pick<Action, 'ways'>, answer: Answer): Intent {
  const after = patched(view, patchOf(view, moved));
  const ways = bestFirst(attack.ways(after, modelOf(after, answer.actor), answer));
  const { rows, way } = chooseWay(typeof ways === 'string' ? [] : ways, answer);
  return {
    ...moved,
    rows,
    declarations: way ? [{ ...way.declaration, action: moved.skill.id, model: answer.actor ?? '' }] : [],
  };
}

function strideIntent(view: View, stride: Stride, answer: Answer): Intent {
  const intent: Intent = { skill: stride, rows: [], steps: [], declarations: [] };
  const movers = ableTo(view, stride);
  const [model] = movers;
  if (!model) return { ...intent, refusal: 'Nobody can move.' };
  if (membersIn(view).length > 1) {
    const steps = planMarch(view, movers, stride, answer).map((move) => stepOf(view, stride, move, answer.facing));
    return { ...intent, steps, refusal: steps.length > 0 ? undefined : 'None of them can get there.' };
  }
  const plan = planStride(view, model, stride, answer);
  if (!plan.ok) return { ...intent, refusal: plan.message, tooFar: plan };
  const moved = { ...intent, steps: [stepOf(view, stride, { id: model.id, ...plan }, answer.facing)] };
  if (stride.endsIn) return withAttack(view, moved, stride.endsIn, answer);
  return stride.id === 'run' && plan.route.cost > unitOf(view, model).mov[0]
    ? twoMoves(view, moved, plan, answer)
    : moved;
}

let last: { state: State; key: string; intent: Intent } | undefined;

/** `view` has the Order open. One hover asks three times over, so the last answer is kept. */
export function intentOf(view: View, answer: Answer): Intent {
  const key = JSON.stringify([
    answer.offer,
    answer.target,
    answer.at,
    answer.via,
    answer.facing,
    answer.places,
    answer.rows ?? {},
  ]);
  if (last?.state === view.state && last.key === key) return last.intent;
  const [action, stride] = [actionOf(answer.offer), MOVES.find(answer.offer)];
  const intent = stride ? strideIntent(view, stride, answer) : action && actionIntent(view, action, answer);
  if (!intent) throw new Error(`There is no skill "${answer.offer}".`);
  last = { state: view.state, key, intent };
  return intent;
}

export function isReacting({ topic }: Choice): boolean {
  return topic === 'react' || topic === 'react-unseen';
}

/** The skill that an answer declares, if it declares one. */
export function intentIn(view: View, { topic }: Choice, answer: Answer): Intent | undefined {
  const isSkill = (topic === 'order' || topic === 'second-skill') && listedAs(answer.offer);
  return isSkill ? intentOf(withOrder(view, answer), answer) : undefined;
}
