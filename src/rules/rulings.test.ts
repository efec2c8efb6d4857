import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { coreRules } from '../kit/rulebook';
import { RULE_SETS } from './registry';

const GAMES = await Promise.all(RULE_SETS.map(({ load }) => load()));

it.each(GAMES)('the manual’s page on $id lists the rulebook’s rulings, and no others', ({ id, rulebook }) => {
  const page = readFileSync(new URL(`../../docs/${id}.md`, import.meta.url), 'utf8');
  const section = page.split('\n## ').find((each) => each.startsWith('Our rulings'));
  const [, ...items] = section.replace(/\s+/g, ' ').trim().split(' - **');
  const listed = items.map((item) => item.split('.** ')[1]);
  expect(listed).toEqual([...new Set(rulebook.flatMap(({ ruling }) => ruling ?? []))]);
});

it('a ruling on no rule is an error', () => {
  const rules = [{ id: 'aim', name: 'Aim', text: '+1 to hit.' }];
  expect(() => coreRules({}).rulebookWith(rules, { aiming: 'Once only.' })).toThrow(
    'There is a ruling on "aiming", and no such rule.',
  );
});
