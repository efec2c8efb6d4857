import { uniqBy } from 'es-toolkit';
import { cubeKey, cubeName, sameCube } from '../../../battlefield/geometry/grid';
import { type Answer, pickRow, type Row } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { canPlay, cardRow, holds, playCard } from '../procedures/cards';
import { foesIn, opposersOf, rollBreakAway } from '../procedures/combat/fights';
import { malfunctions } from '../procedures/dice';
import { itemsAt } from '../procedures/items';
import { travel } from '../procedures/movement';
import { watchersOf } from '../procedures/turns/overwatch';
import { isEngaged, isOnTable, mateOf, modelOf, teamOf } from '../queries/models';
import {
  type CubeRoute,
  costOf,
  destinationsOf,
  type MoveKind,
  routesEndingIn,
  stagesOf,
  startsFight,
} from '../queries/routes';
import { ruleName } from '../queries/rules';
import type { Model, View } from '../state';
import type { Acting, Action } from './action';
import { attackerCardRow, defenderRows, foeRow } from './fight';

export function watchersAlong(stages: readonly View[], id: string): Model[] {
  const watchers = stages.flatMap((stage) => watchersOf(stage, modelOf(stage, id)));
  return uniqBy(watchers, (watcher) => watcher.id);
}

const viaOf = ({ legs }: CubeRoute): string => (legs.length > 1 && legs[0] ? cubeKey(legs[0].to) : 'direct');

/** The routes to the answer's cube, the best first: safe, then unwatched, then short, then past an item. */
function routesFor({ view, model }: Acting, moveKind: MoveKind, { cube }: Answer): CubeRoute[] {
  const ranked = (cube ? routesEndingIn(view, model, moveKind, cube) : []).map((route) => {
    const via = route.legs.length > 1 ? route.legs[0] : undefined;
    if (!via) return { route, cost: costOf(route) };
    const watchers = watchersAlong(stagesOf(view, model, { ...route, legs: [via] }, undefined), model.id);
    return {
      route,
      cost: costOf(route) + 10 * watchers.length - (itemsAt(view, { ...model, cube: via.to }).length > 0 ? 0.9 : 0),
    };
  });
  return ranked.sort((a, b) => a.cost - b.cost).map(({ route }) => route);
}

export function routeFor(acting: Acting, moveKind: MoveKind, answer: Answer): CubeRoute {
  const routes = routesFor(acting, moveKind, answer);
  const route = routes.find((each) => viaOf(each) === answer.rows?.via) ?? routes[0];
  if (!route) throw new Error('There is no way to that cube.');
  return route;
}

export function chargedFoe({ view, model }: Acting, route: CubeRoute, answer: Answer): Model | undefined {
  const foes = startsFight(view, model, route.last) ? foesIn(view, model, route.last.to) : [];
  return foes.find(({ id }) => id === (answer.rows?.foe ?? answer.target)) ?? foes[0];
}

function rowsFor(acting: Acting, moveKind: MoveKind, answer: Answer): Row[] {
  const { view, model } = acting;
  const routes = routesFor(acting, moveKind, answer);
  const options = routes.map((each) => ({
    id: viaOf(each),
    label: each.legs[0] && each.legs.length > 1 ? cubeName(each.legs[0].to) : 'Direct',
  }));
  const via = moveKind === 'sprint' ? [pickRow(answer, { id: 'via', label: 'Route via', options })] : [];
  const foe = routes[0] && chargedFoe(acting, routes[0], answer);
  // Its one card for this activation goes to the Dash, or to the roll that comes first.
  const ownCard =
    moveKind === 'break-away' ? cardRow(view, model, answer, opposersOf(view, model).length > 0 ? ['duck'] : []) : [];
  if (!foe) return [...via, ...ownCard];
  const card = moveKind === 'break-away' || answer.offer === 'dash' ? ownCard : attackerCardRow(view, model, answer);
  const foes = [foe, ...foesIn(view, model, foe.cube).filter(({ id }) => id !== foe.id)];
  return [...via, foeRow(foes, answer), ...card, ...defenderRows(view, foe, answer)];
}

function* go(acting: Acting, moveKind: MoveKind, answer: Answer): Procedure {
  const { view: game, model } = acting;
  const move = {
    moveKind,
    route: routeFor(acting, moveKind, answer),
    answer,
    isFree: acting.free !== undefined || answer.offer === 'dash',
  };
  if (yield* malfunctions(game, model.id, 'engines')) return;
  if (moveKind !== 'break-away') return yield* travel(game, model.id, move);
  const wasJoined = teamOf(game, model).length > 1;
  if (!(yield* rollBreakAway(game, model.id, answer))) return;
  // The parting blow may have killed or thrown it. A loader steps in for his dead gunner.
  const struck = modelOf(game, model.id);
  const mover = !isOnTable(struck) && wasJoined ? (mateOf(game, struck) ?? struck) : struck;
  if (!isOnTable(mover) || !sameCube(mover.cube, model.cube)) return;
  yield* travel(game, mover.id, { ...move, answer: { ...answer, rows: { foe: answer.rows?.foe ?? '' } } });
}

function movement(
  moveKind: MoveKind,
  details: Pick<Action, 'icon' | 'hotkey' | 'section' | 'length' | 'noTarget' | 'unpickable' | 'refusedTargets'>,
): Action {
  return {
    ...details,
    id: moveKind,
    label: ruleName(moveKind),
    counts: moveKind,
    moves: true,
    picks: 'spot',
    direct: moveKind === 'break-away' ? ['floor'] : ['floor', 'model'],
    targets: ({ view, model }) => destinationsOf(view, model, moveKind),
    rows: (acting, answer) => rowsFor(acting, moveKind, answer),
    perform: (acting, answer) => go(acting, moveKind, answer),
  };
}

const HEMMED_IN = 'It has nowhere to go.';

const ONE_STEP = 'That is more than a Move away.';

export const MOVE = movement('move', {
  icon: 'footprints',
  hotkey: 1,
  length: 'short',
  noTarget: HEMMED_IN,
  unpickable: ONE_STEP,
});
export const SPRINT = movement('sprint', {
  icon: 'sprint',
  hotkey: 2,
  length: 'long',
  noTarget: HEMMED_IN,
  unpickable: 'That is more than a Sprint away.',
});
export const CLIMB = movement('climb', {
  icon: 'climb',
  section: 'situational',
  length: 'long',
  noTarget: 'There is nothing to climb here.',
  refusedTargets: ({ view, model }) => destinationsOf(view, model, 'climb'),
});

export const BREAK_AWAY: Action = {
  ...movement('break-away', { icon: 'escape', hotkey: 0, length: 'short', noTarget: HEMMED_IN, unpickable: ONE_STEP }),
  suits: ({ view, model }) => isEngaged(view, model),
};

export const DASH: Action = {
  ...MOVE,
  id: 'dash',
  label: 'Dash',
  icon: 'card',
  hotkey: undefined,
  section: 'card',
  secret: true,
  length: 'free',
  // A stray click must not spend a card.
  direct: undefined,
  suits: ({ view, model }) => holds(view, model.side, 'dash'),
  offerRefusal: ({ view, model }) =>
    canPlay(view, model, 'dash') ? undefined : 'It has already played a card this activation.',
  *perform(acting, answer) {
    yield* playCard(acting.view, 'dash', acting.model);
    yield* go(acting, 'move', answer);
  },
};
