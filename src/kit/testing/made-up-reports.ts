import { SeededDice } from '../../dice/generator';
import { opponentOf, type SideId } from '../../engine/sides';
import type { Campaign } from '../campaigns/campaign';
import type { Report } from '../campaigns/format';
import type { Count } from '../campaigns/pages';

/** A report such as a battle might give, for a battle that has begun. It costs nothing to make. */
export function madeUpReport(campaign: Campaign, battle: string): Report {
  const dice = new SeededDice(campaign.seedOf(battle));
  const form = campaign.reportForm(battle);
  if (!form) throw new Error('The battle has not begun.');
  const countsOf = (counts: Count[]): Record<string, number> =>
    Object.fromEntries(
      counts.flatMap(({ id, most }) => (dice.roll(4) === 1 ? [[id, dice.roll(Math.min(most, 3))]] : [])),
    );
  const sideOf = (side: SideId): Report['sides'][SideId] => {
    const isRouted = dice.roll(4) === 1;
    const fighterOf = ({ id }: { id: string }) => {
      const fate = isRouted || dice.roll(2) === 1 ? dice.pick(form.fates.slice(1)) : form.fates[0];
      const by = fate?.hasCause ? dice.pick(form.fighters[opponentOf(side)])?.id : undefined;
      return [id, { fate: fate?.id, by, counts: countsOf(form.fighterCounts) }];
    };
    return {
      score: dice.roll(13) - 1,
      counts: countsOf(form.sideCounts),
      fighters: Object.fromEntries(form.fighters[side].map(fighterOf)),
      items: form.items?.flatMap(({ id }) => (dice.roll(6) === 1 ? id : [])),
    };
  };
  return { winner: dice.pick(['a', 'b', 'a', 'b', null] as const) ?? null, sides: { a: sideOf('a'), b: sideOf('b') } };
}
