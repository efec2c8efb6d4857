import { type Guesswork, type NumberLimits, type Reading, ruleReadings } from '../../../../forces/guesswork';
import { type Entry, isBlank, keyOf, numberIn, statIn, unknownStats } from '../../../../forces/roster';
import { MODEL_ABILITIES } from '../../abilities';
import type { Unit } from '../../state/force';

interface Stat extends NumberLimits {
  label: string;
  /** The later edition's nearest. */
  later: string;
  isTarget?: boolean;
}

const TARGET = { least: 2, most: 8, otherwise: 5, isTarget: true };
const SHOOT: Stat = { label: 'Shoot', later: 'RA', ...TARGET };
const FIGHT: Stat = { label: 'Fight', later: 'FI', ...TARGET };
const SURVIVE: Stat = { label: 'Survive', later: 'SV', ...TARGET };
const ARMOUR: Stat = { label: 'Armour', later: 'AR', least: 0, most: 5, otherwise: 0 };
const SIZE: Stat = { label: 'Size', later: 'SZ', least: 1, most: 4, otherwise: 1 };

const TOPIC = 'Stats';
const NONE = 'none';
const READ = [
  ...[SHOOT, FIGHT, SURVIVE, ARMOUR, SIZE].flatMap(({ label, later }) => [label, later]),
  ...['Abilities', 'Keywords', 'Command', 'Type', 'Overwatch', 'Name'],
].map(keyOf);

/** Cube Skirmish follows the 1st. The 2nd adds Speed to the same stats, and the 3rd renames them all. */
export function editionOf({ stats }: Entry): 1 | 2 | 3 {
  if (statIn(stats, 'sv') !== undefined) return 3;
  return statIn(stats, 'speed') === undefined ? 1 : 2;
}

function readingsOf({ label, least, most, isTarget }: Stat): Reading[] {
  return Array.from({ length: most - least + 1 }, (_, at) => ({
    id: String(least + at),
    label: `${label} ${least + at}${isTarget ? '+' : ''}`,
  }));
}

function read(entry: Entry, stat: Stat, guesswork: Guesswork): number | null {
  // The 1st edition's data has a few like "3+-".
  const text = statIn(entry.stats, keyOf(stat.label), keyOf(stat.later))?.replace(/\+-$/, '+');
  const mayLack = stat === SHOOT || stat === FIGHT;
  const lacks = text !== undefined && (isBlank(text) || text === '0') && (mayLack || stat === ARMOUR);
  if (lacks) return null;
  const value = guesswork.number(`${entry.name}’s ${stat.label}`, text, stat);
  if (editionOf(entry) < 3 || text === undefined) return value;
  const picked = guesswork.pick(entry.name, {
    topic: TOPIC,
    subject: `${stat.later} ${text}`,
    readings: [...readingsOf(stat), ...(mayLack ? [{ id: NONE, label: `Cannot ${stat.label}` }] : [])],
    guessed: String(value),
  });
  return picked === NONE ? null : Number(picked);
}

export function statsOf(
  entry: Entry,
  guesswork: Guesswork,
): Pick<Unit, 'shoot' | 'fight' | 'survive' | 'armour' | 'size'> {
  return {
    shoot: read(entry, SHOOT, guesswork),
    fight: read(entry, FIGHT, guesswork),
    survive: read(entry, SURVIVE, guesswork) ?? SURVIVE.otherwise,
    armour: read(entry, ARMOUR, guesswork) ?? 0,
    size: read(entry, SIZE, guesswork) ?? 1,
  };
}

interface AbilityGuess {
  subject: string;
  /** The abilities to choose from. */
  ids: readonly string[];
  guessed: string;
}

function abilityFor(entry: Entry, { subject, ids, guessed }: AbilityGuess, guesswork: Guesswork): string[] {
  const abilities = MODEL_ABILITIES.filter(({ id }) => ids.includes(id));
  const readings = [{ id: NONE, label: 'As any model' }, ...ruleReadings(abilities)];
  const picked = guesswork.pick(entry.name, { topic: TOPIC, subject, readings, guessed });
  return picked === NONE ? [] : [picked];
}

/** The abilities that stand in for Speed and Health Points, which our edition lacks. */
export function speedAndHealthAbilities(entry: Entry, abilities: readonly string[], guesswork: Guesswork): string[] {
  const [speed = '', health = ''] = [statIn(entry.stats, 'sp', 'speed'), statIn(entry.stats, 'hp')];
  const sprint = numberIn(speed.slice(-1)) ?? 2;
  const pace = sprint > 2 ? 'fast' : sprint < 2 ? 'slow' : NONE;
  const points = numberIn(health) ?? 2;
  const isCrew = abilities.includes('csw');
  const toughness = isCrew || points === 2 ? NONE : points < 2 ? 'vulnerable' : points === 3 ? 'tough' : 'really-tough';
  const subject = `HP ${health}${isCrew ? ' for a crew' : ''}`;
  return [
    ...(speed
      ? abilityFor(entry, { subject: `SP ${speed}`, ids: ['slow', 'fast', 'agile'], guessed: pace }, guesswork)
      : []),
    ...(health && editionOf(entry) > 1 && !abilities.includes('vehicle')
      ? abilityFor(entry, { subject, ids: ['vulnerable', 'tough', 'really-tough'], guessed: toughness }, guesswork)
      : []),
  ];
}

const COMMANDS = ['1-1', '1-2', '2-1', '2-2', '2-3', '3-2', '3-3', '4-2', '4-3'];

export function commandOf(
  entry: Entry,
  gives: 'leader' | 'officer' | undefined,
  guesswork: Guesswork,
): Unit['command'] {
  const text =
    statIn(entry.stats, 'command') ??
    (gives &&
      guesswork.pick(entry.name, {
        topic: 'Command',
        subject: entry.title || entry.name,
        readings: [{ id: NONE, label: 'No Command' }, ...COMMANDS.map((id) => ({ id, label: `Command ${id}` }))],
        guessed: gives === 'leader' ? '2-2' : '1-1',
      }));
  if (!text || isBlank(text)) return null;
  const [, first, second] = /^([1-6]) ?[-–/] ?([1-6])$/.exec(text) ?? [];
  if (!first) guesswork.warn(`${entry.name}’s Command is "${text}", and is taken as none.`);
  return first ? [Number(first), Number(second)] : null;
}

/** Stats that ours have no place for, such as "HP 2". */
export function unusedStats({ stats }: Entry, abilities: readonly string[]): string[] {
  return unknownStats(stats, abilities.includes('vehicle') ? [...READ, 'hp'] : READ);
}
