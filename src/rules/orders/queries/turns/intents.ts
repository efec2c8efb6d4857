// What an answer to "which skill?" would declare. Its form, its refusal, its preview and the deed all start here.

import { uniqBy } from 'es-toolkit';
import { planDistance } from '../../../../battlefield/geometry/distance';
import { roundedPoint } from '../../../../battlefield/geometry/grid';
import type { MovePlan } from '../../../../battlefield/movement/moves';
import { cutRoute, type Move, pathOf } from '../../../../battlefield/movement/routes/routes';
import { type Actors, type Answer, type Choice, isOpen, pickRow, type Row } from '../../../../engine/choices';
import { applyPatch, type Patch } from '../../../../engine/facts';
import { perModel } from '../../../../kit/memory';
import type { Action, Declarable, MoveSkill, Picked, Variant } from '../../actions/action';
import type { Declaration, Model, Order, State, Trail, View } from '../../state';
import { MOVES, SKILL_TABLE } from '../../state/abilities';
import { actionOf, declarableOf } from '../abilities';
import { isCoordinated } from '../combat/weapons';
import { modelOf, unitOf, uprightBody } from '../models';
import { courseOf } from '../movement/courses';
import { planFollowing } from '../movement/following';
import { facingAt, planGroupMove, planSkillMove } from '../movement/moves';
import { emergence } from '../secrets';
import { canUse, limitOn } from './actions';
import { isCoherent, isWholeTeam } from './fireteams';

const ROW_LABELS: Record<string, string> = { weapon: 'Weapon', item: 'Take' };

function rowLabelOf(id: string): string {
  return ROW_LABELS[id] ?? SKILL_TABLE.all().find(({ style }) => style?.chart.id === id)?.style?.chart.label ?? id;
}

export interface DeclaredMove extends Trail {
  facing: number;
  inches: number;
  /** The height of a drop on the way. */
  drop: number;
  rules: string[];
}

