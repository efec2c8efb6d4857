// Making planned moves. For a Charge this is F0: leaving contact, daring to close, moving, and what contact brings.
import { uniqBy } from 'es-toolkit';
import { planDistance } from '../../../battlefield/geometry/distance';
import { roundedPoint, roundInches } from '../../../battlefield/geometry/grid';
import { pathOf } from '../../../battlefield/movement/routes/routes';
import type { Modifier } from '../../../engine/facts';
import { batchesOf } from '../../../engine/lists';
import type { Procedure } from '../../../engine/procedure';
import { cite } from '../../../kit/modifiers';
import type { FactName, RemarkName, Topic } from '../display/wording';
import { bonusesTo, having, ruleWith } from '../queries/abilities';
import { distance, enemiesTouching, isEngaged } from '../queries/contact';
import { idsOf, isOnTable, modelIdsIn, modelOf, survivors } from '../queries/models';
import { CROSSING } from '../queries/movement/courses';
import { planFreeStep, usualStep } from '../queries/movement/free-steps';
import { otherLayer } from '../queries/movement/layers';
import { dauntersOf, fallDamage, type ModelMove, placeAfter } from '../queries/movement/moves';
import { noting } from '../queries/notes';
import type { FreeStep, Model, View } from '../state';
import { bookkeep, keyed, record, remark } from '../state/record';
import { withstands } from './checks';
import { injure } from './combat/hits';
import { reviewTable } from './combat/settle';
import { ask } from './questions';

interface MoveOrder {
  rule: string;
  ids: readonly string[];
  /** Called again for those who are left whenever a failed check keeps one from its place. */
  plan(view: View, ids: readonly string[]): ModelMove[];
  /** Nobody checks to leave contact, to close or for a stench. */
  unchecked?: boolean;
}

/** What the terrain on a step's way took out of its allowance. */
function terrainCostsOf({ route }: ModelMove): Modifier[] {
  const costs = new Map<string, number>();
  const pay = (rule: string, inches: number): unknown =>
    inches > 0.05 && costs.set(rule, (costs.get(rule) ?? 0) + inches);
  for (const { kind, from, to, cost, area } of route.legs) {
    const extra = cost - planDistance(from, to);
    const climbed = kind === 'walk' ? Math.min(extra, Math.max(0, to.z - from.z)) : 0;
    if (kind === 'ladder') pay('ladder', Math.min(cost, Math.abs(to.z - from.z)));
    if (kind === 'vault') pay('cross-obstacle', Math.min(extra, CROSSING));
    pay('increase-elevation', climbed);
    if (area && kind === 'walk') pay('rough-terrain', extra - climbed);
  }
  return [...costs].map(([rule, inches]) => ({ rule, value: -Math.round(inches * 10) / 10 }));
}

/** Every rule that had a hand in a step, and the inches that it gave or took. */
function modifiersOf(view: View, step: ModelMove): Modifier[] {
  const model = modelOf(view, step.model);
  const changesLayer = step.through !== model.layer || step.layer !== step.through;
  const ways = [
    step.shortcut,
    step.stop === 'reach' ? ruleWith(view, model, 'reaches') : undefined,
    step.through === 'ground' ? ruleWith(view, model, 'passesThrough') : `state-${step.through}`,
    changesLayer ? otherLayer(view, model)?.rule : undefined,
  ];
  return [...step.allowance.modifiers, ...terrainCostsOf(step), ...cite(ways)];
}

const TOLD_AS: Partial<Record<string, FactName>> = {
  'action-run': 'runs',
  'action-charge': 'charges',
  trample: 'tramples',
};

type LayerWords = Record<'flying' | 'burrowed', RemarkName>;
const ENTERING: LayerWords = { flying: 'takes-off', burrowed: 'burrows' };
const LEAVING: LayerWords = { flying: 'lands', burrowed: 'surfaces' };

/** Tells of those that pass into or out of the layer that they travel in. */
function* tellLayers(names: LayerWords, steps: readonly ModelMove[], passes: (step: ModelMove) => boolean): Procedure {
  for (const layer of ['flying', 'burrowed'] as const) {
    const own = steps.filter((step) => step.through === layer && passes(step));
    if (own[0]) yield* remark(names[layer], `state-${layer}`, { model: own[0].model, count: own.length });
  }
}

/** A group's Charge is told with its first target, and may spread over more. */
function* tellTargets(steps: readonly ModelMove[], rule: string): Procedure {
  const batches = batchesOf(steps, ({ target = '' }) => target);
  for (const own of batches.length > 1 ? batches : [])
    yield* remark('closes-with', rule, { model: own[0]?.model, target: own[0]?.target, count: own.length });
}

