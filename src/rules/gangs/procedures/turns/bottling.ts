// The Bottle test, and fleeing once it is failed.

import { percent } from '../../../../display/text';
import type { Modifier } from '../../../../engine/facts';
import type { Procedure } from '../../../../engine/procedure';
import type { SideId } from '../../../../engine/sides';
import { modifier, sumOf } from '../../../../kit/modifiers';
import { atLeast } from '../../queries/checks';
import {
  allModels,
  areWithin,
  checkOf,
  holdersOf,
  isInjured,
  isOnTable,
  modelOf,
  onTable,
  unitOf,
} from '../../queries/models';
import { HOOKS } from '../../queries/scenario';
import type { Model, View } from '../../state';
import { onSide, record, recordChange } from '../../state/record';
import { passes, rollPlain } from '../dice';
import { scoreLoss } from '../missions';
import { confirm } from '../questions';

export function casualtyCount(view: View, side: SideId): number {
  return allModels(view, side).filter(
    (fighter) => HOOKS.isLost(view, fighter, false) || (isOnTable(fighter) && isInjured(fighter)),
  ).length;
}

function bottleModifiers(view: View, side: SideId): Modifier[] {
  return holdersOf(view, 'bottleModifier', [side]).flatMap(([{ id, bottleModifier = 0 }, holders]) =>
    modifier(id, bottleModifier * holders.filter((holder) => !isInjured(holder)).length),
  );
}

/** The lowest roll on which the gang bottles. */
export function bottlesOn(view: View, side: SideId): number {
  return Math.max(1, allModels(view, side).length - casualtyCount(view, side) + 1 - sumOf(bottleModifiers(view, side)));
}

export function* testBottle(game: View, side: SideId): Procedure {
  if (game.state.sides[side].bottled || casualtyCount(game, side) === 0 || onTable(game, side).length === 0) return;
  const fails = bottlesOn(game, side);
  // In a campaign's last cycle, the gang with less Reputation keeps the lower of two dice.
  const dice = game.setup.terms?.underdog === side ? 2 : 1;
  const gives = yield* confirm(
    { side, topic: 'bottle', suggested: { offer: 'no' } },
    { yes: 'Bottle out', no: `Take the test: ${percent(atLeast(fails) ** dice)} to fail` },
  );
  if (!gives) {
    for (const { rule, value } of bottleModifiers(game, side))
      yield* record({ name: 'trait-applies', rule, thing: `${value} to the Bottle roll` });
    const label = `Bottle test (${casualtyCount(game, side)} of ${allModels(game, side).length} down)`;
    const roller = { label: dice > 1 ? `${label}, the lower die` : label, rule: 'bottle-test', side };
    if (Math.min(...(yield* rollPlain(game, roller, dice))) < fails)
      return yield* record({ name: 'holds', rule: 'bottle-test', side });
  }
  yield* record({ name: 'bottles', rule: 'bottle-test', side, patch: onSide(side, { bottled: true }) });
}

const RANKS = ['leader', 'champion', 'ganger', 'juve'];

function leads(view: View, example: Model, follower: Model): boolean {
  const [rank, other] = [unitOf(view, example).rank, unitOf(view, follower).rank];
  if (rank === 'leader') return areWithin(view, example, follower, 12);
  return rank === 'champion' && (other === 'ganger' || other === 'juve') && areWithin(view, example, follower, 6);
}

export function* flee(game: View, side: SideId): Procedure {
  if (!game.state.sides[side].bottled) return;
  const orderOf = (fighter: Model): number => RANKS.indexOf(unitOf(game, fighter).rank);
  const examples: Model[] = [];
  for (const fighter of onTable(game, side).toSorted((a, b) => orderOf(a) - orderOf(b))) {
    const example = examples.find((each) => leads(game, each, fighter));
    if (example)
      yield* record({ name: 'follows-example', rule: 'leading-by-example', model: fighter.id, target: example.id });
    else if (yield* passes(game, checkOf(game, fighter, 'cl', { label: 'Stay in the fight', rule: 'fleeing' }))) {
      examples.push(fighter);
      yield* record({ name: 'stays-on', rule: 'fleeing', model: fighter.id });
    } else {
      yield* recordChange(fighter.id, 'flees', 'fleeing', { status: 'fled', ready: false });
      yield* scoreLoss(game, modelOf(game, fighter.id));
    }
  }
}
