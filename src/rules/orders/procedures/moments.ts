import type { Procedure } from '../../../engine/procedure';
import type { Moments } from '../abilities/hooks';
import type { View } from '../state';
import { AMMO_TABLE, SKILL_TABLE, TRAIT_TABLE } from '../state/abilities';

/** Lets each record that acts at this moment do so. */
export function* reach<Moment extends keyof Moments>(game: View, moment: Moment, about: Moments[Moment]): Procedure {
  for (const { on } of [...AMMO_TABLE.all(), ...SKILL_TABLE.all(), ...TRAIT_TABLE.all()]) {
    const act = on?.[moment];
    if (act) yield* act(game, about);
  }
}
