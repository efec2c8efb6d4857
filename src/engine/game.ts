import crc from 'crc-32';
import { type Seed, SeededDice } from '../dice/generator';
import type { Answer } from './choices';
import type { Decision } from './decision';
import { type Fact, stateAfter } from './facts';
import { type Checkpoint, digestOf, type History, type Input, outcomesAmong, type Redo } from './history';
import { Match } from './match';
import type { AnyState, RuleSet, Setup } from './rule-set';
import { type Computers, hasComputer } from './seats';
import { showsSecret } from './secrets';
import type { SideId } from './sides';
import { umpireFact } from './umpire';

/** A game one step earlier. */
export interface TakeBack {
  game: Game;
  /** Whose step it was. */
  side: SideId;
  /** No die was rolled and no secret shown. */
  isFree: boolean;
}

type Past = Omit<History, 'digest' | 'redo'>;

function isStep(input: Input): boolean {
  return 'concedes' in input || 'ruling' in input || ('answer' in input && !input.automatic);
}

/** A match with its past, which is what gets saved, undone and replayed. */
export class Game {
  readonly setup: Setup;
  /** It may change at any time, and is no part of what happened. */
  computers: Computers;
  /** The match runs from the last checkpoint that this game was opened at. */
  readonly match: Match;
  private readonly checkpoints: Checkpoint[];
  /** The steps that have been undone, the next to be redone last. */
  private redoable: Redo[] = [];
  private seed: Seed;

  /** Runs from the end of `past` to its next decision; none of the last checkpoint's inputs is given. */
  private constructor(
    readonly rules: RuleSet,
    readonly past: Past,
  ) {
    const state = stateAfter(past.start, past.facts);
    const [seed, drawn] = past.checkpoints.at(-1)?.dice ?? [0, 0];
    this.setup = past.setup;
    this.computers = past.computers ?? {};
    this.seed = seed;
    this.match = new Match(rules, past.setup, new SeededDice(seed, drawn), state);
    this.checkpoints = past.checkpoints.slice(0, state.result ? undefined : -1);
    this.markCheckpoint();
  }

  static begin(rules: RuleSet, setup: Setup, seed: Seed, start = rules.begin(setup)): Game {
    return new Game(rules, { setup, start, facts: [], checkpoints: [{ facts: 0, dice: [seed, 0], inputs: [] }] });
  }

  /** If the open activation no longer plays out as it did, the game is rewound to its start. */
  static resume(
    rules: RuleSet,
    history: History,
    digest = (match: Match): number => digestOf(match.facts),
  ): { game: Game; isRewound: boolean } {
    const game = new Game(rules, history);
    const { match } = game;
    const inputs = history.checkpoints.at(-1)?.inputs ?? [];
    const isSame =
      match.start.result || inputs.length === 0 || (game.replays(inputs) && digest(match) === history.digest);
    if (!isSame) return { game: new Game(rules, history), isRewound: true };
    game.redoable = history.redo ?? [];
    return { game, isRewound: false };
  }

  get start(): AnyState {
    return this.past.start;
  }

  get state(): AnyState {
    return this.match.state;
  }

  get decision(): Decision | undefined {
    return this.match.decision;
  }

  get facts(): Fact[] {
    return [...this.past.facts, ...this.match.facts];
  }

  /** Every input since the game began, as far as they were kept. */
  get inputs(): Input[] {
    return this.checkpoints.flatMap(({ inputs }) => inputs);
  }

  /** A seed for the computer's own dice at this decision. It is made from too little of the key to give that away. */
  get botSeed(): number {
    const open = this.checkpoints.at(-1);
    return crc.str(`${String(this.seed).slice(0, 11)} ${open?.facts} ${open?.inputs.length}`) & 0xffff;
  }

  get canUndo(): boolean {
    return this.lastStep() !== undefined;
  }

  get canRedo(): boolean {
    return this.redoable.length > 0;
  }

  /** Gives an input that somebody has chosen, after which what was undone can no longer be redone. */
  takeStep(input: Input): string | undefined {
    const refusal = this.give(input);
    if (refusal === undefined) this.redoable = [];
    return refusal;
  }

