import { cubeHolding, sameCube } from '../../battlefield/grid';
import { terrainOf } from '../../battlefield/terrain';
import { SIDES } from '../../engine/sides';
import { DECK } from './cards';
import {
  actingAggression,
  immunityOf,
  isCowed,
  isEngaged,
  isLoader,
  isVehicle,
  mateOf,
  onTable,
  teamOf,
  unitOf,
} from './models';
import type { Model, View } from './state';

/** Positions are stored to a hundredth of an inch. */
const TOLERANCE = 0.02;

function modelFaults(view: View, model: Model): Record<string, boolean> {
  const terrain = terrainOf(view.setup.battlefield);
  const drives = isVehicle(view, model);
  return {
    'stands on no floor': !terrain.hasFloor(model.cube),
    'stands outside its cube': !sameCube(cubeHolding(model.at), model.cube),
    'floats or sinks': Math.abs(terrain.heightAt(model.cube, model.at) - model.at.z) > TOLERANCE,
    'has outlived its injuries': model.injuries >= (drives ? (unitOf(view, model).hull ?? 1) : 2),
    'is a Construct and not Alert': immunityOf(view, model, 'aggression') !== undefined && model.aggression !== 'alert',
    'has a fault and is no Vehicle': !drives && model.faults.length > 0,
    'faces between compass points': drives && model.facing % 45 !== 0,
    'is a loader with no gunner': isLoader(model) && !mateOf(view, model),
    'carries an item that it may not': model.item !== null && (drives || model.crew !== null),
  };
}

/** These hold between activations, though not while an explosion or a fall is half resolved. */
function settledFaults(view: View, model: Model): Record<string, boolean> {
  return {
    'keeps watch while unfit': model.overwatch && (isEngaged(view, model) || isCowed(actingAggression(view, model))),
    'has not acted with its crew': teamOf(view, model).some((member) => member.activated !== model.activated),
  };
}

export function brokenInvariants(view: View): string[] {
  const { sides, activation } = view.state;
  const models = onTable(view).flatMap((model) =>
    Object.entries({ ...modelFaults(view, model), ...(activation ? {} : settledFaults(view, model)) })
      .filter(([, isBroken]) => isBroken)
      .map(([fault]) => `${model.id} ${fault}`),
  );
  const cards = SIDES.filter(
    (side) => sides[side].hand.length + sides[side].deck.length + sides[side].drawn.length > DECK.length,
  );
  return [
    ...models,
    ...cards.map((side) => `side ${side} has more cards than a deck`),
    ...(activation && new Set(activation.carded).size < activation.carded.length ? ['a model has had two cards'] : []),
    ...(activation && new Set(activation.used).size < activation.used.length ? ['an action was taken twice'] : []),
  ];
}
