// What the umpire can set, and how it moves a model.

import { range, xor } from 'es-toolkit';
import { nearestStand } from '../../../battlefield/placement/standing';
import type { Patch } from '../../../engine/facts';
import { SIDES } from '../../../engine/sides';
import { type Dial as AnyDial, fieldDials, sideDials, toggle, umpireOf, unless } from '../../../kit/aids/dials';
import type { StagedPosition } from '../../../kit/aids/staging';
import { endsSuppression } from '../abilities/suppressive-fire';
import { DEAD } from '../procedures/damage';
import { canLieDown, findModel, fullWounds, isSecret, unitOf, withoutConditions } from '../queries/models';
import { courseOf } from '../queries/movement/courses';
import { ruleName } from '../queries/rules';
import { doorsIn, sceneryIn } from '../queries/table';
import { poolsOf, withPool } from '../queries/turns/pool';
import { CONDITIONS, type Condition, ENDS_WITH_TURN, type Model, type Relay, type State, type View } from '../state';
import { onModel } from '../state/record';

type Dial = AnyDial<Patch<State>>;

const MODS = { least: -6, most: 6, step: 3 };

/** An Order's rolls hang on who is standing and what stands between, so that waits until it is over. */
function betweenOrders({ state }: View, dial: Dial): Dial {
  const refusal = state.order
    ? 'Finish or undo this Order first.'
    : state.phase === 'orders'
      ? undefined
      : 'Wait for the turn to begin.';
  return unless(refusal, dial);
}

function gameDials(view: View): Dial[] {
  const { sides, turn } = view.state;
  // The game may have taken a count beyond its usual end.
  const tokens = sideDials(view, ({ side, name, counter }) =>
    counter(
      'commandTokens',
      `Command Tokens of ${name}`,
      { most: Math.max(4, sides[side].commandTokens) },
      `tokens-${side}`,
    ),
  );
  const pools = poolsOf(turn).map((pool, group, { length }) =>
    fieldDials({ pool }, (changes) => ({ turn: withPool(turn, group, changes.pool ?? pool) })).counter(
      'pool',
      length > 1 ? `Orders of Combat Group ${group + 1}` : 'Orders in the pool',
      { most: Math.max(12, pool) },
      group > 0 ? `pool-${group + 1}` : 'pool',
    ),
  );
  return [
    ...sideDials(
      view,
      ({ side, name, counter }) =>
        counter('score', `Score of ${name}`, { most: sides[side].score + 12 }, `score-${side}`),
      ({ side, name, counter }) => counter('umpire', `MOD for ${name}`, MODS, `mod-${side}`),
    ),
    ...[...tokens, ...pools].map((dial) => betweenOrders(view, dial)),
  ];
}

function woundsDial(view: View, model: Model): Dial {
  const unit = unitOf(view, model);
  return {
    id: 'wounds',
    label: unit.str ? 'STR' : 'Wounds',
    options: [
      ...range(fullWounds(unit), 0, -1).map((left) => ({ id: `${left}`, label: `${left}` })),
      ...(model.kind === 'trooper' ? [{ id: '0', label: 'Unconscious' }] : []),
      { id: 'dead', label: 'Dead' },
    ],
    value: model.status === 'dead' ? 'dead' : `${model.wounds}`,
    set: (value) => withWounds(view, model, value === 'dead' ? value : Number(value)),
  };
}

function conditionDial({ state }: View, model: Model, condition: Condition): Dial {
  return toggle(condition, ruleName(condition), model.conditions.includes(condition), (isOn) => {
    const { conditions, expiries } = withoutConditions(model, (each) => each === condition);
    if (!isOn) return onModel(model.id, { conditions, expiries });
    const ending = ENDS_WITH_TURN.includes(condition) ? [{ condition, turn: state.turn.number }] : [];
    const ceases = endsSuppression(condition) ? { suppressing: null } : {};
    return onModel(model.id, { conditions: [...conditions, condition], expiries: [...expiries, ...ending], ...ceases });
  });
}

function modelDials(view: View, model: Model): Dial[] {
  if (isSecret(view, model) || model.kind === 'decoy' || (model.status !== 'on-table' && model.status !== 'dead'))
    return [];
  if (model.status === 'dead' || model.kind === 'mine') return [woundsDial(view, model)];
  const field = fieldDials(model, (changes) => onModel(model.id, changes));
  const prone = canLieDown(view, model) && model.wounds > 0 ? [field.toggle('prone', 'Prone')] : [];
  return [woundsDial(view, model), ...prone, ...CONDITIONS.map((condition) => conditionDial(view, model, condition))];
}

function relayDial({ setup, state }: View, relay: Relay): Dial {
  const options = [
    { id: 'none', label: 'Nobody' },
    ...SIDES.map((side) => ({ id: side, label: setup.players[side].name })),
  ];
  const heldBy = (value: string): Relay => ({ ...relay, holder: SIDES.find((side) => side === value) ?? null });
  return {
    id: 'holder',
    label: 'Held by',
    options,
    value: relay.holder ?? 'none',
    set: (value) => ({ relays: state.relays.map((each) => (each === relay ? heldBy(value) : each)) }),
  };
}

function fixtureDials(view: View, id: string): Dial[] {
  const { swung, wrecked, relays } = view.state;
  const door = doorsIn(view).find((each) => each.id === id && each.is !== 'locked');
  const swing = (): Patch<State> => ({ swung: xor(swung, [id]) });
  return [
    ...relays.flatMap((relay) => (relay.id === id ? relayDial(view, relay) : [])),
    ...(door ? [toggle('open', 'Open', door.is === 'open', swing)] : []),
    ...(sceneryIn(view).some((piece) => piece.id === id)
      ? [toggle('wrecked', 'Demolished', false, () => ({ wrecked: [...wrecked, id] }))]
      : []),
  ];
}

function dialsOf(view: View, subject: string | undefined): Dial[] {
  if (subject === undefined) return gameDials(view);
  const model = findModel(view, subject);
  return (model ? modelDials(view, model) : fixtureDials(view, subject)).map((dial) => betweenOrders(view, dial));
}

export const umpire = umpireOf(dialsOf);

/** It is then there and nowhere else, whatever path it took in this Order. */
export function moved({ state }: View, id: string, to: Required<StagedPosition>): Patch<State> {
  const order = state.order && { trails: state.order.trails.filter(({ model }) => model !== id) };
  return { ...onModel(id, to), ...(order && { order }) };
}

/** With no Wounds left it is Unconscious. A dead model comes back as near as it can to where it fell. */
function withWounds(view: View, model: Model, wounds: number | 'dead'): Patch<State> {
  if (wounds === 'dead') return onModel(model.id, DEAD);
  const { at } = (model.status === 'dead' && nearestStand(courseOf(view, model), model.at)) || model;
  const health =
    wounds === 0 ? { wounds, marker: null, suppressing: null, prone: canLieDown(view, model) } : { wounds };
  return onModel(model.id, { status: 'on-table', at, ...health });
}
