// Battlefields and forces, whether in files of their own or inside a game.

import { type Battlefield, battlefieldSchema } from '../battlefield/terrain/format';
import { terrainOf } from '../battlefield/terrain/terrain';
import { isRecord } from '../engine/facts';
import type { AnyForce, RuleSet } from '../engine/rule-set';
import { FORCE_VERSION } from '../forces/force-file';
import { listingOf, RULE_SETS } from '../rules/registry';
import { MOST_GROUND_PIXELS } from './limits';
import { pictureFacts } from './parsing/pictures';
import { checked, checkVersion, excerptOf, Refusal } from './refusal';

const versionOf = (value: unknown): unknown => (isRecord(value) ? value.version : undefined);

export async function rulesNamed(id: unknown): Promise<RuleSet> {
  const listing = listingOf(id);
  if (typeof id !== 'string') throw new Refusal('This file is damaged: it names no rule set.');
  if (!listing)
    throw new Refusal(
      `This is for the rule set "${excerptOf(id)}", which this version of Parapet does not have. It has ${RULE_SETS.map((each) => each.id).join(', ')}.`,
    );
  return listing.load();
}

/** A small file can hold a vast picture, which the browser would have to unpack. */
function checkPicture(address: string): void {
  const facts = pictureFacts(address.slice(address.indexOf(',') + 1));
  if (!facts) throw new Refusal('The battlefield is damaged: its picture is not a PNG, JPEG or WebP.');
  if (Math.max(facts.width, facts.height) > MOST_GROUND_PIXELS)
    throw new Refusal(`The battlefield’s picture is past the limit of ${MOST_GROUND_PIXELS} pixels across.`);
}

export function readBattlefield(value: unknown): Battlefield {
  checkVersion(versionOf(value), 1, 'The battlefield');
  const battlefield = checked(battlefieldSchema, value, 'The battlefield');
  if (battlefield.picture) checkPicture(battlefield.picture);
  const [cols, rows] = battlefield.size;
  const stray = battlefield.objectives.find(([col, row]) => col > cols || row > rows);
  if (stray) throw new Refusal(`The battlefield is damaged: an objective at ${stray.join(', ')} lies outside it.`);
  try {
    terrainOf(battlefield);
  } catch (error) {
    throw new Refusal(`The battlefield is damaged. ${error instanceof Error ? error.message : ''}`);
  }
  return battlefield;
}

export function readForce(rules: RuleSet, value: unknown): AnyForce {
  checkVersion(versionOf(value), FORCE_VERSION, 'The force');
  return checked(rules.formats.force, value, 'The force');
}
