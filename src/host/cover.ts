import type { Answer, Choice } from '../engine/choices';
import { coveredDecision, withSealedPicks } from '../engine/covering';
import type { Decision } from '../engine/decision';
import type { Game } from '../engine/game';
import type { SideId } from '../engine/sides';
import { needsPeek, PEEK_FIRST } from './needs-peek';
import type { GameInfo, Rejection } from './protocol';

/**
 * The cover over a screen that two people share while secrets are hidden. The screen is sent an onlooker's view
 * until the deciding side peeks, so nothing that it draws can give a secret away.
 */
export class ScreenCover {
  /** Secret picks for the answer on the strip, made during a peek that has ended. They are played but never drawn. */
  sealed: Answer | undefined;
  private peeker: { side: SideId; isThroughCurtain: boolean } | undefined;
  private covered: Decision | undefined;

  get peek(): GameInfo['peek'] {
    return this.peeker && (this.peeker.isThroughCurtain ? 'through-curtain' : 'plain');
  }

  /** Uncovers the screen for a choice's side, or without one covers it again. */
  setPeek(choice: Choice | undefined): void {
    this.peeker = choice && { side: choice.side, isThroughCurtain: choice.curtained === true };
  }

  /** A peek ends when the other side gets a choice, or when the private ones are over. */
  moveOnTo(choice: Choice | undefined): void {
    const { side, isThroughCurtain } = this.peeker ?? {};
    if (choice?.side !== side || (isThroughCurtain && !choice?.curtained)) this.peeker = undefined;
    this.sealed = undefined;
    this.covered = undefined;
  }

  /** The open decision as an onlooker has it. It is one object, so what the rules work out from its view is kept. */
  decisionOver({ rules, match }: Game, real: Decision): Decision {
    this.covered ??= coveredDecision(rules, match.viewFor(undefined), real.choice);
    return this.covered;
  }

  /** What to give the game for an answer from the covered screen: that answer, its defaults and its sealed picks. */
  realAnswer(game: Game, real: Decision, answer: Answer): Answer | Rejection {
    const covered = this.decisionOver(game, real);
    const verdict = covered.judge(answer);
    if (verdict.refusal !== undefined) return { cause: 'rules', text: verdict.refusal };
    if (needsPeek(covered, game.rules.pieces(covered.view), answer)) return { cause: 'secret', text: PEEK_FIRST };
    const whole = { ...answer, rows: { ...verdict.answer.rows, ...withSealedPicks(real, answer, this.sealed).rows } };
    const isLegal = real.judge(whole).refusal === undefined;
    return isLegal ? whole : { cause: 'secret', text: 'That cannot be played as it stands. Peek, with C, to see why.' };
  }
}
