// The host of the practice board. It keeps every line that is played, and goes between them without asking anybody.
import { isEqual, pick } from 'es-toolkit';
import type { Seed } from '../../dice/generator';
import { Game } from '../../engine/game';
import { type History, type Input, openingStateOf } from '../../engine/history';
import type { AnyState, View } from '../../engine/rule-set';
import {
  childrenOf,
  growthOf,
  historyAt,
  LONGEST_LINE_NAME,
  leavesOf,
  MOST_STUDY_STEPS,
  pathTo,
  pruned,
  type StepLabel,
  type Study,
  type StudyStep,
  stepOf,
  writeStudy,
} from '../../files/studies/study';
import { listingOf } from '../../rules/registry';
import { Host, type HostOptions } from '../host';
import type { Message, Rejection, Seat, SeatView } from '../protocol';
import type { GameSave } from '../saving';
import { seatToAnswer } from '../seating';
import { type Before, describeStep, markOf } from './outcomes';
import { edited, type PositionEdit, type PracticeRules, startRefusal } from './position';

const FULL = `A study holds at most ${MOST_STUDY_STEPS} steps. Delete a line to play on.`;
const LABEL_KEYS = ['id', 'parent', 'name', 'text', 'outcome', 'side', 'isComputers', 'hasRolled'] as const;

function labelOf(step: StudyStep): StepLabel {
  return { ...pick(step, LABEL_KEYS), isPosition: step.position !== undefined };
}

/** The game before the next step. */
interface Recorded extends Before {
  history: History;
  inputs: number;
  decision: Game['decision'];
}

function recordOf(game: Game): Recorded {
  return { ...markOf(game), history: game.history(), inputs: game.inputs.length, decision: game.decision };
}

function positionStep(game: Game, id: number, parent?: number): StudyStep {
  const { start, facts, checkpoints, digest } = game.history();
  const text = parent === undefined ? 'The position' : 'A changed position';
  return { id, parent, text, position: start, kept: 0, facts, checkpoints, digest };
}

/** A study with nothing played yet. */
export function studyFrom(game: Game): Study {
  return { setup: game.setup, steps: [positionStep(game, 0)], at: 0 };
}

export class PracticeHost extends Host {
  private recorded: Recorded;
  /** The drafts before the one on show, for undo. */
  private earlierDrafts: AnyState[] = [];

  constructor(
    readonly kit: PracticeRules,
    private study: Study,
    game: Game,
    private readonly outer: HostOptions & { newSeed(): Seed },
  ) {
    super(game, { ...outer, onChange: () => this.record() });
    this.recorded = recordOf(this.game);
  }

  override send(seat: Seat, message: Message): Rejection | undefined {
    const { draft, steps } = this.study;
    if (message.type === 'umpire' && draft) return this.edit(message.edit);
    if (message.type === 'undo') this.undoStep();
    else if (message.type === 'redo') this.stepOn();
    else if (draft) return { cause: 'seat', text: 'The position is still being set up.' };
    else if (steps.length >= MOST_STUDY_STEPS) return { cause: 'rules', text: FULL };
    else return super.send(seat, message);
    return undefined;
  }

  override viewFor(seat: Seat): SeatView {
    const { setup, steps, at, draft } = this.study;
    const present = super.viewFor(seat);
    const study = { steps: steps.map(labelOf), at, isSettingUp: draft !== undefined };
    const info = { ...present.info, study };
    if (!draft) {
      const ways = { canUndo: stepOf(steps, at).parent !== undefined, canRedo: childrenOf(steps, at).length > 0 };
      return { ...present, info: { ...info, ...ways } };
    }
    return {
      info: { ...info, question: -1, isOver: false, canUndo: this.earlierDrafts.length > 0, canRedo: false },
      view: { setup, state: this.kit.rules.conceal({ setup, state: draft }, undefined) },
      isCovered: false,
      isAsked: false,
    };
  }

