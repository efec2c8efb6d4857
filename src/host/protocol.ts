// What passes between the host and a seat. It is all plain data, and holds nothing that the seat may not know.
import type { Narration } from '../display/log';
import type { Answer, Choice, Offer } from '../engine/choices';
import type { Fact } from '../engine/facts';
import type { AnyState, StandingAnswer, View } from '../engine/rule-set';
import type { Computers, Level } from '../engine/seats';
import type { SideId } from '../engine/sides';
import type { UmpireEdit } from '../engine/umpire';
import type { StepLabel } from '../files/studies/study';

/**
 * A side with a seat to itself, as the computer or a distant friend has; the host's screen, at which people play the
 * other sides; or an onlooker's.
 */
export type Seat = SideId | 'screen' | 'onlooker';

/** What a seat sends. A side's own seat may only answer and concede. */
export type Message =
  | { type: 'answer'; question: number; answer: Answer }
  | { type: 'concede'; side: SideId }
  | { type: 'umpire'; edit: UmpireEdit }
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'take-back'; isAllowed: boolean }
  | { type: 'standing-answer'; side: SideId; topic: string; answer: StandingAnswer }
  | { type: 'free-actions'; areWanted: boolean }
  | { type: 'seat'; side: SideId; level: Level | undefined }
  | { type: 'seat-friend'; side: SideId | undefined }
  | { type: 'leave-lesson' }
  | { type: 'peek'; isOn: boolean }
  | { type: 'seal'; picks: Answer | undefined };

/** Why a message changed nothing. */
export interface Rejection {
  /** With `secret`, the answer looks legal on the covered screen, and has to be given during a peek. */
  cause: 'seat' | 'rules' | 'lesson' | 'secret';
  text: string;
}

/** A fact that has a line in the log. */
export interface LogEntry {
  line: number;
  /** Without its patch. */
  fact: Fact;
  narration: Narration;
  /** Just after the fact, concealed. */
  state: AnyState;
}

/** What the model that has just finished may still do, until the open choice is answered. */
export interface FreeActions {
  side: SideId;
  model: string;
  offers: Pick<Offer, 'id' | 'label' | 'icon'>[];
}

/** The lines of the practice board. */
export interface StudyInfo {
  steps: StepLabel[];
  /** The step on show. */
  at: number;
  isSettingUp: boolean;
}

/** How the game stands, apart from its table and its open choice. */
export interface GameInfo {
  /** It changes with the open choice, and an answer names it, so one that comes late is refused. */
  question: number;
  /** The state before the first fact, concealed. */
  start: AnyState;
  isOver: boolean;
  computers: Computers;
  canUndo: boolean;
  canRedo: boolean;
  /** An undo of this side's step would pass a roll or a secret, and waits until both sides agree. */
  takeBackOf?: SideId;
  /** By side and topic. */
  standingAnswers: Partial<Record<SideId, Record<string, StandingAnswer>>>;
  freeActions?: FreeActions;
  study?: StudyInfo;
  /** The game is being played over the network, or only looked at. This page cannot open it whole until it ends. */
  remote?: 'live' | 'snapshot';
  /** How many steps of the rule set's lesson have been taken, while it is being followed. */
  lessonStepsDone?: number;
  /** The deciding side has uncovered the screen. Through the curtain, that lasts until its private choices are made. */
  peek?: 'plain' | 'through-curtain';
}

/** The present, as one seat may see it. */
export interface SeatView {
  info: GameInfo;
  view: View;
  /** Two people share the screen, secrets are hidden and nobody peeks, so the view is an onlooker's. */
  isCovered: boolean;
  /** Whole if the view is its side's own, and otherwise covered. Absent once the game is over. */
  choice?: Choice;
  /** This seat is the one to answer. */
  isAsked: boolean;
  /** During a peek, the secret picks that the last one left. */
  sealed?: Answer;
}

/** What a seat is sent on joining, and after every change. */
export interface Update {
  /** How many lines of the seat's log still stand. The entries follow them. */
  kept: number;
  entries: LogEntry[];
  /** The entries have only just happened, and can be acted out. */
  isLive: boolean;
  present: SeatView;
}
