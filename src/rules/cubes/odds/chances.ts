// Exact chances for previews, from the same tests that will be rolled.

import { chanceThat } from '../../../dice/odds';
import { asRisks, type Chance } from '../../../display/previews';
import type { OddsTable } from '../../../engine/choices';
import type { SideId } from '../../../engine/sides';
import type { RollCard } from '../procedures/cards';
import { doubles, oddsOf, opposedOdds, type Test, triples, wins } from '../queries/dice';
import { isVehicle } from '../queries/models';
import { ruleName } from '../queries/rules';
import { type Forecast, type ModelOutcome, newFaults } from './forecast';

export function opposedChance(first: Test, second: Test, event: (first: number, second: number) => boolean): number {
  return chanceThat(opposedOdds(first, second), (scores) => event(...scores));
}

export function onTargetChance(test: Test): number {
  return chanceThat(oddsOf(test), (successes) => successes > 0);
}

/** Without what cannot happen. */
export function possible(chances: Chance[]): Chance[] {
  return chances.filter(({ chance }) => chance > 0);
}

type HarmKind = 'killed' | 'injured' | 'unhurt' | 'burning' | 'thrown' | 'crippled' | 'blownUp';

/** The first three add up to one. The rest may come with them. */
export function resultsOf(forecast: Forecast): Record<HarmKind, number> {
  const { victim, odds } = forecast;
  const lives = (event: (left: ModelOutcome) => boolean): number =>
    chanceThat(odds, (left) => !left.isDead && event(left));
  return {
    killed: chanceThat(odds, ({ isDead }) => isDead),
    injured: lives(({ model }) => model.injuries > victim.injuries),
    unhurt: lives(({ model }) => model.injuries <= victim.injuries),
    burning: lives(({ model }) => model.burning && !victim.burning),
    thrown: lives(({ isThrown }) => isThrown),
    crippled: lives((left) => newFaults(forecast, left) > 0),
    blownUp: chanceThat(odds, ({ hasBlownUp }) => hasBlownUp),
  };
}

/** The three outcomes for the one model that a preview is about, and then what may come with them. */
export function damageChances(forecast: Forecast): Chance[] {
  const drives = isVehicle(forecast.view, forecast.victim);
  const { killed, injured, unhurt, burning, thrown, crippled, blownUp } = resultsOf(forecast);
  return [
    { label: drives ? 'Destroyed' : 'Killed', chance: killed },
    { label: drives ? 'Damaged' : 'Injured', chance: injured },
    { label: 'Unhurt', chance: unhurt, tone: 'plain' },
    ...possible([
      { label: 'Left Burning', chance: burning },
      { label: 'Knocked back', chance: thrown },
      { label: 'Lasting damage', chance: crippled },
      { label: 'Blows up', chance: blownUp },
    ]),
  ];
}

/** The first two of `damageChances` together. */
export function damageHeadline([killed, injured]: readonly Chance[]): Chance | undefined {
  if (!killed || !injured) return undefined;
  return { label: `${injured.label} or ${killed.label.toLowerCase()}`, chance: killed.chance + injured.chance };
}

/** Harm to the attacker's own side is a risk. */
export function seenBy(side: SideId, { victim }: Forecast, chances: Chance[]): Chance[] {
  return victim.side === side ? asRisks(chances) : chances;
}

/** The same by name, where a preview has other chances too. */
export function harmChances(forecast: Forecast): Chance[] {
  const { name } = forecast.victim;
  const { killed, injured, burning, thrown, crippled } = resultsOf(forecast);
  return possible([
    { label: `Kills ${name}`, chance: killed },
    { label: `Injures ${name}`, chance: injured },
    { label: `Leaves ${name} Burning`, chance: burning },
    { label: `Throws ${name}`, chance: thrown },
    { label: `Lasting damage to ${name}`, chance: crippled },
  ]);
}

/** One line, for a model at the edge of it. */
export function hurtChances(forecast: Forecast): Chance[] {
  const { killed, injured } = resultsOf(forecast);
  return possible([{ label: `Hurts ${forecast.victim.name}`, chance: killed + injured }]);
}

/** The highest chance that any one model dies. For one at the edge of a burst, a table has only that of being hurt. */
export function worstRisk({ outcomes }: OddsTable): number {
  const deaths = outcomes.filter(({ label }) => /^(Killed$|Destroyed$|Kills |Hurts )/.test(label));
  return Math.max(0, ...deaths.flatMap(({ chances }) => chances));
}

export function blazeChances(attack: Test, defence: Test): Chance[] {
  return [
    { label: 'Aggression drops', chance: opposedChance(attack, defence, wins) },
    { label: 'Drops two steps', chance: opposedChance(attack, defence, doubles) },
    { label: 'One is also hit', chance: opposedChance(attack, defence, triples) },
  ];
}

/** Nothing, unless there are replies to compare. An outcome that one reply rules out has no chance under it. */
export function oddsTable(
  replies: readonly { label: string; chances: Chance[] }[],
  uncounted: string[],
): OddsTable | undefined {
  if (replies.length < 2) return undefined;
  const labels = new Set(replies.flatMap(({ chances }) => chances.map(({ label }) => label)));
  const outcomes = [...labels].map((label) => ({
    label,
    chances: replies.map(({ chances }) => chances.find((each) => each.label === label)?.chance ?? 0),
  }));
  return outcomes.length > 0 ? { replies: replies.map(({ label }) => label), outcomes, uncounted } : undefined;
}

export function cardOdds(
  card: RollCard,
  chancesIf: (isPlayed: boolean) => Chance[],
  uncounted: string[] = [],
): OddsTable | undefined {
  const replies = [
    { label: 'No card', chances: chancesIf(false) },
    { label: ruleName(card), chances: chancesIf(true) },
  ];
  return oddsTable(replies, uncounted);
}
