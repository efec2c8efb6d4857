import type { Dice } from '../dice/generator';
import type { AdvanceAnswer, Answer, Choice, Option } from './choices';
import { Decision } from './decision';
import { applyPatch, type Fact } from './facts';
import type { Procedure, Reply, Step } from './procedure';
import { realDiceChoice } from './real-dice';
import { withRoundedPaths } from './rounding';
import type { AnyForce, AnyState, Referee, Setup, View } from './rule-set';
import { opponentOf, type SideId } from './sides';

/** Steps without a decision after which the rules are taken to be looping. */
const MOST_STEPS = 100_000;

/** One game being played. Players, bots and tests all go through `answer`. */
export class Match<Force extends AnyForce = AnyForce, State extends AnyState = AnyState> {
  /** The checkpoint that `facts` start from. */
  readonly start: State;
  readonly facts: Fact[] = [];
  /** The running procedure's, before their paths were rounded. The digest of a version 1 save was made from these. */
  unroundedFacts: Fact[] = [];
  state: State;
  /** What the game is waiting for; nothing once it has a result. */
  decision: Decision<Force, State> | undefined;
  /** Where the running procedure began: the facts and dice before it. */
  opening = { facts: 0, drawn: 0 };
  private procedure: Procedure | undefined;
  /** Whether the running procedure has had an answer, even one that answered itself. */
  private isUnderWay = false;
  private lastDecider: SideId = 'a';
  /** The questions that a person has answered since the last action was chosen. */
  private answered: Choice[] = [];
  /** What each side has answered in advance during this action, by topic. */
  private settled: Partial<Record<SideId, Option['settles']>> = {};

  constructor(
    private readonly rules: Referee<Force, State>,
    readonly setup: Setup<Force>,
    public dice: Dice,
    checkpoint?: State,
  ) {
    this.start = checkpoint ?? rules.begin(setup);
    this.state = this.start;
    this.run(undefined);
  }

  /** The open question's side has had its say on the matter already, in this action. */
  get isAskingAgain(): boolean {
    const { side, once } = this.decision?.choice ?? {};
    return once !== undefined && this.answered.some((choice) => choice.side === side && choice.once === once);
  }

  /** How the open question was answered along with an earlier one, if it was. */
  get advanceAnswer(): AdvanceAnswer | undefined {
    const { choice } = this.decision ?? {};
    return choice && this.settled[choice.side]?.[choice.topic];
  }

  /** Plays on to the next decision, or returns why the answer is refused and changes nothing. */
  answer(answer: Answer, isAutomatic = false): string | undefined {
    if (!this.decision) return 'The game is over.';
    const verdict = this.decision.judge(answer);
    if (verdict.refusal !== undefined) return verdict.refusal;
    const { dice, side } = this.decision.choice;
    if (!isAutomatic) this.noteSay(this.decision, verdict.answer);
    this.lastDecider = side;
    this.isUnderWay = true;
    this.run(dice ? (verdict.answer.faces ?? this.roll(dice)) : verdict.answer);
    return undefined;
  }

  concede(side: SideId): void {
    if (this.state.result) return;
    const result = { winner: opponentOf(side), reason: `${this.setup.players[side].name} conceded.` };
    this.apply({ name: 'conceded', rule: 'concede', side, patch: { result } });
    this.decision = undefined;
  }

  /** Logs that a side took a step back with the other's leave. */
  noteTakeBack(side: SideId): void {
    this.apply({ name: 'took-back', rule: 'take-back', side });
  }

  /** Applies an umpire's edit. A procedure that has only just begun starts again, and so sees it in full. */
  overrule(fact: Fact): void {
    const { decision, opening } = this;
    const isFresh = !this.isUnderWay && opening.facts === this.facts.length && opening.drawn === this.dice.drawn;
    this.apply(fact);
    if (isFresh) {
      this.procedure = undefined;
      this.run(undefined);
    } else if (decision) this.ask(decision.choice);
  }

  viewFor(side: SideId | undefined): View<Force, State> {
    return { setup: this.setup, state: this.rules.conceal(this, side) };
  }

  private noteSay(decision: Decision<Force, State>, answer: Answer): void {
    const { side, actors, only } = decision.choice;
    this.answered.push(decision.choice);
    // An action settles nothing, and its form is dear to work out again.
    if (actors && !only) return;
    const picked = decision.rows(answer).map(({ options, value }) => options.find(({ id }) => id === value));
    for (const option of [decision.offerOf(answer), ...picked])
      this.settled[side] = { ...this.settled[side], ...option?.settles };
  }

  private apply(fact: Fact): void {
    this.state = applyPatch(this.state, fact.patch);
    this.facts.push(withRoundedPaths(fact));
    this.unroundedFacts.push(fact);
  }

  private run(first: Reply): void {
    this.decision = undefined;
    let reply = first;
    for (let steps = 0; !this.state.result && !this.decision; steps++) {
      if (steps > MOST_STEPS) throw new Error('The rules went round in a loop.');
      this.procedure ??= this.beginProcedure();
      const next = this.procedure.next(reply);
      if (next.done) this.procedure = undefined;
      reply = next.done ? undefined : this.take(next.value);
    }
  }

  private beginProcedure(): Procedure {
    this.opening = { facts: this.facts.length, drawn: this.dice.drawn };
    this.isUnderWay = false;
    this.answered = [];
    this.settled = {};
    this.unroundedFacts = [];
    return this.rules.next(this);
  }

  private roll({ count, sides }: { count: number; sides: number }): number[] {
    return Array.from({ length: count }, () => this.dice.roll(sides));
  }

  private ask(choice: Choice): undefined {
    this.decision = new Decision(this.rules, this.viewFor(choice.side), choice);
  }

  private take(step: Step): Reply {
    switch (step.kind) {
      case 'roll': {
        const { count, sides, purpose } = step;
        const isReal = this.setup.hasRealDice && purpose !== undefined && count > 0;
        return isReal ? this.ask(realDiceChoice(this.lastDecider, { count, sides, purpose })) : this.roll(step);
      }
      case 'shuffle':
        return this.dice.shuffle(step.count);
      case 'odds':
        return undefined;
      case 'choice':
        return this.pose(step.choice);
      case 'fact':
        this.apply(step.fact);
        return undefined;
    }
  }

  private pose(choice: Choice): Answer | undefined {
    if (!choice.offers) this.answered = [];
    if (choice.actors && !choice.only) this.settled = {};
    const decision = new Decision(this.rules, this.viewFor(choice.side), choice);
    const sole = decision.soleAnswer();
    if (!sole) {
      this.decision = decision;
      return undefined;
    }
    const verdict = decision.judge(sole);
    if (verdict.refusal !== undefined) throw new Error(`The only answer was refused: ${verdict.refusal}`);
    this.isUnderWay = true;
    return verdict.answer;
  }
}
