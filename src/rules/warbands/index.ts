import type { RuleSet } from '../../engine/rule-set';
import { aids } from './aids';
import { catalogue } from './catalogue';
import { card } from './display/card';
import { tell } from './display/narration';
import { previews } from './display/previews';
import { prompt } from './display/prompt';
import { status } from './display/status';
import { pieces, tokens } from './display/table';
import { formats } from './formats';
import { referee } from './referee';
import { RULEBOOK } from './rulebook';
import type { State } from './state';
import type { Force } from './state/force';

export const warbands: RuleSet<Force, State> = {
  id: 'warbands',
  rulebook: RULEBOOK,
  standingQuestions: [
    { topic: 'strike-back', label: 'Strike back at the suggested targets', answers: ['ask', 'always'] },
    { topic: 'shoot-back', label: 'Shoot back at the suggested targets', answers: ['ask', 'always'] },
    { topic: 'strike-early', label: 'Strike first when able', answers: ['always', 'ask'] },
    { topic: 'guard', label: 'Parry', answers: ['ask', 'never'] },
    { topic: 'counterspell', label: 'Counterspell', answers: ['ask', 'always', 'never'] },
    { topic: 'delay', label: 'Delay an enemy card with a Spy', answers: ['ask', 'never'] },
    { topic: 'delay-own', label: 'Delay your own card with a Spy', answers: ['never', 'ask'] },
    { topic: 'bonus-cards', label: 'Add Tactician cards', answers: ['always', 'ask', 'never'] },
    { topic: 'reroll', label: 'Weaponmaster: roll the first miss again', answers: ['always', 'ask'] },
    { topic: 'displace', label: 'Displaced: evade the worst hit', answers: ['always', 'ask'] },
    { topic: 'drain', label: 'Life Seize: the most hurt model rolls', answers: ['always', 'ask'] },
    { topic: 'mirror', label: 'Doppleganger: take a shape', answers: ['ask', 'always', 'never'] },
    { topic: 'rampage', label: 'Rampage', answers: ['ask', 'always', 'never'] },
    { topic: 'edge-closer', label: 'Go half way after balking at a Charge', answers: ['ask', 'always', 'never'] },
  ],
  catalogue,
  formats,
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
