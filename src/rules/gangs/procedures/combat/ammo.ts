// Firepower dice, Ammo checks and reloading.

import { percent } from '../../../../display/text';
import type { Procedure } from '../../../../engine/procedure';
import { when } from '../../../../kit/modifiers';
import { type Check, chanceOf, needOf, umpireBonus } from '../../queries/checks';
import { backedUp, bodyOf, modelOf } from '../../queries/models';
import { casketBody, isWithin } from '../../queries/table';
import { magazineOf, scoresFirepower, type Weapon, weaponsOf } from '../../queries/weapons';
import type { Casket, Magazine, Model, View } from '../../state';
import { onModel, record } from '../../state/record';
import { rollFirepower, rollsAtLeast, throwDice } from '../dice';
import { confirm } from '../questions';
import { takeOutOfAction } from './injuries';

/** The `stat` of an Ammo check. */
export const AMMO = 'Ammo';
export const LOWER_DIE = 'Ammo (lower die)';

/** What firing has done to the weapon and its owner. It counts once the attack is resolved. */
export interface FiredWeapon {
  weapon: Weapon;
  hits: number;
  failures: number;
  backfires: boolean;
}

export function cacheNear(view: View, fighter: Model): Casket | undefined {
  const body = bodyOf(view, fighter);
  return view.state.caskets.find((each) => each.kind === 'ammo-cache' && isWithin(view, body, casketBody(each), 1));
}

export function ammoCheck(view: View, fighter: Model, weapon: Weapon, cache: Casket | undefined): Check {
  const rule = weapon.setBy.ammoDice?.id ?? 'ammo-check';
  const modifiers = [...when(cache !== undefined, 'ammo-cache', 2), ...umpireBonus(view, fighter.side)];
  const about = { label: 'Ammo', rule, side: fighter.side, model: fighter.id };
  return backedUp(view, fighter, { ...about, stat: AMMO, base: weapon.ammo ?? 1, modifiers });
}

function chanceWith(weapon: Weapon, { backup, ...check }: Check): number {
  const chance = chanceOf(check) ** weapon.ammoDice;
  return backup ? chance + (1 - chance) * chanceWith(weapon, backup) : chance;
}

function ammoChance(view: View, fighter: Model, weapon: Weapon): number {
  return weapon.ammo ? chanceWith(weapon, ammoCheck(view, fighter, weapon, cacheNear(view, fighter))) : 1;
}

export function reloadChance(view: View, fighter: Model, weapon: Weapon): number {
  return weapon.reload === 'no-check' ? 1 : ammoChance(view, fighter, weapon);
}

/** The chance that firing leaves it Out of Ammo. */
export function emptyingChance(view: View, fighter: Model, weapon: Weapon, dice: number): number {
  if (weapon.isSingleShot) return 1;
  const fails = 1 - ammoChance(view, fighter, weapon);
  return weapon.isThrown ? fails : 1 - (1 - fails / 6) ** dice;
}

function* passesAmmo(
  game: View,
  id: string,
  weapon: Weapon,
  cache: Casket | undefined,
  check = ammoCheck(game, modelOf(game, id), weapon, cache),
): Procedure<boolean> {
  const faces = yield* throwDice(game, check, weapon.ammoDice);
  const { rule, side, stat, base, modifiers } = check;
  const label = faces.length > 1 ? LOWER_DIE : 'Ammo';
  const roll = { label, faces, need: needOf(check), base };
  yield* record({ name: 'checks', rule, side, model: id, thing: stat, modifiers, roll });
  if (cache && Math.min(...faces) === 6) {
    const caskets = game.state.caskets.filter((each) => each.id !== cache.id);
    yield* record({ name: 'empties-cache', rule: 'ammo-cache', at: cache.at, patch: { caskets } });
  }
  if (Math.min(...faces) >= needOf(check)) return true;
  return !!check.backup && (yield* passesAmmo(game, id, weapon, cache, check.backup));
}

function* chosenCache(game: View, id: string, weapon: Weapon): Procedure<Casket | undefined> {
  const fighter = modelOf(game, id);
  const cache = cacheNear(game, fighter);
  const question = { side: fighter.side, topic: 'use-cache', model: id, thing: weapon.shortName } as const;
  if (!cache) return undefined;
  const odds = (used?: Casket): string =>
    `${percent(chanceWith(weapon, ammoCheck(game, fighter, weapon, used)))} to pass`;
  return (yield* confirm(question, { yes: `Use the cache: ${odds(cache)}`, no: `Leave it: ${odds()}` }))
    ? cache
    : undefined;
}

