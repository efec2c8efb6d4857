// A fighter's close combat attacks as they are declared: weapons, dice, targets and what each die needs.
import { range, uniqBy } from 'es-toolkit';
import { turnBetween } from '../../../../battlefield/geometry/arcs';
import { bearing } from '../../../../battlefield/geometry/grid';
import { mapped, oneDie } from '../../../../dice/odds';
import type { Modifier } from '../../../../engine/facts';
import { cite, modifier, total, when } from '../../../../kit/modifiers';
import type { Model, View } from '../../state';
import { TRAITS } from '../../state/abilities';
import { type Check, needOf } from '../checks';
import { abilitiesOf, abilityWith, bodyOf, checkOf, engagedWith, statsOf, unitOf } from '../models';
import { isInArc } from '../sight';
import { isAcrossLowWall } from '../table';
import { fistsOf, magazineOf, type Weapon, weaponsOf } from '../weapons';
import { type Hit, type HitOdds, hitsOn, mergedHits } from './hits';

export type FightKind = 'fight' | 'charge' | 'reaction';

/** A choice of what to fight with, as the weapon behind each attack die. */
export interface Loadout {
  id: string;
  label: string;
  dice: Weapon[];
  bonuses: Modifier[];
  /** The rule that allows it against a door, if not the usual one. */
  rule?: string;
}

export interface Blow {
  weapon: Weapon;
  target: Model;
}

export interface MeleeAttack {
  /** Facing the way that it will when it strikes. */
  attacker: Model;
  fightKind: FightKind;
  hasTurned: boolean;
  bonuses: Modifier[];
  blows: Blow[];
}

/** More than any fighter carries, and few enough to list every pair. */
const MOST_IN_HAND = 8;

export const firesInCombat = ({ closeCombat }: Weapon): boolean => closeCombat === 'fires';

/** The first weapon gets any odd die. A Pistol takes one, and the rest go to a Melee weapon or are unarmed. */
function dealt(weapons: readonly Weapon[], count: number, fists: Weapon): Weapon[] {
  const pistols = weapons.filter(firesInCombat).slice(0, count);
  const [first = fists, second = first] = weapons.filter((weapon) => !firesInCombat(weapon));
  const spare = count - pistols.length;
  return [
    ...Array<Weapon>(Math.ceil(spare / 2)).fill(first),
    ...Array<Weapon>(Math.floor(spare / 2)).fill(second),
    ...pistols,
  ];
}

function labelOf(dice: readonly Weapon[]): string {
  return [...new Set(dice)]
    .map((weapon) => `${weapon.name} ×${dice.filter((each) => each === weapon).length}`)
    .join(' + ');
}

function loadoutWith(view: View, fighter: Model, fightKind: FightKind, weapons: readonly Weapon[]): Loadout {
  const abilities = abilitiesOf(view, fighter);
  const records = new Set([...weapons.flatMap(({ traits }) => traits), ...abilities]);
  const bonuses = [
    ...when(weapons.length > 1, 'dual-weapons', 1),
    ...when(fightKind === 'charge', 'charge', 1),
    ...[...records].flatMap(({ id, attackDice }) => modifier(id, attackDice?.(view, fighter, fightKind, weapons))),
  ];
  let dice = dealt(weapons, total(statsOf(view, fighter).a, bonuses), fistsOf(unitOf(view, fighter)));
  for (const { id, amendDice } of abilities) {
    const changed = amendDice?.(dice, fightKind);
    if (changed) bonuses.push(...cite([id]));
    dice = changed ?? dice;
  }
  return { id: dice.map(({ id }) => id).join(' '), label: labelOf(dice), dice, bonuses };
}

export function loadoutsOf(view: View, fighter: Model, fightKind: FightKind): Loadout[] {
  const isDisarmed = TRAITS.all().some(({ forcesUnarmed }) => forcesUnarmed?.(view, fighter, fightKind));
  const usable = weaponsOf(view, fighter)
    .filter(
      (weapon) =>
        !isDisarmed && (firesInCombat(weapon) ? magazineOf(fighter, weapon) === 'loaded' : weapon.closeCombat),
    )
    .slice(0, MOST_IN_HAND);
  const light = usable.filter((weapon) => !weapon.usedAlone);
  const pairs = light.flatMap((first) =>
    light.filter(({ slot }) => slot !== first.slot).map((second) => [first, second]),
  );
  const all = [...pairs, ...usable.map((weapon) => [weapon]), []].map((weapons) =>
    loadoutWith(view, fighter, fightKind, weapons),
  );
  return uniqBy(all, ({ dice }) => String(dice.map(({ name }) => name).sort()));
}

