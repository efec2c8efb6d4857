import type { Fact, Patch } from '../../../engine/facts';
import { recorderOf } from '../../../kit/recording';
import type { FactName } from '../display/wording';
import type { Model, State, WeaponState } from '.';

export type CubesFact = Fact<State> & { name: FactName };

export const { record, bookkeep, onModel, onModels, onSide } = recorderOf<State, Model, FactName>({
  models: 'models',
  bookkeeping: 'bookkeeping',
});

export function onWeapon(id: string, weapon: string, changes: Patch<WeaponState>): Patch<State> {
  return onModel(id, { weapons: { [weapon]: changes } });
}
