import { expect, it } from 'vitest';
import { forgottenYields } from './forgotten-yields';

const rules = {
  file: 'rules.ts',
  text: 'function* harm(id: string): Procedure {}\ninterface Trait { afterHit?(hit: Hit): Procedure }',
};
const check = (text) => forgottenYields([rules, { file: 'use.ts', text }]);

it.each([
  'function* a() { harm("x"); }',
  'function* a() { yield harm("x"); }',
  'function* a() { return harm("x"); }',
  'function* a() { if (harm("x")) yield* harm("y"); }',
  'function* a() { const hurt = harm("x"); }',
  'function* a() { trait.afterHit?.(hit); }',
])('finds the dropped procedure in %s', (text) => {
  expect(check(text)).toEqual([expect.stringMatching(/^use\.ts:1: (harm|afterHit)\(\) is called without yield\*$/)]);
});

it.each([
  'function* a() { yield* harm("x"); }',
  'function* a() { yield* near ? harm("x") : (harm("y")); }',
  'function* a() { yield* withOdds(harm("x"), odds); }',
  'function a() { return harm("x"); }',
  'const a = () => harm("x");',
  'function* a() { heal("x"); }',
  'const a = library.harm("x");',
])('accepts %s', (text) => {
  expect(check(text)).toEqual([]);
});
