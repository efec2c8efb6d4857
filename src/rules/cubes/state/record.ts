import type { Fact, Patch } from '../../../engine/facts';
import { establish, type Procedure } from '../../../engine/procedure';
import type { SideId } from '../../../engine/sides';
import type { FactName } from '../display/wording';
import type { Model, SideState, State, WeaponState } from '.';

export type CubesFact = Fact<State> & { name: FactName };

export function record(fact: CubesFact): Procedure {
  return establish(fact);
}

export function onModel(id: string, changes: Patch<Model>): Patch<State> {
  return { models: { [id]: changes } };
}

export function onModels(models: readonly Model[], changes: Patch<Model>): Patch<State> {
  return { models: Object.fromEntries(models.map(({ id }) => [id, changes])) };
}

export function onWeapon(id: string, weapon: string, changes: Patch<WeaponState>): Patch<State> {
  return onModel(id, { weapons: { [weapon]: changes } });
}

export function onSide(side: SideId, changes: Patch<SideState>): Patch<State> {
  return { sides: { [side]: changes } };
}
