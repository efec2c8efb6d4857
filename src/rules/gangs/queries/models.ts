// Who a fighter is and what state it is in.
import { maxBy } from 'es-toolkit';
import type { Body, Shape } from '../../../battlefield/geometry/body';
import { baseDistance } from '../../../battlefield/geometry/distance';
import { derivedFrom } from '../../../battlefield/memo';
import type { Obstacle } from '../../../battlefield/sight/sight';
import { opponentOf, type SideId } from '../../../engine/sides';
import { perModel } from '../../../kit/memory';
import { isOnTable, listsOf } from '../../../kit/models';
import type { Ability } from '../abilities/hooks';
import type { Model, View } from '../state';
import { ABILITIES, TRAITS } from '../state/abilities';
import type { Force, Stats, Unit } from '../state/force';
import { type Check, chanceOf, umpireBonus } from './checks';
import { isAcrossLowWall, isWithin, touches } from './table';

export { isOnTable } from '../../../kit/models';

const STANDING_HEIGHT = 1.3;
const PRONE_HEIGHT = 0.5;

export type Condition = 'active' | 'engaged' | 'pinned' | 'seriously-injured';

export function modelOf(view: View, id: string | undefined): Model {
  const fighter = id === undefined ? undefined : view.state.fighters[id];
  if (!fighter) throw new Error(`There is no fighter "${id}".`);
  return fighter;
}

const boosted = derivedFrom(({ amendStats }: Ability) =>
  derivedFrom((unit: Unit): Unit => (amendStats ? { ...unit, stats: amendStats(unit.stats) } : unit)),
);

/** With its stats as they are for now. */
export function unitOf(view: View, { side, recruit, inForce }: Model): Unit {
  const found = view.setup.players[side].force.fighters.find(({ id }) => id === recruit);
  if (!found) throw new Error(`The gang has no fighter "${recruit}".`);
  return inForce ? inForce.reduce((unit, id) => boosted(ABILITIES.get(id))(unit), found) : found;
}

/** In the order in which their hooks run. */
export const abilitiesOfUnit = derivedFrom(({ armour, respirator, skills, wargear }: Unit): readonly Ability[] => {
  const ids = [`${armour}-armour`, ...(respirator ? ['respirator'] : []), ...wargear, ...skills];
  return ABILITIES.all().filter(({ id }) => ids.includes(id));
});

export function abilitiesOf(view: View, fighter: Model): readonly Ability[] {
  return abilitiesOfUnit(unitOf(view, fighter));
}

/** The first of its abilities that has this hook. */
export function abilityWith(view: View, fighter: Model, hook: keyof Ability): Ability | undefined {
  return abilitiesOf(view, fighter).find((ability) => ability[hook] !== undefined);
}

const fieldedBy = derivedFrom(({ fighters }: Force) => [...new Set(fighters.flatMap(abilitiesOfUnit))]);

/** Each ability with this hook, and who on the table has it. */
export function holdersOf(view: View, hook: keyof Ability, sides: readonly SideId[]): [Ability, Model[]][] {
  const abilities = sides.flatMap((side) => fieldedBy(view.setup.players[side].force).filter((each) => each[hook]));
  return [...new Set(abilities)].map((ability) => [
    ability,
    sides.flatMap((side) => onTable(view, side).filter((fighter) => abilitiesOf(view, fighter).includes(ability))),
  ]);
}

export function statsOf(view: View, fighter: Model): Stats {
  return unitOf(view, fighter).stats;
}

export function toughnessOf(view: View, fighter: Model): number {
  return statsOf(view, fighter).t - fighter.fleshWounds;
}

export function shapeOf({ base }: Pick<Unit, 'base'>, height = STANDING_HEIGHT): Shape {
  return { kind: 'cylinder', radius: base / 2, height };
}

export function uprightBodyOf(view: View, fighter: Model): Body {
  return { shape: shapeOf(unitOf(view, fighter)), at: fighter.at, facing: fighter.facing };
}

export function bodyOf(view: View, fighter: Model): Body {
  const height = isStanding(fighter) ? STANDING_HEIGHT : PRONE_HEIGHT;
  return { shape: shapeOf(unitOf(view, fighter), height), at: fighter.at, facing: fighter.facing };
}

export const isStanding = (fighter: Model): boolean => fighter.posture === 'standing';
export const isInjured = (fighter: Model): boolean => fighter.posture === 'seriously-injured';

export function allModels(view: View, side: SideId): readonly Model[] {
  return listsOf(view.state.fighters).all[side];
}

