// One line of a typed or printed list: "3x Guard (Lieutenant) Combi Rifle / Pistol, Knife. (0 | 10)".

import { range } from 'es-toolkit';
import { capitalised } from '../../../../display/wording';
import type { StatLine } from '../../../../forces/roster';
import { likelyGear, termFor } from './terms';

export interface TrooperLine {
  name: string;
  count: number;
  cost?: number;
  /** Whether the cost is for each of several or for all, if the line says. */
  costIs?: 'each' | 'total';
  /** Weapons, equipment and skills, in the line's own words. */
  things: string[];
  stats: StatLine['values'];
}

/** The most words in a term. */
const LONGEST_TERM = 5;
const NUMBER = String.raw`[+-]?\d+(?:[.,]\d+)?`;
const POINTS = String.raw`(?:pts?|points?|p)\b\.?`;
const SWC = new RegExp(String.raw`${NUMBER} ?swc\b|\bswc:? ?${NUMBER}`, 'gi');
const PER = /\b(each|ea|apiece)\b|\b(total|for all)\b/i;
const STAT = /\b(MOV|CC|BS|PH|WIP|ARM|BTS|W|STR|S)[:=]? ?(\d+(?:[-–]\d+)?)(?![\w.])/gi;
/** In the order in which they are tried. A pair is the Support Weapons Cost and the points, either way round. */
const COSTS = [
  String.raw`\( ?(${NUMBER}) ?\| ?(${NUMBER}) ?\)`,
  String.raw`[([]? ?(${NUMBER}) ?[|/] ?(${NUMBER}) ?(?:${POINTS})? ?[)\]]?[\s.]*$`,
  String.raw`(?<![\w.])(\d+) ?${POINTS}`,
  String.raw`\b(?:cost|pts|points):? ?(\d+)\b`,
  String.raw`[([](\d+)[)\]](?!.*[([]\d+[)\]]|.*[,;-] ?\d+\W*$)`,
  String.raw`(?<![\w+]|\d[.,])(\d+)(?:[.,]0+)?[\s)\].,;|]*$`,
].map((pattern) => new RegExp(pattern, 'i'));
/** A slash or a plus that is part of a name is hidden from the separators as its full-width twin. */
const JOINED = /\bE\/M|\bAP ?\+ ?(?=DA|EXP|Shock)|\( ?[+-]\d[^()]*\)/gi;
const SEPARATORS = /[,;:/+|&()[\]\t=]|\s[-–—]+(?=\s|$)|\bw\/|\b(?:with|and)\b|\.(?=\s|$)/i;
/** Words that begin the name of a weapon that we may not have. */
const WEAPON_WORDS = /^(AP|K1|T2|DA|EXP|MULTI|Plasma|Viral|Breaker|Shock|Light|Heavy|Vulkan|Stun|Nimbus|Tactical)$/i;

/** Takes what a pattern matches out of a text. */
function taken(text: string, pattern: RegExp, gap = ' '): [rest: string, ...groups: (string | undefined)[]] {
  return [text.replace(pattern, gap).trim(), ...(pattern.exec(text)?.slice(1) ?? [])];
}

function costIn(text: string): { rest: string; cost?: number } {
  const pattern = COSTS.find((each) => each.test(text));
  if (!pattern) return { rest: text };
  const [rest, ...figures] = taken(text, pattern, ' ; ');
  return { rest, cost: Math.max(...figures.map((figure) => Number(figure?.replace(',', '.')))) };
}

