import type { Point } from '../../../battlefield/geometry/grid';
import type { Procedure } from '../../../engine/procedure';
import type { HitSource } from '../queries/combat/hits';
import { blastSource } from '../queries/combat/templates';
import { modelOf } from '../queries/models';
import { withCasket } from '../queries/table';
import { improvised } from '../queries/weapons';
import type { Casket, View } from '../state';
import { record } from '../state/record';
import { burst } from './combat/blasts';
import { rollD6 } from './dice';
import { scoreOpening } from './missions';

export function trapAt(at: Point): HitSource & { from: Point } {
  return blastSource(improvised('Trap', { strength: 3, damage: 1, traits: ['blast:5', 'knockback'] }), at);
}

export function* openCasket(game: View, casket: Casket, opener: string, penalty: 0 | 1): Procedure {
  const { at } = casket;
  yield* scoreOpening(game, modelOf(game, opener), casket);
  const label = penalty ? 'Contents, at -1' : 'Contents';
  const contents = (yield* rollD6(game, { label, rule: 'loot-casket', model: opener, need: 4 + penalty })) - penalty;
  if (contents >= 4) {
    const caskets = withCasket(game, { ...casket, kind: 'ammo-cache' });
    return yield* record({ name: 'finds-ammo', rule: 'ammo-cache', at, patch: { caskets } });
  }
  const caskets = game.state.caskets.filter(({ id }) => id !== casket.id);
  yield* record({ name: contents > 1 ? 'finds-nothing' : 'finds-trap', rule: 'loot-casket', at, patch: { caskets } });
  if (contents > 1) return;
  yield* burst(game, trapAt(at));
}
