// From another program's gang to one of ours.

import { labelled } from '../../../../forces/field-text';
import { firstMatch, type Guesswork } from '../../../../forces/guesswork';
import {
  cut,
  type Entry,
  IdPool,
  type Importer,
  isBlank,
  itemsIn,
  keyOf,
  statIn,
  unknownStats,
} from '../../../../forces/roster';
import { nameOn, partsOn, type Sheet, withParts, withValues } from '../../../../forces/sheets';
import { QUICK_CREW } from '../../queries/breaches';
import { SKILLS, WARGEAR } from '../../state/abilities';
import type { Force, Stats, Unit } from '../../state/force';
import { builder } from '..';
import { entryOf, STOCK } from '../armoury';
import { type Naming, withAmmunitionJoined } from './ammunition';
import { fittingFor } from './fittings';
import { type Carried, kitOf, LONGEST_NAME } from './kit';
import { miniatureOf } from './miniatures';
import { weaponWithin } from './names';
import { ARMOURS, likelyReading, skillNamed, WEAPONS } from './readings';

type Rank = Unit['rank'];

const RANKS: readonly Rank[] = ['leader', 'champion', 'ganger', 'juve'];
const RANK_READINGS = RANKS.map(labelled);
const RANK_WORDS: readonly [RegExp, Rank][] = [
  [/\bleaders?\b/i, 'leader'],
  [/\bchampions?\b/i, 'champion'],
  [/\b(juve|prospect)s?\b/i, 'juve'],
  [/\b(ganger|specialist)s?\b/i, 'ganger'],
];
const STAT_KEYS = ['m', 'ws', 'bs', 's', 't', 'w', 'i', 'a', 'ld', 'cl', 'wil', 'int', 'sv'];

function statsOf({ name, stats }: Entry, guesswork: Guesswork): Stats {
  const stat = (label: string, least: number, most: number, otherwise: number): number =>
    guesswork.number(`${name}’s ${label}`, statIn(stats, keyOf(label)), { least, most, otherwise });
  const isNone = (label: string): boolean => {
    const text = statIn(stats, keyOf(label));
    return text !== undefined && (isBlank(text) || text === '0');
  };
  /** One that a fighter lacks is out of the dice's reach. */
  const target = (label: string, dice: number): number =>
    isNone(label) ? 6 * dice + 1 : stat(label, dice, 6 * dice + 1, 3 * dice + 1);
  return {
    m: stat('M', 0, 20, 5),
    ws: target('WS', 1),
    bs: isNone('BS') ? null : target('BS', 1),
    s: stat('S', 1, 10, 3),
    t: stat('T', 1, 10, 3),
    w: stat('W', 1, 10, 1),
    i: target('I', 1),
    a: stat('A', 1, 10, 1),
    ld: target('Ld', 2),
    cl: target('Cl', 2),
    wil: target('Wil', 2),
    int: target('Int', 2),
  };
}

function statedRank({ categories, title }: Entry): Rank | undefined {
  return [...categories, title].map((text) => firstMatch(RANK_WORDS, text)).find(Boolean);
}

function rankOf(entry: Entry, { w, ld, ws, bs }: Stats, leads: boolean, guesswork: Guesswork): Rank {
  const byStats = w > 1 && ld <= 6 ? 'champion' : ws >= 5 && (bs ?? 0) >= 5 && w === 1 ? 'juve' : 'ganger';
  const title = entry.title || entry.name;
  const stated = leads ? undefined : statedRank(entry);
  if (stated && [...entry.categories, title].some((text) => keyOf(text).startsWith(stated))) return stated;
  const picked = guesswork.pick(entry.name, {
    topic: 'Ranks',
    subject: leads ? `${title} (listed first)` : title,
    readings: RANK_READINGS,
    guessed: leads ? 'leader' : (stated ?? byStats),
  });
  return RANKS.find((rank) => rank === picked) ?? 'ganger';
}

/** Fighters of one name get a number each, since the log tells them apart by name. */
function numbered(entries: readonly Entry[]): Entry[] {
  return entries.map((entry) => {
    const namesakes = entries.filter(({ name }) => name === entry.name);
    const name = `${cut(entry.name, LONGEST_NAME - 3)} ${namesakes.indexOf(entry) + 1}`;
    return namesakes.length > 1 ? { ...entry, name } : entry;
  });
}

