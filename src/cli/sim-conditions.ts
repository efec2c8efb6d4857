// Reads what `parapet sim` is told to play on, and refuses what cannot be played before any game starts.

import { existsSync } from 'node:fs';
import { uniq } from 'es-toolkit';
import type { Battlefield } from '../battlefield/terrain/format';
import { botDiceFor, type Conditions, setupFor } from '../bots/pairings';
import type { AnyForce, RuleSet, Setup } from '../engine/rule-set';
import { scenarioWarnings } from '../kit/scenarios/checks';
import type { Scenario } from '../kit/scenarios/format';
import { breachesIn } from '../kit/set-up/setups';
import { idOf, oneOf, RULE_SET_IDS } from './names';
import { openPath, type ReadFile } from './reading';
import { warn } from './terminal';

export interface ConditionOptions {
  size?: string;
  mission?: string;
  scenario?: string;
  battlefield?: string;
  force?: string[];
}

export const ANY_SIZE = 'any';
const GENERATED = 'generated';

function shippedAs<T extends { id: string; name: string }>(shipped: readonly T[], typed: string): T | undefined {
  return shipped.find(({ id, name }) => id === idOf(typed) || idOf(name) === idOf(typed));
}

async function opened(path: string, shipped: readonly { id: string }[]): Promise<ReadFile> {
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

async function scenarioNamed({ id, catalogue }: RuleSet, typed: string): Promise<Scenario> {
  const shipped = shippedAs(catalogue.scenarios, typed);
  if (shipped) return shipped;
  const file = await opened(typed, catalogue.scenarios);
  if (file.kind !== 'scenario') throw new Error(`${typed} is a ${file.kind}, not a scenario.`);
  if (file.rules.id !== id) throw new Error(`${typed} is a scenario for ${file.rules.id}, not for ${id}.`);
  return file.scenario;
}

/** The id of a scenario file's rule set, for when `--rules` is not given. */
export async function rulesOfScenario(path: string | undefined): Promise<string> {
  const advice = `Give --rules, one of ${RULE_SET_IDS.join(', ')}, or a --scenario file.`;
  if (path === undefined) throw new Error(advice);
  if (!existsSync(path)) throw new Error(`There is no file ${path}. ${advice}`);
  const file = await openPath(path);
  if (file.kind !== 'scenario') throw new Error(`${path} is a ${file.kind}, not a scenario.`);
  return file.rules.id;
}

export async function conditionsOf(rules: RuleSet, options: ConditionOptions): Promise<Conditions> {
  const { size = ANY_SIZE, mission, battlefield, force = [] } = options;
  const { sizes, scenarios } = rules.catalogue;
  if (mission !== undefined && options.scenario !== undefined)
    throw new Error('Give --mission or --scenario, not both.');
  const scenario = options.scenario === undefined ? undefined : await scenarioNamed(rules, options.scenario);
  if (scenario?.battlefield && battlefield !== undefined)
    throw new Error(`${scenario.name} has its own battlefield, so --battlefield cannot be used.`);
  if (scenario?.forces && force.length > 0)
    throw new Error(`${scenario.name} has its own forces, so --force cannot be used.`);
  if (force.length > 2) throw new Error('--force can be given twice at most, once for each player.');
  const agreed = oneOf([...sizes.map(({ id }) => id), ANY_SIZE], size, 'size');
  const [first, second] = await Promise.all(force.map((typed) => forceNamed(rules, typed)));
  const rival = second && second.name === first?.name ? { ...second, name: `${second.name} II` } : second;
  const isGenerated = idOf(battlefield ?? '') === GENERATED;
  return {
    size: agreed === ANY_SIZE ? undefined : agreed,
    mission:
      mission === undefined
        ? undefined
        : oneOf(
            scenarios.map(({ id }) => id),
            mission,
            'mission',
          ),
    scenario,
    isGenerated,
    battlefield: battlefield === undefined || isGenerated ? undefined : await battlefieldNamed(rules, battlefield),
    forces: [first, rival].filter((each) => each !== undefined),
  };
}

function setupAt(rules: RuleSet, conditions: Conditions, seed: number): Setup {
  return setupFor(rules, seed, botDiceFor(seed), conditions);
}

/** A mission that nobody asked for is not drawn if the table does not suit it. */
function withSuitedMissions(rules: RuleSet, conditions: Conditions, seed: number): Conditions {
  if (conditions.mission !== undefined || conditions.scenario || !conditions.battlefield) return conditions;
  const all = rules.catalogue.scenarios.map(({ id }) => id);
  const faults = all.map((mission) => rules.faultsOf(setupAt(rules, { ...conditions, missions: [mission] }, seed)));
  const missions = all.filter((_, at) => faults[at]?.length === 0);
  if (missions.length === 0) return conditions;
  for (const fault of new Set(faults.flat())) warn(`${fault} That mission is left out.`);
  return { ...conditions, missions };
}

/** Throws what the game would say of any of the series' set-ups. An illegal force may still be tried out. */
export function playable(rules: RuleSet, given: Conditions, first: number, games: number): Conditions {
  // What the catalogue alone gives can always be played.
  if (!given.battlefield && !given.forces?.length && !given.scenario) return given;
  const conditions = withSuitedMissions(rules, given, first);
  const seen = new Set<string>();
  const breaches = new Set<string>();
  for (let seed = first; seed < first + games; seed++) {
    const setup = setupAt(rules, conditions, seed);
    const players = Object.values(setup.players).map(({ force, mission }) => [force.name, mission]);
    const key = JSON.stringify([conditions.isGenerated ? seed : setup.battlefield.id, setup.size, players]);
    if (seen.has(key)) continue;
    seen.add(key);
    const faults = rules.faultsOf(setup);
    if (faults.length > 0) throw new Error(uniq(faults).join(' '));
    for (const breach of breachesIn(rules, setup)) breaches.add(breach);
    for (const warning of given.scenario ? scenarioWarnings(rules, setup) : []) breaches.add(warning);
  }
  for (const breach of breaches) warn(breach);
  return conditions;
}
