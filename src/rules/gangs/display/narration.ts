import type { Point } from '../../../battlefield/geometry/grid';
import { middleOf } from '../../../battlefield/sight/silhouettes';
import type { Cue, DiceDisplay, Narration } from '../../../display/log';
import type { Prompt } from '../../../display/previews';
import { fillLine, type Line } from '../../../display/text';
import { modelSlot, type Slot, sideSlot, templateFor } from '../../../display/wording';
import type { Choice } from '../../../engine/choices';
import { type About, type Detail, type Fact, isRecord, type Roll } from '../../../engine/facts';
import { lookUp } from '../../../engine/lists';
import { pointSchema } from '../../../engine/schemas';
import { total } from '../../../kit/modifiers';
import { readTrait } from '../abilities';
import { readyOf } from '../procedures/activation';
import { LOWER_DIE } from '../procedures/ammo';
import { sum } from '../procedures/dice';
import { FIREPOWER, injuryOn } from '../procedures/special-dice';
import { flameOf } from '../procedures/templates';
import { bodyOf, isEngaged, isInjured } from '../queries/models';
import { eyeOfFighter } from '../queries/sight';
import { inchesText, raisedBy } from '../queries/table';
import type { View } from '../state';
import { CALLOUTS, QUESTIONS, WORDING } from './wording';

function fieldOf(detail: Detail | undefined, key: string): unknown {
  return isRecord(detail) ? detail[key] : undefined;
}

function lineOf(view: View, template: string, about: About & Partial<Pick<Fact, 'rule' | 'detail'>>): Line {
  const named = (id: string | undefined): Slot => modelSlot(lookUp(view.state.fighters, id));
  const side = sideSlot(view, about.side);
  return fillLine(template, {
    model: named(about.model),
    target: named(about.target),
    side,
    roller: named(about.model) ?? side,
    count: { text: String(about.count) },
    thing: { text: about.thing ?? '' },
    inches: { text: inchesText(Number(fieldOf(about.detail, 'inches') ?? 0)) },
    rule: template.includes('{rule}') ? { text: readTrait(about.rule ?? '').trait?.name ?? '' } : undefined,
  });
}

const INJURIES = {
  'flesh-wound': ['F', 'Flesh Wound'],
  'serious-injury': ['S', 'Serious Injury'],
  'out-of-action': ['☠', 'Out of Action'],
} as const;

/** What a special die's face shows, and what that comes to in words. */
function readingOf(name: string, { faces, score }: Roll): { symbols: string[]; words: string } | undefined {
  if (name === 'rolls-d3') return { symbols: [String(score)], words: `D3 of ${score}` };
  if (name === 'rolls-scatter')
    return sum(faces) >= 5
      ? { symbols: ['◎'], words: 'small arrow (a misfire if the distance is 1)' }
      : { symbols: ['↑'], words: 'arrow' };
  if (name === 'rolls-injury') {
    const results = faces.map((face) => INJURIES[injuryOn(face)]);
    return { symbols: results.map(([symbol]) => symbol), words: results.map(([, words]) => words).join(', ') };
  }
  if (name !== 'rolls-firepower') return undefined;
  const hits = faces.map((face) => FIREPOWER[face - 1] ?? 1);
  const symbols = hits.map((count, index) => (faces[index] === 1 ? '!' : String(count)));
  return {
    symbols,
    words: `${sum(hits)}${sum(hits) > 1 ? ' (hits only with Rapid Fire)' : ''}${faces.includes(1) ? ' and the Ammo symbol' : ''}`,
  };
}

function diceOf(fact: Fact, roll: Roll, side: Narration['side'], who?: string): DiceDisplay {
  const { label, faces, need } = roll;
  const { symbols } = readingOf(fact.name, roll) ?? {};
  const isTotal = fact.name === 'checks-total';
  const dice = faces.map((face, index) => {
    const isAmmoSymbol = fact.name === 'rolls-firepower' && face === 1;
    return {
      face,
      hit: (isTotal ? sum(faces) : face) >= (need ?? 1) && !isAmmoSymbol,
      ringed: isAmmoSymbol,
      symbol: symbols?.[index],
    };
  });
  const title = who ? `${who}: ${label}` : label;
  return { title, need: need ? `${need}+` : '', side, sides: 6, dice, score: isTotal ? roll.score : undefined };
}

/** How a check came out, which its dice alone leave the reader to work out. */
function verdictOf({ name, rule }: Fact, { label, faces, need = 0 }: Roll): string {
  if (!['checks', 'checks-total', 'strains'].includes(name) && rule !== 'wound-roll') return '';
  const rolls = name === 'checks-total' ? [sum(faces)] : label === LOWER_DIE ? [Math.min(...faces)] : faces;
  const passed = rolls.filter((roll) => roll >= need).length;
  if (rolls.length > 1) return `, ${passed} of ${rolls.length} passed`;
  return passed > 0 ? ', passed' : ', failed';
}

