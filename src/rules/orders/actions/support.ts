// Skills that work on something touched, such as a door or a relay.

import { xor } from 'es-toolkit';
import type { Body } from '../../../battlefield/geometry/body';
import { touching } from '../../../battlefield/movement/contact';
import { inDoorway } from '../../../battlefield/terrain/fixtures';
import type { Modifier } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { modifier } from '../../../kit/modifiers';
import type { Thing } from '../../../kit/scenarios/hooks';
import { scoreDeed } from '../../../kit/scenarios/scoring';
import { type Attempt, plainTest } from '../queries/combat/attempts';
import { countOf } from '../queries/combat/dice';
import { relaysToClaim } from '../queries/missions';
import { abilitiesOf, bodyOf, modelOf, onTable, touches, uprightBody } from '../queries/models';
import { positionsOf } from '../queries/movement/positions';
import { HOOKS } from '../queries/scenario';
import { type DoorAsItStands, doorsIn, relayBody } from '../queries/table';
import type { Declaration, Model, View } from '../state';
import { record } from '../state/record';
import type { Action } from './action';

/** A door is set back in its frame, so a base against the wall counts as touching it. */
const DOOR_REACH = 0.2;

export function touchesInOrder(view: View, model: Model, body: Body): boolean {
  return positionsOf(view, model).some((position) => touches(position, body));
}

/** The trooper or relay that it was declared upon is touched at some point of the Order. */
export function stillTouches(view: View, { model, target }: Declaration): boolean {
  const relay = view.state.relays.find(({ id }) => id === target);
  return touchesInOrder(view, modelOf(view, model), relay ? relayBody(relay) : bodyOf(modelOf(view, target)));
}

export function task(label: string, modifiersOf: (view: View, model: Model) => Modifier[] = () => []) {
  return (view: View, declaration: Declaration): Attempt[] => {
    const model = modelOf(view, declaration.model);
    return [{ declaration, kind: 'task', label, test: plainTest(view, model, 'wip', modifiersOf(view, model)) }];
  };
}

/** The parts of a skill that picks one of a list, and has just one way to treat it. */
export function upon(
  candidates: (view: View, model: Model) => string[],
  refusal: string,
): Pick<Action, 'candidates' | 'variants' | 'unpickable'> {
  return {
    candidates,
    unpickable: refusal,
    variants: (view, model, { target = '' }) =>
      candidates(view, model).includes(target) ? [{ declaration: { target } }] : refusal,
  };
}

export function claimModifiers(view: View, model: Model): Modifier[] {
  return modifier('claim', abilitiesOf(view, model).some(({ specialist }) => specialist) && 3);
}

function relaysTouched(view: View, model: Model): Thing[] {
  return relaysToClaim(view, model.side).filter((relay) => touchesInOrder(view, model, relayBody(relay)));
}

export const claim: Action = {
  id: 'claim',
  label: 'Claim relay',
  icon: 'radio-tower',
  section: 'situational',
  rule: 'claim',
  labelFor: (view, model) =>
    relaysTouched(view, model).map(({ objective }) => `Claim ${objective.name.toLowerCase()}`)[0],
  length: 'short',
  direct: ['model'],
  ...upon(
    (view, model) => relaysTouched(view, model).map(({ id }) => id),
    'It must touch a relay that its side does not hold.',
  ),
  reaches: stillTouches,
  attempts: task('Claim', claimModifiers),
  *settle(game, { model, target }, hits) {
    if (countOf(hits) === 0) return;
    const { side } = modelOf(game, model);
    const objectives = relaysToClaim(game, side).flatMap(({ id, objective }) => (id === target ? objective : []));
    const relays = game.state.relays.map((relay) =>
      relay.id === target ? { ...relay, holder: side, claimedBy: model } : relay,
    );
    yield* record({ name: 'claimed', rule: 'claim', model, patch: { relays } });
    yield* scoreDeed(HOOKS, game, { id: model, side }, objectives);
  },
};

function isBlocked(view: View, door: DoorAsItStands): boolean {
  return onTable(view).some((model) => inDoorway(door, uprightBody(model)));
}

function doorsBeside(view: View, model: Model): DoorAsItStands[] {
  return doorsIn(view).filter((door) => touching(bodyOf(model), door, DOOR_REACH));
}

function* swing(game: View, { model, target = '' }: Declaration, from: DoorAsItStands['is']): Procedure {
  const door = doorsIn(game).find(({ id }) => id === target);
  if (door?.is !== from || (from === 'open' && isBlocked(game, door)))
    return yield* record({ name: 'door-stuck', rule: 'door', model });

  const patch = { swung: xor(game.state.swung, [target]) };
  yield* record({ name: from === 'open' ? 'shut-door' : 'opened-door', rule: 'door', model, patch });
}

const DOORS = {
  icon: 'door-open',
  section: 'situational',
  rule: 'door',
  length: 'movement',
  keepsMarker: true,
  despite: ['retreat'],
  direct: ['model'],
} as const;

export const openDoor: Action = {
  ...DOORS,
  id: 'open-door',
  label: 'Open door',
  ...upon(
    (view, model) => doorsBeside(view, model).flatMap(({ id, is }) => (is === 'shut' ? id : [])),
    'It must touch a door that is shut but not locked.',
  ),
  begin: (game, declaration) => swing(game, declaration, 'shut'),
};

/** It shuts only when the Order is over, so that it cuts off no reaction. */
export const shutDoor: Action = {
  ...DOORS,
  id: 'shut-door',
  label: 'Shut door',
  ...upon(
    (view, model) =>
      doorsBeside(view, model).flatMap((door) => (door.is === 'open' && !isBlocked(view, door) ? door.id : [])),
    'It must touch an open door with nobody in the way.',
  ),
  settle: (game, declaration) => swing(game, declaration, 'open'),
};
