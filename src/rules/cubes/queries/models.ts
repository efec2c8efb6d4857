// Questions about models that change nothing.

import { sumBy } from 'es-toolkit';
import type { Body, Shape } from '../../../battlefield/geometry/body';
import { type Cube, sameCube } from '../../../battlefield/geometry/grid';
import { derivedFrom } from '../../../battlefield/memo';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import type { SideId } from '../../../engine/sides';
import { allModels, isOnTable, modelOf, onTable } from '../../../kit/models';
import type { Ability, Immunity } from '../abilities/hooks';
import { type ActionId, AGGRESSION, type Aggression, type Model, type View } from '../state';
import type { Unit } from '../state/force';
import { abilitiesNamed } from './abilities';

export { allModels, isOnTable, modelOf, onTable } from '../../../kit/models';

export const SMALL: Shape = { kind: 'cylinder', radius: 0.5, height: 1.3 };
const MEDIUM: Shape = { kind: 'cylinder', radius: 0.625, height: 1.75 };
const LARGE: Shape = { kind: 'cylinder', radius: 0.8, height: 2.2 };

export function unitOf(view: View, model: Model): Unit {
  const unit = view.setup.players[model.side].force.units.find(({ id }) => id === model.unit);
  if (!unit) throw new Error(`There is no unit "${model.unit}".`);
  return unit;
}

export function modelsIn(view: View, cube: Cube): Model[] {
  return onTable(view).filter((model) => sameCube(model.cube, cube));
}

export function enemiesIn(view: View, cube: Cube, side: SideId): Model[] {
  return modelsIn(view, cube).filter((model) => model.side !== side);
}

export function isEngaged(view: View, model: Model): boolean {
  return enemiesIn(view, model.cube, model.side).length > 0;
}

/** The other crewman, unless he is dead. */
export function mateOf(view: View, model: Model): Model | undefined {
  const mate = model.crew ? modelOf(view, model.crew.mate) : undefined;
  return mate?.status === 'dead' ? undefined : mate;
}

export function isSeparated(view: View, model: Model): boolean {
  const mate = mateOf(view, model);
  return mate !== undefined && !sameCube(mate.cube, model.cube);
}

export function isLoader(model: Model): boolean {
  return model.crew?.role === 'loader';
}

export function isSoleSurvivor(view: View, model: Model): boolean {
  return model.crew !== null && !mateOf(view, model);
}

/** The models that act as one with this: itself, or a joined gunner and loader in that order. */
export function teamOf(view: View, model: Model): [Model, ...Model[]] {
  const mate = mateOf(view, model);
  if (!mate || isSeparated(view, model)) return [model];
  return isLoader(model) ? [mate, model] : [model, mate];
}

/** False only for a joined loader, for whom the gunner acts and is attacked. */
export function standsAlone(view: View, model: Model): boolean {
  return !isLoader(model) || teamOf(view, model).length === 1;
}

/** Friends in the cube, a joined crew counting once. A model's own crew is not its friend. */
export function friendsBeside(view: View, model: Model): Model[] {
  return modelsIn(view, model.cube).filter(
    (other) =>
      other.side === model.side && other.id !== model.id && other.id !== model.crew?.mate && standsAlone(view, other),
  );
}

/** A team acts at the lower of its crew's aggressions. */
export function actingAggression(view: View, model: Model): Aggression {
  const team = teamOf(view, model);
  return AGGRESSION.find((step) => team.some((member) => member.aggression === step)) ?? model.aggression;
}

export function isPinnedOrWorse(aggression: Aggression): aggression is 'pinned' | 'suppressed' {
  return aggression === 'pinned' || aggression === 'suppressed';
}

export function isBurning(view: View, model: Model): boolean {
  return teamOf(view, model).some((member) => member.burning);
}

const ownAbilities = derivedFrom((unit: Unit) => abilitiesNamed(unit.abilities));

/** The ability that makes it one of a crew. */
export function crewAbilityOf(view: View, model: Model): Ability | undefined {
  return ownAbilities(unitOf(view, model)).find(({ crew }) => crew);
}

/** What it has gained by being left alone with a crew's weapon. */
export function survivorRules(view: View, model: Model): Ability['crew'] {
  return isSoleSurvivor(view, model) ? crewAbilityOf(view, model)?.crew : undefined;
}

export function abilitiesOf(view: View, model: Model): Ability[] {
  const unit = unitOf(view, model);
  const gained = survivorRules(view, model)?.ability;
  return gained ? abilitiesNamed([...unit.abilities, gained]) : ownAbilities(unit);
}

export function immunityOf(view: View, model: Model, to: Immunity): Ability | undefined {
  return abilitiesOf(view, model).find((ability) => ability.immunities?.includes(to));
}

export function forbiddenBy(view: View, model: Model, action: ActionId | 'take-item'): Ability | undefined {
  return abilitiesOf(view, model).find((ability) => ability.forbids?.[action]);
}

export function enabledBy(view: View, model: Model, action: ActionId): Ability | undefined {
  return abilitiesOf(view, model).find((ability) => ability.enables?.includes(action));
}

export function isVehicle(view: View, model: Model): boolean {
  return ownAbilities(unitOf(view, model)).some(({ movement }) => movement === 'drives');
}

export function canFight(view: View, model: Model): boolean {
  return unitOf(view, model).fight !== null && !forbiddenBy(view, model, 'fight');
}

export function shapeOf(unit: Unit): Shape {
  const own = ownAbilities(unit).find(({ shape }) => shape)?.shape;
  return own ?? (unit.size === 1 ? SMALL : unit.size === 2 ? MEDIUM : LARGE);
}

export function bodyOf(view: View, model: Model): Body {
  return { shape: shapeOf(unitOf(view, model)), at: model.at, facing: model.facing };
}

/** Models and wrecks: whatever takes up room and blocks sight. */
export function standing(view: View): Model[] {
  return allModels(view).filter((model) => isOnTable(model) || model.status === 'wreck');
}

export function holdsWreck(view: View, cube: Cube): boolean {
  return allModels(view).some((model) => model.status === 'wreck' && sameCube(model.cube, cube));
}

export function isCoverCube(view: View, cube: Cube): boolean {
  const { area, props } = terrainOf(view.setup.battlefield).cell(cube);
  return area !== undefined || props.length > 0 || holdsWreck(view, cube);
}

/** Whether the cube can take this model's team beside the friends already there. */
export function hasRoom(view: View, model: Model, cube: Cube): boolean {
  const limit = terrainOf(view.setup.battlefield).cell(cube).floor?.kind === 'partial' ? 2 : 4;
  const friends = friendsBeside(view, { ...model, cube });
  return sumBy([model, ...friends], (each) => unitOf(view, each).size) <= limit;
}

export function leapingAbility(view: View, model: Model): Ability | undefined {
  return abilitiesOf(view, model).find(({ movement }) => movement === 'leaps');
}
