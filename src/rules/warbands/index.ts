import type { RuleSet } from '../../engine/rule-set';
import { ABILITIES } from './abilities';
import { aids } from './aids';
import { catalogue } from './catalogue';
import { card } from './display/card';
import { tell } from './display/narration';
import { previews } from './display/previews';
import { prompt } from './display/prompt';
import { status } from './display/status';
import { pieces, tokens } from './display/table';
import { formats } from './formats';
import { ownSpellsOf } from './queries/abilities';
import { HOOKS } from './queries/scenario';
import { referee } from './referee';
import { RULEBOOK } from './rulebook';
import type { State } from './state';
import type { Force } from './state/force';

export const warbands: RuleSet<Force, State> = {
  id: 'warbands',
  rulebook: RULEBOOK,
  rulesOf: ({ units }) => units.flatMap(ownSpellsOf).map(({ id, name, text }) => ({ id, name, text })),
  standingQuestions: [
    { topic: 'strike-back', label: 'Strike back at the suggested targets', answers: ['ask', 'always'] },
    { topic: 'shoot-back', label: 'Shoot back at the suggested targets', answers: ['ask', 'always'] },
    { topic: 'strike-early', label: 'Strike first when able', answers: ['always', 'ask'] },
    { topic: 'counterspell', label: 'Counterspell', answers: ['ask', 'always', 'never', 'never-again'] },
    ...ABILITIES.all().flatMap(({ asks }) => asks ?? []),
    {
      topic: 'edge-closer',
      label: 'Go half way after balking at a Charge',
      answers: ['ask', 'always', 'never', 'never-again'],
    },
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
