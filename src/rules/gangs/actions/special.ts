import { retreatCheck } from '../procedures/combat';
import { chanceOf, displayOf } from '../procedures/dice';
import { dousingChance, dousingNeed, type Effort, fightFire, helpAgainstFire } from '../procedures/fire';
import { runForCover } from '../procedures/flight';
import { isEngaged } from '../queries/models';
import { record } from '../state/record';
import { type Action, progressOf } from './action';

export const ANY_STANCE = ['active', 'engaged', 'pinned', 'seriously-injured'] as const;

function dousing(effort: Effort, label: string): Pick<Action, 'id' | 'label' | 'icon' | 'preview' | 'perform'> {
  return {
    id: effort,
    label,
    icon: 'flame',
    preview({ view, fighter }) {
      const modifiers = helpAgainstFire(view, fighter, effort);
      return {
        title: `${fighter.name}: ${label.toLowerCase()}`,
        detail:
          effort === 'beat-flames'
            ? 'If the fire goes out, it has both its actions'
            : 'Takes both actions, and leaves it Pinned',
        verb: label,
        tests: [
          {
            title: 'Put out the fire',
            side: fighter.side,
            base: 6,
            baseName: 'Fire',
            modifiers,
            total: `${dousingNeed(view, fighter, effort)}+`,
          },
        ],
        chances: [{ label: 'The fire goes out', chance: dousingChance(view, fighter, effort) }],
        uncounted: ['the harm if it burns on'],
      };
    },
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
  preview({ view, fighter }) {
    if (!isEngaged(view, fighter)) return undefined;
    const check = retreatCheck(view, fighter);
    const chances = [{ label: 'Breaks off', chance: chanceOf(check) }];
    return {
      title: `${fighter.name} tries to run`,
      verb: 'Run',
      tests: [displayOf(check)],
      chances,
      uncounted: ['the attacks on it if it is held'],
    };
  },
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
