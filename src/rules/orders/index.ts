import type { RuleSet } from '../../engine/rule-set';
import { aids } from './aids';
import { catalogue } from './catalogue';
import { card } from './display/card';
import { tell } from './display/narration';
import { previews } from './display/previews';
import { prompt } from './display/prompt';
import { status } from './display/status';
import { pieces, tokens } from './display/table';
import { calculator } from './odds/calculator';
import { HOOKS } from './queries/scenario';
import { battlefieldOf } from './queries/table';
import { referee } from './referee';
import { RULEBOOK } from './rulebook';
import type { State } from './state';
import type { Force } from './state/force';
import { formats } from './state/formats';

export const orders: RuleSet<Force, State> = {
  id: 'orders',
  rulebook: RULEBOOK,
  standingQuestions: [
    { topic: 'react', label: 'Take the suggested reactions', answers: ['ask', 'always'] },
    {
      topic: 'react-unseen',
      label: 'Take the suggestion when nobody can shoot or Dodge',
      answers: ['always', 'ask'],
    },
    { topic: 'dodge-move', label: 'Move after a Dodge', answers: ['ask', 'never', 'never-again'] },
    { topic: 'guts', label: 'Try to stand when hit', answers: ['always', 'ask', 'never', 'never-again'] },
    { topic: 'warning', label: 'Turn to face an attack', answers: ['always', 'ask', 'never', 'never-again'] },
  ],
  catalogue,
  formats,
  scenarios: HOOKS,
  odds: calculator,
  aids,
  ...referee,
  ...previews,
  battlefield: battlefieldOf,
  prompt,
  pieces,
  tokens,
  card,
  status,
  tell,
};
