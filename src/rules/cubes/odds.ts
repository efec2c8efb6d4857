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

/** The chances that the winning margin of `attack` kills or injures the model that rolls `defence`. */
export function damageChances(view: View, victim: Model, ap: number, [attack, defence]: [Test, Test]): Chances {
  const outcomeOf = outcomesFor(view, victim, ap);
  const chance = (outcome: Outcome): number =>
    opposedChance(attack, defence, (a, d) => a > d && outcomeOf(a - d) === outcome);
  const [killed, injured] = isVehicle(view, victim) ? ['Destroyed', 'Damaged'] : ['Killed', 'Injured'];
  return [
    { label: killed, chance: chance('killed') },
    { label: injured, chance: chance('injured') },
  ];
}

export function blazeChances(attack: Test, defence: Test): Chances {
  return [
    { label: 'Aggression drops', chance: opposedChance(attack, defence, (a, d) => a > d) },
    { label: 'Drops two steps', chance: opposedChance(attack, defence, doubles) },
    { label: 'One is also hit', chance: opposedChance(attack, defence, triples) },
  ];
}
