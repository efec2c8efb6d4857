// From a list's lines to one of our forces.

import { chunk, groupBy, isEqual, sumBy, uniq } from 'es-toolkit';
import { numbersIn } from '../../../../forces/fields';
import { type Guesswork, NOT_ENFORCED, ruleReadings } from '../../../../forces/guesswork';
import { type Entry, IdPool, type Importer, keyOf, statIn } from '../../../../forces/roster';
import { listOn, nameOn, type Sheet, textOn } from '../../../../forces/sheets';
import { holdsFor } from '../../../../forces/stand-ins';
import { SKILLS } from '../../abilities/skills';
import { MOST_IN_GROUP, SIZES } from '../../queries/set-up/muster';
import type { Force, Item, Unit } from '../../state/force';
import { builder } from '..';
import { ARMOURY, type Stocked } from './armoury';
import { profileOf } from './profiles';
import { type ListTerm, likelyGear, termFor } from './terms';
import { readTextList } from './text';

const [MOST_ITEMS, MOST_SKILLS, LONGEST_NAME] = [8, 12, 40];

const READINGS = [
  NOT_ENFORCED,
  ...ARMOURY.map(({ name }) => ({ id: name, label: name, group: 'Weapons and equipment' })).toSorted((a, b) =>
    a.id.localeCompare(b.id),
  ),
  ...ruleReadings(SKILLS, 'Skills'),
];

const LOOKS = {
  infantry: { build: 'average', outfit: 'fatigues', head: 'visor' },
  'heavy-infantry': { build: 'hulking', outfit: 'powered', head: 'bunker' },
  walker: { build: 'towering', outfit: 'powered', head: 'cyclops' },
} as const;

interface Loadout {
  gear: Stocked[];
  skills: string[];
  unenforced: string[];
}

function meaningOf(thing: string, model: string, guesswork: Guesswork): ListTerm {
  const known = termFor(thing);
  if (known && Object.keys(known).length > 0) return known;
  const guessed = likelyGear(thing)?.name ?? NOT_ENFORCED.id;
  const picked = guesswork.pick(model, { topic: 'Weapons and skills', subject: thing, readings: READINGS, guessed });
  return { gear: ARMOURY.find(({ name }) => name === picked), skill: SKILLS.find(({ id }) => id === picked)?.id };
}

function loadoutOf({ name, gear: things }: Entry, guesswork: Guesswork): Loadout {
  const loadout: Loadout = { gear: [], skills: [], unenforced: [] };
  for (const { name: thing } of things) {
    const { gear, skill, ...rest } = meaningOf(thing, name, guesswork);
    if (gear) loadout.gear.push(gear);
    if (skill) loadout.skills.push(skill);
    if (gear?.lacks) loadout.unenforced.push(`${gear.name}: ${gear.lacks}`);
    if (gear && !termFor(thing)) loadout.unenforced.push(`${thing}, beyond a ${gear.name}`);
    if (!gear && !skill && Object.keys(rest).length === 0) loadout.unenforced.push(thing);
  }
  // A Forward Observer's sight doubles as a Flash Pulse.
  const flash = loadout.gear.some((gear) => gear.name === 'Forward Observer')
    ? termFor('Flash Pulse')?.gear
    : undefined;
  // A hacker's skill comes from its device, and stops when that is Disabled.
  const granted = loadout.gear.flatMap(({ items }) => items.flatMap(({ grants }) => grants));
  return {
    ...loadout,
    gear: uniq([...loadout.gear, ...(flash ? [flash] : [])]),
    skills: loadout.skills.filter((skill) => !granted.includes(skill)),
  };
}

function miniatureFor(type: Unit['type'], gear: readonly Stocked[]): Unit['miniature'] {
  if (type === 'remote' || type === 'vehicle')
    return { kind: 'machine', chassis: type === 'remote' ? 'rover' : 'airboat', main: 'gun' };
  const names = gear.map(({ name }) =>
    name.replace(/spitfire|red fury|mk12/i, 'machine gun').replace('CC Weapon', 'sword'),
  );
  return { kind: 'figure', ...LOOKS[type], skin: 'tan', stance: 'stride', holds: holdsFor(names) };
}

function countOf(entry: Entry): number {
  return Number(statIn(entry.stats, 'count') ?? 1);
}

function costOfEach(entry: Entry, guesswork: Guesswork): number {
  const [count, stated] = [countOf(entry), statIn(entry.stats, 'costis')];
  const readings = [
    { id: 'each', label: `${entry.cost} points each` },
    { id: 'total', label: `${entry.cost} points for all` },
  ];
  const subject = `${count} × ${entry.name}, ${entry.cost} points`;
  const way =
    stated || count === 1
      ? stated
      : guesswork.pick(entry.name, { topic: 'Costs', subject, readings, guessed: 'each', isPassing: true });
  return guesswork.cost({ ...entry, cost: way === 'total' ? entry.cost / count : entry.cost }, 300);
}