function rollWords(fact: Fact, roll: Roll): string {
  const reading = readingOf(fact.name, roll);
  return `${fact.model || fact.side ? ': ' : ''}${roll.label}${reading ? `, ${reading.words}` : roll.need ? ` ${roll.need}+${verdictOf(fact, roll)}` : ''}`;
}

function sumOf({ name, roll, thing, count, modifiers, detail }: Fact): Narration['sum'] {
  if (!modifiers) return undefined;
  if (name === 'strains') return { base: `Strength ${roll?.base}`, modifiers };
  if (roll) return { base: `${thing} ${roll.base}+`, modifiers };
  const walked = Number(fieldOf(detail, 'inches')) - total(0, modifiers);
  return { base: count === undefined ? `${inchesText(Math.max(0, walked))} walked` : `Attacks ${count}`, modifiers };
}

function placeCue({ name, detail }: Fact, at: Point): Cue | undefined {
  const radius = Number(fieldOf(detail, 'radius') ?? 0);
  const from = pointSchema.safeParse(fieldOf(detail, 'from')).data;
  if (from) return { kind: 'scatter', from, to: at, radius };
  if (name === 'explodes') return { kind: 'template', template: { kind: 'sphere', centre: at, radius } };
  if (name === 'door-breaks') return { kind: 'burst', at: raisedBy(at, 1) };
  const [text, tone] = lookUp(CALLOUTS, name) ?? [];
  return text && tone ? { kind: 'callout', at: raisedBy(at, 1), text, tone } : undefined;
}

function cueOf(view: View, fact: Fact): Cue | undefined {
  const { name, path, at } = fact;
  const [actor, target] = [fact.model, fact.target].map((id) => lookUp(view.state.fighters, id));
  if (path) return { kind: 'move', path };
  if (!actor) return at && placeCue(fact, at);
  const eye = eyeOfFighter(view, actor);
  const aim = target ? middleOf(bodyOf(view, target)) : at && raisedBy(at, 0.3);
  const flight = fieldOf(fact.detail, 'flight');
  if (aim && (flight === 'shot' || flight === 'volley' || flight === 'lob'))
    return { kind: flight, from: eye, to: aim };
  if (name === 'engulfs' && at) return { kind: 'template', template: flameOf(view, { shooter: actor, at }) };
  if (aim && ['fights', 'strikes-back', 'finishes-off'].includes(name)) return { kind: 'clash', at: aim };
  const [text, tone] = lookUp(CALLOUTS, name) ?? [];
  return text && tone ? { kind: 'callout', at: eye, text, tone } : undefined;
}

export function tell(view: View, fact: Fact): Narration | undefined {
  const words = templateFor(WORDING, fact.name);
  if (!words) return undefined;
  const { roll } = fact;
  const fighter = lookUp(view.state.fighters, fact.model);
  const side = fact.side ?? fighter?.side;
  return {
    line: lineOf(view, words.template, roll ? { ...fact, thing: rollWords(fact, roll) } : fact),
    rank: words.rank,
    rule: fact.rule,
    side,
    sum: sumOf(fact),
    dice: roll && diceOf(fact, roll, side, fighter?.name),
    cue: cueOf(view, fact),
  };
}

function detailOf(view: View, { topic, side, actors = [] }: Choice): string {
  if (topic === 'action') return view.state.activation?.spent === 1 ? 'One action left' : 'Two actions left';
  if (topic === 'activate') return `${readyOf(view, side).length} Ready`;
  return topic === 'group' || topic === 'deploy' ? `${actors.length} to go` : '';
}

/** The usual hint is only for a fighter that is free to move. */
function actionHint(view: View, { topic, model }: Choice): string | undefined {
  const fighter = topic === 'action' ? lookUp(view.state.fighters, model) : undefined;
  if (!fighter) return undefined;
  if (isEngaged(view, fighter)) return '{model} is Engaged: Fight or Retreat';
  return fighter.posture === 'standing'
    ? undefined
    : `{model} is ${isInjured(fighter) ? 'Seriously Injured' : 'Pinned'}`;
}

export function prompt(view: View, choice: Choice): Prompt {
  const [heading, question] = lookUp(QUESTIONS, choice.topic) ?? ['Decision', ''];
  const interrupts = view.state.phase === 'action' && choice.side !== view.state.turn;
  return {
    heading,
    detail: interrupts ? 'Out of turn' : detailOf(view, choice),
    question: lineOf(view, actionHint(view, choice) ?? question, choice),
    interrupts,
  };
}
