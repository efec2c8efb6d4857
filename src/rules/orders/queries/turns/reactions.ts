// One panel for everyone who may react: a row each, with the sensible answer picked.
import { type Answer, type Option, pickRow, type Row } from '../../../../engine/choices';
import { opponentOf } from '../../../../engine/sides';
import { perModel, perState } from '../../../../kit/memory';
import type { Action, Variant } from '../../actions/action';
import type { Declaration, Model, View } from '../../state';
import { ACTIONS } from '../../state/abilities';
import { allAbilities } from '../abilities';
import { chanceOfDie } from '../combat/attempts';
import { successValue } from '../combat/dice';
import { allModels, isFit, isSecret, modelName, modelOf, onTable } from '../models';
import { conceal, isCrowdedOut } from '../secrets';
import { attemptsOf, canUse, declaredAttempts, limitOn } from './actions';
import { membersIn, variantsOf } from './intents';
import { mayDelay, noticesOf, type ReactionWindow } from './notice';

export interface Reaction extends Option {
  declaration?: Declaration;
  worth: number;
}

const PASS: Reaction = { id: 'pass', label: 'No reaction', worth: 0.001 };

const DELAY: Reaction = { id: 'delay', label: 'Delay', worth: 0.3 };

/** Attacking back stops no Direct Template, and a Dodge is all that an unseen one allows. */
function usualWorth(view: View, model: Model, declaration: Declaration, variant: Variant): number {
  const isCertain = declaredAttempts(view).some(({ victims, test }) => !test && victims?.includes(model.id));
  if (declaration.action === 'change-facing' && view.state.order?.window === 'late') return 0;
  return declaration.action === 'dodge' && isCertain
    ? 1.2 * chanceOfDie(attemptsOf(view, declaration)[0]?.test)
    : (variant.worth ?? 0);
}

function worthNow(view: View, model: Model, declaration: Declaration, variant: Variant): number {
  return allAbilities().reduce(
    (worth, { prefers }) => prefers?.(view, model, declaration, worth) ?? worth,
    usualWorth(view, model, declaration, variant),
  );
}

function reactionOf(view: View, model: Model, action: Action, variant: Variant): Reaction {
  const declaration = { ...variant.declaration, action: action.id, model: model.id };
  const parts = Object.values(variant.parts ?? {}).filter(({ id }) => id !== 'none');
  const target =
    declaration.target !== undefined && membersIn(view).length > 1 ? modelOf(view, declaration.target) : undefined;
  const [attempt] = attemptsOf(view, declaration);
  const dice =
    attempt?.test && `${attempt.test.dice > 1 ? `${attempt.test.dice} dice at ` : ''}${successValue(attempt.test)}`;
  const name =
    parts.length > 0 ? `${action.laysMine ? 'Lay ' : ''}${parts.map(({ label }) => label).join(', ')}` : action.label;
  return {
    id: [action.id, ...parts.map(({ id }) => id), ...(target ? [target.id] : [])].join(' '),
    label: `${name}${target ? ` at ${modelName(view, target)}` : ''}${dice ? ` · ${dice}` : attempt?.template ? ' · no roll' : ''}`,
    declaration,
    worth: worthNow(view, model, declaration, variant),
  };
}

/** Each action that a model may answer with, and the member of the Order whom it would answer. */
function allowedReactions(view: View, model: Model, window: ReactionWindow): { action: Action; target: string }[] {
  if (!isFit(model)) return [];
  const noticed = membersIn(view).map((member) => ({ member, notices: noticesOf(view, model, member, window) }));
  const touched = noticed.filter(({ notices }) => notices.includes('contact'));
  const allowed: { action: Action; target: string }[] = [];
  for (const { member, notices } of touched.length > 0 ? touched : noticed)
    for (const action of notices.length > 0 ? ACTIONS.all() : []) {
      const answers =
        action.reactsTo?.some((each) => notices.includes(each)) && (!member.marker || action.answersMarkers);
      if (answers && canUse(view, model, action) && !limitOn(view, model, action))
        allowed.push({ action, target: member.id });
    }
  return allowed.length > 0 && isCrowdedOut(view, model) ? [] : allowed;
}

