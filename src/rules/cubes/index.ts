import type { RuleSet } from '../../engine/rule-set';
import { rulebookOf } from '../../kit/rulebook';
import { ABILITIES, TRAITS } from './abilities';
import { aids } from './aids';
import { catalogue } from './catalogue';
import { card } from './display/card';
import { prompt, tell } from './display/narration';
import { preview } from './display/previews';
import { status } from './display/status';
import { pieces, tokens } from './display/table';
import { referee } from './referee';
import { CORE_RULES } from './rulebook';
import { RULINGS } from './rulings';
import type { State } from './state';
import type { Force } from './state/force';
import { formats } from './state/formats';

export const cubes: RuleSet<Force, State> = {
  id: 'cubes',
  rulebook: rulebookOf([...CORE_RULES, ...ABILITIES, ...TRAITS], RULINGS),
  standingQuestions: [
    { topic: 'overwatch-test', label: 'Test Overwatch', standings: ['ask', 'always', 'never'] },
    { topic: 'duck', label: 'Play Duck', standings: ['ask', 'always', 'never'] },
    { topic: 'ferocity', label: 'Play Ferocity in defence', standings: ['ask', 'always', 'never'] },
    { topic: 'take-item', label: 'Take items', standings: ['always', 'never', 'ask'] },
    { topic: 'keep-all-cards', label: 'Keep every card drawn', standings: ['always', 'ask'] },
    { topic: 'afterthought', label: 'Dash, Nerve or turn after the last action', standings: ['ask', 'never'] },
  ],
  catalogue,
  formats,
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
