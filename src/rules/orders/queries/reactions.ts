// One panel for everyone who may react: a row each, with the sensible answer picked.
import { type Answer, type Option, pickRow, type Row } from '../../../engine/choices';
import { opponentOf } from '../../../engine/sides';
import { perModel, perState } from '../../../kit/memory';
import { allModels, modelOf, onTable } from '../../../kit/models';
import type { Action, Way } from '../actions/action';
import type { Declaration, Model, View } from '../state';
import { ACTIONS } from '../state/abilities';
import { canUse, declaredEfforts, effortsOf, limitOn } from './actions';
import { successValue } from './dice';
import { chanceOfDie } from './efforts';
import { isCrowdedOut } from './hidden';
import { membersIn, waysOf } from './intents';
import { isFit, isSecret, modelName } from './models';
import { mayDelay, noticesOf, type Window } from './notice';
import { conceal } from './secrets';
import { suppressesWith } from './weapons';

export interface Reaction extends Option {
  declaration?: Declaration;
  worth: number;
}

const PASS: Reaction = { id: 'pass', label: 'No reaction', worth: 0.001 };

const DELAY: Reaction = { id: 'delay', label: 'Delay', worth: 0.3 };

/** Attacking back stops no Direct Template, and a Dodge is all that an unseen one allows. */
function worthNow(view: View, model: Model, declaration: Declaration, way: Way): number {
  if (model.suppressing !== null) return suppressesWith(view, model, declaration.weapon) ? 1 + (way.worth ?? 0) : 0;
  const isCertain = declaredEfforts(view).some(({ victims, test }) => !test && victims?.includes(model.id));
  if (declaration.action === 'change-facing' && view.state.order?.window === 'late') return 0;
  return declaration.action === 'dodge' && isCertain
    ? 1.2 * chanceOfDie(effortsOf(view, declaration)[0]?.test)
    : (way.worth ?? 0);
}

function reactionOf(view: View, model: Model, action: Action, way: Way): Reaction {
  const declaration = { ...way.declaration, action: action.id, model: model.id };
  const parts = Object.values(way.parts ?? {}).filter(({ id }) => id !== 'none');
  const target =
    declaration.target !== undefined && membersIn(view).length > 1 ? modelOf(view, declaration.target) : undefined;
  const [effort] = effortsOf(view, declaration);
  const dice =
    effort?.test && `${effort.test.dice > 1 ? `${effort.test.dice} dice at ` : ''}${successValue(effort.test)}`;
  const name =
    parts.length > 0 ? `${action.laysMine ? 'Lay ' : ''}${parts.map(({ label }) => label).join(', ')}` : action.label;
  return {
    id: [action.id, ...parts.map(({ id }) => id), ...(target ? [target.id] : [])].join(' '),
    label: `${name}${target ? ` at ${modelName(view, target)}` : ''}${dice ? ` · ${dice}` : effort?.template ? ' · no roll' : ''}`,
    declaration,
    worth: worthNow(view, model, declaration, way),
  };
}

/** Each action that a model may answer with, and the member of the Order whom it would answer. */
function rightsOf(view: View, model: Model, window: Window): { action: Action; target: string }[] {
  if (!isFit(model)) return [];
  const noticed = membersIn(view).map((member) => ({ member, notices: noticesOf(view, model, member, window) }));
  const touched = noticed.filter(({ notices }) => notices.includes('contact'));
  const rights: { action: Action; target: string }[] = [];
  for (const { member, notices } of touched.length > 0 ? touched : noticed)
    for (const action of notices.length > 0 ? ACTIONS.all() : []) {
      const answers =
        action.reactsTo?.some((each) => notices.includes(each)) && (!member.marker || action.answersMarkers);
      if (answers && canUse(view, model, action) && !limitOn(view, model, action))
        rights.push({ action, target: member.id });
    }
  return rights.length > 0 && isCrowdedOut(view, model) ? [] : rights;
}

/** The plainest reactions come last, and cost the least to try. */
function hasReaction(view: View, model: Model, window: Window): boolean {
  return rightsOf(view, model, window)
    .reverse()
    .some(({ action, target }) => {
      const ways = waysOf(view, action, model, { target });
      return typeof ways !== 'string' && ways.length > 0;
    });
}

const declarable = perModel(
  (view: View, { model, window }: { id: string; model: Model; window: Window }): Reaction[] => {
    const reactions = new Map<string, Reaction>();
    for (const { action, target } of rightsOf(view, model, window)) {
      const ways = waysOf(view, action, model, { target });
      for (const way of typeof ways === 'string' ? [] : ways) {
        const reaction = reactionOf(view, model, action, way);
        reactions.set(reaction.id, reaction);
      }
    }
    return [...reactions.values()];
  },
);

/** Its reactions, the preselected one first. A secret marker's default is to stay one. */
export function reactionsOf(view: View, model: Model, window: Window): Reaction[] {
  const own = declarable(view, { id: `${model.id} ${window}`, model, window });
  const waiting = [
    PASS,
    ...(mayDelay(view, isSecret(view, model) ? { ...model, unit: null } : model, window) ? [DELAY] : []),
  ];
  const bestFirst = (reactions: Reaction[]): Reaction[] => reactions.toSorted((a, b) => b.worth - a.worth);
  if (isSecret(view, model)) return [...waiting, ...bestFirst(own).map((reaction) => ({ ...reaction, secret: true }))];
  // Waiting is worth nothing once the attack is known.
  const isAttacked = declaredEfforts(view).some(({ victims }) => victims?.includes(model.id));
  return bestFirst([...own, ...waiting.map((each) => (each === DELAY && isAttacked ? { ...each, worth: 0 } : each))]);
}

/** Those who get a row. Markers get one alike, whatever they hide. */
export function reactorsIn(view: View, window: Window): Model[] {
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
