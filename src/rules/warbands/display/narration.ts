import type { Point } from '../../../battlefield/geometry/grid';
import type { Template } from '../../../battlefield/sight/templates';
import type { Cue, DiceDisplay, Narration } from '../../../display/log';
import type { Prompt } from '../../../display/previews';
import { fillLine, type Line, type Tone } from '../../../display/text';
import { plural, type Slot, sideSlot, templateFor } from '../../../display/wording';
import type { Choice } from '../../../engine/choices';
import { type About, type Fact, isRecord, type Roll } from '../../../engine/facts';
import { lookUp } from '../../../engine/lists';
import { D10 } from '../procedures/checks';
import { modelOf, tracksLeft } from '../queries/models';
import { nameOf } from '../rulebook';
import type { View } from '../state';
import { keyed } from '../state/record';
import { baseOf, phrased } from './phrasing';
import { chestOf } from './table';
import { type FactName, QUESTIONS, WORDING } from './wording';

const COUNTED = ['model', 'card', 'point', 'attack', 'strike', 'shot'];

function lineOf(
  view: View,
  template: string,
  { model, target, side, count = 0, thing = '' }: About,
  roll?: Roll,
): Line {
  const named = (id: string | undefined, more = ''): Slot =>
    id === undefined ? undefined : { text: modelOf(view, id).name + more, side: modelOf(view, id).side };
  return fillLine(template, {
    model: named(model),
    who: named(model, count > 1 ? ` and ${count - 1} other${count > 2 ? 's' : ''}` : ''),
    s: { text: count > 1 ? '' : 's' },
    target: named(target),
    side: sideSlot(view, side),
    count: { text: `${count}` },
    ...keyed(COUNTED, (noun) => [`${noun}s`, { text: plural(count, noun) }]),
    thing: { text: nameOf(thing) },
    name: { text: thing },
    roll: roll && { text: nameOf(roll.label) },
  });
}

function diceOf(view: View, { label, faces, need }: Roll, { model, side }: Fact): DiceDisplay {
  const roller = model === undefined ? undefined : modelOf(view, model);
  return {
    title: roller ? `${roller.name}: ${nameOf(label)}` : nameOf(label),
    need: need === undefined ? '' : need > D10 ? 'cannot hit' : `${need}+`,
    side: roller?.side ?? side,
    sides: D10,
    dice: faces.map((face) => ({ face, hit: face >= (need ?? 1), ringed: face === D10 })),
  };
}

const CALLOUTS: Partial<Record<FactName, [string, Tone]>> = {
  'is-destroyed': ['Destroyed', 'bad'],
  'holds-on': ['Tough!', 'good'],
  heals: ['Healed', 'good'],
  evades: ['Displaced', 'good'],
  absorbs: ['Shrugged off', 'good'],
  'is-caught': ['Caught', 'bad'],
  balks: ['Balks', 'bad'],
  retches: ['Sickened', 'bad'],
  reels: ['Shocked', 'bad'],
  'is-dominated': ['Dominated', 'bad'],
  mirrors: ['Changes shape', 'plain'],
};

function calloutOf(view: View, { name, model = '', thing = '', count }: Fact): [string, Tone] | undefined {
  if (name === 'gains-state' || name === 'is-charmed')
    return [nameOf(thing), name === 'is-charmed' || thing === 'state-blessed' ? 'good' : 'bad'];
  if (name === 'takes-damage') return tracksLeft(view, modelOf(view, model)) > 0 ? [`-${count}`, 'bad'] : undefined;
  return lookUp(CALLOUTS, name);
}

function cueOf(view: View, fact: Fact): Cue | undefined {
  const { name, model, target, paths } = fact;
  const { kind, template } = isRecord(fact.detail) ? fact.detail : { kind: undefined, template: undefined };
  if (paths) return { kind: 'move', path: Object.values(paths)[0] ?? [], paths };
  if (template) return { kind: 'template', template: template as unknown as Template };
  if (model === undefined) return undefined;
  const chest = (id: string): Point => chestOf(view, modelOf(view, id));
  if (target && kind === 'melee') return name === 'hits' ? { kind: 'clash', at: chest(target) } : undefined;
  if (target && (kind === 'ranged' || name === 'casts' || name === 'counters'))
    return { kind: kind ? 'shot' : 'spell', from: chest(model), to: chest(target) };
  const [text, tone] = calloutOf(view, fact) ?? [];
  return text && tone ? { kind: 'callout', at: chest(model), text, tone } : undefined;
}

export function tell(view: View, fact: Fact): Narration | undefined {
  const { name, rule, model, roll, modifiers } = fact;
  const words = templateFor(WORDING, name);
  if (!words) return undefined;
  return {
    line: lineOf(view, phrased(fact, words.template), fact, roll),
    rank: words.rank,
    rule,
    side: fact.side ?? (model === undefined ? undefined : modelOf(view, model).side),
    sum: modifiers && (roll || modifiers.length > 0) ? { base: baseOf(fact), modifiers } : undefined,
    dice: roll && diceOf(view, roll, fact),
    cue: cueOf(view, fact),
  };
}

export function prompt(view: View, choice: Choice): Prompt {
  const [heading, question] = lookUp(QUESTIONS, choice.topic) ?? ['Decision', ''];
  const { activation, troops, active, phase } = view.state;
  const interrupts = phase === 'activation' && choice.side !== active;
  const troop = activation?.troop ? troops[activation.troop]?.name : undefined;
  return {
    heading,
    detail: interrupts ? 'Out of turn' : (troop ?? ''),
    question: lineOf(view, question, choice),
    interrupts,
  };
}
