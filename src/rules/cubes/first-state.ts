// From a set-up to the first state, and what stops a set-up being played.

import { CUBE, cubeAt } from '../../battlefield/geometry/grid';
import type { Setup } from '../../engine/rule-set';
import { forBothSides, SIDES, type SideId } from '../../engine/sides';
import { allModels } from '../../kit/models';
import { firstState } from '../../kit/scenarios/reserves';
import { inZone } from '../../kit/set-up/deployment';
import { byId, numbered, setupFaults, startingSides } from '../../kit/set-up/muster';
import { fitsOnRow } from './procedures/set-up/starting-places';
import { carriesItems, isCrewServed } from './queries/abilities';
import { SIZES, unitsFielded } from './queries/muster';
import { HOOKS } from './queries/scenario';
import type { Model, State } from './state';
import type { Force, Unit } from './state/force';

export function faultsOf(setup: Setup<Force>): string[] {
  const start = { setup, state: begin(setup) };
  return setupFaults(setup, {
    sizes: SIZES,
    zoneDepth: CUBE,
    countOf: (side) => allModels(start, side).length,
    extras: 'loaders',
    fits: (side, zone) => fitsOnRow(inZone(start, side, zone), side),
  });
}

/** One model, or the two of a weapon crew. */
export function modelsOfUnit({ id, name, unit }: { id: string; name: string; unit: Unit }, side: SideId): Model[] {
  const model: Model = {
    id,
    side,
    unit: unit.id,
    name,
    status: 'undeployed',
    cube: cubeAt(1, 1, 1),
    at: { x: 0, y: 0, z: 0 },
    facing: 0,
    aggression: 'alert',
    injuries: 0,
    burning: false,
    overwatch: false,
    activated: false,
    item: unit.item && carriesItems(unit) ? unit.item : null,
    weapons: Object.fromEntries(
      unit.weapons.map((weapon) => [weapon.id, { gone: false, reloadCounter: false, firedIn: null }]),
    ),
    crew: null,
    faults: [],
  };
  if (!isCrewServed(unit.abilities)) return [model];
  const loader = `${id}-loader`;
  return [
    { ...model, crew: { mate: loader, role: 'gunner', weaponIn: null } },
    { ...model, id: loader, name: `${name} loader`, crew: { mate: id, role: 'loader', weaponIn: null } },
  ];
}

function mustered(setup: Setup<Force>): State {
  const units = forBothSides((side) => unitsFielded(setup.players[side].force, setup.size));
  const models = SIDES.flatMap((side) => numbered(units[side], side).flatMap((entry) => modelsOfUnit(entry, side)));
  const leaderOf = (side: SideId): string | null =>
    numbered(units[side], side).find(({ unit }) => unit.type === 'leader')?.id ?? null;
  return {
    result: null,
    phase: 'set-up',
    round: 0,
    initiative: 'a',
    turn: { side: 'a', activations: 0 },
    finishedFirst: null,
    activation: null,
    sides: startingSides((side) => ({
      score: 0,
      hand: [],
      deck: [],
      drawn: [],
      playedCard: false,
      commandsUsed: 0,
      commander: leaderOf(side),
    })),
    models: byId(models),
    items: [],
    smoke: [],
  };
}

export function begin(setup: Setup<Force>): State {
  return firstState(HOOKS, setup, () => mustered(setup));
}
