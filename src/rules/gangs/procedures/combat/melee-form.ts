// The form of a close combat attack, and the attack that a filled-in form declares.

import { sumBy } from 'es-toolkit';
import { type Answer, pickRow, type Row } from '../../../../engine/choices';
import { perModel } from '../../../../kit/memory';
import { chanceOf } from '../../queries/checks';
import {
  type Blow,
  blowCheck,
  type FightKind,
  facingFor,
  hitsOfBlow,
  type Loadout,
  loadoutsOf,
  type MeleeAttack,
} from '../../queries/combat/melee';
import { engagedWith, modelOf } from '../../queries/models';
import type { Model, View } from '../../state';
import { severityOfHit } from './wound-odds';

interface Pairing {
  id: string;
  fighter: Model;
  target: Model;
  fightKind: FightKind;
}

/** A quick measure of a loadout, to put the best one first. A weapon that may blow up is never preselected. */
function ratingOfMelee(view: View, attack: MeleeAttack): number {
  const worth = (blow: Blow): number =>
    chanceOf(blowCheck(view, attack, blow)) * severityOfHit(view, blow.target, hitsOfBlow(view, attack, blow)(4)) -
    (blow.weapon.backfireSave ? 10 : 0);
  return sumBy(attack.blows, worth);
}

const bestFirst = perModel((view: View, { fighter, target, fightKind }: Pairing): Loadout[] => {
  const rated = loadoutsOf(view, fighter, fightKind).map((loadout) => {
    const blows = loadout.dice.map((weapon) => ({ weapon, target }));
    return {
      loadout,
      rating: ratingOfMelee(view, { attacker: fighter, fightKind, hasTurned: false, bonuses: [], blows }),
    };
  });
  return rated.sort((a, b) => b.rating - a.rating).map(({ loadout }) => loadout);
});

function loadoutsFor(view: View, fighter: Model, answer: Answer, fightKind: FightKind): Loadout[] {
  const target = modelOf(view, answer.target);
  return bestFirst(view, { id: `${fighter.id} ${target.id} ${fightKind}`, fighter, target, fightKind });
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
export function meleeRows(view: View, fighter: Model, answer: Answer, fightKind: FightKind): Row[] {
  const loadouts = loadoutsFor(view, fighter, answer, fightKind);
  const target = modelOf(view, answer.target);
  const others = fightKind === 'reaction' ? [] : engagedWith(view, fighter).filter(({ id }) => id !== target.id);
  const options = [target, ...others].map(({ id, name }) => ({ id, label: name }));
  const dice = pickedLoadout(loadouts, answer).dice.map((weapon, index) =>
    pickRow(answer, { id: `die-${index + 1}`, label: `Die ${index + 1}: ${weapon.name}`, options }),
  );
  return [loadoutRow(loadouts, answer), ...(others.length > 0 ? dice.slice(1) : [])];
}

function targetsOf(view: View, loadout: Loadout, answer: Answer): Model[] {
  const named = (index: number): Model | undefined => view.state.fighters[answer.rows?.[`die-${index + 1}`] ?? ''];
  return loadout.dice.map((_, index) => named(index) ?? modelOf(view, answer.target));
}

export function meleeRefusal(view: View, fighter: Model, answer: Answer, fightKind: FightKind): string | undefined {
  const targets = targetsOf(view, pickedLoadout(loadoutsFor(view, fighter, answer, fightKind), answer), answer);
  return facingFor(view, fighter, targets) === undefined ? 'Those enemies do not fit in one vision arc.' : undefined;
}

export function meleeAttackOf(view: View, fighter: Model, answer: Answer, fightKind: FightKind): MeleeAttack {
  const loadout = pickedLoadout(loadoutsFor(view, fighter, answer, fightKind), answer);
  const targets = targetsOf(view, loadout, answer);
  const facing = facingFor(view, fighter, targets) ?? fighter.facing;
  const blows = loadout.dice.map((weapon, index) => ({
    weapon,
    target: targets[index] ?? modelOf(view, answer.target),
  }));
  return {
    attacker: { ...fighter, facing },
    fightKind,
    hasTurned: facing !== fighter.facing,
    bonuses: loadout.bonuses,
    blows,
  };
}
