// Firepower dice, Ammo checks and reloading.
import { percent } from '../../../display/text';
import type { Procedure } from '../../../engine/procedure';
import { when } from '../../../kit/modifiers';
import { type Arm, armsOf, magazineOf, scoresFirepower } from '../queries/arms';
import { bodyOf, modelOf } from '../queries/models';
import { isWithin } from '../queries/table';
import type { Casket, Magazine, Model, View } from '../state';
import { onModel, record } from '../state/record';
import { casketBody } from './caskets';
import { type Check, chanceOf, needOf, throwDice, umpireBonus } from './dice';
import { takeOutOfAction } from './injuries';
import { confirm } from './questions';
import { rollFirepower } from './special-dice';

export const LOWER_DIE = 'Ammo (lower die)';

/** What firing has done to the weapon and its owner. It counts once the attack is resolved. */
export interface Discharge {
  arm: Arm;
  hits: number;
  failures: number;
  backfires: boolean;
}

export function cacheNear(view: View, fighter: Model): Casket | undefined {
  const body = bodyOf(view, fighter);
  return view.state.caskets.find((each) => each.kind === 'ammo-cache' && isWithin(view, body, casketBody(each), 1));
}

export function ammoCheck(view: View, fighter: Model, arm: Arm, cache: Casket | undefined): Check {
  const rule = arm.traits.find((trait) => trait.ammoDice)?.id ?? 'ammo-check';
  const modifiers = [...when(cache !== undefined, 'ammo-cache', 2), ...umpireBonus(view, fighter.side)];
  return { label: 'Ammo', rule, side: fighter.side, model: fighter.id, stat: 'Ammo', base: arm.ammo ?? 1, modifiers };
}

function diceFor(arm: Arm): number {
  return Math.max(1, ...arm.traits.map((trait) => trait.ammoDice ?? 1));
}

export function ammoChance(view: View, fighter: Model, arm: Arm): number {
  return arm.ammo ? chanceOf(ammoCheck(view, fighter, arm, cacheNear(view, fighter))) ** diceFor(arm) : 1;
}

/** The chance that firing leaves it Out of Ammo. */
export function emptyingChance(view: View, fighter: Model, arm: Arm, dice: number): number {
  const fails = 1 - ammoChance(view, fighter, arm);
  return arm.traits.some((trait) => trait.alwaysChecksAmmo) ? fails : 1 - (1 - fails / 6) ** dice;
}

function* passesAmmo(game: View, id: string, arm: Arm, cache: Casket | undefined): Procedure<boolean> {
  const check = ammoCheck(game, modelOf(game, id), arm, cache);
  const faces = yield* throwDice(game, check, diceFor(arm));
  const { rule, side, stat, base, modifiers } = check;
  const label = faces.length > 1 ? LOWER_DIE : 'Ammo';
  const roll = { label, faces, need: needOf(check), base };
  yield* record({ name: 'checks', rule, side, model: id, thing: stat, modifiers, roll });
  if (cache && Math.min(...faces) === 6) {
    const caskets = game.state.caskets.filter((each) => each.id !== cache.id);
    yield* record({ name: 'empties-cache', rule: 'ammo-cache', at: cache.at, patch: { caskets } });
  }
  return Math.min(...faces) >= needOf(check);
}

function* chosenCache(game: View, id: string, arm: Arm): Procedure<Casket | undefined> {
  const fighter = modelOf(game, id);
  const cache = cacheNear(game, fighter);
  const question = { side: fighter.side, topic: 'use-cache', model: id, thing: arm.weaponName } as const;
  if (!cache) return undefined;
  const odds = (used?: Casket): string =>
    `${percent(chanceOf(ammoCheck(game, fighter, arm, used)) ** diceFor(arm))} to pass`;
  return (yield* confirm(question, { yes: `Use the cache: ${odds(cache)}`, no: `Leave it: ${odds()}` }))
    ? cache
    : undefined;
}

