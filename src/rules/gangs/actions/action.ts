import type { Point } from '../../../battlefield/geometry/grid';
import type { Area, Preview } from '../../../display/previews';
import type { Answer, Choice, Offer, Row, Target } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { isEngaged, isStanding, type Stance } from '../queries/models';
import type { Activation, Model, View } from '../state';

export interface Acting {
  view: View;
  fighter: Model;
  choice: Choice;
}

/** How one kind of answer is offered, judged and shown. */
export interface Form
  extends Pick<Offer, 'id' | 'label' | 'icon' | 'picks' | 'steers' | 'faces' | 'direct' | 'declines'> {
  /** What depends on the moment, or nothing if it is not on offer at all. */
  offer?(acting: Acting): Partial<Offer> | undefined;
  rows?(acting: Acting, answer: Answer): Row[];
  refusalOf?(acting: Acting, answer: Answer): string | undefined;
  pointsFor?(acting: Acting, answer: Answer): Point[];
  areas?(acting: Acting, answer: Answer): Area[];
  preview?(acting: Acting, answer: Answer): Preview | undefined;
}

/** What a fighter can do in its activation. */
export interface Action extends Form {
  length: 'simple' | 'basic' | 'double' | 'free';
  stances: readonly Stance[];
  /** The name under which it is limited to once an activation, if others share that limit. */
  counts?: string;
  /** Whether this answer takes both actions, although the action need not. */
  takesBoth?(acting: Acting, answer: Answer): boolean;
  /** Gets the fighter and the table as they were when the answer was judged, and the running game. */
  perform(game: View, acting: Acting, answer: Answer): Procedure;
}

export function progressOf({ view, fighter }: Pick<Acting, 'view' | 'fighter'>): Activation {
  return view.state.activation ?? { fighter: fighter.id, spent: 0, used: [] };
}

/**
 * A fighter may turn before its first action, and as it stands up. Nothing is learnt by aiming or standing,
 * so the turn is left until the next action shows which way it should be.
 */
export function mayTurn(acting: Pick<Acting, 'view' | 'fighter'>): boolean {
  const { view, fighter } = acting;
  const isUnmoved = progressOf(acting).used.every((id) => id === 'aim' || id === 'stand-up');
  return isUnmoved && isStanding(fighter) && !isEngaged(view, fighter);
}

/** Activating cures blindness, so this holds only for one that is blinded in the middle of its own activation. */
export function blindRefusal({ view, fighter }: Acting): string | undefined {
  return fighter.blinded && view.state.activation ? 'It is blinded.' : undefined;
}

/** An offer of targets, which has no button unless one of them is open. */
export function ifAnyOpen(targets: Target[], refusal: string): Partial<Offer> {
  return targets.some((target) => target.refusal === undefined) ? { targets } : { targets, refusal, unlisted: true };
}
