import { kill } from '../procedures/damage';
import { blastOf } from '../queries/mines';
import type { Action } from './action';

export const detonate: Action = {
  id: 'detonate',
  label: 'Detonate',
  icon: 'bomb',
  rule: 'mine',
  length: 'short',
  onlyReacts: true,
  ways: () => 'Only a mine does that.',
  efforts: blastOf,
  settle: (game, { model }) => kill(game, model, 'mine'),
};
