// Skills that work on something touched: an ally, a door or a relay.

import type { Body } from '../../../battlefield/geometry/body';
import { touching } from '../../../battlefield/movement/contact';
import { inDoorway } from '../../../battlefield/terrain/fixtures';
import type { Modifier } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { modifier } from '../../../kit/modifiers';
import { kill, wound } from '../procedures/damage';
import { countOf } from '../queries/dice';
import { type Effort, plainTest } from '../queries/efforts';
import {
  alliesOf,
  bodyOf,
  fullWounds,
  hasSkill,
  isNull,
  modelOf,
  onTable,
  skillsOf,
  touches,
  unitOf,
  uprightBody,
} from '../queries/models';
import { isDamaged, isDying, isJammed, type Need } from '../queries/patients';
import { stationsOf } from '../queries/stations';
import { type Door, doorsIn, relayBody } from '../queries/table';
import type { Declaration, Model, View } from '../state';
import { onModel, record } from '../state/record';
import type { Action } from './action';

/** A door is set back in its frame, so a base against the wall counts as touching it. */
const DOOR_REACH = 0.2;

function reaches(view: View, model: Model, body: Body): boolean {
  return stationsOf(view, model).some((station) => touches(station, body));
}

/** The trooper or relay that it was declared upon is touched at some point of the Order. */
function stillTouches(view: View, { model, target }: Declaration): boolean {
  const relay = view.state.relays.find(({ id }) => id === target);
  return reaches(view, modelOf(view, model), relay ? relayBody(relay) : bodyOf(modelOf(view, target)));
}

function task(label: string, modifiersOf: (view: View, model: Model) => Modifier[] = () => []) {
  return (view: View, declaration: Declaration): Effort[] => {
    const model = modelOf(view, declaration.model);
    return [{ declaration, kind: 'task', label, test: plainTest(view, model, 'wip', modifiersOf(view, model)) }];
  };
}

/** The parts of a skill that picks one of a list, and has just one way to treat it. */
function upon(
  candidates: (view: View, model: Model) => string[],
  refusal: string,
): Pick<Action, 'candidates' | 'ways' | 'unpickable'> {
  return {
    candidates,
    unpickable: refusal,
    ways: (view, model, { target = '' }) =>
      candidates(view, model).includes(target) ? [{ declaration: { target } }] : refusal,
  };
}

function touchedAllies(need: Need): (view: View, model: Model) => string[] {
  return (view, model) =>
    alliesOf(view, model).flatMap((ally) => (need(view, ally) && reaches(view, model, bodyOf(ally)) ? ally.id : []));
}

function* restore(game: View, id: string, rule: string): Procedure {
  const patient = modelOf(game, id);
  if (patient.status !== 'on-table') return;
  const wounds = Math.min(fullWounds(unitOf(game, patient)), patient.wounds + 1);
  yield* record({ name: 'healed', rule, model: id, patch: onModel(id, { wounds }) });
}

export const doctor: Action = {
  id: 'doctor',
  label: 'Doctor',
  icon: 'heart-pulse',
  rule: 'doctor',
  length: 'short',
  suits: (view, model) => hasSkill(view, model, 'doctor'),
  ...upon(touchedAllies(isDying), 'It must touch an Unconscious ally with Wounds.'),
  reaches: stillTouches,
  efforts: task('Doctor'),
  *settle(game, { target = '' }, hits) {
    if (!isNull(modelOf(game, target))) return;
    yield* countOf(hits) > 0 ? restore(game, target, 'doctor') : kill(game, target, 'doctor');
  },
};

const ENGINEERING = {
  icon: 'wrench',
  rule: 'engineer',
  length: 'short',
  suits: (view: View, model: Model) => hasSkill(view, model, 'engineer'),
} as const;

export const engineer: Action = {
  ...ENGINEERING,
  id: 'engineer',
  label: 'Clear states',
  ...upon(touchedAllies(isJammed), 'It must touch an ally that is Immobilized, Isolated, Disabled or Burnt.'),
  reaches: stillTouches,
  efforts: task('Engineer'),
  *settle(game, { target = '' }, hits) {
    const patient = modelOf(game, target);
    if (countOf(hits) === 0 || patient.status !== 'on-table') return;
    const conditions = patient.conditions.filter((condition) => condition === 'targeted');
    const expiries = patient.expiries.filter(({ condition }) => condition === 'targeted');
    yield* record({
      name: 'recovered',
      rule: 'engineer',
      model: target,
      patch: onModel(target, { conditions, expiries }),
    });
  },
};

export const repair: Action = {
  ...ENGINEERING,
  id: 'repair',
  label: 'Repair',
  ...upon(touchedAllies(isDamaged), 'It must touch an ally that has lost STR.'),
  reaches: stillTouches,
  efforts: task('Repair'),
  settle: (game, { target = '' }, hits) =>
    countOf(hits) > 0 ? restore(game, target, 'engineer') : wound(game, target, 1, 'engineer'),
};

export const claim: Action = {
  id: 'claim',
  label: 'Claim relay',
  icon: 'radio-tower',
  rule: 'relays',
  length: 'short',
  direct: ['model'],
  ...upon(
    (view, model) =>
      view.state.relays.flatMap((relay) =>
        relay.holder !== model.side && reaches(view, model, relayBody(relay)) ? relay.id : [],
      ),
    'It must touch a relay that its side does not hold.',
  ),
  reaches: stillTouches,
  efforts: task('Claim', (view, model) =>
    modifier('relays', skillsOf(view, model).some(({ specialist }) => specialist) && 3),
  ),
  *settle(game, { model, target }, hits) {
    if (countOf(hits) === 0) return;
    const { side } = modelOf(game, model);
    const relays = game.state.relays.map((relay) => (relay.id === target ? { ...relay, holder: side } : relay));
    yield* record({ name: 'claimed', rule: 'relays', model, patch: { relays } });
  },
};

function isBlocked(view: View, door: Door): boolean {
  return onTable(view).some((model) => inDoorway(door, uprightBody(model)));
}

function doorsBeside(view: View, model: Model): Door[] {
  return doorsIn(view).filter((door) => touching(bodyOf(model), door, DOOR_REACH));
}

function* swing(game: View, { model, target = '' }: Declaration, from: Door['is']): Procedure {
  const door = doorsIn(game).find(({ id }) => id === target);
  if (door?.is !== from || (from === 'open' && isBlocked(game, door)))
    return yield* record({ name: 'door-stuck', rule: 'door', model });
  const { swung } = game.state;
  const patch = { swung: swung.includes(target) ? swung.filter((id) => id !== target) : [...swung, target] };
  yield* record({ name: from === 'open' ? 'shut-door' : 'opened-door', rule: 'door', model, patch });
}

const DOORS = {
  icon: 'door-open',
  rule: 'door',
  length: 'movement',
  quiet: true,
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
