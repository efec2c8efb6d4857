// The form of a ranged attack, and the attack that a filled-in form declares.

import { maxBy, range } from 'es-toolkit';
import { stepFrom, turnBetween } from '../../../battlefield/geometry/arcs';
import { bearing, type Point, roundedPoint } from '../../../battlefield/geometry/grid';
import { floorBeneath } from '../../../battlefield/terrain/floors';
import { type Answer, isOpen, type Option, type Row, toggleRow } from '../../../engine/choices';
import { perModel } from '../../../kit/memory';
import { ratingOfShot } from '../odds/attacks';
import { mayTurn, progressOf } from '../queries/actions';
import { type RangedAttack, rangeTo, TOLERANCE, targetFault } from '../queries/combat/targeting';
import { FLAME_LENGTH, FLAME_SWING, scorchedBy } from '../queries/combat/templates';
import { doorNamed, harmsDoors, outFrom } from '../queries/doors';
import { bodyOf, distanceBetween, enemiesOf } from '../queries/models';
import { isInArc, seenWith, seesDoor, seesPoint } from '../queries/sight';
import { inchesText, raisedBy, terrainIn } from '../queries/table';
import {
  coversArea,
  isFlame,
  isRanged,
  mostFirepower,
  unloadedRefusal,
  type Weapon,
  weaponsOf,
} from '../queries/weapons';
import type { Model, View } from '../state';
import type { Acting } from './action';

/** One of the ranged actions: how it fires, and whether it takes only weapons that cover an area. */
export interface ShotKind extends Pick<RangedAttack, 'mode' | 'modifiers' | 'isAnswering'> {
  atSpot?: boolean;
}

type AimedAt = Pick<Answer, 'target' | 'at'>;

export function rangedWeapons({ view, fighter }: Acting, { atSpot }: ShotKind): Weapon[] {
  return weaponsOf(view, fighter).filter((weapon) => isRanged(weapon) && (!atSpot || coversArea(weapon)));
}

function spotOf(view: View, at: Point): Point {
  return floorBeneath(terrainIn(view), raisedBy(roundedPoint(at), 0.1)).at;
}

/** As near to the target as a flame can be swung. */
function swungTowards({ shooter, at }: RangedAttack): Point {
  const wanted = bearing(shooter.at, at);
  if (turnBetween(shooter.facing, wanted) <= FLAME_SWING) return at;
  const isClockwise = (wanted - shooter.facing + 360) % 360 < 180;
  const inches = Math.sqrt((at.x - shooter.at.x) ** 2 + (at.y - shooter.at.y) ** 2);
  return { ...stepFrom(shooter.at, shooter.facing + (isClockwise ? FLAME_SWING : -FLAME_SWING), inches), z: at.z };
}

function bareAttack(
  acting: Acting,
  { mode, modifiers, isAnswering }: ShotKind,
  aim: AimedAt,
  weapon: Weapon,
): RangedAttack {
  const { view, fighter } = acting;
  const target = view.state.fighters[aim.target ?? ''];
  const door = aim.target !== undefined && !target ? doorNamed(view, aim.target) : undefined;
  const at =
    target?.at ??
    (door ? outFrom(door, fighter.at, 0.2) : spotOf(view, aim.at ?? stepFrom(fighter.at, fighter.facing, 3)));
  const turns = mode === 'blind-fire' || (mode === 'shoot' && mayTurn(acting));
  const shooter = turns ? { ...fighter, facing: bearing(fighter.at, at) } : fighter;
  const isAimed = mode === 'shoot' && progressOf(acting).used.includes('aim');
  const attack: RangedAttack = {
    shooter,
    mode,
    weapons: [weapon],
    dice: mostFirepower(weapon),
    isAimed,
    modifiers,
    isAnswering,
    target,
    door,
    at,
  };
  return target && mode === 'shoot' && isFlame(weapon) ? { ...attack, at: swungTowards(attack) } : attack;
}

function flameRefusal(view: View, attack: RangedAttack): string | undefined {
  const { shooter, target, door, at, mode } = attack;
  if (target && mode === 'ductway') return targetFault(view, attack, target);
  if (target)
    return scorchedBy(view, attack).some(({ id }) => id === target.id) ? undefined : 'The flame does not reach.';
  if (rangeTo(view, shooter, { ...at, z: shooter.at.z }) <= 0) return 'Point it away from the firer.';
  if (turnBetween(shooter.facing, bearing(shooter.at, at)) > FLAME_SWING)
    return `More than ${FLAME_SWING}° from its facing.`;
  return door && rangeTo(view, shooter, at) > FLAME_LENGTH ? 'The flame does not reach.' : undefined;
}

