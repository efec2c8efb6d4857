import { uniq } from 'es-toolkit';
import { chanceThat } from '../../../../dice/odds';
import { percent } from '../../../../display/text';
import { isOpen, type Offer } from '../../../../engine/choices';
import type { Procedure } from '../../../../engine/procedure';
import { opponentOf } from '../../../../engine/sides';
import { offerOf } from '../../../../kit/questions';
import { diceFrom } from '../../queries/abilities';
import { ACTIONS, offersOf } from '../../queries/actions';
import { BASE_DICE, oddsOf, type Test, umpireDice } from '../../queries/dice';
import {
  abilitiesOf,
  actingAggression,
  isBurning,
  isEngaged,
  isOnTable,
  isPinnedOrWorse,
  modelOf,
  onTable,
  standsAlone,
  unitOf,
} from '../../queries/models';
import { sightOf } from '../../queries/sight';
import { AGGRESSION, type Model, type View } from '../../state';
import { onModel, record } from '../../state/record';
import { rollTest } from '../dice';
import { choose, type Question } from '../questions';
import { askFreeAction, suggestionFor, takeFreeAction } from './free-actions';

const TO_REACT = 2;

export const TEST_ALL = 'test-all';
export const NEXT_STEP = 'next-step';

export function canKeepWatch(view: View, model: Model): boolean {
  const isFit = !isEngaged(view, model) && !isPinnedOrWorse(actingAggression(view, model));
  return isFit && standsAlone(view, model) && unitOf(view, model).overwatch.length > 0;
}

function reactionTo(view: View, watcher: Model, enemy: Model): Question {
  const only = unitOf(view, watcher).overwatch;
  return { side: watcher.side, topic: 'reaction', model: watcher.id, target: enemy.id, actors: [watcher.id], only };
}

/** Models on Overwatch that see this enemy and could do something about it. */
export function watchersOf(view: View, enemy: Model): Model[] {
  if (!isOnTable(enemy) || isEngaged(view, enemy)) return [];
  return onTable(view, opponentOf(enemy.side)).filter(
    (watcher) =>
      watcher.overwatch &&
      sightOf(view, watcher).sees(enemy) &&
      offersOf(view, reactionTo(view, watcher, enemy), watcher.id).some(isOpen),
  );
}

function overwatchTest(view: View, model: Model): Test {
  const modifiers = [...diceFrom(abilitiesOf(view, model), 'overwatch'), ...umpireDice(view, model.side)];
  return {
    label: 'Overwatch',
    rule: 'overwatch',
    side: model.side,
    model: model.id,
    base: BASE_DICE,
    need: 5,
    modifiers,
  };
}

export function reactionChance(view: View, watcher: Model): number {
  return chanceThat(oddsOf(overwatchTest(view, watcher)), (successes) => successes >= TO_REACT);
}

function testOffer(view: View, watcher: Model): Offer {
  const chance = reactionChance(view, watcher);
  return { ...offerOf(watcher), label: `Test with ${watcher.name}`, note: `${percent(chance)}, then choose` };
}

/** Every test and reaction against this action, in one answer. */
function testAllOffer(view: View, watchers: readonly Model[], enemy: Model): Offer {
  const noneReacts = watchers.reduce((chance, watcher) => chance * (1 - reactionChance(view, watcher)), 1);
  const attacks = uniq(watchers.map((watcher) => suggestionFor(view, reactionTo(view, watcher, enemy))?.offer));
  const attack = attacks.length === 1 && attacks[0] ? ACTIONS.get(attacks[0]).label : 'react';
  return {
    id: TEST_ALL,
    label: `${watchers.length > 1 ? `Test all ${watchers.length}` : 'Test'} and ${attack}`,
    note: `${percent(1 - noneReacts)} to react`,
    settles: { 'overwatch-test': 'as-suggested', reaction: 'if-safe' },
  };
}

const KEEP_WATCHING: Offer = {
  id: 'no',
  label: 'Hold fire',
  declines: true,
  settles: { 'overwatch-test': 'declined' },
};

function activeModel(view: View): Model {
  return modelOf(view, view.state.activation?.model);
}

/** True if the watcher reacted. */
function* watch(game: View, id: string): Procedure<boolean> {
  const successes = yield* rollTest(game, overwatchTest(game, modelOf(game, id)));
  const patch = onModel(id, { overwatch: successes === 1 });
  if (successes < TO_REACT) {
    yield* record({ name: successes === 0 ? 'loses-watch' : 'keeps-watch', rule: 'overwatch', model: id, patch });
    return false;
  }
  const enemy = activeModel(game);
  yield* record({ name: 'reacts', rule: 'overwatch-reaction', model: id, target: enemy.id, patch });
  const question = reactionTo(game, modelOf(game, id), enemy);
  const answer = yield* askFreeAction(game, question);
  if (answer) yield* takeFreeAction(game, question, answer);
  return true;
}

/** A state that it was in already stops nothing, or a Pinned model could never Get Mean in a watcher's sight. */
function isStoppedSince(before: View, now: View): boolean {
  const [was, is] = [activeModel(before), activeModel(now)];
  const aggression = actingAggression(now, is);
  const hasDropped = AGGRESSION.indexOf(aggression) < AGGRESSION.indexOf(actingAggression(before, was));
  return (
    (hasDropped && isPinnedOrWorse(aggression)) || (isBurning(now, is) && !isBurning(before, was)) || isEngaged(now, is)
  );
}

interface Trigger {
  /** What the model has declared, unless it has taken a step. */
  declared?: string;
  /** It has more steps to take. */
  movesOn?: boolean;
}

/**
 * Lets the enemy's watchers answer what the active model has just done or declared.
 * `tested` holds those that have had their one test against this action. True if any reacted.
 */
export function* drawOverwatch(game: View, tested: Set<string>, { declared, movesOn }: Trigger): Procedure<boolean> {
  const before: View = { setup: game.setup, state: game.state };
  let reacted = false;
  for (;;) {
    const enemy = activeModel(game);
    const watchers = watchersOf(game, enemy).filter(({ id }) => !tested.has(id));
    if (watchers.length === 0) break;
    // Or the tests would read as answers to whatever the log told last.
    if (declared && tested.size === 0)
      yield* record({ name: 'draws-overwatch', rule: 'overwatch', model: enemy.id, thing: declared });
    const question: Question = {
      side: opponentOf(enemy.side),
      topic: 'overwatch-test',
      target: enemy.id,
      thing: declared ?? 'moves',
    };
    const taken = yield* choose(question, [
      testAllOffer(game, watchers, enemy),
      ...watchers.map((watcher) => testOffer(game, watcher)),
      ...(movesOn ? [{ id: NEXT_STEP, label: 'Wait for its next step' }] : []),
      KEEP_WATCHING,
    ]);
    const id = taken === TEST_ALL ? watchers[0]?.id : watchers.find((watcher) => watcher.id === taken)?.id;
    if (!id) {
      for (const watcher of watchers) yield* record({ name: 'keeps-watching', rule: 'overwatch', model: watcher.id });
      break;
    }
    tested.add(id);
    if (yield* watch(game, id)) reacted = true;
  }
  const model = activeModel(game);
  if (reacted && isOnTable(model) && isStoppedSince(before, game)) {
    yield* record({
      name: 'is-stopped',
      rule: 'overwatch-reaction',
      model: model.id,
      patch: { activation: { over: true } },
    });
  }
  return reacted;
}
