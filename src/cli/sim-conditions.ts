// Reads what `parapet sim` is told to play on, and refuses what cannot be played before any game starts.
import { existsSync } from 'node:fs';
import type { Battlefield } from '../battlefield/format';
import { type Conditions, setupFor, whimFor } from '../bots/pairings';
import type { AnyForce, RuleSet } from '../engine/rule-set';
import { warningsAbout } from '../engine/setups';
import { idOf, oneOf } from './names';
import { openPath, type Reading } from './reading';
import { warn } from './terminal';

export interface ConditionOptions {
  size?: string;
  mission?: string;
  battlefield?: string;
  force?: string[];
}

export const ANY_SIZE = 'any';
const GENERATED = 'generated';

function shippedAs<T extends { id: string; name: string }>(shipped: readonly T[], typed: string): T | undefined {
  return shipped.find(({ id, name }) => id === idOf(typed) || idOf(name) === idOf(typed));
}

async function opened(path: string, shipped: readonly { id: string }[]): Promise<Reading> {
  if (!existsSync(path))
    throw new Error(`There is no file ${path}. Give a file, or one of: ${shipped.map(({ id }) => id).join(', ')}.`);
  const reading = await openPath(path).catch((error: Error) => {
    throw new Error(error.message.includes(path) ? error.message : `${path}: ${error.message}`);
  });
  for (const note of reading.notes ?? []) warn(`${path}: ${note}`);
  return reading;
}

async function forceNamed({ id, catalogue }: RuleSet, typed: string): Promise<AnyForce> {
  const shipped = shippedAs(catalogue.forces, typed);
  if (shipped) return shipped;
  const file = await opened(typed, catalogue.forces);
  if (file.kind !== 'force') throw new Error(`${typed} is a ${file.kind}, not a force.`);
  if (file.rules.id !== id) throw new Error(`${typed} is a force for ${file.rules.id}, not for ${id}.`);
  // A player's own may be a changed copy of one of ours, and the two must be counted apart.
  const isTaken = catalogue.forces.some(({ name }) => name === file.force.name);
  return isTaken ? { ...file.force, name: `${file.force.name} (file)` } : file.force;
}

async function battlefieldNamed({ catalogue }: RuleSet, typed: string): Promise<Battlefield> {
  const shipped = shippedAs(catalogue.battlefields, typed);
  if (shipped) return shipped;
  const file = await opened(typed, [...catalogue.battlefields, { id: GENERATED }]);
  if (file.kind !== 'battlefield') throw new Error(`${typed} is a ${file.kind}, not a battlefield.`);
  return file.battlefield;
}

export async function conditionsOf(rules: RuleSet, options: ConditionOptions): Promise<Conditions> {
  const { size = ANY_SIZE, mission, battlefield, force = [] } = options;
  const { sizes, missions } = rules.catalogue;
  if (force.length > 2) throw new Error('--force can be given twice at most, once for each player.');
  const agreed = oneOf([...sizes.map(({ id }) => id), ANY_SIZE], size, 'size');
  const [first, second] = await Promise.all(force.map((typed) => forceNamed(rules, typed)));
  const rival = second && second.name === first?.name ? { ...second, name: `${second.name} II` } : second;
  const isGenerated = idOf(battlefield ?? '') === GENERATED;
  return {
    size: agreed === ANY_SIZE ? undefined : agreed,
    mission: mission === undefined ? undefined : oneOf(missions, mission, 'mission'),
    isGenerated,
    battlefield: battlefield === undefined || isGenerated ? undefined : await battlefieldNamed(rules, battlefield),
    forces: [first, rival].filter((each) => each !== undefined),
  };
}

/** What the rules hold against the first game's set-up. An illegal force may still be tried out. */
export function warningsOf(rules: RuleSet, conditions: Conditions, seed: number): string[] {
  return warningsAbout(rules, setupFor(rules, seed, whimFor(seed), conditions));
}
