// The umpire moves a model, takes it off the table or brings it back.
// These run the rules' own procedures, so crews, watches, items and scores follow suit.

import { minBy } from 'es-toolkit';
import { type Cube, cubeDistance, cubeHolding, raised, roundInches } from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { applyPatch, type Patch } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { SIDES } from '../../../engine/sides';
import type { StagedPosition } from '../../../kit/aids/staging';
import { reuniteCrew } from '../procedures/combat/crews';
import { kill } from '../procedures/combat/damage';
import { engageOnArrival } from '../procedures/combat/throwing';
import { replaceLostCommander } from '../procedures/turns/command';
import { certainScore } from '../queries/missions';
import { hasRoom, isLoader, isOnTable, isSeparated, mateOf, modelOf, teamOf, unitOf } from '../queries/models';
import { lonePlacement, placement } from '../queries/placement';
import type { Model, State, View } from '../state';
import { bookkeep, onModel, onModels, onSide } from '../state/record';

/** All that a procedure without dice would change, as one patch. Its questions get their suggested answers. */
export function patchFrom(view: View, begin: (game: View) => Procedure): Patch<State> {
  const game = { setup: view.setup, state: view.state };
  const procedure = begin(game);
  let patch: Patch<State> = {};
  for (let next = procedure.next(); !next.done; ) {
    const step = next.value;
    if (step.kind === 'fact') {
      game.state = applyPatch(game.state, step.fact.patch);
      patch = applyPatch(patch, step.fact.patch);
    }
    next = procedure.next(step.kind === 'choice' ? step.choice.suggested : undefined);
  }
  return patch;
}

function change(patch: Patch<State>): Procedure {
  return bookkeep('activation', patch);
}

function* put(game: View, model: Model, { at, facing }: Required<StagedPosition>): Procedure {
  const terrain = terrainOf(game.setup.battlefield);
  const held = cubeHolding(at);
  // The very top of a ramp is as high as the next level.
  const cube = !terrain.hasFloor(held) && terrain.cell(raised(held, -1)).ramp ? raised(held, -1) : held;
  // The engine refuses this one, by the invariants.
  if (!terrain.hasFloor(cube)) return yield* change(onModel(model.id, { cube, at, facing }));
  const wasAlone = isSeparated(game, model) || model.crew?.weaponIn;
  const [, loader] = teamOf(game, model);
  yield* change(onModel(model.id, { cube, at: { ...at, z: roundInches(terrain.heightAt(cube, at)) }, facing }));
  // As after a Move, a base high on a ramp keeps clear of the wall under its head.
  if (terrain.cell(cube).ramp) yield* change(lonePlacement(game, model, { cube, spot: at, facing }));
  if (loader && loader !== model) {
    const spot = { x: at.x + loader.at.x - model.at.x, y: at.y + loader.at.y - model.at.y };
    yield* change(lonePlacement(game, loader, { cube, spot, facing }));
  }
  if (wasAlone) yield* reuniteCrew(game, model.id);
  yield* engageOnArrival(game, model.id);
}

/** A gunner brings his loader along, and a loader goes by himself. */
export function moved(view: View, id: string, to: Required<StagedPosition>): Patch<State> {
  return patchFrom(view, (game) => put(game, modelOf(game, id), to));
}

export function* remove(game: View, model: Model, status: 'dead' | 'wreck'): Procedure {
  yield* kill(game, model.id, { name: 'is-killed', rule: 'killed' });
  yield* change(onModel(model.id, { status }));
  yield* replaceLostCommander(game, model.side);
}

/** Beside its crewman if he is on the table, or else as near as there is room to where it left. */
function cubeToReturnTo(view: View, model: Model): Cube {
  const mate = mateOf(view, model);
  if (mate && isOnTable(mate)) return mate.cube;
  const remoteness = (cube: Cube): number => cubeDistance(cube, model.cube);
  const { floored } = terrainOf(view.setup.battlefield);
  const roomy = floored.filter((cube) => hasRoom(view, model, cube));
  return minBy(roomy, remoteness) ?? model.cube;
}

/** Whoever outlived his crewman has the weapon and the team's name, so the dead man returns to load for him. */
function postOf(view: View, model: Model): Patch<Model> {
  if (!model.crew || model.status === 'escaped') return {};
  const mate = modelOf(view, model.crew.mate);
  if (mate.status !== 'dead') return { name: `${mate.name} loader`, crew: { role: 'loader', weaponIn: null } };
  return { name: isLoader(model) ? mate.name : model.name, crew: { role: 'gunner', weaponIn: null } };
}

/** Takes back the VP that a returned model's loss or exit had scored. No score falls below zero. */
function* takeBackScores(game: View, before: View): Procedure {
  for (const side of SIDES) {
    const { score, umpireScore = 0 } = game.state.sides[side];
    const left = score + certainScore(game, side) - certainScore(before, side);
    yield* change(onSide(side, left < 0 ? { score: 0, umpireScore: umpireScore - left } : { score: left }));
  }
}

export function* bringBack(game: View, lost: Model): Procedure {
  const before = { setup: game.setup, state: game.state };
  const { id, side, at, facing } = lost;
  const cube = cubeToReturnTo(game, lost);
  const returning = lost.status === 'escaped' ? teamOf(game, lost) : [lost];
  const mended = lost.status === 'escaped' ? {} : { injuries: 0, faults: [] };
  yield* change(onModels(returning, { ...mended, status: 'on-table', activated: false, cube }));
  yield* change(onModel(id, postOf(before, lost)));
  const [head] = teamOf(game, modelOf(game, id));
  const isInPlace = head.id !== id && lost.status !== 'escaped';
  if (isInPlace) yield* reuniteCrew(game, id);
  else yield* change(placement(game, head, { cube, spot: at, facing }));
  yield* engageOnArrival(game, id);
  yield* takeBackScores(game, before);
  const { type, command } = unitOf(game, head);
  if (type === 'leader' || (command && game.state.sides[side].commander === null))
    yield* change(onSide(side, { commander: head.id }));
}
