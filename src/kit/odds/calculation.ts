// Exact odds, by playing the rules' own procedures on every roll that can come out differently.
import { certain, followed, mapped, merged, type Odds, type Outcome, oneDie } from '../../dice/odds';
import type { Answer, Choice } from '../../engine/choices';
import { applyPatch } from '../../engine/facts';
import type { Procedure, Reply, Step } from '../../engine/procedure';
import type { View } from '../../engine/rule-set';

/** One way in which a procedure can end. */
export interface Ending<V extends View, Result> {
  view: V;
  result: Result;
}

export interface Assumptions {
  /** The most work that is worth doing. A unit is about one step of a procedure. */
  work: number;
  /** How a player is taken to answer, if not as the question suggests. */
  answer?(choice: Choice): Answer | undefined;
}

/** The replies to a procedure's rolls so far. */
interface Path<State> {
  replies: Reply[];
  chance: number;
  /** The state after each fact so far. Paths share these, and with them whatever is remembered about a state. */
  states: State[];
}

class OutOfWork extends Error {}

/** One calculation: the work that it has left, and the questions that it has answered for the players. */
export class Calculation<V extends View> {
  readonly topics = new Set<string>();
  private readonly kept = new Map<string, unknown>();
  private work: number;

  constructor(private readonly assumptions: Assumptions) {
    this.work = assumptions.work;
  }

  /** Nothing, if it would take more work than is allowed. */
  attempt<T>(calculate: (calculation: this) => T): T | undefined {
    try {
      return calculate(this);
    } catch (error) {
      if (error instanceof OutOfWork) return undefined;
      throw error;
    }
  }

  spend(work: number): void {
    this.work -= work;
    if (this.work < 0) throw new OutOfWork('The odds take too long to work out.');
  }

  /** Works something out only the first time that its key is given. */
  once<T>(key: string, work: () => T): T {
    if (!this.kept.has(key)) this.kept.set(key, work());
    return this.kept.get(key) as T;
  }

  /** Every ending of a procedure. A generator cannot be copied, so it is run again from its start for each. */
  play<Result>(view: V, procedure: (game: V) => Procedure<Result>): Odds<Ending<V, Result>> {
    const endings: Outcome<Ending<V, Result>>[] = [];
    const open: Path<V['state']>[] = [{ replies: [], chance: 1, states: [] }];
    for (let path = open.pop(); path; path = open.pop()) endings.push(this.follow(view, procedure, path, open));
    return endings;
  }

  /** Plays a procedure on from each of some games, and merges the endings that have one key. */
  advance(games: Odds<V>, procedure: (game: V) => Procedure<unknown>, keyOf: (view: V) => unknown): Odds<V> {
    return merged(
      followed(games, (game) => mapped(this.play(game, procedure), ({ view }) => view)),
      keyOf,
    );
  }

  /** At each roll beyond the path it takes the first outcome itself, and leaves the others `open`. */
  private follow<Result>(
    { setup, state }: V,
    procedure: (game: V) => Procedure<Result>,
    { replies, chance, states }: Path<V['state']>,
    open: Path<V['state']>[],
  ): Outcome<Ending<V, Result>> {
    const game = { setup, state };
    const running = procedure(game as V);
    let [next, rolls, facts] = [running.next(), 0, 0];
    while (!next.done) {
      const step = next.value;
      let reply: Reply;
      this.spend(1);
      if (step.kind === 'fact') game.state = states[facts++] ??= applyPatch(game.state, step.fact.patch);
      else if (step.kind === 'choice') reply = this.answer(step.choice);
      else {
        if (rolls === replies.length) {
          const [own, ...others] = this.repliesTo(step);
          for (const other of others)
            open.push({ replies: [...replies, other.value], chance: chance * other.chance, states: [...states] });
          replies.push(own?.value);
          chance *= own?.chance ?? 0;
        }
        reply = replies[rolls++];
      }
      next = running.next(reply);
    }
    return { value: { view: game as V, result: next.value }, chance };
  }

  private answer(choice: Choice): Answer | undefined {
    this.topics.add(choice.topic);
    return this.assumptions.answer?.(choice) ?? choice.suggested;
  }

  private repliesTo(step: Exclude<Step, { kind: 'fact' | 'choice' }>): Odds<Reply> {
    if (step.kind === 'shuffle') throw new Error('The odds cannot follow a shuffle.');
    if (step.kind === 'odds') return mapped(step.odds(), (result) => ({ result }));
    this.spend(step.sides ** step.count);
    let throws = certain<number[]>([]);
    for (let die = 0; die < step.count; die++)
      throws = followed(throws, (faces) => mapped(oneDie(step.sides), (face) => [...faces, face]));
    return throws;
  }
}