/** The least turn that brings every target into its arc, if any does. */
export function facingFor(view: View, fighter: Model, targets: readonly Model[]): number | undefined {
  const body = bodyOf(view, fighter);
  const covers = (facing: number): boolean =>
    targets.every((target) => isInArc({ ...body, facing }, bodyOf(view, target)));
  if (covers(fighter.facing)) return fighter.facing;
  const straight = bearing(fighter.at, targets[0]?.at ?? fighter.at);
  return range(0, 360, 5)
    .map((turn) => (straight + turn) % 360)
    .sort((a, b) => turnBetween(straight, a) - turnBetween(straight, b))
    .find(covers);
}

export function blowCheck(
  view: View,
  { attacker, fightKind, hasTurned }: MeleeAttack,
  { weapon, target }: Blow,
): Check {
  const about = { label: `To hit, ${weapon.name}`, rule: weapon.setBy.closeCombat?.id ?? 'unarmed' };
  const isReaction = fightKind === 'reaction';

  const othersOn = (fighter: Model, besides: Model): Model[] =>
    engagedWith(view, fighter).filter(({ id }) => id !== besides.id);
  const isFree = (fighter: Model): boolean => engagedWith(view, fighter).length === 1;
  const masters = othersOn(target, attacker).flatMap((friend) =>
    isFree(friend) ? [] : (abilityWith(view, friend, 'alwaysAssists') ?? []),
  );
  const modifiers = [
    ...when(weapon.closeCombat === 'strikes', 'accuracy', weapon.accuracy[1]),
    ...when(hasTurned, 'turn-to-face', -1),
    ...modifier('assist', othersOn(target, attacker).filter(isFree).length),
    ...masters.flatMap(({ id }) => modifier(id, 1)),
    ...modifier('interference', -othersOn(attacker, target).filter(isFree).length),
    ...when(isAcrossLowWall(view, bodyOf(view, attacker), bodyOf(view, target)), 'over-a-wall', -1),
    ...when(isReaction && attacker.broken, 'broken', -2),
  ];
  return { ...checkOf(view, attacker, 'ws', { ...about, modifiers, isReaction }), sixPasses: true };
}

export function hitsOfBlow(view: View, { attacker }: MeleeAttack, { weapon, target }: Blow): (natural: number) => Hit {
  return hitsOn(view, { weapon, delivery: 'blow', attacker: attacker.id, from: attacker.at, isShort: true }, target);
}

/** Up to two Parry weapons, and what abilities add. One that parries less goes first, so that it is not left with nothing to parry. */
export function parriesOf(view: View, defender: Model): Weapon[] {
  const weapons = weaponsOf(view, defender).filter((weapon) => weapon.parries);
  const reach = (weapon: Weapon): number =>
    TRAITS.all().filter((trait) => trait.parriedBy?.(weapon.traits.map(({ id }) => id))).length;
  const blades = uniqBy(weapons, ({ slot }) => slot)
    .sort((a, b) => reach(b) - reach(a))
    .slice(0, 2)
    .reverse();
  const best = blades.at(-1) ?? fistsOf(unitOf(view, defender));
  const added = abilitiesOf(view, defender).flatMap((ability) =>
    Array<Weapon>(ability.parries ?? 0).fill({ ...best, setBy: { ...best.setBy, parries: ability } }),
  );
  return [...blades, ...added];
}

/** The hit, if any, of one attack die. */
export function blowOdds(view: View, attack: MeleeAttack, blow: Blow): HitOdds {
  const [need, hitOn] = [needOf(blowCheck(view, attack, blow)), hitsOfBlow(view, attack, blow)];
  return mergedHits(mapped(oneDie(6), (face) => (face >= need ? [hitOn(face)] : [])));
}