export function onTable(view: View, side?: SideId): readonly Model[] {
  return listsOf(view.state.fighters).onTable[side ?? 'both'];
}

export function othersOf(view: View, fighter: Model): Model[] {
  return onTable(view).filter(({ id }) => id !== fighter.id);
}

export function friendsOf(view: View, fighter: Model): Model[] {
  return onTable(view, fighter.side).filter(({ id }) => id !== fighter.id);
}

export function enemiesOf(view: View, fighter: Model): readonly Model[] {
  return onTable(view, opponentOf(fighter.side));
}

/** The enemies that the 1" rule keeps a fighter away from. */
export function threatsTo(view: View, fighter: Model): Model[] {
  return enemiesOf(view, fighter).filter((enemy) => !isInjured(enemy));
}

export function distanceBetween(view: View, a: Model, b: Model): number {
  return baseDistance(bodyOf(view, a), bodyOf(view, b));
}

export function nearestFirst(view: View, from: Model, fighters: readonly Model[]): Model[] {
  const measured = fighters.map((fighter) => ({ fighter, inches: distanceBetween(view, from, fighter) }));
  return measured.sort((a, b) => a.inches - b.inches).map(({ fighter }) => fighter);
}

export function areWithin(view: View, a: Model, b: Model, inches: number): boolean {
  return isWithin(view, bodyOf(view, a), bodyOf(view, b), inches);
}

export function friendsWithin(view: View, fighter: Model, inches: number): Model[] {
  return friendsOf(view, fighter).filter((friend) => areWithin(view, fighter, friend, inches));
}

/** In base contact, or as near to it as a low wall allows. */
export function areInContact(view: View, a: Model, b: Model): boolean {
  const [first, second] = [uprightBodyOf(view, a), uprightBodyOf(view, b)];
  return touches(first, second) || isAcrossLowWall(view, first, second);
}

export const engagedWith = perModel((view: View, fighter: Model): Model[] =>
  isOnTable(fighter) && isStanding(fighter)
    ? enemiesOf(view, fighter).filter((enemy) => isStanding(enemy) && areInContact(view, fighter, enemy))
    : [],
);

export function isEngaged(view: View, fighter: Model): boolean {
  return engagedWith(view, fighter).length > 0;
}

export function conditionOf(view: View, fighter: Model): Condition {
  if (fighter.posture !== 'standing') return fighter.posture;
  return isEngaged(view, fighter) ? 'engaged' : 'active';
}

export function isActive(view: View, fighter: Model): boolean {
  return isOnTable(fighter) && conditionOf(view, fighter) === 'active';
}

/** The table as it would be if one fighter were otherwise, for previews and for actions taken together. */
export function supposing({ setup, state }: View, fighter: Model): View {
  return { setup, state: { ...state, fighters: { ...state.fighters, [fighter.id]: fighter } } };
}

const STAT_NAMES = { ws: 'WS', bs: 'BS', i: 'I', ld: 'Ld', cl: 'Cool', wil: 'Wil', int: 'Int' };
const ON_ONE_DIE = ['ws', 'bs', 'i'];

/** With the best second chance that a friend, or the fighter itself, can give it. */
export function backedUp(view: View, fighter: Model, check: Check): Check {
  const backups = holdersOf(view, 'backsUp', [fighter.side]).flatMap(([{ backsUp }, helpers]) =>
    helpers.flatMap((helper) => backsUp?.(view, helper, fighter, check) ?? []),
  );
  const backup = maxBy(backups, chanceOf);
  return backup ? { ...check, backup } : check;
}

/** A check against one of a fighter's own numbers. */
export function checkOf(
  view: View,
  fighter: Model,
  stat: keyof typeof STAT_NAMES,
  about: Pick<Check, 'label' | 'rule'> & Partial<Pick<Check, 'modifiers' | 'isReaction' | 'purpose'>>,
): Check {
  const { id: model, side } = fighter;
  const base = statsOf(view, fighter)[stat] ?? 7;
  const dice = ON_ONE_DIE.includes(stat) ? undefined : 2;
  const check: Check = { ...about, side, model, stat: STAT_NAMES[stat], base, modifiers: about.modifiers ?? [], dice };
  for (const records of [abilitiesOf(view, fighter), TRAITS.all()])
    for (const { amendCheck } of records) if (amendCheck) Object.assign(check, amendCheck(view, fighter, check));
  check.modifiers = [...check.modifiers, ...umpireBonus(view, side)];
  return backedUp(view, fighter, check);
}

export function obstacleOf(view: View, fighter: Model): Obstacle {
  return { id: fighter.id, body: bodyOf(view, fighter) };
}
