import type { Body, Shape } from '../../../battlefield/geometry/body';
import type { Procedure } from '../../../engine/procedure';
import { improvised } from '../queries/arms';
import { modelOf } from '../queries/models';
import type { Casket, View } from '../state';
import { record } from '../state/record';
import { rollD6 } from './dice';
import { scoreOpening } from './missions';
import { blastSource, burst } from './templates';

export const CASKET_SHAPE: Shape = { kind: 'cylinder', radius: 0.5, height: 0.5 };

export function casketBody({ at }: Pick<Casket, 'at'>): Body {
  return { shape: CASKET_SHAPE, at, facing: 0 };
}

export function casketNamed(view: View, id: string | undefined): Casket {
  const casket = view.state.caskets.find((each) => each.id === id);
  if (!casket) throw new Error(`There is no casket "${id}".`);
  return casket;
}

export function withCasket(view: View, changed: Casket): Casket[] {
  return view.state.caskets.map((each) => (each.id === changed.id ? changed : each));
}

export function* openCasket(game: View, casket: Casket, opener: string, penalty: 0 | 1): Procedure {
  const { at } = casket;
  yield* scoreOpening(game, modelOf(game, opener).side);
  const label = penalty ? 'Contents, at -1' : 'Contents';
  const contents = (yield* rollD6(game, { label, rule: 'loot-casket', model: opener, need: 4 + penalty })) - penalty;
  if (contents >= 4) {
    const caskets = withCasket(game, { ...casket, kind: 'ammo-cache' });
    return yield* record({ name: 'finds-ammo', rule: 'ammo-cache', at, patch: { caskets } });
  }
  const caskets = game.state.caskets.filter(({ id }) => id !== casket.id);
  yield* record({ name: contents > 1 ? 'finds-nothing' : 'finds-trap', rule: 'loot-casket', at, patch: { caskets } });
  if (contents > 1) return;
  yield* burst(game, blastSource(improvised('Trap', { strength: 3, damage: 1, traits: ['blast:5', 'knockback'] }), at));
}