function unitOf(
  entry: Entry,
  fielded: number,
  pool: IdPool<Omit<Item, 'id'>>,
  guesswork: Guesswork,
): Record<string, unknown> & { cost: number; type: unknown } {
  const cost = costOfEach(entry, guesswork);
  const sheet = { values: profileOf({ ...entry, cost }, fielded, guesswork) };
  const { w, hasStructure, ...values } = sheet.values;
  const { gear, skills, unenforced } = loadoutOf(entry, guesswork);
  const items = gear.flatMap((each) => each.items);
  const allSkills = uniq([...listOn(sheet, 'skills'), ...skills]);
  if (items.length > MOST_ITEMS) guesswork.warnOfExtraWeapons(entry.name, MOST_ITEMS);
  const spare = [...items.slice(MOST_ITEMS).map(({ name }) => name), ...allSkills.slice(MOST_SKILLS)];
  return {
    ...values,
    type: values.type,
    name: guesswork.name(entry.name, LONGEST_NAME),
    cost,
    mov: numbersIn(textOn(sheet, 'mov')),
    [hasStructure ? 'str' : 'w']: w,
    items: items.slice(0, MOST_ITEMS).map(({ id: _, ...item }) => pool.add(item).id),
    skills: allSkills.slice(0, MOST_SKILLS),
    notes: guesswork.notes(entry.name, [...unenforced, ...spare]),
    miniature: miniatureFor(values.type as Unit['type'], gear),
  };
}

interface Recruit {
  id: string;
  cost: number;
  group: string;
  leads: boolean;
}

/** A list that names no groups fills them in turn. */
function listOf(recruits: readonly Recruit[], lieutenant: Recruit | undefined): Force['lists']['full'] {
  const named = Object.values(groupBy(recruits, ({ group }) => group));
  const groups = named.length > 1 ? named : chunk(recruits, MOST_IN_GROUP);
  return {
    lieutenant: lieutenant?.id,
    troopers: groups.flat().map(({ id }) => id),
    ...(groups.length > 1 && { groups: groups.map(({ length }) => length) }),
  };
}

/** The Lieutenant, and each after it that the points allow. */
function quickOf(recruits: readonly Recruit[], lieutenant: Recruit | undefined): Recruit[] {
  const quick = recruits.filter((each) => each === lieutenant);
  for (const recruit of recruits.filter((each) => each !== lieutenant))
    if (sumBy([...quick, recruit], ({ cost }) => cost) <= SIZES[0].points) quick.push(recruit);
  return recruits.filter((each) => quick.includes(each));
}

function enlist(entries: readonly Entry[], guesswork: Guesswork): Record<string, unknown> {
  const [items, units] = [new IdPool<Omit<Item, 'id'>>('item'), new IdPool<ReturnType<typeof unitOf>>('unit')];
  const fieldedOf = ({ name }: Entry): number =>
    sumBy(
      entries.filter((each) => keyOf(each.name) === keyOf(name)),
      countOf,
    );
  const recruits = entries.flatMap((entry) => {
    const { id, cost, type } = units.add(unitOf(entry, fieldedOf(entry), items, guesswork));
    const leads = entry.gear.some(({ name }) => termFor(name)?.leads);
    const group = statIn(entry.stats, 'group') ?? '';
    return Array.from({ length: countOf(entry) }, () => ({ id, cost, type, group, leads, name: entry.name }));
  });
  const lieutenant = recruits.find(({ leads }) => leads) ?? recruits.find(({ type }) => type !== 'remote');
  if (lieutenant && !lieutenant.leads) guesswork.warn(`The list names no Lieutenant, so ${lieutenant.name} is.`);
  const { unanswered } = guesswork.missing;
  if (unanswered.length > 0)
    guesswork.warn(
      `The list gives no stats, so these have an ordinary trooper’s until you give theirs: ${unanswered.join(', ')}.`,
    );
  return {
    items: items.all,
    units: units.all,
    lists: { quick: listOf(quickOf(recruits, lieutenant), lieutenant), full: listOf(recruits, lieutenant) },
  };
}

const armoury: Force = { ...builder.blankForce(), items: ARMOURY.flatMap(({ items }) => items) };
const STOCK = new Map(builder.draftOf(armoury).spares?.map((sheet) => [nameOn(sheet), sheet]));

/** A spreadsheet that names a weapon gets its first way to fire, and this adds the others. */
function withAllModes(weapons: readonly Sheet[]): Sheet[] {
  return weapons.flatMap((weapon) => {
    const [first, ...others] = likelyGear(nameOn(weapon))?.items.flatMap(({ name }) => STOCK.get(name) ?? []) ?? [];
    const isOurs = first && isEqual(first.values, { ...weapon.values, name: nameOn(first) });
    return [weapon, ...(isOurs ? others.filter((mode) => !weapons.some((each) => nameOn(each) === nameOn(mode))) : [])];
  });
}

export const importer: Importer = {
  enlist,
  readTextList,
  likelyWeapon: (name) => likelyGear(name)?.name,
  joinWeapons: withAllModes,
  armoury,
};
