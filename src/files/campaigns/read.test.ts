// The samples are never rewritten: a new version gets new ones.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { playCampaign } from '../../bots/campaigns';
import { madeUpReport } from '../../kit/testing/campaigns';
import { openText } from '../open';

const sample = (id) => readFileSync(new URL(`../samples/campaign-${id}-1.json`, import.meta.url), 'utf8');

it.each([
  ['gangs', 'Cycle 3 of 5', 'What does Mother Clinker do?'],
  ['cubes', 'Round 3 of 6', 'What does Pavise Corporal gain at rank 2?'],
  ['orders', 'Round 3 of 5', undefined],
  ['warbands', 'Round 3 of 5', undefined],
])('a version 1 campaign of %s opens whole in %s, at the question %s, and plays on', async (id, stage, title) => {
  const { kind, campaign } = await openText(sample(id));
  expect([kind, campaign.overview().stage, campaign.question?.title]).toEqual(['campaign', stage, title]);
  expect(campaign.file).toEqual(JSON.parse(sample(id)));
  const waiting = title
    ? { kind: 'answer-all', question: campaign.question.id }
    : { kind: 'cancel', battle: 'battle-3' };
  const [run] = playCampaign(campaign.give(waiting).campaign, 1, madeUpReport);
  expect([run.failures, run.campaign.battles.length]).toEqual([[], campaign.battles.length + 1]);
});

it.each([
  [(file) => Object.assign(file, { version: 2 }), 'comes from a newer Parapet (format 2; this one reads up to 1)'],
  [(file) => Object.assign(file, { rules: 'chess' }), 'the rule set "chess"'],
  [(file) => file.forces.pop(), 'is damaged at forces'],
  [(file) => Object.assign(file, { battles: Array(501).fill(file.battles[0]) }), 'is damaged at battles'],
  [(file) => file.battles.push(file.battles[0]), 'Two forces or battles have one id.'],
  [(file) => Object.assign(file.forces[0].roster, { credits: -5 }), 'The roster of Furnace Kin is wrong at credits'],
  [(file) => file.forces[0].roster.stash.push('moon'), 'there is no item "moon"'],
  [(file) => Object.assign(file.battles[0].forces, { a: 'force-9' }), '"battle-1" needs two of its forces'],
  [(file) => Object.assign(file.tasks[0], { name: 'constructor' }), 'cannot carry on with the task "constructor"'],
])('a damaged campaign is refused with the cause (%#)', async (damage, words) => {
  const file = JSON.parse(sample('gangs'));
  damage(file);
  await expect(openText(JSON.stringify(file))).rejects.toThrow(words);
});
