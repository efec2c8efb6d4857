// The buttons of an active trooper.

import { compact, minBy, partition, sortBy, uniq } from 'es-toolkit';
import { stepFrom } from '../../../../battlefield/geometry/arcs';
import { pointDistance } from '../../../../battlefield/geometry/distance';
import { type Cube, cubeHolding, type Point } from '../../../../battlefield/geometry/grid';
import { hurryTowards } from '../../../../battlefield/movement/moves';
import { quickPoints } from '../../../../battlefield/movement/reach';
import { onTable, topFloor } from '../../../../battlefield/terrain/floors';
import { type Actors, type Answer, isOpen, type Offer, type Target } from '../../../../engine/choices';
import { placesOfNote } from '../../../../kit/scenarios/sites';
import type { Action, Declarable, MoveSkill } from '../../actions/action';
import type { Model, View } from '../../state';
import { ACTIONS, MOVES } from '../../state/abilities';
import { actionOf, declarableOf } from '../abilities';
import { isCoordinated, whyUnready } from '../combat/weapons';
import { abilitiesOf, enemiesOf, findModel, isEngaged, isFit, isIn, isSecret, modelOf, unitOf } from '../models';
import { courseOf } from '../movement/courses';
import { budgetOf, goalsOf, planApproach } from '../movement/moves';
import { HOOKS } from '../scenario';
import { isCrowdedOut, SOME_MARKER } from '../secrets';
import { pieceOf, terrainIn } from '../table';
import { canUse, limitOn } from './actions';
import { isWholeTeam } from './fireteams';
import { ableTo, membersIn, membersOf, performersOf, variantsOf, withOrder } from './intents';
import {
  coordinationRefusal,
  holdsLieutenantOrder,
  isLieutenantSecret,
  poolRefusal,
  poolsOf,
  sourceFor,
  tokenRefusal,
} from './pool';

const LENGTHS = { movement: 'Movement', short: 'Short', entire: 'Entire Order' };
/** These keep their buttons when they cannot be used, to say why. */
const ALWAYS_LISTED = ['move', 'shoot'];

export function placeOf(view: View, id: string): Point | undefined {
  return (findModel(view, id) ?? view.state.relays.find((each) => each.id === id) ?? pieceOf(view, id))?.at;
}

function cubeOf(view: View, id: string): Cube {
  return cubeHolding(placeOf(view, id) ?? { x: 0, y: 0, z: 0 });
}

function sequenceRefusal({ state }: View, { length, id }: Declarable): string | undefined {
  const [first] = state.order?.skills ?? [];
  if (first === undefined) return undefined;
  if (length === 'entire' || id === 'run') return 'That takes an Entire Order.';
  return length === 'short' && declarableOf(first)?.length === 'short'
    ? 'An Order holds only one Short skill.'
    : undefined;
}

function withTargets(targets: Target[], { unpickable }: Declarable): Pick<Offer, 'targets' | 'refusal'> {
  const reasons = uniq(targets.map(({ refusal }) => refusal));
  const refusal = reasons.length > 1 ? 'It has no target.' : (reasons[0] ?? unpickable ?? 'It has no target.');
  return { targets, refusal: targets.some(isOpen) ? undefined : refusal };
}

/** The first reason, if every try is refused. One that is legal spares the rest. */
function refusalOfAll<T>(tries: readonly T[], refusalOf: (each: T) => string | undefined): string | undefined {
  let first: string | undefined;
  for (const each of tries) {
    const refusal = refusalOf(each);
    if (refusal === undefined) return undefined;
    first ??= refusal;
  }
  return first;
}

function actionOffer(view: View, action: Action, able: Model[]): Partial<Offer> {
  const refusalAt = (target?: string): string | undefined =>
    refusalOfAll(able, (model) => {
      const variants = variantsOf(view, action, model, { target });
      return typeof variants === 'string' ? variants : undefined;
    });
  const picks = action.pointsFor ? 'point' : action.candidates && 'model';
  if (!action.candidates) return { picks, refusal: refusalAt() };
  const ids = uniq(able.flatMap((model) => action.candidates?.(view, model) ?? []));
  const targets = ids.map((id) => ({ model: id, cube: cubeOf(view, id), refusal: refusalAt(id) }));
  return {
    picks,
    ...(able.some((model) => action.needsNoTarget?.(view, model)) ? { targets } : withTargets(targets, action)),
  };
}

