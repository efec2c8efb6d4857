// What the umpire can set.

import { doorsOf } from '../../../battlefield/terrain/fixtures';
import type { Patch } from '../../../engine/facts';
import type { SideId } from '../../../engine/sides';
import {
  type Dial as AnyDial,
  counter,
  fieldDials,
  listToggle,
  sideDials,
  toggle,
  umpireOf,
  unless,
} from '../../../kit/aids/dials';
import type { StagedPosition } from '../../../kit/aids/staging';
import { totalOf } from '../../../kit/scenarios/standings';
import { removalOf } from '../procedures/combat/settle';
import { OPPOSITES } from '../procedures/conditions';
import { exemption } from '../queries/abilities';
import { isScoredByKills, killPointsOf } from '../queries/missions';
import { allModels, is, isCaster, isOnTable, modelOf, onTable, terrainIn, troopOf, unitOf } from '../queries/models';
import { groundOf, landingNear, otherLayer } from '../queries/movement/layers';
import { ruleName } from '../queries/rules';
import { HOOKS } from '../queries/scenario';
import { CONDITIONS, type Model, type State, type View } from '../state';
import { keyed, onModel } from '../state/record';

type Dial = AnyDial<Patch<State>>;

const BONUSES = { least: -3, most: 3 };
/** How far a score can be turned at once. */
const SCORE_SPAN = 200;

/** How far a model may come back from where it fell. */
const DRIFT = 12;

/** A model that is moved or removed no longer touches whoever was copying it or swooping on it. */
function displaced(view: View, id: string, changes: Patch<Model>): Patch<State> {
  const loose = { mirrors: null, swoopsOn: null };
  const tied = allModels(view).filter(({ mirrors, swoopsOn }) => mirrors === id || swoopsOn === id);
  return { models: { ...keyed(tied, (model) => [model.id, loose]), [id]: { ...loose, ...changes } } };
}

export function moved(view: View, id: string, { at, facing }: Required<StagedPosition>): Patch<State> {
  return displaced(view, id, { at: groundOf(view, modelOf(view, id).layer, at), facing });
}

/** A destroyed model, back on its last track. Nothing, if there is no room near where it fell. */
function returned(view: View, model: Model): Patch<State> | undefined {
  const place = landingNear(view, model, 'ground', model.at, { within: DRIFT });
  const damage = unitOf(view, model).tracks.length - 1;
  return (
    place && onModel(model.id, { status: 'on-table', damage, layer: 'ground', at: place.at, facing: place.facing })
  );
}

function scoreDial(view: View, side: SideId, label: string): Dial {
  const { stones, umpirePoints = 0 } = view.state.sides[side];
  const id = `score-${side}`;
  const now = totalOf(HOOKS, view, side);
  if (!isScoredByKills(view))
    return counter(id, label, { now, least: now - stones, most: now + 12 }, (value) => ({
      sides: { [side]: { stones: stones + value - now } },
    }));
  const killPoints = killPointsOf(view, side, 'so-far');
  const least = Math.min(killPoints, Math.max(0, killPoints - SCORE_SPAN));
  return counter(id, label, { now: killPoints, least, most: killPoints + SCORE_SPAN }, (value) => ({
    sides: { [side]: { umpirePoints: umpirePoints + value - killPoints } },
  }));
}

function gameDials(view: View): Dial[] {
  return sideDials(
    view,
    ({ side, name }) => scoreDial(view, side, `Score of ${name}`),
    ({ side, name, counter }) => counter('umpireBonus', `Bonus to the rolls of ${name}`, BONUSES, `bonus-${side}`),
  );
}

function presenceDial(view: View, model: Model): Dial {
  const { activation, turn } = view.state;
  const isHere = isOnTable(model);
  const comeback = model.status === 'destroyed' ? returned(view, model) : undefined;
  const refusal = [
    turn === 0 && 'Wait for the first turn.',
    activation &&
      (activation.slates.length > 0 || activation.step || activation.thralls.length > 0) &&
      'Finish or undo this action first.',
    isHere && onTable(view, model.side).length === 1 && 'It is its side’s last model: concede instead.',
    !isHere &&
      !comeback &&
      (model.status === 'destroyed'
        ? 'There is no room where it fell.'
        : model.status === 'escaped'
          ? 'It has left the table.'
          : `It has yet to ${model.status === 'reserve' ? 'arrive' : 'be summoned'}.`),
  ].find((reason) => typeof reason === 'string');
  const set = (): Patch<State> => (isHere ? displaced(view, model.id, removalOf(view, model)) : (comeback ?? {}));
  return unless(refusal, toggle('present', 'On the table', isHere, set));
}

function stateDials(view: View, model: Model): Dial[] {
  return CONDITIONS.filter((state) => !exemption(view, model, `state-${state}`)).map((state) =>
    toggle(state, ruleName(`state-${state}`), is(model, state), (isOn) => {
      const others = model.states.filter((each) => each !== state && each !== OPPOSITES[state]);
      return onModel(model.id, {
        states: isOn ? [...others, state] : others,
        ...(state === 'burning' && { scorched: false }),
      });
    }),
  );
}

function layerDials(view: View, model: Model): Dial[] {
  const layer = otherLayer(view, model)?.layer;
  const set = (isOn: boolean): Patch<State> =>
    displaced(view, model.id, { layer: isOn ? layer : 'ground', at: groundOf(view, layer ?? 'ground', model.at) });
  return layer ? [toggle('layer', ruleName(`state-${layer}`), model.layer === layer, set)] : [];
}

function modelDials(view: View, model: Model): Dial[] {
  if (!isOnTable(model)) return [presenceDial(view, model)];
  const [unit, troop] = [unitOf(view, model), troopOf(view, model)];
  const last = Math.max(model.damage, unit.tracks.length - 1);
  const field = fieldDials(model, (changes) => onModel(model.id, changes));
  const isActing = view.state.activation?.troop === troop.id ? 'It is acting now.' : undefined;
  return [
    presenceDial(view, model),
    ...(last > 0 ? [field.counter('damage', 'Damage', { most: last })] : []),
    ...(isCaster(unit) ? [field.counter('sp', 'Spell Points', { most: Math.max(model.sp, unit.sp ?? 0) + 2 })] : []),
    ...stateDials(view, model),
    ...layerDials(view, model),
    unless(
      isActing,
      toggle('acted', 'Its Troop has acted', troop.acted, (acted) => ({ troops: { [troop.id]: { acted } } })),
    ),
  ];
}

function dialsOf(view: View, subject: string | undefined): Dial[] {
  if (subject === undefined) return gameDials(view);
  if (Object.hasOwn(view.state.models, subject)) return modelDials(view, modelOf(view, subject));
  if (!doorsOf(terrainIn(view)).some(({ id }) => id === subject)) return [];
  return [listToggle('open', 'Open', [view.state.openDoors, subject], (openDoors) => ({ openDoors }))];
}

export const umpire = umpireOf(dialsOf);
