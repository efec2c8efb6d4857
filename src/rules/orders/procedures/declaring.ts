// Declaring a skill: it is written into the Order, movers move, and what it uses up is spent.

import type { Procedure } from '../../../engine/procedure';
import { cite } from '../../../kit/modifiers';
import { actionOf, traitsOf } from '../queries/abilities';
import { weaponUsedIn } from '../queries/combat/weapons';
import { bodyOf, enemiesOf, findModel, itemOf, modelOf, touches } from '../queries/models';
import { type Intent, membersIn, patchOf, performersOf } from '../queries/turns/intents';
import type { Declaration, View } from '../state';
import { bookkeep, record } from '../state/record';
import { reveal } from './markers';

export function* spend(game: View, declaration: Declaration): Procedure {
  const { id, side } = modelOf(game, declaration.model);
  for (const item of (weaponUsedIn(game, declaration)?.items ?? []).flatMap((key) => itemOf(game, side, key) ?? []))
    for (const trait of traitsOf(item)) if (trait.onDeclared) yield* trait.onDeclared(game, id, item);
}

/** Notes an attempt that may be made only once a turn. */
export function markTried(game: View, { action, model, target = '' }: Declaration, rule: string): Procedure {
  return bookkeep(rule, { turn: { tried: [...game.state.turn.tried, { action, model, target }] } });
}

function* announce(game: View, intent: Intent): Procedure {
  const { skill, steps, declarations } = intent;
  const model = (steps[0] ?? declarations[0])?.model;
  const patch = patchOf(game, intent);
  if (steps.length === 0) {
    const target = findModel(game, declarations[0]?.target)?.id;
    return yield* record({
      name: skill.id === 'idle' ? 'noted' : 'declared',
      rule: skill.rule,
      model,
      target,
      thing: skill.label,
      patch,
    });
  }
  const paths = steps.length > 1 ? { paths: Object.fromEntries(steps.map((step) => [step.model, step.path])) } : {};
  const count = Math.round(Math.max(...steps.map(({ inches }) => inches)) * 10) / 10;
  const modifiers = cite(steps.flatMap(({ rules }) => rules));
  yield* record({ name: 'moved', rule: skill.rule, model, count, path: steps[0]?.path, ...paths, modifiers, patch });
}

export function* declare(game: View, intent: Intent): Procedure {
  const { skill, steps, declarations } = intent;
  if (!skill.keepsMarker)
    for (const { model } of [...steps, ...declarations])
      yield* reveal(game, model, 'marker', declarations.find((each) => each.model === model)?.target);
  yield* announce(game, intent);
  if (skill.id === 'idle' && game.state.order?.skills.length === 1)
    yield* record({ name: 'idled', rule: 'idle', model: declarations[0]?.model });
  for (const { model, split = [] } of declarations)
    for (const { target, dice } of split)
      yield* record({ name: 'split-burst', rule: 'burst', model, target, count: dice });
  const rule = game.state.order?.isTeam ? 'fireteam-order' : 'coordinated-order';
  for (const { model, action } of declarations.slice(1))
    if (action !== 'idle') yield* record({ name: 'joined', rule, model });
  const acting = [...steps, ...declarations].map(({ model }) => model);
  for (const { id } of performersOf(game, skill).filter((member) => !acting.includes(member.id)))
    yield* record({ name: 'left-idle', rule, model: id });
  for (const member of membersIn(game).filter(({ marker }) => marker))
    if (enemiesOf(game, member).some((enemy) => touches(bodyOf(member), bodyOf(enemy))))
      yield* reveal(game, member.id, 'marker');
  for (const declaration of declarations) {
    yield* spend(game, declaration);
    const action = actionOf(declaration.action);
    if (action?.begin) yield* action.begin(game, declaration);
  }
}
