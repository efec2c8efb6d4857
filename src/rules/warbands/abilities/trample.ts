// Trample, which is a Fight Action of its own.

import { range } from 'es-toolkit';
import { headingVector, stepFrom } from '../../../battlefield/geometry/arcs';
import { planDistance } from '../../../battlefield/geometry/distance';
import { bodyFootprint, reachAlong } from '../../../battlefield/geometry/footprint';
import { bearing, type Point, roundInches } from '../../../battlefield/geometry/grid';
import { LEEWAY, measureRoute } from '../../../battlefield/movement/routes/routes';
import { fitFacing } from '../../../battlefield/placement/standing';
import { certain } from '../../../dice/odds';
import { isTicked, targetAt, toggleRow } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import type { Calculation } from '../../../kit/odds/calculation';
import { type Acting, type Action, unlessAny } from '../actions/action';
import { movingRefusal } from '../actions/moves';
import { advance } from '../odds/blows';
import type { Endings } from '../odds/results';
import { doomedIn, forget, pursue, resolveExchange } from '../procedures/combat/fight';
import { takeStances } from '../procedures/combat/panels';
import { settle } from '../procedures/combat/settle';
import { isSpared } from '../procedures/conditions';
import { travel } from '../procedures/movement';
import { spendCombatAction } from '../procedures/spending';
import { ABILITIES, exemption, having, immuneRefusal } from '../queries/abilities';
import { combatRefusal, oneActionEach, pairedBy } from '../queries/actions';
import { type AttackOrder, aimAt, stanceOf, stancesOpen } from '../queries/combat/attack-forms';
import type { MeleeExchange } from '../queries/combat/melee';
import { isWithin } from '../queries/contact';
import { BASES, bodyOf, enemiesOf, idsOf, isOnTable, modelIdsIn, modelOf, onTable, unitOf } from '../queries/models';
import { allowanceOf, movOf } from '../queries/movement/allowance';
import { courseAmong, hindrancesOf } from '../queries/movement/courses';
import type { ModelMove, PlannedMoves } from '../queries/movement/moves';
import { notesWith } from '../queries/notes';
import { hiddenFrom } from '../queries/sight';
import type { Model, View } from '../state';
import type { Ability } from './hooks';

export interface TramplePlan extends PlannedMoves {
  victims: Model[];
  /** Those that it crosses and cannot attack, being immune. */
  spares?: string[];
}

const SEARCH_STEP = 0.25;
const HAIR = 0.02;

/** The enemies in the lane, nearest first. One is crossed squarely if the lane goes in one side and out the opposite. */
function inLane(view: View, model: Model, facing: number, length: number): { enemy: Model; isSquare: boolean }[] {
  const [east, north] = headingVector(facing);
  const half = BASES[unitOf(view, model).base].width / 2;
  return enemiesOf(view, model)
    .filter(
      (enemy) =>
        enemy.layer === 'ground' && unitOf(view, enemy).base === 'standard' && Math.abs(enemy.at.z - model.at.z) <= 1,
    )
    .map((enemy) => {
      const [x, y] = [enemy.at.x - model.at.x, enemy.at.y - model.at.y];
      const print = bodyFootprint(bodyOf(view, enemy));
      const skew = ((enemy.facing - facing) * Math.PI) / 180;
      const core = print.halfWidth * Math.abs(Math.abs(Math.cos(skew)) - Math.abs(Math.sin(skew)));
      const aside = Math.abs(x * north - y * east) - half;
      return {
        enemy,
        ahead: x * east + y * north,
        isMet: aside < reachAlong(print, north, -east) - 2 * HAIR,
        isSquare: aside < core - HAIR,
      };
    })
    .filter(({ ahead, isMet }) => isMet && ahead > 0 && ahead < length)
    .toSorted((a, b) => a.ahead - b.ahead);
}

/** The straight run through a point that ends nearest to it, with room to stand and someone underfoot. */
function planTrample(view: View, model: Model, towards: Point): TramplePlan {
  const facing = bearing(model.at, towards);
  const allowance = allowanceOf(view, model, 'move');
  const passes = (other: Model): boolean => unitOf(view, other).base === 'standard';
  const course = courseAmong(view, model, 'ground', hindrancesOf(view, model, { layer: 'ground', passes }));
  const wanted = planDistance(model.at, towards);
  const lengths = range(Math.floor(allowance.inches / SEARCH_STEP)).map((index) => (index + 1) * SEARCH_STEP - 0.01);
  let refusal = 'No enemy on a Standard base lies that way with room beyond it.';
  for (const length of lengths.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))) {
    const lane = inLane(view, model, facing, length);
    if (lane.length === 0) continue;
    const { x, y } = stepFrom(model.at, facing, length);
    const end = fitFacing(course, course.locate({ x: roundInches(x), y: roundInches(y), z: model.at.z }), facing);
    const route = end && measureRoute(course, [end.at]);
    if (!end || !route || route.cost > allowance.inches + LEEWAY) continue;
    if (lane.some(({ isSquare }) => !isSquare)) {
      refusal = 'It would only clip a corner. It must cross each base from side to side.';
      continue;
    }
    const victims = lane
      .map(({ enemy }) => enemy)
      .filter(
        (enemy) =>
          !immuneRefusal(view, enemy, ['trample', pairedBy(view, model, 'fight')]) &&
          !hiddenFrom(view, enemy, { by: model, kind: 'melee', caught: true }),
      );
    const spares = lane.flatMap(({ enemy }) => (exemption(view, enemy, 'trample') ? enemy.id : []));
    return { steps: [{ model: model.id, route, end, through: 'ground', layer: 'ground', allowance }], victims, spares };
  }
  return { steps: [], victims: [], refusal };
}

