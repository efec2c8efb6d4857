// Finds how an answer is shown before it is given, as routing.ts finds how it is judged.
import type { Area, Preview } from '../../display/previews';
import type { Answer, Choice } from '../../engine/choices';
import type { ActingIn } from './routing';

/** The `Presenter`'s members that are about an answer, for one kind of choice. */
export interface Previewer<View> {
  preview?(view: View, choice: Choice, answer: Answer): Preview | undefined;
  areas?(view: View, choice: Choice, answer: Answer): Area[];
}

/** The same, for one action. */
export interface ActionPreview<Acting> {
  preview?(acting: Acting, answer: Answer): Preview | undefined;
  glance?(acting: Acting, answer: Answer): Preview | undefined;
  areas?(acting: Acting, answer: Answer): Area[];
}

/** By action id. */
export type ActionPreviews<Acting> = Readonly<Record<string, ActionPreview<Acting>>>;

/** A topic that is not listed goes to `otherwise`. A simple question, which brings its own offers, has no preview. */
export function previewsByTopic<View>(
  previewers: Readonly<Record<string, Previewer<View>>>,
  otherwise: Previewer<View>,
): Required<Previewer<View>> {
  const previewerOf = ({ topic }: Choice): Previewer<View> => previewers[topic] ?? otherwise;
  return {
    preview: (view, choice, answer) =>
      choice.offers ? undefined : previewerOf(choice).preview?.(view, choice, answer),
    areas: (view, choice, answer) => previewerOf(choice).areas?.(view, choice, answer) ?? [],
  };
}

export function previewsByAction<View, Acting>(
  previews: ActionPreviews<Acting>,
  actingIn: ActingIn<View, Acting>,
): Required<Previewer<View>> & { glance(view: View, choice: Choice, answer: Answer): Preview | undefined } {
  return {
    glance(view, choice, answer) {
      const acting = actingIn(view, choice, answer);
      return acting ? previews[answer.offer]?.glance?.(acting, answer) : undefined;
    },
    preview(view, choice, answer) {
      const acting = actingIn(view, choice, answer);
      return acting ? previews[answer.offer]?.preview?.(acting, answer) : undefined;
    },
    areas(view, choice, answer) {
      const acting = actingIn(view, choice, answer);
      return (acting && previews[answer.offer]?.areas?.(acting, answer)) || [];
    },
  };
}
