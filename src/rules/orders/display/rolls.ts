// Dice as they are shown: each success value itemised, and which dice cancelled which.

import * as z from 'zod';
import type { DiceDisplay, Exchange } from '../../../display/log';
import type { TestDisplay } from '../../../display/previews';
import { capitalised, plural } from '../../../display/wording';
import type { Fact, Roll } from '../../../engine/facts';
import { diceDisplay, type RollDisplay } from '../../../kit/narration/facts';
import {
  capped,
  countOf,
  D20,
  type Hits,
  hitsOf,
  isCritical,
  rankOf,
  successValue,
  type Test,
} from '../queries/combat/dice';
import { findModel, modelName } from '../queries/models';
import type { View } from '../state';

const loggedRollSchema = z.object({
  model: z.string(),
  label: z.string(),
  attribute: z.string(),
  base: z.number(),
  modifiers: z.array(z.object({ rule: z.string(), value: z.number() })).max(100),
  faces: z.array(z.number()).max(200),
});
const detailSchema = z.object({
  rolls: z.array(loggedRollSchema).max(2),
  isMelee: z.boolean().optional(),
  isLobbed: z.boolean().optional(),
});

type LoggedRoll = z.output<typeof loggedRollSchema>;

/** A fact's detail comes from a file, and may be anything. */
export function rollsIn(detail: unknown): z.output<typeof detailSchema> {
  return detailSchema.safeParse(detail).data ?? { rolls: [] };
}

function nameIn(view: View, id: string | undefined): string {
  const model = findModel(view, id);
  return model ? modelName(view, model) : '';
}

export function testDisplay(
  view: View,
  { model, label }: Pick<LoggedRoll, 'model' | 'label'>,
  test: Test,
): TestDisplay {
  const value = successValue(test);
  return {
    title: `${nameIn(view, model)} · ${label}`,
    side: findModel(view, model)?.side,
    base: test.base,
    baseName: test.attribute,
    modifiers: capped(test.modifiers),
    total: value < 1 ? `${value}: it cannot succeed` : `${plural(test.dice, 'die', 'dice')} at ${value}`,
  };
}

function ranksOf(thrown: LoggedRoll | undefined): number[] {
  return thrown?.faces.map((face) => rankOf(face, successValue(thrown))) ?? [];
}

function thrownDice(view: View, thrown: LoggedRoll, against?: LoggedRoll): DiceDisplay {
  const [value, ranks, best] = [successValue(thrown), ranksOf(thrown), Math.max(0, ...ranksOf(against))];
  return {
    roller: nameIn(view, thrown.model),
    title: thrown.label,
    need: value > D20 ? `+${value - D20} to each die` : `${value} or less`,
    side: findModel(view, thrown.model)?.side,
    sides: D20,
    dice: thrown.faces.map((face, at) => {
      const rank = ranks[at] ?? 0;
      return { face, hit: rank > 0, ringed: isCritical(rank), cancelled: rank > 0 && rank <= best };
    }),
    score: ranks.length > 1 ? countOf(hitsOf(ranks, ranksOf(against))) : undefined,
  };
}

function faceWords(thrown: LoggedRoll, face: number): string {
  const value = successValue(thrown);
  if (isCritical(rankOf(face, value))) return `Critical ${face}`;
  return value > D20 ? `${face}+${value - D20}` : `${face}`;
}

function cancelling(view: View, by: LoggedRoll, of: LoggedRoll): string[] {
  const best = Math.max(0, ...ranksOf(by));
  const gone = of.faces.filter((_, at) => (ranksOf(of)[at] ?? 0) > 0 && (ranksOf(of)[at] ?? 0) <= best);
  const face = by.faces[ranksOf(by).indexOf(best)];
  if (gone.length === 0 || face === undefined) return [];
  return [
    `${nameIn(view, by.model)}’s ${faceWords(by, face)} cancels ${gone.map((each) => faceWords(of, each)).join(' and ')}.`,
  ];
}

/** "2 hits", "1 Critical hit" or "3 hits, 1 of them Critical". */
function tally(hits: Hits, one: string, many: string): string {
  if (hits.ordinary === 0) return plural(hits.critical, `Critical ${one}`, `Critical ${many}`);
  return `${plural(countOf(hits), one, many)}${hits.critical > 0 ? `, ${hits.critical} of them Critical` : ''}`;
}