function moveOffer(view: View, moveSkill: MoveSkill, able: Model[]): Partial<Offer> {
  const refusal = able.map((model) => moveSkill.offerRefusal?.(model)).find(Boolean);
  if (!moveSkill.closes) return { picks: 'point', steers: moveSkill.pace !== 'jump', faces: true, refusal };
  const approaches = able.flatMap((model) => goalsOf(view, model, moveSkill).map((goal) => ({ model, goal })));
  const targets = uniq(approaches.map(({ goal }) => goal.id)).map((id) => {
    const tries = approaches.filter(({ goal }) => goal.id === id);
    const refusal = refusalOfAll(tries, ({ model, goal }) => {
      const plan = planApproach(view, model, moveSkill, goal);
      return plan.ok ? undefined : plan.message;
    });
    return { model: id, cube: cubeOf(view, id), refusal };
  });
  return { picks: 'model', ...withTargets(targets, moveSkill) };
}

/** Legal, but of no use where the trooper stands. */
function isPointless(view: View, { id }: Declarable, members: Model[]): boolean {
  const declared = view.state.order?.declarations ?? [];
  const isAnswered = declared.some(({ model }) => !members.some((member) => member.id === model));
  if (id === 'reset')
    return (
      !members.some((model) => isIn(model, 'immobilized-1')) &&
      !declared.some(({ action }) => declarableOf(action)?.attack === 'signal')
    );
  return id === 'dodge' ? !isAnswered && !members.some((model) => isEngaged(view, model)) : id === 'run';
}

function offerOf(view: View, skill: Action | MoveSkill, barred: string | undefined): Offer[] {
  const members = performersOf(view, skill);
  const known = members.filter((model) => canUse(view, model, skill));
  const { uses } = skill;
  const unready =
    uses && known.length === 0 && members[0]?.status !== 'airborne'
      ? members.map((model) => whyUnready(view, model, uses)).find(Boolean)
      : undefined;
  if ((known.length === 0 && !unready) || ('pace' in skill ? isCoordinated(view) && !skill.inGroups : skill.onlyReacts))
    return [];
  const able = ableTo(view, skill);
  const limit =
    able.length > 0
      ? undefined
      : known.map((model) => limitOn(view, model, skill) ?? 'The Team Leader cannot do that.')[0];
  const refusal = barred ?? unready ?? sequenceRefusal(view, skill) ?? limit;
  const own = refusal
    ? { refusal }
    : 'pace' in skill
      ? moveOffer(view, skill, view.state.order?.isTeam ? able.slice(0, 1) : able)
      : actionOffer(view, skill, able);
  const label = known.map((model) => skill.labelFor?.(view, model)).find(Boolean) ?? skill.label;
  const { id, icon, hotkey, section, direct, length, keepsMarker, unpickable } = skill;
  // The covered table offers a marker only what keeps it one, and that as a plain trooper would do it.
  const secret = members.some((model) => isSecret(view, model) && (!keepsMarker || model.unit !== null));
  const unlisted = own.refusal ? !ALWAYS_LISTED.includes(id) : isPointless(view, skill, members);
  const ends = id === 'idle' && view.state.order?.skills.length === 1 ? { label: 'End Order', declines: true } : {};
  return [
    { id, label, icon, hotkey, section, direct, note: LENGTHS[length], unlisted, secret, unpickable, ...own, ...ends },
  ];
}

