// A Leader or Champion naming the friends who act with it.
import { sumBy } from 'es-toolkit';
import { type Answer, isTicked, type Row } from '../../../engine/choices';
import { abilitiesOf, abilityWith, friendsWithin, isInjured, modelOf, unitOf } from '../queries/models';
import type { Model } from '../state';
import { record } from '../state/record';
import type { Acting, Action } from './action';
import { ANY_CONDITION } from './special';

const FOLLOWERS = { leader: 2, champion: 1, ganger: 0, juve: 0 };

export function followingOf({ view, fighter }: Acting): { most: number; inches: number; friends: Model[] } {
  const usual = FOLLOWERS[unitOf(view, fighter).rank];
  const most = usual && usual + sumBy(abilitiesOf(view, fighter), ({ followers = 0 }) => followers);
  const inches = abilityWith(view, fighter, 'followRange')?.followRange ?? 3;
  const mayLead =
    most > 0 && !view.state.activation && view.state.group.length === 0 && !fighter.broken && !isInjured(fighter);
  return { most, inches, friends: mayLead ? friendsWithin(view, fighter, inches).filter(({ ready }) => ready) : [] };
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

export function namedIn(acting: Acting, answer: Answer): string[] {
  return groupRows(acting, answer).flatMap(({ id, value }) => (value === 'yes' ? [id] : []));
}

export const leadGroup: Action = {
  id: 'lead-group',
  label: 'Lead group',
  icon: 'users',
  section: 'situational',
  length: 'free',
  conditions: ANY_CONDITION,
  offer: (acting) => (followingOf(acting).friends.length > 0 ? {} : undefined),
  rows: groupRows,
  refusalOf(acting, answer) {
    const [{ most }, { length }] = [followingOf(acting), namedIn(acting, answer)];
    return length === 0 ? 'Name at least one friend.' : length > most ? `It can lead no more than ${most}.` : undefined;
  },
  perform(_game, acting, answer) {
    const [{ id }, named] = [acting.fighter, namedIn(acting, answer)];
    const thing = named.map((each) => modelOf(acting.view, each).name).join(' and ');
    const isLarge = named.length > FOLLOWERS[unitOf(acting.view, acting.fighter).rank];
    const rule = (isLarge && abilityWith(acting.view, acting.fighter, 'followers')?.id) || 'group-activation';
    return record({ name: 'leads', rule, model: id, thing, patch: { group: [id, ...named] } });
  },
};
