// Tells another program's list by its content, and reads it.
import { isRecord } from '../../engine/facts';
import type { ArmyList, Roster } from '../../engine/roster';
import { parseJson, textOf } from '../json';
import { Refusal } from '../refusal';
import { readBattleScribe } from './battlescribe';
import { checkRosterSize } from './limits';
import { parseRoster } from './selections';
import { readSpreadsheet } from './sheets/read';
import { gangIn, readYakTribe } from './yaktribe';
import { isZip, unpackRoster } from './zip';

const OPENING = 4000;

function readXml(text: string): ArmyList | undefined {
  const opening = text.slice(0, OPENING);
  if (/<(\w+:)?roster[\s>]/.test(opening)) {
    checkRosterSize(text.length);
    return readBattleScribe(parseRoster(text));
  }
  if (/<(catalogue|gameSystem)\s/.test(opening))
    throw new Refusal('This is one of BattleScribe’s data files. Open a roster, which ends in .ros or .rosz.');
  if (/<html/i.test(opening) && /battlescribe/i.test(text))
    throw new Refusal('This is a roster printed as a web page. Open the roster itself, which ends in .ros or .rosz.');
  return undefined;
}

function readJson(text: string): ArmyList | undefined {
  if (!/"(gangers|gang_name|roster)"/.test(text)) return undefined;
  checkRosterSize(text.length);
  const value = parseJson(text);
  if (!isRecord(value)) return undefined;
  const gang = gangIn(value);
  if (gang) return readYakTribe(gang);
  return isRecord(value.roster) && 'forces' in value.roster ? readBattleScribe(value.roster) : undefined;
}

async function readText(given: string, preferred?: string): Promise<Roster | undefined> {
  // A list that was pasted through a chat may come back in a code fence.
  const unfenced = given.replace(/^\s*```\w*\s/, '').replace(/```\s*$/, '');
  const text = unfenced.trim();
  if (!/^[<{]/.test(text)) return readSpreadsheet(unfenced, preferred);
  const list = text.startsWith('<') ? readXml(text) : readJson(text);
  if (list?.entries.length === 0)
    throw new Refusal(['This roster has no models to field.', ...list.warnings].join(' '));
  return list;
}

/** Undefined if it is no roster at all. A spreadsheet whose header fits several rule sets is for the `preferred`. */
export async function readRoster(bytes: Uint8Array, preferred?: string): Promise<Roster | undefined> {
  if (!isZip(bytes)) return readText(textOf(bytes), preferred);
  const roster = await readText(textOf(unpackRoster(bytes)), preferred);
  if (!roster) throw new Refusal('This zip holds no roster.');
  return roster;
}
