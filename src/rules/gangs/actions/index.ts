// Which actions a fighter has, and what each costs.

import { once } from 'es-toolkit';
import type { Offer } from '../../../engine/choices';
import { offerFrom } from '../../../kit/actions/action';
import { byAction, type Handler } from '../../../kit/actions/routing';
import { ACTIONS, actingIn, progressOf, repeaterOf } from '../queries/actions';
import { abilitiesOf, conditionOf, modelOf } from '../queries/models';
import type { View } from '../state';
import { ABILITIES } from '../state/abilities';
import type { Acting, Action, ReplyOption } from './action';
import { bypassCasket, carry, smashCasket } from './caskets';
import { charge } from './charge';
import { coupDeGrace, fightAction, retreat } from './close-combat';
import { accessTerminal, demolishDoor, forceDoor, operate, strikeDoor } from './doors';
import { crawlThroughDuctway } from './ductways';
import { leadGroup } from './leading';
import { crawl, leap, move, moveTwice, standUp, takeCover, turn } from './moves';
import { OBJECTIVE_ACTIONS } from './objectives';
import {
  aim,
  blindFire,
  blindFireAtSpot,
  fireThroughDuctway,
  reloadAction,
  shootAction,
  shootAtSpot,
  shootDoor,
} from './ranged';
import { REPLIES } from './replies';
import { beatFlames, end, rollOutFlames, run } from './special';
import { afterStanding } from './standing';

/** In the order of the buttons, which is also the order in which a click on the table tries them. */
const USUAL: readonly Action[] = [
  move,
  moveTwice,
  standUp,
  afterStanding(move, 'stand-and-move', 'Stand and Move'),
  crawl,
  coupDeGrace,
  fightAction,
  retreat,
  fireThroughDuctway,
  shootAction,
  afterStanding(shootAction, 'stand-and-shoot', 'Stand and Shoot'),
  shootAtSpot,
  blindFire,
  blindFireAtSpot,
  aim,
  charge,
  takeCover,
  reloadAction,
  operate,
  accessTerminal,
  forceDoor,
  demolishDoor,
  strikeDoor,
  shootDoor,
  crawlThroughDuctway,
  bypassCasket,
  smashCasket,
  carry,
  ...OBJECTIVE_ACTIONS,
  leap,
  turn,
  leadGroup,
];
const BURNING = [beatFlames, rollOutFlames, leadGroup];

/** Those that no ability gives. */
export const CORE_ACTIONS = [...USUAL, end, ...BURNING, run];

const allReplies = once((): ReplyOption[] => [...ABILITIES.all().flatMap(({ replies = [] }) => replies), ...REPLIES]);

const NOTES = { simple: 'Simple', basic: 'Basic', double: 'Double', free: 'Free' };

function limitOf(acting: Acting, action: Action): string | undefined {
  const { spent, used } = progressOf(acting);
  if (action.length === 'double' && spent > 0) return `${action.label} takes both actions.`;
  if (action.length !== 'basic' || !used.includes(action.counts ?? action.id) || repeaterOf(acting, action))
    return undefined;
  return action.counts ? 'It has made its one ranged attack.' : `${action.label} is allowed once in an activation.`;
}

function actionOffer(acting: Acting, action: Action): Offer[] {
  const offer = offerFrom(action, acting);
  const limit = limitOf(acting, action);
  if (!offer) return [];
  const targets = offer.targets?.map((target) => ({ ...target, refusal: limit }));
  return [
    {
      ...offer,
      note: NOTES[repeaterOf(acting, action) ? 'simple' : action.length],
      ...(limit && { refusal: limit, targets }),
    },
  ];
}

function offersOf(acting: Acting): Offer[] {
  const { view, fighter, choice } = acting;
  const { only } = choice;
  if (only)
    return allReplies()
      .filter(({ id }) => only.includes(id))
      .flatMap((reply) => offerFrom(reply, acting) ?? []);
  // One that has set itself alight in the middle of its activation can only wait for the next.
  const burning = progressOf(acting).spent === 0 ? BURNING : [end];
  const condition = conditionOf(view, fighter);
  const own = abilitiesOf(view, fighter).flatMap(({ actions = [] }) => actions);
  const actions = fighter.burning ? burning : fighter.broken ? [run] : [...USUAL, ...own, end];
  return actions
    .filter(({ conditions }) => conditions.includes(condition))
    .flatMap((action) => actionOffer(acting, action));
}

function formOf(id: string): ReplyOption | undefined {
  return ACTIONS.find(id) ?? allReplies().find((reply) => reply.id === id);
}

const forms = byAction(formOf, actingIn);

export const FIGHTER_ACTIONS: Handler<View> = {
  ...forms,
  offers: (view, choice, actor) =>
    actor === undefined ? [] : offersOf({ view, choice, fighter: modelOf(view, actor) }),
  // An action that needs a target has no rows until it has one.
  rows: (view, choice, answer) =>
    formOf(answer.offer)?.picks === 'model' && answer.target === undefined ? [] : forms.rows(view, choice, answer),
};
