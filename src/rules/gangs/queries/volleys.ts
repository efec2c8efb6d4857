// The form of a ranged attack, and the attack that a filled-in form declares.

import { stepFrom, turnBetween } from '../../../battlefield/geometry/arcs';
import { bearing, type Point, roundedPoint } from '../../../battlefield/geometry/grid';
import { floorBeneath } from '../../../battlefield/terrain/floors';
import { type Answer, isOpen, type Option, type Row, toggleRow } from '../../../engine/choices';
import { perModel } from '../../../kit/memory';
import type { Acting } from '../actions/action';
import { promiseOfVolley } from '../odds/shots';
import { doorNamed, harmsDoors, outFrom } from '../procedures/doors';
import { FLAME_LENGTH, FLAME_SWING, scorchedBy } from '../procedures/templates';
import type { View } from '../state';
import { mayTurn, progressOf } from './actions';
import { type Arm, armsOf, coversArea, has, isRanged, mostFirepower, unloadedRefusal } from './arms';
import { bodyOf, distanceBetween } from './models';
import { isInArc, seesDoor, seesPoint } from './sight';
import { inchesText, raisedBy, terrainIn } from './table';
import { HAIR, ineligibility, type Mode, rangeTo, type Volley } from './targeting';

/** One of the ranged actions: how it fires, and whether it takes only weapons that cover an area. */
export interface Manner {
  mode: Mode;
  atSpot?: boolean;
}

type Aim = Pick<Answer, 'target' | 'at'>;

export function rangedArms({ view, fighter }: Acting, { atSpot }: Manner): Arm[] {
  return armsOf(view, fighter).filter((arm) => isRanged(arm) && (!atSpot || coversArea(arm)));
}

function spotOf(view: View, at: Point): Point {
  return floorBeneath(terrainIn(view), raisedBy(roundedPoint(at), 0.1)).at;
}

/** As near to the target as a flame can be swung. */
function swungTowards({ shooter, at }: Volley): Point {
  const wanted = bearing(shooter.at, at);
  if (turnBetween(shooter.facing, wanted) <= FLAME_SWING) return at;
  const isClockwise = (wanted - shooter.facing + 360) % 360 < 180;
  const inches = Math.sqrt((at.x - shooter.at.x) ** 2 + (at.y - shooter.at.y) ** 2);
  return { ...stepFrom(shooter.at, shooter.facing + (isClockwise ? FLAME_SWING : -FLAME_SWING), inches), z: at.z };
}

function bareVolley(acting: Acting, { mode }: Manner, aim: Aim, arm: Arm): Volley {
  const { view, fighter } = acting;
  const target = view.state.fighters[aim.target ?? ''];
  const door = aim.target !== undefined && !target ? doorNamed(view, aim.target) : undefined;
  const at =
    target?.at ??
    (door ? outFrom(door, fighter.at, 0.2) : spotOf(view, aim.at ?? stepFrom(fighter.at, fighter.facing, 3)));
  const turns = mode === 'blind-fire' || (mode === 'shoot' && mayTurn(acting));
  const shooter = turns ? { ...fighter, facing: bearing(fighter.at, at) } : fighter;
  const isAimed = mode === 'shoot' && progressOf(acting).used.includes('aim');
  const volley: Volley = { shooter, mode, arms: [arm], dice: mostFirepower(arm), isAimed, target, door, at };
  return target && mode === 'shoot' && has(arm, 'template') ? { ...volley, at: swungTowards(volley) } : volley;
}

function flameRefusal(view: View, volley: Volley): string | undefined {
  const { shooter, target, door, at, mode } = volley;
  if (target && mode === 'ductway') return ineligibility(view, volley, target);
  if (target)
    return scorchedBy(view, volley).some(({ id }) => id === target.id) ? undefined : 'The flame does not reach.';
  if (rangeTo(view, shooter, { ...at, z: shooter.at.z }) <= 0) return 'Point it away from the firer.';
  if (turnBetween(shooter.facing, bearing(shooter.at, at)) > FLAME_SWING)
    return `More than ${FLAME_SWING}° from its facing.`;
  return door && rangeTo(view, shooter, at) > FLAME_LENGTH ? 'The flame does not reach.' : undefined;
}

function aimRefusal(view: View, volley: Volley): string | undefined {
  const { shooter, target, door, at, arms } = volley;
  const [arm] = arms;
  if (door && !harmsDoors(arm)) return 'It cannot harm a door.';
  if (door && !seesDoor(view, shooter, door)) return 'Out of sight.';
  if (has(arm, 'template')) return flameRefusal(view, volley);
  if (target) return ineligibility(view, volley, target);
  if (!isInArc(bodyOf(view, shooter), door ?? at)) return 'Outside the vision arc.';
  if (door) return rangeTo(view, shooter, at) > arm.long ? 'Out of range.' : undefined;
  if (floorBeneath(terrainIn(view), raisedBy(at, 0.1)).pitfall) return 'There is no floor there.';
  return seesPoint(view, shooter, at) ? undefined : 'Out of sight.';
}

/** Why a weapon cannot be fired now, whatever at. */
export function armRefusal(acting: Acting, { mode }: Manner, arm: Arm): string | undefined {
  const unloaded = unloadedRefusal(acting.fighter, arm);
  if (unloaded || !has(arm, 'unwieldy')) return unloaded;
  if (mode !== 'shoot') return 'Too Unwieldy to fire that way.';
  return progressOf(acting).spent > 0 ? 'Unwieldy: shooting it takes both actions.' : undefined;
}

