// Tells another program's list by its content, and reads it.
import { isRecord } from '../../engine/facts';
import type { ArmyList, Roster } from '../../forces/roster';
import { isArmyCode, unfenced } from '../parsing/detect-format';
import { parseJson } from '../parsing/json';
import type { FileText } from '../parsing/text';
import { Refusal } from '../refusal';
import { readBattleScribe } from './battlescribe';
import { checkRosterSize, MOST_READ_BYTES, MOST_TAGS } from './limits';
import { parseRoster } from './selections';
import { readSpreadsheet } from './sheets/read';
import { readTextList } from './text-list';
import { gangIn, readYakTribe } from './yaktribe';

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
  const value = parseJson(text, MOST_TAGS);
  if (!isRecord(value)) return undefined;
  const gang = gangIn(value);
  if (gang) return readYakTribe(gang);
  return isRecord(value.roster) && 'forces' in value.roster ? readBattleScribe(value.roster) : undefined;
}

async function readText(given: string, preferred?: string): Promise<Roster | undefined> {
  const text = unfenced(given);
  if (isArmyCode(text))
    throw new Refusal(
      'This is a code from Infinity Army, which holds only that program’s numbers for its units. Load it there, copy the list as text, and paste that here.',
    );
  // Empty rows and cells before a spreadsheet's header count for its numbering.
  const plain = given.includes('```') ? text : given;
  if (!/^[<{]/.test(text)) return (await readSpreadsheet(plain, preferred)) ?? readTextList(plain, preferred);
  const list = text.startsWith('<') ? readXml(text) : readJson(text);
  if (list?.entries.length === 0)
    throw new Refusal(['This roster has no models to field.', ...list.warnings].join(' '));
  return list;
}

/** Undefined if it is no roster at all. A spreadsheet whose header fits several rule sets is for the `preferred`. */
export async function readRoster({ text, notes }: FileText, preferred?: string): Promise<Roster | undefined> {
  const roster = await readText(text, preferred);
  if (roster && JSON.stringify(roster).length > MOST_READ_BYTES)
    throw new Refusal(`This list’s names and figures come to more than the limit of ${MOST_READ_BYTES / 1000} kB.`);
  return roster && { ...roster, warnings: [...notes, ...roster.warnings] };
}
