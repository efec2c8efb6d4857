// The members that every rule set's action records share. `Acting` is the rule set's own record of who is to act.
import type { Point } from '../../battlefield/geometry/grid';
import type { Answer, Offer, Row } from '../../engine/choices';

/** An action's button. */
export interface Button<Acting>
  extends Pick<
    Offer,
    | 'id'
    | 'label'
    | 'icon'
    | 'hotkey'
    | 'section'
    | 'picks'
    | 'steers'
    | 'faces'
    | 'direct'
    | 'declines'
    | 'secret'
    | 'unpickable'
  > {
  /** The parts of its offer that depend on the moment, or nothing if it is not on offer at all. */
  offer?(acting: Acting): Partial<Offer> | undefined;
}

/** How an answer that takes an action is filled in and judged. Each member answers the `Referee`'s of the same name. */
export interface Form<Acting> {
  rows?(acting: Acting, answer: Answer): Row[];
  refusalOf?(acting: Acting, answer: Answer): string | undefined;
  pointsFor?(acting: Acting, answer: Answer): Point[];
}

export function offerFrom<Acting>(button: Button<Acting>, acting: Acting): Offer | undefined {
  const now = button.offer ? button.offer(acting) : {};
  const { id, label, icon, hotkey, section, picks, steers, faces, direct, declines, secret, unpickable } = button;
  return (
    now && { id, label, icon, hotkey, section, picks, steers, faces, direct, declines, secret, unpickable, ...now }
  );
}
