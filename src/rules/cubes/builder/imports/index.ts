// From another program's strike team to one of ours.

import { uniq } from 'es-toolkit';
import type { Figure } from '../../../../display/miniatures';
import { labelled } from '../../../../forces/field-text';
import { firstMatch, type Guesswork, NOT_ENFORCED } from '../../../../forces/guesswork';
import {
  type Entry,
  gearLabel,
  IdPool,
  type Importer,
  itemsIn,
  keyOf,
  statIn,
  termIn,
} from '../../../../forces/roster';
import { holdsFor } from '../../../../forces/stand-ins';
import { costOf, SIZES } from '../../queries/muster';
import type { Force, Unit } from '../../state/force';
import { overwatchOf } from './overwatch';
import { isSecondEditionHeader, respell, respellSecondEdition } from './spelling';
import { commandOf, editionOf, speedAndHealthAbilities, statsOf, unusedStats } from './stats';
import {
  type Carried,
  type Carrier,
  GEAR_READINGS,
  isHarmless,
  LONGEST_NAME,
  likelyAbility,
  likelyGear,
  ownWeapon,
  readWeapon,
} from './weapons';

const MOST_WEAPONS = 6;
const SECOND_EDITION =
  'This list is for the 2nd edition, and Cube Skirmish follows the 1st. Some keywords, such as Rapid Fire, mean other things there, and costs are kept as they are.';
const TYPES: readonly Unit['type'][] = ['leader', 'trooper', 'specialist', 'rare', 'unique'];
const LIKELY_TYPES: readonly [RegExp, Unit['type']][] = [
  [/leader/i, 'leader'],
  [/specialist/i, 'specialist'],
  [/support|rare|vehicle/i, 'rare'],
  [/legend|character|unique|mercenar/i, 'unique'],
];

function typeOf({ name, title, stats, categories: [category] }: Entry, guesswork: Guesswork): Unit['type'] {
  const subject = statIn(stats, 'type') || category || title || name;
  const picked =
    TYPES.find((type) => type === keyOf(subject)) ??
    guesswork.pick(name, {
      topic: 'Types',
      subject,
      readings: TYPES.map(labelled),
      guessed: firstMatch(LIKELY_TYPES, subject) ?? 'trooper',
    });
  return TYPES.find((type) => type === picked) ?? 'trooper';
}

/** A later edition's weapon team is one large model, where ours is a gunner and a loader. */
function crewOf({ name, title }: Entry, guesswork: Guesswork): string[] {
  if (!/\b(team|crew)\b/i.test(`${name} ${title}`)) return [];
  const readings = [
    { id: 'csw', label: 'A gunner and a loader' },
    { id: 'none', label: 'One model' },
  ];
  const picked = guesswork.pick(name, { topic: 'Weapon teams', subject: title || name, readings, guessed: 'csw' });
  return picked === 'csw' ? [picked] : [];
}

function kitOf(entry: Entry, carrier: Carrier, guesswork: Guesswork): { weapons: Carried[]; abilities: string[] } {
  const keywords = itemsIn(statIn(entry.stats, 'abilities', 'keywords') ?? '');
  const weapons: Carried[] = [];
  const abilities: string[] = [];
  const take = (subject: string, count: number, guessed: string): void => {
    const isOurs = !carrier.isLaterEdition && termIn(subject).key === keyOf(guessed);
    const picked = isOurs
      ? guessed
      : guesswork.pick(entry.name, { topic: 'Abilities and equipment', subject, readings: GEAR_READINGS, guessed });
    const weapon = ownWeapon(picked);
    const name = weapon && guesswork.name(subject, LONGEST_NAME);
    if (weapon && name) weapons.push(...Array.from({ length: count }, () => ({ ...weapon, name })));
    else if (picked !== NOT_ENFORCED.id) abilities.push(picked);
    else carrier.unenforced.push(gearLabel({ name: subject, count }));
  };
  for (const name of [...keywords, ...entry.abilities]) take(name, 1, likelyAbility(name) ?? NOT_ENFORCED.id);
  for (const { name, count, profiles } of entry.gear) {
    if (profiles.length === 0) take(name, count, likelyGear(name));
    for (const line of profiles)
      if (isHarmless(line)) carrier.unenforced.push(gearLabel({ name: line.name, count }));
      else weapons.push(...Array<Carried>(count).fill(readWeapon(carrier, line, guesswork)));
  }
  const surplus = weapons.splice(MOST_WEAPONS);
  if (surplus.length > 0) guesswork.warnOfExtraWeapons(entry.name, MOST_WEAPONS);
  carrier.unenforced.push(...surplus.map(({ name }) => name));
  return { weapons, abilities: [...abilities, ...carrier.abilities] };
}

