// What the umpire can set.

import type { Row } from '../../../engine/choices';
import type { Patch } from '../../../engine/facts';
import type { SideId } from '../../../engine/sides';
import {
  type Dial as AnyDial,
  counter,
  fieldDials,
  listToggle,
  oneOf,
  sideDials,
  toggle,
  umpireOf,
  unless,
} from '../../../kit/aids/dials';
import { shiftAggression } from '../procedures/combat/aggression';
import { canKeepWatch } from '../procedures/turns/overwatch';
import { enduranceOf, FAULT_RULES } from '../queries/damage';
import {
  immunityOf,
  isLoader,
  isOnTable,
  isSoleSurvivor,
  isVehicle,
  modelOf,
  onTable,
  teamOf,
} from '../queries/models';
import { ruleName } from '../queries/rules';
import { weaponsOf } from '../queries/weapons';
import { AGGRESSION, type Fault, MOST_UMPIRE_DICE, type Model, type State, type View } from '../state';
import { onModel, onModels, onSide, onWeapon } from '../state/record';
import { bringBack, patchFrom, remove } from './moving';

type Dial = AnyDial<Patch<State>>;

/** A Vehicle's fire goes with Burning. */
const FAULTS: readonly Fault[] = ['engines', 'weapons', 'scanners', 'panic', 'immobilised'];

function scoreDial(view: View, side: SideId, label: string): Dial {
  const { score, umpireScore = 0 } = view.state.sides[side];
  return counter(
    `score-${side}`,
    label,
    { now: score, most: Math.max(2 * (view.setup.scenario.scoreToWin ?? 10), score + 1) },
    (value) => onSide(side, { score: value, umpireScore: umpireScore + value - score }),
  );
}

function gameDials(view: View): Dial[] {
  const limits = { least: -MOST_UMPIRE_DICE, most: MOST_UMPIRE_DICE };
  return sideDials(
    view,
    ({ side, name }) => scoreDial(view, side, `VP of ${name}`),
    ({ side, name, counter }) => counter('umpireDice', `Extra dice for ${name}`, limits, `dice-${side}`),
  );
}

/** An attack that is half resolved has its victims fixed, so nobody comes or goes during an activation. */
function statusRefusal(view: View, model: Model): string | undefined {
  if (view.state.round === 0) return 'Deploy first.';
  if (model.status === 'reserve') return 'It has yet to arrive.';
  if (view.state.activation) return 'Finish or undo this activation first.';
  return isOnTable(model) && onTable(view, model.side).length === 1
    ? 'It is its side’s last model: concede instead.'
    : undefined;
}

function statusDial(view: View, model: Model, heading: Pick<Row, 'id' | 'label'>): Dial {
  const labels = {
    undeployed: 'Not deployed',
    reserve: 'In reserve',
    'on-table': 'On the table',
    dead: 'Killed',
    wreck: 'Wrecked',
    escaped: 'Off the table',
  };
  const loss = isVehicle(view, model) ? 'wreck' : 'dead';
  const away = isOnTable(model) ? loss : model.status;
  const set = (): Patch<State> =>
    patchFrom(view, (game) => (isOnTable(model) ? remove(game, model, loss) : bringBack(game, model)));
  return unless(
    statusRefusal(view, model),
    oneOf(heading, model.status, { 'on-table': labels['on-table'], [away]: labels[away] }, set),
  );
}

function injuryDials(view: View, model: Model): Dial[] {
  const patchFor = (injuries: number): Patch<State> => onModel(model.id, { injuries });
  const most = enduranceOf(view, model) - 1;
  if (isVehicle(view, model)) return [counter('injuries', 'Injuries', { now: model.injuries, most }, patchFor)];
  return most > 0 ? [toggle('injured', 'Injured', model.injuries > 0, (is) => patchFor(Number(is)))] : [];
}

function aggressionDials(view: View, model: Model): Dial[] {
  if (immunityOf(view, model, 'aggression')) return [];
  const options = AGGRESSION.map((id) => ({ id, label: id === 'alert' ? 'Alert' : ruleName(id) }));
  const rung = (value: string): number => options.findIndex(({ id }) => id === value);
  const set = (value: string): Patch<State> =>
    patchFrom(view, (game) =>
      shiftAggression(game, model.id, { steps: rung(value) - rung(model.aggression), rule: 'get-mean' }),
    );
  return [{ id: 'aggression', label: 'Aggression', options, value: model.aggression, set }];
}

function actedDial(view: View, model: Model): Dial {
  const team = teamOf(view, model);
  const { activation, finishedFirst, phase } = view.state;
  // A side that gets a model to activate again has not finished after all.
  const patchFor = (activated: boolean): Patch<State> => ({
    ...onModels(team, { activated }),
    ...(!activated && phase === 'turns' && finishedFirst === model.side && { finishedFirst: null }),
  });
  const refusal = team.some(({ id }) => id === activation?.model) ? 'It is acting now.' : undefined;
  return unless(refusal, toggle('acted', 'Has acted', model.activated, patchFor));
}

function faultDials({ id, faults }: Model): Dial[] {
  return FAULTS.map((fault) =>
    listToggle(`fault-${fault}`, ruleName(FAULT_RULES[fault]), [faults, fault], (list) =>
      onModel(id, { faults: list }),
    ),
  );
}

/** Only for a weapon that is thrown, destroyed or waiting to reload. */
function weaponDials(view: View, model: Model): Dial[] {
  const ready = { gone: false, reloadCounter: false, firedIn: null };
  return weaponsOf(view, model).flatMap(({ id, name }) => {
    const { gone, firedIn = null, reloadCounter } = model.weapons[id] ?? {};
    const isResting = reloadCounter || (firedIn !== null && view.state.round < firedIn + 2);
    return gone || isResting ? toggle(`weapon-${id}`, `${name} ready`, false, () => onWeapon(model.id, id, ready)) : [];
  });
}

function modelDials(view: View, model: Model): Dial[] {
  const status = statusDial(view, model, { id: 'fate', label: 'Fate' });
  if (!isOnTable(model)) return [status];
  const field = fieldDials(model, (changes) => onModel(model.id, changes));
  const watchRefusal = model.overwatch || canKeepWatch(view, model) ? undefined : 'It cannot keep watch now.';
  const deadMate = isSoleSurvivor(view, model) ? [modelOf(view, model.crew?.mate)] : [];
  return [
    status,
    ...deadMate.map((mate) => statusDial(view, mate, { id: 'loader', label: 'Loader' })),
    ...injuryDials(view, model),
    ...aggressionDials(view, model),
    field.toggle('burning', 'Burning'),
    unless(watchRefusal, field.toggle('overwatch', 'On Overwatch')),
    actedDial(view, model),
    ...(isVehicle(view, model) ? faultDials(model) : []),
    ...(isLoader(model) ? [] : weaponDials(view, model)),
  ];
}

function dialsOf(view: View, subject: string | undefined): Dial[] {
  if (subject === undefined) return gameDials(view);
  return Object.hasOwn(view.state.models, subject) ? modelDials(view, modelOf(view, subject)) : [];
}

export const umpire = umpireOf(dialsOf);
