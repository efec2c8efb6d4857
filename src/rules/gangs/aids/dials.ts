// What the umpire can set.
import type { Patch } from '../../../engine/facts';
import type { SideId } from '../../../engine/sides';
import { type Dial as AnyDial, counter, fieldDials, oneOf, sideDials, umpireOf, unless } from '../../../kit/aids/dials';
import { DOOR_WOUNDS } from '../queries/doors';
import { isOnTable, onTable, statsOf } from '../queries/models';
import { withCasket } from '../queries/table';
import { magazineOf, weaponsOf } from '../queries/weapons';
import type { Casket, DoorState, Model, State, View } from '../state';
import { onModel } from '../state/record';
import { placeToReturnTo } from './moving';

type Dial = AnyDial<Patch<State>>;

/** A half-resolved action has its targets and routes fixed, and so has a phase that is under way. */
function busyRefusal({ state }: View): string | undefined {
  if (state.phase !== 'action') return 'Wait for the Action phase.';
  return state.activation ? 'Finish or undo this activation first.' : undefined;
}

function gameDials(view: View): Dial[] {
  const mostFor = (side: SideId): number => Math.max(30, view.state.sides[side].score + 1);
  return sideDials(
    view,
    ({ side, name, counter }) => counter('score', `Points of ${name}`, { most: mostFor(side) }, `score-${side}`),
    ({ side, name, counter }) =>
      counter('umpireBonus', `Bonus to checks and saves of ${name}`, { least: -3, most: 3 }, `bonus-${side}`),
    ({ side, name, toggle }) => toggle('bottled', `${name} bottled`, `bottled-${side}`),
  );
}

/** A lost fighter comes back standing, as near as it can to where it was. Points are left to the umpire. */
function statusDial(view: View, fighter: Model): Dial {
  const at = isOnTable(fighter) ? fighter.at : placeToReturnTo(view, fighter);
  const isLast = isOnTable(fighter) && onTable(view, fighter.side).length === 1;
  const refusal =
    busyRefusal(view) ??
    (isLast ? 'It is its gang’s last fighter: concede instead.' : at ? undefined : 'There is no room where it was.');
  const labels = isOnTable(fighter)
    ? { 'out-of-action': 'Out of Action', fled: 'Fled' }
    : { [fighter.status]: fighter.status === 'fled' ? 'Fled' : 'Out of Action' };
  const set = (status: Model['status']): Patch<State> =>
    onModel(fighter.id, status === 'on-table' ? { status, at, posture: 'standing' } : { status, ready: false });
  return unless(
    refusal,
    oneOf({ id: 'fate', label: 'Fate' }, fighter.status, { 'on-table': 'On the table', ...labels }, set),
  );
}

const POSTURE_LABELS = { standing: 'Standing', pinned: 'Pinned', 'seriously-injured': 'Seriously Injured' };
const MAGAZINE_LABELS = { loaded: 'Loaded', empty: 'Out of Ammo', gone: 'Finished' };

function modelDials(view: View, fighter: Model): Dial[] {
  const { id } = fighter;
  if (['undeployed', 'reserve', 'escaped'].includes(fighter.status)) return [];
  if (!isOnTable(fighter)) return [statusDial(view, fighter)];
  const { w, t } = statsOf(view, fighter);
  const field = fieldDials(fighter, (changes) => onModel(id, changes));
  const states = [
    oneOf({ id: 'posture', label: 'State' }, fighter.posture, POSTURE_LABELS, (posture) => onModel(id, { posture })),
    field.toggle('ready', 'Ready'),
    field.toggle('broken', 'Broken'),
    field.toggle('burning', 'On fire'),
    field.toggle('blinded', 'Blinded'),
    field.toggle('concussed', 'Concussed'),
    ...weaponsOf(view, fighter)
      .filter(({ ammo }) => ammo !== undefined)
      .map((weapon) =>
        oneOf({ id: `arm-${weapon.id}`, label: weapon.name }, magazineOf(fighter, weapon), MAGAZINE_LABELS, (value) =>
          onModel(id, { magazines: { [weapon.id]: value } }),
        ),
      ),
  ];
  return [
    statusDial(view, fighter),
    field.counter('wounds', 'Wounds left', { most: w }),
    field.counter('fleshWounds', 'Flesh Wounds', { most: t - 1 }),
    ...states.map((dial) => unless(busyRefusal(view), dial)),
  ];
}

function doorDials(view: View, id: string, door: DoorState): Dial[] {
  const labels = { open: 'Open', shut: 'Shut', locked: 'Locked', destroyed: 'Destroyed' };
  return [
    unless(
      busyRefusal(view),
      oneOf({ id: 'door', label: 'State' }, door.state, labels, (state) => ({ doors: { [id]: { state } } })),
    ),
    counter('wounds', 'Wounds left', { now: Math.max(1, door.wounds), least: 1, most: DOOR_WOUNDS }, (wounds) => ({
      doors: { [id]: { wounds } },
    })),
  ];
}

function casketDial(view: View, casket: Casket): Dial {
  const labels = { casket: 'Loot casket', 'ammo-cache': 'Ammo cache', gone: 'Removed' };
  const set = (kind: keyof typeof labels): Patch<State> => ({
    caskets:
      kind === 'gone' ? view.state.caskets.filter(({ id }) => id !== casket.id) : withCasket(view, { ...casket, kind }),
  });
  return unless(busyRefusal(view), oneOf({ id: 'casket', label: 'State' }, casket.kind, labels, set));
}

function dialsOf(view: View, subject: string | undefined): Dial[] {
  if (subject === undefined) return gameDials(view);
  const { fighters, doors, caskets } = view.state;
  return [
    ...Object.values(fighters).flatMap((fighter) => (fighter.id === subject ? modelDials(view, fighter) : [])),
    ...Object.entries(doors).flatMap(([id, door]) => (id === subject ? doorDials(view, id, door) : [])),
    ...caskets.flatMap((casket) => (casket.id === subject ? [casketDial(view, casket)] : [])),
  ];
}

export const umpire = umpireOf(dialsOf);
