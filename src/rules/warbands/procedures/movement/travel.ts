// Making planned moves. For a Charge this is F0: leaving contact, daring to close, moving, and what contact brings.

import { uniqBy } from 'es-toolkit';
import { planDistance } from '../../../../battlefield/geometry/distance';
import { roundedPoint, roundInches } from '../../../../battlefield/geometry/grid';
import { pathOf } from '../../../../battlefield/movement/routes/routes';
import type { Modifier } from '../../../../engine/facts';
import { batchesOf } from '../../../../engine/lists';
import type { Procedure } from '../../../../engine/procedure';
import { having, modifiersFrom } from '../../abilities';
import { distance, enemiesTouching, isEngaged } from '../../queries/contact';
import { idsOf, isOnTable, modelOf, survivors } from '../../queries/models';
import { CROSSING, gaitOf, SAFE_DROP } from '../../queries/movement/courses';
import { after, type Step } from '../../queries/movement/moves';
import { noting } from '../../queries/notes';
import type { Model, View } from '../../state';
import { keep, keyed, record, remark } from '../../state/record';
import { withstands } from '../checks';
import { injure } from '../combat/hits';
import { reviewTable } from '../combat/settle';
import { freeStep } from './free-steps';
import { otherLayer } from './layers';

interface Journey {
  rule: string;
  ids: readonly string[];
  /** Called again for those who are left whenever a failed check keeps one from its place. */
  plan(view: View, ids: readonly string[]): Step[];
  /** Nobody checks to leave contact, to close or for a stench. */
  unchecked?: boolean;
}

export function disengageBonuses(view: View, model: Model): Modifier[] {
  return modifiersFrom(having(view, model, 'disengageBonus'), (b) => b.ability.disengageBonus);
}

/** The daunting enemies that a step closes with, each with its ability. */
export function dauntersOf(view: View, step: Step): { enemy: Model; rule: string }[] {
  if (!step.target) return [];
  const then = after(view, step);
  const before = idsOf(enemiesTouching(view, modelOf(view, step.model)));
  const met = new Set([step.target, ...idsOf(enemiesTouching(then, modelOf(then, step.model)))]);
  return survivors(
    view,
    [...met].filter((id) => !before.includes(id)),
  ).flatMap((enemy) => having(view, enemy, 'daunts').map((b) => ({ enemy, rule: b.ability.id })));
}

export function fallDamage(view: View, { model, route, through }: Step): number {
  const { safeDrop = SAFE_DROP } = gaitOf(view, modelOf(view, model), through);
  return route.legs.reduce(
    (sum, { kind, height = 0 }) =>
      kind === 'drop' && height > safeDrop + 0.01 ? sum + Math.ceil((height - SAFE_DROP - 0.01) / SAFE_DROP) : sum,
    0,
  );
}

/** What the terrain on a step's way took out of its allowance. */
function tollsOf({ route }: Step): Modifier[] {
  const tolls = new Map<string, number>();
  const pay = (rule: string, inches: number): unknown =>
    inches > 0.05 && tolls.set(rule, (tolls.get(rule) ?? 0) + inches);
  for (const { kind, from, to, cost, area } of route.legs) {
    const extra = cost - planDistance(from, to);
    const climbed = kind === 'walk' ? Math.min(extra, Math.max(0, to.z - from.z)) : 0;
    if (kind === 'ladder') pay('ladder', Math.min(cost, Math.abs(to.z - from.z)));
    if (kind === 'vault') pay('cross-obstacle', Math.min(extra, CROSSING));
    pay('increase-elevation', climbed);
    if (area && kind === 'walk') pay('rough-terrain', extra - climbed);
  }
  return [...tolls].map(([rule, inches]) => ({ rule, value: -Math.round(inches * 10) / 10 }));
}

/** Every rule that had a hand in a step, and the inches that it gave or took. */
function modifiersOf(view: View, step: Step): Modifier[] {
  const model = modelOf(view, step.model);
  const changesLayer = step.through !== model.layer || step.layer !== step.through;
  const ways = [
    step.shortcut,
    step.stop === 'reach' ? 'reach' : undefined,
    step.through === 'ground' ? having(view, model, 'passesThrough')[0]?.ability.id : `state-${step.through}`,
    changesLayer ? otherLayer(view, model)?.rule : undefined,
  ];
  return [...step.allowance.modifiers, ...tollsOf(step), ...ways.flatMap((rule) => (rule ? { rule, value: 0 } : []))];
}

