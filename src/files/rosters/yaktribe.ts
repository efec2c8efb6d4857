// A YakTribe gang, whether as downloaded or as other programs save it again.
import { decodeHTMLStrict } from 'entities/decode';
import { mapValues, pickBy } from 'es-toolkit';
import { isRecord } from '../../engine/facts';
import { HIGHEST_TALLY, MOST_HELD } from '../../forces/force-file';
import { type ArmyList, cut, type Entry, type Gear, numberIn } from '../../forces/roster';
import { Refusal } from '../refusal';
import { checkGear, checkModels } from './limits';
import { oneLine, textIn } from './text';

type Fields = Record<string, unknown>;

const LONGEST_ITEM = 60;
const STATS = ['M', 'WS', 'BS', 'S', 'T', 'W', 'I', 'A', 'Ld', 'Cl', 'Wil', 'Int'];

export function gangIn(value: Fields): Fields | undefined {
  const gang = isRecord(value.gang) ? value.gang : value;
  return 'gangers' in gang || 'gang_name' in gang ? gang : undefined;
}

function wordsIn(value: unknown): string {
  return oneLine(decodeHTMLStrict(textIn(value)));
}

function nameIn(value: unknown): string {
  return wordsIn(isRecord(value) ? value.name : value);
}

/** A list whose keys have gaps is written as an object. */
function listIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return isRecord(value) ? Object.values(value) : value ? [value] : [];
}

function gearIn(owner: string, value: unknown, warnings: string[]): Gear[] {
  const items = listIn(value);
  checkGear(items.length);
  return items.flatMap((item) => {
    const [name, qty] = [nameIn(item), isRecord(item) ? wordsIn(item.qty) : ''];
    const count = qty === '' ? 1 : numberIn(qty);
    if (!name || count === 0) warnings.push(`${owner}: left out ${name ? `${name} ×0` : 'an item with no name'}.`);
    if (!name || count === 0) return [];
    const isSound = count !== undefined && Number.isInteger(count) && count > 0;
    if (isSound) checkGear(count);
    else warnings.push(`${owner}: the count of ${name} is "${qty}", and is taken as 1.`);
    return [{ name, count: isSound ? count : 1, profiles: [] }];
  });
}

/** Those that are whole numbers above 0. */
function talliesIn<Key extends string>(values: Record<Key, unknown>): Partial<Record<Key, number>> {
  const numbers = mapValues(values, (value) => numberIn(wordsIn(value)) ?? 0);
  return pickBy(numbers, (value) => Number.isInteger(value) && value > 0 && value <= HIGHEST_TALLY);
}

function namesIn(value: unknown): string[] {
  const names = listIn(value).flatMap((item) => {
    const count = isRecord(item) ? (talliesIn({ qty: item.qty }).qty ?? 1) : 1;
    return Array<string>(Math.min(count, MOST_HELD)).fill(cut(nameIn(item), LONGEST_ITEM));
  });
  return names.filter(Boolean).slice(0, MOST_HELD);
}

function entryOf(ganger: Fields, name: string, warnings: string[]): Entry {
  const cost = numberIn(wordsIn(ganger.cost));
  if (cost === undefined) warnings.push(`${name} has no cost that can be read, and is taken to cost 0.`);
  const [skills, injuries] = [listIn(ganger.skills), listIn(ganger.injuries)];
  checkGear(skills.length + injuries.length);
  const fields: Fields = { int: ganger.intelligence, ...ganger };
  const status = wordsIn(ganger.status);
  if (!/^(alive|recovery|)$/i.test(status)) warnings.push(`${name} has the status "${status}", and is fielded.`);
  return {
    name,
    title: wordsIn(ganger.type),
    cost: cost ?? 0,
    stats: STATS.map((label): [string, string] => [label, wordsIn(fields[label.toLowerCase()])]).filter(
      ([, text]) => text !== '',
    ),
    categories: [],
    gear: gearIn(name, ganger.equipment, warnings),
    abilities: skills.map(nameIn),
    notes: [...injuries.map(nameIn), wordsIn(ganger.notes)],
    isRecovering: /^recovery$/i.test(status),
    career: talliesIn({ xp: ganger.xp, advancements: ganger.advance_count, kills: ganger.kills }),
  };
}

export function readYakTribe(gang: Fields): ArmyList {
  const warnings: string[] = [];
  const entries: Entry[] = [];
  const dead: string[] = [];
  for (const [at, ganger] of listIn(gang.gangers).entries()) {
    if (!isRecord(ganger)) throw new Refusal(`This gang is damaged: its entry ${at + 1} is not a fighter.`);
    const name = wordsIn(ganger.name) || wordsIn(ganger.type) || `Fighter ${at + 1}`;
    if (/^dead$/i.test(wordsIn(ganger.status))) dead.push(name);
    else checkModels(entries.push(entryOf(ganger, name, warnings)));
  }
  if (dead.length > 0) warnings.push(`Left out as dead: ${dead.join(', ')}.`);
  const [stash, territories] = [namesIn(gang.stash), namesIn(gang.territories)];
  if (stash.length > 0) warnings.push(`Left in the stash: ${stash.join(', ')}.`);
  return {
    kind: 'roster',
    rules: 'gangs',
    name: wordsIn(gang.gang_name),
    description: [wordsIn(gang.gang_type), 'From YakTribe.'].filter(Boolean).join('. '),
    entries,
    holdings: {
      ...talliesIn({ credits: gang.credits, reputation: gang.reputation }),
      ...(stash.length > 0 && { stash }),
      ...(territories.length > 0 && { territories }),
    },
    warnings,
  };
}
