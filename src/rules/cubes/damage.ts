import type { Modifier } from '../../engine/facts';
import type { Procedure } from '../../engine/procedure';
import { opponentOf } from '../../engine/sides';
import { breakWatch } from './aggression';
import { injureVehicle } from './catastrophes';
import { mournCrewman } from './crews';
import { total, when } from './dice';
import { scoreKill } from './missions';
import { abilitiesOf, isVehicle, mateOf, modelOf, unitOf } from './models';
import { type CubesFact, onModel, record } from './record';
import type { Model, View } from './state';

export interface Blow {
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

export type Outcome = 'unhurt' | 'injured' | 'killed';

/** What a blow of each potential would do to this model. */
export function outcomesFor(view: View, model: Model, ap: number): (potential: number) => Outcome {
  const absorbed = total(0, protection(view, model, ap));
  const isFrail = abilitiesOf(view, model).some((ability) => ability.diesAtOnce);
  const endures = isFrail ? 1 : isVehicle(view, model) ? (unitOf(view, model).hull ?? 1) : 2;
  return (potential) => {
    const damage = potential + absorbed;
    if (damage <= 0) return 'unhurt';
    return model.injuries + damage >= endures ? 'killed' : 'injured';
  };
}

export function* harm(game: View, id: string, { potential, ap }: Blow): Procedure {
  if (potential <= 0) return;
  const model = modelOf(game, id);
  const modifiers = protection(game, model, ap);
  const outcome = outcomesFor(game, model, ap)(potential);
  const name = outcome === 'unhurt' ? 'shrugs-off' : 'is-hit';
  yield* record({ name, rule: 'armour', model: id, count: potential, modifiers });
  if (outcome === 'unhurt') return;
  yield* breakWatch(game, id);
  if (isVehicle(game, model)) return yield* injureVehicle(game, id, total(potential, modifiers));
  if (outcome === 'killed') {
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
