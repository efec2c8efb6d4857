// The form of a close combat attack, and the attack that a filled-in form declares.
import { type Answer, pickRow, type Row } from '../../../engine/choices';
import { perModel } from '../../../kit/memory';
import type { Model, View } from '../state';
import { type Assault, facingFor, type Loadout, loadoutsOf, type Occasion, promiseOf } from './blows';
import { engagedWith, modelOf } from './models';

interface Meeting {
  id: string;
  fighter: Model;
  target: Model;
  occasion: Occasion;
}

const bestFirst = perModel((view: View, { fighter, target, occasion }: Meeting): Loadout[] => {
  const rated = loadoutsOf(view, fighter, occasion).map((loadout) => {
    const blows = loadout.dice.map((arm) => ({ arm, target }));
    return { loadout, promise: promiseOf(view, { attacker: fighter, occasion, hasTurned: false, bonuses: [], blows }) };
  });
  return rated.sort((a, b) => b.promise - a.promise).map(({ loadout }) => loadout);
});

function loadoutsFor(view: View, fighter: Model, answer: Answer, occasion: Occasion): Loadout[] {
  const target = modelOf(view, answer.target);
  return bestFirst(view, { id: `${fighter.id} ${target.id} ${occasion}`, fighter, target, occasion });
}

export function pickedLoadout(loadouts: readonly Loadout[], answer: Answer): Loadout {
  const loadout = loadouts.find(({ id }) => id === answer.rows?.weapons) ?? loadouts[0];
  if (!loadout) throw new Error('A fighter has no way to strike.');
  return loadout;
}

export function loadoutRow(loadouts: readonly Loadout[], answer: Answer): Row {
  return pickRow(answer, {
    id: 'weapons',
    label: 'Weapons',
    options: loadouts.map(({ id, label }) => ({ id, label })),
  });
}

/** The weapons, and with several enemies to choose from, a target for each die after the first. */
export function assaultRows(view: View, fighter: Model, answer: Answer, occasion: Occasion): Row[] {
  const loadouts = loadoutsFor(view, fighter, answer, occasion);
  const target = modelOf(view, answer.target);
  const others = occasion === 'reaction' ? [] : engagedWith(view, fighter).filter(({ id }) => id !== target.id);
  const options = [target, ...others].map(({ id, name }) => ({ id, label: name }));
  const dice = pickedLoadout(loadouts, answer).dice.map((arm, index) =>
    pickRow(answer, { id: `die-${index + 1}`, label: `Die ${index + 1}: ${arm.name}`, options }),
  );
  return [loadoutRow(loadouts, answer), ...(others.length > 0 ? dice.slice(1) : [])];
}

function targetsOf(view: View, loadout: Loadout, answer: Answer): Model[] {
  const named = (index: number): Model | undefined => view.state.fighters[answer.rows?.[`die-${index + 1}`] ?? ''];
  return loadout.dice.map((_, index) => named(index) ?? modelOf(view, answer.target));
}

export function assaultRefusal(view: View, fighter: Model, answer: Answer, occasion: Occasion): string | undefined {
  const targets = targetsOf(view, pickedLoadout(loadoutsFor(view, fighter, answer, occasion), answer), answer);
  return facingFor(view, fighter, targets) === undefined ? 'Those enemies do not fit in one vision arc.' : undefined;
}

export function assaultOf(view: View, fighter: Model, answer: Answer, occasion: Occasion): Assault {
  const loadout = pickedLoadout(loadoutsFor(view, fighter, answer, occasion), answer);
  const targets = targetsOf(view, loadout, answer);
  const facing = facingFor(view, fighter, targets) ?? fighter.facing;
  const blows = loadout.dice.map((arm, index) => ({ arm, target: targets[index] ?? modelOf(view, answer.target) }));
  return {
    attacker: { ...fighter, facing },
    occasion,
    hasTurned: facing !== fighter.facing,
    bonuses: loadout.bonuses,
    blows,
  };
}
