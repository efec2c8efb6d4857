// Markers and hidden troopers becoming figures.

import { facingNearest } from '../../../battlefield/geometry/arcs';
import type { Procedure } from '../../../engine/procedure';
import { cite } from '../../../kit/modifiers';
import { skillShownBy } from '../queries/abilities';
import {
  abilitiesOf,
  bodyOf,
  enemiesOf,
  findModel,
  mineTraitOf,
  modelOf,
  onTable,
  uprightBody,
} from '../queries/models';
import { hasMoved } from '../queries/movement/positions';
import { emergence } from '../queries/secrets';
import type { View } from '../state';
import { record, recordChange } from '../state/record';

export function* surface(game: View, id: string): Procedure {
  const model = modelOf(game, id);
  if (model.status === 'hidden')
    yield* record({ name: 'appeared', rule: 'hidden-deployment', model: id, patch: emergence(game, model) });
}

function* dismiss(id: string): Procedure {
  yield* recordChange(
    id,
    { status: 'dead', marker: null },
    { name: 'was-decoy', rule: skillShownBy({ kind: 'decoy' }).id },
  );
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
    model.kind === 'mine' ? mineTraitOf(game, model)?.id : abilitiesOf(game, model).find(({ marker }) => marker)?.id,
  ]);
  const silhouette = model.kind === 'mine' ? 0 : model.silhouette;
  yield* recordChange(id, { marker: null, facing, silhouette }, { name: 'revealed', rule, modifiers });
  for (const decoy of onTable(game, model.side))
    if (decoy.kind === 'decoy' && decoy.owner === id) yield* dismiss(decoy.id);
}
