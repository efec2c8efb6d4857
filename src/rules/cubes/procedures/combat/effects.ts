// What an attack does to a model, as a list of procedures. A game runs the list, and the odds play the same one.

import type { Procedure } from '../../../../engine/procedure';
import type { HitRoll, Trait } from '../../abilities/hooks';
import { isOnTable, modelOf } from '../../queries/models';
import type { View } from '../../state';

/** The odds play an effect only once for the same details, so those are plain data, and no more than it needs. */
export interface Effect<Details = unknown> {
  procedure(game: View, id: string, details: Details): Procedure;
  details: Details;
}

export function effect<Details>(procedure: Effect<Details>['procedure'], details: Details): Effect<Details> {
  return { procedure, details };
}

export function traitEffects(traits: readonly Trait[], hit: HitRoll): Effect[] {
  return traits.flatMap((trait) => trait.hitEffects?.(hit) ?? []);
}

/** Nothing more happens to the dead. */
export function* applyEffects(game: View, id: string, effects: readonly Effect[]): Procedure {
  for (const { procedure, details } of effects) if (isOnTable(modelOf(game, id))) yield* procedure(game, id, details);
}
