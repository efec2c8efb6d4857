// What the umpire can set.

import { nearestStand } from '../../../battlefield/placement/standing';
import type { Patch } from '../../../engine/facts';
import { SIDES, type SideId } from '../../../engine/sides';
import { type Dial as AnyDial, counter, oneOf, toggle, umpireOf, unless } from '../../../kit/aids/dials';
import { withCasket } from '../procedures/caskets';
import { DOOR_WOUNDS } from '../procedures/doors';
import { courseOf } from '../procedures/routes';
import { armsOf, magazineOf } from '../queries/arms';
import { isOnTable, onTable, statsOf } from '../queries/models';
import type { Casket, Door, Model, State, View } from '../state';
import { onModel } from '../state/record';

type Dial = AnyDial<Patch<State>>;

/** A half-resolved action has its targets and routes fixed, and so has a phase that is under way. */
function busyRefusal({ state }: View): string | undefined {
  if (state.phase !== 'action') return 'Wait for the Action phase.';
  return state.activation ? 'Finish or undo this activation first.' : undefined;
}

function gangDials(view: View): Dial[] {
  const onGang = (side: SideId, changes: Patch<State['sides'][SideId]>): Patch<State> => ({
    sides: { [side]: changes },
  });
  const gangs = SIDES.map((side) => ({ side, name: view.setup.players[side].name, ...view.state.sides[side] }));
  return [
    ...gangs.map(({ side, name, score }) =>
      counter(`score-${side}`, `Points of ${name}`, { now: score, most: Math.max(30, score + 1) }, (value) =>
        onGang(side, { score: value }),
      ),
    ),
    ...gangs.map(({ side, name, umpireBonus = 0 }) =>
      counter(`bonus-${side}`, `Checks and saves of ${name}`, { now: umpireBonus, least: -3, most: 3 }, (value) =>
        onGang(side, { umpireBonus: value }),
      ),
    ),
    ...gangs.map(({ side, name, bottled }) =>
      toggle(`bottled-${side}`, `${name} bottled`, bottled, (value) => onGang(side, { bottled: value })),
    ),
  ];
}

/** A lost fighter comes back standing, as near as it can to where it was. Points are left to the umpire. */
function fateDial(view: View, fighter: Model): Dial {
  const risen = { ...fighter, posture: 'standing' } as const;
  const at = isOnTable(fighter) ? fighter.at : nearestStand(courseOf(view, risen), fighter.at, { within: 6 })?.at;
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

const MARKERS = {
  ready: 'Ready',
  broken: 'Broken',
  burning: 'On fire',
  blinded: 'Blinded',
  concussed: 'Concussed',
} as const;
const POSTURE_LABELS = { standing: 'Standing', pinned: 'Pinned', 'seriously-injured': 'Seriously Injured' };
const MAGAZINE_LABELS = { loaded: 'Loaded', empty: 'Out of Ammo', gone: 'Finished' };

function fighterDials(view: View, fighter: Model): Dial[] {
  const { id } = fighter;
  if (fighter.status === 'undeployed') return [];
  if (!isOnTable(fighter)) return [fateDial(view, fighter)];
  const { w, t } = statsOf(view, fighter);
  const states = [
    oneOf({ id: 'posture', label: 'State' }, fighter.posture, POSTURE_LABELS, (posture) => onModel(id, { posture })),
    ...(Object.keys(MARKERS) as (keyof typeof MARKERS)[]).map((key) =>
      toggle(key, MARKERS[key], fighter[key], (isOn) => onModel(id, { [key]: isOn })),
    ),
    ...armsOf(view, fighter)
      .filter(({ ammo }) => ammo !== undefined)
      .map((arm) =>
        oneOf({ id: `arm-${arm.id}`, label: arm.name }, magazineOf(fighter, arm), MAGAZINE_LABELS, (value) =>
          onModel(id, { magazines: { [arm.id]: value } }),
        ),
      ),
  ];
  return [
    fateDial(view, fighter),
    counter('wounds', 'Wounds left', { now: fighter.wounds, most: w }, (wounds) => onModel(id, { wounds })),
    counter('flesh-wounds', 'Flesh Wounds', { now: fighter.fleshWounds, most: t - 1 }, (fleshWounds) =>
      onModel(id, { fleshWounds }),
    ),
    ...states.map((dial) => unless(busyRefusal(view), dial)),
  ];
}

function doorDials(view: View, id: string, door: Door): Dial[] {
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
  if (subject === undefined) return gangDials(view);
  const { fighters, doors, caskets } = view.state;
  return [
    ...Object.values(fighters).flatMap((fighter) => (fighter.id === subject ? fighterDials(view, fighter) : [])),
    ...Object.entries(doors).flatMap(([id, door]) => (id === subject ? doorDials(view, id, door) : [])),
    ...caskets.flatMap((casket) => (casket.id === subject ? [casketDial(view, casket)] : [])),
  ];
}

export const { dials, dialled } = umpireOf(dialsOf);
