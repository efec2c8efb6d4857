// Each model as the computer sizes it up.

import { maxBy } from 'es-toolkit';
import { CUBE, type Cube, sameCube } from '../../../battlefield/geometry/grid';
import { derivedFrom } from '../../../battlefield/memo';
import { type Terrain, terrainOf } from '../../../battlefield/terrain/terrain';
import type { SideId } from '../../../engine/sides';
import { opponentOf } from '../../../engine/sides';
import { total } from '../../../kit/modifiers';
import { isDrawing, missionOf } from '../../../kit/scenarios/missions';
import { bountyOn } from '../../../kit/scenarios/standings';
import type { AnyCombatant } from '../../../kit/strategy';
import { stakeOn } from '../../../kit/strategy/objectives';
import { meleeTest } from '../procedures/combat/fights';
import { diceFrom } from '../queries/abilities';
import { absorbedBy, enduranceOf } from '../queries/damage';
import { BASE_DICE, poolOf } from '../queries/dice';
import {
  abilitiesOf,
  actingAggression,
  canFight,
  forbiddenBy,
  immunityOf,
  isBurning,
  isCoverCube,
  isEngaged,
  isLoader,
  isSoleSurvivor,
  isVehicle,
  onTable,
  shapeOf,
  standsAlone,
  teamOf,
  unitOf,
} from '../queries/models';
import { HOOKS } from '../queries/scenario';
import { firerRefusal, isLobbed, weaponsFor } from '../queries/targeting';
import { bestAp, burstOf, readyRefusal } from '../queries/weapons';
import type { Model, RangedKind, View } from '../state';
import { cubesToHold, wayOutOf } from './missions';
import { indexOf, type StepMap, stepMapOf } from './step-map';
import { aggressionShare, injuryShare, OBJECTIVE, POINT_WORTH, stakeOf } from './worth';

/** One way to use one weapon. Distances are in cubes. */
export interface Gun {
  kind: RangedKind;
  dice: number;
  need: number;
  ap: number;
  nearest: number;
  range: number;
  farthest: number;
  /** The dice of its explosion on target, if it has one. */
  burst: number;
  /** False for a Blast. */
  wounds: boolean;
  flames: boolean;
  isLong: boolean;
  isReady: boolean;
}

/** What a blow meets. */
export interface Defence {
  need: number;
  armour: number;
  tough: number;
  /** Injuries still needed to kill it. */
  life: number;
  /** Shares of its worth: for an injury, for one death, and for one and two steps of aggression. */
  injury: number;
  stake: number;
  pinning: number;
  suppressing: number;
  ignoresBursts: boolean;
}

export interface Combatant extends AnyCombatant {
  model: Model;
  ground: SideMap;
  stepMap: StepMap;
  /** The same without a Climb, which takes a whole activation. */
  walkingMap: StepMap;
  guns: Gun[];
  blade?: { dice: number; need: number; ap: number };
  defence: Defence;
  /** Cubes that it can cross in an activation. */
  speed: number;
  /** It would rather Fight than fire. */
  isBrawler: boolean;
  isEngaged: boolean;
  /** How much of its next activation is its own to use. */
  readiness: number;
}

/** What a side's combatants share. */
interface SideMap {
  terrain: Terrain;
  /** By `indexOf`. */
  cover: ReadonlySet<number>;
  /** The cubes that hold one of this side. */
  held: ReadonlySet<number>;
}

export const RANGED_ATTACKS: readonly RangedKind[] = ['shoot', 'blaze-away', 'throw-grenade', 'indirect'];
const READINESS = { suppressed: 0.15, pinned: 0.65, alert: 1, enraged: 1 };

function gunsOf(view: View, model: Model): Gun[] {
  const acting = { view, model };
  const need = unitOf(view, model).shoot;
  if (need === null || firerRefusal(acting, 'shoot') || forbiddenBy(view, model, 'shoot')) return [];
  const isInjured = model.injuries > 0 && !isVehicle(view, model);
  const base = BASE_DICE - Number(isInjured) - Number(model.aggression === 'enraged');
  return RANGED_ATTACKS.flatMap((kind) =>
    weaponsFor(acting, kind)
      .filter((weapon) => burstOf(weapon) !== 'smoke' && !weapon.traits.some((trait) => trait.forbids?.[kind]))
      .map((weapon) => ({
        kind,
        need,
        dice: total(
          base,
          diceFrom([...abilitiesOf(view, model), ...weapon.traits], kind === 'indirect' ? 'throw-grenade' : kind),
        ),
        ap: weapon.ap,
        nearest: kind === 'indirect' ? Math.floor(weapon.range / 2) + 1 : 1,
        range: weapon.range,
        farthest: isLobbed(kind) || weapon.traits.some((trait) => trait.noLongRange) ? weapon.range : 2 * weapon.range,
        burst: burstOf(weapon) ? total(BASE_DICE + 1, diceFrom(weapon.traits, 'explosion')) : 0,
        wounds: burstOf(weapon) !== 'blast',
        flames: weapon.traits.some((trait) => trait.ignites),
        isLong: weapon.traits.some((trait) => trait.takesLongAction),
        isReady: !readyRefusal(view, model, weapon),
      })),
  );
}

function defenceOf(view: View, model: Model): Defence {
  const { survive, armour } = unitOf(view, model);
  const crew = teamOf(view, model).length;
  return {
    need: survive,
    armour,
    tough: absorbedBy(view, model, armour),
    life: Math.max(1, enduranceOf(view, model) - model.injuries),
    injury: injuryShare(view, model),
    stake: stakeOf(view, model),
    pinning: aggressionShare(view, model, 1) * crew,
    suppressing: aggressionShare(view, model, 2) * crew,
    ignoresBursts: immunityOf(view, model, 'explosions') !== undefined,
  };
}

