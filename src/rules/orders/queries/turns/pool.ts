// Orders: how many a side has, and which of them a trooper spends.

import type { Patch } from '../../../../engine/facts';
import { withoutOne } from '../../../../engine/lists';
import type { SideId } from '../../../../engine/sides';
import type { Model, Turn, View } from '../../state';
import { allModels, findModel, isFit, isIn, modelOf, unitOf } from '../models';
import { hidesDeployment, mayHide, SOME_MARKER } from '../secrets';

const MOST_COORDINATED = 4;

export type OrderSource = 'own' | 'lieutenant' | 'pool' | 'coordinated';

export function canLead(view: View, model: Model): boolean {
  return isFit(model) && !isIn(model, 'isolated') && unitOf(view, model).type !== 'remote';
}

export function hasLeader(view: View, side: Model['side']): boolean {
  const lieutenant = findModel(view, view.state.sides[side].lieutenant);
  return lieutenant?.status === 'on-table' && canLead(view, lieutenant);
}

export function countOrders(
  view: View,
  { side, isLeaderless }: Pick<Turn, 'side' | 'isLeaderless'>,
): Pick<Turn, 'pool' | 'own' | 'lieutenantOrder'> {
  const troopers = allModels(view, side).filter(isFit);
  const isRegular = (model: Model): boolean =>
    !isLeaderless &&
    model.status === 'on-table' &&
    unitOf(view, model).training === 'regular' &&
    !isIn(model, 'isolated');
  return {
    pool: troopers.filter(isRegular).length,
    own: troopers.flatMap((model) => (isRegular(model) ? [] : model.id)),
    lieutenantOrder: !isLeaderless,
  };
}

export function isLieutenantSecret({ setup, state }: View, side: Model['side']): boolean {
  return setup.secrets === 'hidden' && !state.sides[side].isLieutenantKnown;
}

export function holdsLieutenantOrder({ state }: View, model: Model): boolean {
  return state.turn.lieutenantOrder && state.sides[model.side].lieutenant === model.id;
}

/** An Order that only it can use goes first. A secret Lieutenant's waits until the player calls for it. */
export function sourceFor(view: View, model: Model): OrderSource | undefined {
  const { own, pool } = view.state.turn;
  if (!isFit(model)) return undefined;
  if (own.includes(model.id)) return 'own';
  if (holdsLieutenantOrder(view, model) && !isLieutenantSecret(view, model.side)) return 'lieutenant';
  return pool > 0 && model.status === 'on-table' && !isIn(model, 'isolated') ? 'pool' : undefined;
}

export function tokenRefusal({ state }: View): string | undefined {
  if (state.turn.isLeaderless) return 'Command Tokens cannot be used during Loss of Lieutenant.';
  return state.sides[state.turn.side].commandTokens > 0 ? undefined : 'No Command Token is left.';
}

export function coordinationRefusal(view: View, members: readonly Model[]): string | undefined {
  if (members.length > MOST_COORDINATED) return `A Coordinated Order takes at most ${MOST_COORDINATED} troopers.`;
  if (members.some((model) => !isFit(model) || model.status !== 'on-table')) return 'One of them cannot take an Order.';
  if (members.some((model) => isIn(model, 'isolated'))) return 'An Isolated trooper cannot join a Coordinated Order.';
  if (new Set(members.map((model) => unitOf(view, model).training)).size > 1)
    return 'They must be all Regular or all Irregular.';
  return tokenRefusal(view) ?? (view.state.turn.pool > 0 ? undefined : 'The Order Pool is empty.');
}

export function payment({ state }: View, source: OrderSource, model: Model): Patch<View['state']> {
  const { turn, sides } = state;
  if (source === 'own') return { turn: { own: withoutOne(turn.own, model.id) } };
  if (source === 'lieutenant')
    return { turn: { lieutenantOrder: false }, sides: { [model.side]: { isLieutenantKnown: true } } };
  const tokens =
    source === 'coordinated' ? { [model.side]: { commandTokens: sides[model.side].commandTokens - 1 } } : undefined;
  return { turn: { pool: turn.pool - 1 }, sides: tokens };
}

/** With secrets hidden, nobody is left out for a secret reason. In an onlooker's view, nobody is let in for one. */
export function actorsOf(view: View): string[] {
  const { side, lieutenantOrder, pool, own } = view.state.turn;
  const anyoneMightLead = lieutenantOrder && isLieutenantSecret(view, side);
  const isMarkers = (id: string): boolean =>
    id === SOME_MARKER || (modelOf(view, id).marker !== null && modelOf(view, id).status === 'on-table');
  const anyMarkerMight = view.setup.secrets === 'hidden' && (anyoneMightLead || pool > 0 || own.some(isMarkers));
  const mayAct = (model: Model): unknown => {
    if (model.status === 'hidden') return model.unit !== null && sourceFor(view, model);
    if (model.status !== 'on-table') return false;
    return sourceFor(view, model) || (model.marker ? anyMarkerMight : anyoneMightLead && isFit(model));
  };
  return allModels(view, side)
    .filter(mayAct)
    .map(({ id }) => id);
}

/** Who may lead at the start. One that could deploy hidden in secret leads only if nobody else can. */
export function lieutenantCandidates(view: View, side: SideId): Model[] {
  const able = allModels(view, side).filter((model) => canLead(view, model));
  const inView = able.filter((model) => !(hidesDeployment(view) && mayHide(view, model)));
  return inView.length > 0 ? inView : able;
}
