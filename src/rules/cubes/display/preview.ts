import type { Preview } from '../../../display/previews';
import type { Answer, Choice } from '../../../engine/choices';
import { actionNamed } from '../actions';
import { type Action, isAnnounced } from '../actions/action';
import { actingIn } from '../actions/offers';
import { deploymentPreview } from '../procedures/deployment';
import { overwatchWarning, REACTION_FIRST, watchersOf } from '../procedures/overwatch';
import { isKeepingCards } from '../referee';
import type { Model, View } from '../state';

/** The die for a Vehicle's fault comes before the action, whose own odds take it to have been passed. */
function withMalfunctions({ faults }: Model, action: Action, shown: Preview): Preview {
  const attacks = shown.chances !== undefined && action.picks !== undefined && action.id !== 'break-away';
  const risks = [
    ...(action.moves && faults.includes('engines')
      ? [{ warning: 'Damaged engines: 50% to stall first', name: 'a stall' }]
      : []),
    ...(attacks && faults.includes('weapons')
      ? [{ warning: 'Damaged weapons: 50% to jam before these odds apply', name: 'a jam' }]
      : []),
  ];
  if (risks.length === 0) return shown;
  return {
    ...shown,
    warnings: [...(shown.warnings ?? []), ...risks.map(({ warning }) => warning)],
    uncounted: [...risks.map(({ name }) => name), ...(shown.uncounted ?? [])],
  };
}

export function preview(view: View, choice: Choice, answer: Answer): Preview | undefined {
  if (choice.topic === 'deploy') return deploymentPreview(view, answer);
  if (isKeepingCards(choice)) return { title: 'Cards drawn', detail: `Keep up to ${choice.count}`, verb: 'Keep' };
  if (answer.actor === undefined) return undefined;
  const acting = actingIn(view, choice, answer.actor);
  const action = actionNamed(answer.offer);
  const shown = withMalfunctions(acting.model, action, action.preview?.(acting, answer) ?? { title: action.label });
  const watchers = !acting.free && isAnnounced(action) ? watchersOf(view, acting.model) : [];
  if (watchers.length === 0) return shown;
  return {
    ...shown,
    // A button has no hover on the table to warn in, so it waits on the strip.
    verb: shown.verb ?? 'Risk it',
    warnings: [...(shown.warnings ?? []), overwatchWarning(view, watchers)],
    uncounted: [REACTION_FIRST, ...(shown.uncounted ?? [])],
    threats: watchers.map(({ id }) => id),
  };
}
