// What a model is worth as it stands, and what a change in it is worth to a side.
import { opponentOf, type SideId } from '../../../engine/sides';
import { perState } from '../memory';
import { missionOf, spoilsOf } from '../missions';
import { isOnTable, modelOf, tracksLeft, unitOf } from '../models';
import type { Endings } from '../odds/fates';
import { Reckoning } from '../odds/reckoning';
import type { Condition, Model, View } from '../state';
import { sum } from './tactic';

const WORTH_OF_A_POINT = 0.36;
/** Any body lends Support, and in Three Stones it also counts at a stone. */
const [BODY, KEEPER] = [1, 3];
const HEAD = 70;
/** Shares of a model's worth. */
const STATES: Record<Condition, number> = {
  shaken: 0.12,
  stunned: 0.14,
  burning: 0.18,
  poisoned: 0.15,
  cursed: 0.04,
  blessed: -0.06,
  disabled: 0.1,
  held: 0.2,
};
/** About a tenth of a second. A tangle that needs more is judged by its plain odds. */
const WORK = 1200;

export function isHead(view: View, model: Model): boolean {
  return view.state.sides[model.owner].marked === model.id;
}

function soundWorth(view: View, model: Model): number {
  const body = missionOf(view) === 'mission-three-stones' ? KEEPER : BODY;
  return unitOf(view, model).cost * WORTH_OF_A_POINT + body;
}

/** Only the destroyed score, so a wound counts for less as the turns run out. */
export function worthAfter(view: View, model: Model, damage: number): number {
  const left = tracksLeft(view, model) - damage;
  if (left <= 0 || !isOnTable(model)) return 0;
  const alive = 0.1 * Math.min(5, view.state.turn);
  const share = alive + ((1 - alive) * left) / unitOf(view, model).tracks.length;
  return share * (soundWorth(view, model) + (isHead(view, model) ? HEAD : 0));
}

export function costOfState(view: View, model: Model, state: Condition): number {
  return STATES[state] * soundWorth(view, model);
}

export function worthOf(view: View, model: Model): number {
  if (!isOnTable(model)) return 0;
  return worthAfter(view, model, 0) - sum(model.states, (state) => costOfState(view, model, state));
}

/** Above 0 if a side would win as things stand, and below if it would lose. */
export function leadOf(view: View, side: SideId): number {
  const [{ sides }, foe] = [view.state, opponentOf(side)];
  return Math.sign(
    sides[side].stones - sides[foe].stones || spoilsOf(view, side, 'so-far') - spoilsOf(view, foe, 'so-far'),
  );
}

const thrifts = perState<number>();

/** What a side gains for each point of worth that a model loses. One that is not ahead takes an even trade. */
export function stakeIn(view: View, side: SideId, model: Model): number {
  return model.owner === side ? -thrifts(view, side, () => (leadOf(view, side) > 0 ? 0.95 : 0.8)) : 1;
}

/** What an action is worth by its exact odds, unless they are too tangled to count quickly. */
export function exactWorth(view: View, side: SideId, endingsOf: (reckoning: Reckoning) => Endings): number | undefined {
  const endings = Reckoning.within(WORK, endingsOf);
  return (
    endings &&
    sum([...endings], ([id, games]) => {
      const model = modelOf(view, id);
      const left = sum(games, ({ value, chance }) => chance * worthOf(view, modelOf(value, id)));
      return stakeIn(view, side, model) * (worthOf(view, model) - left);
    })
  );
}
