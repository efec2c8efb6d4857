// Setting up a position by hand. No game runs meanwhile, so the table may be empty or lopsided.
import type { Point } from '../../battlefield/geometry/grid';
import { applyPatch } from '../../engine/facts';
import type { AnyState, RuleSet, View } from '../../engine/rule-set';
import { MOST_MODELS } from '../../engine/schemas';
import { SIDES } from '../../engine/sides';
import { type UmpireEdit, umpireFact } from '../../engine/umpire';
import type { Practice, Recruit } from '../../kit/aids/practice';
import { NO_FIT, standingNear } from '../../kit/aids/standing';

export type PositionEdit =
  | UmpireEdit
  | { recruit: Recruit }
  | { removes: string }
  | { marker: string; at: Point }
  | { unmarks: number }
  | { clears: true };

/** A rule set with its part for the practice board. */
export interface PracticeRules {
  rules: RuleSet;
  practice: Practice;
}

function recruited({ rules, practice }: PracticeRules, view: View, recruit: Recruit): AnyState | string {
  const { setup } = view;
  const { state, model } = practice.recruited(view, recruit) ?? {};
  if (!state || !model) return 'Its force has no such unit.';
  if (practice.models(state).length > MOST_MODELS) return `A battle holds at most ${MOST_MODELS} models.`;
  const joined = { setup, state };
  const pieces = rules.pieces(joined);
  const piece = pieces.find(({ id }) => id === model);
  // A crew's second man has yet to find his own place.
  const standing = pieces.filter((other) => other === piece || other.selects !== model);
  const table = { battlefield: rules.battlefield?.(view) ?? setup.battlefield, pieces: standing };
  const body = piece && standingNear(table, piece, { at: recruit.at, facing: piece.body.facing });
  return body ? applyPatch(state, rules.aids?.moved(joined, model, body)) : NO_FIT;
}

function changed(kit: PracticeRules, view: View, edit: PositionEdit): AnyState | string {
  const { rules, practice } = kit;
  const { state } = view;
  if ('recruit' in edit) return recruited(kit, view, edit.recruit);
  if ('removes' in edit) return practice.without(view, [edit.removes]);
  if ('clears' in edit) return practice.without(view, practice.models(state));
  if ('unmarks' in edit) return practice.markers(view)[edit.unmarks]?.removed ?? 'That is not on the table.';
  if ('marker' in edit) {
    const kind = practice.markerKinds(view).find(({ id }) => id === edit.marker);
    return kind ? applyPatch(state, kind.placed(edit.at)) : 'There is no such marker.';
  }
  const dial = 'dial' in edit && practice.dials(view, edit.subject).find(({ id }) => id === edit.dial);
  if (dial) {
    const option = dial.options.find(({ id }) => id === edit.value);
    return option ? (option.refusal ?? applyPatch(state, dial.set(option.id))) : 'There is no such setting.';
  }
  const fact = umpireFact(rules, view, edit);
  return typeof fact === 'string' ? fact : applyPatch(state, fact.patch);
}

/** The position after an edit, or why the game could not go on from it. */
export function edited(kit: PracticeRules, view: View, edit: PositionEdit): AnyState | string {
  const rough = changed(kit, view, edit);
  if (typeof rough === 'string') return rough;
  const state = kit.practice.settled({ setup: view.setup, state: rough });
  if (!kit.rules.formats.state.safeParse(state).success) return 'That is more than a saved game can hold.';
  const after = { setup: view.setup, state };
  const [broken] = kit.rules.brokenInvariants(after);
  const names = new Map(kit.rules.pieces(after).map(({ id, name }) => [id, name]));
  return broken ? `That cannot be: ${broken.replace(/^[\w-]+/, (id) => names.get(id) ?? id)}.` : state;
}

/** Why play cannot start from a position. */
export function startRefusal(rules: RuleSet, view: View): string | undefined {
  const pieces = rules.pieces(view);
  const empty = SIDES.find((side) => !pieces.some((piece) => piece.side === side && piece.selects));
  return empty && `Put a model of ${view.setup.players[empty].name} on the table first.`;
}
