// Where to go, and what can still be done from there.

import { maxBy, sumBy } from 'es-toolkit';
import { type Cube, cubeDistance, cubeHolding, type Point, sameCube } from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { type Answer, isOpen } from '../../../engine/choices';
import { objectivesOf } from '../../../kit/scenarios/missions';
import {
  type Evaluation,
  type Gain,
  gaining,
  type Loss,
  type OpenOffer,
  scaled,
  type Tactic,
  type Tactics,
} from '../../../kit/strategy';
import { losesByLeaving, weightOf } from '../../../kit/strategy/objectives';
import type { Acting } from '../actions/action';
import { chargedFoe, routeFor, watchersAlong } from '../actions/moves';
import { breakAwayForecast } from '../odds/fights';
import { forecastAfter } from '../odds/forecast';
import { effect } from '../procedures/combat/effects';
import { foesIn, opposersOf } from '../procedures/combat/fights';
import { fall } from '../procedures/combat/throwing';
import { itemsAt } from '../procedures/items';
import { reactionChance, watchersOf } from '../procedures/turns/overwatch';
import { ACTIONS } from '../queries/actions';
import { lengthOf } from '../queries/limits';
import { edgeExitsOf } from '../queries/missions';
import { forbiddenBy, isCoverCube, modelOf } from '../queries/models';
import { isPanicking } from '../queries/panic';
import { type MoveKind, stagesOf } from '../queries/routes';
import { HOOKS } from '../queries/scenario';
import { sightOf } from '../queries/sight';
import type { ActionId, Model, View } from '../state';
import { type Combatant, combatantFor, combatantsOf, enemiesOf, type Gun } from './combatants';
import { attackLosses } from './fights';
import { spotsIn } from './step-map';
import { chargeShare, reaches, shotShare } from './threat';
import { cardCost, costsOf, lossTo, POINT_WORTH, shareOf } from './worth';

/** A move has to be better than this, or models would fidget. */
const MOVE_COST = 0.15;
/** A quarter of the items are Intel, and the rest are of some use. */
const ITEM = POINT_WORTH / 4 + 0.5;
/** For each friend in its cube, and in the next. */
const CROWDING = [0.8, 0.25];
/** For a weapon crew that ties itself up in a Fight. */
const SILENCED = 4;
/** An attack that is only planned must not beat the same attack made now. */
const FOLLOW_UP_DISCOUNT = 0.9;

function moveCandidates({ view, model }: Acting, { offer, bare }: OpenOffer): Answer[] {
  const { shape, ground } = combatantFor(view, model);
  return (offer.targets ?? []).filter(isOpen).flatMap(({ cube, zone }): Answer[] => {
    if (!ground.terrain.contains(cube)) return [{ ...bare, cube }];
    if (zone === 'melee') return foesIn(view, model, cube).map(({ id }) => ({ ...bare, cube, rows: { foe: id } }));
    return spotsIn(ground.terrain, cube, shape).map(({ x, y }) => ({ ...bare, cube, spot: { x, y } }));
  });
}

/** What an activation still allows after this action. */
interface ActionsLeft {
  /** A short action counts one. */
  actions: number;
  used: readonly ActionId[];
}

export function actionsLeftAfter(acting: Acting, offer: string): ActionsLeft {
  if (acting.free) return { actions: 0, used: [] };
  const action = ACTIONS.get(offer);
  const { spent = 0, used = [] } = acting.view.state.activation ?? {};
  const length = lengthOf(acting, action);
  if (length === 'free') return { actions: 2 - spent, used };
  return { actions: length === 'short' ? 1 - spent : 0, used: action.counts ? [...used, action.counts] : used };
}

function stepsLeft({ speed }: Combatant, { actions, used }: ActionsLeft): number {
  if (actions !== 1) return actions > 1 ? speed : 0;
  return speed > 2 && !used.includes('sprint') ? 2 : used.includes('move') ? 0 : Math.min(1, speed);
}

function mayFire({ actions, used }: ActionsLeft, { kind, isLong, isReady }: Gun): boolean {
  return isReady && actions > Number(isLong) && !used.includes(kind === 'indirect' ? 'throw-grenade' : kind);
}