function enlist(entries: readonly Entry[], guesswork: Guesswork): Pick<Force, 'weapons' | 'fighters' | 'lists'> {
  const titles = new Set(entries.map(({ title }) => keyOf(title)));
  const hasLeader = entries.some((entry) => statedRank(entry) === 'leader');
  const weapons = new IdPool<Carried>('weapon');
  const fighters = numbered(entries).map((entry, index): Unit => {
    const stats = statsOf(entry, guesswork);
    const rank = rankOf(entry, stats, index === 0 && !hasLeader, guesswork);
    const kit = kitOf(entry, titles, guesswork);
    const unenforced = [...kit.unenforced, ...entry.notes, ...unknownStats(entry.stats, STAT_KEYS)];
    return {
      id: `fighter-${index + 1}`,
      name: guesswork.name(entry.name, LONGEST_NAME),
      rank,
      ...(entry.title && keyOf(entry.title) !== rank && { title: guesswork.name(entry.title, LONGEST_NAME) }),
      cost: guesswork.cost(entry, 10_000),
      stats,
      armour: kit.armour,
      respirator: kit.respirator,
      skills: kit.skills,
      wargear: kit.wargear,
      base: stats.s > 3 ? 1.25 : 1,
      weapons: kit.weapons.map((weapon) => weapons.add(weapon).id),
      notEnforced: [],
      notes: guesswork.notes(entry.name, unenforced),
      miniature: miniatureOf(entry.title || entry.name, index, { rank, stats }, kit),
      ...entry.career,
      ...(entry.isRecovering && { isRecovering: true }),
    };
  });
  const listed = fighters.filter((_, index) => !entries[index]?.isUnlisted);
  const leaderFirst = listed.toSorted((a, b) => Number(b.rank === 'leader') - Number(a.rank === 'leader'));
  return {
    weapons: weapons.all,
    fighters,
    lists: { quick: leaderFirst.slice(0, QUICK_CREW).map(({ id }) => id), full: listed.map(({ id }) => id) },
  };
}

function respell(key: string, text: string): string {
  if (key === 'short' || key === 'long') return text.replace(/^[ET]$/i, '0');
  if (key === 'bs') return text.replace(/^0$/, '-');
  if (key === 'traits') return text.replace(/pulverize/gi, 'Pulverise').replace(/sidearm/gi, 'Pistol');
  if (key === 'skills')
    return itemsIn(text)
      .map((name) => SKILLS.find(skillNamed(name) ?? '')?.name ?? name)
      .join(', ');
  if (key === 'personalGear')
    return itemsIn(text)
      .map((name) => WARGEAR.find(likelyReading(name))?.name ?? name)
      .join(', ');
  return (key === 'armour' && ARMOURS.find((kind) => kind === likelyReading(text))) || text;
}

const armoury: Force = { ...builder.blankForce(), weapons: [...STOCK] };

function likelyWeapon(name: string): string | undefined {
  const [weapon, named] = [WEAPONS.get(likelyReading(name)), weaponWithin(name)];
  return weapon && entryOf(weapon, named?.weapon === weapon ? named.loads[0] : undefined).name;
}

const ON_A_SHEET: Naming<Sheet> = {
  nameOf: ({ values }) => (typeof values.name === 'string' ? values.name : undefined),
  named: (profile, name) => withValues(profile, { name: cut(name, LONGEST_NAME) }),
};

function joinWeapons(sheets: readonly Sheet[]): Sheet[] {
  const weapons = sheets.map((sheet) => ({ sheet, name: nameOn(sheet), profiles: partsOn(sheet, 'profiles') }));
  return withAmmunitionJoined(weapons, ON_A_SHEET).map(({ sheet, name, profiles }) =>
    withParts(withValues(sheet, { name }), 'profiles', profiles),
  );
}

export const importer: Importer = {
  enlist,
  likelyWeapon,
  joinWeapons,
  fittingFor,
  armoury,
  respell,
};