function* move(game: View, steps: readonly ModelMove[], rule: string): Procedure {
  const [first] = steps;
  if (!first) return;
  const models = keyed(steps, (step) => [step.model, placeAfter(step)]);
  const modifiers = steps.flatMap((step) => modifiersOf(game, step));
  yield* tellLayers(ENTERING, steps, ({ model }) => modelOf(game, model).layer === 'ground');
  yield* record({
    name: TOLD_AS[rule] ?? 'moves',
    rule,
    model: first.model,
    target: first.target,
    count: steps.length,
    paths: keyed(steps, ({ model, route }) => [model, pathOf(route).map(roundedPoint)]),
    modifiers: uniqBy(modifiers, (each) => each.rule),
    detail: { sum: `${first.allowance.base} inches` },
    patch: { models },
  });
  yield* tellLayers(LEAVING, steps, ({ layer }) => layer === 'ground');
  yield* tellTargets(steps, rule);
  for (const { model, target } of rule === 'action-charge' ? steps : [])
    yield* bookkeep(rule, noting(game, model, { rule, about: target }));
  yield* reviewTable(game);
}

/** What happens when a model comes to touch these enemies. Only one that walks in can be sickened. */
export function* makeContact(game: View, id: string, met: readonly string[], how: 'walking' | 'otherwise'): Procedure {
  if (met.length === 0) return;
  for (const b of having(game, modelOf(game, id), 'onContact'))
    for (const enemy of survivors(game, met)) yield* b.ability.onContact(b, enemy);
  for (const enemy of how === 'walking' ? survivors(game, met) : [])
    for (const b of having(game, enemy, 'onContacted')) yield* b.ability.onContacted(b, modelOf(game, id));
  for (const b of having(game, modelOf(game, id), 'afterContact')) yield* b.ability.afterContact(b);
}

function* arrive(game: View, steps: readonly ModelMove[], { rule, unchecked }: MoveOrder): Procedure {
  const before = steps.map(({ model }) => idsOf(enemiesTouching(game, modelOf(game, model))));
  yield* move(game, steps, rule);
  for (const [index, step] of steps.entries()) {
    const fall = fallDamage(game, step);
    if (fall > 0) yield* injure(game, step.model, fall, 'falling');
    const model = modelOf(game, step.model);
    const met = isOnTable(model)
      ? idsOf(enemiesTouching(game, model)).filter((id) => !before[index]?.includes(id))
      : [];
    yield* makeContact(game, model.id, met, unchecked ? 'otherwise' : 'walking');
  }
}

function* breakAway(game: View, steps: readonly ModelMove[]): Procedure<string[]> {
  const free: string[] = [];
  for (const model of steps.map((step) => modelOf(game, step.model))) {
    const leaves =
      !isEngaged(game, model) || (yield* withstands(game, model.id, 'disengage', bonusesTo(game, model, 'disengage')));
    if (leaves) free.push(model.id);
    else yield* record({ name: 'is-caught', rule: 'disengage', model: model.id });
  }
  return free;
}

/** The first mover whose nerve fails, with what it would not face. */
function* firstToBalk(
  game: View,
  steps: readonly ModelMove[],
): Procedure<{ step: ModelMove; enemy: Model; rule: string } | undefined> {
  for (const step of steps)
    for (const { enemy, rule } of dauntersOf(game, step))
      if (!(yield* withstands(game, step.model, rule))) return { step, enemy, rule };
  return undefined;
}

export function* travel(game: View, order: MoveOrder): Procedure {
  let steps = order.plan(game, order.ids);
  const free = order.unchecked ? order.ids : yield* breakAway(game, steps);
  if (free.length < steps.length) steps = order.plan(game, free);
  while (steps.length > 0) {
    const balked = order.unchecked ? undefined : yield* firstToBalk(game, steps);
    const going = balked ? steps.indexOf(balked.step) : steps.length;
    yield* arrive(game, steps.slice(0, going), order);
    if (!balked) return;
    const { step, enemy, rule } = balked;
    yield* record({ name: 'balks', rule, model: step.model, target: enemy.id });
    const inches = roundInches(Math.min(step.allowance.inches, distance(game, modelOf(game, step.model), enemy) / 2));
    yield* freeStep(game, 'edge-closer', { model: step.model, rule, inches, enemy: enemy.id, clearance: null });
    steps = order.plan(game, modelIdsIn(steps.slice(going + 1)));
  }
}

export function* freeStep(game: View, topic: Topic, free: FreeStep): Procedure {
  const { id, side } = modelOf(game, free.model);
  if (!usualStep(game, free)) return yield* remark('is-hemmed-in', free.rule, { model: id });
  yield* bookkeep(free.rule, { activation: { step: free } });
  const suggested = { offer: 'usual', actor: id };
  const answer = yield* ask({ side, topic, model: id, target: free.enemy, actors: [id], suggested });
  const { steps } = planFreeStep(game, free, answer);
  yield* bookkeep(free.rule, { activation: { step: null } });
  if (steps.length === 0) yield* remark('stays-put', free.rule, { model: id });
  yield* travel(game, { rule: free.rule, ids: [id], plan: () => steps, unchecked: true });
}
