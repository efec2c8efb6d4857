import type { Modifier } from '../../engine/facts';
import { when } from '../../engine/modifiers';
import type { Procedure } from '../../engine/procedure';
import { offerCard } from './cards';
import { BASE_DICE, rollTest, type Test, umpireDice } from './dice';
import { modelOf, unitOf } from './models';
import type { Model, View } from './state';

export function surviveTest(view: View, model: Model, rule: string, extra: Modifier[]): Test {
  const { side, id } = model;
  const modifiers = [...extra, ...umpireDice(view, side)];
  return { label: 'Survive', rule, side, model: id, base: BASE_DICE, need: unitOf(view, model).survive, modifiers };
}

export function withCard(test: Test, card: string, isPlayed: boolean): Test {
  return { ...test, modifiers: [...test.modifiers, ...when(isPlayed, card, 1)] };
}

/** Lets the model's owner Duck, then rolls the threat and its Survive in that order. */
export function* rollAgainst(game: View, threat: Test, survive: Test): Procedure<[attack: number, defence: number]> {
  const ducks = yield* offerCard(game, modelOf(game, survive.model).id, 'duck');
  const attack = yield* rollTest(game, threat);
  return [attack, yield* rollTest(game, withCard(survive, 'duck', ducks))];
}
