import * as z from 'zod';
import { middleOf } from '../../../battlefield/sight/silhouettes';
import type { Cue, DiceDisplay, Narration } from '../../../display/log';
import { fillLine, type Tone } from '../../../display/text';
import { plural, type Slot, sideSlot } from '../../../display/wording';
import type { About, Fact } from '../../../engine/facts';
import { lookUp } from '../../../engine/lists';
import { pointSchema } from '../../../engine/schemas';
import { D20 } from '../queries/dice';
import { bodyOf, findModel, nameOf, unitOf } from '../queries/models';
import { ruleName } from '../rulebook';
import type { View } from '../state';
import { distanceWords } from './distances';
import { exchangeDisplay, hitWords, resultWords, rollsIn, verdictOf } from './rolls';
import { type FactName, LINES } from './wording';

type Slots = Record<string, Slot>;

const ORDERS: Record<string, string> = {
  'order-pool': 'takes an Order',
  irregular: 'spends its own Order',
  lieutenant: 'spends the Lieutenant Order',
  'coordinated-order': 'leads a Coordinated Order',
};
const GOINGS: Record<string, string> = {
  prone: 'crawls',
  'cautious-movement': 'creeps',
  climb: 'climbs',
  jump: 'jumps',
  assault: 'Assaults over',
};
const RANKS: Partial<Record<FactName, Narration['rank']>> = {
  'began-turn': 'heading',
  ended: 'heading',
  ordered: 'action',
  'won-initiative': 'action',
  'named-lieutenant': 'action',
  overflowed: 'action',
  'left-out': 'action',
  deployed: 'action',
  'left-orders': 'action',
  converted: 'action',
  'took-command': 'action',
  scored: 'action',
};
const CALLOUTS: Partial<Record<FactName, [text: string, tone: Tone]>> = {
  wounded: ['Wounded', 'bad'],
  fell: ['Unconscious', 'bad'],
  died: ['Dead', 'bad'],
  revealed: ['Revealed', 'plain'],
  'was-decoy': ['Decoy', 'plain'],
  healed: ['Patched up', 'good'],
  claimed: ['Claimed', 'good'],
  tripped: ['Mine!', 'bad'],
};

const size = z.number().min(0).max(100);
const templateSchema = z.union([
  z.object({ kind: z.literal('sphere'), centre: pointSchema, radius: size }),
  z.object({ kind: z.literal('teardrop'), tip: pointSchema, towards: pointSchema, length: size, width: size }),
]);

export function slotsOf(view: View, { side, model, target, count, thing }: About): Slots {
  const named = (id: string | undefined): Slot => {
    const found = findModel(view, id);
    return found && { text: nameOf(view, found), side: found.side };
  };
  return {
    side: sideSlot(view, side),
    model: named(model),
    target: named(target),
    count: { text: `${count ?? ''}` },
    thing: { text: thing ?? '' },
  };
}

function wordsOf(view: View, fact: Fact, { side, model, target }: Slots): Record<string, string> {
  const { count = 0, roll, rule } = fact;
  const found = findModel(view, fact.model);
  const rolled = roll?.faces.length ?? 0;
  const saves = `${roll?.label} Roll${rolled > 1 ? 's' : ''}${rule === 'poison' ? ' against Poison' : ''}`;
  return {
    order: ORDERS[rule] ?? 'acts',
    went: GOINGS[rule] ?? 'moves',
    upon: target ? `: ${target.text}` : '',
    outcome: fact.name === 'faced' ? verdictOf(view, rollsIn(fact.detail).rolls) : '',
    hits: hitWords(fact),
    result: resultWords(fact),
    distance: fact.name === 'moved' ? distanceWords(view, fact) : '',
    criticals: count > 1 ? `${count} Criticals` : 'the Critical',
    skipped: count > 1 ? `${count} saves` : 'a save',
    victor: side ? `${side.text} wins` : 'a draw',
    saver: model?.text ?? `The ${fact.thing}`,
    saves:
      count === 0
        ? `passes its ${saves}`
        : count === rolled
          ? `fails its ${saves}`
          : `fails ${count} of ${rolled} ${saves}`,
    losses: found && unitOf(view, found).str ? `${count} STR` : plural(count, 'Wound'),
    rule: ruleName(rule),
    unspent: plural(count, 'Order'),
    ...(found?.kind === 'mine' && { thing: 'blast' }),
  };
}

