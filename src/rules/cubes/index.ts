import type { RuleSet } from '../../engine/rule-set';
import { aids } from './aids';
import { catalogue } from './catalogue';
import { card } from './display/card';
import { tell } from './display/narration';
import { preview } from './display/previews';
import { prompt } from './display/prompt';
import { status } from './display/status';
import { pieces, tokens } from './display/table';
import { HOOKS } from './queries/scenario';
import { referee } from './referee';
import { RULEBOOK } from './rulebook';
import type { State } from './state';
import type { Force } from './state/force';
import { formats } from './state/formats';

export const cubes: RuleSet<Force, State> = {
  id: 'cubes',
  rulebook: RULEBOOK,
  standingQuestions: [
    { topic: 'overwatch-test', label: 'Test Overwatch', answers: ['ask', 'always', 'never', 'never-again'] },
    { topic: 'duck', label: 'Play Duck', answers: ['ask-if-serious', 'ask', 'always', 'never', 'never-again'] },
    { topic: 'ferocity', label: 'Play Ferocity in defence', answers: ['ask', 'always', 'never', 'never-again'] },
    { topic: 'take-item', label: 'Take items', answers: ['always', 'never', 'never-again', 'ask'] },
    { topic: 'keep-all-cards', label: 'Keep every card drawn', answers: ['always', 'ask'] },
    {
      topic: 'afterthought',
      label: 'Dash, Nerve or turn after the last action',
      answers: ['ask', 'never', 'never-again'],
    },
  ],
  catalogue,
  formats,
  scenarios: HOOKS,
  aids,
  ...referee,
  preview,
  prompt,
  pieces,
  tokens,
  card,
  status,
  tell,
};
