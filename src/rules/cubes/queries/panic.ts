import { type Cube, cubeKey } from '../../../battlefield/geometry/grid';
import { isOpen } from '../../../engine/choices';
import { perModel } from '../../../kit/memory';
import type { Model, View } from '../state';
import { type CubeLeg, stepsFrom } from './steps';

/** The steps that a panicking Vehicle needs to leave the table, from each cube that it can reach. */
const stepsToSafety = perModel((view: View, model: Model): Map<string, number> => {
  const sources = new Map<string, string[]>();
  const reached = new Map<string, Cube>([[cubeKey(model.cube), model.cube]]);
  const steps = new Map<string, number>();
  for (const [key, cube] of reached) {
    for (const leg of stepsFrom(view, model, cube).filter(isOpen)) {
      sources.set(cubeKey(leg.to), [...(sources.get(cubeKey(leg.to)) ?? []), key]);
      if (leg.kind === 'exit') steps.set(cubeKey(leg.to), 0);
      else reached.set(cubeKey(leg.to), leg.to);
    }
  }
  for (const [key, count] of steps) {
    for (const source of sources.get(key) ?? []) if (!steps.has(source)) steps.set(source, count + 1);
  }
  return steps;
});

export function isPanicking(model: Model): boolean {
  return model.faults.includes('panic');
}

/** A panicking Vehicle's first action is to flee, if it has a way out. */
export function mustFlee(view: View, model: Model): boolean {
  const { activation } = view.state;
  if (!isPanicking(model) || model.faults.includes('immobilised')) return false;
  if (activation && (activation.model !== model.id || activation.spent > 0)) return false;
  return stepsToSafety(view, model).has(cubeKey(model.cube));
}

export function isShortestWayOut(view: View, model: Model, legs: readonly CubeLeg[]): boolean {
  const steps = stepsToSafety(view, model);
  const start = steps.get(cubeKey(model.cube)) ?? 0;
  return legs.every((leg, index) => steps.get(cubeKey(leg.to)) === start - index - 1);
}
