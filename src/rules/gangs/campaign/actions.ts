// What Leaders and Champions do after a battle.
import { sumBy } from 'es-toolkit';
import type { Option } from '../../../kit/campaigns/pages';
import { atOnce, choose, note, rollTotal, type Steps } from '../../../kit/campaigns/steps';
import { forSale, sell } from './captives';
import { visitDoctor } from './injuries';
import { earn } from './ledger';
import { type Fighter, hasSkill, living, ofRank, ready, type Turn } from './roster';
import { MOST_IN_CREW } from './tables';

/** With this much to spare, a search for rare goods is worth more than a day's work. */
const WORTH_TRADING = 150;

function* workTurf(turn: Turn, { unit }: Fighter): Steps {
  const face = yield* rollTotal(turn, {
    rule: 'work-turf',
    title: `${unit.name}: works the turf, × 10`,
    fighter: unit.id,
  });
  earn(turn, 'work-turf', 10 * face, `from ${unit.name}’s work`);
}

function tradeBonus(trader: Fighter): number {
  const { rank } = trader.unit;
  return (rank === 'leader' ? 2 : Number(rank === 'champion')) + Number(hasSkill(trader, 'savvy-trader'));
}

function* seekRareGoods(turn: Turn, traders: readonly Fighter[]): Steps {
  const gang = turn.force.roster;
  const bonus = sumBy(traders, tradeBonus) + Math.floor(gang.reputation / 10);
  const rarity = bonus + (yield* rollTotal(turn, { rule: 'rare-goods', title: `Rare goods, +${bonus}`, count: 2 }));
  const discounts = traders.filter((trader) => hasSkill(trader, 'savvy-trader')).length;
  gang.market = { rarity, discounts, favours: Number(gang.territories.includes('workshop')) };
  note(turn, 'rare-goods', `Goods of rarity up to ${rarity} are on sale until the next battle.`, { tone: 'good' });
}

/** The most pressing first. */
function actionsOf(turn: Turn, fighter: Fighter, traders: Set<Fighter>): (Option & { take(): Steps })[] {
  const gang = turn.force.roster;
  const patients = gang.fighters
    .filter(({ condition }) => condition === 'critical')
    .sort((a, b) => b.unit.cost - a.unit.cost);
  const work = { id: 'work', label: 'Work the turf', detail: 'D6 × 10 credits.', take: () => workTurf(turn, fighter) };
  const trade = {
    id: 'trade',
    label: 'Trade',
    detail: `Look for rare goods: 2D6, +${tradeBonus(fighter)} for this fighter.`,
    take: () => atOnce(() => traders.add(fighter)),
  };
  const isFlush = gang.credits >= WORTH_TRADING && traders.size === 0 && living(gang).length >= MOST_IN_CREW - 2;
  return [
    ...patients.map((patient) => ({
      id: `doctor-${patient.unit.id}`,
      label: `Take ${patient.unit.name} to the doctor`,
      detail: `2D6 × 10 credits, rolled before you decide. The gang has ${gang.credits}.`,
      take: () => visitDoctor(turn, patient),
    })),
    ...forSale(turn).map((sale) => ({
      id: `sell-${sale.owner.force.id}-${sale.captive.unit.id}`,
      label: `Sell ${sale.captive.unit.name}`,
      detail: `${sale.price} credits.`,
      take: () => sell(turn, sale),
    })),
    ...(traders.has(fighter) ? [work] : isFlush ? [trade, work] : [work, trade]),
  ];
}

export function* takeActions(turn: Turn): Steps {
  const gang = turn.force.roster;
  const traders = new Set(ready(gang).filter((fighter) => hasSkill(fighter, 'connected')));
  for (const { unit } of traders)
    note(turn, 'connected', `${unit.name} is Connected, and trades for free.`, { fighter: unit.id });
  for (const fighter of ofRank(ready(gang), 'leader', 'champion')) {
    const asking = { title: `What does ${fighter.unit.name} do?`, fighter: fighter.unit.id };
    yield* (yield* choose(turn, asking, actionsOf(turn, fighter, traders))).take();
  }
  if (traders.size > 0) yield* seekRareGoods(turn, [...traders]);
}
