import type { Preview } from '../../../display/previews';
import type { Answer, Offer } from '../../../engine/choices';
import { having } from '../abilities';
import { withFire } from '../display/fire';
import { activationOf, isCaster, modelOf, survivors, trackOf, unitOf } from '../queries/models';
import type { Model, View } from '../state';
import type { Action, Intent, Selected } from './action';
import { CAST } from './cast';
import { CHARGE } from './charge';
import { actionsUnused, companyOf, isThrall } from './economy';
import { FIGHT } from './fight';
import { MOVES } from './moves';
import { SHOOT } from './shoot';
import { specialties } from './specialties';
import { SUMMON } from './summon';
import { SUPPORT } from './support';
import { TRAMPLE } from './trample';

/** Activates a Troop and does nothing more yet. */
export const BEGIN = 'begin';
export const END = 'end';

const OF_THRALLS = ['move', 'rise', 'land', 'fight', 'trample', 'shoot'];

let actions: readonly Action[] | undefined;

function allActions(): readonly Action[] {
  actions ??= [...MOVES, CHARGE, FIGHT, TRAMPLE, SHOOT, CAST, SUMMON, ...SUPPORT, ...specialties()];
  return actions;
}

export function actionNamed(id: string): Action | undefined {
  return allActions().find((action) => action.id === id);
}

export function selectedBy(view: View, actor: string, group: readonly string[] = [actor]): Selected {
  return { view, actor: modelOf(view, actor), models: group.map((id) => modelOf(view, id)) };
}

export function intentOf(view: View, answer: Answer): Intent | undefined {
  return answer.actor === undefined ? undefined : { ...selectedBy(view, answer.actor, answer.group), answer };
}

export function previewOf(view: View, answer: Answer): Preview | undefined {
  const [action, intent] = [actionNamed(answer.offer), intentOf(view, answer)];
  if (answer.offer === END && activationOf(view).thralls.length === 0) {
    const models = intent ? companyOf(view, intent.actor) : survivors(view, activationOf(view).models);
    return withFire(view, { title: 'End' }, models, (model) => actionsUnused(view, model));
  }
  if (!action || !intent) return undefined;
  const shown = action.preview?.(intent);
  const spending = action.id === 'extinguish' ? {} : action.spending(intent);
  const spenders = survivors(view, Object.keys(spending));
  return withFire(view, shown ?? { title: 'Go on' }, spenders, ({ id }) => spending[id]?.length ?? 0) ?? shown;
}

function isOpenTo(view: View, actor: Model, { id }: Action): boolean {
  if (view.state.phase === 'pre-battle') return id === 'move' || id === 'land';
  return !isThrall(actor) || OF_THRALLS.includes(id);
}

/** A click on an enemy takes the first offer that is legal, so shooters and casters list those before a Charge. */
function inOrder({ view, models }: Selected): readonly Action[] {
  const afar = models.filter((model) => trackOf(view, model).ra > 0 || isCaster(unitOf(view, model)));
  if (afar.length * 2 <= models.length) return allActions();
  const rest = allActions().filter((action) => action !== CHARGE);
  return rest.toSpliced(rest.indexOf(CAST) + 1, 0, CHARGE);
}

export function offersOf(selected: Selected): Offer[] {
  const { view, actor, models } = selected;
  const isUnpicked = activationOf(view).troop === null && !isThrall(actor);
  if (isUnpicked && models.some(({ troop }) => troop !== actor.troop))
    return [{ id: BEGIN, label: 'Activate', icon: 'flag', refusal: 'Pick models of one Troop.' }];
  const opens = (model: Model): boolean => having(view, model, 'opens').some((b) => b.ability.opens(b));
  if (isUnpicked && companyOf(view, actor).some(opens)) return [{ id: BEGIN, label: 'Activate', icon: 'flag' }];
  const offers = inOrder(selected).flatMap((action) => {
    const offer = isOpenTo(view, actor, action) ? action.offer(selected) : undefined;
    return offer ? { id: action.id, ...offer } : [];
  });
  return isUnpicked ? [...offers, { id: END, label: 'Stand fast', icon: 'pass', note: 'Whole Troop' }] : offers;
}