function hidingJoins(text: string): string {
  const wide = (mark: string): string => String.fromCharCode(mark.charCodeAt(0) + 0xfee0);
  return text.replace(JOINED, (joined) =>
    joined
      .replace(/^\(/, ' (')
      .replace(/ ?\+ ?/, '+')
      .replace(/[/+(),]/g, wide),
  );
}

function showingJoins(text: string): string {
  return text.replace(/[／＋（），]/g, (wide) => wide.normalize('NFKC'));
}

/** How many words, from the first, make the longest term. */
function termLength(words: readonly string[]): number {
  return (
    range(Math.min(LONGEST_TERM, words.length), 0, -1).find((count) => termFor(words.slice(0, count).join(' '))) ?? 0
  );
}

/** "Lieutenant Combi Rifle" is two things. "Sniper Drone" is one, since its weapon is followed by what is no term. */
function thingsIn(words: readonly string[]): string[] {
  const length = termLength(words);
  const [first, rest] = [words.slice(0, length).join(' '), words.slice(length)];
  if (
    length === 0 ||
    (termFor(first)?.gear && rest.length > 0 && termLength(rest) === 0 && !likelyGear(rest.join(' ')))
  )
    return words.length > 0 ? [words.join(' ')] : [];
  return [first, ...thingsIn(rest)];
}

function isShouted(word: string): boolean {
  return word === word.toUpperCase();
}

/** Where a name ends that runs straight on into weapons and skills. The army builder prints names in capitals. */
function nameLength(words: readonly string[], isPrinted: boolean): number {
  const beginsThing = (at: number): boolean => {
    const [word = '', rest] = [words[at], words.slice(at)];
    const isMarked = (WEAPON_WORDS.test(word) || /^\d$/.test(word)) && likelyGear(rest.join(' '));
    if (isMarked || (isPrinted && !isShouted(word))) return true;
    const length = termLength(rest);
    if (length === 0) return false;
    const { gear } = termFor(rest.slice(0, length).join(' ')) ?? {};
    // In capitals, "RECON SNIPER Sniper Rifle" has a weapon for part of its name.
    return (
      !isPrinted ||
      (!!gear && ([gear.name, ...gear.aliases].includes(word) || word.includes('／') || word.includes('＋')))
    );
  };
  return range(1, words.length).find(beginsThing) ?? words.length;
}

function tidyName(words: readonly string[]): string {
  const name = showingJoins(words.join(' ')).replace(/[-–—\s]+$/, '');
  return isShouted(name) && name.length > 2 ? name.toLowerCase().replace(/[\p{L}’']+/gu, capitalised) : name;
}

/** "Sniper, Pistol" has a Sniper Rifle. "Sniper, MULTI Sniper" has said which, and gets no second one. */
function isAlsoAThing(name: string, listed: readonly string[][]): boolean {
  const term = termFor(name);
  const weapon = term?.gear?.name;
  if (!weapon) return term !== undefined;
  return !listed.flatMap(thingsIn).some((thing) => likelyGear(showingJoins(thing))?.name.includes(weapon));
}

export function readLine(line: string): TrooperLine {
  const stats = [...line.matchAll(STAT)].map(([, label = '', text = '']): [string, string] => [label, text]);
  const [priced, each, total] = taken(
    line
      .replace(STAT, ' ')
      .replace(SWC, ' ')
      .replace(/\(\s*[|/,]?\s*\)/g, ''),
    PER,
  );
  const [single, before, bare, after] = taken(
    priced,
    /^(\d\d?) ?[x×*] ?(?=\p{L})|^(\d\d?) (?!pts|points)(?=\p{L})|(?<=\s|\()[x×] ?(\d\d?)\b/iu,
  );
  const { rest, cost } = costIn(single);
  const phrases = hidingJoins(rest)
    .split(SEPARATORS)
    .map((phrase) => phrase.split(' ').filter(Boolean))
    .filter((words) => /[\p{L}\p{N}]/u.test(words.join('')));
  const [first = [], ...others] = phrases;
  const isPrinted = /^\P{Ll}{3}/u.test(first.join(' ')) && /\d ?\| ?\+?\d/.test(line) && !isShouted(rest);
  // "Lt Guard" is led by a skill, and "Engineer" is both a name and one.
  const leading = termFor(first[0] ?? '')?.leads && first.length > 1 && termLength(first.slice(1)) === 0 ? 1 : 0;
  const length = leading + nameLength(first.slice(leading), isPrinted);
  const name = first.slice(leading, length);
  const listed = [first.slice(length), ...others];
  const things = [first.slice(0, leading), isAlsoAThing(name.join(' '), listed) ? name : [], ...listed];
  return {
    name: tidyName(name),
    count: Number(before ?? bare ?? after ?? 1),
    cost,
    costIs: each ? 'each' : total ? 'total' : undefined,
    things: things
      .flatMap(thingsIn)
      .map(showingJoins)
      .filter((thing) => !/^(CH|AD|V|G)$/.test(thing)),
    stats,
  };
}