function aimRefusal(view: View, attack: RangedAttack): string | undefined {
  const { shooter, target, door, at, weapons } = attack;
  const [weapon] = weapons;
  if (door && !harmsDoors(weapon)) return 'It cannot harm a door.';
  if (door && !seesDoor(seenWith(view, weapon), shooter, door)) return 'Out of sight.';
  if (isFlame(weapon)) return flameRefusal(view, attack);
  if (target) return targetFault(view, attack, target);
  if (!isInArc(bodyOf(view, shooter), door ?? at)) return 'Outside the vision arc.';
  if (door) return rangeTo(view, shooter, at) > weapon.long ? 'Out of range.' : undefined;
  if (floorBeneath(terrainIn(view), raisedBy(at, 0.1)).pitfall) return 'There is no floor there.';
  return seesPoint(seenWith(view, weapon), shooter, at) ? undefined : 'Out of sight.';
}

/** Why a weapon cannot be fired now, whatever at. */
export function weaponRefusal(acting: Acting, { mode }: ShotKind, weapon: Weapon): string | undefined {
  const unloaded = unloadedRefusal(acting.fighter, weapon);
  if (unloaded || weapon.shotActions === 1) return unloaded;
  const trait = weapon.setBy.shotActions?.name;
  if (mode !== 'shoot') return `Too ${trait} to fire that way.`;
  return progressOf(acting).spent > 0 ? `${trait}: shooting it takes both actions.` : undefined;
}

function refusalWith(acting: Acting, kind: ShotKind, aim: AimedAt, weapon: Weapon): string | undefined {
  return weaponRefusal(acting, kind, weapon) ?? aimRefusal(acting.view, bareAttack(acting, kind, aim, weapon));
}

/** An enemy that no weapon reaches is no target, although a shot may be wasted on one that another weapon would reach. */
function rangeRefusal({ view, fighter }: Acting, { mode }: ShotKind, id: string, weapon: Weapon): string | undefined {
  const target = view.state.fighters[id];
  if (!target || mode === 'ductway' || isFlame(weapon)) return undefined;
  const inches = distanceBetween(view, fighter, target);
  return inches > weapon.long + TOLERANCE
    ? `Out of range: ${inchesText(inches)} away, and it reaches ${weapon.long}".`
    : undefined;
}

/** Why no weapon can be used on this target. A weapon that is ready gives the more telling reason. */
export function targetRefusal(acting: Acting, kind: ShotKind, target: string): string | undefined {
  const ready = rangedWeapons(acting, kind).filter((weapon) => !weaponRefusal(acting, kind, weapon));
  let first: string | undefined;
  for (const weapon of ready) {
    const refusal = refusalWith(acting, kind, { target }, weapon) ?? rangeRefusal(acting, kind, target, weapon);
    if (!refusal) return undefined;
    first ??= refusal;
  }
  return first ?? 'No weapon is ready.';
}

interface WeaponQuestion {
  id: string;
  acting: Acting;
  kind: ShotKind;
  aim: AimedAt;
}

function weaponChoice(view: View, { acting, kind, aim }: WeaponQuestion): { options: Option[]; best: string } {
  const weapons = rangedWeapons(acting, kind);
  const options = weapons.map((weapon) => ({
    id: weapon.id,
    label: weapon.name,
    refusal: refusalWith(acting, kind, aim, weapon),
  }));
  const open = weapons.filter((_, index) => isOpen(options[index] ?? {}));
  const ratingOf = (weapon: Weapon): number =>
    open.length > 1 ? ratingOfShot(view, bareAttack(acting, kind, aim, weapon)) : 0;
  const best = maxBy(open, ratingOf) ?? weapons.find((weapon) => !weaponRefusal(acting, kind, weapon));
  return { options, best: best?.id ?? '' };
}

const weaponChoices = perModel(weaponChoice);

function weaponRow(acting: Acting, kind: ShotKind, answer: Answer): Row {
  const { target, at } = answer;
  const query = {
    id: `${acting.fighter.id} ${kind.mode} ${kind.atSpot} ${target}`,
    acting,
    kind,
    aim: { target, at },
  };
  const { options, best } = (target === undefined ? weaponChoice : weaponChoices)(acting.view, query);
  return { id: 'weapon', label: 'Weapon', options, value: answer.rows?.weapon ?? best };
}

