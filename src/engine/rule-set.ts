import type { ZodType } from 'zod';
import type { Point } from '../battlefield/geometry/grid';
import type { Battlefield } from '../battlefield/terrain/format';
import type { Card, Status } from '../display/cards';
import type { Narration } from '../display/log';
import type { Appearance, Piece, Token } from '../display/pieces';
import type { Area, Preview, Prompt } from '../display/previews';
import type { Aids } from '../kit/aids';
import type { Scenario } from '../kit/scenarios/format';
import type { ScenarioHooks } from '../kit/scenarios/hooks';
import type { Progress } from '../kit/scenarios/progress';
import type { Answer, Choice, Offer, Row } from './choices';
import type { Fact } from './facts';
import type { Procedure } from './procedure';
import type { Zone } from './schemas';
import type { SideId } from './sides';

export interface Rule {
  id: string;
  name: string;
  text: string;
  /** Where we have settled or changed something, what we ruled. The rulebook marks it as ours. */
  ruling?: string;
}

export interface AnyForce {
  id: string;
  name: string;
  description: string;
}

export interface Player<Force extends AnyForce = AnyForce> {
  name: string;
  force: Force;
  /** One of the scenario's missions. With the scenario's own id it has no missions, or one is to be drawn. */
  mission: string;
}

/** Everything that is agreed before a game, in full and never by reference. */
export interface Setup<Force extends AnyForce = AnyForce> {
  rules: string;
  /** Without its battlefield and forces, which are the set-up's own. */
  scenario: Scenario;
  battlefield: Battlefield;
  /** Which of each force's lists is fielded. */
  size: string;
  players: Record<SideId, Player<Force>>;
  deployment: 'automatic' | 'by-hand';
  /** Whether each side's secrets are kept from the other. */
  secrets: 'open' | 'hidden';
  /** The option agreed for each of the catalogue's terms. */
  terms?: Record<string, string>;
  /** The players roll real dice, and type in the faces. */
  hasRealDice?: boolean;
  /** It began as the rule set's lesson. */
  isLesson?: boolean;
  /** The campaign that waits for its result, and which of its battles this is. */
  campaign?: { id: string; battle: string };
}

export interface Result {
  winner: SideId | null;
  reason: string;
}

export interface AnyState {
  result: Result | null;
  sides: Record<SideId, { zone: Zone }>;
  scenario?: Progress;
}

/** A moment of a game. Players and bots get one with the other side's secrets taken out. */
export interface View<Force extends AnyForce = AnyForce, State extends AnyState = AnyState> {
  readonly setup: Setup<Force>;
  readonly state: State;
}

/**
 * "Always" takes a question's first offer. "Never" takes its declining one for the rest of the round, "never-again" for
 * the rest of the game, and "ask-if-serious" only where the choice `isMinor`.
 */
export const STANDING_ANSWERS = ['ask', 'ask-if-serious', 'always', 'never', 'never-again'] as const;

export type StandingAnswer = (typeof STANDING_ANSWERS)[number];

/** An optional decision that comes up often enough to deserve a standing answer. */
export interface StandingQuestion {
  topic: string;
  label: string;
  /** What it can be set to. The first holds until the player changes it. */
  answers: readonly [StandingAnswer, ...StandingAnswer[]];
}

/** Something that players agree on before a game. The first option is the quick battle's. */
export interface Term {
  id: string;
  label: string;
  note?: string;
  options: readonly [{ id: string; label: string }, ...{ id: string; label: string }[]];
}

/** A unit, or a group that is fielded whole. */
export interface CrewEntry {
  name: string;
  cost: number;
  models: number;
  /** It may be picked more than once. */
  mayRepeat: boolean;
}

export interface Crews<Force extends AnyForce> {
  /** All that a force could field, that size's list first. */
  poolOf(force: Force, size: string): CrewEntry[];
  /** The force with these entries of the pool as that size's list. */
  fielding(force: Force, size: string, picks: readonly number[]): Force;
}

/** The first entry of each list makes the quick battle, with the first two forces. */
export interface Catalogue<Force extends AnyForce> {
  forces: readonly Force[];
  battlefields: readonly Battlefield[];
  scenarios: readonly Scenario[];
  /** Each side picks its own mission, among the scenarios that mix. */
  missionsDiffer?: boolean;
  crews: Crews<Force>;
  /** What the set-up screen calls the secrets that can be hidden, if the game has any. */
  secrets?: { label: string; note?: string };
  terms?: readonly Term[];
  /** What costs are counted in: "points". */
  currency: string;
  sizes: readonly { id: string; label: string }[];
  /** What a force fields at a size, for the set-up screen. */
  muster(force: Force, size: string, side: SideId): { cost: number; models: { name: string; figure: Appearance }[] };
}

