import { uncountedNote } from '../../display/previews';
import { percent } from '../../display/text';
import type { Answer } from '../../engine/choices';
import type { Calculator, RuleSet } from '../../engine/rule-set';
import { type Duel, type DuelQuestion, duelSchema, stageDuel } from './duel';

function called(typed: string, { id, label }: { id: string; label: string }): boolean {
  return [id, label.toLowerCase()].includes(typed.normalize('NFKC').trim().toLowerCase());
}

function unknown(what: string, typed: string, known: readonly { label: string }[]): Error {
  return new Error(`There is no ${what} "${typed}" here. Try ${known.map(({ label }) => label).join(', ') || 'none'}.`);
}

/** Attacks and options go by their ids or by the words on the screen. */
function answerTo({ decision, attacks }: Duel, { attack: kind, options = {} }: DuelQuestion): Answer {
  const attack = kind
    ? attacks.find(({ label, answer }) => called(kind, { id: answer.offer, label }))
    : (attacks.find(({ refusal }) => refusal === undefined) ?? attacks[0]);
  if (!attack) throw kind ? unknown('attack', kind, attacks) : new Error('It has no attack at this distance.');
  if (attack.refusal) throw new Error(attack.refusal);
  let { answer } = attack;
  for (const [name, value] of Object.entries(options)) {
    const row = decision.rows(answer).find((each) => called(name, each));
    if (!row) throw unknown('option', name, decision.rows(answer));
    const option = row.options.find((each) => called(value, each));
    if (!option) throw unknown(row.label, value, row.options);
    answer = { ...answer, rows: { ...answer.rows, [row.id]: option.id } };
  }
  const { refusal } = decision.judge(answer);
  if (refusal) throw new Error(refusal);
  return answer;
}

/** The odds of one shipped model's attack on another: the same preview as the table shows. */
export function duelCalculator(rules: RuleSet): Calculator<DuelQuestion> {
  return {
    question: duelSchema,
    answer(question) {
      const duel = stageDuel(rules, question);
      const { view, choice } = duel.decision;
      const {
        title = '',
        detail,
        tests = [],
        chances = [],
        uncounted = [],
      } = rules.preview(view, choice, answerTo(duel, question)) ?? {};
      const nameOf = (id: string): string => rules.rulebook.find((rule) => rule.id === id)?.name ?? id;
      const sums = tests.map((test) => {
        const terms = test.modifiers.map(({ rule, value }) => `${value > 0 ? '+' : ''}${value} ${nameOf(rule)}`);
        return `${test.title}: ${test.total} (${[`${test.baseName ?? 'base'} ${test.base}`, ...terms].join(', ')})`;
      });
      const outcomes = chances.map(({ label, chance }) => `${label}: ${percent(chance)}`);
      const note = uncountedNote({ chances, uncounted });
      return {
        result: { title, tests, chances, uncounted },
        lines: [[title, detail].filter(Boolean).join('. '), ...sums, ...outcomes, ...(note ? [note] : [])],
      };
    },
  };
}
