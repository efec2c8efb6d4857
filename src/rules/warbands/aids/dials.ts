// What the umpire can set.

import type { Point } from '../../../battlefield/geometry/grid';
import { doorsOf } from '../../../battlefield/terrain/fixtures';
import type { Patch } from '../../../engine/facts';
import { SIDES, type SideId } from '../../../engine/sides';
import { type Dial as AnyDial, counter, toggle, umpireOf, unless } from '../../../kit/aids/dials';
import { exemption } from '../abilities';
import { REMOVED } from '../procedures/combat/settle';
import { spoilsOf, stonesOf } from '../procedures/missions';
import { groundOf, landingNear, otherLayer } from '../procedures/movement/layers';
import { allModels, armyOf, is, isCaster, isOnTable, modelOf, terrainIn, troopOf, unitOf } from '../queries/models';
import { nameOf } from '../rulebook';
import { CONDITIONS, type Model, type State, type View } from '../state';
import { keyed, onModel } from '../state/record';

type Dial = AnyDial<Patch<State>>;

const MOST_BONUS = 3;
/** How far a score can be turned at once, and how far a model may be from where it fell. */
const SCORE_SPAN = 200;
const DRIFT = 12;

function scoreDial(view: View, side: SideId): Dial {
  const { stones, umpirePoints = 0 } = view.state.sides[side];
  const [id, label] = [`score-${side}`, `Score of ${view.setup.players[side].name}`];
  if (stonesOf(view).length > 0)
    return counter(id, label, { now: stones, most: stones + 12 }, (value) => ({
      sides: { [side]: { stones: value } },
    }));
  const spoils = spoilsOf(view, side, 'so-far');
  const least = Math.min(spoils, Math.max(0, spoils - SCORE_SPAN));
  return counter(id, label, { now: spoils, least, most: spoils + SCORE_SPAN }, (value) => ({
    sides: { [side]: { umpirePoints: umpirePoints + value - spoils } },
  }));
}

function bonusDial(view: View, side: SideId): Dial {
  const label = `Bonus to the rolls of ${view.setup.players[side].name}`;
  const now = view.state.sides[side].umpireBonus ?? 0;
  return counter(`bonus-${side}`, label, { now, least: -MOST_BONUS, most: MOST_BONUS }, (umpireBonus) => ({
    sides: { [side]: { umpireBonus } },
  }));
}

/** A model that is moved or removed no longer touches whoever was copying it or swooping on it. */
function parted(view: View, id: string, changes: Patch<Model>): Patch<State> {
  const loose = { mirrors: null, swoopsOn: null };
  const tied = allModels(view).filter(({ mirrors, swoopsOn }) => mirrors === id || swoopsOn === id);
  return { models: { ...keyed(tied, (model) => [model.id, loose]), [id]: { ...loose, ...changes } } };
}

export function moved(view: View, id: string, { at, facing }: { at: Point; facing: number }): Patch<State> {
  return parted(view, id, { at: groundOf(view, modelOf(view, id).layer, at), facing });
}

function presenceDial(view: View, model: Model): Dial {
  const { activation, turn } = view.state;
  const isHere = isOnTable(model);
  const { tracks } = unitOf(view, model);
  const place =
    model.status === 'destroyed' ? landingNear(view, model, 'ground', model.at, { within: DRIFT }) : undefined;
  const refusal = [
    turn === 0 && 'Wait for the first turn.',
    activation &&
      (activation.slates.length > 0 || activation.step || activation.thralls.length > 0) &&
      'Finish or undo this action first.',
    isHere && armyOf(view, model.side).length === 1 && 'It is its side’s last model: concede instead.',
    !isHere &&
      !place &&
      (model.status === 'destroyed' ? 'There is no room where it fell.' : 'It has yet to be summoned.'),
  ].find((reason) => typeof reason === 'string');
  const set = (returns: boolean): Patch<State> =>
    returns
      ? onModel(model.id, {
          status: 'on-table',
          damage: tracks.length - 1,
          layer: 'ground',
          at: place?.at,
          facing: place?.facing,
        })
      : parted(view, model.id, { ...REMOVED, damage: tracks.length, side: model.owner });
  return unless(refusal, toggle('present', 'On the table', isHere, set));
}

function stateDials(view: View, model: Model): Dial[] {
  return CONDITIONS.filter((state) => !exemption(view, model, `state-${state}`)).map((state) =>
    toggle(state, nameOf(`state-${state}`), is(model, state), (isOn) => {
      const opposite = { cursed: 'blessed', blessed: 'cursed' }[state as string];
      const others = model.states.filter((each) => each !== state && each !== opposite);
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
    parted(view, model.id, { layer: isOn ? layer : 'ground', at: groundOf(view, layer ?? 'ground', model.at) });
  return layer ? [toggle('layer', nameOf(`state-${layer}`), model.layer === layer, set)] : [];
}

function modelDials(view: View, model: Model): Dial[] {
  if (!isOnTable(model)) return [presenceDial(view, model)];
  const [unit, troop] = [unitOf(view, model), troopOf(view, model)];
  const last = Math.max(model.damage, unit.tracks.length - 1);
  const isActing = view.state.activation?.troop === troop.id ? 'It is acting now.' : undefined;
  return [
    presenceDial(view, model),
    ...(last > 0
      ? [counter('damage', 'Damage', { now: model.damage, most: last }, (damage) => onModel(model.id, { damage }))]
      : []),
    ...(isCaster(unit)
      ? [
          counter('sp', 'Spell Points', { now: model.sp, most: Math.max(model.sp, unit.sp ?? 0) + 2 }, (sp) =>
            onModel(model.id, { sp }),
          ),
        ]
      : []),
    ...stateDials(view, model),
    ...layerDials(view, model),
    unless(
      isActing,
      toggle('acted', 'Its Troop has acted', troop.acted, (acted) => ({ troops: { [troop.id]: { acted } } })),
    ),
  ];
}

function dialsOf(view: View, subject: string | undefined): Dial[] {
  if (subject === undefined)
    return [scoreDial, bonusDial].flatMap((dialFor) => SIDES.map((side) => dialFor(view, side)));
  if (Object.hasOwn(view.state.models, subject)) return modelDials(view, modelOf(view, subject));
  if (!doorsOf(terrainIn(view)).some(({ id }) => id === subject)) return [];
  const others = view.state.openDoors.filter((id) => id !== subject);
  return [
    toggle('open', 'Open', view.state.openDoors.includes(subject), (isOpen) => ({
      openDoors: isOpen ? [...others, subject] : others,
    })),
  ];
}

export const { dials, dialled } = umpireOf(dialsOf);
