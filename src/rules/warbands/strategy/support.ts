// The small Actions: fire, nerves, webs, doors, feeding and summoning.

import { sumBy } from 'es-toolkit';
import { between, planDistance } from '../../../battlefield/geometry/distance';
import { type Answer, isOpen } from '../../../engine/choices';
import { DEED_KINDS, DEEDS } from '../../../kit/scenarios/deeds';
import { always, gaining, noChange, type Tactic, type Tactics } from '../../../kit/strategy';
import { evaluateDeed } from '../../../kit/strategy/objectives';
import { waitingFor } from '../abilities/summoned';
import { BEGIN, END } from '../actions';
import type { Acting } from '../actions/action';
import { doersOf } from '../actions/objectives';
import { specialtyChances } from '../actions/specialties';
import { actionsLeft } from '../queries/actions';
import { disciplineChance } from '../queries/checks';
import { is, modelOf, unitOf } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import type { Model, View } from '../state';
import { actingOf, combatantFor } from './combatants';
import { distanceFor, headingsOf, OBJECTIVE } from './goals';
import { beforeAttacking } from './preparations';
import { costOfState, worthAfter, worthOf } from './worth';

/** A Burning model is hurt by any other Action, so nothing may go before putting it out. */
const FIRST_OF_ALL = 100;
/** Opening a door, for each inch that it saves. */
const SHORT_CUT = 0.5;
/** For each point of cost that is brought onto the table. */
const REINFORCEMENT = 0.15;
const ROAR = 1.5;

/** An Action that those of the Troop whom it suits take together. */
function takenBy(suits: (model: Model) => boolean): Tactic<Acting>['candidates'] {
  return ({ view, models, answer: { offer } }) => {
    const takers = models.filter((model) => suits(model) && actionsLeft(view, model) > 0);
    return takers.length > 0 ? [{ offer, ...actingOf(takers) }] : [];
  };
}

/** An Action that one model takes, on each of its targets if it has any. */
const singly: NonNullable<Tactic<Acting>['candidates']> = ({ models, answer: { offer } }, { decision }) =>
  models.flatMap(({ id: actor }): Answer[] => {
    const own = decision.offers(actor).find((each) => each.id === offer && isOpen(each));
    if (!own?.picks) return own ? [{ offer, actor }] : [];
    return (own.targets ?? []).filter(isOpen).map(({ model }) => ({ offer, actor, target: model }));
  });

function inchesSaved({ view, actor, answer: { target = '' } }: Acting): number {
  const { setup, state } = view;
  const [heading] = headingsOf(view, combatantFor(view, actor));
  if (!heading || state.openDoors.includes(target)) return 0;
  const opened: View = { setup, state: { ...state, openDoors: [...state.openDoors, target] } };
  return distanceFor(view, actor, actor.at, heading) - distanceFor(opened, actor, actor.at, heading);
}

const DEED_TACTICS = DEED_KINDS.map((kind): [string, Tactic<Acting>] => [
  DEEDS[kind].id,
  {
    candidates: singly,
    evaluate(acting) {
      const [doer] = doersOf(acting, kind);
      if (!doer) return undefined;
      const chance = kind === 'work' ? disciplineChance(acting.view, doer.model) : 1;
      return evaluateDeed(HOOKS, acting.view, doer.model, doer.deed, OBJECTIVE * chance);
    },
  },
]);

export const SUPPORT_TACTICS: Tactics<Acting> = {
  ...Object.fromEntries(DEED_TACTICS),
  [BEGIN]: { evaluate: always(1, 'begins the Troop’s Activation') },
  [END]: { evaluate: noChange },
  extinguish: {
    candidates: takenBy((model) => is(model, 'burning')),
    evaluate: always(FIRST_OF_ALL, 'puts out the fire before that does more harm'),
  },
  rally: {
    candidates: takenBy((model) => is(model, 'shaken')),
    evaluate({ view, models }) {
      const steadied = sumBy(models, (model) => disciplineChance(view, model) * costOfState(view, model, 'shaken'));
      return gaining(steadied + beforeAttacking(view, models), 'steadies the Shaken');
    },
  },
  roar: {
    candidates: singly,
    evaluate({ view, actor }) {
      const shaken = sumBy(specialtyChances(view, [actor], 'roar'), ({ chance }) => chance);
      return gaining(ROAR * shaken + beforeAttacking(view, [actor]), 'may leave the enemy Shaken');
    },
  },
  'cut-free': {
    candidates: singly,
    evaluate: ({ view, actor, answer: { target = actor.id } }) =>
      gaining(costOfState(view, modelOf(view, target), 'held'), 'cuts the web'),
  },
  vampire: {
    candidates: singly,
    evaluate({ view, actor, answer: { target = actor.id } }) {
      const healed = worthAfter(view, actor, -1) - worthAfter(view, actor, 0);
      return gaining(healed - worthOf(view, modelOf(view, target)), `heals ${actor.name}`);
    },
  },
  door: { candidates: singly, evaluate: (intent) => gaining(SHORT_CUT * inchesSaved(intent), 'opens a shorter way') },
  summon: {
    candidates: ({ view, models }, { decision }) =>
      models
        .filter((model) => waitingFor(view, model).length > 0)
        .flatMap((summoner) => {
          const bare = { offer: 'summon', actor: summoner.id };
          const ahead = headingsOf(view, combatantFor(view, summoner)).map((at) => ({
            ...between(summoner.at, at, Math.min(1, 2.5 / (planDistance(summoner.at, at) || 1))),
            z: summoner.at.z,
          }));
          return [...ahead.slice(0, 1), ...decision.pointsFor(bare)].map((at) => ({ ...bare, at }));
        }),
    // They come for nothing to wherever the summoner has got, so it walks for a turn first.
    evaluate({ view, actor }) {
      const points = sumBy(waitingFor(view, actor), (model) => unitOf(view, model).cost);
      return gaining(REINFORCEMENT * points * (view.state.turn - 1), 'brings on models that would count as destroyed');
    },
  },
};
