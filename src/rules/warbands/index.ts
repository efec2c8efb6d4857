import type { RuleSet } from '../../engine/rule-set';
import { aids } from './aids';
import { catalogue } from './catalogue';
import { card } from './display/card';
import { tell } from './display/narration';
import { previews } from './display/previews';
import { prompt } from './display/prompt';
import { status } from './display/status';
import { pieces, tokens } from './display/table';
import { referee } from './referee';
import { RULEBOOK } from './rulebook';
import type { State } from './state';
import type { Force } from './state/force';
import { formats } from './state/formats';

export const warbands: RuleSet<Force, State> = {
  id: 'warbands',
  rulebook: RULEBOOK,
  standingQuestions: [
    { topic: 'strike-back', label: 'Strike back at the suggested targets', standings: ['ask', 'always'] },
    { topic: 'shoot-back', label: 'Shoot back at the suggested targets', standings: ['ask', 'always'] },
    { topic: 'strike-early', label: 'Strike first when able', standings: ['always', 'ask'] },
    { topic: 'guard', label: 'Parry', standings: ['ask', 'never'] },
    { topic: 'counterspell', label: 'Counterspell', standings: ['ask', 'always', 'never'] },
    { topic: 'delay', label: 'Delay an enemy card with a Spy', standings: ['ask', 'never'] },
    { topic: 'delay-own', label: 'Delay your own card with a Spy', standings: ['never', 'ask'] },
    { topic: 'bonus-cards', label: 'Add Tactician cards', standings: ['always', 'ask', 'never'] },
    { topic: 'reroll', label: 'Weaponmaster: roll the first miss again', standings: ['always', 'ask'] },
    { topic: 'displace', label: 'Displaced: evade the worst hit', standings: ['always', 'ask'] },
    { topic: 'drain', label: 'Life Seize: the most hurt model rolls', standings: ['always', 'ask'] },
    { topic: 'mirror', label: 'Doppleganger: take a shape', standings: ['ask', 'always', 'never'] },
    { topic: 'rampage', label: 'Rampage', standings: ['ask', 'always', 'never'] },
    { topic: 'edge-closer', label: 'Go half way after balking at a Charge', standings: ['ask', 'always', 'never'] },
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