/** Rolls Firepower, and the Ammo checks that it calls for. */
export function* fireWeapon(game: View, id: string, weapon: Weapon, dice = 1): Procedure<FiredWeapon> {
  const { isThrown = false, isSingleShot = false, backfireSave: need, setBy } = weapon;
  const checksAmmo = weapon.ammo !== undefined && !isSingleShot;
  const matters = checksAmmo || scoresFirepower(weapon) || need;
  const { hits, symbols } =
    matters && !isThrown ? yield* rollFirepower(game, id, dice) : { hits: 1, symbols: +isThrown };
  let failures = +isSingleShot;
  for (let count = 0; count < symbols && checksAmmo; count++)
    if (!(yield* passesAmmo(game, id, weapon, yield* chosenCache(game, id, weapon)))) failures++;
  const trait = symbols > 0 ? setBy.backfireSave : undefined;
  const backfires =
    !!trait && !(yield* rollsAtLeast(game, { label: trait.name, rule: trait.id, model: id }, need ?? 1));
  return { weapon, hits: scoresFirepower(weapon) ? hits : 1, failures, backfires };
}

/** The profiles that share this one's ammunition, itself included. */
function sharing(view: View, fighter: Model, weapon: Weapon): Weapon[] {
  const shares = (each: Weapon): boolean => each.slot === weapon.slot && each.ammo !== undefined && !each.ownMagazine;
  return weapon.ownMagazine ? [weapon] : weaponsOf(view, fighter).filter(shares);
}

function* runOut(game: View, id: string, { weapon, failures }: FiredWeapon): Procedure {
  const fighter = modelOf(game, id);
  const last = weapon.setBy.neverReloads;
  const stateOf = (each: Weapon): Magazine =>
    failures > 1 || (last && each === weapon) || magazineOf(fighter, each) === 'gone' ? 'gone' : 'empty';
  const magazines = Object.fromEntries(sharing(game, fighter, weapon).map((each) => [each.id, stateOf(each)]));
  const about = { model: id, thing: last ? weapon.name : weapon.shortName, patch: onModel(id, { magazines }) };
  if (failures > 1) yield* record({ name: 'jams', rule: weapon.setBy.firepowerDice?.id ?? 'firepower', ...about });
  else yield* record({ name: last ? 'uses-last' : 'runs-out', rule: last?.id ?? 'out-of-ammo', ...about });
}

export function* afterFiring(game: View, id: string, fired: readonly FiredWeapon[]): Procedure {
  for (const each of fired) if (each.failures > 0) yield* runOut(game, id, each);
  const backfired = fired.find((each) => each.backfires)?.weapon.setBy.backfireSave;
  if (backfired) yield* takeOutOfAction(game, id, backfired.id);
}

/** One weapon for each magazine that is Out of Ammo: its easiest profile that is neither Scarce nor Limited. */
export function emptyWeapons(view: View, fighter: Model): Weapon[] {
  const isRare = (weapon: Weapon): boolean => weapon.reload === 'cache-only' || !!weapon.neverReloads;
  const difficulty = (weapon: Weapon): number =>
    (isRare(weapon) ? 10 : 0) + (weapon.reload === 'no-check' ? 0 : (weapon.ammo ?? 0));
  const empty = weaponsOf(view, fighter)
    .filter((weapon) => magazineOf(fighter, weapon) === 'empty')
    .sort((a, b) => difficulty(a) - difficulty(b));
  return empty.filter((weapon) => empty.find((each) => sharing(view, fighter, weapon).includes(each)) === weapon);
}

export function reloadRefusal(view: View, fighter: Model, weapon: Weapon): string | undefined {
  const isOut = weapon.reload === 'cache-only' && !cacheNear(view, fighter);
  return isOut
    ? `${weapon.shortName} is ${weapon.setBy.reload?.name}: it reloads only within 1" of an ammo cache.`
    : undefined;
}

export function* reload(game: View, id: string, weapon: Weapon): Procedure {
  const fighter = modelOf(game, id);
  const rule = weapon.setBy.reload?.id ?? 'reload';
  const about = { model: id, thing: weapon.shortName };
  yield* record({ name: 'reloads', rule: 'reload', ...about });
  if (weapon.reload !== 'no-check') {
    const cache = weapon.reload === 'cache-only' ? cacheNear(game, fighter) : yield* chosenCache(game, id, weapon);
    if (!(yield* passesAmmo(game, id, weapon, cache))) return yield* record({ name: 'stays-empty', rule, ...about });
  }
  const empty = sharing(game, fighter, weapon).filter((each) => magazineOf(fighter, each) === 'empty');
  const magazines = Object.fromEntries(empty.map((each): [string, Magazine] => [each.id, 'loaded']));
  yield* record({ name: 'is-reloaded', rule, ...about, patch: onModel(id, { magazines }) });
}
