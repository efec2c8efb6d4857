// Hiring, buying, selling and handing out kit.
import { compact, sumBy, uniq } from 'es-toolkit';
import { capitalised } from '../../../display/wording';
import { withoutOne } from '../../../engine/lists';
import type { Deal } from '../../../kit/campaigns/rules';
import { atOnce, note, rollTotal, type Steps } from '../../../kit/campaigns/steps';
import { shapeOf } from '../queries/models';
import type { Unit } from '../state/force';
import { learnFreeSkill } from './advancements';
import { hireRefusal, recruit } from './founding';
import { strikeOff } from './injuries';
import { carryRefusal, handOut, itemName, kitOf, ownedWeapon, priceOf, putAway, register, setKit } from './kit';
import { creditsRefusal, itemChanges, transact } from './ledger';
import { type Fighter, type Gang, living, MOST_ENROLLED, MOST_STASHED, type Rank, type Turn } from './roster';
import { FEWEST_IN_GANG, HOUSES } from './tables';
import { upgradesOf, type Ware, wares } from './wares';

const RANKS: readonly Rank[] = ['leader', 'champion', 'ganger', 'juve'];
const DISCOUNT = 20;
/** A gang that is being founded may buy what is up to this rare. */
export const FOUNDING_RARITY = 9;

export function hireDeal(turn: Turn, rank: Rank): Deal {
  const gang = turn.force.roster;
  const { price } = HOUSES[gang.house][rank];
  const { stats, miniature } = gang.recruits[rank];
  const { m, ws, bs, s, t, w } = stats;
  const isFull = gang.fighters.length >= MOST_ENROLLED - 100 ? 'The roster is full.' : undefined;
  return {
    ...{ id: `hire-${rank}`, section: 'Hire', label: `Hire a ${capitalised(rank)}`, price: `${price} credits` },
    detail: `Unarmed · M ${m}" · WS ${ws}+ · BS ${bs ? `${bs}+` : '–'} · S ${s} · T ${t} · W ${w}`,
    figure: { miniature, side: 'a', shape: shapeOf(gang.recruits[rank]) },
    refusal: hireRefusal(gang, rank) ?? isFull ?? creditsRefusal(gang, price),
    *take() {
      const fighter = recruit(turn, rank);
      const { id, name } = fighter.unit;
      transact(turn, 'hire', `${name} is hired as a ${capitalised(rank)}, for ${price} credits.`, -price, {
        fighter: id,
      });
      yield* learnFreeSkill(turn, fighter);
    },
  };
}

function reachOf({ market, isFounding }: Gang): number {
  return isFounding ? FOUNDING_RARITY : market.rarity;
}

function quoteFor(gang: Gang, { price, rarity }: Ware): { price: number; refusal?: string } {
  const asked = gang.market.discounts > 0 ? Math.min(price, Math.max(10, price - DISCOUNT)) : price;
  const isFound = rarity <= reachOf(gang) + (gang.market.favours > 0 ? 2 : 0);
  const rare = `Rarity ${rarity}. A Leader or Champion must Trade after a battle to find it.`;
  return { price: asked, refusal: isFound ? creditsRefusal(gang, asked) : rare };
}

function pay(turn: Turn, ware: Ware, changes: ReturnType<typeof itemChanges>, unit?: Unit): void {
  const gang = turn.force.roster;
  const { price } = quoteFor(gang, ware);
  if (price < ware.price) gang.market.discounts--;
  if (ware.rarity > reachOf(gang)) gang.market.favours--;
  const text = `${ware.name} is bought for ${unit?.name ?? 'the stash'}, for ${price} credits.`;
  transact(turn, 'buy', text, -price, { fighter: unit?.id, changes });
}

function wareDeal(gang: Gang, ware: Ware, hindrance: string | undefined, take: () => void): Deal {
  const { price, refusal } = quoteFor(gang, ware);
  return {
    ...{ id: `buy-${ware.id}`, section: ware.section, label: ware.name, price: `${price} credits` },
    detail: compact([ware.detail, ware.rarity > 0 && `Rarity ${ware.rarity}`]).join(' · '),
    refusal: refusal ?? hindrance,
    take: () => atOnce(take),
  };
}

function stashRefusal({ stash }: Gang): string | undefined {
  return stash.length >= MOST_STASHED ? 'The stash is full. Sell something first.' : undefined;
}

/** For a fighter, or without one for the stash. */
export function buyDeal(turn: Turn, ware: Ware, unit?: Unit): Deal {
  const gang = turn.force.roster;
  const { weapon, items = [] } = ware;
  const hindrances = unit ? (weapon ? [weapon] : items).map((each) => carryRefusal(gang, unit, each)) : [];
  return wareDeal(gang, ware, hindrances.find(Boolean) ?? stashRefusal(gang), () => {
    const bought = weapon ? [register(gang, weapon, ware.price, ware.stock)] : items;
    gang.stash.push(...bought);
    pay(turn, ware, itemChanges(bought, 1), unit);
    for (const item of bought) if (unit) handOut(gang, unit, item);
  });
}

