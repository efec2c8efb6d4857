import type { Modifier } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { when } from '../../../kit/modifiers';
import { modelOf, unitOf } from '../queries/models';
import type { Model, View } from '../state';
import { offerCard, type Threat } from './defence';
import { BASE_DICE, rollTest, type Test, umpireDice } from './dice';

export function surviveTest(view: View, model: Model, rule: string, extra: Modifier[]): Test {
  const { side, id } = model;
  const modifiers = [...extra, ...umpireDice(view, side)];
  return { label: 'Survive', rule, side, model: id, base: BASE_DICE, need: unitOf(view, model).survive, modifiers };
}

export function withCard(test: Test, card: string, isPlayed: boolean): Test {
  return { ...test, modifiers: [...test.modifiers, ...when(isPlayed, card, 1)] };
}

/** Lets the model's owner Duck, then rolls the attack and its Survive in that order. */
export function* rollAgainst(
  game: View,
  attack: Test,
  survive: Test,
  threat?: Threat,
): Procedure<[attack: number, defence: number]> {
  const ducks = yield* offerCard(game, modelOf(game, survive.model).id, 'duck', threat);
  const successes = yield* rollTest(game, attack);
  return [successes, yield* rollTest(game, withCard(survive, 'duck', ducks))];
}
