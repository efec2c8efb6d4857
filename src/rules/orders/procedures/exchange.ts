// Rolling everything that was declared, and comparing it attack by attack.

import { partition, uniqBy } from 'es-toolkit';
import { type Procedure, rollDice } from '../../../engine/procedure';
import { actionOf, declarableOf } from '../queries/abilities';
import { type Attempt, type Matchup, matchupsOf, withoutStrayPenalty } from '../queries/combat/attempts';
import { countOf, D20, type Hits, NO_HITS, successValue, type Test } from '../queries/combat/dice';
import { Rolls } from '../queries/combat/rolls';
import { activeFirst, findModel, modelName, modelOf } from '../queries/models';
import { attemptsHookOf, attemptsOf } from '../queries/turns/actions';
import type { Declaration, View } from '../state';
import { record } from '../state/record';
import { type HitsTaken, takeHits } from './damage';
import { tellExchange } from './roll-facts';

/** What came of an Order, for its Conclusion. */
export interface OrderResult {
  matchups: Matchup[];
  hitsTaken: HitsTaken[];
}

function testsOf(attempt: Attempt, matchups: readonly Matchup[]): Test[] {
  const met = matchups.flatMap(
    (matchup) =>
      (matchup.attack === attempt ? matchup.attackTest : matchup.reply === attempt ? matchup.replyTest : undefined) ??
      [],
  );
  return met.length > 0 || !attempt.test ? met : [attempt.test];
}

/** Shots into a close combat that miss only because of the allies in it. */
function* strays(rolls: Rolls, { attack, attackTest }: Matchup): Procedure<HitsTaken[]> {
  const { bystanders = [], harm, declaration } = attack;
  if (!attackTest || !harm || bystanders.length === 0) return [];
  const [value, without] = [successValue(attackTest), successValue(withoutStrayPenalty(attackTest))];
  const hitsTaken: HitsTaken[] = [];
  for (const _ of rolls.facesOf(attack, attackTest).filter((face) => face > value && face <= without)) {
    const [pick = 1] = bystanders.length > 1 ? yield* rollDice(1, bystanders.length) : [];
    const victim = bystanders[pick - 1] ?? '';
    yield* record({ name: 'strayed', rule: 'shoot-into-cc', model: declaration.model, target: victim });
    hitsTaken.push({ victim, by: declaration.model, harm, hits: { ordinary: 1, critical: 0 } });
  }
  return hitsTaken;
}

/** An attack on a marker is lost unless something has revealed it by now. */
function isAtMarker(view: View, { action, target }: Declaration): boolean {
  return action === 'shoot' && !!findModel(view, target)?.marker;
}

/** The umpire may have parted a trooper from its target since it declared. */
function isOutOfReach(view: View, declaration: Declaration): boolean {
  return actionOf(declaration.action)?.reaches?.(view, declaration) === false;
}

function liveAttempts(view: View, declaration: Declaration): Attempt[] {
  return isAtMarker(view, declaration) || isOutOfReach(view, declaration) ? [] : attemptsOf(view, declaration);
}

/** Each attack whose Templates left everyone under them as they were `before`. */
function* tellSpared(game: View, before: View, attempts: readonly Attempt[]): Procedure {
  const healthOf = (view: View, id: string): string => {
    const { status, wounds, conditions } = modelOf(view, id);
    return [status, wounds, conditions].join();
  };
  const laid = attempts.filter(({ template, victims }) => template && victims?.length);
  for (const { declaration, label } of uniqBy(laid, (attempt) => attempt.declaration.model)) {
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

function* resolveTogether(game: View, declarations: readonly Declaration[]): Procedure<OrderResult> {
  const attempts = declarations.flatMap((declaration) => liveAttempts(game, declaration));
  const attemptOf = (declaration: Declaration): Attempt | undefined =>
    attempts.find((attempt) => attempt.declaration === declaration);
  const lapsed = declarations.filter((each) => isOutOfReach(game, each) || (!attemptOf(each) && attemptsHookOf(each)));
  for (const declaration of lapsed) {
    const { model, action, target } = declaration;
    if (isAtMarker(game, declaration)) yield* record({ name: 'still-marker', rule: 'marker', target });
    yield* record({ name: 'lapsed', rule: 'idle', model, thing: declarableOf(action)?.label });
  }
  const [matchups, rolls] = [matchupsOf(game, attempts), new Rolls()];
  for (const attempt of attempts) {
    const test = testsOf(attempt, matchups).find((each) => successValue(withoutStrayPenalty(each)) >= 1);
    const purpose = `${modelName(game, modelOf(game, attempt.declaration.model))}: ${attempt.label}`;
    if (test) rolls.faces.set(attempt, yield* rollDice(test.dice, D20, purpose));
  }
  yield* tellExchange(rolls, attempts, matchups);
  const hitsTaken: HitsTaken[] = [];
  for (const matchup of matchups) {
    const [{ harm, cover, kind, declaration }, hits] = [matchup.attack, rolls.hitsIn(matchup)];
    if (harm && countOf(hits) > 0)
      hitsTaken.push({ victim: matchup.victim, by: declaration.model, harm, hits, cover, isSignal: kind === 'signal' });
    hitsTaken.push(...(yield* strays(rolls, matchup)));
  }
  const before = { setup: game.setup, state: game.state };
  yield* takeHits(game, hitsTaken);
  yield* tellSpared(game, before, attempts);
  const hitsLeft = (declaration: Declaration): Hits => {
    const attempt = attemptOf(declaration);
    return attempt ? rolls.leftOf(attempt, matchups) : NO_HITS;
  };
  yield* settleAll(
    game,
    declarations.filter((each) => !lapsed.includes(each)),
    hitsLeft,
  );
  return { matchups, hitsTaken };
}

/** Dice are rolled for the active side first, then in the order declared. */
export function* resolve(game: View, declarations: readonly Declaration[]): Procedure<OrderResult> {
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
