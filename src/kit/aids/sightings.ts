// Questions of sight about places where nobody stands yet, answered by the rule set's own sight.
import type { Body } from '../../battlefield/geometry/body';
import { CUBE, cubeHolding, type Point } from '../../battlefield/geometry/grid';
import type { Region } from '../../battlefield/geometry/region';
import type { Terrain } from '../../battlefield/terrain/terrain';
import type { Piece } from '../../display/pieces';
import { applyPatch } from '../../engine/facts';
import type { View } from '../../engine/rule-set';
import type { Aids, Sighting } from '.';

interface Exposure {
  enemy: Piece;
  /** The enemy as the model would see it, and the model as the enemy would. */
  sees: Sighting;
  seenBy: Sighting;
}

function withModelAt(aids: Aids, view: View, id: string, to: Pick<Body, 'at' | 'facing'>): View {
  return { setup: view.setup, state: applyPatch(view.state, aids.moved(view, id, to)) };
}

/** Each enemy that would see a model at the end of its move, or be seen by it. */
export function exposureOf(
  aids: Aids,
  view: View,
  ghost: Pick<Piece, 'id' | 'side' | 'body'>,
  pieces: readonly Piece[],
): Exposure[] {
  const there = withModelAt(aids, view, ghost.id, ghost.body);
  return pieces
    .filter(({ id, side, selects }) => side !== ghost.side && id === selects)
    .map((enemy) => ({
      enemy,
      sees: aids.sighting(there, ghost.id, enemy.id),
      seenBy: aids.sighting(there, enemy.id, ghost.id),
    }))
    .filter(({ sees, seenBy }) => sees.isSeen || seenBy.isSeen);
}

/** The floors on which a model like `dummy` would be out of the viewer's sight. */
export function deadGround(
  aids: Aids,
  view: View,
  terrain: Terrain,
  { viewer, dummy }: Record<'viewer' | 'dummy', string>,
): Region {
  // About 2,500 samples on the ground of the largest shipped table, and no more on any other.
  const perCube = Math.max(1, Math.min(3, Math.floor(50 / Math.max(terrain.cols, terrain.rows))));
  const [step, cols, rows] = [CUBE / perCube, terrain.cols * perCube, terrain.rows * perCube];
  const isHidden = (spot: Point): boolean => {
    const cube = cubeHolding(spot);
    if (!terrain.hasFloor(cube)) return false;
    const there = withModelAt(aids, view, dummy, { at: { ...spot, z: terrain.heightAt(cube, spot) }, facing: 0 });
    return !aids.sighting(there, viewer, dummy).isSeen;
  };
  return Array.from({ length: terrain.levels }, (_, below) => {
    const depths = Float32Array.from({ length: cols * rows }, (_each, sample) => {
      const spot = { x: ((sample % cols) + 0.5) * step, y: (Math.floor(sample / cols) + 0.5) * step, z: below * CUBE };
      return isHidden(spot) ? 1 : -1;
    });
    return { level: below + 1, west: step / 2, south: step / 2, step, cols, rows, depths };
  });
}
