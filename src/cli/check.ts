import { basename } from 'node:path';
import { uniq } from 'es-toolkit';
import { flawsOf } from '../battlefield/terrain/flaws';
import type { Battlefield } from '../battlefield/terrain/format';
import { standingBarriers } from '../battlefield/terrain/solids';
import { terrainOf } from '../battlefield/terrain/terrain';
import { forBothSides } from '../engine/sides';
import type { OpenedCampaign } from '../files/campaigns/read';
import type { OpenedGame } from '../files/games/read';
import type { Opened } from '../files/open';
import { isBackup } from '../files/parsing/detect-format';
import { leavesOf } from '../files/studies/study';
import type { ForceWork, ScenarioWork, TableWork } from '../files/works';
import { lackNote } from '../files/works';
import { unenforcedIn } from '../forces/unenforced';
import { reviewScenario } from '../kit/scenarios/checks';
import { setupFrom, warningsAbout } from '../kit/set-up/setups';
import { listingOf } from '../rules/registry';
import { checkBackup } from './check-backup';
import { readingOf, readPath } from './reading';
import { print, printJson } from './terminal';

type Findings = { kind: Opened['kind'] | 'backup' | 'study'; name: string; warnings: string[] } & Record<
  string,
  unknown
>;

function pictureOn(battlefield: Battlefield): string[] {
  return [lackNote(battlefield)].filter(Boolean);
}

function surveyOf({ kind, battlefield }: TableWork): Findings {
  // An edge may be listed twice, or by both of its cubes.
  const standing = standingBarriers(terrainOf(battlefield));
  const count = (barrier: string): number => standing.filter((each) => each.kind === barrier).length;
  return {
    kind,
    name: battlefield.name,
    warnings: [...pictureOn(battlefield), ...flawsOf(battlefield).map(({ text }) => text)],
    size: battlefield.size,
    walls: count('wall'),
    doors: count('door'),
    windows: count('window'),
  };
}

function musterOf({ kind, rules, force }: ForceWork): Findings {
  const setups = rules.catalogue.sizes.map(({ id }) => setupFrom(rules, { size: id }));
  const faults = setups.flatMap((setup) =>
    warningsAbout(rules, { ...setup, players: forBothSides((side) => ({ ...setup.players[side], force })) }),
  );
  // The figures are those of the largest list that it has filled.
  const lists = setups.map(({ size }) => rules.catalogue.muster(force, size, 'a'));
  const { cost = 0, models = [] } = lists.findLast((list) => list.models.length > 0) ?? {};
  return {
    kind,
    name: force.name,
    warnings: uniq(faults),
    rules: rules.id,
    cost,
    models: models.map(({ name }) => ({ name })),
  };
}

/** What is too long to print for a person to read. */
async function contentsOf({ rules, force }: ForceWork): Promise<Record<string, unknown>> {
  const builder = await listingOf(rules.id)?.builder();
  return { force, notEnforced: builder ? unenforcedIn(builder, force) : [] };
}

function standingOf({ kind, name, warnings, game, study }: OpenedGame): Findings {
  const { round, sides } = game.rules.status(game);
  return {
    kind,
    name,
    warnings: [...warnings, ...pictureOn(game.setup.battlefield)],
    rules: game.rules.id,
    round,
    score: [sides.a.score, sides.b.score],
    facts: game.facts.length,
    finished: game.state.result !== null,
    ...(study && { kind: 'study', lines: leavesOf(study.steps).length }),
  };
}

/** One without a battlefield is tried on each of ours, and is refused only if none will do. */
function reviewOf({ kind, rules, scenario }: ScenarioWork): Findings {
  const tables = scenario.battlefield ? [scenario.battlefield] : rules.catalogue.battlefields;
  const reviews = tables.map((table) => reviewScenario(rules, scenario, table));
  const faults = uniq(reviews.flatMap((review) => review.faults));
  if (reviews.every((review) => review.faults.length > 0))
    throw new Error(`The scenario cannot be played. ${faults.join(' ')}`);
  return {
    kind,
    name: scenario.name,
    warnings: uniq([...faults, ...reviews.flatMap(({ warnings }) => warnings)]),
    rules: rules.id,
    rounds: scenario.rounds,
    objectives: scenario.objectives.map((objective) => ({ name: objective.name, kind: objective.kind })),
  };
}

function progressOf({ kind, campaign }: OpenedCampaign): Findings {
  const { stage, standings } = campaign.overview();
  return {
    kind,
    name: campaign.file.name,
    warnings: [],
    rules: campaign.rules.id,
    stage,
    battles: campaign.battles.length,
    forces: standings.map(({ name, rating }) => ({ name, rating })),
  };
}

function findingsOf(opened: Opened): Findings {
  if (opened.kind === 'campaign') return progressOf(opened);
  if (opened.kind === 'scenario') return reviewOf(opened);
  if (opened.kind === 'battlefield') return surveyOf(opened);
  return opened.kind === 'force' ? musterOf(opened) : standingOf(opened);
}

function summaryOf({ kind, name, warnings, ...details }: Findings): string[] {
  const shown = (value: unknown): string =>
    Array.isArray(value) ? value.map((each) => each?.name ?? each).join(', ') : String(value);
  return [
    `A ${kind}: ${name}`,
    ...Object.entries(details).map(([key, value]) => `  ${key}: ${shown(value)}`),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
}

async function findingsAt(path: string, isInFull: boolean): Promise<Findings> {
  const file = await readPath(path);
  if (file.kind === 'own' && isBackup(file.text)) return checkBackup(basename(path), file);
  const reading = await readingOf(file);
  const found = findingsOf(reading);
  const contents = isInFull && reading.kind === 'force' ? await contentsOf(reading) : {};
  return { ...found, ...reading.source, ...contents, warnings: [...(reading.notes ?? []), ...found.warnings] };
}

export async function check(path: string, { json = false }: { json?: boolean }): Promise<void> {
  const findings = await findingsAt(path, json);
  if (json) printJson(findings);
  else print(summaryOf(findings));
}
