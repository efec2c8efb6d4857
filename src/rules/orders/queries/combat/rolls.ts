// The faces that an Order has thrown, and what they come to.

import { type Attempt, asFelt, type Matchup, withoutStrayPenalty } from './attempts';
import { countOf, type Hits, hitsOf, NO_HITS, rankOf, successValue, type Test } from './dice';

export class Rolls {
  readonly faces = new Map<Attempt, number[]>();

  /** Below 1 no die is rolled for the test, although one may have been for another use of the same attempt. */
  facesOf(attempt: Attempt | undefined, test: Test | undefined): number[] {
    return attempt && test && successValue(withoutStrayPenalty(test)) >= 1 ? (this.faces.get(attempt) ?? []) : [];
  }

  ranksOf(attempt: Attempt | undefined, test: Test | undefined): number[] {
    return test ? this.facesOf(attempt, test).map((face) => rankOf(face, successValue(test))) : [];
  }

  hitsIn(matchup: Matchup): Hits {
    const replies = [
      ...this.ranksOf(matchup.reply, matchup.replyTest),
      ...(matchup.further ?? []).flatMap(({ reply, test }) => this.ranksOf(reply, test)),
    ];
    if (!matchup.attackTest)
      return countOf(hitsOf(replies)) > 0 ? NO_HITS : { ordinary: matchup.attack.certainHits ?? 1, critical: 0 };
    return asFelt(
      matchup,
      hitsOf(this.ranksOf(matchup.attack, matchup.attackTest), matchup.isFaceToFace ? replies : []),
    );
  }

  /** The dice that an attempt has left when it has met everything that it was rolled against. */
  leftOf(attempt: Attempt, matchups: readonly Matchup[]): Hits {
    if (!attempt.test) return { ordinary: attempt.certainHits ?? 0, critical: 0 };
    const met = matchups.filter(({ reply }) => reply === attempt);
    const alone = hitsOf(this.ranksOf(attempt, attempt.test));
    if (attempt.kind === 'smoke') return met.some((matchup) => countOf(this.hitsIn(matchup)) > 0) ? NO_HITS : alone;
    const against = (matchup: Matchup): number[] =>
      matchup.isFaceToFace ? this.ranksOf(matchup.attack, matchup.attackTest) : [];
    const each = met.map((matchup) => hitsOf(this.ranksOf(attempt, matchup.replyTest), against(matchup)));
    return each.toSorted((a, b) => countOf(a) - countOf(b))[0] ?? alone;
  }
}
