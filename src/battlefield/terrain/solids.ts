import { type Cube, cubeAt, type Edge } from '../geometry/grid';
import type { Barrier, Floor, Prop } from './format';
import { type Bounds, cubeBounds, PROP_TIERS, panelBounds, panelsOf, slabBounds, tierBounds } from './pieces';
import type { Terrain } from './terrain';

type PieceKind = Barrier['kind'] | Prop['kind'] | 'floor' | 'walkway' | 'ramp';

/** A convex volume that fills its bounds (a box), stands upright in them (a cylinder) or halves them (a wedge). */
export interface Solid extends Bounds {
  piece: PieceKind;
  /** The cube under which the battlefield lists the piece. */
  cube: Cube;
  form: 'box' | 'cylinder' | 'wedge';
  /** The high end of a wedge. */
  rises?: Edge;
  /** The barrier or prop that it is part of. */
  source?: Barrier | Prop;
}

export function isProp(solid: Solid): boolean {
  return solid.piece in PROP_TIERS;
}

export function isLowWall({ piece }: Solid): boolean {
  return piece === 'low-wall';
}

function barrierSolids(barrier: Barrier): Solid[] {
  const cube = cubeAt(...barrier.at);
  return panelsOf(barrier).map((panel) => ({
    piece: barrier.kind,
    source: barrier,
    cube,
    form: 'box',
    ...panelBounds(barrier, panel),
  }));
}

function propSolids(prop: Prop): Solid[] {
  const cube = cubeAt(...prop.at);
  return PROP_TIERS[prop.kind].map((tier) => ({
    piece: prop.kind,
    source: prop,
    cube,
    form: tier.form,
    ...tierBounds(prop, tier),
  }));
}

function floorSolids(terrain: Terrain, cube: Cube): Solid[] {
  const { floor, ramp } = terrain.cell(cube);
  const at: Floor['at'] = [cube.col, cube.row, cube.level];
  const solids: Solid[] = ramp ? [{ piece: 'ramp', cube, form: 'wedge', rises: ramp, ...cubeBounds(at) }] : [];
  // Nothing lies under the ground, so it needs no slab.
  if (cube.level === 1) return solids;
  const slab: Floor = floor && !ramp ? floor : { at, kind: 'full' };
  return [...solids, { piece: slab.kind === 'partial' ? 'walkway' : 'floor', cube, form: 'box', ...slabBounds(slab) }];
}

/** Of two barriers listed for one edge, only the later stands. */
export function standingBarriers(terrain: Terrain): Barrier[] {
  return terrain.battlefield.barriers.filter(
    (barrier) => terrain.cell(cubeAt(...barrier.at)).barriers[barrier.edge] === barrier,
  );
}

/** Every fixed volume of a battlefield. Rails, ladders, area terrain and door leaves have none. */
export function listSolids(terrain: Terrain): Solid[] {
  return [
    ...terrain.floored.flatMap((cube) => floorSolids(terrain, cube)),
    ...standingBarriers(terrain).flatMap(barrierSolids),
    ...terrain.battlefield.props.flatMap(propSolids),
  ];
}