  override save(name: string): GameSave {
    const lines = leavesOf(this.study.steps).length;
    const summary = `${listingOf(this.kit.rules.id)?.name} · Study · ${lines} ${lines > 1 ? 'lines' : 'line'}`;
    const save = super.save(name);
    return {
      ...save,
      text: writeStudy(name, this.study),
      label: { summary, isFinished: false, sketch: save.label.sketch },
    };
  }

  // The lines.

  goTo(id: number, game = Game.resume(this.kit.rules, historyAt(this.study, id)).game): void {
    this.study = { ...this.study, at: id, draft: undefined };
    this.recorded = recordOf(game);
    this.outer.onChange?.();
    this.takeUp(game);
  }

  /** Along the line that was played last. */
  stepOn(): void {
    const next = this.study.draft ? undefined : childrenOf(this.study.steps, this.study.at).at(-1);
    if (next) this.goTo(next.id);
  }

  nameLine(id: number, typed: string): void {
    const name = typed.trim().slice(0, LONGEST_LINE_NAME) || undefined;
    this.change({ steps: this.study.steps.map((step) => (step.id === id ? { ...step, name } : step)) });
  }

  /** With all that follows it. Returns the way to put it back, which holds until anything else is played. */
  deleteLine(id: number): (() => void) | undefined {
    const before = this.study;
    const { parent } = stepOf(before.steps, id);
    if (parent === undefined) return undefined;
    const steps = pruned(before.steps, id);
    this.study = { ...before, steps };
    this.goTo(steps.some((step) => step.id === before.at) ? before.at : parent);
    return () => {
      if (this.study.steps === steps) this.change({ steps: before.steps });
    };
  }

  /** Back to the last decision that a person made, since the computer would only make its own again. */
  private undoStep(): void {
    const { steps, at, draft } = this.study;
    const before = pathTo(steps, at).findLast(({ isComputers }) => !isComputers)?.parent;
    if (draft) this.change({ draft: this.earlierDrafts.pop() ?? draft });
    else if (before !== undefined) this.goTo(before);
  }

  private change(change: Partial<Study>): void {
    this.study = { ...this.study, ...change };
    this.outer.onChange?.();
    this.publish();
  }

  private get nextId(): number {
    return (this.study.steps.at(-1)?.id ?? 0) + 1;
  }

  /** Files what has just been played under the step on show. The same again follows the line that has it. */
  private record(): void {
    const { game, recorded } = this;
    const { steps, at } = this.study;
    const input = game.inputs[recorded.inputs];
    this.study = { ...this.study, computers: game.computers };
    // Going back for a free action, and thinking better of it, is no step.
    if (input && !('lapsed' in input)) {
      const open = recorded.history.checkpoints.length - 1;
      const growth = growthOf(game.history(), Math.min(open, historyAt(this.study, at).checkpoints.length - 1));
      const place: StudyStep['input'] = [open, recorded.history.checkpoints[open]?.inputs.length ?? 0];
      const played = JSON.stringify([growth.checkpoints, growth.digest]);
      const known = childrenOf(steps, at).find((step) => JSON.stringify([step.checkpoints, step.digest]) === played);
      const step = known ?? { id: this.nextId, parent: at, ...this.labelFor(input), ...growth, input: place };
      this.study = { ...this.study, steps: known ? steps : [...steps, step], at: step.id };
    }
    this.recorded = recordOf(game);
    this.outer.onChange?.();
  }

  private labelFor(input: Input): Omit<StepLabel, 'id'> {
    const { game, recorded } = this;
    const { decision } = recorded;
    if (!decision || !('answer' in input)) return describeStep(game, recorded, 'A step');
    const actor = game.rules.pieces(decision.view).find(({ id }) => id === input.answer.actor)?.name;
    const offer = decision.offerOf(input.answer)?.label ?? 'A step';
    return {
      ...describeStep(game, recorded, actor ? `${actor}: ${offer}` : offer, decision.choice.side),
      side: decision.choice.side,
      ...(seatToAnswer(game, decision.choice) !== 'screen' && { isComputers: true }),
    };
  }

  // The dice.

