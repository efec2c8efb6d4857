// The rows of the umpire's panel, each with the change that setting it makes.

import { kebabCase, range, without } from 'es-toolkit';
import type { Row } from '../../engine/choices';
import type { Patch } from '../../engine/facts';
import type { AnyForce, AnyState, View } from '../../engine/rule-set';
import { SIDES, type SideId } from '../../engine/sides';
import type { Aids } from '.';

/** `Change` is a patch of the rule set's state. */
export interface Dial<Change> extends Row {
  set(value: string): Change;
}

/** `labels` has its options in order, by their ids. */
export function oneOf<Id extends string, Change>(
  { id, label }: Pick<Row, 'id' | 'label'>,
  now: Id,
  labels: Partial<Record<Id, string>>,
  set: (value: Id) => Change,
): Dial<Change> {
  const options = Object.entries<string | undefined>(labels).map(([key, text = key]) => ({ id: key, label: text }));
  return { id, label, options, value: now, set: (value) => set(value as Id) };
}

export function toggle<Change>(id: string, label: string, isOn: boolean, set: (isOn: boolean) => Change): Dial<Change> {
  const labels = { no: 'No', yes: 'Yes' };
  return { ...oneOf({ id, label }, isOn ? 'yes' : 'no', labels, (value) => set(value === 'yes')), toggle: true };
}

/** A toggle for whether `item` is in `list`. */
export function listToggle<Item, Change>(
  id: string,
  label: string,
  [list, item]: [list: readonly Item[], item: Item],
  set: (list: Item[]) => Change,
): Dial<Change> {
  const others = without(list, item);
  return toggle(id, label, list.includes(item), (isOn) => set(isOn ? [...others, item] : others));
}

interface Limits {
  least?: number;
  most: number;
  step?: number;
}

/** Whole numbers. They show their signs if any is below 0. */
export function counter<Change>(
  id: string,
  label: string,
  { now, least = 0, most, step = 1 }: Limits & { now: number },
  set: (value: number) => Change,
): Dial<Change> {
  const options = range(least, most + 1, step).map((value) => ({
    id: String(value),
    label: least < 0 && value > 0 ? `+${value}` : String(value),
  }));
  return { id, label, options, value: String(now), set: (value) => set(Number(value)) };
}

type KeyTo<Thing, Value> = string &
  { [Key in keyof Thing]-?: NonNullable<Thing[Key]> extends Value ? Key : never }[keyof Thing];

interface FieldDials<Thing, Change> {
  toggle(key: KeyTo<Thing, boolean>, label: string, id?: string): Dial<Change>;
  /** A field that is not there counts as 0. */
  counter(key: KeyTo<Thing, number>, label: string, limits: Limits, id?: string): Dial<Change>;
}

/** Dials that each set one field of a model, a side or a door. A dial's id is its field's name, unless one is given. */
export function fieldDials<Thing, Change>(
  thing: Thing,
  change: (fields: Partial<Thing>) => Change,
): FieldDials<Thing, Change> {
  const setter = (key: string) => (value: unknown) => change({ [key]: value } as Partial<Thing>);
  return {
    toggle: (key, label, id = kebabCase(key)) => toggle(id, label, Boolean(thing[key]), setter(key)),
    counter: (key, label, limits, id = kebabCase(key)) =>
      counter(id, label, { ...limits, now: Number(thing[key] ?? 0) }, setter(key)),
  };
}

type SideChange<Side> = { sides: Partial<Record<SideId, Partial<Side>>> };

interface SideDials<Side> extends FieldDials<Side, SideChange<Side>> {
  side: SideId;
  /** The player's. */
  name: string;
}

/** Each kind of dial for side a and then for side b. */
export function sideDials<Side, Change>(
  { setup, state }: { setup: View['setup']; state: { sides: Record<SideId, Side> } },
  ...kinds: ((dials: SideDials<Side>) => Dial<Change>)[]
): Dial<Change>[] {
  const sides = SIDES.map((side) => ({
    side,
    name: setup.players[side].name,
    ...fieldDials(state.sides[side], (fields): SideChange<Side> => ({ sides: { [side]: fields } })),
  }));
  return kinds.flatMap((kind) => sides.map(kind));
}

/** Given a refusal, the dial stays where it is. */
export function unless<Change>(refusal: string | undefined, dial: Dial<Change>): Dial<Change> {
  return { ...dial, options: dial.options.map((each) => (each.id === dial.value ? each : { ...each, refusal })) };
}

/** A rule set's `dials` and `dialled`, from the one function that lists them. */
export function umpireOf<Force extends AnyForce, State extends AnyState>(
  dialsOf: (view: View<Force, State>, subject: string | undefined) => Dial<Patch<State>>[],
): Pick<Aids<Force, State>, 'dials' | 'dialled'> {
  return {
    dials: (view, subject) => dialsOf(view, subject).map(({ set: _, ...row }) => row),
    dialled(view, subject, id, value) {
      const dial = dialsOf(view, subject).find((each) => each.id === id);
      return dial && dial.value !== value ? dial.set(value) : ({} as Patch<State>);
    },
  };
}
