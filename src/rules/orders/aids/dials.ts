// What the umpire can set.

import { nearestStand } from '../../../battlefield/placement/standing';
import type { Option } from '../../../engine/choices';
import type { Patch } from '../../../engine/facts';
import { SIDES, type SideId } from '../../../engine/sides';
import { type Dial as AnyDial, counter, toggle, umpireOf, unless } from '../../../kit/aids/dials';
import { courseOf } from '../queries/courses';
import { canLieDown, findModel, fullWounds, unitOf } from '../queries/models';
import { doorsIn, sceneryIn } from '../queries/table';
import { ruleName } from '../rulebook';
import { CONDITIONS, type Condition, type Model, type Relay, type State, type View } from '../state';
import { onModel } from '../state/record';

type Dial = AnyDial<Patch<State>>;

const MODS = { least: -6, most: 6, step: 3 };

/** The game may have taken a count beyond its usual end. */
function upTo(most: number, now: number): { now: number; most: number } {
  return { now, most: Math.max(most, now) };
}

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
  const each = (dial: (side: SideId, name: string) => Dial): Dial[] =>
    SIDES.map((side) => dial(side, view.setup.players[side].name));

  return [
    ...each((side, name) =>
      counter(
        `score-${side}`,
        `Score of ${name}`,
        { now: sides[side].score, most: sides[side].score + 12 },
        (score) => ({
          sides: { [side]: { score } },
        }),
      ),
    ),
    ...each((side, name) =>
      counter(`mod-${side}`, `MOD for ${name}`, { ...MODS, now: sides[side].umpire ?? 0 }, (umpire) => ({
        sides: { [side]: { umpire } },
      })),
    ),
    ...each((side, name) =>
      betweenOrders(
        view,
        counter(`tokens-${side}`, `Command Tokens of ${name}`, upTo(4, sides[side].commandTokens), (commandTokens) => ({
          sides: { [side]: { commandTokens } },
        })),
      ),
    ),
    betweenOrders(
      view,
      counter('pool', 'Orders in the pool', upTo(12, turn.pool), (pool) => ({ turn: { pool } })),
    ),
  ];
}

function woundsDial(view: View, model: Model): Dial {
  const unit = unitOf(view, model);
  const standing = Array.from({ length: fullWounds(unit) }, (_, lost) => fullWounds(unit) - lost).map(
    (left): Option => ({ id: `${left}`, label: `${left}` }),
  );
  const options = [
    ...standing,
    ...(model.kind === 'trooper' ? [{ id: '0', label: 'Unconscious' }] : []),
    { id: 'dead', label: 'Dead' },
  ];
  const set = (value: string): Patch<State> => {
    const felled = { wounds: 0, marker: null, suppressing: null };
    if (value === 'dead') return onModel(model.id, { ...felled, status: 'dead', conditions: [], expiries: [] });
    const { at } = (model.status === 'dead' && nearestStand(courseOf(view, model), model.at)) || model;
    return onModel(model.id, {
      status: 'on-table',
      at,
      ...(value === '0' ? { ...felled, prone: canLieDown(view, model) } : { wounds: Number(value) }),
    });
  };
  return {
    id: 'wounds',
    label: unit.str ? 'STR' : 'Wounds',
    options,
    value: model.status === 'dead' ? 'dead' : `${model.wounds}`,
    set,
  };
}

function conditionDial({ state }: View, model: Model, condition: Condition): Dial {
  return toggle(condition, ruleName(condition), model.conditions.includes(condition), (isOn) => {
    const [conditions, expiries] = [
      model.conditions.filter((each) => each !== condition),
      model.expiries.filter((each) => each.condition !== condition),
    ];
    if (!isOn) return onModel(model.id, { conditions, expiries });
    const ending = condition === 'targeted' ? [{ condition, turn: state.turn.number }] : [];
    const ceases = /^immobilized|^isolated/.test(condition) ? { suppressing: null } : {};
    return onModel(model.id, { conditions: [...conditions, condition], expiries: [...expiries, ...ending], ...ceases });
  });
}

function modelDials(view: View, model: Model): Dial[] {
  const isSecret = model.marker !== null && view.setup.secrets === 'hidden';
  if (isSecret || model.kind === 'decoy' || (model.status !== 'on-table' && model.status !== 'dead')) return [];
  if (model.status === 'dead' || model.kind === 'mine') return [woundsDial(view, model)];
  const prone =
    canLieDown(view, model) && model.wounds > 0
      ? [toggle('prone', 'Prone', model.prone, (isOn) => onModel(model.id, { prone: isOn }))]
      : [];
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
  const swing = (isOpen: boolean): Patch<State> =>
    isOpen === (door?.is === 'open')
      ? {}
      : { swung: swung.includes(id) ? swung.filter((each) => each !== id) : [...swung, id] };
  return [
    ...relays.flatMap((relay) => (relay.id === id ? relayDial(view, relay) : [])),
    ...(door ? [toggle('open', 'Open', door.is === 'open', swing)] : []),
    ...(sceneryIn(view).some((piece) => piece.id === id)
      ? [toggle('wrecked', 'Demolished', false, (isOn) => (isOn ? { wrecked: [...wrecked, id] } : {}))]
      : []),
  ];
}

function dialsOf(view: View, subject: string | undefined): Dial[] {
  if (subject === undefined) return gameDials(view);
  const model = findModel(view, subject);
  return (model ? modelDials(view, model) : fixtureDials(view, subject)).map((dial) => betweenOrders(view, dial));
}

export const { dials, dialled } = umpireOf(dialsOf);
