// Rolling everything that was declared, and comparing it pair by pair.

import { partition, uniqBy } from 'es-toolkit';
import { type Procedure, rollDice } from '../../../engine/procedure';
import { findModel, modelOf } from '../../../kit/models';
import { actionOf, listedAs } from '../queries/abilities';
import { effortsOf, rollerOf } from '../queries/actions';
import { countOf, D20, type Hits, NO_HITS, successValue, type Test } from '../queries/dice';
import { type Effort, type Pair, pairsOf, withoutStrayPenalty } from '../queries/efforts';
import { activeFirst, modelName } from '../queries/models';
import { Rolls } from '../queries/rolls';
import type { Declaration, View } from '../state';
import { record } from '../state/record';
import { type Strike, takeHits } from './damage';
import { tellExchange } from './throws';

/** What came of an Order, for its Conclusion. */
export interface Aftermath {
  pairs: Pair[];
  strikes: Strike[];
}

function testsOf(effort: Effort, pairs: readonly Pair[]): Test[] {
  const met = pairs.flatMap(
    (pair) => (pair.attack === effort ? pair.attackTest : pair.reply === effort ? pair.replyTest : undefined) ?? [],
  );
  return met.length > 0 || !effort.test ? met : [effort.test];
}

/** Shots into a close combat that miss only because of the allies in it. */
function* strays(rolls: Rolls, { attack, attackTest }: Pair): Procedure<Strike[]> {
  const { bystanders = [], harm, declaration } = attack;
  if (!attackTest || !harm || bystanders.length === 0) return [];
  const [value, without] = [successValue(attackTest), successValue(withoutStrayPenalty(attackTest))];
  const strikes: Strike[] = [];
  for (const _ of rolls.facesOf(attack, attackTest).filter((face) => face > value && face <= without)) {
    const [pick = 1] = bystanders.length > 1 ? yield* rollDice(1, bystanders.length) : [];
    const victim = bystanders[pick - 1] ?? '';
    yield* record({ name: 'strayed', rule: 'shoot-into-cc', model: declaration.model, target: victim });
    strikes.push({ victim, by: declaration.model, harm, hits: { ordinary: 1, critical: 0 } });
  }
  return strikes;
}

/** An attack on a marker is lost unless something has revealed it by now. */
function isAtMarker(view: View, { action, target }: Declaration): boolean {
  return action === 'shoot' && !!findModel(view, target)?.marker;
}

/** The umpire may have parted a trooper from its target since it declared. */
function isOutOfReach(view: View, declaration: Declaration): boolean {
  return actionOf(declaration.action)?.reaches?.(view, declaration) === false;
}

function liveEfforts(view: View, declaration: Declaration): Effort[] {
  return isAtMarker(view, declaration) || isOutOfReach(view, declaration) ? [] : effortsOf(view, declaration);
}

/** Each attack whose Templates left everyone under them as they were `before`. */
function* tellSpared(game: View, before: View, efforts: readonly Effort[]): Procedure {
  const healthOf = (view: View, id: string): string => {
    const { status, wounds, conditions } = modelOf(view, id);
    return [status, wounds, conditions].join();
  };
  const laid = efforts.filter(({ template, victims }) => template && victims?.length);
  for (const { declaration, label } of uniqBy(laid, (effort) => effort.declaration.model)) {
    const victims = laid.flatMap((each) => (each.declaration === declaration ? (each.victims ?? []) : []));
    if (victims.every((id) => healthOf(before, id) === healthOf(game, id)))
      yield* record({ name: 'spared', rule: 'template', model: declaration.model, thing: label });
  }
}

/** Mines come into play last, when everyone has finished moving. */
function* settleAll(
  game: View,
  declarations: readonly Declaration[],
  hitsLeft: (declaration: Declaration) => Hits,
): Procedure {
  const isLaying = ({ action }: Declaration): number => Number(!!actionOf(action)?.laysMine);
  const found = new Set<string | undefined>();
  for (const declaration of declarations.toSorted((a, b) => isLaying(a) - isLaying(b))) {
    const [action, hits] = [actionOf(declaration.action), hitsLeft(declaration)];
    // However many Discover a marker at once, it loses one layer.
    const finds = action?.isEarly && countOf(hits) > 0;
    if (action?.settle && !(finds && found.has(declaration.target))) yield* action.settle(game, declaration, hits);
    if (finds) found.add(declaration.target);
  }
}

function* resolveTogether(game: View, declarations: readonly Declaration[]): Procedure<Aftermath> {
  const efforts = declarations.flatMap((declaration) => liveEfforts(game, declaration));
  const effortOf = (declaration: Declaration): Effort | undefined =>
    efforts.find((effort) => effort.declaration === declaration);
  const lapsed = declarations.filter((each) => isOutOfReach(game, each) || (!effortOf(each) && rollerOf(each)));
  for (const declaration of lapsed) {
    const { model, action, target } = declaration;
    if (isAtMarker(game, declaration)) yield* record({ name: 'still-marker', rule: 'marker', target });
    yield* record({ name: 'lapsed', rule: 'idle', model, thing: listedAs(action)?.label });
  }
  const [pairs, rolls] = [pairsOf(game, efforts), new Rolls()];
  for (const effort of efforts) {
    const test = testsOf(effort, pairs).find((each) => successValue(withoutStrayPenalty(each)) >= 1);
    const purpose = `${modelName(game, modelOf(game, effort.declaration.model))}: ${effort.label}`;
    if (test) rolls.faces.set(effort, yield* rollDice(test.dice, D20, purpose));
  }
  yield* tellExchange(rolls, efforts, pairs);
  const strikes: Strike[] = [];
  for (const pair of pairs) {
    const [{ harm, cover, kind, declaration }, hits] = [pair.attack, rolls.hitsIn(pair)];
    if (harm && countOf(hits) > 0)
      strikes.push({ victim: pair.victim, by: declaration.model, harm, hits, cover, isSignal: kind === 'signal' });
    strikes.push(...(yield* strays(rolls, pair)));
  }
  const before = { setup: game.setup, state: game.state };
  yield* takeHits(game, strikes);
  yield* tellSpared(game, before, efforts);
  const hitsLeft = (declaration: Declaration): Hits => {
    const effort = effortOf(declaration);
    return effort ? rolls.leftOf(effort, pairs) : NO_HITS;
  };
  yield* settleAll(
    game,
    declarations.filter((each) => !lapsed.includes(each)),
    hitsLeft,
  );
  return { pairs, strikes };
}

/** Dice are rolled for the active side first, then in the order declared. */
export function* resolve(game: View, declarations: readonly Declaration[]): Procedure<Aftermath> {
  const ordered = activeFirst(game, declarations, ({ model }) => model);
  const [early, rest] = partition(ordered, ({ action }) => !!actionOf(action)?.isEarly);
  for (const { model, target } of early.filter((each) => !modelOf(game, each.target).marker))
    yield* record({ name: 'already-revealed', rule: 'discover', model, target });
  yield* resolveTogether(
    game,
    early.filter(({ target }) => modelOf(game, target).marker),
  );
  return yield* resolveTogether(game, rest);
}
