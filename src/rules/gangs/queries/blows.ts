// A fighter's close combat attacks as they are declared: weapons, dice, targets and what each die needs.

import { uniqBy } from 'es-toolkit';
import { turnBetween } from '../../../battlefield/geometry/arcs';
import { bearing } from '../../../battlefield/geometry/grid';
import type { Modifier } from '../../../engine/facts';
import { modifier, total, when } from '../../../kit/modifiers';
import {
  branch,
  firepowerSpread,
  healthOf,
  hitKey,
  type Landings,
  type Spread,
  severityOfHit,
  withLandings,
} from '../odds/wounds';
import { type Check, chanceOf, FACES, needOf, sum } from '../procedures/dice';
import type { Model, View } from '../state';
import { type Arm, armsOf, fistsOf, has, magazineOf, scoresFirepower } from './arms';
import { type Hit, hitsOn } from './hits';
import { bodyOf, checkOf, engagedWith, statsOf } from './models';
import { isInArc } from './sight';
import { isAcrossLowWall } from './table';

export type Occasion = 'fight' | 'charge' | 'reaction';

/** A choice of weapons, as the arm that takes each attack die. */
export interface Loadout {
  id: string;
  label: string;
  dice: Arm[];
  bonuses: Modifier[];
}

interface Blow {
  arm: Arm;
  target: Model;
}

export interface Assault {
  /** Facing the way that it will when it strikes. */
  attacker: Model;
  occasion: Occasion;
  hasTurned: boolean;
  bonuses: Modifier[];
  blows: Blow[];
}

/** More than any fighter carries, and few enough to list every pair. */
const MOST_ARMS = 8;

const isPistol = (arm: Arm): boolean => has(arm, 'pistol') && !has(arm, 'melee');

/** The first arm gets any odd die. A Pistol takes one, and the rest go to a Melee weapon or are unarmed. */
function dealt(arms: readonly Arm[], count: number, fists: Arm): Arm[] {
  const pistols = arms.filter(isPistol).slice(0, count);
  const [first = fists, second = first] = arms.filter((arm) => !isPistol(arm));
  const spare = count - pistols.length;
  return [
    ...Array<Arm>(Math.ceil(spare / 2)).fill(first),
    ...Array<Arm>(Math.floor(spare / 2)).fill(second),
    ...pistols,
  ];
}

function labelOf(dice: readonly Arm[]): string {
  return [...new Set(dice)].map((arm) => `${arm.name} ×${dice.filter((each) => each === arm).length}`).join(' + ');
}

export function loadoutsOf(view: View, fighter: Model, occasion: Occasion): Loadout[] {
  const isDisarmed = occasion === 'reaction' && view.state.combat.disarmed.includes(fighter.id);
  const usable = armsOf(view, fighter)
    .filter((arm) => !isDisarmed && (has(arm, 'melee') || (isPistol(arm) && magazineOf(fighter, arm) === 'loaded')))
    .slice(0, MOST_ARMS);
  const light = usable.filter((arm) => !has(arm, 'unwieldy'));
  const pairs = light.flatMap((first) =>
    light.filter(({ slot }) => slot !== first.slot).map((second) => [first, second]),
  );
  const all = [...pairs, ...usable.map((arm) => [arm]), []].map((arms) => {
    const bonuses = [...when(arms.length > 1, 'dual-weapons', 1), ...when(occasion === 'charge', 'charge', 1)];
    const dice = dealt(arms, total(statsOf(view, fighter).a, bonuses), fistsOf(view, fighter));
    return { id: dice.map(({ id }) => id).join(' '), label: labelOf(dice), dice, bonuses };
  });
  return uniqBy(all, ({ dice }) => String(dice.map(({ name }) => name).sort()));
}

/** The least turn that brings every target into its arc, if any does. */
export function facingFor(view: View, fighter: Model, targets: readonly Model[]): number | undefined {
  const body = bodyOf(view, fighter);
  const covers = (facing: number): boolean =>
    targets.every((target) => isInArc({ ...body, facing }, bodyOf(view, target)));
  if (covers(fighter.facing)) return fighter.facing;
  const straight = bearing(fighter.at, targets[0]?.at ?? fighter.at);
  return Array.from({ length: 72 }, (_, step) => (straight + step * 5) % 360)
    .sort((a, b) => turnBetween(straight, a) - turnBetween(straight, b))
    .find(covers);
}

export function blowCheck(view: View, { attacker, occasion, hasTurned }: Assault, { arm, target }: Blow): Check {
  const about = {
    label: `To hit, ${arm.name}`,
    rule: has(arm, 'melee') ? 'melee' : isPistol(arm) ? 'pistol' : 'unarmed',
  };
  const reacts = occasion === 'reaction';
  if (reacts && attacker.blinded)
    return { ...checkOf(view, attacker, 'ws', about), rule: 'flash', stat: 'Blinded', base: 6 };
  const onlyOn = (fighter: Model, besides: Model): number =>
    engagedWith(view, fighter).filter((each) => each.id !== besides.id && engagedWith(view, each).length === 1).length;
  const modifiers = [
    ...when(has(arm, 'melee'), 'accuracy', arm.accuracy[1]),
    ...when(hasTurned, 'turn-to-face', -1),
    ...modifier('assist', onlyOn(target, attacker)),
    ...modifier('interference', -onlyOn(attacker, target)),
    ...when(isAcrossLowWall(view, bodyOf(view, attacker), bodyOf(view, target)), 'over-a-wall', -1),
    ...when(reacts && attacker.broken, 'broken', -2),
    ...when(reacts && view.state.combat.entangled.includes(attacker.id), 'entangle', -2),
  ];
  return { ...checkOf(view, attacker, 'ws', { ...about, modifiers }), sixPasses: true };
}