const TOLD_AS = { 'action-run': 'runs', 'action-charge': 'charges', trample: 'tramples' } as const;

const ENTERING = { flying: 'takes-off', burrowed: 'burrows' } as const;
const LEAVING = { flying: 'lands', burrowed: 'surfaces' } as const;

/** Tells of those that pass into or out of the layer that they travel in. */
function* tellLayers(steps: readonly Step[], names: typeof ENTERING | typeof LEAVING): Procedure {
  for (const layer of ['flying', 'burrowed'] as const) {
    const own = steps.filter(({ through }) => through === layer);
    if (own[0]) yield* remark(names[layer], `state-${layer}`, { model: own[0].model, count: own.length });
  }
}

/** A group's Charge is told with its first target, and may spread over more. */
function* tellTargets(steps: readonly Step[], rule: string): Procedure {
  const batches = batchesOf(steps, ({ target = '' }) => target);
  for (const own of batches.length > 1 ? batches : [])
    yield* remark('closes-with', rule, { model: own[0]?.model, target: own[0]?.target, count: own.length });
}

function* move(game: View, steps: readonly Step[], rule: string): Procedure {
  const [first] = steps;
  if (!first) return;
  const models = keyed(steps, ({ model, end, layer, stop, target }) => [
    model,
    { at: end.at, facing: end.facing, layer, swoopsOn: stop === 'swoop' ? target : null },
  ]);
  const modifiers = steps.flatMap((step) => modifiersOf(game, step));
  yield* tellLayers(
    steps.filter(({ model }) => modelOf(game, model).layer === 'ground'),
    ENTERING,
  );
  yield* record({
    name: rule in TOLD_AS ? TOLD_AS[rule as keyof typeof TOLD_AS] : 'moves',
    rule,
    model: first.model,
    target: first.target,
    count: steps.length,
    paths: keyed(steps, ({ model, route }) => [model, pathOf(route).map(roundedPoint)]),
    modifiers: uniqBy(modifiers, (each) => each.rule),
    detail: { sum: `${first.allowance.base} inches` },
    patch: { models },
  });
  yield* tellLayers(
    steps.filter(({ layer }) => layer === 'ground'),
    LEAVING,
  );
  yield* tellTargets(steps, rule);
  for (const { model, target } of rule === 'action-charge' ? steps : [])
    yield* keep(rule, noting(game, model, { rule, about: target }));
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

function* arrive(game: View, steps: readonly Step[], { rule, unchecked }: Journey): Procedure {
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

function* breakAway(game: View, steps: readonly Step[]): Procedure<string[]> {
  const free: string[] = [];
  for (const model of steps.map((step) => modelOf(game, step.model))) {
    const leaves =
      !isEngaged(game, model) || (yield* withstands(game, model.id, 'disengage', disengageBonuses(game, model)));
    if (leaves) free.push(model.id);
    else yield* record({ name: 'is-caught', rule: 'disengage', model: model.id });
  }
  return free;
}

/** The first mover whose nerve fails, with what it would not face. */
function* firstToBalk(
  game: View,
  steps: readonly Step[],
): Procedure<{ step: Step; enemy: Model; rule: string } | undefined> {
  for (const step of steps)
    for (const { enemy, rule } of dauntersOf(game, step))
      if (!(yield* withstands(game, step.model, rule))) return { step, enemy, rule };
  return undefined;
}

export function* travel(game: View, journey: Journey): Procedure {
  let steps = journey.plan(game, journey.ids);
  const free = journey.unchecked ? journey.ids : yield* breakAway(game, steps);
  if (free.length < steps.length) steps = journey.plan(game, free);
  while (steps.length > 0) {
    const balked = journey.unchecked ? undefined : yield* firstToBalk(game, steps);
    const going = balked ? steps.indexOf(balked.step) : steps.length;
    yield* arrive(game, steps.slice(0, going), journey);
    if (!balked) return;
    const { step, enemy, rule } = balked;
    yield* record({ name: 'balks', rule, model: step.model, target: enemy.id });
    const inches = Math.min(step.allowance.inches, distance(game, modelOf(game, step.model), enemy) / 2);
    yield* freeStep(game, 'edge-closer', {
      model: step.model,
      rule,
      inches: roundInches(inches),
      enemy: enemy.id,
      clearance: null,
    });
    steps = journey.plan(
      game,
      steps.slice(going + 1).map(({ model }) => model),
    );
  }
}
