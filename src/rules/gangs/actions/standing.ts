import { perModel } from '../../../kit/memory';
import { areInContact, modelOf, supposing, threatsTo } from '../queries/models';
import { defaultFacing } from '../queries/sight';
import type { Model, View } from '../state';
import type { Acting, Action } from './action';
import { rise } from './moves';

const risen = perModel((view: View, fighter: Model): View => {
  const { setup, state } = supposing(view, {
    ...fighter,
    posture: 'standing',
    blinded: false,
    facing: defaultFacing(view, fighter),
  });
  return { setup, state: { ...state, activation: { fighter: fighter.id, spent: 1, used: ['stand-up'] } } };
});

/** As it would be after spending its first action to Stand Up. */
export function risenFrom({ view, fighter, choice }: Acting): Acting {
  return { view: risen(view, fighter), fighter: modelOf(risen(view, fighter), fighter.id), choice };
}

/** Stand Up and then another action, so that a Pinned fighter takes one click like any other. */
export function afterStanding(action: Action, id: string, label: string): Action {
  return {
    ...action,
    id,
    label,
    length: 'double',
    conditions: ['pinned'],
    takesBoth: undefined,
    offer(acting) {
      const offer = action.offer ? action.offer(risenFrom(acting)) : {};
      // Standing up against an enemy Engages them both.
      const isTouched = threatsTo(acting.view, acting.fighter).some((enemy) =>
        areInContact(acting.view, acting.fighter, enemy),
      );
      return offer && !isTouched ? { ...offer, unlisted: true } : undefined;
    },
    rows: (acting, answer) => action.rows?.(risenFrom(acting), answer) ?? [],
    refusalOf: (acting, answer) => action.refusalOf?.(risenFrom(acting), answer),
    pointsFor: (acting, answer) => action.pointsFor?.(risenFrom(acting), answer) ?? [],
    *perform(game, acting, answer) {
      yield* rise(game, acting, risenFrom(acting).fighter.facing);
      yield* action.perform(game, risenFrom(acting), answer);
    },
  };
}
