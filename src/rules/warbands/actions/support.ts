// Focus, Inspire, Rally, Regroup and putting out fire.
import { targetAt } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { offerFrom } from '../../../kit/actions/action';
import { discipline } from '../procedures/checks';
import { relieve } from '../procedures/conditions';
import { spendActions } from '../procedures/spending';
import { beginActivationOf } from '../procedures/turns';
import { exemption } from '../queries/abilities';
import { actingWith, oneActionEach, spendRefusal } from '../queries/actions';
import { isOverCapacity } from '../queries/breaches';
import { isPlacedToFight, isWithin } from '../queries/contact';
import { activationOf, idsOf, is, isLeader, membersOf, modelOf, onTable, troopOf, unitOf } from '../queries/models';
import { noted, noting } from '../queries/notes';
import type { Model, Note, View } from '../state';
import { keyed, record } from '../state/record';
import { type Able, type Action, ableAmong } from './action';
import { actionsToShoot } from './shoot';

const COMMAND_RANGE = 6;

/** An Action with nothing to pick, which every selected model that can takes at once. */
interface SimpleAction {
  id: string;
  label: string;
  icon: string;
  hotkey?: number;
  /** What the Action is recorded as, if not its id. */
  spends?: string;
  /** Whether it is of any use to this model. If not, there is no button. */
  suits(view: View, model: Model): boolean;
  refusal?(view: View, model: Model): string | undefined;
  perform(game: View, models: Model[]): Procedure;
}

export function simpleAction({ id, label, icon, hotkey, spends = id, suits, refusal, perform }: SimpleAction): Action {
  const takersOf = (view: View, models: readonly Model[]): Able =>
    ableAmong(
      models.filter((model) => suits(view, model)),
      (model) => spendRefusal(view, model) ?? refusal?.(view, model),
    );
  return {
    id,
    label,
    icon,
    hotkey,
    section: hotkey === undefined ? 'situational' : 'main',
    offer: ({ view, models }) =>
      models.some((model) => suits(view, model)) ? { refusal: takersOf(view, models).refusal } : undefined,
    spending: ({ view, models }) => oneActionEach(takersOf(view, models).able, spends),
    *perform({ view, models }) {
      const { able } = takersOf(view, models);
      yield* spendActions(view, oneActionEach(able, spends), () => perform(view, able));
    },
  };
}

function shakenRefusal(model: Model): string | undefined {
  return is(model, 'shaken') ? 'It is Shaken.' : undefined;
}

/** A slow shooter with nobody to Fight needs all its Actions for the shot. */
function actionsToAttack(view: View, model: Model): number {
  return isPlacedToFight(view, model) || model.sp > 0 ? 1 : actionsToShoot(view, model);
}

const FOCUS = simpleAction({
  id: 'focus',
  label: 'Focus',
  icon: 'target',
  hotkey: 7,
  suits: (view, model) => !exemption(view, model, 'action-focus'),
  refusal: (view, model) =>
    shakenRefusal(model) ??
    (spendRefusal(view, model, 1 + actionsToAttack(view, model)) && 'It would have no Action left to benefit.'),
  perform: (game, models) =>
    record({
      name: 'focuses',
      rule: 'action-focus',
      model: models[0]?.id,
      count: models.length,
      patch: noting(game, idsOf(models), { rule: 'action-focus' }),
    }),
});

function followersOf(view: View, leader: Model): Model[] {
  return actingWith(view, leader).filter(({ id, troop }) => id !== leader.id && troop === leader.troop);
}

export const INSPIRED: Note = { rule: 'action-inspire', effect: 'attacks', value: 1 };

const INSPIRE = simpleAction({
  id: 'inspire',
  label: 'Inspire',
  icon: 'flag',
  suits: (view, model) => ['warlord', 'captain'].includes(unitOf(view, model).rank) && isPlacedToFight(view, model),
  refusal: (view, model) =>
    shakenRefusal(model) ??
    (followersOf(view, model).some(({ id }) => !noted(view, id, 'action-inspire'))
      ? undefined
      : 'Nobody is left to inspire.'),
  *perform(game, models) {
    for (const leader of models) {
      const patch = noting(game, idsOf(followersOf(game, leader)), INSPIRED);
      yield* record({ name: 'inspires', rule: 'action-inspire', model: leader.id, patch });
    }
  },
});

