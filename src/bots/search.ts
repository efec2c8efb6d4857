// The computer's choice: estimate many candidates, evaluate the best few exactly, then try the rows of the very best.
// Effort is counted in those steps and never in time, so a seed gives the same game on any machine.

import type { SeededDice } from '../dice/generator';
import { type Actors, type Answer, isOpen } from '../engine/choices';
import type { Decision } from '../engine/decision';
import type { RuleSet } from '../engine/rule-set';
import { type Evaluation, type Gain, type Strategy, totalWorth } from '../kit/strategy';
import { actingsOf, candidatesOf } from './candidates';
import type { Difficulty } from './difficulty';
import { Scorer } from './scorer';

export interface Computer {
  rules: RuleSet;
  strategy: Strategy;
  difficulty: Difficulty;
}

export interface ScoredAnswer {
  answer: Answer;
  worth: number;
  gains: Gain[];
}

/** One offer of one actor gets no more exact evaluations than this, so that moves cannot crowd out everything else. */
const MOST_FOR_AN_OFFER = 3;
/** Refused candidates that are put up with, for each exact evaluation. */
const REFUSALS_EACH = 3;
/** Rows are tried on this many of the best answers. */
const FINALISTS = 2;
/** Differences below this are rounding, and the earlier candidate is kept. */
const EPSILON = 1e-6;

function bestFirst(results: readonly ScoredAnswer[]): ScoredAnswer[] {
  return [...results].sort((a, b) => b.worth - a.worth);
}

class Search {
  private readonly scorer: Scorer;
  private rowTries: number;

  constructor(
    private readonly computer: Computer,
    private readonly decision: Decision,
    private readonly dice: SeededDice,
  ) {
    this.scorer = new Scorer(computer, decision.view, decision.choice.side, computer.difficulty.caution);
    this.rowTries = computer.difficulty.rowTries;
  }

  /** Turns to further actors only while it has found nothing better than doing nothing. */
  run(): ScoredAnswer | undefined {
    const { actors } = this.computer.difficulty;
    const waiting = this.mostUrgentFirst();
    let results = this.bestAnswersOf([{}, ...waiting.splice(0, actors)]);
    while (waiting.length > 0 && (results[0]?.worth ?? 0) <= 0)
      results = bestFirst([...results, ...this.bestAnswersOf(waiting.splice(0, actors))]);
    return bestFirst(results.slice(0, FINALISTS).map((scored) => this.withBestRows(scored)))[0];
  }

  private mostUrgentFirst(): Actors[] {
    const { strategy, difficulty } = this.computer;
    const actings = actingsOf(strategy, this.decision);
    if (actings.length <= difficulty.actors) return [...actings];
    // The die gives those with nothing urgent their turn to be considered.
    const urgencyOf = ({ actor }: Actors): number =>
      this.withNoise(this.scorer.urgency(actor)) + this.dice.roll(20) / 10;
    return actings
      .map((acting) => ({ acting, urgency: urgencyOf(acting) }))
      .sort((a, b) => b.urgency - a.urgency)
      .map(({ acting }) => acting);
  }

  private bestAnswersOf(actings: readonly Actors[]): ScoredAnswer[] {
    const { decision, scorer } = this;
    const { strategy, difficulty } = this.computer;
    const estimated = actings
      .flatMap((acting) =>
        candidatesOf(
          { strategy, decision, headings: scorer.headings(acting.actor), isThorough: difficulty.isThorough },
          acting,
        ),
      )
      .flatMap((answer) => this.score(answer, strategy.estimate(decision.view, decision.choice, answer)) ?? []);
    return bestFirst(this.evaluateBest(bestFirst(estimated)));
  }

  /** Whatever declines is always evaluated, as the answer that the others have to beat. */
  private evaluateBest(candidates: readonly ScoredAnswer[]): ScoredAnswer[] {
    const { evaluations } = this.computer.difficulty;
    const results: ScoredAnswer[] = [];
    const evaluatedOf = new Map<string, number>();
    let refusals = 0;
    for (const { answer } of candidates) {
      const offer = `${answer.actor} ${answer.group} ${answer.offer}`;
      const had = evaluatedOf.get(offer) ?? 0;
      const isSpent = results.length >= evaluations || (refusals >= evaluations * REFUSALS_EACH && results.length > 0);
      if ((isSpent && !this.decision.offerOf(answer)?.declines) || had >= MOST_FOR_AN_OFFER) continue;
      const scored = this.evaluate(answer);
      if (scored) results.push(scored);
      else refusals++;
      evaluatedOf.set(offer, had + (scored ? 1 : 1 / REFUSALS_EACH));
    }
    return results;
  }

  /** The result keeps the answer as it was given, so that rows which were left alone follow the ones that change. */
  private evaluate(answer: Answer): ScoredAnswer | undefined {
    const { decision } = this;
    const verdict = decision.judge(answer);
    if (verdict.refusal !== undefined) return undefined;
    return this.score(answer, this.computer.strategy.evaluate(decision.view, decision.choice, verdict.answer));
  }

  private withBestRows(first: ScoredAnswer): ScoredAnswer {
    const { decision } = this;
    const { strategy } = this.computer;
    if (this.rowTries <= 0) return first;
    let best = first;
    for (const { id } of decision.rows(first.answer)) {
      // A row can change those after it, so the form is read afresh.
      const row = decision.rows(best.answer).find((each) => each.id === id);
      if (!row || row.supposes || strategy.triesRow?.(row, decision.choice) === false) continue;
      const { answer } = best;
      for (const option of row.options.filter((each) => isOpen(each) && each.id !== row.value)) {
        if (this.rowTries-- <= 0) return best;
        const scored = this.evaluate(decision.withValidRows({ ...answer, rows: { ...answer.rows, [id]: option.id } }));
        if (scored && scored.worth > best.worth) best = scored;
      }
    }
    return best;
  }

  private score(answer: Answer, evaluation: Evaluation | undefined): ScoredAnswer | undefined {
    if (!evaluation) return undefined;
    const gains = this.scorer.gainsOf(evaluation);
    const worth = totalWorth(gains);
    if (Number.isNaN(worth)) throw new Error(`${JSON.stringify(answer)} has no worth: ${JSON.stringify(gains)}`);
    return { answer, gains, worth: Math.round(this.withNoise(worth) / EPSILON) * EPSILON };
  }

  /** A weak player misjudges how good a thing is, but not whether it is good. */
  private withNoise(worth: number): number {
    const { noise } = this.computer.difficulty;
    if (noise === 0) return worth;
    const error = 1 + (noise * this.dice.roll(100)) / 100;
    return this.dice.roll(2) === 1 ? worth * error : worth / error;
  }
}

/** The best legal answer that it finds, if the strategy values any. */
export function search(computer: Computer, decision: Decision, dice: SeededDice): ScoredAnswer | undefined {
  return new Search(computer, decision, dice).run();
}
