// The odds of the dice that an Order compares, before any save.

import { range, uniq, uniqBy } from 'es-toolkit';
import { added, certain, followed, happens, mapped, merged, type Odds, oneDie } from '../../../dice/odds';
import {
  type Attempt,
  asFelt,
  chanceOfDie,
  type Matchup,
  type TestTaken,
  withoutStrayPenalty,
} from '../queries/combat/attempts';
import {
  chanceOfRank,
  chanceToWin,
  D20,
  type Hits,
  hitsAgainst,
  NO_HITS,
  poolOf,
  rankOf,
  winningOdds,
} from '../queries/combat/dice';
import { modelOf } from '../queries/models';
import type { View } from '../state';

/** A Direct Template hits unless it is dodged. */
function certainHitsOf({ attack }: Matchup, isDodged: boolean): Hits {
  return isDodged ? NO_HITS : { ordinary: attack.certainHits ?? 1, critical: 0 };
}

/** The victim's dice that an attack has to beat. */
function repliesIn({ attackTest, isFaceToFace, reply, replyTest, further = [] }: Matchup): TestTaken[] {
  const replies = isFaceToFace || !attackTest ? [{ reply, test: replyTest }, ...further] : [];
  return replies.flatMap(({ reply: attempt, test }) => (attempt && test ? { attempt, test } : []));
}

/** The hits of one attack, taken alone. */
export function hitOddsOf(matchup: Matchup): Odds<Hits> {
  const replies = repliesIn(matchup).map(({ test }) => poolOf(test));
  if (!matchup.attackTest)
    return mapped(happens(chanceToWin(replies[0] ?? poolOf(undefined))), (isDodged) =>
      certainHitsOf(matchup, isDodged),
    );
  return mapped(winningOdds(poolOf(matchup.attackTest), ...replies), (hits) => asFelt(matchup, hits));
}

/** The best rank that the victim's dice show against each attack. One die may meet several, at a different value in each. */
function bestReplyOdds(matchups: readonly Matchup[]): Odds<number[]> {
  const replies = matchups.map(repliesIn);
  let odds = certain(matchups.map(() => 0));
  for (const { attempt, test } of uniqBy(replies.flat(), (each) => each.attempt)) {
    const values = replies.map((met) => poolOf(met.find((each) => each.attempt === attempt)?.test).value);
    const withFace = (bests: number[], face: number): number[] =>
      bests.map((best, at) => Math.max(best, rankOf(face, values[at] ?? 0)));
    for (let die = 0; die < test.dice; die++)
      odds = merged(
        followed(odds, (bests) => mapped(oneDie(D20), (face) => withFace(bests, face))),
        String,
      );
  }
  return odds;
}

/** The hits of several attacks on one victim. Within each outcome, which is a throw of its own dice, they are independent. */
export function jointHitOdds(matchups: readonly Matchup[]): Odds<Odds<Hits>[]> {
  const replies = matchups.flatMap(repliesIn).map(({ attempt }) => attempt);
  if (uniq(replies).length === replies.length) return certain(matchups.map(hitOddsOf));
  const against = (matchup: Matchup, best = 0): Odds<Hits> =>
    matchup.attackTest
      ? mapped(hitsAgainst(poolOf(matchup.attackTest), best), (hits) => asFelt(matchup, hits))
      : certain(certainHitsOf(matchup, best > 0));
  return mapped(bestReplyOdds(matchups), (bests) => matchups.map((matchup, at) => against(matchup, bests[at])));
}

/** The hits on each ally in the close combat that a shot is fired into. */
export function strayOddsOf({ attack, attackTest }: Matchup): Odds<Hits> {
  const nearMiss = attackTest ? chanceOfDie(withoutStrayPenalty(attackTest)) - chanceOfDie(attackTest) : 0;
  const die = mapped(happens(nearMiss / (attack.bystanders?.length ?? 1)), Number);
  const count = range(attackTest?.dice ?? 0).reduce((soFar) => added(soFar, die), certain(0));
  return mapped(count, (ordinary) => ({ ordinary, critical: 0 }));
}

/** A shot at a marker is lost unless it is Discovered first. */
export function chanceToLand(view: View, { declaration }: Attempt, attempts: readonly Attempt[]): number {
  const { action, target } = declaration;
  if (action !== 'shoot' || !modelOf(view, target).marker) return 1;
  const givesItselfAway = attempts.some((each) => each.declaration.model === target);
  const tries = attempts.filter((each) => each.declaration.action === 'discover' && each.declaration.target === target);
  return givesItselfAway ? 1 : 1 - tries.reduce((none, { test }) => none * (1 - chanceToWin(poolOf(test))), 1);
}

/** The chance that the one die of a Dodge, a Reset or smoke comes through every attack that it meets. */
export function chanceToPrevail(attempt: Attempt, matchups: readonly Matchup[]): number {
  const met = matchups.filter(({ reply }) => reply === attempt);
  let chance = 0;
  for (let face = 1; face <= D20; face++) {
    const survives = ({ attackTest, replyTest, isFaceToFace }: Matchup): number => {
      const rank = rankOf(face, poolOf(replyTest).value);
      const { value, dice } = poolOf(isFaceToFace ? attackTest : undefined);
      // Smoke needs only to stop the attack, which a tie does.
      if (attempt.kind === 'smoke') return chanceOfRank(value, (other) => other <= rank) ** dice;
      return rank > 0 ? chanceOfRank(value, (other) => other < rank) ** dice : 0;
    };
    const lands = attempt.kind !== 'smoke' || rankOf(face, poolOf(attempt.test).value) > 0;
    chance += lands ? met.reduce((all, matchup) => all * survives(matchup), 1) / D20 : 0;
  }
  return chance;
}