/** What a Normal Roll or a Direct Template did to its victim, and how any Dodge against it went. */
export function hitWords({ name, count = 0, detail }: Partial<Fact>): string {
  const { rolls } = rollsIn(detail);
  const [attack, dodge] = name === 'engulfed' ? [undefined, rolls[0]] : rolls;
  const { critical } = hitsOf(ranksOf(attack));
  const hits = tally({ ordinary: Math.max(0, count - critical), critical }, 'hit', 'hits');
  if (!attack) return count === 0 ? 'dodged' : dodge ? `its ${dodge.label} fails, ${hits}` : hits;
  const miss = attack.faces.length === 0 ? 'it cannot hit' : 'no hit';
  const reply =
    dodge && `; the ${dodge.label} ${ranksOf(dodge).some(Boolean) ? 'succeeds, but stops nothing' : 'fails'}`;
  return `${count > 0 ? hits : miss}${reply ?? ''}`;
}

/** How a roll that nothing opposed went. */
export function resultWords({ count = 0, detail }: Partial<Fact>): string {
  const [thrown] = rollsIn(detail).rolls;
  if (count === 0) return thrown?.faces.length === 0 ? 'cannot succeed' : 'fails';
  const hits = hitsOf(ranksOf(thrown));
  if (count > 1) return `scores ${tally(hits, 'success', 'successes')}`;
  return hits.critical > 0 ? 'succeeds with a Critical' : 'succeeds';
}

/** The model that won a Face to Face Roll, if either did. */
export function winnerOf(rolls: readonly LoggedRoll[]): string | undefined {
  return rolls.find((own, at) => countOf(hitsOf(ranksOf(own), ranksOf(rolls[1 - at]))) > 0)?.model;
}

export function verdictOf(view: View, [first, second]: readonly LoggedRoll[]): string {
  if (!first || !second) return '';
  for (const [own, other] of [
    [first, second],
    [second, first],
  ] as const) {
    const hits = hitsOf(ranksOf(own), ranksOf(other));
    if (countOf(hits) === 0) continue;
    return `${nameIn(view, own.model)}’s ${own.label} wins with ${tally(hits, 'success', 'successes')}`;
  }
  return [first, second].some((thrown) => ranksOf(thrown).some(Boolean)) ? 'both cancel out' : 'both fail';
}

function exchangeDisplay(view: View, rolls: readonly LoggedRoll[], outcome?: string): Exchange | undefined {
  const [first, second] = rolls;
  if (!first) return undefined;
  const isFaceToFace = outcome === undefined;
  const verdict = outcome ?? verdictOf(view, rolls);
  const cancelled =
    second && isFaceToFace ? [...cancelling(view, first, second), ...cancelling(view, second, first)] : [];
  return {
    rolls: rolls.map((thrown, at) => ({
      test: testDisplay(view, thrown, { ...thrown, dice: thrown.faces.length }),
      dice: thrownDice(view, thrown, isFaceToFace ? rolls[1 - at] : undefined),
    })),
    outcome: [...cancelled, `${capitalised(verdict)}.`].join(' '),
  };
}

/** Saves and Guts, which are rolled against a plain number. */
function plainDice({ name }: Fact, roll: Roll): DiceDisplay | undefined {
  const { need, label } = roll;
  if (need === undefined) return undefined;
  const isHigh = name === 'saved' && label !== 'PH';
  const dice = diceDisplay(roll, D20, (face) => ({ hit: isHigh ? face >= need : face <= need }));
  return { ...dice, need: `${need} or ${isHigh ? 'more' : 'less'}` };
}

/** What stands under a fact's rolls. Those of a Face to Face Roll speak for themselves. */
function outcomeOf(view: View, fact: Fact): string | undefined {
  if (fact.name === 'faced') return undefined;
  if (fact.name === 'won-initiative') return 'the higher success wins';
  if (fact.name === 'engulfed' && !fact.count) return 'the Template is dodged';
  return fact.name === 'rolled' ? `it ${resultWords(fact)}` : `${nameIn(view, fact.target)}: ${hitWords(fact)}`;
}

export function rollsOf(view: View, fact: Fact): RollDisplay {
  const { roll, modifiers = [] } = fact;
  const { rolls } = rollsIn(fact.detail);
  if (rolls.length > 0) return { exchange: exchangeDisplay(view, rolls, outcomeOf(view, fact)) };
  if (!roll) return {};
  const sum = { base: `${roll.label} ${roll.base}`, modifiers: modifiers.filter(({ value }) => value !== 0) };
  return { dice: plainDice(fact, roll), sum: roll.base === undefined ? undefined : sum };
}