  /** Returns why the input is refused, if it is. */
  give(input: Input): string | undefined {
    const open = this.checkpoints.at(-1);
    if (!open || !this.decision) return 'The game is over.';
    if ('answer' in input && input.dice !== undefined && this.decision.judge(input.answer).refusal === undefined) {
      this.seed = input.dice;
      this.match.dice = new SeededDice(input.dice);
    }
    const refusal = 'answer' in input ? this.match.answer(input.answer, input.automatic) : undefined;
    if (refusal !== undefined) return refusal;
    const ruled = 'ruling' in input ? umpireFact(this.rules, this.match, input.ruling) : undefined;
    if (typeof ruled === 'string') return ruled;
    if (ruled) this.match.overrule(ruled);
    if ('concedes' in input) this.match.concede(input.concedes);
    if ('tookBack' in input) this.match.noteTakeBack(input.tookBack);
    this.checkpoints[this.checkpoints.length - 1] = { ...open, inputs: [...open.inputs, input] };
    this.markCheckpoint();
    return undefined;
  }

  /**
   * Gives an answer that the player may yet go back on, and returns the game to go on with. That is the one before the
   * answer if it rolled a die, showed a secret, or left a game that is not `isReturnable`.
   */
  lapse(answer: Answer, isReturnable: () => boolean): Game {
    const { setup, state, rules, match, redoable } = this;
    const [drawn, told] = [this.match.dice.drawn, match.facts.length];
    if (this.takeStep({ answer, automatic: true, lapsed: true }) !== undefined) return this;
    const isFree =
      this.match.dice.drawn === drawn && !showsSecret(rules, { setup, state }, outcomesAmong(match.facts.slice(told)));
    const before = isFree && isReturnable() ? undefined : this.beforeLapse();
    if (before) before.redoable = redoable;
    return before ?? this;
  }

  /** The last input, if it lapsed. The note of a take-back does not count. */
  get lastLapse(): Input | undefined {
    const last = this.inputs.findLast((input) => !('tookBack' in input));
    return last && 'answer' in last && last.lapsed ? last : undefined;
  }

  /** The game before its last input, if that lapsed. This one is left as it is. */
  beforeLapse(): Game | undefined {
    const { lastLapse, inputs } = this;
    if (!lastLapse) return undefined;
    const index = this.checkpoints.findLastIndex((each) => each.inputs.includes(lastLapse));
    const game = this.reopened(index, this.checkpoints[index]?.inputs.indexOf(lastLapse) ?? 0);
    if (!game.decision?.choice.lapses) return undefined;
    for (const note of inputs.slice(inputs.indexOf(lastLapse) + 1)) game.give(note);
    return game;
  }

  history(): History {
    const { facts, checkpoints, setup, past, computers, redoable } = this;
    const settled = this.state.result ? facts.length : (checkpoints.at(-1)?.facts ?? 0);
    return {
      setup,
      ...((hasComputer(computers) || computers.friend) && { computers }),
      start: past.start,
      facts: facts.slice(0, settled),
      checkpoints: [...checkpoints],
      digest: digestOf(facts.slice(settled)),
      ...(redoable.length > 0 && { redo: redoable }),
    };
  }

  /** The game before its last step, with the same dice to come. This one is left as it is. */
  takeBack(): TakeBack | undefined {
    const step = this.lastStep();
    if (!step) return undefined;
    const { facts, rules, setup } = this;
    const game = this.reopened(step.checkpoint, step.input);
    const kept = game.checkpoints.at(-1)?.inputs.length ?? 0;
    const undone = this.checkpoints
      .slice(step.checkpoint)
      .flatMap(({ inputs }) => inputs)
      .slice(kept);
    const undoneOutcomes = outcomesAmong(facts.slice(game.past.facts.length)).slice(
      outcomesAmong(game.match.facts).length,
    );
    const isFree =
      !undone.some((input) => 'answer' in input && input.answer.faces) &&
      game.seed === this.seed &&
      game.match.dice.drawn === this.drawn() &&
      !showsSecret(rules, { setup, state: game.state }, undoneOutcomes);
    const first = undone.find(isStep);
    const side = first && 'concedes' in first ? first.concedes : (game.decision?.choice.side ?? 'a');
    // What the log says of earlier take-backs cannot itself be taken back.
    for (const input of undone) if ('tookBack' in input) game.give(input);
    const inputs = undone.filter((input) => !('tookBack' in input));
    const activation = this.activationWithoutInputs(step.checkpoint);
    game.redoable = [...this.redoable, { ...(activation && { activation }), inputs }];
    return { game, side, isFree };
  }

