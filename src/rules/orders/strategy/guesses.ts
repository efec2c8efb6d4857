// What the enemy's secret markers might be, worked out from its public list.

import { clamp, maxBy } from 'es-toolkit';
import { perState } from '../../../kit/memory';
import { skillOf } from '../queries/abilities';
import { allModels, fullWounds, modelName } from '../queries/models';
import { unitsFielded } from '../queries/set-up/muster';
import { patched } from '../queries/turns/intents';
import type { Model, View } from '../state';
import type { Unit } from '../state/force';

function isMasked({ unit, status }: Model): boolean {
  return unit === null && status !== 'dead' && status !== 'left-out';
}

/** The troopers of a side's list that have not been seen as figures. */
function unaccounted(view: View, { side }: Model): Unit[] {
  const left = unitsFielded(view.setup.players[side].force, view.setup.size);
  for (const { kind, unit } of allModels(view, side)) {
    const at = kind === 'trooper' ? left.findIndex(({ id }) => id === unit) : -1;
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

function suspectsFor(view: View, marker: Model): Unit[] {
  const kind = marker.marker === 'impersonation-2' ? 'impersonation-1' : marker.marker;
  return unaccounted(view, marker).filter(({ skills }) => skills.some((id) => skillOf(id).marker === kind));
}

/** The chance that a model is the trooper that it is taken for, and no mine or decoy. */
const likelihoods = perState((view: View): Map<string, number> => {
  const masked = allModels(view).filter(isMasked);
  const chanceOf = (marker: Model): number =>
    suspectsFor(view, marker).length / masked.filter((each) => each.marker === marker.marker).length;
  // One that can be no trooper is still feared, as the mine that it may be.
  return new Map(masked.map((marker) => [marker.id, clamp(chanceOf(marker), 0.3, 1)]));
});

const guessChances = new WeakMap<Model, number>();

/** The view with each secret marker taken for the dearest trooper that it could be. */
export const withGuesses = perState((view: View): View => {
  const masked = allModels(view).filter(isMasked);
  if (masked.length === 0) return view;
  const guesses = masked.map((marker) => {
    const unit = maxBy(suspectsFor(view, marker), ({ cost }) => cost);
    return [marker.id, { name: modelName(view, marker), ...(unit && { unit: unit.id, wounds: fullWounds(unit) }) }];
  });
  const guessed = patched(view, { models: Object.fromEntries(guesses) });
  for (const model of allModels(guessed)) {
    const chance = likelihoods(view).get(model.id);
    if (chance !== undefined) guessChances.set(model, chance);
  }
  return guessed;
});

/** For a model of a view with guesses. */
export function likelihoodOf(model: Model): number {
  return guessChances.get(model) ?? 1;
}