/** The best attack that it can still make. Only charges count, unless `seen` has it standing there to look. */
export function followUpAttack(view: View, combatant: Combatant, left: ActionsLeft, seen?: View): Gain[] {
  if (left.actions <= 0) return [];
  const from = cubeHolding(combatant.at);
  const steps = stepsLeft(combatant, left);
  const fires = seen && combatant.guns.some((gun) => mayFire(left, gun));
  const modelSight = fires ? sightOf(seen, modelOf(seen, combatant.id)) : undefined;
  const best = { worth: 0, reason: '' };
  const consider = (worth: number, reason: string): void => {
    if (FOLLOW_UP_DISCOUNT * worth > best.worth) Object.assign(best, { worth: FOLLOW_UP_DISCOUNT * worth, reason });
  };
  for (const enemy of enemiesOf(view, combatant.side)) {
    const { cube } = enemy.model;
    // It does not break away only to charge straight back.
    if (!sameCube(cube, from) && !sameCube(cube, combatant.model.cube) && reaches(combatant, from, cube, steps))
      consider(chargeShare(combatant, enemy) * enemy.worth, `can then charge ${enemy.name}`);
    if (!modelSight) continue;
    const sight = ({ hidden: 'none', partly: 'cover', fully: 'clear' } as const)[modelSight.visibilityOf(enemy.model)];
    const share = shotShare(combatant, enemy, sight, (gun) => mayFire(left, gun));
    const isAbove = from.level > cube.level;
    consider(share * enemy.worth, `can then fire ${isAbove ? 'down on' : 'at'} ${enemy.name}`);
  }
  return best.worth > 0 ? [best] : [];
}

/** The last to leave ends the game, which it does only if that wins or draws it. */
function evaluateExit({ view, model }: Acting): Evaluation {
  if (isPanicking(model)) return { losses: [lossTo(view, model, 1)] };
  const exits = edgeExitsOf(view, model).flatMap(({ exit }) =>
    objectivesOf(view, model.side).includes(exit) ? exit : [],
  );
  const weight = Math.max(0, ...exits.map((exit) => weightOf(view, exit)));
  const isWise = weight > 0 && !losesByLeaving(HOOKS, view, model.side, exits);
  return gaining((isWise ? 2 * weight : -1) * 3 * POINT_WORTH, 'scores by leaving the table');
}

function findsItem(view: View, model: Model, cube: Cube): boolean {
  return !model.item && itemsAt(view, { ...model, cube }).length > 0 && !forbiddenBy(view, model, 'take-item');
}

/** One shell can catch everyone in a cube and beside it. */
function crowdingOf({ view, model }: Acting, to: Cube): Gain[] {
  if (combatantFor(view, model).defence.ignoresBursts) return [];
  if (!enemiesOf(view, model.side).some(({ guns }) => guns.some(({ kind }) => kind === 'indirect'))) return [];
  const friends = combatantsOf(view).filter(
    ({ id, side, defence }) => side === model.side && id !== model.id && !defence.ignoresBursts,
  );
  const crowdAt = (cube: Cube): number =>
    sumBy(friends, (friend) => CROWDING[cubeDistance(friend.model.cube, cube)] ?? 0);
  return [{ worth: crowdAt(model.cube) - crowdAt(to), reason: 'spreads out against shells' }];
}

function gainsOfMove(acting: Acting, answer: Answer, cubes: readonly Cube[]): Gain[] {
  const { view, model } = acting;
  return [
    ...(answer.offer === 'dash' ? [cardCost(view, model.side)] : []),
    ...crowdingOf(acting, cubes.at(-1) ?? model.cube),
    { worth: -MOVE_COST, reason: 'takes an action' },
    ...(cubes.some((cube) => findsItem(view, model, cube)) ? [{ worth: ITEM, reason: 'picks up an item' }] : []),
    ...costsOf(acting, answer),
  ];
}

function chargedIn({ view }: Acting, answer: Answer): Model | undefined {
  return answer.rows?.foe ? modelOf(view, answer.rows.foe) : undefined;
}

