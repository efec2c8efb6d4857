import type { Answer, Choice } from '../../../engine/choices';
import type { Preview } from '../../../engine/display';
import { actionNamed } from '../actions';
import { isAnnounced } from '../actions/action';
import { actingIn } from '../actions/offers';
import { deploymentPreview } from '../deployment';
import { overwatchWarning, watchersOf } from '../overwatch';
import { isKeepingCards } from '../referee';
import type { View } from '../state';

export function preview(view: View, choice: Choice, answer: Answer): Preview | undefined {
  if (choice.topic === 'deploy') return deploymentPreview(view, answer);
  if (isKeepingCards(choice)) return { title: 'Cards drawn', detail: `Keep up to ${choice.count}`, verb: 'Keep' };
  if (answer.actor === undefined) return undefined;
  const acting = actingIn(view, choice, answer.actor);
  const action = actionNamed(answer.offer);
  const shown = action.preview?.(acting, answer) ?? { title: action.label };
  const watchers = !acting.free && isAnnounced(action) ? watchersOf(view, acting.model) : [];
  if (watchers.length === 0) return shown;
  return {
    ...shown,
    warnings: [...(shown.warnings ?? []), overwatchWarning(watchers)],
    threats: watchers.map(({ id }) => id),
  };
}
