import { readFile } from 'node:fs/promises';
import { isRecord } from '../engine/facts';
import type { Calculator, RuleSet } from '../engine/rule-set';
import { checkSize } from '../files/limits';
import { unfenced } from '../files/parsing/detect-format';
import { parseJson } from '../files/parsing/json';
import { decodeText } from '../files/parsing/text';
import { checked } from '../files/refusal';
import { duelCalculator } from '../kit/aids/duel-odds';
import { listingNamed } from './names';
import { sizeAt } from './reading';
import { print, printJson, warn } from './terminal';

const MOST_CASES = 1000;

async function casesIn(path: string): Promise<unknown[]> {
  checkSize(await sizeAt(path));
  const file = decodeText(await readFile(path));
  for (const note of file.notes) warn(note);
  const text = unfenced(file.text);
  if (text === '') throw new Error(`${path} is empty.`);
  const json = parseJson(text);
  const listed = isRecord(json) && 'cases' in json ? json.cases : json;
  const cases = Array.isArray(listed) ? listed : [listed];
  if (cases.length === 0) throw new Error(`${path} holds no case.`);
  if (cases.length > MOST_CASES) throw new Error(`${path} holds more than the limit of ${MOST_CASES} cases.`);
  return cases;
}

function answerTo(rules: RuleSet, given: unknown, title: string): ReturnType<Calculator['answer']> {
  const namesModels = isRecord(given) && 'attacker' in given;
  const calculator: Calculator = (namesModels ? undefined : rules.odds) ?? duelCalculator(rules);
  const question = checked(calculator.question, given, title);
  try {
    return calculator.answer(question);
  } catch (error) {
    throw error instanceof Error ? new Error(`${title}: ${error.message}`) : error;
  }
}

export async function odds(path: string, { rules: id, json }: { rules: string; json?: boolean }): Promise<void> {
  const rules = await listingNamed(id).load();
  const answers = (await casesIn(path)).map((each, at) => answerTo(rules, each, `Case ${at + 1}`));
  if (json) printJson({ results: answers.map(({ result }) => result) });
  else print(answers.flatMap(({ lines }, at) => [`Case ${at + 1}`, ...lines.map((line) => `  ${line}`)]));
}
