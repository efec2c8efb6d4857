import { type Answer, isOpen, type Offer } from '../../../../engine/choices';
import type { Procedure } from '../../../../engine/procedure';
import { opponentOf } from '../../../../engine/sides';
import { scenarioZoneOf } from '../../../../kit/set-up/deployment';
import { isOnTable, isVehicle, modelOf } from '../../queries/models';
import { FACING_HINT, facingTargets, type Placement, turnedTowards } from '../../queries/placement';
import type { Model, View } from '../../state';
import { record } from '../../state/record';
import { ask } from '../questions';
import { deploy, deployedAt, deployTheRest, squadOf, startingCubes } from './starting-places';

/** A model for which the row has no room left stays out of the game. */
function awaitsPlace(view: View, model: Model): boolean {
  return !isOnTable(model) && startingCubes(view, model).some(isOpen);
}

export function placementFor(view: View, { offer, actor, cube, spot }: Answer): Placement {
  const model = modelOf(view, actor);
  return offer === 'face' ? turnedTowards(view, model, cube) : deployedAt(view, model, cube ?? model.cube, spot);
}

export function deploymentOffers(view: View, actor: string | undefined): Offer[] {
  if (actor === undefined) {
    const left = squadOf(view, view.state.turn.side).filter((model) => awaitsPlace(view, model)).length;
    return [
      {
        id: 'automatic',
        label: 'Deploy for me',
        icon: 'wand',
        hotkey: 9,
        section: 'turn',
        refusal: left > 0 ? undefined : 'Every model is placed.',
      },
      {
        id: 'ready',
        label: 'Ready',
        icon: 'check',
        declines: true,
        refusal: left > 0 ? `${left} still to place.` : undefined,
      },
    ];
  }
  const model = modelOf(view, actor);
  const targets = startingCubes(view, model);
  const refusal = targets.some(isOpen) ? undefined : 'Its zone is full.';
  const place: Offer = {
    id: 'place',
    label: 'Place',
    icon: 'place',
    hotkey: 1,
    picks: 'spot',
    direct: ['floor'],
    targets,
    unpickable: scenarioZoneOf(view.setup, model.side)
      ? 'Deploy in your zone.'
      : 'Deploy in the row of cubes along your edge.',
    refusal,
  };
  const face: Offer = {
    id: 'face',
    label: 'Turn',
    icon: 'rotate',
    hotkey: 2,
    picks: 'cube',
    targets: facingTargets(model),
    unpickable: FACING_HINT,
  };
  return isVehicle(view, model) && isOnTable(model) ? [place, face] : [place];
}

export function* continueDeployment(game: View): Procedure {
  const { side } = game.state.turn;
  const squad = squadOf(game, side);
  const unplaced = squad.find((model) => awaitsPlace(game, model));
  if (game.setup.deployment === 'automatic') {
    yield* deployTheRest(game, side);
  } else {
    const suggested = { offer: unplaced ? 'automatic' : 'ready' };
    const actors = squad.map(({ id }) => id);
    const answer = yield* ask({ side, topic: 'deploy', model: unplaced?.id, actors, suggested });
    if (answer.offer === 'automatic') return yield* deployTheRest(game, side);
    if (answer.actor) return yield* deploy(answer.actor, placementFor(game, answer));
  }
  const patch =
    side === game.state.initiative ? { turn: { side: opponentOf(side) } } : { phase: 'round-start' as const };
  yield* record({ name: 'has-deployed', rule: 'deployment', side, patch });
}