function refusalWith(acting: Acting, manner: Manner, aim: Aim, arm: Arm): string | undefined {
  return armRefusal(acting, manner, arm) ?? aimRefusal(acting.view, bareVolley(acting, manner, aim, arm));
}

/** An enemy that no weapon reaches is no target, although a shot may be wasted on one that another weapon would reach. */
function rangeRefusal({ view, fighter }: Acting, { mode }: Manner, id: string, arm: Arm): string | undefined {
  const target = view.state.fighters[id];
  if (!target || mode === 'ductway' || has(arm, 'template')) return undefined;
  const inches = distanceBetween(view, fighter, target);
  return inches > arm.long + HAIR
    ? `Out of range: ${inchesText(inches)} away, and it reaches ${arm.long}".`
    : undefined;
}

/** Why no weapon can be used on this target. A weapon that is ready gives the more telling reason. */
export function targetRefusal(acting: Acting, manner: Manner, target: string): string | undefined {
  const ready = rangedArms(acting, manner).filter((arm) => !armRefusal(acting, manner, arm));
  let first: string | undefined;
  for (const arm of ready) {
    const refusal = refusalWith(acting, manner, { target }, arm) ?? rangeRefusal(acting, manner, target, arm);
    if (!refusal) return undefined;
    first ??= refusal;
  }
  return first ?? 'No weapon is ready.';
}

interface Query {
  id: string;
  acting: Acting;
  manner: Manner;
  aim: Aim;
}

function weaponChoice(view: View, { acting, manner, aim }: Query): { options: Option[]; best: string } {
  const arms = rangedArms(acting, manner);
  const options = arms.map((arm) => ({ id: arm.id, label: arm.name, refusal: refusalWith(acting, manner, aim, arm) }));
  const open = arms.filter((_, index) => isOpen(options[index] ?? {}));
  const promises = open.map((arm) =>
    open.length > 1 ? promiseOfVolley(view, bareVolley(acting, manner, aim, arm)) : 0,
  );
  const best = open[promises.indexOf(Math.max(...promises))] ?? arms.find((arm) => !armRefusal(acting, manner, arm));
  return { options, best: best?.id ?? '' };
}

const weaponChoices = perModel(weaponChoice);

function weaponRow(acting: Acting, manner: Manner, answer: Answer): Row {
  const { target, at } = answer;
  const query = {
    id: `${acting.fighter.id} ${manner.mode} ${manner.atSpot} ${target}`,
    acting,
    manner,
    aim: { target, at },
  };
  const { options, best } = (target === undefined ? weaponChoice : weaponChoices)(acting.view, query);
  return { id: 'weapon', label: 'Weapon', options, value: answer.rows?.weapon ?? best };
}

function secondPistols(acting: Acting, manner: Manner, first: Arm): Arm[] {
  const isPistol = (arm: Arm): boolean => has(arm, 'pistol') && !coversArea(arm) && !armRefusal(acting, manner, arm);
  if (manner.mode !== 'shoot' || !isPistol(first)) return [];
  return rangedArms(acting, manner).filter((arm) => arm.slot !== first.slot && isPistol(arm));
}

function choiceRow(answer: Answer, id: string, label: string, options: Option[]): Row[] {
  return options.length > 1 ? [{ id, label, options, value: answer.rows?.[id] ?? options[0]?.id ?? '' }] : [];
}

export function volleyRows(acting: Acting, manner: Manner, answer: Answer): Row[] {
  const weapon = weaponRow(acting, manner, answer);
  const arm = rangedArms(acting, manner).find(({ id }) => id === weapon.value);
  if (!arm) return [weapon];
  const seconds = secondPistols(acting, manner, arm).map(({ id, name }) => ({ id, label: `${name}, both at -1` }));
  const fired = [arm, ...secondPistols(acting, manner, arm).filter(({ id }) => id === answer.rows?.second)];
  const most = Math.max(...fired.map(mostFirepower));
  const dice = Array.from({ length: most }, (_, index) => String(most - index));
  const rolls =
    manner.mode === 'shoot' &&
    !has(arm, 'template') &&
    !has(arm, 'unwieldy') &&
    !acting.view.state.doors[answer.target ?? ''];
  return [
    weapon,
    ...choiceRow(answer, 'second', 'Second pistol', [{ id: 'none', label: 'None' }, ...seconds]),
    ...choiceRow(
      answer,
      'dice',
      'Firepower dice',
      dice.map((id) => ({ id, label: id })),
    ),
    ...(rolls && progressOf(acting).spent === 0
      ? [toggleRow(answer, { id: 'aim', label: 'Aim first: +1, takes both actions' })]
      : []),
  ];
}

/** Nothing, if the answer names no weapon that the fighter has. */
export function volleyOf(acting: Acting, manner: Manner, answer: Answer): Volley | undefined {
  const form = Object.fromEntries(volleyRows(acting, manner, answer).map(({ id, value }) => [id, value]));
  const [arm, second] = [form.weapon, form.second].map((id) =>
    rangedArms(acting, manner).find((each) => each.id === id),
  );
  if (!arm) return undefined;
  const bare = bareVolley(acting, manner, answer, arm);
  const dice = Number(form.dice ?? 1) || 1;
  return { ...bare, arms: second ? [arm, second] : [arm], dice, isAimed: bare.isAimed || form.aim === 'yes' };
}