export function ralliedBy(view: View, model: Model): Model[] {
  const near = isLeader(unitOf(view, model))
    ? followersOf(view, model).filter((other) => isWithin(view, model, other, COMMAND_RANGE))
    : [];
  return [model, ...near].filter((each) => is(each, 'shaken'));
}

const RALLY_ONE = simpleAction({
  id: 'rally',
  label: 'Rally',
  icon: 'megaphone',
  suits: (view, model) => ralliedBy(view, model).length > 0,
  *perform(game, [model]) {
    if (!model || !(yield* discipline(game, model.id, 'action-rally'))) return;
    for (const { id } of ralliedBy(game, model)) yield* relieve(game, id, 'shaken', 'action-rally');
  },
});

/** The Leader tries first, so that those it steadies keep their Actions. */
const RALLY: Action = {
  ...RALLY_ONE,
  *perform(intent) {
    const { view } = intent;
    const leads = (model: Model): number => Number(isLeader(unitOf(view, model)));
    for (const { id } of intent.models.toSorted((a, b) => leads(b) - leads(a))) {
      const one = { ...intent, actor: modelOf(view, id), models: [modelOf(view, id)] };
      const offer = offerFrom(RALLY_ONE, one);
      if (offer && !offer.refusal) yield* RALLY_ONE.perform(one);
    }
  },
};

const EXTINGUISH = simpleAction({
  id: 'extinguish',
  label: 'Put out fire',
  icon: 'flame',
  spends: 'specialty',
  suits: (_, model) => is(model, 'burning'),
  *perform(game, models) {
    for (const { id } of models) yield* relieve(game, id, 'burning', 'extinguish');
  },
});

/** Why a Leader cannot take in a friend's whole Troop. */
function regroupRefusal(view: View, leader: Model, stray: Model): string | undefined {
  const { id, kind, leader: own } = troopOf(view, stray);
  if (id === leader.troop) return 'It is already in this Troop.';
  if (kind !== 'led') return 'A Solo or a Band never Regroups.';
  if (membersOf(view, id).some((each) => each.id === own)) return 'Its Troop still has its Leader.';
  if (!isWithin(view, leader, stray, COMMAND_RANGE)) return `It is more than ${COMMAND_RANGE} inches away.`;
  const joined = [...membersOf(view, leader.troop), ...membersOf(view, id)]
    .filter((each) => each.id !== leader.id && !each.summoned)
    .map((each) => unitOf(view, each));
  return isOverCapacity(unitOf(view, leader), joined) ? `${leader.name} has no room for its whole Troop.` : undefined;
}

function gatherersIn(view: View, models: readonly Model[]): Model[] {
  return models
    .filter((model) => troopOf(view, model).leader === model.id)
    .filter((leader) => onTable(view, leader.side).some((stray) => !regroupRefusal(view, leader, stray)))
    .slice(0, 1);
}

const REGROUP: Action = {
  id: 'regroup',
  label: 'Regroup',
  icon: 'users',
  picks: 'model',
  unpickable: 'A Leader can Regroup only with friends.',
  offer({ view, models }) {
    const [leader] = gatherersIn(view, models);
    const targets =
      leader && onTable(view, leader.side).map((stray) => targetAt(stray, regroupRefusal(view, leader, stray)));
    return leader && { targets, refusal: spendRefusal(view, leader) };
  },
  spending: ({ view, models }) => oneActionEach(gatherersIn(view, models), 'regroup'),
  *perform({ view, models, answer: { target = '' } }) {
    const leaders = gatherersIn(view, models);
    const troop = troopOf(view, modelOf(view, target));
    const strays = membersOf(view, troop.id);
    const acts = troop.acted ? [] : idsOf(strays);
    const patch = {
      models: keyed(strays, ({ id }) => [id, { troop: leaders[0]?.troop }]),
      troops: { [troop.id]: { acted: true } },
      activation: { models: [...activationOf(view).models, ...acts] },
    };
    yield* spendActions(view, oneActionEach(leaders, 'regroup'), () =>
      record({ name: 'regroups', rule: 'action-regroup', model: leaders[0]?.id, thing: troop.name, patch }),
    );
    yield* beginActivationOf(view, acts);
  },
};

export const SUPPORT: readonly Action[] = [FOCUS, INSPIRE, RALLY, EXTINGUISH, REGROUP];
