// The rows of the umpire's panel, each with the change that setting it makes.

import type { Row } from '../../engine/choices';
import type { Patch } from '../../engine/facts';
import type { AnyForce, AnyState, View } from '../../engine/rule-set';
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

/** Whole numbers. They show their signs if any is below 0. */
export function counter<Change>(
  id: string,
  label: string,
  { now, least = 0, most, step = 1 }: { now: number; least?: number; most: number; step?: number },
  set: (value: number) => Change,
): Dial<Change> {
  const options = Array.from({ length: (most - least) / step + 1 }, (_, at) => least + at * step).map((value) => ({
    id: String(value),
    label: least < 0 && value > 0 ? `+${value}` : String(value),
  }));
  return { id, label, options, value: String(now), set: (value) => set(Number(value)) };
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
