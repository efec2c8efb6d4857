import { readFile, stat } from 'node:fs/promises';
import { duelCalculator } from '../engine/duel-odds';
import { isRecord } from '../engine/facts';
import type { Calculator } from '../engine/rule-set';
import { parseJson, textOf } from '../files/json';
import { checkSize } from '../files/limits';
import { checked } from '../files/refusal';
import { unfenced } from '../files/signs';
import { listingOf, RULE_SETS } from '../rules/registry';

const MOST_CASES = 1000;

async function casesIn(path: string): Promise<unknown[]> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new Error(file ? `${path} is not a file.` : `There is no file ${path}.`);
  checkSize(file.size);
  const text = unfenced(textOf(await readFile(path)));
  if (text === '') throw new Error(`${path} is empty.`);
  const json = parseJson(text);
  const listed = isRecord(json) && 'cases' in json ? json.cases : json;
  const cases = Array.isArray(listed) ? listed : [listed];
  if (cases.length === 0) throw new Error(`${path} holds no case.`);
  if (cases.length > MOST_CASES) throw new Error(`${path} holds more than the limit of ${MOST_CASES} cases.`);
  return cases;
}

export async function odds(path: string, { rules, json }: { rules: string; json?: boolean }): Promise<void> {
  const listing = listingOf(rules.trim().toLowerCase());
  if (!listing) throw new Error(`There is no rule set "${rules}". Try ${RULE_SETS.map(({ id }) => id).join(', ')}.`);
  const ruleSet = await listing.load();
  const answers = (await casesIn(path)).map((each, at) => {
    const namesModels = isRecord(each) && 'attacker' in each;
    const calculator: Calculator = (namesModels ? undefined : ruleSet.odds) ?? duelCalculator(ruleSet);
    return calculator.answer(checked(calculator.question, each, `Case ${at + 1}`));
  });
  const told = answers.flatMap(({ lines }, at) => [`Case ${at + 1}`, ...lines.map((line) => `  ${line}`)]);
  console.log(json ? JSON.stringify({ results: answers.map(({ result }) => result) }) : told.join('\n'));
}
