import { type Effort, fightFire } from '../procedures/fire';
import { runForCover } from '../procedures/flight';
import { progressOf } from '../queries/actions';
import { record } from '../state/record';
import type { Action } from './action';

export const ANY_STANCE = ['active', 'engaged', 'pinned', 'seriously-injured'] as const;

function dousing(effort: Effort, label: string): Pick<Action, 'id' | 'label' | 'icon' | 'perform'> {
  return {
    id: effort,
    label,
    icon: 'flame',
    perform: (game, { fighter }) => fightFire(game, fighter.id, effort),
  };
}

export const beatFlames: Action = { ...dousing('beat-flames', 'Beat flames'), length: 'free', stances: ANY_STANCE };
export const rollOutFlames: Action = {
  ...dousing('roll-out-flames', 'Drop and roll'),
  length: 'double',
  stances: ['active', 'pinned'],
};

export const run: Action = {
  id: 'run-for-cover',
  label: 'Run for cover',
  icon: 'escape',
  length: 'double',
  stances: ANY_STANCE,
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
  stances: ANY_STANCE,
  declines: true,
  offer: (acting) => (progressOf(acting).spent === 0 ? { label: 'Do nothing', icon: 'pass' } : {}),
  *perform(_game, acting) {
    const name = progressOf(acting).spent === 0 ? 'waits' : 'bookkeeping';
    yield* record({ name, rule: 'activation', model: acting.fighter.id, patch: { activation: { spent: 2 } } });
  },
};
