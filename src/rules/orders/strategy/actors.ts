import { type Actors, isOpen } from '../../../engine/choices';
import type { Decision } from '../../../engine/decision';
import { isFit, modelOf } from '../queries/models';
import type { State } from '../state';
import type { Force } from '../state/force';

function canArrive(decision: Decision<Force, State>, actor: string): boolean {
  return (
    modelOf(decision.view, actor).status === 'airborne' &&
    decision.offers(actor).some((offer) => isOpen(offer) && decision.pointsFor({ offer: offer.id, actor }).length > 0)
  );
}

/** The airborne come first, while there are Orders to follow up with. A member of a Fireteam takes its team along. */
export function actingsIn(decision: Decision<Force, State>): Actors[] {
  const { view, choice, actors } = decision;
  if (choice.topic === 'deploy') return [];
  const arriving = actors.find((actor) => canArrive(decision, actor));
  if (arriving) return [{ actor: arriving }];
  const able = view.state.order?.isTeam ? view.state.order.members.slice(0, 1) : actors;
  return able
    .filter((actor) => actors.includes(actor) && isFit(modelOf(view, actor)))
    .map((actor) => {
      const group = choice.groups?.find((each) => each.includes(actor));
      return group && (choice.topic === 'order' || view.state.order?.isTeam) ? { actor, group } : { actor };
    });
}
