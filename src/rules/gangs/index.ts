import type { RuleSet } from '../../engine/rule-set';
import { aids } from './aids';
import { catalogue } from './catalogue';
import { card } from './display/card';
import { tell } from './display/narration';
import { previews } from './display/previews';
import { prompt } from './display/prompt';
import { status } from './display/status';
import { pieces, tokens } from './display/table';
import { HOOKS } from './queries/scenario';
import { referee } from './referee';
import { RULEBOOK } from './rulebook';
import type { State } from './state';
import type { Force } from './state/force';
import { formats } from './state/formats';

export const gangs: RuleSet<Force, State> = {
  id: 'gangs',
  rulebook: RULEBOOK,
  standingQuestions: [
    { topic: 'reaction', label: 'Strike back with the best weapons', answers: ['ask', 'always'] },
    { topic: 'overwatch', label: 'Shoot on Overwatch', answers: ['ask', 'never', 'never-again'] },
    { topic: 'parry', label: 'Parry the most dangerous hit', answers: ['always', 'ask'] },
    { topic: 'free-coup', label: 'Take a free Coup de Grace', answers: ['always', 'ask'] },
    { topic: 'consolidate', label: 'Consolidate', answers: ['ask', 'never', 'never-again'] },
    { topic: 'follow-up', label: 'Follow up a Knockback', answers: ['ask', 'always', 'never', 'never-again'] },
    { topic: 'spread', label: 'Keep Rapid Fire hits on the target', answers: ['ask', 'always'] },
    { topic: 'use-cache', label: 'Use an ammo cache', answers: ['ask', 'always', 'never', 'never-again'] },
    { topic: 'run-for-cover', label: 'Run to the safest place when Broken', answers: ['always', 'ask'] },
    { topic: 'recovery-die', label: 'Keep the better Recovery die', answers: ['always', 'ask'] },
    { topic: 'bottle', label: 'Bottle out by choice', answers: ['never-again', 'ask'] },
  ],
  catalogue,
  formats,
  scenarios: HOOKS,
  aids,
  ...referee,
  ...previews,
  prompt,
  pieces,
  tokens,
  card,
  status,
  tell,
};