function upgradeDeals(turn: Turn, unit: Unit): Deal[] {
  const gang = turn.force.roster;
  return uniq(unit.weapons).flatMap((item) => {
    const owned = ownedWeapon(gang, item);
    if (!owned) return [];
    return upgradesOf(owned).map((ware) =>
      wareDeal(gang, { ...ware, id: `${item}-${ware.id}` }, undefined, () => {
        const made = register(gang, ware.weapon ?? owned.weapon, owned.price + ware.price, ware.stock);
        setKit(gang, unit, kitOf(unit).with(kitOf(unit).indexOf(item), made));
        pay(turn, ware, [...itemChanges([item], -1), ...itemChanges([made], 1)], unit);
      }),
    );
  });
}

function* sellItem(turn: Turn, item: string): Steps {
  const gang = turn.force.roster;
  const [name, full] = [itemName(gang, item), priceOf(gang, item)];
  const haggled = gang.isFounding
    ? 0
    : yield* rollTotal(turn, { rule: 'sell', title: `${name}: taken off its price, × 10` });
  const price = gang.isFounding ? full : Math.max(5, full - 10 * haggled);
  gang.stash = withoutOne(gang.stash, item);
  transact(turn, 'sell', `${name} is sold for ${price} credits.`, price, { changes: itemChanges([item], -1) });
}

export function sellDeal(turn: Turn, item: string): Deal {
  const gang = turn.force.roster;
  const price = priceOf(gang, item);
  return {
    ...{ id: `sell-${item}`, section: 'Sell', label: `Sell ${itemName(gang, item)}`, isGrave: !gang.isFounding },
    detail: gang.isFounding ? `${price} credits back.` : `It fetches ${price} less D6 × 10, and at least 5.`,
    take: () => sellItem(turn, item),
  };
}

export function handOutDeal(turn: Turn, unit: Unit, item: string): Deal {
  const gang = turn.force.roster;
  const name = itemName(gang, item);
  return {
    ...{ id: `take-${item}`, section: 'Kit', label: `Take ${name} from the stash` },
    refusal: carryRefusal(gang, unit, item),
    take: () =>
      atOnce(() => {
        handOut(gang, unit, item);
        note(turn, 'kit', `${unit.name} takes ${name} from the stash.`, { fighter: unit.id });
      }),
  };
}

export function putAwayDeal(turn: Turn, unit: Unit, item: string): Deal {
  const gang = turn.force.roster;
  const name = itemName(gang, item);
  return {
    ...{ id: `stash-${item}`, section: 'Kit', label: `Put ${name} in the stash`, refusal: stashRefusal(gang) },
    take: () =>
      atOnce(() => {
        putAway(gang, unit, item);
        note(turn, 'kit', `${unit.name} puts ${name} in the stash.`, { fighter: unit.id });
      }),
  };
}

function dismissal(turn: Turn, fighter: Fighter): Deal {
  const gang = turn.force.roster;
  const { id, name, rank, cost } = fighter.unit;
  const free = living(gang).filter(({ condition }) => condition !== 'captive');
  const isNeeded = !gang.isFounding && (rank === 'leader' || free.length <= FEWEST_IN_GANG);
  const refund = gang.isFounding ? Math.max(0, cost - sumBy(kitOf(fighter.unit), (item) => priceOf(gang, item))) : 0;
  return {
    ...{ id: 'dismiss', section: 'Dismiss', label: `Dismiss ${name}`, isGrave: true },
    detail: `Its kit goes to the stash${gang.isFounding ? `, and ${refund} credits come back` : ''}.`,
    refusal: isNeeded ? `A gang keeps its Leader, and at least ${FEWEST_IN_GANG} fighters.` : undefined,
    take: () =>
      atOnce(() => {
        strikeOff(turn, fighter, 'gone', kitOf(fighter.unit));
        if (gang.isFounding && fighter.xp === 0) gang.fighters = withoutOne(gang.fighters, fighter);
        transact(turn, 'dismiss', `${name} is dismissed.`, refund, { fighter: id });
      }),
  };
}

export function gangTrade(turn: Turn): Deal[] {
  return [
    ...RANKS.map((rank) => hireDeal(turn, rank)),
    ...uniq(turn.force.roster.stash).map((item) => sellDeal(turn, item)),
    ...wares().map((ware) => buyDeal(turn, ware)),
  ];
}

export function fighterTrade(turn: Turn, fighter: Fighter): Deal[] {
  const { unit } = fighter;
  return [
    ...uniq(turn.force.roster.stash).map((item) => handOutDeal(turn, unit, item)),
    ...uniq(kitOf(unit)).map((item) => putAwayDeal(turn, unit, item)),
    ...wares().map((ware) => buyDeal(turn, ware, unit)),
    ...upgradeDeals(turn, unit),
    dismissal(turn, fighter),
  ];
}
