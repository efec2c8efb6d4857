// A list that is plain text, a model to a line. Only a rule set's own words can tell that from any other text.

import { sumBy } from 'es-toolkit';
import { type ArmyList, statIn } from '../../forces/roster';
import { RULE_SETS } from '../../rules/registry';
import { Refusal } from '../refusal';
import { checkGear, LONGEST_LINE, MOST_LINES } from './limits';
import { oneLine } from './text';

export async function readTextList(text: string, preferred?: string): Promise<ArmyList | undefined> {
  // Cells copied from a table are parted by tabs.
  const given = text.split(/\r\n?|\n/, MOST_LINES + 1).map((line) => oneLine(line.replaceAll('\t', ' ; ')));
  const lines = given.map((line) => line.slice(0, LONGEST_LINE));
  for (const { id, importer, builder } of RULE_SETS.filter(({ hasTextLists }) => hasTextLists)) {
    const list = (await importer?.())?.readTextList?.(lines, id === preferred);
    if (!list) continue;
    const long = given.findIndex(({ length }) => length > LONGEST_LINE);
    if (long >= 0) throw new Refusal(`Line ${long + 1} is over the limit of ${LONGEST_LINE} characters.`);
    if (lines.length > MOST_LINES) throw new Refusal(`This list has more than the limit of ${MOST_LINES} lines.`);
    const { mostModels } = await builder();
    if (sumBy(list.entries, ({ stats }) => Number(statIn(stats, 'count') ?? 1)) > mostModels)
      throw new Refusal(`This list has more than the limit of ${mostModels} models.`);
    for (const { gear } of list.entries) checkGear(gear.length);
    return { kind: 'roster', rules: id, ...list };
  }
  return undefined;
}
