// What a burning or Broken fighter must do, leading a group, and two actions given as one order.
import { type Answer, isTicked, type Row } from '../../../engine/choices';
import { perModel } from '../../../engine/memory';
import { retreatCheck } from '../combat';
import { chanceOf, displayOf } from '../dice';
import {
  areInContact,
  fighterOf,
  friendsWithin,
  isEngaged,
  isInjured,
  recruitOf,
  supposing,
  threatsTo,
} from '../fighters';
import { dousingChance, dousingNeed, type Effort, fightFire, helpAgainstFire } from '../fire';
import { runForCover } from '../flight';
import { mark, record } from '../record';
import { watchfulFacing } from '../sight';
import type { Fighter, View } from '../state';
import { type Acting, type Action, progressOf } from './action';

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
    return { title: `${fighter.name} tries to run`, verb: 'Run', tests: [displayOf(check)], chances };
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

export function followingOf({ view, fighter }: Acting): { most: number; friends: Fighter[] } {
  const most = { leader: 2, champion: 1, ganger: 0, juve: 0 }[recruitOf(view, fighter).rank];
  const mayLead =
    most > 0 && !view.state.activation && view.state.group.length === 0 && !fighter.broken && !isInjured(fighter);
  return { most, friends: mayLead ? friendsWithin(view, fighter, 3).filter(({ ready }) => ready) : [] };
}

function groupRows(acting: Acting, answer: Answer): Row[] {
  const { most, friends } = followingOf(acting);
  const options = [
    { id: 'no', label: 'No' },
    { id: 'yes', label: 'Yes' },
  ];
  // Those who have not been ticked or cleared by hand fill whatever places are left.
  const undecided = friends.filter(({ id }) => answer.rows?.[id] === undefined);
  const filling = undecided.slice(0, Math.max(0, most - friends.filter(({ id }) => isTicked(answer, id)).length));
  return friends.map((friend) => {
    const value = answer.rows?.[friend.id] ?? (filling.includes(friend) ? 'yes' : 'no');
    return { id: friend.id, label: friend.name, model: friend.id, toggle: true, options, value };
  });
}

function namedIn(acting: Acting, answer: Answer): string[] {
  return groupRows(acting, answer).flatMap(({ id, value }) => (value === 'yes' ? [id] : []));
}

export const leadGroup: Action = {
  id: 'lead-group',
  label: 'Lead group',
  icon: 'users',
  length: 'free',
  stances: ANY_STANCE,
  offer: (acting) => (followingOf(acting).friends.length > 0 ? {} : undefined),
  rows: groupRows,
  refusalOf(acting, answer) {
    const [{ most }, { length }] = [followingOf(acting), namedIn(acting, answer)];
    return length === 0 ? 'Name at least one friend.' : length > most ? `It can lead no more than ${most}.` : undefined;
  },
  preview: (acting, answer) => ({
    title: `${acting.fighter.name} leads a group`,
    detail: `With up to ${followingOf(acting).most} within 3". They all act, in any order, before the enemy does`,
    verb: 'Lead',
    rings: [{ centre: acting.fighter.at, radius: 3.5 }],
    hits: namedIn(acting, answer),
  }),
  perform(_game, acting, answer) {
    const [{ id }, named] = [acting.fighter, namedIn(acting, answer)];
    const thing = named.map((each) => fighterOf(acting.view, each).name).join(' and ');
    return record({ name: 'leads', rule: 'group-activation', model: id, thing, patch: { group: [id, ...named] } });
  },
};

const risen = perModel((view: View, fighter: Fighter): View => {
  const { setup, state } = supposing(view, {
    ...fighter,
    posture: 'standing',
    blinded: false,
    facing: watchfulFacing(view, fighter),
  });
  return { setup, state: { ...state, activation: { fighter: fighter.id, spent: 1, used: ['stand-up'] } } };
});

/** As it would be after spending its first action to Stand Up. */
export function risenFrom({ view, fighter, choice }: Acting): Acting {
  return { view: risen(view, fighter), fighter: fighterOf(risen(view, fighter), fighter.id), choice };
}

/** Stand Up and then another action, so that a Pinned fighter takes one click like any other. */
export function afterStanding(action: Action, id: string, label: string): Action {
  return {
    ...action,
    id,
    label,
    length: 'double',
    stances: ['pinned'],
    takesBoth: undefined,
    offer(acting) {
      const offer = action.offer ? action.offer(risenFrom(acting)) : {};
      // Standing up against an enemy Engages them both.
      const isTouched = threatsTo(acting.view, acting.fighter).some((enemy) =>
        areInContact(acting.view, acting.fighter, enemy),
      );
      return offer && !isTouched ? { ...offer, unlisted: true } : undefined;
    },
    rows: (acting, answer) => action.rows?.(risenFrom(acting), answer) ?? [],
    refusalOf: (acting, answer) => action.refusalOf?.(risenFrom(acting), answer),
    pointsFor: (acting, answer) => action.pointsFor?.(risenFrom(acting), answer) ?? [],
    areas: (acting, answer) => action.areas?.(risenFrom(acting), answer) ?? [],
    preview(acting, answer) {
      const preview = action.preview?.(risenFrom(acting), answer);
      return preview && { ...preview, title: `Stand Up, then: ${preview.title}` };
    },
    *perform(game, acting, answer) {
      const { posture, facing } = risenFrom(acting).fighter;
      yield* mark(acting.fighter.id, 'stands-up', 'stand-up', { posture, facing });
      yield* action.perform(game, risenFrom(acting), answer);
    },
  };
}
