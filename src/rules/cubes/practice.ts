// Setting up a position on the practice board.
import { omit, partition, uniq } from 'es-toolkit';
import { cubeHolding, floorCentre } from '../../battlefield/geometry/grid';
import type { Dice } from '../../dice/generator';
import { applyPatch, type Patch } from '../../engine/facts';
import { forBothSides, SIDES, type SideId } from '../../engine/sides';
import { counter, type Dial, oneOf } from '../../kit/aids/dials';
import {
  type MarkerKind,
  markersIn,
  newcomer,
  type Practice,
  progressWithout,
  roundDial,
  sideToAct,
} from '../../kit/aids/practice';
import { byId, entriesNamed } from '../../kit/set-up/muster';
import { modelsOfUnit } from './first-state';
import { DECK } from './procedures/cards';
import { itemLabel, SUPPLY } from './procedures/items';
import { certainScore } from './queries/missions';
import { isLoader, isOnTable, isVehicle, modelOf, onTable, unitOf } from './queries/models';
import { ruleName } from './queries/rules';
import type { CardId, ItemKind, State, View } from './state';
import type { Force } from './state/force';
import { onModel, onSide } from './state/record';

const ITEM_KINDS = uniq(SUPPLY);

/** The one that leads already, or else a Leader, or else anyone who can command. */
function commanderOf(view: View, side: SideId): string | null {
  const officers = onTable(view, side).filter((model) => unitOf(view, model).command && !isLoader(model));
  const leading = officers.find(({ id }) => id === view.state.sides[side].commander);
  const leader = officers.find((model) => unitOf(view, model).type === 'leader');
  const isLed = leading && unitOf(view, leading).type === 'leader';
  return ((isLed ? leading : (leader ?? leading)) ?? officers[0])?.id ?? null;
}

function settled(view: View): State {
  const { state } = view;
  const sides = forBothSides((side) => {
    const { score, hand, drawn } = state.sides[side];
    // Whatever the models on the table do not account for is the umpire's.
    const umpireScore = score - certainScore(view, side);
    return { hand: [...hand, ...drawn], drawn: [], umpireScore, commander: commanderOf(view, side) };
  });
  return applyPatch(state, { result: null, phase: 'turns', activation: null, finishedFirst: null, sides });
}

/** A card comes out of the deck while the deck has one, and goes back under it. */
function cardDial(view: View, side: SideId, card: CardId): Dial<Patch<State>> {
  const { hand, deck } = view.state.sides[side];
  const [held, others] = partition(hand, (each) => each === card);
  const most = DECK.filter((each) => each === card).length;
  const label = `${view.setup.players[side].name}: ${ruleName(card)} cards`;
  return counter(`${card}-${side}`, label, { now: held.length, most }, (count) => {
    let rest = [...deck, ...held.slice(count)];
    for (let taken = held.length; taken < count; taken++)
      if (rest.includes(card)) rest = rest.toSpliced(rest.lastIndexOf(card), 1);
    return onSide(side, { hand: [...others, ...Array<CardId>(count).fill(card)], deck: rest });
  });
}

function itemDials(view: View, id: string): Dial<Patch<State>>[] {
  const model = view.state.models[id];
  if (!model || !isOnTable(model) || model.crew || isVehicle(view, model)) return [];
  const labels = { none: 'Nothing', ...Object.fromEntries(ITEM_KINDS.map((kind) => [kind, ruleName(kind)])) };
  const set = (item: ItemKind | 'none'): Patch<State> => onModel(id, { item: item === 'none' ? null : item });
  return [oneOf({ id: 'item', label: 'Carries' }, model.item ?? 'none', labels, set)];
}

function inNewOrder<T>(items: readonly T[], dice: Dice): T[] {
  return dice.shuffle(items.length).flatMap((index) => items.slice(index, index + 1));
}

export const practice: Practice<Force, State> = {
  settled,
  units: ({ units }) => units,
  models: ({ models }) => Object.keys(models),
  recruited({ setup, state }, { side, unit: id, at }) {
    const [unit] = entriesNamed(setup.players[side].force.units, [id]);
    if (!unit) return undefined;
    const named = newcomer(state.models, side, unit.name);
    const place = { status: 'on-table', at, cube: cubeHolding(at), facing: side === 'a' ? 0 : 180 } as const;
    const models = modelsOfUnit({ ...named, unit }, side).map((model) => ({ ...model, ...place }));
    return { state: { ...state, models: { ...state.models, ...byId(models) } }, model: named.id };
  },
  without(view, ids) {
    const gone = ids.flatMap((id) => [id, modelOf(view, id).crew?.mate ?? id]);
    const { state } = view;
    return { ...state, models: omit(state.models, gone), scenario: progressWithout(state.scenario, gone) };
  },
  dials(view, subject) {
    if (subject !== undefined) return itemDials(view, subject);
    const { round, turn } = view.state;
    return [
      roundDial(view, round, (value) => ({ round: value })),
      sideToAct(view, turn.side, (side) => ({ turn: { side, activations: 0 } })),
      ...SIDES.flatMap((side) => uniq(DECK).map((card) => cardDial(view, side, card))),
    ];
  },
  markerKinds: ({ state }) => [
    { id: 'smoke', label: 'Smoke', placed: (at) => ({ smoke: [...state.smoke, cubeHolding(at)] }) },
    ...ITEM_KINDS.map(
      (kind) =>
        ({
          id: kind,
          label: ruleName(kind),
          placed: (at) => ({ items: [...state.items, { cube: cubeHolding(at), kind, faceUp: true }] }),
        }) satisfies MarkerKind<State>,
    ),
  ],
  markers: ({ state }) => [
    ...markersIn(
      state.smoke,
      (cube) => ({ label: 'Smoke', at: floorCentre(cube) }),
      (smoke) => ({ ...state, smoke }),
    ),
    ...markersIn(
      state.items,
      (item) => ({ label: itemLabel(item), at: floorCentre(item.cube) }),
      (items) => ({ ...state, items }),
    ),
  ],
  reshuffled({ state }, dice) {
    const faceDown = state.items.filter(({ faceUp }) => !faceUp);
    const kinds = inNewOrder(faceDown, dice).map(({ kind }) => kind);
    const items = state.items.map((item) => (item.faceUp ? item : { ...item, kind: kinds.pop() ?? item.kind }));
    return applyPatch(state, {
      items,
      sides: forBothSides((side) => ({ deck: inNewOrder(state.sides[side].deck, dice) })),
    });
  },
};
