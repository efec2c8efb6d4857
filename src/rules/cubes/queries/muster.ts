// From the forces' lists to the first state of a game.

import { compact, uniq } from 'es-toolkit';
import { cubeAt } from '../../../battlefield/geometry/grid';
import type { Setup } from '../../../engine/rule-set';
import { forBothSides, SIDES, type SideId } from '../../../engine/sides';
import { allModels } from '../../../kit/models';
import { inZone } from '../../../kit/set-up/deployment';
import { byId, costOf, entriesNamed, listOf, numbered, setupFaults, startingSides } from '../../../kit/set-up/muster';
import { ABILITIES, abilitiesNamed, isCrewServed } from '../abilities';
import { MISSIONS } from '../procedures/missions';
import { fitsOnRow } from '../procedures/starting-places';
import type { Model, State } from '../state';
import type { Force, Unit } from '../state/force';

export { costOf } from '../../../kit/set-up/muster';

export const SIZES = [
  { id: 'quick', label: 'Quick, 50 points', points: 50 },
  { id: 'full', label: 'Full, 70 points', points: 70 },
] as const;

export function unitsFielded(force: Force, size: string): Unit[] {
  return entriesNamed(force.units, listOf(force, size));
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
  return compact([
    ...listOf(force, size.id)
      .filter((id) => !units.some((unit) => unit.id === id))
      .map((id) => `It lists "${id}", which is not one of its units.`),
    costOf(units) > size.points && `It costs ${costOf(units)} points, and the limit is ${size.points}.`,
    count('leader') !== 1 && 'It needs exactly one Leader.',
    count('specialist', 'rare', 'unique') > count('trooper') &&
      'Specialists, Rares and Uniques outnumber its Troopers.',
    ...uniq(units.flatMap(unitBreaches)),
  ]);
}

export function faultsOf(setup: Setup<Force>): string[] {
  const start = { setup, state: begin(setup) };
  return setupFaults(setup, {
    sizes: SIZES,
    missions: MISSIONS,
    countOf: (side) => allModels(start, side).length,
    extras: 'loaders',
    fits: (side, zone) => fitsOnRow(inZone(start, side, zone), side),
  });
}

function modelsFrom(units: readonly Unit[], side: SideId): Model[] {
  return numbered(units, side).flatMap(({ id, name, unit }): Model[] => {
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
  const models = SIDES.flatMap((side) => modelsFrom(units[side], side));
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