export function hitsOfBlow(view: View, { attacker }: Assault, { arm, target }: Blow): (natural: number) => Hit {
  return hitsOn(view, { arm, delivery: 'blow', attacker: attacker.id, from: attacker.at, isShort: true }, target);
}

/** Up to two Parry weapons. One that parries less goes first, so that it is not left with nothing to parry. */
export function parriesOf(view: View, defender: Model): Arm[] {
  const arms = armsOf(view, defender).filter((arm) => has(arm, 'parry'));
  const reach = (arm: Arm): number => Number(arm.traits.some(({ id }) => id === 'power'));
  return uniqBy(arms, ({ slot }) => slot)
    .sort((a, b) => reach(b) - reach(a))
    .slice(0, 2)
    .reverse();
}

/** The hits that a weapon can parry, the most dangerous first. */
export function parriable(view: View, defender: Model, parry: Arm, hits: readonly Hit[]): Hit[] {
  const ids = parry.traits.map(({ id }) => id);
  const health = healthOf(view, defender);
  return hits
    .filter(({ arm }) => arm.traits.every((trait) => trait.parriedBy?.(ids) ?? true))
    .map((hit) => ({ hit, severity: severityOfHit(health, hit) }))
    .sort((a, b) => b.severity - a.severity)
    .map(({ hit }) => hit);
}

function landingsOfBlow(view: View, assault: Assault, blow: Blow): Landings {
  const need = needOf(blowCheck(view, assault, blow));
  const hitOn = hitsOfBlow(view, assault, blow);
  return withLandings(
    view,
    [[[], 1]],
    FACES.map((face) => [face >= need ? [hitOn(face)] : [], 1 / 6]),
  );
}

interface Parried {
  open: readonly Hit[];
  /** Re-rolled already, and so safe from a second parry. */
  kept: readonly Hit[];
}

function afterParries(view: View, assault: Assault, target: Model, landings: Landings): Landings {
  const keyOf = ({ open, kept }: Parried): string =>
    [open, kept].map((hits) => hits.map((hit) => hitKey(view, hit))).join('|');
  const start: Spread<Parried> = landings.map(([open, chance]) => [{ open, kept: [] }, chance]);
  const parried = parriesOf(view, target).reduce((spread, parry) => {
    const reRoll = ({ open, kept }: Parried): Spread<Parried> => {
      const [worst] = parriable(view, target, parry, open);
      if (!worst) return [[{ open, kept }, 1]];
      const rest = open.toSpliced(open.indexOf(worst), 1);
      const again = landingsOfBlow(view, assault, { arm: worst.arm, target });
      return again.map(([hits, chance]) => [{ open: rest, kept: [...kept, ...hits] }, chance]);
    };
    return branch(spread, reRoll, keyOf);
  }, start);
  return parried.map(([{ open, kept }, chance]) => [[...open, ...kept], chance]);
}

/** A Rapid Fire Pistol's hit is as many as its Firepower die shows. */
function withFirepower(view: View, hits: readonly Hit[]): Landings {
  const copiesOf = (hit: Hit): Landings =>
    scoresFirepower(hit.arm)
      ? firepowerSpread(1).map(([count, chance]) => [Array(count).fill(hit), chance])
      : [[[hit], 1]];
  return hits.reduce<Landings>((sofar, hit) => withLandings(view, sofar, copiesOf(hit)), [[[], 1]]);
}

/** How the blows aimed at one target land, if it parries the most dangerous hits. */
export function landingsOfAssault(view: View, assault: Assault, target: Model): Landings {
  const sorted = (hits: readonly Hit[]): string => String(hits.map((hit) => hitKey(view, hit)).sort());
  const same = (hits: readonly Hit[]): Landings => [[hits, 1]];
  const rolled = assault.blows
    .filter((blow) => blow.target.id === target.id)
    .reduce<Landings>(
      (sofar, blow) => branch(withLandings(view, sofar, landingsOfBlow(view, assault, blow)), same, sorted),
      [[[], 1]],
    );
  return branch(afterParries(view, assault, target, rolled), (hits) => withFirepower(view, hits), sorted);
}

/** A quick measure of a loadout, to put the best one first. A weapon that may blow up is never preselected. */
export function promiseOf(view: View, assault: Assault): number {
  const worth = (blow: Blow): number =>
    chanceOf(blowCheck(view, assault, blow)) *
      severityOfHit(healthOf(view, blow.target), hitsOfBlow(view, assault, blow)(4)) -
    (has(blow.arm, 'unstable') ? 10 : 0);
  return sum(assault.blows.map(worth));
}
