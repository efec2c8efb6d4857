// What a hit is, fixed before anything is rolled for it. The dice and the odds both read this description.
import { baseRadius } from '../../../../battlefield/geometry/body';
import { pointDistance } from '../../../../battlefield/geometry/distance';
import type { Point } from '../../../../battlefield/geometry/grid';
import { derivedFrom } from '../../../../battlefield/memo';
import { certain, followed, mapped, merged, type Odds } from '../../../../dice/odds';
import { modifier, when } from '../../../../kit/modifiers';
import type { Ability, Trait } from '../../abilities/hooks';
import type { Model, View } from '../../state';
import type { Unit } from '../../state/force';
import { type Check, needOf, umpireBonus } from '../checks';
import { abilitiesOf, bodyOf, isActive, isStanding, statsOf, toughnessOf, unitOf } from '../models';
import { coverFrom, isInArc } from '../sight';
import { type Weapon, weaponsOf } from '../weapons';

/** Where hits come from. */
export interface HitSource {
  weapon: Weapon;
  delivery: 'shot' | 'blow' | 'blast' | 'flame' | 'hazard';
  attacker?: string;
  /** Where the attacker stands, or the centre of a blast. */
  from?: Point;
  /** Where a flame is pointed. */
  towards?: Point;
  isShort?: boolean;
  /** It is a Rapid Fire hit after the first. */
  isExtra?: boolean;
}

export interface Hit extends HitSource {
  target: string;
  /** The natural hit roll, or 0 if there was none. */
  natural: number;
  targetStrength: number;
  isFromBehind: boolean;
  /** The target's abilities, and those of its weapons' traits that defend it. */
  guards: readonly Ability[];
  isGas?: boolean;
  pins: boolean;
  /** Nothing lets the target stay on its feet. */
  isOverwhelming?: boolean;
  strength: number;
  /** As it was before the attack. */
  toughness: number;
  /** It goes straight to the save. */
  skipsWoundRoll?: boolean;
  /** What the wound roll needs, if Strength and Toughness do not settle it. */
  woundsOn?: number;
  /** Nothing, if none is allowed. It may need more than a die can show: see `usableSave`. */
  save: Check | undefined;
  /** A roll that cancels the hit, and is taken in place of the save. */
  field?: { rule: string; need: number };
  damage: number;
  isHarmless?: boolean;
  isFatal?: boolean;

  /** The traits that changed it. */
  amendedBy: string[];
}

export type Hits = readonly [Hit, ...Hit[]];

/** Every way that an attack's hits on one fighter may land. */
export type HitOdds = Odds<readonly Hit[]>;

export const SAVES: Record<Unit['armour'], number> = { none: 7, light: 6, plate: 6, mesh: 5, heavy: 4 };

export function woundNeed(strength: number, toughness: number): number {
  if (strength >= 2 * toughness) return 2;
  if (2 * strength <= toughness) return 6;
  return strength > toughness ? 3 : strength === toughness ? 4 : 5;
}

export function woundNeedOf({ woundsOn, strength, toughness }: Hit): number {
  return woundsOn ?? woundNeed(strength, toughness);
}

export function usableSave({ save }: Pick<Hit, 'save'>): Check | undefined {
  return save && needOf(save) <= 6 ? save : undefined;
}

/** The hit's save, with a modifier from this rule in place of any that it had. */
export function withSaveModifier({ save }: Hit, rule: string, value: number): Pick<Hit, 'save'> {
  const others = save?.modifiers.filter((each) => each.rule !== rule) ?? [];
  return { save: save && { ...save, modifiers: [...modifier(rule, value), ...others] } };
}

/** It comes from within the arc of a target that is standing. */
export function isFromInFront({ from, isFromBehind }: Hit): boolean {
  return from !== undefined && !isFromBehind;
}

/** A roll that must reach the target's Toughness, and that a 6 always makes. */
export function toughnessNeed({ toughness }: Hit): number {
  return Math.min(6, toughness);
}

function saveOf(view: View, source: HitSource, target: Model): Check {
  const { weapon, delivery, attacker = '', from } = source;
  const { armour } = unitOf(view, target);
  const origin = delivery === 'blast' ? from : delivery === 'flame' ? view.state.fighters[attacker] : undefined;
  const cover = origin ? coverFrom(view, origin, target) : 'open';
  const modifiers = [
    ...when(cover !== 'open', 'template-cover', cover === 'partial' ? 1 : 2),
    ...modifier('armour-piercing', weapon.ap),
    ...umpireBonus(view, target.side),
  ];
  const about = { label: 'Save', rule: 'save-roll', side: target.side, model: target.id };
  return { ...about, stat: 'Armour', base: SAVES[armour], modifiers };
}

