import { targetAt } from '../../../../engine/choices';
import { type Action, ifAnyOpen } from '../../actions/action';
import { passes } from '../../procedures/dice';
import { finishActivation } from '../../procedures/turns/activation';
import { progressOf } from '../../queries/actions';
import {
  areWithin,
  checkOf,
  friendsOf,
  friendsWithin,
  isActive,
  isInjured,
  isOnTable,
  modelOf,
} from '../../queries/models';
import type { Model } from '../../state';
import { bookkeep, onModel, record, recordChange } from '../../state/record';
import type { Ability } from '../hooks';

const order: Action = {
  id: 'order',
  label: 'Give order',
  icon: 'megaphone',
  length: 'double',
  conditions: ['active'],
  picks: 'model',
  keepsTurn: true,
  offer(acting) {
    const { view, fighter } = acting;
    const refusalFor = (friend: Model): string | undefined => {
      if (friend.broken || friend.burning || friend.blinded || isInjured(friend)) return 'It is in no state to obey.';
      return areWithin(view, fighter, friend, 12) ? undefined : 'It is not within 12", or a wall is between them.';
    };
    const targets = friendsOf(view, fighter).map((friend) => targetAt(friend, refusalFor(friend)));
    // Two Overseers could pass an order back and forth for ever.
    return progressOf(acting).used.includes('order') ? undefined : ifAnyOpen(targets, 'No friend is within 12".');
  },
  *perform(game, { fighter }, answer) {
    const friend = modelOf(game, answer.target);
    const activation = { fighter: friend.id, spent: 0, used: ['order'] };
    const patch = { activation, ...onModel(friend.id, { ready: false }) };
    yield* record({ name: 'gives-order', rule: 'overseer', model: fighter.id, target: friend.id, patch });
    yield* finishActivation(game, friend);
    const after = modelOf(game, friend.id);
    const ready = friend.ready && isOnTable(after) && !after.broken && !after.blinded;
    yield* bookkeep('activation', { activation: { fighter: fighter.id, spent: 2 }, ...onModel(friend.id, { ready }) });
  },
};

export const LEADERSHIP: readonly Ability[] = [
  {
    id: 'commanding-presence',
    name: 'Commanding Presence',
    text: 'Its group activation takes one more friend.',
    followers: 1,
  },
  {
    id: 'inspirational',
    name: 'Inspirational',
    text: 'When a friend within 6" fails a Cool check, this fighter’s Leadership check turns that into a pass.',
    backsUp: (view, helper, fighter, { stat }) =>
      stat === 'Cool' &&
      helper.id !== fighter.id &&
      !isInjured(helper) &&
      !helper.broken &&
      areWithin(view, helper, fighter, 6)
        ? checkOf(view, helper, 'ld', { label: `Inspire ${fighter.name}`, rule: 'inspirational' })
        : undefined,
  },
  {
    id: 'iron-will',
    name: 'Iron Will',
    text: '-1 to its gang’s Bottle rolls while it is on the table and not Seriously Injured.',
    bottleModifier: -1,
  },
  {
    id: 'mentor',
    name: 'Mentor',
    text: 'For campaigns, with no effect on a battle. When a friend within 6" earns a point of experience, this fighter’s Leadership check makes it two.',
  },
  {
    id: 'overseer',
    name: 'Overseer',
    text: 'Double. A friend within 12" takes two actions at once, Ready or not, and is as Ready afterwards as it was before.',
    actions: [order],
  },
  {
    id: 'regroup',
    name: 'Regroup',
    text: 'If it is Active when its activation ends, a Leadership check rallies every Broken friend within 6".',
    *afterActivation(game, { id }) {
      const fighter = modelOf(game, id);
      const broken = friendsWithin(game, fighter, 6).filter((friend) => friend.broken);
      if (broken.length === 0 || !isActive(game, fighter)) return;
      if (!(yield* passes(game, checkOf(game, fighter, 'ld', { label: 'Regroup', rule: 'regroup' })))) return;
      for (const friend of broken) yield* recordChange(friend.id, 'rallies', 'regroup', { broken: false });
    },
  },
];
