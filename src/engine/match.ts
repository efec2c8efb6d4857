import type { Dice } from '../dice/generator';
import { Decision } from './answers';
import type { Answer, Choice } from './choices';
import { applyPatch, type Fact } from './facts';
import type { Procedure, Reply, Step } from './procedure';
import type { AnyForce, AnyState, Referee, Setup, View } from './rule-set';
import { opponentOf, type SideId } from './sides';

/** Steps without a decision after which the rules are taken to be looping. */
const MOST_STEPS = 100_000;

/** One game being played. Players, bots and tests all go through `answer`. */
export class Match<Force extends AnyForce = AnyForce, State extends AnyState = AnyState> {
  /** The checkpoint that `facts` start from. */
  readonly start: State;
  readonly facts: Fact[] = [];
  state: State;
  /** What the game is waiting for; nothing once it has a result. */
  decision: Decision<Force, State> | undefined;
  /** Where the running procedure began: the facts and dice before it. */
  opening = { facts: 0, drawn: 0 };
  private procedure: Procedure | undefined;

  constructor(
    private readonly rules: Referee<Force, State>,
    readonly setup: Setup<Force>,
    private readonly dice: Dice,
    checkpoint?: State,
  ) {
    this.start = checkpoint ?? rules.begin(setup);
    this.state = this.start;
    this.run(undefined);
  }

  /** Plays on to the next decision, or returns why the answer is refused and changes nothing. */
  answer(answer: Answer): string | undefined {
    if (!this.decision) return 'The game is over.';
    const verdict = this.decision.judge(answer);
    if (verdict.refusal !== undefined) return verdict.refusal;
    this.run(verdict.answer);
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

  viewFor(side: SideId | undefined): View<Force, State> {
    return { setup: this.setup, state: this.rules.conceal(this, side) };
  }

  private apply(fact: Fact): void {
    this.state = applyPatch(this.state, fact.patch);
    this.facts.push(fact);
  }

  private run(answer: Answer | undefined): void {
    this.decision = undefined;
    let reply: Reply = answer;
    for (let steps = 0; !this.state.result && !this.decision; steps++) {
      if (steps > MOST_STEPS) throw new Error('The rules went round in a loop.');
      if (!this.procedure) this.opening = { facts: this.facts.length, drawn: this.dice.drawn };
      this.procedure ??= this.rules.next(this);
      const next = this.procedure.next(reply);
      if (next.done) this.procedure = undefined;
      reply = next.done ? undefined : this.take(next.value);
    }
  }

  private take(step: Step): Reply {
    switch (step.kind) {
      case 'roll':
        return Array.from({ length: step.count }, () => this.dice.roll(step.sides));
      case 'shuffle':
        return this.dice.shuffle(step.count);
      case 'choice':
        return this.pose(step.choice);
      case 'fact':
        this.apply(step.fact);
        return undefined;
    }
  }

  private pose(choice: Choice): Answer | undefined {
    const decision = new Decision(this.rules, this.viewFor(choice.side), choice);
    const sole = decision.soleAnswer();
    if (!sole) {
      this.decision = decision;
      return undefined;
    }
    const verdict = decision.judge(sole);
    if (verdict.refusal !== undefined) throw new Error(`The only answer was refused: ${verdict.refusal}`);
    return verdict.answer;
  }
}