/** How a game runs. */
export interface Referee<Force extends AnyForce, State extends AnyState> {
  /** Why this set-up cannot be played; empty if it can. */
  faultsOf(setup: Setup<Force>): string[];
  /** The force rules that a list breaks, each in a sentence that leaves its name out. Such a list can still be played. */
  breachesOf(force: Force, size: string): string[];
  begin(setup: Setup<Force>): State;
  /** The procedure that follows a checkpoint. `game.state` always reads the present state. */
  next(game: View<Force, State>): Procedure;
  /** The state without what this side, or an onlooker, may not know. */
  conceal(view: View<Force, State>, side: SideId | undefined): State;
  /** A choice as an onlooker's `view` would put it, if its actors depend on a secret. */
  concealChoice?(view: View<Force, State>, choice: Choice): Choice;
  /** An actor's offers, those of its `group` if it has one, or without an actor the side's own. */
  offers(view: View<Force, State>, choice: Choice, actor: string | undefined, group?: readonly string[]): Offer[];
  /** The form of an answer whose offer and target are legal. */
  rows(view: View<Force, State>, choice: Choice, answer: Answer): Row[];
  /** Why an answer is illegal although its offer, target and each row are not: its point, route or mix of rows. */
  refusalOf?(view: View<Force, State>, choice: Choice, answer: Answer): string | undefined;
  /** A few dozen points worth trying for an offer that picks one, for bots. They are cheap guesses, and get judged. */
  pointsFor?(view: View<Force, State>, choice: Choice, answer: Answer): Point[];
  /** What can never be true of a state, and is. */
  brokenInvariants(view: View<Force, State>): string[];
}

/** How a game is shown. */
export interface Presenter<Force extends AnyForce, State extends AnyState> {
  preview(view: View<Force, State>, choice: Choice, answer: Answer): Preview | undefined;
  /** The part of a slow preview that keeps up with the pointer. The whole follows when the pointer rests. */
  glance?(view: View<Force, State>, choice: Choice, answer: Answer): Preview | undefined;
  /** Where an offer that picks a point can go. The answer has an offer and who acts, and may have rows. */
  areas?(view: View<Force, State>, choice: Choice, answer: Answer): Area[];
  /** The battlefield as it stands, if play can wreck it. The same object for as long as nothing more is wrecked. */
  battlefield?(view: View<Force, State>): Battlefield;
  prompt(view: View<Force, State>, choice: Choice): Prompt;
  pieces(view: View<Force, State>): Piece[];
  tokens(view: View<Force, State>): Token[];
  card(view: View<Force, State>, model: string): Card;
  status(view: View<Force, State>): Status;
  /** Tells a fact from the view just after it. Bookkeeping has no narration. */
  tell(view: View<Force, State>, fact: Fact): Narration | undefined;
}

/** How a rule set's part of a file is checked. */
export interface Formats<Force extends AnyForce, State extends AnyState> {
  force: ZodType<Force>;
  state: ZodType<State>;
  /** What a state of the right shape names that is not there, such as a model or a cube. */
  danglingIn(view: View<Force, State>): string[];
}

/** Exact odds of an attack that is given by its numbers, for `parapet odds`. */
export interface Calculator<Question = unknown> {
  question: ZodType<Question>;
  /** The odds as JSON, and as lines to read. */
  answer(question: Question): { result: Record<string, unknown>; lines: string[] };
}

export interface RuleSet<Force extends AnyForce = AnyForce, State extends AnyState = AnyState>
  extends Referee<Force, State>,
    Presenter<Force, State> {
  id: string;
  rulebook: readonly Rule[];
  /** The rules that a force brings with it, such as its own spells. */
  rulesOf?(force: Force): Rule[];
  standingQuestions: readonly StandingQuestion[];
  catalogue: Catalogue<Force>;
  formats: Formats<Force, State>;
  scenarios: ScenarioHooks<View<Force, State>>;
  odds?: Calculator;
  aids?: Aids<Force, State>;
}