function speedOf(view: View, model: Model): number {
  if (model.faults.includes('immobilised')) return 0;
  if (forbiddenBy(view, model, 'sprint')) return 1;
  return abilitiesOf(view, model).some(({ shortens }) => shortens?.actions.includes('sprint')) ? 3 : 2;
}

/** A scenario may count in hundreds, and VP must not drown out all else. */
const MOST_HOPED = 5;

/** The VP that its own mission hopes for from it. */
function expectedScoreOf(view: View, model: Model, stepMap: StepMap): number {
  const cubes = cubesToHold(view, model.side);
  if (cubes.length > 0) return cubes.some((cube) => sameCube(cube, model.cube)) ? 1.5 : 0.5;
  const way = wayOutOf(view, model.side);
  if (way?.exit.kind !== 'escape' || speedOf(view, model) === 0) return 0;
  const rounds = stepMap.stepsOff(model.cube, way.edge) / speedOf(view, model);
  return Math.min(MOST_HOPED, way.exit.points) / (1 + rounds / 3);
}

/** Under a mission that it does not know, it takes any loss to score 1. */
function expectedBountyOn(view: View, model: Model): number {
  const enemy = opponentOf(model.side);
  return isDrawing(view.setup, enemy) && !missionOf(view, enemy)
    ? 1
    : Math.min(MOST_HOPED, bountyOn(HOOKS, view, model));
}

function worthOf(view: View, model: Model, stepMap: StepMap): number {
  const health = 1 - (0.5 * model.injuries) / enduranceOf(view, model);
  const strength = (1 + unitOf(view, model).cost) * health * (isSoleSurvivor(view, model) ? 0.5 : 1);
  return (
    strength +
    POINT_WORTH * (expectedBountyOn(view, model) + expectedScoreOf(view, model, stepMap)) +
    2 * OBJECTIVE * stakeOn(HOOKS, view, model)
  );
}

/** In cubes. A mortar keeps its distance, and so does whoever cannot attack. */
function preferredRangeOf(guns: readonly Gun[], fights: boolean): number {
  const best = maxBy(
    guns.filter(({ kind }) => kind !== 'throw-grenade'),
    ({ range }) => range,
  );
  if (!best) return fights ? 0 : 8;
  return best.kind === 'indirect' ? best.range : Math.min(best.range, 1 + best.range / 2);
}

function combatantOf(view: View, model: Model, ground: SideMap): Combatant {
  const unit = unitOf(view, model);
  const stepMap = stepMapOf(view, model);
  const guns = gunsOf(view, model);
  const melee = meleeTest(
    view,
    { ...model, aggression: model.aggression === 'enraged' ? 'enraged' : 'alert' },
    'fight',
  );
  const blade = canFight(view, model) ? { dice: poolOf(melee), need: melee.need, ap: bestAp(view, model) } : undefined;
  const isBrawler = blade !== undefined && blade.ap > 0 && blade.need <= (unit.shoot ?? 8);
  const speed = speedOf(view, model);
  return {
    id: model.id,
    side: model.side,
    name: model.name,
    at: model.at,
    shape: shapeOf(unit),
    worth: worthOf(view, model, stepMap) * (isLoader(model) ? 0.5 : 1),
    moveInches: speed > 0 ? CUBE : 0,
    preferredRange: CUBE * (isBrawler ? 0 : preferredRangeOf(guns, blade !== undefined && !model.crew)),
    model,
    ground,
    stepMap,
    walkingMap: stepMapOf(view, model, false),
    guns,
    blade,
    defence: defenceOf(view, model),
    speed,
    isBrawler,
    isEngaged: isEngaged(view, model),
    readiness: isBurning(view, model) ? 0.1 : READINESS[actingAggression(view, model)],
  };
}

export const combatantsOf = derivedFrom((view: View): Combatant[] => {
  const terrain = terrainOf(view.setup.battlefield);
  const indexed = (cubes: readonly Cube[]): Set<number> => new Set(cubes.map((cube) => indexOf(terrain, cube)));
  const cover = indexed(terrain.floored.filter((cube) => isCoverCube(view, cube)));
  const groundOf = (side: SideId): SideMap => ({
    terrain,
    cover,
    held: indexed(onTable(view, side).map(({ cube }) => cube)),
  });
  const grounds = { a: groundOf('a'), b: groundOf('b') };
  return onTable(view)
    .filter((model) => standsAlone(view, model))
    .map((model) => combatantOf(view, model, grounds[model.side]));
});

/** A joined loader goes by his gunner. */
export function combatantFor(view: View, model: Model): Combatant {
  const [{ id }] = teamOf(view, model);
  const combatant = combatantsOf(view).find((each) => each.id === id);
  if (!combatant) throw new Error(`${model.name} is not on the table.`);
  return combatant;
}

export function enemiesOf(view: View, side: SideId): Combatant[] {
  return combatantsOf(view).filter((combatant) => combatant.side !== side);
}

export function combatantsOn(view: View, side: SideId): Combatant[] {
  return combatantsOf(view).filter((combatant) => combatant.side === side);
}

/** The fraction of a side's combatants that pass a test. */
export function fractionOf(view: View, side: SideId, test: (combatant: Combatant) => boolean): number {
  const own = combatantsOn(view, side);
  return own.filter(test).length / Math.max(1, own.length);
}