export interface Intent {
  skill: Declarable;
  rows: Row[];
  steps: DeclaredMove[];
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

/** Of a Fireteam, those who are too far from its new leader are left behind. */
export function newOrder(view: View, picked: string[]): Order {
  const isTeam = isWholeTeam(view, picked);
  const members = picked.filter((id) => !isTeam || isCoherent(modelOf(view, picked[0]), modelOf(view, id)));
  const concealed = members.filter((id) => modelOf(view, id).marker !== null);
  return {
    members,
    ...(isTeam && members.length > 1 && { isTeam }),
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

export function ableTo(view: View, skill: Declarable): Model[] {
  const able = performersOf(view, skill).filter((model) => canUse(view, model, skill) && !limitOn(view, model, skill));
  const { isTeam, members = [] } = view.state.order ?? {};
  // A Fireteam goes nowhere without its leader.
  return isTeam && 'pace' in skill && able[0]?.id !== members[0] ? [] : able;
}

/** The members of the Order who would take part in a skill, if they could. */
export function performersOf(view: View, skill: Declarable): Model[] {
  const isShared = skill.isForWholeTeam || ('pace' in skill && !skill.attack);
  return membersIn(view).slice(0, view.state.order?.isTeam && !isShared ? 1 : undefined);
}

function bestFirst(variants: Variant[] | string): Variant[] | string {
  return typeof variants === 'string' ? variants : variants.toSorted((a, b) => (b.worth ?? 0) - (a.worth ?? 0));
}

const rememberedVariants = perModel(
  (view: View, { action, model, target }: { id: string; action: Action; model: Model; target?: string }) =>
    bestFirst(action.variants(view, model, target === undefined ? {} : { target })),
);

export function variantsOf(view: View, action: Action, model: Model, { target, at }: Picked): Variant[] | string {
  if (at && target === undefined) return bestFirst(action.variants(view, model, { at }));
  return rememberedVariants(view, { id: `${action.id} ${model.id} ${target}`, action, model, target });
}

/** Narrows the variants row by row. Each row offers what the rows before it leave. */
function chooseVariant(
  variants: readonly Variant[],
  answer: Answer,
  follower?: Model,
): { rows: Row[]; variant: Variant | undefined } {
  const rows: Row[] = [];
  let left = variants;
  for (const id of Object.keys(variants[0]?.parts ?? {})) {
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
  return { rows, variant: left[0] };
}

function actionIntent(view: View, action: Action, answer: Answer): Intent {
  const tried = ableTo(view, action).map((model) => ({ model, variants: variantsOf(view, action, model, answer) }));
  const [lead, ...rest] = tried.flatMap(({ model, variants }) =>
    typeof variants === 'string' ? [] : [{ model, variants }],
  );
  const { rows, variant } = chooseVariant(lead?.variants ?? [], answer);
  const declarationOf = (model: Model, { declaration }: Variant): Declaration => ({
    ...declaration,
    action: action.id,
    model: model.id,
  });
  const refusal = String(tried[0]?.variants ?? 'Nobody can do that.');
  if (!lead || !variant) return { skill: action, rows, steps: [], declarations: [], refusal };
  const details = action.details?.(view, declarationOf(lead.model, variant), answer);
  const followers = rest.map(({ model, variants }) => ({ model, ...chooseVariant(variants, answer, model) }));
  const others = followers.flatMap((each) => (each.variant ? declarationOf(each.model, each.variant) : []));
  const declarations = [details?.declaration ?? declarationOf(lead.model, variant), ...others];
  return {
    skill: action,
    rows: [...rows, ...(details?.rows ?? []), ...followers.flatMap((each) => each.rows)],
    steps: [],
    declarations,
    refusal: details?.refusal,
  };
}

function declaredMoveOf(
  view: View,
  moveSkill: MoveSkill,
  { id, route, end }: Move & { id: string },
  facing: number | undefined,
): DeclaredMove {
  const path = pathOf(route).map(roundedPoint);
  const model = modelOf(view, id);
  const rules = route.legs.flatMap(({ kind, area }) => [
    ...(area ? ['area-terrain'] : []),
    ...(kind === 'vault' || kind === 'ladder' ? ['obstacles'] : []),
  ]);
  return {
    model: id,
    path: [...path.slice(0, Math.max(1, path.length - 1)), end.at],
    prone: moveSkill.pace === 'crawl',
    facing: facing ?? (moveSkill.closes ? end.facing : facingAt(view, model, end)),
    inches: route.cost,
    drop: Math.max(0, ...route.legs.map(({ kind, height = 0 }) => (kind === 'drop' ? height : 0))),
    rules,
  };
}

/** The change that a declared skill makes, before anything is rolled. */
export function patchOf(view: View, { skill, steps, declarations }: Intent): Patch<State> {
  const { skills = [], trails = [], declarations: earlier = [] } = view.state.order ?? {};
  const moved = steps.map(({ model, path, facing, prone }) => [model, { at: path.at(-1), facing, prone }]);
  const arrived = declarations.flatMap(({ model: id, at }) => {
    const body = at && skill.arrives && { ...uprightBody(modelOf(view, id)), at };
    return body ? [[id, { status: 'on-table', at, facing: facingAt(view, modelOf(view, id), body) }]] : [];
  });
  const models = [...moved, ...arrived];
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
  return { order, ...(models.length > 0 && { models: Object.fromEntries(models) }) };
}

/** A move, with those of the rest of the mover's Fireteam. */
function withFollowers(view: View, moveSkill: MoveSkill, step: DeclaredMove, answer: Answer): DeclaredMove[] {
  const [leader, ...followers] = ableTo(view, moveSkill);
  const end = step.path.at(-1);
  if (!leader || !end || followers.length === 0) return [step];
  const moves = planFollowing(view, { leader, end, followers }, { ...moveSkill, isDouble: false }, answer);
  return [step, ...moves.map((move) => declaredMoveOf(view, moveSkill, move, answer.facing))];
}

/** Cuts a long route in two, the second half to be declared once the enemy has had its say. */
function twoMoves(view: View, whole: Intent, move: Move, answer: Answer): Intent {
  const [model, moveSkill] = [modelOf(view, answer.actor), whole.skill as MoveSkill];
  const half = cutRoute(courseOf(view, model), move.route, unitOf(view, model).mov[0]);
  const first = declaredMoveOf(view, moveSkill, { id: model.id, ...half }, undefined);
  const via = answer.via?.filter((point) => !first.path.some((corner) => planDistance(point, corner) < 0.75));
  const onward = {
    offer: 'move',
    actor: model.id,
    at: move.end.at,
    ...(answer.group &&
      view.state.order?.isTeam && { group: answer.group.filter((id) => view.state.order?.members.includes(id)) }),
    ...(answer.places && { places: answer.places }),
    ...(via?.length && { via }),
    ...(answer.facing !== undefined && { facing: answer.facing }),
  };
  const intent = { ...whole, steps: withFollowers(view, moveSkill, first, { offer: answer.offer }), onward };
  const { refusal } = intentOf(patched(view, patchOf(view, intent)), onward);
  if (!refusal) return intent;
  return {
    ...whole,
    refusal: 'There is nowhere to pause between the two Moves.',
    steps: [],
    tooFar: { ok: true, ...move },
  };
}

function withAttack(view: View, moved: Intent, attack: Pick<Action, 'variants'>, answer: Answer): Intent {
  const after = patched(view, patchOf(view, moved));
  const variants = bestFirst(attack.variants(after, modelOf(after, answer.actor), answer));
  const { rows, variant } = chooseVariant(typeof variants === 'string' ? [] : variants, answer);
  return {
    ...moved,
    rows,
    declarations: variant ? [{ ...variant.declaration, action: moved.skill.id, model: answer.actor ?? '' }] : [],
  };
}

function moveIntent(view: View, moveSkill: MoveSkill, answer: Answer): Intent {
  const intent: Intent = { skill: moveSkill, rows: [], steps: [], declarations: [] };
  const movers = ableTo(view, moveSkill);
  const [model] = movers;
  if (!model) return { ...intent, refusal: 'Nobody can move.' };
  if (isCoordinated(view)) {
    const steps = planGroupMove(view, movers, moveSkill, answer).map((move) =>
      declaredMoveOf(view, moveSkill, move, answer.facing),
    );
    return { ...intent, steps, refusal: steps.length > 0 ? undefined : 'None of them can get there.' };
  }
  const plan = planSkillMove(view, model, moveSkill, { ...answer, at: answer.places?.[model.id] ?? answer.at });
  if (!plan.ok) return { ...intent, refusal: plan.message, tooFar: plan };
  const step = declaredMoveOf(view, moveSkill, { id: model.id, ...plan }, answer.facing);
  const moved = { ...intent, steps: [step] };
  if (moveSkill.endsIn) return withAttack(view, moved, moveSkill.endsIn, answer);
  return moveSkill.id === 'run' && plan.route.cost > unitOf(view, model).mov[0]
    ? twoMoves(view, moved, plan, answer)
    : { ...intent, steps: withFollowers(view, moveSkill, step, answer) };
}

let last: { state: State; key: string; intent: Intent } | undefined;

/** `view` has the Order open. One hover asks three times over, so the last answer is kept. */
export function intentOf(view: View, answer: Answer): Intent {
  const { offer, target, at, via, facing, places, rows = {} } = answer;
  const key = JSON.stringify([offer, target, at, via, facing, places, rows]);
  if (last?.state === view.state && last.key === key) return last.intent;
  const [action, moveSkill] = [actionOf(answer.offer), MOVES.find(answer.offer)];
  const intent = moveSkill ? moveIntent(view, moveSkill, answer) : action && actionIntent(view, action, answer);
  if (!intent) throw new Error(`There is no skill "${answer.offer}".`);
  last = { state: view.state, key, intent };
  return intent;
}

export function isReacting({ topic }: Choice): boolean {
  return topic === 'react' || topic === 'react-unseen';
}

/** The skill that an answer declares, if it declares one. */
export function intentIn(view: View, { topic }: Choice, answer: Answer): Intent | undefined {
  const isSkill = (topic === 'order' || topic === 'second-skill') && declarableOf(answer.offer);
  return isSkill ? intentOf(withOrder(view, answer), answer) : undefined;
}
