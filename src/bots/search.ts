// The computer's choice: glance at many ideas, look hard at the best few, then try the rows of the very best.
// Effort is counted in those steps and never in time, so a seed gives the same game on any machine.
import type { SeededDice } from '../dice/generator';
import { type Acting, type Answer, isOpen } from '../engine/choices';
import type { Decision } from '../engine/decision';
import type { RuleSet } from '../engine/rule-set';
import type { Gain, Outlook, Strategy } from '../kit/strategy';
import { Appraisal, totalOf } from './appraisal';
import { actingsOf, ideasOf } from './ideas';
import type { Skill } from './levels';

export interface Mind {
  rules: RuleSet;
  strategy: Strategy;
  skill: Skill;
}

export interface Plan {
  answer: Answer;
  worth: number;
  gains: Gain[];
}

/** One offer of one actor gets no more hard looks than this, so that moves cannot crowd out everything else. */
const LOOKS_AT_AN_OFFER = 3;
/** Refused ideas that are put up with, for each hard look. */
const REFUSALS_A_LOOK = 3;
/** Rows are tried on this many of the best answers. */
const FINALISTS = 2;
/** Differences below this are rounding, and the earlier idea is kept. */
const GRAIN = 1e-6;

function bestFirst(plans: readonly Plan[]): Plan[] {
  return [...plans].sort((a, b) => b.worth - a.worth);
}

class Search {
  private readonly appraisal: Appraisal;
  private rowTries: number;

  constructor(
    private readonly mind: Mind,
    private readonly decision: Decision,
    private readonly dice: SeededDice,
  ) {
    this.appraisal = new Appraisal(mind, decision.view, decision.choice.side, mind.skill.wariness);
    this.rowTries = mind.skill.rowTries;
  }

  /** Turns to further actors only while it has found nothing better than doing nothing. */
  run(): Plan | undefined {
    const { actors } = this.mind.skill;
    const waiting = this.mostUrgentFirst();
    let plans = this.plansOf([{}, ...waiting.splice(0, actors)]);
    while (waiting.length > 0 && (plans[0]?.worth ?? 0) <= 0)
      plans = bestFirst([...plans, ...this.plansOf(waiting.splice(0, actors))]);
    return bestFirst(plans.slice(0, FINALISTS).map((plan) => this.withBestRows(plan)))[0];
  }

  private mostUrgentFirst(): Acting[] {
    const { strategy, skill } = this.mind;
    const actings = actingsOf(strategy, this.decision);
    if (actings.length <= skill.actors) return [...actings];
    // The die gives those with nothing urgent their turn to be considered.
    const urgencyOf = ({ actor }: Acting): number =>
      this.blurred(this.appraisal.urgency(actor)) + this.dice.roll(20) / 10;
    return actings
      .map((acting) => ({ acting, urgency: urgencyOf(acting) }))
      .sort((a, b) => b.urgency - a.urgency)
      .map(({ acting }) => acting);
  }

  private plansOf(actings: readonly Acting[]): Plan[] {
    const { decision, appraisal } = this;
    const { strategy, skill } = this.mind;
    const glanced = actings
      .flatMap((acting) =>
        ideasOf(
          { strategy, decision, headings: appraisal.headings(acting.actor), isThorough: skill.isThorough },
          acting,
        ),
      )
      .flatMap((answer) => this.weighed(answer, strategy.glance(decision.view, decision.choice, answer)) ?? []);
    return bestFirst(this.lookedAt(bestFirst(glanced)));
  }

  /** Whatever declines is always looked at, as the answer that the others have to beat. */
  private lookedAt(ideas: readonly Plan[]): Plan[] {
    const { looks } = this.mind.skill;
    const plans: Plan[] = [];
    const looksAt = new Map<string, number>();
    let refusals = 0;
    for (const { answer } of ideas) {
      const offer = `${answer.actor} ${answer.group} ${answer.offer}`;
      const had = looksAt.get(offer) ?? 0;
      const isSpent = plans.length >= looks || (refusals >= looks * REFUSALS_A_LOOK && plans.length > 0);
      if ((isSpent && !this.decision.offerOf(answer)?.declines) || had >= LOOKS_AT_AN_OFFER) continue;
      const plan = this.look(answer);
      if (plan) plans.push(plan);
      else refusals++;
      looksAt.set(offer, had + (plan ? 1 : 1 / REFUSALS_A_LOOK));
    }
    return plans;
  }

  /** The plan keeps the answer as it was given, so that rows which were left alone follow the ones that change. */
  private look(answer: Answer): Plan | undefined {
    const { decision } = this;
    const verdict = decision.judge(answer);
    if (verdict.refusal !== undefined) return undefined;
    return this.weighed(answer, this.mind.strategy.outlook(decision.view, decision.choice, verdict.answer));
  }

  private withBestRows(first: Plan): Plan {
    const { decision } = this;
    const { strategy } = this.mind;
    if (this.rowTries <= 0) return first;
    let best = first;
    for (const { id } of decision.rows(first.answer)) {
      // A row can change those after it, so the form is read afresh.
      const row = decision.rows(best.answer).find((each) => each.id === id);
      if (!row || row.supposes || strategy.weighs?.(row, decision.choice) === false) continue;
      const { answer } = best;
      for (const option of row.options.filter((each) => isOpen(each) && each.id !== row.value)) {
        if (this.rowTries-- <= 0) return best;
        const plan = this.look(decision.withValidRows({ ...answer, rows: { ...answer.rows, [id]: option.id } }));
        if (plan && plan.worth > best.worth) best = plan;
      }
    }
    return best;
  }

  private weighed(answer: Answer, outlook: Outlook | undefined): Plan | undefined {
    if (!outlook) return undefined;
    const gains = this.appraisal.gainsOf(outlook);
    const worth = totalOf(gains);
    if (Number.isNaN(worth)) throw new Error(`${JSON.stringify(answer)} has no worth: ${JSON.stringify(gains)}`);
    return { answer, gains, worth: Math.round(this.blurred(worth) / GRAIN) * GRAIN };
  }

  /** A weak player misjudges how good a thing is, but not whether it is good. */
  private blurred(worth: number): number {
    const { blur } = this.mind.skill;
    if (blur === 0) return worth;
    const error = 1 + (blur * this.dice.roll(100)) / 100;
    return this.dice.roll(2) === 1 ? worth * error : worth / error;
  }
}

/** The best legal answer that it finds, if the strategy values any. */
export function search(mind: Mind, decision: Decision, dice: SeededDice): Plan | undefined {
  return new Search(mind, decision, dice).run();
}