  /** The game from which the last undo is given back, which may be this one, and the inputs to give it. */
  redo(): { game: Game; inputs: Input[] } | undefined {
    const next = this.redoable.at(-1);
    if (!next) return undefined;
    const game = next.activation ? this.after(next.activation) : this;
    game.redoable = this.redoable.slice(0, -1);
    return { game, inputs: next.inputs };
  }

  private activationWithoutInputs(index: number): Redo['activation'] {
    const [from, to] = this.checkpoints.slice(index);
    if (!from || !to || from.inputs.length > 0) return undefined;
    return { facts: this.facts.slice(from.facts, to.facts), dice: to.dice };
  }

  /** The game with these facts in place of its open activation. */
  private after({ facts: added, dice }: NonNullable<Redo['activation']>): Game {
    const { checkpoints, facts: settled, ...rest } = this.history();
    const facts = [...settled, ...added];
    const closed = checkpoints.map((each) => (each === checkpoints.at(-1) ? { ...each, inputs: [] } : each));
    const opened: Checkpoint = { facts: facts.length, dice, inputs: [] };
    const game = new Game(this.rules, { ...rest, facts, checkpoints: [...closed, opened] });
    for (const input of checkpoints.at(-1)?.inputs ?? []) if ('tookBack' in input) game.give(input);
    return game;
  }

  /** A game that was opened already finished has not run its dice to their end, so its facts must tell. */
  private drawn(): number {
    const rolledSince =
      this.match.start.result && this.past.facts.slice(this.checkpoints.at(-1)?.facts).some((fact) => fact.roll);
    return rolledSince ? Number.POSITIVE_INFINITY : this.match.dice.drawn;
  }

  private markCheckpoint(): void {
    const { facts, drawn } = this.match.opening;
    const checkpoint: Checkpoint = { facts: this.past.facts.length + facts, dice: [this.seed, drawn], inputs: [] };
    if (this.decision && checkpoint.facts !== this.checkpoints.at(-1)?.facts) this.checkpoints.push(checkpoint);
  }

  /** A past checkpoint without inputs had them left out of a link, and counts as one step. */
  private lastStep(): { checkpoint: number; input: number } | undefined {
    const open = this.checkpoints.at(-1);
    const checkpoint = this.checkpoints.findLastIndex(
      (each) => each.inputs.some(isStep) || (each !== open && each.inputs.length === 0),
    );
    const inputs = this.checkpoints[checkpoint]?.inputs;
    return inputs && { checkpoint, input: Math.max(0, inputs.findLastIndex(isStep)) };
  }

  /** A checkpoint with its first few inputs given, or with none if they no longer lead to the same facts. */
  private reopened(index: number, inputs: number): Game {
    const checkpoints = this.checkpoints.slice(0, index + 1);
    const { facts: settled = 0, inputs: given = [] } = checkpoints.at(-1) ?? {};
    const past = { ...this.past, computers: this.computers, facts: this.facts.slice(0, settled), checkpoints };
    const game = new Game(this.rules, past);
    const isLegal = game.replays(given.slice(0, inputs));
    const replayed = outcomesAmong(game.match.facts);
    const isSame =
      isLegal && digestOf(replayed) === digestOf(outcomesAmong(this.facts.slice(settled)).slice(0, replayed.length));
    return isSame ? game : new Game(this.rules, past);
  }

  private replays(inputs: readonly Input[]): boolean {
    try {
      return inputs.every((input) => this.give(input) === undefined);
    } catch {
      return false;
    }
  }
}
