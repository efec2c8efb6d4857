// Small positions, for lessons, the odds calculator and tests.
import type { Point } from '../../battlefield/geometry/grid';
import type { SideId } from '../../engine/sides';

export interface StagedPosition {
  at: Point;
  /** Unless it is given, side a faces north and side b south. */
  facing?: number;
}

/** By model id. */
export type Places<Model = StagedPosition> = Readonly<Record<string, StagedPosition & Partial<Model>>>;

/** Two models by id, with where each stands. The attacker is due south of the target. */
export type Duellists = readonly [attacker: { id: string; at: Point }, target: { id: string; at: Point }];

/** A place on the ground, in inches. */
export function standingAt(x: number, y: number, facing?: number): StagedPosition {
  return { at: { x, y, z: 0 }, facing };
}

export function facingEnemy(side: SideId): number {
  return side === 'a' ? 0 : 180;
}

export function duelPlaces([attacker, target]: Duellists): Places {
  return { [attacker.id]: { at: attacker.at }, [target.id]: { at: target.at } };
}

/** Only the models that have a place, by id. Each is put on the table with `changes`, which its place may override. */
export function stagedModels<Model extends StagedPosition & { id: string; side: SideId }>(
  models: Readonly<Record<string, Model>>,
  places: Places,
  changes: Partial<NoInfer<Model>> = {},
): Record<string, Model> {
  const staged = Object.values(models).flatMap((model) => {
    const place = places[model.id];
    const facing = place?.facing ?? facingEnemy(model.side);
    return place ? [[model.id, { ...model, status: 'on-table', ...changes, ...place, facing }]] : [];
  });
  return Object.fromEntries(staged);
}