  /** The latest roll on the way to the step on show: its answer, and the game and the step before it. */
  private lastRoll(): { parent: number; input: Extract<Input, { answer: unknown }>; before(): Game } | undefined {
    const step = pathTo(this.study.steps, this.study.at).findLast(({ hasRolled, position }) => hasRolled ?? position);
    if (step?.parent === undefined || !step.input) return undefined;
    const [index, given] = step.input;
    const { facts, checkpoints, ...rest } = historyAt(this.study, step.id);
    const open = checkpoints[index];
    const input = open?.inputs[given];
    if (!open || !input || !('answer' in input)) return undefined;
    const earlier = [...checkpoints.slice(0, index), { ...open, inputs: open.inputs.slice(0, given) }];
    const history = { ...rest, facts: facts.slice(0, open.facts), checkpoints: earlier };
    return { parent: step.parent, input, before: () => Game.resume(this.kit.rules, history, () => rest.digest).game };
  }

  /** Plays the latest roll's step again with other dice, as a new line. */
  rollAgain(dice: Seed = this.outer.newSeed()): Rejection | undefined {
    const roll = this.lastRoll();
    if (!roll || this.study.draft) return { cause: 'rules', text: 'Nothing has been rolled yet.' };
    if (this.study.steps.length >= MOST_STUDY_STEPS) return { cause: 'rules', text: FULL };
    this.goTo(roll.parent, roll.before());
    const input = { ...roll.input, dice };
    return this.guarded(input, 'screen', () => this.takeStep(input));
  }

  /** Gives the way to see how the latest roll's step would turn out with other dice. */
  trialOfLastRoll(): ((seed: number) => string) | undefined {
    const roll = this.lastRoll();
    if (!roll) return undefined;
    return (dice) => {
      const game = roll.before();
      const before = markOf(game);
      game.give({ ...roll.input, dice });
      this.automatic.giveAll(game);
      return describeStep(game, before, '').outcome ?? 'Nothing comes of it';
    };
  }

  // The position.

  /** The table as it stands, or as its activation began if something is half resolved. */
  private settledPosition(): AnyState {
    const { rules, practice } = this.kit;
    const { setup, state } = this.game;
    const now = practice.settled({ setup, state });
    if (rules.brokenInvariants({ setup, state: now }).length === 0) return now;
    return practice.settled({ setup, state: openingStateOf(this.recorded.history) });
  }

  startSettingUp(): void {
    this.earlierDrafts = [];
    this.change({ draft: this.settledPosition() });
  }

  edit(edit: PositionEdit): Rejection | undefined {
    const { setup, draft } = this.study;
    const state = draft ? edited(this.kit, { setup, state: draft }, edit) : 'The position is not being set up.';
    if (typeof state === 'string') return { cause: 'rules', text: state };
    if (draft) this.earlierDrafts.push(draft);
    this.change({ draft: state });
    return undefined;
  }

  cancelSettingUp(): void {
    this.change({ draft: undefined });
  }

  /** A changed position begins a line. It takes the place of one from which nothing was played. */
  finishSettingUp(): Rejection | undefined {
    const { rules } = this.kit;
    const { setup, draft, steps, at } = this.study;
    if (!draft || isEqual(draft, this.settledPosition())) return void this.cancelSettingUp();
    const refusal = startRefusal(rules, { setup, state: draft });
    if (refusal) return { cause: 'rules', text: refusal };
    const here = stepOf(steps, at);
    const isUnplayed = here.position !== undefined && childrenOf(steps, at).length === 0;
    const game = Game.begin(rules, setup, this.outer.newSeed(), draft);
    const step = {
      ...positionStep(game, this.nextId, isUnplayed ? here.parent : at),
      name: isUnplayed ? here.name : undefined,
    };
    this.study = { ...this.study, steps: [...(isUnplayed ? pruned(steps, at) : steps), step] };
    this.goTo(step.id);
    return undefined;
  }

  /** The position on show, between two activations, or why play could not start from it. */
  position(): View | string {
    const view = { setup: this.study.setup, state: this.study.draft ?? this.settledPosition() };
    return startRefusal(this.kit.rules, view) ?? view;
  }
}
