// Filling the {slots} in the template of a fact or a question.
import { cubeName } from '../../battlefield/geometry/grid';
import { fillLine, type Line } from '../../display/text';
import { agreeingWith, type Slot, sideSlot } from '../../display/wording';
import type { Fact } from '../../engine/facts';
import type { View } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';

/** How each slot is filled, from a fact or from the part of one that a choice also has. Only those in use are asked. */
export type Slots<V> = Record<string, (about: Partial<Fact>, view: V) => Slot | string>;

export interface LineWriter<V> {
  /** A model's name in its side's colour. */
  named(view: V, id: string | undefined): Slot;
  /** `given` fills slots that only the caller knows. */
  write(view: V, template: string, about: Partial<Fact>, given?: Record<string, Slot>): Line;
}

export function modelSlot(model: { name: string; side: SideId } | undefined): Slot {
  return model && { text: model.name, side: model.side };
}

/** A rule set's `own` slots add to the usual ones, or replace them. */
export function lineWriter<V extends View>(named: LineWriter<V>['named'], own: Slots<V>): LineWriter<V> {
  const slots: Slots<V> = {
    model: ({ model }, view) => named(view, model),
    target: ({ target }, view) => named(view, target),
    side: ({ side }, view) => sideSlot(view, side),
    roller: ({ model, side }, view) => named(view, model) ?? sideSlot(view, side),
    cube: ({ cube }) => cube && cubeName(cube),
    count: ({ count = 0 }) => `${count}`,
    thing: ({ thing }) => thing,
    reason: ({ thing }) => (thing ? ` for ${thing}` : ''),
    ...own,
  };
  return {
    named,
    write(view, written, about, given) {
      const template = agreeingWith(view, about.side, about.model ? written : written.replace('{roller}', '{side}'));
      const filled = Array.from(template.matchAll(/\{(\w+)\}/g), ([, name = '']) => {
        const slot = slots[name]?.(about, view);
        return [name, typeof slot === 'string' ? { text: slot } : slot];
      });
      return fillLine(template, { ...Object.fromEntries(filled), ...given });
    },
  };
}
