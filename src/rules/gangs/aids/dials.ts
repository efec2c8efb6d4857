// What the umpire can set.
import { nearestStand } from '../../../battlefield/standing';
import type { Option, Row } from '../../../engine/choices';
import type { Patch } from '../../../engine/facts';
import { SIDES, type SideId } from '../../../engine/sides';
import { armsOf, magazineOf } from '../arms';
import { withCasket } from '../caskets';
import { DOOR_WOUNDS } from '../doors';
import { isOnTable, onTable, statsOf } from '../fighters';
import { onFighter } from '../record';
import { courseOf } from '../routes';
import type { Casket, Door, Fighter, State, View } from '../state';

interface Dial extends Row {
  set(value: string): Patch<State>;
}

function numbers(
  id: string,
  label: string,
  [least, now, most]: [number, number, number],
  set: (value: number) => Patch<State>,
): Dial {
  const options = Array.from({ length: most - least + 1 }, (_, step) => least + step).map((value) => ({
    id: String(value),
    label: least < 0 && value > 0 ? `+${value}` : String(value),
  }));
  return { id, label, options, value: String(now), set: (value) => set(Number(value)) };
}

function oneOf<T extends string>(
  id: string,
  label: string,
  now: T,
  labels: Partial<Record<T, string>>,
  set: (value: T) => Patch<State>,
): Dial {
  const options = Object.entries<string | undefined>(labels).map(
    ([key, text]): Option => ({ id: key, label: text ?? key }),
  );
  return { id, label, options, value: now, set: (value) => set(value as T) };
}

function toggle(id: string, label: string, isOn: boolean, set: (isOn: boolean) => Patch<State>): Dial {
  return {
    ...oneOf<'no' | 'yes'>(id, label, isOn ? 'yes' : 'no', { no: 'No', yes: 'Yes' }, (value) => set(value === 'yes')),
    toggle: true,
  };
}

function unless(refusal: string | undefined, dial: Dial): Dial {
  return {
    ...dial,
    options: dial.options.map((option) => (option.id === dial.value ? option : { ...option, refusal })),
  };
}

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
      numbers(`score-${side}`, `Points of ${name}`, [0, score, Math.max(30, score + 1)], (value) =>
        onGang(side, { score: value }),
      ),
    ),
    ...gangs.map(({ side, name, umpireBonus = 0 }) =>
      numbers(`bonus-${side}`, `Checks and saves of ${name}`, [-3, umpireBonus, 3], (value) =>
        onGang(side, { umpireBonus: value }),
      ),
    ),
    ...gangs.map(({ side, name, bottled }) =>
      toggle(`bottled-${side}`, `${name} bottled`, bottled, (value) => onGang(side, { bottled: value })),
    ),
  ];
}

/** A lost fighter comes back standing, as near as it can to where it was. Points are left to the umpire. */
function fateDial(view: View, fighter: Fighter): Dial {
  const risen = { ...fighter, posture: 'standing' } as const;
  const at = isOnTable(fighter) ? fighter.at : nearestStand(courseOf(view, risen), fighter.at, { within: 6 })?.at;
  const isLast = isOnTable(fighter) && onTable(view, fighter.side).length === 1;
  const refusal =
    busyRefusal(view) ??
    (isLast ? 'It is its gang’s last fighter: concede instead.' : at ? undefined : 'There is no room where it was.');
  const labels = isOnTable(fighter)
    ? { 'out-of-action': 'Out of Action', fled: 'Fled' }
    : { [fighter.status]: fighter.status === 'fled' ? 'Fled' : 'Out of Action' };
  const set = (status: Fighter['status']): Patch<State> =>
    onFighter(fighter.id, status === 'on-table' ? { status, at, posture: 'standing' } : { status, ready: false });
  return unless(refusal, oneOf('fate', 'Fate', fighter.status, { 'on-table': 'On the table', ...labels }, set));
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

function fighterDials(view: View, fighter: Fighter): Dial[] {
  const { id } = fighter;
  if (fighter.status === 'undeployed') return [];
  if (!isOnTable(fighter)) return [fateDial(view, fighter)];
  const { w, t } = statsOf(view, fighter);
  const states = [
    oneOf('posture', 'State', fighter.posture, POSTURE_LABELS, (posture) => onFighter(id, { posture })),
    ...(Object.keys(MARKERS) as (keyof typeof MARKERS)[]).map((key) =>
      toggle(key, MARKERS[key], fighter[key], (isOn) => onFighter(id, { [key]: isOn })),
    ),
    ...armsOf(view, fighter)
      .filter(({ ammo }) => ammo !== undefined)
      .map((arm) =>
        oneOf(`arm-${arm.id}`, arm.name, magazineOf(fighter, arm), MAGAZINE_LABELS, (value) =>
          onFighter(id, { magazines: { [arm.id]: value } }),
        ),
      ),
  ];
  return [
    fateDial(view, fighter),
    numbers('wounds', 'Wounds left', [0, fighter.wounds, w], (wounds) => onFighter(id, { wounds })),
    numbers('flesh-wounds', 'Flesh Wounds', [0, fighter.fleshWounds, t - 1], (fleshWounds) =>
      onFighter(id, { fleshWounds }),
    ),
    ...states.map((dial) => unless(busyRefusal(view), dial)),
  ];
}

function doorDials(view: View, id: string, door: Door): Dial[] {
  const labels = { open: 'Open', shut: 'Shut', locked: 'Locked', destroyed: 'Destroyed' };
  return [
    unless(
      busyRefusal(view),
      oneOf('door', 'State', door.state, labels, (state) => ({ doors: { [id]: { state } } })),
    ),
    numbers('wounds', 'Wounds left', [1, Math.max(1, door.wounds), DOOR_WOUNDS], (wounds) => ({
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
  return unless(busyRefusal(view), oneOf('casket', 'State', casket.kind, labels, set));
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

export function dials(view: View, subject: string | undefined): Row[] {
  return dialsOf(view, subject).map(({ set: _set, ...row }) => row);
}

export function dialled(view: View, subject: string | undefined, id: string, value: string): Patch<State> {
  const dial = dialsOf(view, subject).find((each) => each.id === id);
  return dial && dial.value !== value ? dial.set(value) : {};
}
