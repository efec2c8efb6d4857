// Parapet's own files and links. A format is told by its content, never by its name.
// Each reader is fetched when there is something for it to read.

import { isRecord } from '../engine/facts';
import { FORCE_FORMAT } from '../forces/force-file';
import { CAMPAIGN_FORMAT } from '../kit/campaigns/limits';
import { SCENARIO_FORMAT } from '../kit/scenarios/limits';
import type { OpenedCampaign } from './campaigns/read';
import { GAME_FORMAT, STUDY_FORMAT } from './games/game-file';
import type { OpenedGame } from './games/read';
import { checkSize } from './limits';
import { holdsLink, isBackup, unfenced } from './parsing/detect-format';
import { parseJson } from './parsing/json';
import { unknownKeysWarning } from './parsing/unknown-keys';
import { Refusal } from './refusal';
import { contentOf, type Work } from './works';

export type Opened = OpenedGame | ((Work | OpenedCampaign) & { warning?: string });

type ScenarioReader = 'readScenario' | 'readScenarioDraft';

const FOREIGN = 'This is not a Parapet file. Nor is it a roster, a spreadsheet of units or a Universal VTT map.';

async function workIn(value: Record<string, unknown>): Promise<Work> {
  const { readBattlefield, readForce, rulesNamed } = await import('./read-works');
  if (value.format === 'parapet-battlefield') return { kind: 'battlefield', battlefield: readBattlefield(value) };
  if (value.format !== FORCE_FORMAT) throw new Refusal(FOREIGN);
  const rules = await rulesNamed(value.rules);
  return { kind: 'force', rules, force: readForce(rules, value) };
}

async function scenarioIn(value: Record<string, unknown>, reader: ScenarioReader): Promise<Opened> {
  const rules = await (await import('./read-works')).rulesNamed(value.rules);
  const scenario = (await import('./read-scenario'))[reader](rules, value);
  return { kind: 'scenario', rules, scenario, warning: unknownKeysWarning(value, scenario) };
}

async function saveInLink(text: string): Promise<string> {
  return (await import('./links/links')).saveIn(text);
}

async function openWith(given: string, reader: ScenarioReader): Promise<Opened> {
  if (isBackup(given)) throw new Refusal('This is a backup, and not a single game, force or battlefield.');
  checkSize(given.length);
  const text = unfenced(given);
  if (text === '') throw new Refusal('This file is empty.');
  const isJson = text.startsWith('{');
  if (!isJson && !holdsLink(text)) {
    throw new Refusal(
      /"(parapet-|gangers"|roster")/.test(text) ? 'This file has other text before its opening "{".' : FOREIGN,
    );
  }
  const value = parseJson(isJson ? text : await saveInLink(text));
  if (!isRecord(value)) throw new Refusal(FOREIGN);
  if (value.format === GAME_FORMAT) return (await import('./games/read')).readGame(value);
  if (value.format === STUDY_FORMAT) return (await import('./studies/read')).readStudy(value);
  if (value.format === CAMPAIGN_FORMAT) return (await import('./campaigns/read')).readCampaign(value);
  if (value.format === SCENARIO_FORMAT) return scenarioIn(value, reader);
  const work = await workIn(value);
  return { ...work, warning: unknownKeysWarning(value, contentOf(work)) };
}

/** Takes a file's JSON, or any text with a link in it. */
export function openText(given: string): Promise<Opened> {
  return openWith(given, 'readScenario');
}

/** The same, but it also opens a scenario that is half written, which the workshop can keep and mend. */
export function openDraft(given: string): Promise<Opened> {
  return openWith(given, 'readScenarioDraft');
}
