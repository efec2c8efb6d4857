import type { Procedure } from '../../../engine/procedure';
import { minesSprungBy } from '../queries/mines';
import type { View } from '../state';
import { record } from '../state/record';
import { reveal } from './markers';

export function* springMines(game: View, ids: readonly string[]): Procedure {
  for (const declaration of minesSprungBy(game, ids)) {
    const { model: mine, target } = declaration;
    yield* reveal(game, mine, 'mine', target);
    const patch = { order: { declarations: [...(game.state.order?.declarations ?? []), declaration] } };
    yield* record({ name: 'tripped', rule: 'mine', model: target, target: mine, patch });
  }
}