function facesSource(view: View, { attacker, delivery, from }: HitSource, target: Model): boolean {
  if (!from || !isStanding(target)) return false;
  // A blast on its own base has no direction, and is taken to come from the firer.
  const isOnIt = pointDistance(from, target.at) < baseRadius(bodyOf(view, target).shape);
  const striker = delivery === 'blast' && !isOnIt ? undefined : view.state.fighters[attacker ?? ''];
  return isInArc(bodyOf(view, target), striker ? bodyOf(view, striker) : from);
}

export function amended(plain: Hit): Hit {
  let hit = plain;
  for (const trait of plain.weapon.traits) {
    const changes = trait.amend?.(hit);
    if (changes) hit = { ...hit, ...changes, amendedBy: [...hit.amendedBy, trait.id] };
  }
  return hit;
}

/** A hit before its traits, on something with this Toughness and nothing else to it. */
export function plainHit(source: HitSource, target: string, toughness: number): Hit {
  const { strength, damage } = source.weapon;
  const bare = {
    natural: 0,
    targetStrength: Infinity,
    isFromBehind: false,
    guards: [],
    pins: false,
    save: undefined,
  };
  return { ...source, ...bare, target, strength, toughness, damage, amendedBy: [] };
}

function guardsOf(view: View, target: Model): readonly Ability[] {
  const shields = weaponsOf(view, target).flatMap(({ traits }) => traits.filter(({ defends }) => defends));
  return shields.length > 0 ? [...new Set([...shields, ...abilitiesOf(view, target)])] : abilitiesOf(view, target);
}

/** Changes the hit in place. */
function defended(hit: Hit, target: Model): Hit {
  for (const { defends } of hit.guards) if (defends) Object.assign(hit, defends(hit, target));
  return hit;
}

/** Describes the source's hits on a fighter as it stands now, for any natural hit roll. */
export function hitsOn(view: View, source: HitSource, target: Model): (natural: number) => Hit {
  const plain: Hit = {
    ...plainHit(source, target.id, toughnessOf(view, target)),
    isFromBehind: source.from !== undefined && !facesSource(view, source, target),
    targetStrength: statsOf(view, target).s,
    guards: guardsOf(view, target),
    pins: source.delivery !== 'blow' && source.delivery !== 'hazard' && isActive(view, target),
    save: saveOf(view, source, target),
  };
  return (natural) => defended(amended({ ...plain, natural }), target);
}

/** What stands in for the hit's Damage, if anything does. */
export function substituteOf({ weapon }: Pick<Hit, 'weapon'>): Trait['inflicts'] {
  return weapon.traits.find((trait) => trait.inflicts)?.inflicts;
}

/** A shot on no fighter in particular, which shows what the weapon's traits always do to a hit. */
export const typicalHit = derivedFrom((weapon: Weapon) =>
  amended({ ...plainHit({ weapon, delivery: 'shot' }, '', 3), pins: true }),
);

/** The hit of something that nobody aims: a fall, a fire or a door. */
export function hazardOn(view: View, weapon: Weapon, target: Model): Hit {
  return hitsOn(view, { weapon, delivery: 'hazard' }, target)(0);
}

/** A blast there has no direction, and pushes any way. */
export function isCentredOn(from: Point, { at }: Model): boolean {
  return Math.abs(from.x - at.x) + Math.abs(from.y - at.y) <= 0.02;
}

/** Hits that differ in nothing but a natural roll that triggers nothing are the same to the odds. */
export function mergedHits(odds: HitOdds): HitOdds {
  return merged(odds, (hits) => String(hits.map(({ weapon, amendedBy }) => `${weapon.id} ${amendedBy}`).sort()));
}

/** The hits of several dice or weapons, all together. */
export function allHits(parts: readonly HitOdds[]): HitOdds {
  const both = (sofar: HitOdds, more: HitOdds): HitOdds =>
    mergedHits(followed(sofar, (hits) => mapped(more, (others) => [...hits, ...others])));
  return parts.reduce(both, certain([]));
}
