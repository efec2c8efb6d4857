// Exact chances for previews, from the same tests that will be rolled.
import { chanceOf, jointChance } from '../../dice/distribution';
import type { Preview } from '../../engine/display';
import { type Outcome, outcomesFor } from './damage';
import { doubles, oddsOf, type Test, triples } from './dice';
import { isVehicle } from './models';
import type { Model, View } from './state';

export type Chances = NonNullable<Preview['chances']>;

export function opposedChance(first: Test, second: Test, event: (first: number, second: number) => boolean): number {
  return jointChance(oddsOf(first), oddsOf(second), event);
}

export function onTargetChance(test: Test): number {
  return chanceOf(oddsOf(test), (successes) => successes > 0);
}

/** The potential damage that two scores come to. */
type Potential = (attack: number, defence: number) => number;

const margin: Potential = (attack, defence) => attack - defence;

/** The chances of what `attack` does to the victim, who is spared if `defence` holds. */
export function fateOf(
  view: View,
  victim: Model,
  ap: number,
  [attack, defence]: [Test, Test],
  potentialOf = margin,
): Record<Outcome, number> {
  const outcomeOf = outcomesFor(view, victim, ap);
  const chance = (outcome: Outcome): number =>
    opposedChance(attack, defence, (a, d) => outcomeOf(potentialOf(a, d)) === outcome);
  return { killed: chance('killed'), injured: chance('injured'), unhurt: chance('unhurt') };
}

/** The three outcomes for the one model that a preview is about. */
export function damageChances(view: View, victim: Model, fate: Record<Outcome, number>): Chances {
  const [killed, injured] = isVehicle(view, victim) ? ['Destroyed', 'Damaged'] : ['Killed', 'Injured'];
  return [
    { label: killed, chance: fate.killed },
    { label: injured, chance: fate.injured },
    { label: 'Unhurt', chance: fate.unhurt },
  ];
}

/** The same by name, where a preview has other chances too. A sequel assumes that the shot has burst. */
export function harmChances(name: string, { killed, injured }: Record<Outcome, number>, isSequel = false): Chances {
  return [
    { label: `${isSequel ? 'Then kills' : 'Kills'} ${name}`, chance: killed },
    { label: `${isSequel ? 'Then injures' : 'Injures'} ${name}`, chance: injured },
  ];
}

export function blazeChances(attack: Test, defence: Test): Chances {
  return [
    { label: 'Aggression drops', chance: opposedChance(attack, defence, (a, d) => a > d) },
    { label: 'Drops two steps', chance: opposedChance(attack, defence, doubles) },
    { label: 'One is also hit', chance: opposedChance(attack, defence, triples) },
  ];
}