function cueOf(view: View, fact: Fact): Cue | undefined {
  const { name, path, paths, at } = fact;
  const { isMelee, isLobbed } = rollsIn(fact.detail);
  const [model, target] = [findModel(view, fact.model), findModel(view, fact.target)];
  const template = name === 'placed-template' ? templateSchema.safeParse(fact.detail).data : undefined;
  if (template) return { kind: 'template', template };
  if (isMelee && target) return { kind: 'clash', at: middleOf(bodyOf(target)) };
  const [from, to] = path ?? [];
  if (fact.roll && from && to)
    return fact.thing === 'Discover'
      ? undefined
      : { kind: isLobbed ? 'lob' : fact.roll.faces.length > 1 ? 'volley' : 'shot', from, to };
  if (path) return { kind: 'move', path, paths };
  if (name === 'wrecked' && at) return { kind: 'burst', at };
  const [text, tone] =
    name === 'afflicted' ? ([ruleName(fact.rule), 'bad'] as const) : (CALLOUTS[name as FactName] ?? []);
  return text && tone && model ? { kind: 'callout', at: middleOf(bodyOf(model)), text, tone } : undefined;
}

/** Saves and Guts, which are rolled against a plain number. */
function plainDice({ roll, name }: Fact, who: Slot): DiceDisplay | undefined {
  if (!roll || roll.need === undefined) return undefined;
  const { need, label, faces } = roll;
  const isHigh = name === 'saved' && label !== 'PH';
  const dice = faces.map((face) => ({ face, hit: isHigh ? face >= need : face <= need, ringed: false }));
  return {
    title: who ? `${who.text} · ${label}` : label,
    need: isHigh ? `${need} or more` : `${need} or less`,
    side: who?.side,
    sides: D20,
    dice,
  };
}

function diceOf(view: View, fact: Fact, slots: Slots): Pick<Narration, 'dice' | 'sum' | 'exchange'> {
  const { name, roll, modifiers = [] } = fact;
  const { rolls } = rollsIn(fact.detail);
  if (name === 'faced') return { exchange: exchangeDisplay(view, rolls) };
  if (name === 'won-initiative') return { exchange: exchangeDisplay(view, rolls, 'the higher success wins') };
  const outcome = name === 'rolled' ? `it ${slots.result?.text}` : `${slots.target?.text}: ${slots.hits?.text}`;
  if (rolls.length > 0)
    return {
      exchange: exchangeDisplay(view, rolls, name === 'engulfed' && !fact.count ? 'the Template is dodged' : outcome),
    };
  const sum =
    roll?.base === undefined
      ? undefined
      : { base: `${roll.label} ${roll.base}`, modifiers: modifiers.filter(({ value }) => value !== 0) };
  return { dice: plainDice(fact, slots.model), sum };
}

export function tell(view: View, fact: Fact): Narration | undefined {
  const template = lookUp<string>(LINES, fact.name);
  if (!template) return undefined;
  const named = slotsOf(view, fact);
  const words = Object.entries(wordsOf(view, fact, named)).map(([slot, text]) => [slot, { text }]);
  const slots: Slots = {
    ...named,
    ...Object.fromEntries(words),
    ...(named.model && { saver: named.model }),
    found: findModel(view, fact.model)?.kind === 'mine' ? { text: 'a mine' } : named.model,
  };
  return {
    line: fillLine(template, slots),
    rank: RANKS[fact.name as FactName] ?? 'result',
    rule: fact.rule,
    side: fact.side ?? named.model?.side,
    ...diceOf(view, fact, slots),
    cue: cueOf(view, fact),
  };
}
