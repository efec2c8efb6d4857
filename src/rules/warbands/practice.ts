// Setting up a position on the practice board.
import { mapValues, minBy, omit, pickBy, range } from 'es-toolkit';
import { planDistance } from '../../battlefield/geometry/distance';
import { forBothSides, SIDES } from '../../engine/sides';
import { newcomer, type Practice, progressWithout, type Recruit, roundDial, sideToAct } from '../../kit/aids/practice';
import { facingEnemy } from '../../kit/aids/staging';
import { entriesNamed } from '../../kit/set-up/muster';
import { recruit } from './first-state';
import { freshActivation, troopsWaiting } from './procedures/turns';
import { onTable, troopOf } from './queries/models';
import { kindOf } from './queries/muster';
import type { State, Troop, View } from './state';
import type { Force, Unit } from './state/force';

/** A soldier that is put down this near to a Troop joins it. */
const JOINING_INCHES = 6;

/** The Draw Deck gets a card for each Troop that is still to act, and the side to act has just drawn one of its own. */
function settled({ setup, state: given }: View): State {
  const models = mapValues(given.models, (model) => ({ ...model, side: model.owner }));
  const view = { setup, state: { ...given, result: null, phase: 'activation', activation: null, models } as const };
  const { active, deck } = given;
  const waiting = SIDES.flatMap((side) => troopsWaiting(view, side).map(() => side));
  const canAct = waiting.includes(active);
  const cards = canAct ? waiting.toSpliced(waiting.indexOf(active), 1) : waiting;
  const activation = canAct ? freshActivation(active) : null;
  return { ...view.state, activation, deck: { ...deck, cards, delayed: [], due: true } };
}

/** A Leader or a Solo starts a Troop, as does a soldier with none near. */
function troopFor(view: View, { side, at }: Recruit, unit: Unit, model: { id: string; name: string }): Troop {
  const kind = kindOf([unit]);
  const near = onTable(view, side).filter(
    (other) => troopOf(view, other).kind !== 'solo' && planDistance(other.at, at) <= JOINING_INCHES,
  );
  const nearest = kind === 'band' ? minBy(near, (other) => planDistance(other.at, at)) : undefined;
  if (nearest) return troopOf(view, nearest);
  const { troops } = view.state;
  const ids = range(Object.keys(troops).length + 1).map((index) => `${side}-${index + 1}`);
  const id = ids.find((each) => !troops[each]) ?? side;
  return { id, name: model.name, side, kind, leader: kind === 'led' ? model.id : null, acted: false };
}

function without({ state }: View, gone: readonly string[]): State {
  const kept = (id: string | null): string | null => (id !== null && gone.includes(id) ? null : id);
  const left: State['models'] = omit(state.models, gone);
  const models = mapValues(left, (model) => ({
    ...model,
    mirrors: kept(model.mirrors),
    swoopsOn: kept(model.swoopsOn),
  }));
  const manned = pickBy(state.troops, ({ id }) => Object.values(models).some(({ troop }) => troop === id));
  return {
    ...state,
    models,
    troops: mapValues(manned as State['troops'], (troop) => ({ ...troop, leader: kept(troop.leader) })),
    sides: forBothSides((side) => ({ ...state.sides[side], marked: kept(state.sides[side].marked) })),
    scenario: progressWithout(state.scenario, gone),
  };
}

export const practice: Practice<Force, State> = {
  settled,
  units: ({ units }) => units,
  models: ({ models }) => Object.keys(models),
  recruited(view, wanted) {
    const { setup, state } = view;
    const { side, at } = wanted;
    const [unit] = entriesNamed(setup.players[side].force.units, [wanted.unit]);
    if (!unit) return undefined;
    const named = newcomer(state.models, side, unit.name);
    const troop = troopFor(view, wanted, unit, named);
    const model = recruit(unit, { ...named, side, troop: troop.id, instrument: false });
    const models = {
      ...state.models,
      [model.id]: { ...model, status: 'on-table' as const, at, facing: facingEnemy(side) },
    };
    return { state: { ...state, models, troops: { ...state.troops, [troop.id]: troop } }, model: model.id };
  },
  without,
  dials: (view, subject) =>
    subject === undefined
      ? [
          { ...roundDial(view, view.state.turn, (turn) => ({ turn })), label: 'Turn' },
          sideToAct(view, view.state.active, (active) => ({ active })),
        ]
      : [],
  markerKinds: () => [],
  markers: () => [],
};
