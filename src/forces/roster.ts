// A list from another program, in that program's own words. It is plain data, so it can come from a worker.

import type { AnyForce } from '../engine/rule-set';
import type { Guesswork } from './guesswork';
import type { Sheet } from './sheets';

/** A row of a table of stats, as the file spells it. */
export interface StatLine {
  name: string;
  values: [label: string, text: string][];
}

/** A weapon, a suit of armour or anything else that is carried. Only a name, unless it has profiles. */
export interface Gear {
  name: string;
  count: number;
  profiles: StatLine[];
}

/** One model. */
export interface Entry {
  name: string;
  /** What its faction calls its kind. */
  title: string;
  /** With all that it carries. */
  cost: number;
  stats: StatLine['values'];
  /** The main one first. */
  categories: string[];
  gear: Gear[];
  abilities: string[];
  /** What no rule could stand for, such as old injuries. */
  notes: string[];
  isRecovering?: boolean;
  /** It belongs to the force, and is in none of its lists. */
  isUnlisted?: boolean;
  /** What it has earned in a campaign. */
  career?: Partial<Record<'xp' | 'advancements' | 'kills', number>>;
}

interface Listed {
  kind: 'roster';
  /** The rule set's id. */
  rules: string;
  name: string;
  description: string;
  /** What the reader left out or could not make sense of. */
  warnings: string[];
}

export interface ArmyList extends Listed {
  entries: Entry[];
  /** What it has in a campaign, under the keys of a force's file. */
  holdings?: { credits?: number; reputation?: number; territories?: string[]; stash?: string[] };
}

export interface RosterRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** What a rule set makes of a list that is plain text. An entry's stat "Count" says how many models it stands for. */
export type TextList = Omit<ArmyList, 'kind' | 'rules'>;

export interface Spreadsheet extends Listed {
  header: string[];
  rows: RosterRow[];
}

export type Roster = ArmyList | Spreadsheet;

/** Gives a spreadsheet's unit something that is no weapon. Nothing, if the unit can make no use of it. */
export type Fitting = (unit: Sheet) => Sheet | undefined;

/** What a rule set knows of other programs' lists, and of the names that its players use. */
export interface Importer {
  /** The units and lists of a force's file, which is then checked like any other. */
  enlist(entries: readonly Entry[], guesswork: Guesswork): Record<string, unknown>;
  /** Nothing, for a text that is no list of this game's. It `isExpected` if the player has said that it is one. */
  readTextList?(lines: readonly string[], isExpected: boolean): TextList | undefined;
  /** The name of our weapon that is most like one with this name. */
  likelyWeapon(name: string): string | undefined;
  /** A spreadsheet unit's weapons, where several of its items may be one weapon. */
  joinWeapons?(weapons: readonly Sheet[]): Sheet[];
  /** What a spreadsheet's item does for its model, if it seems to be worn or fitted to a weapon. */
  fittingFor?(item: string, model: string, guesswork: Guesswork): Fitting | undefined;
  /** Another importer, if a spreadsheet's header shows it to be for another edition. */
  forHeader?(header: readonly string[], guesswork: Guesswork): Importer | undefined;
  /** A force that holds the weapons which no shipped one does. */
  armoury?: AnyForce;
  /** A spreadsheet's cell in the spelling that the field with this key takes. */
  respell?(key: string, text: string): string;
}

/** A name without its case, spaces and punctuation, so that "Rng S" and "rng-s" are one. */
export function keyOf(name: string): string {
  return (
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}\p{M}]/gu, '') || name
  );
}

/** The text under the first of these labels that is there. They are given as keys. */
export function statIn(values: StatLine['values'], ...keys: string[]): string | undefined {
  return values.find(([label]) => keys.includes(keyOf(label)))?.[1];
}

export function isBlank(text: string): boolean {
  return /^(|[-–—−]|n\/a|none)$/i.test(text);
}

/** Reads `4`, `4+`, `5"`, `+1`, `−2` and `18.0`. */
export function numberIn(text: string): number | undefined {
  const [, sign, digits] =
    /^([-–−+]?) ?(\d+(?:\.\d+|,\d{1,2})?) ?(?:\+|["”“″]|''|’’|in|inch|inches)?$/i.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const size = Number(digits.replace(',', '.'));
  return sign && sign !== '+' && size > 0 ? -size : size;
}

/** Splits at commas, semicolons and line ends, but not inside brackets. */
export function itemsIn(text: string): string[] {
  return (text.match(/(?:\([^()]*\)|[^,;\n])+/g) ?? []).map((item) => item.trim()).filter((item) => !isBlank(item));
}

export function cut(text: string, longest: number): string {
  if (text.length <= longest) return text;
  return `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** "Frag (3)" is "Frag" and 3. So are "Frag 3", "Frag:3" and "Frag (3")". */
export function termIn(text: string): { key: string; value: number | undefined } {
  const [, name = text, digits] = /^(.*?\p{L})[\s:/]*\(?\s*(\d+)\s*["”″+]?\s*\)?$/u.exec(text) ?? [];
  return { key: keyOf(name), value: digits === undefined ? undefined : Number(digits) };
}

/** The stats that are filled in but not among the `known` keys, as notes: "HP 2". */
export function unknownStats(values: StatLine['values'], known: readonly string[]): string[] {
  return values
    .filter(([label, text]) => !known.includes(keyOf(label)) && !isBlank(text))
    .map((pair) => pair.join(' '));
}

/** "Frag grenades ×2". */
export function gearLabel({ name, count }: Pick<Gear, 'name' | 'count'>): string {
  return count > 1 ? `${name} ×${count}` : name;
}

/** Gives things the ids "unit-1", "unit-2" and so on. Those that are alike share one. */
export class IdPool<Thing extends object> {
  private readonly known = new Map<string, Thing & { id: string }>();

  constructor(private readonly prefix: string) {}

  add(thing: Thing): Thing & { id: string } {
    const key = JSON.stringify(thing);
    const named = this.known.get(key) ?? { id: `${this.prefix}-${this.known.size + 1}`, ...thing };
    this.known.set(key, named);
    return named;
  }

  get all(): (Thing & { id: string })[] {
    return [...this.known.values()];
  }
}
