// Nerve, running for cover, the Bottle test and fleeing.

import { percent } from '../../engine/display';
import { modifier } from '../../engine/modifiers';
import type { Procedure } from '../../engine/procedure';
import type { SideId } from '../../engine/sides';
import { atLeast, type Check, passes, rollD6 } from './dice';
import {
  areWithin,
  bodyOf,
  checkOf,
  fighterOf,
  friendsWithin,
  gangOf,
  isInjured,
  isOnTable,
  onTable,
  recruitOf,
} from './fighters';
import { runForCover } from './flight';
import { endActivationOf, standTheTouched } from './injuries';
import { scoreLoss } from './missions';
import { confirm } from './questions';
import { mark, note, record } from './record';
import type { Casualty, Fighter, View } from './state';
import { isWithin } from './table';

const NERVE_RANGE = 3;

function nerveCheck(view: View, fighter: Fighter, label: string, rule: string): Check {
  const steady = friendsWithin(view, fighter, NERVE_RANGE).filter((friend) => !friend.broken && !isInjured(friend));
  return checkOf(view, fighter, 'cl', { label, rule, modifiers: modifier('steady-friends', steady.length) });
}

function witnessesOf(view: View, { fighter: id, at }: Casualty): Fighter[] {
  const casualty = { ...fighterOf(view, id), at };
  const sawIt = (friend: Fighter): boolean => isWithin(view, bodyOf(view, friend), bodyOf(view, casualty), NERVE_RANGE);
  return onTable(view, casualty.side).filter((friend) => friend.id !== id && !friend.broken && sawIt(friend));
}

/** Once an action is over. Those who break may be cut down as they run, which tests their own friends. */
export function* testNerve(game: View): Procedure {
  while (game.state.casualties.length > 0) {
    const witnesses = game.state.casualties.flatMap((casualty) => witnessesOf(game, casualty));
    yield* note('activation', { casualties: [] });
    const shaken = new Set<string>();
    for (const witness of witnesses)
      if (!shaken.has(witness.id) && !(yield* passes(game, nerveCheck(game, witness, 'Nerve', 'nerve'))))
        shaken.add(witness.id);
    for (const id of shaken) {
      yield* mark(id, 'breaks', 'broken', { broken: true, ready: false });
      yield* endActivationOf(game, id);
    }
    for (const id of shaken) if (isOnTable(fighterOf(game, id))) yield* runForCover(game, id);
    yield* standTheTouched(game);
  }
}

export function* rally(game: View, side: SideId): Procedure {
  for (const fighter of onTable(game, side).filter(({ broken }) => broken))
    if (yield* passes(game, nerveCheck(game, fighter, 'Rally', 'rally')))
      yield* mark(fighter.id, 'rallies', 'rally', { broken: false });
}

export function lossesOf(view: View, side: SideId): number {
  return gangOf(view, side).filter(
    (fighter) => fighter.status !== 'undeployed' && (!isOnTable(fighter) || isInjured(fighter)),
  ).length;
}

/** The lowest roll on which the gang bottles. */
export function bottlesOn(view: View, side: SideId): number {
  return Math.max(1, gangOf(view, side).length - lossesOf(view, side) + 1);
}

export function* testBottle(game: View, side: SideId): Procedure {
  if (game.state.sides[side].bottled || lossesOf(game, side) === 0 || onTable(game, side).length === 0) return;
  const fails = bottlesOn(game, side);
  const gives = yield* confirm(
    { side, topic: 'bottle', suggested: { offer: 'no' } },
    { yes: 'Bottle out', no: `Take the test: ${percent(atLeast(fails))} to fail` },
  );
  if (!gives) {
    const label = `Bottle test (${lossesOf(game, side)} of ${gangOf(game, side).length} down)`;
    if ((yield* rollD6(game, { label, rule: 'bottle-test', side })) < fails)
      return yield* record({ name: 'holds', rule: 'bottle-test', side });
  }
  yield* record({ name: 'bottles', rule: 'bottle-test', side, patch: { sides: { [side]: { bottled: true } } } });
}

const RANKS = ['leader', 'champion', 'ganger', 'juve'];

function leads(view: View, example: Fighter, follower: Fighter): boolean {
  const [rank, other] = [recruitOf(view, example).rank, recruitOf(view, follower).rank];
  if (rank === 'leader') return areWithin(view, example, follower, 12);
  return rank === 'champion' && (other === 'ganger' || other === 'juve') && areWithin(view, example, follower, 6);
}

export function* flee(game: View, side: SideId): Procedure {
  if (!game.state.sides[side].bottled) return;
  const orderOf = (fighter: Fighter): number => RANKS.indexOf(recruitOf(game, fighter).rank);
  const examples: Fighter[] = [];
  for (const fighter of onTable(game, side).toSorted((a, b) => orderOf(a) - orderOf(b))) {
    const example = examples.find((each) => leads(game, each, fighter));
    if (example)
      yield* record({ name: 'follows-example', rule: 'leading-by-example', model: fighter.id, target: example.id });
    else if (yield* passes(game, checkOf(game, fighter, 'cl', { label: 'Stay in the fight', rule: 'fleeing' })))
      examples.push(fighter);
    else {
      yield* mark(fighter.id, 'flees', 'fleeing', { status: 'fled', ready: false });
      yield* scoreLoss(game, fighterOf(game, fighter.id));
    }
  }
}
