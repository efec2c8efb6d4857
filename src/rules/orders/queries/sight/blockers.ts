// All that can come between two models. Most facts change none of it, so the lines found in one state serve the next.

import { type Body, baseRadius } from '../../../../battlefield/geometry/body';
import { derivedFrom } from '../../../../battlefield/memo';
import type { Obstacle } from '../../../../battlefield/sight/sight';
import type { Terrain } from '../../../../battlefield/terrain/terrain';
import { perState } from '../../../../kit/memory';
import type { Model, Smoke, View } from '../../state';
import { bodyOf, onTable } from '../models';
import { fittingsIn, terrainIn } from '../table';

export interface SightBlockers {
  terrain: Terrain;
  /** Standing figures, shut doors and consoles. */
  blockers: readonly Obstacle[];
  smoke: readonly Smoke[];
}

const blockerOf = derivedFrom((model: Model): Obstacle => ({ id: model.id, body: bodyOf(model) }));

/** A blocker is a door's leaf, which never turns, or else round. */
function fillsSame({ at, shape }: Body, other: Body): boolean {
  const isThere = at.x === other.at.x && at.y === other.at.y && at.z === other.at.z;
  return isThere && shape.height === other.shape.height && baseRadius(shape) === baseRadius(other.shape);
}

function isSame(one: SightBlockers, other: SightBlockers): boolean {
  if (one.terrain !== other.terrain || one.smoke !== other.smoke) return false;
  return (
    one.blockers.length === other.blockers.length &&
    one.blockers.every((blocker, index) => {
      const twin = other.blockers[index] as Obstacle;
      return blocker === twin || (blocker.id === twin.id && fillsSame(blocker.body, twin.body));
    })
  );
}

/** A hovered move makes up to three of its own, which must not push out those of the table as it stands. */
const MOST_KEPT = 6;
let latest: SightBlockers[] = [];

/** The same object as in a recent state, if nothing in it differs. */
export const sightBlockersIn = perState((view: View): SightBlockers => {
  const standing = onTable(view).filter((model) => !model.marker && !model.prone && model.kind === 'trooper');
  const blockers = [...fittingsIn(view), ...standing.map(blockerOf)];
  const current = { terrain: terrainIn(view), blockers, smoke: view.state.smoke };
  const known = latest.find((each) => isSame(each, current)) ?? current;
  latest = [known, ...latest.filter((each) => each !== known)].slice(0, MOST_KEPT);
  return known;
});
