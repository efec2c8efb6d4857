import { bodyFootprint, overlap } from '../../battlefield/geometry/footprint';
import { onTable as isOverTable } from '../../battlefield/terrain/floors';
import { type Faults, saidOf } from '../../kit/faults';
import { exemption } from './queries/abilities';
import { ACTIONS_EACH } from './queries/actions';
import { allModels, bodyOf, is, isOnTable, onTable, terrainIn, tracksLeft } from './queries/models';
import { otherLayer } from './queries/movement/layers';
import { actionsOf } from './queries/notes';
import type { Model, View } from './state';

const SLIVER = 0.02;

function overlaps(view: View, a: Model, b: Model): boolean {
  if (a.layer !== b.layer || Math.abs(a.at.x - b.at.x) > 3 || Math.abs(a.at.y - b.at.y) > 3) return false;
  if (a.layer === 'ground' && Math.abs(a.at.z - b.at.z) >= 1) return false;
  return overlap(bodyFootprint(bodyOf(view, a)), bodyFootprint(bodyOf(view, b))) > SLIVER;
}

function faultsOf(view: View, model: Model): Faults {
  const { activation } = view.state;
  return [
    tracksLeft(view, model) < 0 && 'has more damage than tracks',
    actionsOf(view, model.id).length > ACTIONS_EACH && 'has taken too many Actions',
    model.side !== model.owner && !activation?.thralls.includes(model.id) && 'has changed sides',
    ...(isOnTable(model)
      ? [
          !activation && tracksLeft(view, model) === 0 && 'is out of tracks and still on the table',
          !isOverTable(terrainIn(view), model.at) && 'is off the table',
          model.layer !== 'ground' && otherLayer(view, model)?.layer !== model.layer && `cannot be ${model.layer}`,
          is(model, 'cursed') && is(model, 'blessed') && 'is both Cursed and Blessed',
          model.states.some((state) => exemption(view, model, `state-${state}`)) && 'has a state that it is immune to',
        ]
      : []),
  ];
}

export function brokenInvariants(view: View): string[] {
  const standing = onTable(view);
  return [
    ...(view.state.turn > view.setup.scenario.rounds ? ['The game has gone past its last turn'] : []),
    ...allModels(view).flatMap((model) => saidOf(model.name, faultsOf(view, model))),
    ...standing.flatMap((model, index) =>
      standing
        .slice(index + 1)
        .flatMap((other) => (overlaps(view, model, other) ? `${model.name} overlaps ${other.name}` : [])),
    ),
  ];
}
