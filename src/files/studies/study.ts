// A study: the lines of play from a position, as a tree of steps. Like a game, it can be shown without running a rule.
import type { Fact } from '../../engine/facts';
import type { Checkpoint, History } from '../../engine/history';
import type { AnyState, Setup } from '../../engine/rule-set';
import type { Computers } from '../../engine/seats';
import type { SideId } from '../../engine/sides';
import { GAME_VERSION, STUDY_FORMAT } from '../games/game-file';
import { LONGEST_GAME_NAME } from '../limits';

export const STUDY_VERSION = 1;
export const MOST_STUDY_STEPS = 2000;
export const LONGEST_LINE_NAME = 60;
export const LONGEST_STEP_TEXT = 200;

/** What the list of lines shows of a step. */
export interface StepLabel {
  id: number;
  /** The first step has none. A parent always comes earlier in the list. */
  parent?: number;
  /** Of the line that begins here. */
  name?: string;
  text: string;
  outcome?: string;
  side?: SideId;
  isPosition?: boolean;
  isComputers?: boolean;
  hasRolled?: boolean;
}

/** What one decision adds to its parent's history. */
export interface StudyStep extends Omit<StepLabel, 'isPosition'> {
  /** A position that was set up by hand, from which the history starts afresh. */
  position?: AnyState;
  /** How many of the parent's checkpoints stand. Its own checkpoints and facts follow those. */
  kept: number;
  facts: Fact[];
  checkpoints: Checkpoint[];
  digest: number;
  /** Where its decision is in the history. */
  input?: [checkpoint: number, input: number];
}

export interface Study {
  setup: Setup;
  computers?: Computers;
  steps: StudyStep[];
  /** The step on show. */
  at: number;
  /** The position that is being set up, which need not be playable yet. */
  draft?: AnyState;
}

export function stepOf<Step extends StepLabel>(steps: readonly Step[], id: number): Step {
  const step = steps.find((each) => each.id === id);
  if (!step) throw new Error(`There is no step ${id}.`);
  return step;
}

export function childrenOf<Step extends StepLabel>(steps: readonly Step[], id: number): Step[] {
  return steps.filter(({ parent }) => parent === id);
}

/** From the first step to this one. */
export function pathTo<Step extends StepLabel>(steps: readonly Step[], id: number): Step[] {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const path: Step[] = [];
  for (let step = byId.get(id); step; step = byId.get(step.parent ?? -1)) path.push(step);
  return path.reverse();
}

/** The steps at which lines end. */
export function leavesOf<Step extends StepLabel>(steps: readonly Step[]): Step[] {
  const parents = new Set(steps.map(({ parent }) => parent));
  return steps.filter(({ id }) => !parents.has(id));
}

/** Without a step and all that follows from it. */
export function pruned<Step extends StepLabel>(steps: readonly Step[], id: number): Step[] {
  const gone = new Set<number | undefined>([id]);
  for (const step of steps) if (step.parent !== undefined && gone.has(step.parent)) gone.add(step.id);
  return steps.filter((step) => !gone.has(step.id));
}

export type Growth = Pick<StudyStep, 'position' | 'kept' | 'facts' | 'checkpoints' | 'digest'>;

type Past = Pick<History, 'start' | 'facts' | 'checkpoints' | 'digest'>;

/** A history with one more step. */
export function grown(before: Past | undefined, { position, kept, facts, checkpoints, digest }: Growth): Past {
  if (position) return { start: position, facts, checkpoints, digest };
  const parting = before?.checkpoints[kept];
  if (!before || !parting) throw new Error('A step does not follow from the one before it.');
  return {
    start: before.start,
    facts: [...before.facts.slice(0, parting.facts), ...facts],
    checkpoints: [...before.checkpoints.slice(0, kept), ...checkpoints],
    digest,
  };
}

/** The game up to a step, from the last position that was set up on the way. */
export function historyAt({ setup, computers, steps }: Study, id: number): History {
  const past = pathTo(steps, id).reduce<Past | undefined>(grown, undefined);
  if (!past) throw new Error(`There is no step ${id}.`);
  return { setup, computers, ...past };
}

/** What a history has after its first `kept` checkpoints. */
export function growthOf({ facts, checkpoints, digest }: History, kept: number): Growth {
  return { kept, facts: facts.slice(checkpoints[kept]?.facts), checkpoints: checkpoints.slice(kept), digest };
}

export function writeStudy(name: string, study: Study): string {
  return JSON.stringify({
    format: STUDY_FORMAT,
    version: STUDY_VERSION,
    // Its set-up, states and facts are those of a game of this version.
    gameVersion: GAME_VERSION,
    name: name.slice(0, LONGEST_GAME_NAME),
    ...study,
  });
}
