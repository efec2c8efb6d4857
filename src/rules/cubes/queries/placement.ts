import type { Body } from '../../../battlefield/geometry/body';
import {
  bearingOf,
  type Cube,
  cubeDistance,
  HEADINGS,
  headingBetween,
  neighbour,
  type Point,
  type Spot,
} from '../../../battlefield/geometry/grid';
import { nearestSpot, touchingSpot } from '../../../battlefield/placement/spots';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import type { Target } from '../../../engine/choices';
import { applyPatch } from '../../../engine/facts';
import type { Model, View } from '../state';
import { bodyOf, standing, teamOf } from './models';

interface Destination {
  cube: Cube;
  /** Where in the cube the model would like to stand. */
  spot: Spot;
  facing: number;
}

export interface Placement {
  models: Record<string, { cube: Cube; at: Point; facing: number }>;
}

function bodiesAround(view: View, cube: Cube, except: readonly Model[]): Body[] {
  return standing(view)
    .filter((other) => cubeDistance(other.cube, cube) <= 1 && !except.some(({ id }) => id === other.id))
    .map((other) => bodyOf(view, other));
}

function place(view: View, [first, loader]: [Model, ...Model[]], { cube, spot, facing }: Destination): Placement {
  const terrain = terrainOf(view.setup.battlefield);
  const others = bodiesAround(view, cube, loader ? [first, loader] : [first]);
  const wanted = { ...bodyOf(view, first), at: { x: spot.x, y: spot.y, z: terrain.heightAt(cube, spot) }, facing };
  const at = nearestSpot(terrain, cube, wanted, others);
  const models = { [first.id]: { cube, at, facing } };
  if (loader) {
    // He keeps to the gunner's side, out of the line of fire.
    const beside = facing % 180 > 45 && facing % 180 < 135 ? { ...at, y: at.y - 1 } : { ...at, x: at.x - 1 };
    models[loader.id] = {
      cube,
      at: touchingSpot(terrain, cube, { ...wanted, at: beside }, { ...wanted, at }, others),
      facing,
    };
  }
  return { models };
}

/** Where a model, with its joined loader, would come to stand. */
export function placement(view: View, model: Model, destination: Destination): Placement {
  return place(view, teamOf(view, model), destination);
}

/** The same for a model that leaves its crew behind. */
export function lonePlacement(view: View, model: Model, destination: Destination): Placement {
  return place(view, [model], destination);
}

/** Crew who have come to share a cube: the gunner stays put, and the loader takes his side. */
export function regrouped(view: View, model: Model): Placement {
  const [gunner] = teamOf(view, model);
  return placement(view, gunner, { cube: gunner.cube, spot: gunner.at, facing: gunner.facing });
}

/** The game as it would be after a placement, for previews. */
export function imagine(view: View, placed: Placement): View {
  return { setup: view.setup, state: applyPatch(view.state, placed) };
}

export const FACING_HINT = 'Pick one of the eight cubes round it to face.';

export function facingTargets(model: Model): Target[] {
  return HEADINGS.map((heading) => ({ cube: neighbour(model.cube, heading), zone: 'aim' }));
}

/** A turned hull may have to shift to clear a wall. */
export function turnedTowards(view: View, model: Model, cube: Cube | undefined): Placement {
  const heading = cube && headingBetween(model.cube, cube);
  return placement(view, model, {
    cube: model.cube,
    spot: model.at,
    facing: heading ? bearingOf(heading) : model.facing,
  });
}