/** Rolls Firepower, and the Ammo checks that it calls for. */
export function* discharge(game: View, id: string, arm: Arm, dice = 1): Procedure<Discharge> {
  const isThrown = arm.traits.some((trait) => trait.alwaysChecksAmmo);
  const matters = arm.ammo !== undefined || scoresFirepower(arm) || arm.traits.some((trait) => trait.backfires);
  const { hits, symbols } =
    matters && !isThrown ? yield* rollFirepower(game, id, dice) : { hits: 1, symbols: +isThrown };
  let [failures, backfires] = [0, false];
  for (let count = 0; count < symbols && arm.ammo; count++)
    if (!(yield* passesAmmo(game, id, arm, yield* chosenCache(game, id, arm)))) failures++;
  for (const trait of symbols > 0 ? arm.traits : [])
    if (trait.backfires && (yield* trait.backfires(game, id))) backfires = true;
  return { arm, hits: scoresFirepower(arm) ? hits : 1, failures, backfires };
}

/** The profiles that share this one's ammunition, itself included. */
function sharing(view: View, fighter: Model, arm: Arm): Arm[] {
  const isApart = (each: Arm): boolean => each.traits.some((trait) => trait.ownMagazine);
  const shares = (each: Arm): boolean => each.slot === arm.slot && each.ammo !== undefined && !isApart(each);
  return isApart(arm) ? [arm] : armsOf(view, fighter).filter(shares);
}

function* runOut(game: View, id: string, { arm, failures }: Discharge): Procedure {
  const fighter = modelOf(game, id);
  const last = arm.traits.find((trait) => trait.neverReloads);
  const stateOf = (each: Arm): Magazine =>
    failures > 1 || (last && each === arm) || magazineOf(fighter, each) === 'gone' ? 'gone' : 'empty';
  const magazines = Object.fromEntries(sharing(game, fighter, arm).map((each) => [each.id, stateOf(each)]));
  const about = { model: id, thing: last ? arm.name : arm.weaponName, patch: onModel(id, { magazines }) };
  if (failures > 1) yield* record({ name: 'jams', rule: 'rapid-fire', ...about });
  else yield* record({ name: last ? 'uses-last' : 'runs-out', rule: last?.id ?? 'out-of-ammo', ...about });
}

export function* settleDischarges(game: View, id: string, discharges: readonly Discharge[]): Procedure {
  for (const each of discharges) if (each.failures > 0) yield* runOut(game, id, each);
  if (discharges.some((each) => each.backfires)) yield* takeOutOfAction(game, id, 'unstable');
}

function reloadOf(arm: Arm): Arm['traits'][number]['reload'] {
  return arm.traits.find((trait) => trait.reload)?.reload;
}

/** One arm for each magazine that is Out of Ammo: its easiest profile that is neither Scarce nor Limited. */
export function emptyArms(view: View, fighter: Model): Arm[] {
  const isRare = (arm: Arm): boolean =>
    reloadOf(arm) === 'cache-only' || arm.traits.some((trait) => trait.neverReloads);
  const difficulty = (arm: Arm): number => (isRare(arm) ? 10 : 0) + (reloadsFreely(arm) ? 0 : (arm.ammo ?? 0));
  const empty = armsOf(view, fighter)
    .filter((arm) => magazineOf(fighter, arm) === 'empty')
    .sort((a, b) => difficulty(a) - difficulty(b));
  return empty.filter((arm) => empty.find((each) => sharing(view, fighter, arm).includes(each)) === arm);
}

export function reloadRefusal(view: View, fighter: Model, arm: Arm): string | undefined {
  const isOut = reloadOf(arm) === 'cache-only' && !cacheNear(view, fighter);
  return isOut ? `${arm.weaponName} is Scarce: it reloads only within 1" of an ammo cache.` : undefined;
}

export function reloadsFreely(arm: Arm): boolean {
  return reloadOf(arm) === 'no-check';
}

export function* reload(game: View, id: string, arm: Arm): Procedure {
  const fighter = modelOf(game, id);
  const rule = arm.traits.find((trait) => trait.reload)?.id ?? 'reload';
  const about = { model: id, thing: arm.weaponName };
  yield* record({ name: 'reloads', rule: 'reload', ...about });
  if (!reloadsFreely(arm)) {
    const cache = reloadOf(arm) === 'cache-only' ? cacheNear(game, fighter) : yield* chosenCache(game, id, arm);
    if (!(yield* passesAmmo(game, id, arm, cache))) return yield* record({ name: 'stays-empty', rule, ...about });
  }
  const empty = sharing(game, fighter, arm).filter((each) => magazineOf(fighter, each) === 'empty');
  const magazines = Object.fromEntries(empty.map((each): [string, Magazine] => [each.id, 'loaded']));
  yield* record({ name: 'is-reloaded', rule, ...about, patch: onModel(id, { magazines }) });
}
