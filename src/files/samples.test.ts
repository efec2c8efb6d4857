// Samples of each format version. They are never rewritten: a new version gets new ones.

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { rulesOf, stateAfter } from '../engine/facts';
import { UMPIRE } from '../engine/umpire';
import { RULE_SETS } from '../rules/registry';
import { saveIn } from './links/links';
import { openText } from './open';
import { historyAt } from './studies/study';

const FOLDER = new URL('samples/', import.meta.url);
const sample = (name) => readFileSync(new URL(name, FOLDER), 'utf8');

it.each(RULE_SETS.map(({ id }) => id))('a version 1 game of %s opens in its third round, with its past', async (id) => {
  const link = sample(`game-${id}-link-1.txt`);
  const { start, facts } = JSON.parse(await saveIn(link));
  const { game } = await openText(link);
  const { rules } = game;
  expect([rules.id, rules.status(game).round, game.computers]).toEqual([id, 3, { b: 'easy' }]);
  expect(game.facts.slice(0, facts.length)).toEqual(facts);
  // A key that has been renamed would be dropped here.
  const stored = stateAfter(start, facts);
  expect(rules.formats.state.parse(stored)).toEqual(stored);
  const known = [UMPIRE, ...rules.rulebook.map((rule) => rule.id)];
  expect(facts.flatMap(rulesOf).filter((rule) => !known.includes(rule))).toEqual([]);
  expect(rules.brokenInvariants(game)).toEqual([]);
  expect(game.decision).toBeDefined();
});

it.each([
  ['cubes', 'afterthought'],
  ['gangs', 'action'],
  ['orders', 'dodge-move'],
  ['warbands', 'mark'],
])('a version 1 game of %s that stopped in mid-activation resumes there, at "%s"', async (id, topic) => {
  const link = sample(`game-${id}-open-link-1.txt`);
  const { inputs } = JSON.parse(await saveIn(link)).checkpoints[0];
  const { game, warnings } = await openText(link);
  expect([warnings, game.decision.choice.topic, game.inputs]).toEqual([[], topic, inputs]);
});

it('a version 2 game keeps the dice of its key, and the step that it can redo', async () => {
  const { game, warnings } = await openText(sample('game-2.json'));
  expect([warnings, game.decision.choice.topic, game.inputs.at(-1)]).toEqual([
    [],
    'action',
    { answer: { offer: 'yes' } },
  ]);
  const { inputs } = game.redo();
  expect(inputs.map(({ answer }) => answer.offer)).toEqual(['blaze-away']);
  expect(game.give(inputs[0])).toBeUndefined();
});

it('a version 1 study opens at its named line, where Bob was only injured, and keeps the line in which he fell', async () => {
  const { study, game } = await openText(sample('study-1.json'));
  expect(study.steps.map(({ parent, name }) => [parent, name])).toEqual([
    [undefined, undefined],
    [0, undefined],
    [1, undefined],
    [1, 'Other dice'],
  ]);
  expect(game.state.models.bob).toMatchObject({ status: 'on-table', injuries: 1 });
  const { start, facts } = historyAt(study, 2);
  expect(stateAfter(start, facts).models.bob.status).toBe('dead');
});
