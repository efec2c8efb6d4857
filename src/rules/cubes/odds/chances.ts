// Exact chances for previews, from the same tests that will be rolled.
import { chanceOf, jointChance } from '../../../dice/distribution';
import type { Chance } from '../../../display/previews';
import type { OddsTable } from '../../../engine/choices';
import type { RollCard } from '../procedures/cards';
import { doubles, oddsOf, type Test, triples } from '../queries/dice';
import { isVehicle } from '../queries/models';
import { ruleName } from '../queries/rules';
import type { Fate } from './fate';

export function opposedChance(first: Test, second: Test, event: (first: number, second: number) => boolean): number {
  return jointChance(oddsOf(first), oddsOf(second), event);
}

export function onTargetChance(test: Test): number {
  return chanceOf(oddsOf(test), (successes) => successes > 0);
}

/** Without what cannot happen. */
export function possible(chances: Chance[]): Chance[] {
  return chances.filter(({ chance }) => chance > 0);
}

/** What else may be left on a survivor, or become of a Vehicle. */
function marksOf(fate: Fate): Record<'burning' | 'thrown' | 'crippled' | 'blownUp', number> {
  const { burning, faults } = fate.victim;
  return {
    burning: burning ? 0 : fate.chance(({ isDead, isBurning }) => !isDead && isBurning),
    thrown: fate.chance(({ isDead, isThrown }) => !isDead && isThrown),
    crippled: fate.chance(
      (plight) => !plight.isDead && (plight.weaponsLost > 0 || plight.faults.length > faults.length),
    ),
    blownUp: fate.chance(({ hasBlownUp }) => hasBlownUp),
  };
}

/** The three outcomes for the one model that a preview is about, and then what may come with them. */
export function damageChances(fate: Fate): Chance[] {
  const [killed, injured] = isVehicle(fate.view, fate.victim) ? ['Destroyed', 'Damaged'] : ['Killed', 'Injured'];
  const { burning, thrown, crippled, blownUp } = marksOf(fate);
  return [
    { label: killed, chance: fate.killed },
    { label: injured, chance: fate.injured },
    { label: 'Unhurt', chance: fate.unhurt },
    ...possible([
      { label: 'Left Burning', chance: burning },
      { label: 'Knocked back', chance: thrown },
      { label: 'Lasting damage', chance: crippled },
      { label: 'Blows up', chance: blownUp },
    ]),
  ];
}

/** The same by name, where a preview has other chances too. */
export function harmChances(fate: Fate): Chance[] {
  const { name } = fate.victim;
  const { burning, thrown, crippled } = marksOf(fate);
  return possible([
    { label: `Kills ${name}`, chance: fate.killed },
    { label: `Injures ${name}`, chance: fate.injured },
    { label: `Leaves ${name} Burning`, chance: burning },
    { label: `Throws ${name}`, chance: thrown },
    { label: `Lasting damage to ${name}`, chance: crippled },
  ]);
}

export function blazeChances(attack: Test, defence: Test): Chance[] {
  return [
    { label: 'Aggression drops', chance: opposedChance(attack, defence, (a, d) => a > d) },
    { label: 'Drops two steps', chance: opposedChance(attack, defence, doubles) },
    { label: 'One is also hit', chance: opposedChance(attack, defence, triples) },
  ];
}

/** Nothing, unless there are replies to compare. An outcome that one reply rules out has no chance under it. */
export function oddsTable(replies: readonly { label: string; chances: Chance[] }[]): OddsTable | undefined {
  if (replies.length < 2) return undefined;
  const labels = new Set(replies.flatMap(({ chances }) => chances.map(({ label }) => label)));
  const outcomes = [...labels].map((label) => ({
    label,
    chances: replies.map(({ chances }) => chances.find((each) => each.label === label)?.chance ?? 0),
  }));
  return outcomes.length > 0 ? { replies: replies.map(({ label }) => label), outcomes } : undefined;
}

export function cardOdds(card: RollCard, chancesIf: (isPlayed: boolean) => Chance[]): OddsTable | undefined {
  return oddsTable([
    { label: 'No card', chances: chancesIf(false) },
    { label: ruleName(card), chances: chancesIf(true) },
  ]);
}
