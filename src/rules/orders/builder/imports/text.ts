// A list as text, a trooper to a line, as the official army builder prints it or as a player types it.

import { sumBy } from 'es-toolkit';
import { cut, type Entry, type TextList } from '../../../../forces/roster';
import { readLine, type TrooperLine } from './lines';
import { likelyGear, termFor } from './terms';

const GROUP =
  /^(?:combat )?group ?(?:#? ?\d|one|two|three|four)[\s\d\p{P}\p{S}]*(?:\(.*\)|\d+ (?:orders|troopers|models|regular).*)?$/iu;
const TOTAL =
  /^(?:(?:grand )?total\b\D*(\d+)|[\d.,/]+ ?swc\W+(\d+)(?: ?\/ ?\d+)? ?(?:points|pts)\W*$|(\d+)(?: ?\/ ?\d+)? ?(?:points|pts)\b(?:\W+[\d.,/]+ ?swc)?\W*$)/i;
const BULLET = /^(?:[-–—*•·>#]+|\d\d?[.)](?!\d))\s*/;
const CLUTTER = /^open (with|in)\b|^https?:\S+$|^[\p{P}\p{S}\d\s]*$/iu;
/** Other games have a Rifle and a Knife too. */
const TELLING =
  /combi(?!-)|\bhmg\b|spitfire|multi (rifle|sniper)|\bccw\b|cc weapon|chain rifle|flash pulse|boarding shotgun|hacking device|panzerfaust|nanopulser|\bswc\b|\d ?\| ?\d+ ?\)/i;

/** Forums and chats get the builder's lists with their own markup. */
function withoutMarkup(line: string): string {
  return line
    .replace(/\[img\b.*?\[\/img\]|\[\/?(?:b|i|u|url|size|color|list|\*)(?:=[^\]]*)?\]|<\/?\w[^<>]*>|\*\*|__/gi, ' ')
    .replace(/ +/g, ' ')
    .trim()
    .replace(BULLET, '');
}

function isArmed({ things }: TrooperLine): boolean {
  return things.some((thing) => termFor(thing) ?? likelyGear(thing));
}

function entryOf({ name, count, cost, costIs, things, stats }: TrooperLine, group: number): Entry {
  const more = { Count: count, Group: group, 'Cost is': costIs };
  return {
    name,
    title: name,
    cost: cost ?? 0,
    stats: [...stats, ...Object.entries(more).map(([label, value]): [string, string] => [label, `${value ?? ''}`])],
    categories: [],
    gear: things.map((thing) => ({ name: thing, count: 1, profiles: [] })),
    abilities: [],
    notes: [],
  };
}

function costOf({ cost = 0, count, costIs }: TrooperLine, otherwise: TrooperLine['costIs']): number {
  return (costIs ?? otherwise) === 'total' ? cost : cost * count;
}

/** Nothing, for a text that is no such list. Unless it `isExpected`, it must name something that only this game has. */
export function readTextList(given: readonly string[], isExpected: boolean): TextList | undefined {
  if (!isExpected && !given.some((line) => TELLING.test(line))) return undefined;
  const troopers: { line: TrooperLine; group: number }[] = [];
  const [titles, warnings]: [string[], string[]] = [[], []];
  let [group, strays] = [0, 0];
  let total: number | undefined;
  for (const [at, text] of given.map(withoutMarkup).entries()) {
    if (CLUTTER.test(text)) continue;
    const [line, stated] = [readLine(text), TOTAL.exec(text)?.slice(1).find(Boolean)];
    if (GROUP.test(text)) group++;
    else if (stated) total = Number(stated);
    else if (
      troopers.length === 0 &&
      !isArmed(line) &&
      (line.cost === undefined || line.cost >= 100 || (group + titles.length === 0 && line.things.length === 0))
    )
      titles.push(text);
    else if (line.name !== '' && (isArmed(line) || line.cost !== undefined)) {
      if (line.cost === undefined) warnings.push(`Line ${at + 1} gives ${line.name} no cost, so it is taken as 0.`);
      troopers.push({ line, group });
    } else {
      strays++;
      warnings.push(`Line ${at + 1} is no trooper, and is left out: ${cut(text, 80)}`);
    }
  }
  const lines = troopers.map(({ line }) => line);
  const plain = lines.filter((line) => isArmed(line) && line.cost !== undefined).length;
  if (plain === 0 || 3 * lines.filter(isArmed).length < lines.length + strays + titles.length - 2) return undefined;
  // A total tells whether "3x Guard, 30" is the cost of one or of all.
  const costIs = (['each', 'total'] as const).find((way) => sumBy(lines, (line) => costOf(line, way)) === total);
  if (total !== undefined && !costIs)
    warnings.push(
      `The list gives its total as ${total} points, but its lines come to ${sumBy(lines, (line) => costOf(line, 'each'))}.`,
    );
  return {
    name: titles[0] ?? '',
    description: titles.slice(1).join(' '),
    warnings,
    entries: troopers.map(({ line, group }) => entryOf({ ...line, costIs: line.costIs ?? costIs }, group)),
  };
}
