import type { Modifier } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { opponentOf } from '../../../engine/sides';
import { sumOf, total, when } from '../../../kit/modifiers';
import { abilitiesOf, isVehicle, mateOf, modelOf, unitOf } from '../queries/models';
import type { Model, View } from '../state';
import { type CubesFact, onModel, record } from '../state/record';
import { breakWatch } from './aggression';
import { injureVehicle } from './catastrophes';
import { mournCrewman } from './crews';
import { scoreKill } from './missions';

interface Blow {
  potential: number;
  ap: number;
}

function protection(view: View, model: Model, ap: number): Modifier[] {
  const { armour } = unitOf(view, model);
  const pierced = Math.min(armour, ap);
  return [
    ...when(armour > 0, 'armour', -armour),
    ...when(pierced > 0, 'ap', pierced),
    ...abilitiesOf(view, model).flatMap(({ id, absorbs = 0 }) => when(absorbs > 0, id, -absorbs)),
  ];
}

/** The potential damage that comes to nothing. */
export function absorbedBy(view: View, model: Model, ap: number): number {
  return -sumOf(protection(view, model, ap));
}

/** The injuries that kill it. */
export function enduranceOf(view: View, model: Model): number {
  if (abilitiesOf(view, model).some((ability) => ability.diesAtOnce)) return 1;
  return isVehicle(view, model) ? (unitOf(view, model).hull ?? 1) : 2;
}

export function* harm(game: View, id: string, { potential, ap }: Blow): Procedure {
  if (potential <= 0) return;
  const model = modelOf(game, id);
  const modifiers = protection(game, model, ap);
  const damage = total(potential, modifiers);
  const name = damage > 0 ? 'is-hit' : 'shrugs-off';
  yield* record({ name, rule: 'armour', model: id, count: potential, modifiers });
  if (damage <= 0) return;
  yield* breakWatch(game, id);
  if (isVehicle(game, model)) return yield* injureVehicle(game, id, damage);
  if (model.injuries + damage >= enduranceOf(game, model)) {
    const frailty = abilitiesOf(game, model).find((ability) => ability.diesAtOnce);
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
  if (mateOf(game, model)) yield* mournCrewman(game, id);
  else yield* scoreKill(game, opponentOf(model.side), model);
}