/** What a trooper can do with its side's tokens and the Lieutenant Order, short of taking an Order. */
function commandOffers(view: View, model: Model): Offer[] {
  const canConvert =
    view.state.turn.own.includes(model.id) &&
    unitOf(view, model).training === 'irregular' &&
    model.status === 'on-table';
  const refusal = tokenRefusal(view) ?? (isIn(model, 'isolated') ? 'It is Isolated.' : undefined);
  const secret = isSecret(view, model);
  const mayCommand = holdsLieutenantOrder(view, model) && isLieutenantSecret(view, model.side) && isFit(model);
  const granted = abilitiesOf(view, model).flatMap(({ command }) => {
    const offer = command?.offer(view, model);
    return command && offer ? { ...offer, id: command.id } : [];
  });
  return compact([
    ...granted,
    mayCommand && { id: 'lieutenant-order', label: 'Lieutenant Order', icon: 'star', note: 'Reveals it', secret: true },
    canConvert && { id: 'convert', label: 'Make Regular', icon: 'coins', note: 'One token', refusal, secret },
  ]);
}

function paymentRefusal(view: View, members: Model[]): string | undefined {
  const [model] = members;
  if (
    model &&
    isWholeTeam(
      view,
      members.map(({ id }) => id),
    )
  )
    return poolRefusal(view, members);
  if (!model || members.length > 1) return coordinationRefusal(view, members);
  if (model.unit !== null && isCrowdedOut(view, model)) return 'There is no room for it to appear.';
  if (sourceFor(view, model) || (model.unit === null && view.state.turn.own.includes(SOME_MARKER))) return undefined;
  if (model.kind !== 'trooper') return 'A mine or decoy takes no Orders.';
  return isIn(model, 'isolated')
    ? 'It is Isolated, and takes no Orders from the pool.'
    : poolsOf(view.state.turn).length > 1
      ? poolRefusal(view, members)
      : 'It has no Order to spend.';
}

export function skillOffers(view: View, acting: Actors): Offer[] {
  const members = membersOf(acting).map((id) => modelOf(view, id));
  const isOpening = view.state.order === null;
  const barred = isOpening ? paymentRefusal(view, members) : undefined;
  const open = withOrder(view, acting);
  const [move, run, ...otherMoves] = MOVES.all();
  const [direct, others] = partition(ACTIONS.all(), (action) => !!action.direct);
  // Clicks on enemies go to the first offer that is legal, and attacking comes before walking up.
  const skills = [move, run, ...direct, ...otherMoves, ...sortBy(others, [({ id }) => id === 'idle'])];
  const commanding = isOpening && !isCoordinated(open) ? members.slice(0, 1) : [];
  const commands = commanding.flatMap((model) => commandOffers(view, model));
  return [...skills.flatMap((skill) => (skill ? offerOf(open, skill, barred) : [])), ...commands];
}

/** Places a level up or down, just beyond the trooper's base. */
function ledgesNear(view: View, { at }: Model): Point[] {
  const round = [0, 90, 180, 270].flatMap((bearing) => [1.5, 2.5].map((inches) => stepFrom(at, bearing, inches)));
  const floors = round.filter((spot) => onTable(terrainIn(view), spot)).map((spot) => topFloor(terrainIn(view), spot));
  return floors.filter(({ z }) => Math.abs(z - at.z) > 1);
}

/** For bots: towards the nearest enemy, free relay or other objective. */
export function pointsToTry(view: View, answer: Answer): Point[] {
  const open = withOrder(view, answer);
  const [model] = membersIn(open);
  const moveSkill = MOVES.find(answer.offer);
  if (!model || !moveSkill) return (model && actionOf(answer.offer)?.pointsFor?.(open, model)) ?? [];
  const goals = [
    ...enemiesOf(open, model).filter(({ wounds }) => wounds > 0),
    ...open.state.relays.filter(({ holder }) => holder === null),
    ...placesOfNote(HOOKS, open, model.side).map((at) => ({ at })),
  ];
  const goal = minBy(goals, ({ at }) => pointDistance(at, model.at)) ?? model;
  const [course, budget] = [courseOf(open, model, moveSkill.pace), budgetOf(open, model, moveSkill)];
  if (moveSkill.pace === 'jump')
    return [...ledgesNear(open, model), ...quickPoints(course, budget, [goal.at]).slice(0, 1), model.at];
  return [
    ...(moveSkill.pace === 'climb' ? ledgesNear(open, model) : []),
    hurryTowards(course, goal.at, budget - 0.1).end.at,
  ];
}
