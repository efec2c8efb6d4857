// Markers and hidden troopers becoming figures.
import { facingNearest } from '../../../battlefield/geometry/arcs';
import type { Body } from '../../../battlefield/geometry/body';
import { nearestStand } from '../../../battlefield/placement/standing';
import type { Patch } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { perModel } from '../../../kit/memory';
import { cite } from '../../../kit/modifiers';
import { courseOf } from '../queries/courses';
import { bodyOf, enemiesOf, findModel, modelOf, onTable, opponentsOf, skillsOf, uprightBody } from '../queries/models';
import { hasMoved } from '../queries/stations';
import type { Model, State, View } from '../state';
import { onModel, record } from '../state/record';

const emergingPlace = perModel((view: View, model: Model): { body: Body | undefined } => {
  const accept = (body: Body): boolean => opponentsOf(view, { ...model, status: 'on-table' }, body).length === 0;
  return { body: nearestStand(courseOf(view, model), model.at, { within: 12, accept }) };
});

/** A hidden trooper with no room to appear must wait. */
export function isCrowdedOut(view: View, model: Model): boolean {
  return model.status === 'hidden' && !emergingPlace(view, model).body;
}

/** A hidden trooper takes the free spot nearest to its secret one, as a marker. */
export function emergence(view: View, model: Model): Patch<State> {
  return onModel(model.id, { status: 'on-table', at: (emergingPlace(view, model).body ?? model).at });
}

export function* surface(game: View, id: string): Procedure {
  const model = modelOf(game, id);
  if (model.status === 'hidden')
    yield* record({ name: 'appeared', rule: 'hidden-deployment', model: id, patch: emergence(game, model) });
}

function* dismiss(id: string): Procedure {
  yield* record({
    name: 'was-decoy',
    rule: 'ambush-camouflage',
    model: id,
    patch: onModel(id, { status: 'dead', marker: null }),
  });
}

/** Turns a marker into what it is. It faces the enemy that it has to do with, or else the nearest. */
export function* reveal(game: View, id: string, rule: string, towards?: string): Procedure {
  yield* surface(game, id);
  const model = modelOf(game, id);
  if (!model.marker || model.status !== 'on-table') return;
  if (model.kind === 'decoy') return yield* dismiss(id);
  const enemy = findModel(game, towards);
  const watched = enemy ? [enemy] : enemiesOf(game, model);
  const turns = watched.length > 0 && (enemy || !hasMoved(game, model));
  const facing = turns ? facingNearest(uprightBody(model), watched.map(bodyOf)) : model.facing;
  const modifiers = cite([
    model.kind === 'mine' ? 'concealed' : skillsOf(game, model).find(({ marker }) => marker)?.id,
  ]);
  const silhouette = model.kind === 'mine' ? 0 : model.silhouette;
  yield* record({
    name: 'revealed',
    rule,
    model: id,
    modifiers,
    patch: onModel(id, { marker: null, facing, silhouette }),
  });
  for (const decoy of onTable(game, model.side))
    if (decoy.kind === 'decoy' && decoy.owner === id) yield* dismiss(decoy.id);
}
