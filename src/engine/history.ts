// What is kept of a game: plain data, from which it can be shown without running a rule.
import crc from 'crc-32';
import { stringify } from 'safe-stable-stringify';
import type { Seed } from '../dice/generator';
import type { Answer } from './choices';
import { type Fact, stateAfter } from './facts';
import type { AnyState, Setup } from './rule-set';
import type { Computers } from './seats';
import type { SideId } from './sides';
import type { UmpireEdit } from './umpire';

/**
 * An automatic answer came from a standing one or from the computer, so undo passes over it. One that `lapsed` ended
 * an activation with free actions still on offer. With `dice`, the game goes on with those in place of its own.
 */
export type Input =
  | { answer: Answer; automatic?: boolean; lapsed?: boolean; dice?: Seed }
  | { concedes: SideId }
  | { tookBack: SideId }
  | { ruling: UmpireEdit };

/** The start of a procedure that asked something, with the inputs that it got. */
export interface Checkpoint {
  /** How many facts came before it. */
  facts: number;
  dice: [seed: Seed, drawn: number];
  inputs: Input[];
}

/** What gives back one step that was undone. */
export interface Redo {
  /** An activation that came without its inputs, as in a link: its facts, and the dice after them. */
  activation?: { facts: Fact[]; dice: Checkpoint['dice'] };
  inputs: Input[];
}

export interface History {
  setup: Setup;
  computers?: Computers;
  start: AnyState;
  /** Up to the last checkpoint; in a finished game, all of them. */
  facts: Fact[];
  checkpoints: Checkpoint[];
  /** Of the facts since the last checkpoint, to tell whether its inputs still play out the same. */
  digest: number;
  /** The steps that have been undone, the next to be redone last. */
  redo?: Redo[];
}

/** The facts that changed the state or rolled dice. The rest are only lines of the log. */
export function outcomesAmong(facts: readonly Fact[]): Fact[] {
  return facts.filter(({ patch, roll }) => patch ?? roll);
}

/** It covers results alone, so that a later version may tell them differently. */
export function digestOf(facts: readonly Fact[]): number {
  return crc.str(stringify(outcomesAmong(facts).map(({ patch, roll }) => [patch, roll?.faces])));
}

/** A lesson needs its own dice and every answer since its start, so a game that has lost either is no longer one. */
export function withoutLesson({ isLesson: _isLesson, ...setup }: Setup): Setup {
  return setup;
}

/** A campaign takes the result of its own game only, and never of one that tries it again with other dice. */
export function withoutCampaign({ campaign: _campaign, ...setup }: Setup): Setup {
  return setup;
}

/** The state at the last checkpoint, when the open activation began. */
export function openingStateOf({ start, facts, checkpoints }: History): AnyState {
  return stateAfter(start, facts.slice(0, checkpoints.at(-1)?.facts));
}

/** Just the open decision, with no past. */
export function positionOf({ redo: _redo, ...history }: History): History {
  const start = stateAfter(history.start, history.facts);
  const checkpoints = history.checkpoints
    .slice(-1)
    .map((last) => ({ ...last, facts: 0, inputs: start.result ? [] : last.inputs }));
  return { ...history, setup: withoutLesson(history.setup), start, facts: [], checkpoints };
}

/** Keeps the whole replay. Undo into the past then goes back an activation at a time. */
export function withoutPastInputs({ redo: _redo, ...history }: History): History {
  const { checkpoints } = history;
  return {
    ...history,
    setup: withoutLesson(history.setup),
    checkpoints: checkpoints.map((each) => (each === checkpoints.at(-1) ? each : { ...each, inputs: [] })),
  };
}

/** The game as it stood at the last checkpoint before a fact, with dice that nobody has seen. */
export function branchOf({ redo: _redo, ...history }: History, fact: number, seed: Seed): History {
  const index = Math.max(
    0,
    history.checkpoints.findLastIndex(({ facts }) => facts <= fact),
  );
  const facts = history.checkpoints[index]?.facts ?? 0;
  const checkpoints: Checkpoint[] = [...history.checkpoints.slice(0, index), { facts, dice: [seed, 0], inputs: [] }];
  return {
    ...history,
    setup: withoutCampaign(withoutLesson(history.setup)),
    facts: history.facts.slice(0, facts),
    checkpoints,
    digest: digestOf([]),
  };
}
