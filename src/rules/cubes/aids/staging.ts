// Small positions, for the lesson and the odds calculator.

import { baseRadius } from '../../../battlefield/geometry/body';
import { cubeHolding, floorCentre, type Point, sameCube } from '../../../battlefield/geometry/grid';
import { applyPatch } from '../../../engine/facts';
import { forBothSides, type SideId } from '../../../engine/sides';
import { type Duellists, duelPlaces, facingEnemy, type Places } from '../../../kit/aids/staging';
import { DECK } from '../procedures/cards';
import { allModels, modelOf, shapeOf, unitOf } from '../queries/models';
import type { CardId, Model, State, View } from '../state';
import { moved } from './moving';

/** Shares no factor with the deck's size, so stepping by it mixes the cards. */
const STRIDE = 7;

function deckWithout(hand: readonly CardId[]): CardId[] {
  const left = DECK.filter((card, index) => !(hand.includes(card) && DECK.indexOf(card) === index));
  const turnOf = (index: number): number => (index * STRIDE) % DECK.length;
  return [...left.entries()].sort(([a], [b]) => turnOf(a) - turnOf(b)).map(([, card]) => card);
}

/** Side a's first Turn, with only these models and their loaders in the game. */
export function stage(view: View, places: Places, hands: Record<SideId, CardId[]>): State {
  const models = allModels(view)
    .filter(({ id, crew }) => id in places || (crew !== null && crew.mate in places))
    .map((model): [string, Model] => [model.id, { ...model, status: 'on-table', overwatch: false }]);
  const sides = forBothSides((side) => {
    const { commander } = view.state.sides[side];
    const cards = { hand: hands[side], deck: deckWithout(hands[side]) };
    return { ...view.state.sides[side], ...cards, commander: commander && commander in places ? commander : null };
  });
  const turn = { side: 'a', activations: 0 } as const;
  const start: State = {
    ...view.state,
    phase: 'turns',
    round: 1,
    initiative: 'a',
    turn,
    sides,
    models: Object.fromEntries(models),
    items: [],
  };
  return Object.entries(places).reduce((state, [id, { at, facing = facingEnemy(modelOf(view, id).side) }]) => {
    return applyPatch(state, moved({ setup: view.setup, state }, id, { at, facing }));
  }, start);
}

/** Goes by the front of the attacker's base, so that every three inches are one cube whatever its size. */
function firingPlace(view: View, [attacker, target]: Duellists): Point {
  const shape = shapeOf(unitOf(view, modelOf(view, attacker.id)));
  const front = attacker.at.y + (shape.kind === 'box' ? shape.length / 2 : baseRadius(shape));
  const cube = cubeHolding({ ...attacker.at, y: front });
  return sameCube(cube, cubeHolding(target.at)) ? attacker.at : floorCentre(cube);
}

/** Each holds the cards that could sway the attack, so that the calculator can count them. */
export function duel(view: View, duellists: Duellists): State {
  const places = { ...duelPlaces(duellists), [duellists[0].id]: { at: firingPlace(view, duellists) } };
  return stage(view, places, { a: ['steady', 'ferocity', 'weak-spot'], b: ['duck', 'ferocity'] });
}
