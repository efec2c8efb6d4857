// Finding the rules that a text names, so that they can be looked up.
import { derivedFrom } from '../battlefield/memo';
import type { Rule } from '../engine/rule-set';

interface Mention {
  text: string;
  rule?: string;
}

/** Names count only as the rulebook spells them, so that "move" in passing is not the Move action. Longer ones win. */
const patternFor = derivedFrom((rulebook: readonly Rule[]): RegExp => {
  const names = rulebook
    .map(({ name }) => name.replace(/[^\p{L}\p{N} -]/gu, '\\$&'))
    .toSorted((a, b) => b.length - a.length);
  return new RegExp(`(?<![\\w-])(${names.join('|')})(?![\\w-])`);
});

/** The whole text in pieces, of which those that name a rule have its id. */
export function mentionsIn(text: string, rulebook: readonly Rule[]): Mention[] {
  return text
    .split(patternFor(rulebook))
    .map((piece, at) => ({
      text: piece,
      rule: at % 2 === 1 ? rulebook.find(({ name }) => name === piece)?.id : undefined,
    }))
    .filter((piece) => piece.text !== '');
}

export function firstRuleIn(text: string | undefined, rulebook: readonly Rule[]): string | undefined {
  return mentionsIn(text ?? '', rulebook).find(({ rule }) => rule)?.rule;
}

/** The rules that hold every word: first those whose name does, then the rest, each by name. */
export function searchRules(rulebook: readonly Rule[], typed: string): Rule[] {
  const holds = (text: string): boolean => matchesSearch(text, typed);
  return rulebook
    .filter(({ name, text, ruling }) => holds(`${name} ${text} ${ruling ? `our ruling ${ruling}` : ''}`))
    .toSorted((a, b) => Number(holds(b.name)) - Number(holds(a.name)) || a.name.localeCompare(b.name, 'en'));
}

export function matchesSearch(text: string, typed: string): boolean {
  const plain = (words: string): string => words.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain(typed)
    .split(/[^\p{L}\p{N}]+/u)
    .every((word) => plain(text).includes(word));
}
