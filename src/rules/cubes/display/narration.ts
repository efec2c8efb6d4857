import { cubeName } from '../../../battlefield/geometry/grid';
import type { Cue, DiceDisplay, Narration } from '../../../display/log';
import type { Prompt } from '../../../display/previews';
import { fillLine, type Line, type Tone } from '../../../display/text';
import { modelSlot, plural, type Slot, sideSlot, templateFor } from '../../../display/wording';
import type { Choice } from '../../../engine/choices';
import type { About, Fact, Roll } from '../../../engine/facts';
import { lookUp } from '../../../engine/lists';
import type { SideId } from '../../../engine/sides';
import { total } from '../../../kit/modifiers';
import { aimPoint } from '../actions/ranged';
import { D8 } from '../procedures/dice';
import { turnLimit, waiting } from '../procedures/turns';
import { bodyOf, modelOf } from '../queries/models';
import { eyeOf } from '../queries/sight';
import type { View } from '../state';
import { type FactName, QUESTIONS, WORDING } from './wording';

function lineOf(view: View, template: string, about: About): Line {
  const named = (id: string | undefined): Slot => modelSlot(lookUp(view.state.models, id));
  const side = sideSlot(view, about.side);
  return fillLine(template, {
    model: named(about.model),
    target: named(about.target),
    side,
    roller: named(about.model) ?? side,
    cube: about.cube && { text: cubeName(about.cube) },
    count: { text: String(about.count) },
    thing: { text: about.thing ?? '' },
  });
}

/** What a fact's {thing} says, where that is worked out from its numbers. */
function thingOf({ name, thing, count = 0, modifiers = [], roll, model, side }: Fact): string | undefined {
  if (roll) return `${model || side ? ': ' : ''}${roll.label}${name === 'tests' ? ` ${roll.need}+` : ''}`;
  if (name === 'is-hit') return String(total(count, modifiers));
  return name === 'keeps-cards' ? thing || plural(count, 'card') : thing;
}

function diceOf({ label, faces, need, score }: Roll, side: SideId | undefined, who?: string): DiceDisplay {
  const dice = faces.map((face) => ({ face, hit: face >= (need ?? 1), ringed: face === D8 && score !== undefined }));
  return { title: who ? `${who}: ${label}` : label, need: need ? `${need}+` : '', side, sides: D8, dice, score };
}

const CALLOUTS: Partial<Record<FactName, [string, Tone]>> = {
  'now-suppressed': ['Suppressed', 'bad'],
  'now-pinned': ['Pinned', 'bad'],
  'now-enraged': ['Enraged', 'good'],
  'is-injured': ['Injured', 'bad'],
  'is-killed': ['Killed', 'bad'],
  'loses-gunner': ['Gunner killed', 'bad'],
  'is-destroyed': ['Destroyed', 'bad'],
  'vehicle-injured': ['Damaged', 'bad'],
  suffers: ['Catastrophic Damage', 'bad'],
  'loses-weapon': ['Weapon destroyed', 'bad'],
  survives: ['Not hit', 'plain'],
  'shrugs-off': ['No damage', 'plain'],
  'is-unharmed': ['No damage', 'plain'],
  'rides-out-burst': ['Safe', 'plain'],
  'holds-off': ['Holds', 'plain'],
  stalls: ['Stalls', 'bad'],
  jams: ['Jams', 'bad'],
  burns: ['Burning', 'bad'],
  reacts: ['Reacts!', 'good'],
  'keeps-watch': ['Too slow', 'plain'],
  'loses-watch': ['Overwatch lost', 'bad'],
};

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
  const [text, tone] = name === 'takes-item' ? [thing, 'good' as const] : (lookUp(CALLOUTS, name) ?? []);
  return text && tone ? { kind: 'callout', at: eye, text, tone } : undefined;
}

export function tell(view: View, fact: Fact): Narration | undefined {
  const words = templateFor(WORDING, fact.name);
  if (!words) return undefined;
  const base = fact.modifiers && { label: fact.roll ? 'dice' : 'potential', count: fact.count ?? 0 };
  const side = fact.side ?? (fact.model === undefined ? undefined : modelOf(view, fact.model).side);
  // The die that picks a weapon has a face for each, so it would skew a side's tally of d8s.
  const roller = fact.rule === 'weapon-destroyed' ? undefined : side;
  return {
    line: lineOf(view, words.template, { ...fact, thing: thingOf(fact) }),
    rank: words.rank,
    rule: fact.rule,
    side,
    sum: base && { base: `${base.count} ${base.label}`, modifiers: fact.modifiers ?? [] },
    dice: fact.roll && diceOf(fact.roll, roller, lookUp(view.state.models, fact.model)?.name),
    cue: cueOf(view, fact),
  };
}

function progressOf(view: View): string {
  const { turn, activation } = view.state;
  const possible = turn.activations + (activation ? 1 : 0) + waiting(view, turn.side).length;
  return `Activation ${turn.activations + 1} of ${Math.max(turn.activations + 1, Math.min(possible, turnLimit(view, turn.side)))}`;
}

export function prompt(view: View, choice: Choice): Prompt {
  const [heading, question] = lookUp(QUESTIONS, choice.topic) ?? ['Decision', ''];
  const interrupts = view.state.phase === 'turns' && choice.side !== view.state.turn.side;
  return {
    heading,
    detail: interrupts ? 'Out of turn' : heading === 'Turn' ? progressOf(view) : '',
    question: lineOf(view, question, choice),
    interrupts,
  };
}
