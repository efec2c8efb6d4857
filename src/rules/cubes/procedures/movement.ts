import { type Spot, sameCube } from '../../../battlefield/geometry/grid';
import { type Answer, isOpen } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { scoreExit } from '../../../kit/scenarios/deeds';
import type { FactName } from '../display/wording';
import { edgeExitsOf } from '../queries/missions';
import { forbiddenBy, isOnTable, isSeparated, leapingAbility, mateOf, modelOf, teamOf } from '../queries/models';
import { isPanicking, isShortestWayOut } from '../queries/panic';
import { type CubeRoute, type MoveKind, placementAfter, startsFight } from '../queries/routes';
import { HOOKS } from '../queries/scenario';
import { type CubeLeg, stepsFrom } from '../queries/steps';
import type { Model, View } from '../state';
import { bookkeep, onModels, record } from '../state/record';
import { withoutLapsedCard } from './cards';
import { breakWatch } from './combat/aggression';
import { reuniteCrew } from './combat/crews';
import { kill } from './combat/damage';
import { fight, foesIn } from './combat/fights';
import { engageOnArrival, fall } from './combat/throwing';
import { offerItem } from './items';
import { drawOverwatch } from './turns/overwatch';

interface Movement {
  moveKind: MoveKind;
  route: CubeRoute;
  answer: Answer;
  isFree: boolean;
}

function narrationOf(view: View, model: Model, leg: CubeLeg, moveKind: MoveKind): { name: FactName; rule: string } {
  if (leg.kind === 'ramp') return { name: 'takes-ramp', rule: 'ramp' };
  if (leg.kind === 'leap') return { name: 'leaps', rule: leapingAbility(view, model)?.id ?? moveKind };
  if (leg.kind === 'shift') return { name: 'shifts', rule: moveKind };
  if (leg.drop > 0) return { name: 'drops', rule: moveKind };
  return { name: moveKind === 'climb' ? 'climbs' : moveKind === 'sprint' ? 'sprints' : 'moves', rule: moveKind };
}

function* leaveTable(game: View, id: string, { heading }: CubeLeg): Procedure {
  const model = modelOf(game, id);
  if (isPanicking(model)) return yield* kill(game, id, { name: 'flees', rule: 'crew-panic' });
  const patch = onModels(teamOf(game, model), { status: 'escaped', overwatch: false });
  yield* record({ name: 'leaves', rule: 'exit-point', model: id, patch });
  const exits = edgeExitsOf(game, model).flatMap(({ exit, edge }) => (edge === heading ? exit : []));
  yield* scoreExit(HOOKS, game, model, exits);
}

/** Who now acts for a mover: itself, the gunner it has joined, or the loader who outlived it. */
function moverAfter(game: View, id: string): Model | undefined {
  const model = modelOf(game, id);
  if (isOnTable(model)) return teamOf(game, model)[0];
  const mate = mateOf(game, model);
  return mate && isOnTable(mate) && sameCube(mate.cube, model.cube) ? mate : undefined;
}

function* takeLeg(
  game: View,
  id: string,
  leg: CubeLeg,
  { moveKind, spot }: { moveKind: MoveKind; spot?: Spot },
): Procedure {
  yield* breakWatch(game, id);
  const model = modelOf(game, id);
  const team = teamOf(game, model);
  const wasAlone = isSeparated(game, model) || model.crew?.weaponIn;
  const patch = placementAfter(game, model, leg, spot);
  yield* record({ ...narrationOf(game, model, leg, moveKind), model: id, cube: leg.to, path: leg.path, patch });
  if (wasAlone) yield* reuniteCrew(game, id);
  if (leg.drop > 1) for (const member of team) yield* fall(game, member.id, leg.drop);
  const arrived = moverAfter(game, id);
  if (arrived && leg.kind !== 'shift') yield* engageOnArrival(game, arrived.id);
}

function* charge(game: View, mover: Model, { answer, moveKind, isFree }: Movement): Procedure {
  const foes = foesIn(game, mover);
  const foe = foes.find(({ id }) => id === answer.rows?.foe) ?? foes[0];
  const { activation } = game.state;
  if (activation?.model === mover.id && !activation.used.includes('fight')) {
    yield* bookkeep('charge', { activation: { used: [...activation.used, 'fight'] } });
  }
  const melee = foe && {
    attacker: mover,
    defender: foe,
    charges: true,
    answer: withoutLapsedCard(game, mover, answer),
  };
  if (melee) yield* fight(game, melee, isFree ? moveKind : undefined);
}

/** Whether a reaction or a parting blow has made a leg illegal since its route was chosen. */
function isSpoiled(view: View, mover: Model, { moveKind, route }: Movement, leg: CubeLeg): boolean {
  if (mover.faults.includes('immobilised') || forbiddenBy(view, mover, moveKind)) return true;
  if (isPanicking(mover) && !isShortestWayOut(view, mover, [leg])) return true;
  const isStillOpen = (step: CubeLeg): boolean => isOpen(step) && sameCube(step.to, leg.to);
  return leg !== route.legs[0] && !stepsFrom(view, mover, mover.cube).some(isStillOpen);
}

/** Takes a route leg by leg. A reaction may stop it, or make the rest of it illegal. */
export function* travel(game: View, id: string, move: Movement): Procedure {
  const { moveKind, route, answer, isFree } = move;
  const tested = new Set<string>();
  let mover = modelOf(game, id);
  for (const leg of route.legs) {
    if (isSpoiled(game, mover, move, leg)) return yield* record({ name: 'is-halted', rule: moveKind, model: mover.id });
    if (leg.kind === 'exit') return yield* leaveTable(game, mover.id, leg);
    yield* takeLeg(game, mover.id, leg, { moveKind, spot: leg === route.last ? answer.spot : undefined });
    const arrived = moverAfter(game, mover.id);
    if (!arrived) return;
    if (startsFight(game, arrived, leg)) return yield* charge(game, arrived, move);
    yield* offerItem(game, arrived.id);
    if (!isFree) yield* drawOverwatch(game, tested, { movesOn: leg !== route.legs.at(-1) });
    const next = moverAfter(game, arrived.id);
    const isStopped = !next || !sameCube(next.cube, leg.to);
    if (isStopped || (!isFree && game.state.activation?.over)) return;
    mover = next;
  }
}
