// From another program's gang to one of ours.
import type { Figure } from '../../../../display/miniatures';
import { labelled } from '../../../../forces/field-text';
import { firstMatch, type Guesswork } from '../../../../forces/guesswork';
import {
  cut,
  type Entry,
  IdPool,
  type Importer,
  isBlank,
  keyOf,
  statIn,
  unknownStats,
} from '../../../../forces/roster';
import { holdsFor } from '../../../../forces/stand-ins';
import { QUICK_CREW } from '../../queries/breaches';
import type { Force, Stats, Unit } from '../../state/force';
import { builder } from '..';
import { ARMOURS, ARMOURY, likelyReading } from './armoury';
import { type Carried, type Kit, kitOf, LONGEST_NAME } from './kit';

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

const OUTFITS: Record<Unit['armour'], Figure['outfit']> = {
  none: 'jacket',
  light: 'leathers',
  plate: 'apron',
  mesh: 'duster',
  heavy: 'carapace',
};
const HEADS: readonly Figure['head'][] = ['bandana', 'mohawk', 'hood', 'cropped', 'hard-hat', 'spiked', 'bald'];
const SKINS: readonly Figure['skin'][] = ['tan', 'dark', 'light'];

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

function figureOf(index: number, rank: Rank, { s }: Stats, kit: Kit): Figure {
  return {
    kind: 'figure',
    build: s > 3 ? 'hulking' : s < 3 ? 'slender' : 'average',
    outfit: OUTFITS[kit.armour],
    head: kit.respirator ? 'respirator' : (HEADS[index % HEADS.length] ?? 'bald'),
    skin: SKINS[index % SKINS.length] ?? 'tan',
    stance: index % 2 === 0 ? 'stride' : 'stand',
    holds: holdsFor(kit.weapons.map(({ name }) => name)),
    ...(rank === 'leader' && { back: 'cape' }),
  };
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
    const unenforced = [...kit.unenforced, ...entry.abilities, ...entry.notes, ...unknownStats(entry.stats, STAT_KEYS)];
    return {
      id: `fighter-${index + 1}`,
      name: guesswork.name(entry.name, LONGEST_NAME),
      rank,
      ...(entry.title && keyOf(entry.title) !== rank && { title: guesswork.name(entry.title, LONGEST_NAME) }),
      cost: guesswork.cost(entry, 10_000),
      stats,
      armour: kit.armour,
      respirator: kit.respirator,
      skills: [],
      wargear: [],
      base: stats.s > 3 ? 1.25 : 1,
      weapons: kit.weapons.map((weapon) => weapons.add(weapon).id),
      notEnforced: [],
      notes: guesswork.notes(entry.name, unenforced),
      miniature: figureOf(index, rank, stats, kit),
    };
  });
  const leaderFirst = fighters.toSorted((a, b) => Number(b.rank === 'leader') - Number(a.rank === 'leader'));
  return {
    weapons: weapons.all,
    fighters,
    lists: { quick: leaderFirst.slice(0, QUICK_CREW).map(({ id }) => id), full: fighters.map(({ id }) => id) },
  };
}

function respell(key: string, text: string): string {
  if (key === 'short' || key === 'long') return text.replace(/^[ET]$/i, '0');
  if (key === 'bs') return text.replace(/^0$/, '-');
  if (key === 'traits') return text.replace(/pulverize/gi, 'Pulverise').replace(/sidearm/gi, 'Pistol');
  return (key === 'armour' && ARMOURS.find((kind) => kind === likelyReading(text))) || text;
}

const armoury: Force = { ...builder.blankForce(), weapons: [...ARMOURY.values()] };

export const importer: Importer = {
  enlist,
  likelyWeapon: (name) => ARMOURY.get(likelyReading(name))?.name,
  armoury,
  respell,
};
