import type { Answer, Offer } from '../../../engine/choices';
import { offerFrom } from '../../../kit/actions/action';
import { byAction, type Handler } from '../../../kit/actions/routing';
import { ruleTable } from '../../../kit/rule-table';
import type { Ability } from '../abilities/hooks';
import { having } from '../queries/abilities';
import { actingWith, isDominated } from '../queries/actions';
import { activationOf, isCaster, modelOf, trackOf, unitOf } from '../queries/models';
import type { Model, View } from '../state';
import type { Acting, Action, SelectedModels } from './action';
import { CAST } from './cast';
import { CHARGE } from './charge';
import { FIGHT } from './fight';
import { MOVES } from './moves';
import { OBJECTIVE_ACTIONS } from './objectives';
import { SHOOT } from './shoot';
import { specialties } from './specialties';
import { SUPPORT } from './support';

/** Activates a Troop and does nothing more yet. */
export const BEGIN = 'begin';
export const END = 'end';

/** Filled in abilities/index.ts, since abilities bring Actions. */
export const ACTIONS = ruleTable<Action>('action');

/** Every Action, in the order of the buttons. */
export function actionsWith(abilities: readonly Ability[]): Action[] {
  return [...MOVES, CHARGE, FIGHT, SHOOT, CAST, ...SUPPORT, ...specialties(abilities), ...OBJECTIVE_ACTIONS].flatMap(
    (core) => [core, ...abilities.flatMap(({ action }) => (action?.follows === core.id ? action : []))],
  );
}

function selectedBy(view: View, actor: string, group: readonly string[] = [actor]): SelectedModels {
  return { view, actor: modelOf(view, actor), models: group.map((id) => modelOf(view, id)) };
}

export function intentOf(view: View, answer: Answer): Acting | undefined {
  return answer.actor === undefined ? undefined : { ...selectedBy(view, answer.actor, answer.group), answer };
}

function isOpenTo(view: View, actor: Model, { id, suitsDominated = false }: Action): boolean {
  if (view.state.phase === 'pre-battle') return id === 'move' || id === 'land';
  return !isDominated(actor) || suitsDominated;
}

/** A click on an enemy takes the first offer that is legal, so shooters and casters list those before a Charge. */
function inOrder({ view, models }: SelectedModels): readonly Action[] {
  const afar = models.filter((model) => trackOf(view, model).ra > 0 || isCaster(unitOf(view, model)));
  if (afar.length * 2 <= models.length) return ACTIONS.all();
  const rest = ACTIONS.all().filter((action) => action !== CHARGE);
  return rest.toSpliced(rest.indexOf(CAST) + 1, 0, CHARGE);
}

function offersOf(selected: SelectedModels): Offer[] {
  const { view, actor, models } = selected;
  const isUnpicked = activationOf(view).troop === null && !isDominated(actor);
  if (isUnpicked && models.some(({ troop }) => troop !== actor.troop))
    return [{ id: BEGIN, label: 'Activate', icon: 'flag', refusal: 'Pick models of one Troop.' }];
  const opens = (model: Model): boolean => having(view, model, 'opens').some((b) => b.ability.opens(b));
  if (isUnpicked && actingWith(view, actor).some(opens)) return [{ id: BEGIN, label: 'Activate', icon: 'flag' }];
  const offers = inOrder(selected).flatMap(
    (action) => (isOpenTo(view, actor, action) && offerFrom(action, selected)) || [],
  );
  return isUnpicked
    ? [...offers, { id: END, label: 'Stand fast', section: 'turn', icon: 'pass', note: 'Whole Troop' }]
    : offers;
}

function sideOffers(view: View, topic: string): Offer[] {
  if (topic === 'dominate') return [{ id: END, label: 'Release it', icon: 'pass', declines: true }];
  return activationOf(view).troop
    ? [{ id: END, label: 'End', icon: 'check', note: 'Whole Troop', declines: true }]
    : [];
}

export const TROOP_ACTIONS: Handler<View> = {
  offers: (view, { topic }, actor, group) =>
    actor === undefined ? sideOffers(view, topic) : offersOf(selectedBy(view, actor, group)),
  ...byAction(ACTIONS.find, (view: View, _, answer) => intentOf(view, answer)),
};