/** Returns the trampler if it has destroyed its victim. */
function* runOver(game: View, id: string, victim: Model): Procedure<string[]> {
  const orders = [{ model: id, aims: [aimAt(victim)], stances: [] }];
  return isOnTable(modelOf(game, id)) ? yield* resolveExchange(game, { kind: 'trample', orders, passing: [] }) : [];
}

/** The move first, then one exchange with each victim in turn, for as long as the trampler lives. */
function* trample(
  game: View,
  { steps, victims, spares = [] }: TramplePlan,
  stances: AttackOrder['stances'],
): Procedure {
  const [{ model: id }] = steps as [ModelMove];
  const declared = [{ model: id, aims: [], stances }];
  yield* takeStances(game, declared);
  yield* travel(game, { rule: 'trample', ids: [id], plan: () => steps, unchecked: true });
  for (const spared of spares) yield* isSpared(game, spared, 'trample');
  const victors = new Set<string>();
  for (const victim of victims) for (const victor of yield* runOver(game, id, victim)) victors.add(victor);
  yield* settle(game, [], doomedIn(declared));
  yield* pursue(game, [...victors]);
  yield* forget(game, 'fight');
}

/** A whole Trample as one exchange, for its odds. */
export function exchangeOver({ steps, victims }: TramplePlan, stances: AttackOrder['stances']): MeleeExchange {
  return {
    kind: 'trample',
    orders: steps.map(({ model }) => ({ model, aims: victims.map(aimAt), stances })),
    passing: [],
  };
}

/** A Trample is one small exchange after another. The stances have been declared in `view`. */
export function trampleEndings(
  calculation: Calculation<View>,
  view: View,
  { steps, victims }: TramplePlan,
  exchange: MeleeExchange,
): Endings {
  const [everyone, ids] = [idsOf(onTable(view)), modelIdsIn(steps)];
  let games = advance(calculation, certain(view), everyone, (game) =>
    travel(game, { rule: 'trample', ids, plan: () => steps, unchecked: true }),
  );
  for (const victim of victims)
    games = advance(calculation, games, everyone, (game) => runOver(game, ids[0] ?? '', victim));
  games = advance(calculation, games, everyone, (game) => settle(game, [], doomedIn(exchange.orders)));
  return new Map([...idsOf(victims), ...ids].map((id) => [id, games]));
}

export function tramplePlanOf({ view, actor, answer: { target, at } }: Acting): TramplePlan {
  return planTrample(view, actor, target === undefined ? (at ?? actor.at) : modelOf(view, target).at);
}

/** The stances that leave the number of attacks alone. */
function trampleStances({ view, actor }: Acting): string[] {
  return stancesOpen(view, actor, 'attack', 1).flatMap(({ rule }) =>
    stanceOf(rule)?.attacks || stanceOf(rule)?.passing ? [] : rule,
  );
}

export function stancesTicked(intent: Acting): AttackOrder['stances'] {
  return trampleStances(intent).flatMap((rule) => (isTicked(intent.answer, rule) ? { rule, value: 1 } : []));
}

const TRAMPLE_ACTION: Action = {
  id: 'trample',
  suitsDominated: true,
  label: 'Trample',
  icon: 'gavel',
  hotkey: 8,
  picks: 'point',
  direct: ['model'],
  unpickable: 'It tramples only an enemy on the ground, on a Standard base and within its MOV.',
  offer({ view, actor, models }) {
    if (models.length > 1 || !having(view, actor, 'action').some(({ ability }) => ability === TRAMPLE))
      return undefined;
    const targets = enemiesOf(view, actor)
      .filter(
        (enemy) =>
          enemy.layer === 'ground' &&
          unitOf(view, enemy).base === 'standard' &&
          isWithin(view, actor, enemy, movOf(view, actor)),
      )
      .map((enemy) => targetAt(enemy));
    const refusal =
      movingRefusal(view, actor) ??
      combatRefusal(view, actor, 'fight') ??
      (actor.layer === 'ground' ? undefined : 'It must be on the ground.') ??
      (notesWith(view, actor.id, 'no-fight').length > 0 ? 'It is too sick to Fight.' : undefined) ??
      unlessAny(targets, 'No enemy on a Standard base is near enough.');
    return { targets, refusal };
  },
  rows: (intent) =>
    trampleStances(intent).map((id) => toggleRow(intent.answer, { id, label: ABILITIES.find(id)?.name ?? id })),
  refusalOf: (intent) => tramplePlanOf(intent).refusal,
  spending: ({ actor }) => oneActionEach([actor], 'fight'),
  *perform(intent) {
    const { view } = intent;
    const plan = tramplePlanOf(intent);
    const stances = stancesTicked(intent);
    yield* spendCombatAction(view, TRAMPLE_ACTION.spending(intent), () => trample(view, plan, stances));
  },
};

export const TRAMPLE: Ability = {
  id: 'trample',
  name: 'Trample',
  text: 'As its Fight Action it may go straight over Standard bases, up to its MOV, then make one attack on each enemy that it crossed squarely. Each strikes back in turn. Nobody uses Disable.',
  groups: ['melee'],
  action: { ...TRAMPLE_ACTION, follows: 'fight', without: 'disable' },
};
