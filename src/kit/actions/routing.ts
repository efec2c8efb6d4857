// Passes the engine's questions on: by a choice's topic, and then by the action that an answer takes.
import type { Point } from '../../battlefield/geometry/grid';
import type { Answer, Choice, Offer, Row } from '../../engine/choices';
import type { Form } from './action';

/** The `Referee`'s members that are about a choice, for one kind of choice. */
export interface Handler<View> {
  offers(view: View, choice: Choice, actor: string | undefined, group?: readonly string[]): Offer[];
  rows?(view: View, choice: Choice, answer: Answer): Row[];
  refusalOf?(view: View, choice: Choice, answer: Answer): string | undefined;
  pointsFor?(view: View, choice: Choice, answer: Answer): Point[];
}

/** Who would act by an answer. Nobody, if the answer is the side's own. */
export type ActingIn<View, Acting> = (view: View, choice: Choice, answer: Answer) => Acting | undefined;

/** A topic that is not listed goes to `otherwise`. */
export function byTopic<View>(
  handlers: Readonly<Record<string, Handler<View>>>,
  otherwise: Handler<View>,
): Required<Handler<View>> {
  const handlerOf = ({ topic }: Choice): Handler<View> => handlers[topic] ?? otherwise;
  return {
    offers: (view, choice, actor, group) => handlerOf(choice).offers(view, choice, actor, group),
    rows: (view, choice, answer) => handlerOf(choice).rows?.(view, choice, answer) ?? [],
    refusalOf: (view, choice, answer) => handlerOf(choice).refusalOf?.(view, choice, answer),
    pointsFor: (view, choice, answer) => handlerOf(choice).pointsFor?.(view, choice, answer) ?? [],
  };
}

/** The form of whichever action an answer takes. */
export function byAction<View, Acting>(
  find: (id: string) => Form<Acting> | undefined,
  actingIn: ActingIn<View, Acting>,
): Required<Omit<Handler<View>, 'offers'>> {
  return {
    rows(view, choice, answer) {
      const acting = actingIn(view, choice, answer);
      return (acting && find(answer.offer)?.rows?.(acting, answer)) || [];
    },
    refusalOf(view, choice, answer) {
      const acting = actingIn(view, choice, answer);
      return acting ? find(answer.offer)?.refusalOf?.(acting, answer) : undefined;
    },
    pointsFor(view, choice, answer) {
      const acting = actingIn(view, choice, answer);
      return (acting && find(answer.offer)?.pointsFor?.(acting, answer)) || [];
    },
  };
}
