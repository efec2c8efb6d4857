// Who may react to an Order, and by what right.

import type { Awareness } from '../../actions/action';
import type { Model, Order, View } from '../../state';
import { declarableOf, exemptionIn, traitsOf } from '../abilities';
import { weaponUsedIn } from '../combat/weapons';
import { abilitiesOf, bodyOf, enemiesOf, exemptionOf, findModel, isFit, touches } from '../models';
import { positionsOf } from '../movement/positions';
import { clearLinesOf, inZone, isShotThroughSmoke, sees, senseOf, withinZone } from '../sight/lines';
import { declaredAttempts } from './actions';
import { membersIn } from './intents';

export type ReactionWindow = NonNullable<Order['window']>;

/** A marker of any kind might be a trooper. */
export function isWatchful(model: Model): boolean {
  return model.marker !== null || isFit(model);
}

/** Every marker has Stealth, so this tells nothing of what one hides. */
function evades(view: View, member: Model, enemy: Model): boolean {
  return (member.marker !== null || !!exemptionOf(view, member, 'zone-of-control')) && !senseOf(view, enemy, member);
}

export function isSneaking(view: View, member: Model, enemy: Model): boolean {
  const onlyMoves = view.state.order?.skills.every(
    (id) => id === 'cautious' || declarableOf(id)?.length === 'movement',
  );
  return !!onlyMoves && evades(view, member, enemy);
}

/** A Cautious Movement that starts and ends where no enemy sees or hears it. */
function slipsBy(view: View, member: Model): boolean {
  if (view.state.order?.skills[0] !== 'cautious') return false;
  const positions = positionsOf(view, member);
  const ends = [...positions.slice(0, 1), ...positions.slice(-1)];
  const notices = (enemy: Model): boolean =>
    clearLinesOf(view, enemy, member).some(({ to }) => ends.includes(to)) ||
    (!evades(view, member, enemy) && ends.some((end) => withinZone(end, bodyOf(enemy))));
  return !enemiesOf(view, member).filter(isWatchful).some(notices);
}

/** Its Silent attack, if the target cannot see that coming. */
export function silentAttackBy(view: View, member: Model): { by: string; target: string; rule: string } | undefined {
  for (const declaration of view.state.order?.declarations ?? []) {
    const weapon = declaration.model === member.id ? weaponUsedIn(view, declaration) : undefined;
    const rule = weapon && exemptionIn(traitsOf(weapon), 'zone-of-control');
    const target = findModel(view, declaration.target);
    if (rule && target && !sees(view, target, member)) return { by: member.id, target: target.id, rule };
  }
  return undefined;
}

export function isTouchedBy(view: View, model: Model, member: Model): boolean {
  return (
    !model.marker &&
    !member.marker &&
    positionsOf(view, member)
      .slice(-1)
      .some((body) => touches(body, bodyOf(model)))
  );
}

function usualNotices(view: View, model: Model, member: Model): Awareness[] {
  if (slipsBy(view, member)) return [];
  const [isSeen, isQuiet] = [sees(view, model, member), isSneaking(view, member, model)];
  if (isTouchedBy(view, model, member)) return isSeen || !isQuiet ? ['contact'] : [];
  const own = declaredAttempts(view).filter(({ declaration }) => declaration.model === member.id);
  const notices: Awareness[] = isSeen ? ['sight'] : [];
  if (inZone(view, model, member) && (isSeen || !(isQuiet || silentAttackBy(view, member)))) notices.push('zone');
  if (own.some(({ template, victims }) => template && victims?.includes(model.id))) notices.push('template');
  if (isShotThroughSmoke(view, model, member)) notices.push('smoke');
  if (own.some(({ isHoming }) => isHoming)) notices.push('homing');
  const isHacked = own.some(({ kind, victims }) => kind === 'signal' && victims?.includes(model.id));
  if (isHacked && !inZone(view, model, member)) notices.push('hacked');
  for (const skill of isSeen || !isQuiet ? abilitiesOf(view, model) : []) {
    const notice = skill.notices?.(view, model, member);
    if (notice) notices.push(notice);
  }
  return notices;
}

export function hasReacted({ state }: View, { id }: Model): boolean {
  return state.order?.declarations.some(({ model }) => model === id) ?? false;
}

export function noticesOf(view: View, model: Model, member: Model, window: ReactionWindow): Awareness[] {
  const { passed = [], delayed = [] } = view.state.order ?? {};
  if (!isWatchful(model) || hasReacted(view, model) || member.status !== 'on-table') return [];
  if (window === 'alert') return model.marker || sees(view, model, member) ? [] : ['alerted'];
  if (passed.includes(model.id)) return [];
  if (window === 'late') return inZone(view, model, member) ? ['zone'] : [];
  const waitedInVain = delayed.includes(model.id) && member.marker !== null && !senseOf(view, model, member);
  return waitedInVain ? [] : usualNotices(view, model, member);
}

/** Whether it may wait to see the second skill. */
export function mayDelay(view: View, model: Model, window: ReactionWindow): boolean {
  const [first = ''] = view.state.order?.skills ?? [];
  if (window !== 'first' || declarableOf(first)?.length === 'entire') return false;
  return membersIn(view).some((member) => member.marker !== null || senseOf(view, model, member));
}