function miniatureOf({ type, armour, size, weapons, abilities }: Omit<Unit, 'id' | 'miniature'>): Unit['miniature'] {
  if (abilities.includes('vehicle')) return { kind: 'machine', chassis: 'walker', main: 'cannon' };
  const isCrew = abilities.includes('csw');
  const back: Figure['back'] = abilities.includes('jump-pack') ? 'jets' : type === 'leader' ? 'cape' : 'pack';
  const lobs = isCrew && weapons.some(({ traits }) => traits.includes('indirect'));
  return {
    kind: 'figure',
    build: size > 1 && !isCrew ? 'hulking' : 'average',
    outfit: armour > 0 ? 'plate' : 'fatigues',
    head: type === 'leader' ? 'peaked-cap' : armour > 0 ? 'visor' : 'combat-helmet',
    skin: 'tan',
    stance: isCrew ? 'kneel' : 'stand',
    holds: lobs ? 'mortar' : holdsFor(weapons.map(({ name }) => name)),
    back,
  };
}

function unitOf(entry: Entry, guesswork: Guesswork): Omit<Unit, 'id'> {
  const carrier: Carrier = { name: entry.name, isLaterEdition: editionOf(entry) > 1, abilities: [], unenforced: [] };
  const stats = statsOf(entry, guesswork);
  const type = typeOf(entry, guesswork);
  const kit = kitOf(entry, carrier, guesswork);
  const mayBeCrew = carrier.isLaterEdition && !kit.abilities.includes('vehicle');
  const own = [...kit.abilities, ...(mayBeCrew ? crewOf(entry, guesswork) : [])];
  const abilities = uniq([...own, ...speedAndHealthAbilities(entry, own, guesswork)]);
  const isOfficer = abilities.includes('tactician') || abilities.includes('strategist');
  const named = [statIn(entry.stats, 'abilities'), ...entry.abilities].join();
  const hull = statIn(entry.stats, 'hp') || /vehicle[^\d,]*(\d+)/i.exec(named)?.[1];
  const unit = {
    name: guesswork.name(entry.name, LONGEST_NAME),
    type,
    cost: guesswork.cost(entry, 200),
    ...stats,
    command: commandOf(entry, type === 'leader' ? type : isOfficer ? 'officer' : undefined, guesswork),
    overwatch: overwatchOf(entry, kit.weapons, carrier, guesswork),
    weapons: kit.weapons.map((weapon, at) => ({ ...weapon, id: `weapon-${at + 1}` })),
    abilities,
    ...(abilities.includes('vehicle') && {
      hull: guesswork.number(`${entry.name}’s hull`, hull, { least: 1, most: 12, otherwise: 4 }),
    }),
    notes: guesswork.notes(entry.name, [...carrier.unenforced, ...entry.notes, ...unusedStats(entry, abilities)]),
  };
  return { ...unit, miniature: miniatureOf(unit) };
}

/** The Leader and those after it, up to the share of the whole that a quick battle is of a full one. */
function quickList(units: readonly Unit[]): Unit[] {
  const [quick, full] = SIZES;
  const budget = quick.points * Math.max(1, costOf(units) / full.points);
  const taken: Unit[] = [];
  for (const unit of units.toSorted((a, b) => Number(b.type === 'leader') - Number(a.type === 'leader')))
    if (taken.length === 0 || costOf([...taken, unit]) <= budget) taken.push(unit);
  return taken;
}

function enlist(entries: readonly Entry[], guesswork: Guesswork): Pick<Force, 'units' | 'lists'> {
  if (entries.some((entry) => editionOf(entry) === 2)) guesswork.warn(SECOND_EDITION);
  if (entries.some((entry) => editionOf(entry) === 3))
    guesswork.warn(
      'This list is for the 3rd edition, whose stats differ from those of Cube Skirmish. Each stat is a guess, and costs are kept as they are.',
    );
  const units = new IdPool<Omit<Unit, 'id'>>('unit');
  const fielded = entries.map((entry) => units.add(unitOf(entry, guesswork)));
  return {
    units: units.all,
    lists: { quick: quickList(fielded).map(({ id }) => id), full: fielded.map(({ id }) => id) },
  };
}

export const importer: Importer = {
  enlist,
  likelyWeapon: (name) => ownWeapon(likelyGear(name))?.name,
  respell,
  forHeader(header, guesswork) {
    if (!isSecondEditionHeader(header)) return undefined;
    guesswork.warn(SECOND_EDITION);
    return { ...importer, respell: respellSecondEdition };
  },
};
