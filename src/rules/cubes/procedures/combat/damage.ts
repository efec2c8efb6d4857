import type { Procedure } from '../../../../engine/procedure';
import { total } from '../../../../kit/modifiers';
import { enduranceOf, protection } from '../../queries/damage';
import type { Scores } from '../../queries/dice';
import { abilitiesOf, mateOf, modelOf } from '../../queries/models';
import type { View } from '../../state';
import { type CubesFact, onModel, record } from '../../state/record';
import { scoreKill } from '../missions';
import { breakWatch } from './aggression';
import { loseCrewman } from './crews';
import { type Effect, effect } from './effects';

interface Damage {
  potential: number;
  ap: number;
}

export function* harm(game: View, id: string, { potential, ap }: Damage): Procedure {
  if (potential <= 0) return;
  const model = modelOf(game, id);
  const modifiers = protection(game, model, ap);
  const damage = total(potential, modifiers);
  const name = damage > 0 ? 'is-hit' : 'shrugs-off';
  yield* record({ name, rule: 'armour', model: id, count: potential, modifiers });
  if (damage <= 0) return;
  yield* breakWatch(game, id);
  const abilities = abilitiesOf(game, model);
  for (const { takesDamage } of abilities) if (takesDamage) return yield* takesDamage(game, id, damage);
  if (model.injuries + damage >= enduranceOf(game, model)) {
    const frailty = abilities.find(({ endurance }) => endurance);
    const isGunner = model.crew?.role === 'gunner' && mateOf(game, model);
    return yield* kill(game, id, { name: isGunner ? 'loses-gunner' : 'is-killed', rule: frailty?.id ?? 'killed' });
  }
  yield* record({ name: 'is-injured', rule: 'injured', model: id, patch: onModel(id, { injuries: 1 }) });
}

/** Takes a model off the table as a loss, whatever the cause. */
export function* kill(game: View, id: string, cause: Pick<CubesFact, 'name' | 'rule'>): Procedure {
  const model = modelOf(game, id);
  const dropped = model.item
    ? { items: [...game.state.items, { cube: model.cube, kind: model.item, faceUp: true }] }
    : {};
  const patch = { ...onModel(id, { status: 'dead', overwatch: false, burning: false, item: null }), ...dropped };
  yield* record({ ...cause, model: id, patch });
  if (mateOf(game, model)) yield* loseCrewman(game, id);
  else yield* scoreKill(game, model);
}

export function damageEffects([attack, defence]: Scores, ap: number): Effect[] {
  return attack > defence ? [effect(harm, { potential: attack - defence, ap })] : [];
}