function estimateMove(acting: Acting, answer: Answer): Evaluation | undefined {
  const { view, model } = acting;
  const { cube } = answer;
  const terrain = terrainOf(view.setup.battlefield);
  if (!cube || !terrain.contains(cube)) return evaluateExit(acting);
  const combatant = combatantFor(view, model);
  const foe = chargedIn(acting, answer);
  const spot = answer.spot ?? foe?.at ?? model.at;
  const at: Point = { x: spot.x, y: spot.y, z: terrain.heightAt(cube, spot) };
  const moves = [{ model: model.id, at }];
  const gains = gainsOfMove(acting, answer, [cube]);
  if (foe) return { moves, gains, losses: [lossTo(view, foe, chargeShare(combatant, combatantFor(view, foe)))] };
  const left = actionsLeftAfter(acting, answer.offer);
  const charge = followUpAttack(view, { ...combatant, at }, left);
  const fires = charge.length === 0 && !combatant.isBrawler && combatant.guns.some((gun) => mayFire(left, gun));
  return { moves, gains: [...gains, ...charge], attacksLeft: Number(fires) };
}

/** Those who watch it already would react to anything else that it did. */
function overwatchLosses({ view, model }: Acting, stages: readonly View[], moved: Combatant): Loss[] {
  const watching = watchersOf(view, model).map(({ id }) => id);
  return watchersAlong(stages, model.id)
    .filter(({ id }) => !watching.includes(id))
    .map((watcher) => {
      const share = shotShare(combatantFor(view, watcher), moved, 'clear', ({ isReady }) => isReady);
      return lossTo(view, model, 0.5 * reactionChance(view, watcher) * share);
    });
}

/** The enemy's best fighter is taken to oppose it. */
function breakAwayRisk({ view, model }: Acting, answer: Answer): { losses: Loss[]; getsAway: number } {
  const blows = opposersOf(view, model).map((foe) => breakAwayForecast(view, model, foe, answer));
  const worst = maxBy(blows, ({ forecast }) => shareOf(forecast));
  return { losses: [lossTo(view, model, worst ? shareOf(worst.forecast) : 0)], getsAway: worst?.getsAway ?? 1 };
}

function evaluateRoute(acting: Acting, moveKind: MoveKind, answer: Answer): Evaluation {
  const { view, model, free } = acting;
  const route = routeFor(acting, moveKind, answer);
  if (route.last.kind === 'exit') return evaluateExit(acting);
  const stages = stagesOf(view, model, route, answer.spot);
  const end = stages.at(-1) ?? view;
  const arrived = modelOf(end, model.id);
  const moved = { ...combatantFor(view, model), at: arrived.at };
  const foe = chargedFoe(acting, route, answer);
  const { drop } = route.last;
  const losses = [
    ...(drop > 1 ? [lossTo(view, model, shareOf(forecastAfter(view, model, effect(fall, drop))))] : []),
    ...(free || answer.offer === 'dash' ? [] : overwatchLosses(acting, stages, moved)),
    ...(foe ? attackLosses(end, { attacker: arrived, defender: foe, charges: true, answer }) : []),
  ];
  const takesCover = !foe && !sameCube(model.cube, arrived.cube) && isCoverCube(view, arrived.cube);
  const gains = [
    ...gainsOfMove(
      acting,
      answer,
      route.legs.slice(0, foe ? -1 : undefined).map(({ to }) => to),
    ),
    ...(foe ? [] : followUpAttack(view, moved, actionsLeftAfter(acting, answer.offer), end)),
    ...(foe && model.crew && moved.guns.length > 0 ? [{ worth: -SILENCED, reason: 'silences its weapon' }] : []),
    ...(takesCover ? [{ worth: MOVE_COST / 2, reason: 'takes cover' }] : []),
  ];
  return { moves: [{ model: model.id, at: arrived.at }], losses, gains };
}

function evaluateMove(acting: Acting, moveKind: MoveKind, answer: Answer): Evaluation {
  const route = evaluateRoute(acting, moveKind, answer);
  if (moveKind !== 'break-away') return route;
  const { losses, getsAway } = breakAwayRisk(acting, answer);
  return {
    moves: route.moves,
    losses: [...losses, ...scaled(route.losses ?? [], getsAway)],
    gains: route.gains?.map((gain) => ({ ...gain, worth: getsAway * gain.worth })),
  };
}

function moving(moveKind: MoveKind): Tactic<Acting> {
  return {
    candidates: moveCandidates,
    estimate: estimateMove,
    evaluate: (acting, answer) => evaluateMove(acting, moveKind, answer),
  };
}

export const MOVES: Tactics<Acting> = {
  move: moving('move'),
  dash: moving('move'),
  sprint: moving('sprint'),
  climb: moving('climb'),
  'break-away': moving('break-away'),
};