/** The plainest reactions come last, and cost the least to try. */
function hasReaction(view: View, model: Model, window: ReactionWindow): boolean {
  return allowedReactions(view, model, window)
    .reverse()
    .some(({ action, target }) => {
      const variants = variantsOf(view, action, model, { target });
      return typeof variants !== 'string' && variants.length > 0;
    });
}

const declarable = perModel(
  (view: View, { model, window }: { id: string; model: Model; window: ReactionWindow }): Reaction[] => {
    const reactions = new Map<string, Reaction>();
    for (const { action, target } of allowedReactions(view, model, window)) {
      const variants = variantsOf(view, action, model, { target });
      for (const variant of typeof variants === 'string' ? [] : variants) {
        const reaction = reactionOf(view, model, action, variant);
        reactions.set(reaction.id, reaction);
      }
    }
    return [...reactions.values()];
  },
);

/** Its reactions, the preselected one first. A secret marker's default is to stay one. */
export function reactionsOf(view: View, model: Model, window: ReactionWindow): Reaction[] {
  const own = declarable(view, { id: `${model.id} ${window}`, model, window });
  const waiting = [
    PASS,
    ...(mayDelay(view, isSecret(view, model) ? { ...model, unit: null } : model, window) ? [DELAY] : []),
  ];
  const bestFirst = (reactions: Reaction[]): Reaction[] => reactions.toSorted((a, b) => b.worth - a.worth);
  if (isSecret(view, model)) return [...waiting, ...bestFirst(own).map((reaction) => ({ ...reaction, secret: true }))];
  // Waiting is worth nothing once the attack is known.
  const isAttacked = declaredAttempts(view).some(({ victims }) => victims?.includes(model.id));
  return bestFirst([...own, ...waiting.map((each) => (each === DELAY && isAttacked ? { ...each, worth: 0 } : each))]);
}

/** Those who get a row. Markers get one alike, whatever they hide. */
export function reactorsIn(view: View, window: ReactionWindow): Model[] {
  const open = { setup: view.setup, state: conceal(view, undefined) };
  const side = opponentOf(view.state.turn.side);
  const mayReact = (within: View, model: Model): boolean =>
    isSecret(within, model) && model.status === 'on-table'
      ? membersIn(within).some((member) => noticesOf(within, model, member, window).length > 0)
      : hasReaction(within, model, window);
  const hidden = allModels(view, side).filter(
    (model) => model.status === 'hidden' && model.unit !== null && mayReact(view, model),
  );
  return [...onTable(open, side).filter((model) => mayReact(open, model)), ...hidden].map(({ id }) =>
    modelOf(view, id),
  );
}

export const askedIn = perState((view: View): { model: Model; reactions: Reaction[] }[] => {
  const { asked = [], window } = view.state.order ?? {};
  return asked.map((id) => ({
    model: modelOf(view, id),
    reactions: reactionsOf(view, modelOf(view, id), window ?? 'first'),
  }));
});

export function reactionRows(view: View, answer: Answer): Row[] {
  return askedIn(view).map(({ model, reactions }) => {
    const options = reactions.map(({ id, label, secret }) => ({ id, label, ...(secret && { secret }) }));
    const isHidden = model.status === 'hidden';
    const row = { id: model.id, label: isHidden ? model.name : modelName(view, model), options, model: model.id };
    return pickRow(answer, isHidden && view.setup.secrets === 'hidden' ? { ...row, secret: true } : row);
  });
}

export function reactionsIn(view: View, answer: Answer): { model: Model; reaction: Reaction }[] {
  return askedIn(view).map(({ model, reactions }) => ({
    model,
    reaction: reactions.find(({ id }) => id === answer.rows?.[model.id]) ?? reactions[0] ?? PASS,
  }));
}
