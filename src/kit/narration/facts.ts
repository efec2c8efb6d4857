// Telling a fact: its line in the log, its dice, and what the table acts out.

import type { DiceDisplay, Narration } from '../../display/log';
import { type Fact, isRecord, type Roll } from '../../engine/facts';
import { lookUp } from '../../engine/lists';
import { SCENARIO_WORDING } from '../scenarios/wording';
import type { LineWriter } from './lines';
import { type Staging, staged } from './staging';

export type RollDisplay = Pick<Narration, 'sum' | 'dice' | 'exchange'>;

interface Narrator<V> {
  /** Templates by rank, and then by the name of the fact. Bookkeeping has none. */
  wording: Record<Narration['rank'], Readonly<Record<string, string>>>;
  lines: LineWriter<V>;
  /** A closer template than the usual one, for a fact that several rules share. */
  rephrase?(fact: Fact, usual: string): string;
  /** Its `dice` are the fact's model's and side's, unless they say otherwise. */
  rollsOf(view: V, fact: Fact): RollDisplay;
  staging: Staging<V>;
}

const RANKS = ['heading', 'action', 'result'] as const;

/** Makes a rule set's `tell`. */
export function narrator<V>(parts: Narrator<V>): (view: V, fact: Fact) => Narration | undefined {
  const { wording, lines, rephrase, rollsOf, staging } = parts;
  return (view, fact) => {
    const rank = RANKS.find((each) => Object.hasOwn(wording[each], fact.name)) ?? 'action';
    const usual = lookUp(wording[rank], fact.name) ?? lookUp(SCENARIO_WORDING, fact.name);
    if (!usual) return undefined;
    const model = lines.named(view, fact.model);
    const side = fact.side ?? model?.side;
    const { dice, ...rolls } = rollsOf(view, fact);
    return {
      line: lines.write(view, rephrase?.(fact, usual) ?? usual, fact),
      rank,
      rule: fact.rule,
      side,
      ...rolls,
      dice: dice && { roller: model?.text, side, ...dice },
      ...staged(staging, lines, view, fact),
    };
  };
}

/** A fact's detail comes from a file, and may be anything. */
export function fieldOf(detail: Fact['detail'], key: string): unknown {
  return isRecord(detail) ? detail[key] : undefined;
}

/** Dice that each succeed on the roll's `need` or more. `special` changes how one of them is shown. */
export function diceDisplay(
  { label, faces, need }: Roll,
  sides: DiceDisplay['sides'],
  special: (face: number, index: number) => Partial<DiceDisplay['dice'][number]>,
): DiceDisplay {
  const dice = faces.map((face, index) => ({ face, hit: face >= (need ?? 1), ringed: false, ...special(face, index) }));
  return { title: label, need: need ? `${need}+` : '', sides, dice };
}
