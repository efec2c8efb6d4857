// An umpire's edits: changes to the game that no rule made.
import { cubeHolding, cubeName, type Point } from '../battlefield/geometry/grid';
import type { Choice } from './choices';
import { applyPatch, type Fact } from './facts';
import type { RuleSet, View } from './rule-set';

export type UmpireEdit =
  { model: string; at: Point; facing: number } | { subject?: string; dial: string; value: string };

/** The id under which rule sets list the umpire's modifier to a roll. */
export const UMPIRE = 'umpire';

/** The name that an onlooker knows a model or fixture by. */
function publicName(rules: RuleSet, view: View, id: string): string | undefined {
  const seen = { setup: view.setup, state: rules.conceal(view, undefined) };
  return (
    rules.pieces(seen).find((piece) => piece.id === id)?.name ??
    rules.tokens(seen).find((token) => token.id === id)?.label ??
    // A model that has left the table still has its card.
    (rules.aids?.dials(seen, id).length ? rules.card(seen, id).name : undefined)
  );
}

function changeFor(rules: RuleSet, view: View, edit: UmpireEdit): Pick<Fact, 'thing' | 'patch'> | string {
  const subject = 'model' in edit ? edit.model : edit.subject;
  const name = subject === undefined ? '' : publicName(rules, view, subject);
  if (!rules.aids) return 'This game has no umpire.';
  if (name === undefined) return 'That is not on the table.';
  if ('model' in edit) {
    const { model, at, facing } = edit;
    if (!rules.pieces(view).some(({ id }) => id === model)) return 'Only a model on the table can be moved.';
    const patch = rules.aids.moved(view, model, { at, facing });
    return { thing: `puts ${name} in ${cubeName(cubeHolding(at))}`, patch };
  }
  const dial = rules.aids.dials(view, subject).find(({ id }) => id === edit.dial);
  const option = dial?.options.find(({ id }) => id === edit.value);
  if (!dial || !option) return 'There is no such setting.';
  const patch = rules.aids.dialled(view, subject, dial.id, option.id);
  return option.refusal ?? { thing: `sets ${name && `${name}: `}${dial.label} to ${option.label}`, patch };
}

/** A question with fixed offers was worked out from where its models stood, and would not notice a change. */
function restsOnModels(rules: RuleSet, { topic, offers, model, target }: Choice): boolean {
  if (rules.aids?.midAction?.includes(topic)) return true;
  return offers !== undefined && [model, target, ...offers.map((offer) => offer.model)].some(Boolean);
}

/** The fact that an edit comes to, or why the game could not go on from it. */
export function umpireFact(
  rules: RuleSet,
  view: View & { decision?: { choice: Choice } },
  edit: UmpireEdit,
): Fact | string {
  const isOnTable = 'model' in edit || edit.subject !== undefined;
  if (isOnTable && view.decision && restsOnModels(rules, view.decision.choice))
    return 'The open question depends on how the models stand. Answer it or undo first.';
  const change = changeFor(rules, view, edit);
  if (typeof change === 'string') return change;
  // Real dice can pause a procedure halfway, and what it has yet to settle is no fault of the edit.
  const unsettled = rules.brokenInvariants(view);
  const broken = rules
    .brokenInvariants({ setup: view.setup, state: applyPatch(view.state, change.patch) })
    .find((fault) => !unsettled.includes(fault));
  if (!broken) return { name: 'umpired', rule: UMPIRE, ...change };
  const named = broken.replace(/[\w-]*\d[\w-]*/g, (id) => publicName(rules, view, id) ?? id);
  return `The game could not go on from there: ${named}.`;
}