function secondPistols(acting: Acting, kind: ShotKind, first: Weapon): Weapon[] {
  const isPistol = (weapon: Weapon): boolean =>
    weapon.twinModifier !== undefined && !coversArea(weapon) && !weaponRefusal(acting, kind, weapon);
  if (kind.mode !== 'shoot' || !isPistol(first)) return [];
  return rangedWeapons(acting, kind).filter((weapon) => weapon.slot !== first.slot && isPistol(weapon));
}

/** The second Pistol's shot at another enemy, made while facing the first. */
function splitShot(first: RangedAttack, weapon: Weapon, target: Model): RangedAttack {
  return { ...first, weapons: [weapon], target, at: target.at };
}

function secondTargets(view: View, first: RangedAttack, second: Weapon | undefined): Option[] {
  if (!second?.splitsFire || !first.target) return [];
  const isOn = (enemy: Model): boolean =>
    enemy.id !== first.target?.id &&
    distanceBetween(view, first.shooter, enemy) <= second.long &&
    !targetFault(view, splitShot(first, second, enemy), enemy);
  return [first.target, ...enemiesOf(view, first.shooter).filter(isOn)].map(({ id, name }) => ({ id, label: name }));
}

function choiceRow(answer: Answer, id: string, label: string, options: Option[]): Row[] {
  return options.length > 1 ? [{ id, label, options, value: answer.rows?.[id] ?? options[0]?.id ?? '' }] : [];
}

/** Whether there is an action to spare for Aim, and a hit roll for it to help. */
export function mayAim(acting: Acting, { mode }: ShotKind, weapon: Weapon): boolean {
  return mode === 'shoot' && progressOf(acting).spent === 0 && weapon.shotActions === 1 && !isFlame(weapon);
}

export function shotRows(acting: Acting, kind: ShotKind, answer: Answer): Row[] {
  const row = weaponRow(acting, kind, answer);
  const weapon = rangedWeapons(acting, kind).find(({ id }) => id === row.value);
  if (!weapon) return [row];
  const pistols = secondPistols(acting, kind, weapon);
  const first = bareAttack(acting, kind, answer, weapon);
  const seconds = pistols.map((pistol) => ({
    id: pistol.id,
    label: pistol.twinModifier ? `${pistol.name}, both at ${pistol.twinModifier}` : pistol.name,
    refusal: first.target && targetFault(acting.view, splitShot(first, pistol, first.target), first.target),
  }));
  const none = { id: 'none', label: 'None' };
  // With no penalty there is no reason to leave one in its holster.
  const free = seconds.filter(
    (option, index) => isOpen(option) && pistols[index]?.twinModifier === 0 && !pistols[index].backfireSave,
  );
  const secondRow = choiceRow(answer, 'second', 'Second pistol', [
    ...free,
    none,
    ...seconds.filter((each) => !free.includes(each)),
  ]);
  const fired = [weapon, ...pistols.filter(({ id }) => id === secondRow[0]?.value)];
  const most = Math.max(...fired.map(mostFirepower));
  const dice = range(most, 0, -1)
    .map(String)
    .map((id) => ({ id, label: id }));
  const isAimable = mayAim(acting, kind, weapon) && !acting.view.state.doors[answer.target ?? ''];
  return [
    row,
    ...secondRow,
    ...choiceRow(answer, 'second-target', 'Its target', secondTargets(acting.view, first, fired[1])),
    ...choiceRow(answer, 'dice', 'Firepower dice', dice),
    ...(isAimable ? [toggleRow(answer, { id: 'aim', label: 'Aim first: +1, takes both actions' })] : []),
  ];
}

/** Nothing, if the answer names no weapon that the fighter has. */
export function rangedAttackOf(acting: Acting, kind: ShotKind, answer: Answer): RangedAttack | undefined {
  const form = Object.fromEntries(shotRows(acting, kind, answer).map(({ id, value }) => [id, value]));
  const [weapon, second] = [form.weapon, form.second].map((id) =>
    rangedWeapons(acting, kind).find((each) => each.id === id),
  );
  if (!weapon) return undefined;
  const bare = bareAttack(acting, kind, answer, weapon);
  const dice = Number(form.dice ?? 1) || 1;
  const attack = { ...bare, dice, isAimed: bare.isAimed || form.aim === 'yes' };
  const other = acting.view.state.fighters[form['second-target'] ?? ''];
  if (second && other && other.id !== bare.target?.id) return { ...attack, next: splitShot(attack, second, other) };
  return { ...attack, weapons: second ? [weapon, second] : [weapon] };
}
