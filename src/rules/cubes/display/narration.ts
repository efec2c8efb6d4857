import type { Cue } from '../../../display/log';
import { plural } from '../../../display/wording';
import type { Fact } from '../../../engine/facts';
import { lookUp } from '../../../engine/lists';
import { total } from '../../../kit/modifiers';
import { calloutAt, narrator } from '../../../kit/narration/facts';
import { lineWriter, modelSlot } from '../../../kit/narration/lines';
import { aimPoint } from '../actions/ranged';
import { bodyOf, modelOf } from '../queries/models';
import { eyeOf } from '../queries/sight';
import type { View } from '../state';
import { rollsOf } from './rolls';
import { CALLOUTS, type FactName, WORDING } from './wording';

/** What a fact's {thing} says, where that is worked out from its numbers. */
function thingOf({ name, thing, count = 0, modifiers = [], roll, model, side }: Partial<Fact>): string | undefined {
  if (roll) return `${model || side ? ': ' : ''}${roll.label}${name === 'tests' ? ` ${roll.need}+` : ''}`;
  if (name === 'is-hit') return String(total(count, modifiers));
  return name === 'keeps-cards' ? thing || plural(count, 'card') : thing;
}

export const lines = lineWriter<View>((view, id) => modelSlot(lookUp(view.state.models, id)), { thing: thingOf });

const FLIGHTS: Partial<Record<FactName, 'shot' | 'volley' | 'lob'>> = {
  shoots: 'shot',
  blazes: 'volley',
  lands: 'lob',
  scatters: 'lob',
  bounces: 'lob',
  'scatters-off': 'lob',
};

function cueOf(view: View, { name, model, target, cube, path, thing }: Fact): Cue | undefined {
  if (path) return { kind: 'move', path };
  if (name === 'explodes' && cube) return { kind: 'burst', at: aimPoint(view, { cube }) };
  if (model === undefined) return undefined;
  const actor = modelOf(view, model);
  const eye = eyeOf(bodyOf(view, actor));
  const flight = lookUp(FLIGHTS, name);
  if (flight && cube) return { kind: flight, from: eye, to: aimPoint(view, { cube, target }) };
  if (name === 'fights' || name === 'charges')
    return { kind: 'clash', at: aimPoint(view, { cube: actor.cube, target }) };
  return calloutAt(eye, name === 'takes-item' && thing ? [thing, 'good'] : lookUp(CALLOUTS, name));
}

export const tell = narrator({ wording: WORDING, lines, rollsOf, cueOf });
