// From the forces' lists to the first state of a game.
import { cubeAt } from '../../../battlefield/geometry/grid';
import type { Setup } from '../../../engine/rule-set';
import { forBothSides, SIDES, type SideId } from '../../../engine/sides';
import { deploymentFaults, emptyListFault, numberedNames } from '../../../kit/set-up/setups';
import { ABILITIES, abilitiesNamed, isCrewServed } from '../abilities';
import { MISSIONS } from '../procedures/missions';
import { fitsOnRow } from '../procedures/starting-places';
import type { Model, State } from '../state';
import type { Force, Unit } from '../state/force';

export const SIZES = [
  { id: 'quick', label: 'Quick, 50 points', points: 50 },
  { id: 'full', label: 'Full, 70 points', points: 70 },
] as const;

function listOf(force: Force, size: string): string[] {
  return size === 'quick' ? force.lists.quick : force.lists.full;
}

export function unitsFielded(force: Force, size: string): Unit[] {
  return listOf(force, size).flatMap((id) => force.units.find((unit) => unit.id === id) ?? []);
}

export function costOf(units: readonly Unit[]): number {
  return units.reduce((sum, unit) => sum + unit.cost, 0);
}

function unitBreaches(unit: Unit): string[] {
  const isInert = (traits: string[]): boolean =>
    traits.some((id) => id === 'grenade' || id === 'indirect') &&
    !traits.some((id) => ['blast', 'frag', 'massive-frag', 'smoke'].includes(id));
  const working = abilitiesNamed(unit.abilities);
  const idle = ABILITIES.filter((ability) => unit.abilities.includes(ability.id) && !working.includes(ability));
  return [
    ...idle.map(({ name }) => `${unit.name} has ${name}, which another of its abilities switches off.`),
    ...(unit.abilities.includes('vehicle') && !unit.hull ? [`${unit.name} is a Vehicle with no hull number.`] : []),
    ...unit.weapons.filter(({ traits }) => isInert(traits)).map(({ name }) => `${name} needs Blast, Frag or Smoke.`),
  ];
}

export function breachesOf(force: Force, sizeId: string): string[] {
  const size = SIZES.find(({ id }) => id === sizeId);
  if (!size || listOf(force, size.id).length === 0) return [];
  const units = unitsFielded(force, size.id);
  const count = (...types: Unit['type'][]): number => units.filter(({ type }) => types.includes(type)).length;
  return [
    ...listOf(force, size.id)
      .filter((id) => !units.some((unit) => unit.id === id))
      .map((id) => `It lists "${id}", which is not one of its units.`),
    ...(costOf(units) > size.points ? [`It costs ${costOf(units)} points, and the limit is ${size.points}.`] : []),
    ...(count('leader') === 1 ? [] : ['It needs exactly one Leader.']),
    ...(count('specialist', 'rare', 'unique') > count('trooper')
      ? ['Specialists, Rares and Uniques outnumber its Troopers.']
      : []),
    ...new Set(units.flatMap(unitBreaches)),
  ];
}

export function faultsOf(setup: Setup<Force>): string[] {
  const size = SIZES.find(({ id }) => id === setup.size);
  if (!size) return [`There is no battle size "${setup.size}".`];
  const start = begin(setup);
  const fits = (side: SideId, zone: 0 | 1): boolean =>
    fitsOnRow({ setup, state: { ...start, sides: { ...start.sides, [side]: { ...start.sides[side], zone } } } }, side);
  return [
    ...deploymentFaults(setup, { models: Object.keys(start.models).length, extras: 'loaders', fits }),
    ...SIDES.flatMap((side) => {
      const { force, mission } = setup.players[side];
      return [
        ...(unitsFielded(force, size.id).length > 0 ? [] : [emptyListFault(force, size.id)]),
        ...(MISSIONS.some((id) => id === mission) ? [] : [`There is no mission "${mission}".`]),
      ];
    }),
  ];
}

function modelsOf(units: readonly Unit[], side: SideId): Model[] {
  const names = numberedNames(units);
  return units.flatMap((unit, index): Model[] => {
    const id = `${side}${index + 1}`;
    const name = names[index] ?? unit.name;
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
      item: null,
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
  });
}

export function begin(setup: Setup<Force>): State {
  const units = forBothSides((side) => unitsFielded(setup.players[side].force, setup.size));
  const models = SIDES.flatMap((side) => modelsOf(units[side], side));
  const leaderOf = (side: SideId): string | null => {
    const index = units[side].findIndex(({ type }) => type === 'leader');
    return index < 0 ? null : `${side}${index + 1}`;
  };
  return {
    result: null,
    phase: 'set-up',
    round: 0,
    initiative: 'a',
    turn: { side: 'a', activations: 0 },
    finishedFirst: null,
    activation: null,
    sides: forBothSides((side) => ({
      zone: side === 'a' ? 0 : 1,
      score: 0,
      hand: [],
      deck: [],
      drawn: [],
      playedCard: false,
      commandsUsed: 0,
      commander: leaderOf(side),
    })),
    models: Object.fromEntries(models.map((model) => [model.id, model])),
    items: [],
    smoke: [],
  };
}
