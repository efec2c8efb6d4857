import { type DousingAction, fightFire } from '../procedures/combat/fire';
import { runForCover } from '../procedures/movement/run-for-cover';
import { progressOf } from '../queries/actions';
import { record } from '../state/record';
import type { Action } from './action';

export const ANY_CONDITION = ['active', 'engaged', 'pinned', 'seriously-injured'] as const;

function dousing(action: DousingAction, label: string): Pick<Action, 'id' | 'label' | 'icon' | 'perform'> {
  return {
    id: action,
    label,
    icon: 'flame',
    perform: (game, { fighter }) => fightFire(game, fighter.id, action),
  };
}

export const beatFlames: Action = {
  ...dousing('beat-flames', 'Beat flames'),
  length: 'free',
  conditions: ANY_CONDITION,
};
export const rollOutFlames: Action = {
  ...dousing('roll-out-flames', 'Drop and roll'),
  length: 'double',
  conditions: ['active', 'pinned'],
};

export const run: Action = {
  id: 'run-for-cover',
  label: 'Run for cover',
  icon: 'escape',
  length: 'double',
  conditions: ANY_CONDITION,
  *perform(game, { fighter }) {
    yield* record({ name: 'panics', rule: 'broken', model: fighter.id });
    yield* runForCover(game, fighter.id);
  },
};

export const end: Action = {
  id: 'end',
  label: 'End',
  icon: 'check',
  length: 'free',
  conditions: ANY_CONDITION,
  declines: true,
  offer: (acting) => (progressOf(acting).spent === 0 ? { label: 'Do nothing', icon: 'pass' } : {}),
  *perform(_game, acting) {
    const name = progressOf(acting).spent === 0 ? 'waits' : 'bookkeeping';
    yield* record({ name, rule: 'activation', model: acting.fighter.id, patch: { activation: { spent: 2 } } });
  },
};
