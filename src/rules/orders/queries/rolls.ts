// The faces that an Order has thrown, and what they come to.

import { countOf, type Hits, hitsOf, NO_HITS, rankOf, successValue, type Test } from './dice';
import { asFelt, type Effort, type Pair, withoutStrayPenalty } from './efforts';

export class Rolls {
  readonly faces = new Map<Effort, number[]>();

  /** Below 1 no die is rolled for the test, although one may have been for another use of the same effort. */
  facesOf(effort: Effort | undefined, test: Test | undefined): number[] {
    return effort && test && successValue(withoutStrayPenalty(test)) >= 1 ? (this.faces.get(effort) ?? []) : [];
  }

  ranksOf(effort: Effort | undefined, test: Test | undefined): number[] {
    return test ? this.facesOf(effort, test).map((face) => rankOf(face, successValue(test))) : [];
  }

  hitsIn(pair: Pair): Hits {
    const replies = [
      ...this.ranksOf(pair.reply, pair.replyTest),
      ...(pair.further ?? []).flatMap(({ reply, test }) => this.ranksOf(reply, test)),
    ];
    if (!pair.attackTest)
      return countOf(hitsOf(replies)) > 0 ? NO_HITS : { ordinary: pair.attack.certainHits ?? 1, critical: 0 };
    return asFelt(pair, hitsOf(this.ranksOf(pair.attack, pair.attackTest), pair.isFaceToFace ? replies : []));
  }

  /** The dice that an effort has left when it has met everything that it was rolled against. */
  leftOf(effort: Effort, pairs: readonly Pair[]): Hits {
    if (!effort.test) return { ordinary: effort.certainHits ?? 0, critical: 0 };
    const met = pairs.filter(({ reply }) => reply === effort);
    const alone = hitsOf(this.ranksOf(effort, effort.test));
    if (effort.kind === 'smoke') return met.some((pair) => countOf(this.hitsIn(pair)) > 0) ? NO_HITS : alone;
    const against = (pair: Pair): number[] => (pair.isFaceToFace ? this.ranksOf(pair.attack, pair.attackTest) : []);
    const each = met.map((pair) => hitsOf(this.ranksOf(effort, pair.replyTest), against(pair)));
    return each.toSorted((a, b) => countOf(a) - countOf(b))[0] ?? alone;
  }
}
