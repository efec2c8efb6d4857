import { plural } from '../../../display/wording';
import type { Fact } from '../../../engine/facts';
import { total } from '../../../kit/modifiers';
import { narrator } from '../../../kit/narration/facts';
import { lineWriter, modelSlot } from '../../../kit/narration/lines';
import { modelOf } from '../queries/models';
import type { View } from '../state';
import { rollsOf } from './rolls';
import { staging } from './staging';
import { WORDING } from './wording';

/** What a fact's {thing} says, where that is worked out from its numbers. */
function thingOf({ name, thing, count = 0, modifiers = [], roll, model, side }: Partial<Fact>): string | undefined {
  if (roll) return `${model || side ? ': ' : ''}${roll.label}${name === 'tests' ? ` ${roll.need}+` : ''}`;
  if (name === 'is-hit') return String(total(count, modifiers));
  return name === 'keeps-cards' ? thing || plural(count, 'card') : thing;
}

export const lines = lineWriter<View>((view, id) => modelSlot(id === undefined ? id : modelOf(view, id)), {
  thing: thingOf,
});

export const tell = narrator({ wording: WORDING, lines, rollsOf, staging });
