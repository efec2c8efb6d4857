// Orders: how many a side has, and which of them a trooper spends.

import { range, sum } from 'es-toolkit';
import type { Patch } from '../../../../engine/facts';
import { withoutOne } from '../../../../engine/lists';
import type { SideId } from '../../../../engine/sides';
import type { Model, Turn, View } from '../../state';
import { abilitiesOf, allModels, findModel, isFit, isIn, modelOf, unitOf } from '../models';
import { hidesDeployment, mayHide, SOME_MARKER } from '../secrets';

const MOST_COORDINATED = 4;

export type OrderSource = 'own' | 'lieutenant' | 'pool' | 'coordinated' | 'fireteam';

export function groupOf({ group = 0 }: Model): number {
  return group;
}

/** The Orders left to each Combat Group. */
export function poolsOf({ pool, otherPools = [] }: Pick<Turn, 'pool' | 'otherPools'>): number[] {
  return [pool, ...otherPools];
}

/** A marker's group is part of its secret, so one that is not known might draw on any pool. */
export function poolFor({ state }: View, model: Model): number {
  const pools = poolsOf(state.turn);
  return model.unit === null ? Math.max(...pools) : (pools[groupOf(model)] ?? 0);
}

export function withPool(turn: Turn, group: number, count: number): Patch<Turn> {
  return group === 0 ? { pool: count } : { otherPools: turn.otherPools?.with(group - 1, count) };
}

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
): Pick<Turn, 'pool' | 'otherPools' | 'own' | 'lieutenantOrder'> {
  const troopers = allModels(view, side).filter(isFit);
  const isRegular = (model: Model): boolean =>
    !isLeaderless &&
    model.status === 'on-table' &&
    unitOf(view, model).training === 'regular' &&
    !isIn(model, 'isolated');
  const groups = range(1 + Math.max(0, ...allModels(view, side).map(groupOf)));
  const [pool = 0, ...otherPools] = groups.map(
    (group) => troopers.filter((model) => isRegular(model) && groupOf(model) === group).length,
  );
  return {
    pool,
    ...((otherPools.length > 0 || view.state.turn.otherPools) && { otherPools }),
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
  if (!isFit(model)) return undefined;
  if (view.state.turn.own.includes(model.id)) return 'own';
  if (holdsLieutenantOrder(view, model) && !isLieutenantSecret(view, model.side)) return 'lieutenant';
  return poolFor(view, model) > 0 && model.status === 'on-table' && !isIn(model, 'isolated') ? 'pool' : undefined;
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
  if (new Set(members.filter(({ unit }) => unit !== null).map(groupOf)).size > 1)
    return 'They must be in one Combat Group.';
  return tokenRefusal(view) ?? poolRefusal(view, members);
}

export function poolRefusal(view: View, members: readonly Model[]): string | undefined {
  if (members.every((model) => poolFor(view, model) > 0)) return undefined;
  return poolsOf(view.state.turn).length > 1 ? 'Its Combat Group has no Order left.' : 'The Order Pool is empty.';
}

export function payment(view: View, source: OrderSource, model: Model): Patch<View['state']> {
  const { turn, sides } = view.state;
  if (source === 'own') return { turn: { own: withoutOne(turn.own, model.id) } };
  if (source === 'lieutenant')
    return { turn: { lieutenantOrder: false }, sides: { [model.side]: { isLieutenantKnown: true } } };
  const tokens =
    source === 'coordinated' ? { [model.side]: { commandTokens: sides[model.side].commandTokens - 1 } } : undefined;
  return { turn: withPool(turn, groupOf(model), poolFor(view, model) - 1), sides: tokens };
}

/** With secrets hidden, nobody is left out for a secret reason. In an onlooker's view, nobody is let in for one. */
export function actorsOf(view: View): string[] {
  const { side, lieutenantOrder, own } = view.state.turn;
  const pool = sum(poolsOf(view.state.turn));
  const anyoneMightLead = lieutenantOrder && isLieutenantSecret(view, side);
  const isMarkers = (id: string): boolean =>
    id === SOME_MARKER || (modelOf(view, id).marker !== null && modelOf(view, id).status === 'on-table');
  const anyMarkerMight = view.setup.secrets === 'hidden' && (anyoneMightLead || pool > 0 || own.some(isMarkers));
  const mayAct = (model: Model): unknown => {
    if (model.status === 'hidden') return model.unit !== null && sourceFor(view, model);
    if (model.status !== 'on-table') return model.status === 'airborne' && sourceFor(view, model);
    return sourceFor(view, model) || (model.marker ? anyMarkerMight : anyoneMightLead && isFit(model));
  };
  return allModels(view, side)
    .filter(mayAct)
    .map(({ id }) => id);
}

/** One with a decoy or a picket must be there to deploy it. */
export function mayStayAirborne(view: View, model: Model): boolean {
  const arrives = abilitiesOf(view, model).some(({ actions }) => actions?.some((action) => action.arrives));
  return arrives && !allModels(view, model.side).some(({ owner }) => owner === model.id);
}

/** Who may lead at the start. One that could stay airborne, or deploy hidden in secret, leads only if nobody else can. */
export function lieutenantCandidates(view: View, side: SideId): Model[] {
  const able = allModels(view, side).filter((model) => canLead(view, model));
  const inView = able.filter(
    (model) => !(hidesDeployment(view) && mayHide(view, model)) && !mayStayAirborne(view, model),
  );
  return inView.length > 0 ? inView : able;
}
