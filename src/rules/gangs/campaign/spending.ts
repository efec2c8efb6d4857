// How the computer spends: on bodies first, then armour, then better weapons.
import type { Deal } from '../../../kit/campaigns/rules';
import { burdenOf } from '../queries/breaches';
import { isShooter, soundAdvancement } from './advancements';
import { ransomDeal } from './captives';
import { ARMOURS, armourOf, ownedWeapon, priceOf } from './kit';
import { type Fighter, type Gang, living, ofRank, type Turn } from './roster';
import { HOUSES, MOST_IN_CREW } from './tables';
import { buyDeal, handOutDeal, hireDeal, sellDeal } from './trading';
import { wares } from './wares';

/** Kept for the doctor, once the gang is at strength. */
const RESERVE = 50;
/** With this many, a gang can afford to improve those that it has. */
const AT_STRENGTH = 8;
/** The best first. */
const GUNS = ['plasma-gun', 'grenade-launcher', 'boltgun', 'shotgun', 'lasgun'];
const BLADES = ['power-sword', 'power-axe', 'chainsword'];
const CHEAPEST_GUN = 15;

/** The price of its dearest weapon, grenades apart. */
function armsOf(gang: Gang, { unit }: Fighter): number {
  const prices = unit.weapons.flatMap((item) => {
    const owned = ownedWeapon(gang, item);
    return owned && burdenOf(owned.weapon) > 0 ? owned.price : [];
  });
  return Math.max(0, ...prices);
}

function purchases(
  turn: Turn,
  { unit }: Fighter,
  ids: readonly string[],
  worth: { over: number; upTo: number },
): Deal[] {
  return ids
    .flatMap((id) => wares().find((ware) => ware.id === id) ?? [])
    .filter(({ price }) => price > worth.over && price <= worth.upTo)
    .map((ware) => buyDeal(turn, ware, unit));
}

function isBetter(gang: Gang, fighter: Fighter, item: string): boolean {
  const [armour, weapon] = [armourOf(item), ownedWeapon(gang, item)?.weapon];
  const worn = fighter.unit.armour;
  if (armour) return ARMOURS.indexOf(armour) > (worn === 'none' ? -1 : ARMOURS.indexOf(worn));
  if (!weapon) return true;
  return burdenOf(weapon) === 0 ? !fighter.unit.weapons.includes(item) : priceOf(gang, item) > armsOf(gang, fighter);
}

function* wishes(turn: Turn): Generator<Deal | undefined> {
  const gang = turn.force.roster;
  const { credits, stash } = gang;
  const prices = HOUSES[gang.house];
  const all = living(gang).sort((a, b) => b.unit.cost - a.unit.cost);
  const free = all.filter(({ condition }) => condition !== 'captive');
  yield hireDeal(turn, 'leader');
  for (const fighter of free) yield soundAdvancement(turn, fighter);
  for (const captive of all) if (!free.includes(captive)) yield ransomDeal(turn, captive);
  for (const item of stash.toSorted((a, b) => priceOf(gang, b) - priceOf(gang, a)))
    for (const fighter of free.toSorted((a, b) => armsOf(gang, a) - armsOf(gang, b)))
      if (isBetter(gang, fighter, item)) yield handOutDeal(turn, fighter.unit, item);
  for (const fighter of free.filter((each) => armsOf(gang, each) === 0))
    yield* purchases(turn, fighter, ['lasgun', 'stub-gun'], { over: 0, upTo: credits });
  const gangers = ofRank(all, 'ganger', 'juve').length;
  if (credits >= prices.champion.price + 2 * CHEAPEST_GUN && gangers >= all.length - gangers + 2)
    yield hireDeal(turn, 'champion');
  if (free.length < MOST_IN_CREW && credits >= prices.ganger.price + CHEAPEST_GUN) yield hireDeal(turn, 'ganger');
  if (free.length < AT_STRENGTH - 2 && credits >= prices.juve.price + CHEAPEST_GUN) yield hireDeal(turn, 'juve');
  for (const item of stash.slice(4)) yield sellDeal(turn, item);
  if (free.length < AT_STRENGTH) return;
  const upTo = credits - RESERVE;
  for (const fighter of free.filter(({ unit }) => unit.armour === 'none' || unit.armour === 'light'))
    yield* purchases(turn, fighter, ['mesh-armour'], { over: 0, upTo });
  for (const fighter of free)
    yield* purchases(turn, fighter, isShooter(gang, fighter) ? GUNS : BLADES, {
      over: armsOf(gang, fighter) + 10,
      upTo,
    });
  if (free.length < MOST_IN_CREW + 2 && upTo >= prices.ganger.price + CHEAPEST_GUN) yield hireDeal(turn, 'ganger');
  for (const fighter of free) yield* purchases(turn, fighter, ['armoured-undersuit'], { over: 0, upTo });
  for (const fighter of free.filter(({ unit }) => unit.armour !== 'heavy'))
    yield* purchases(turn, fighter, ['heavy-armour'], { over: 0, upTo });
}

export function nextDeal(turn: Turn): Deal | undefined {
  for (const deal of wishes(turn)) if (deal && deal.refusal === undefined) return deal;
  return undefined;
}
