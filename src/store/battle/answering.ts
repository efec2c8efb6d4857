// What the people at this screen send the host, to move the game on or take it back.
import type { Answer } from '../../engine/choices';
import type { StandingAnswer } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';
import type { Message, Rejection } from '../../host/protocol';
import { dismiss, notify } from '../notices';
import { useBattle } from './battle';
import { hideBriefing } from './briefing';
import { useLessonRefusal } from './lesson';
import { skipAnimation } from './playback';
import { currentSession } from './session';

export function send(message: Message): Rejection | undefined {
  return currentSession()?.host.send('screen', message);
}

/** A step is taken from the present, so it ends an animation, and the replay takes none. */
export function sendStep(message: Message): Rejection | undefined {
  skipAnimation();
  return useBattle.getState().battle?.replayAt === undefined ? send(message) : undefined;
}

export function giveAnswer(answer: Answer): void {
  const { battle } = useBattle.getState();
  if (!battle?.decision) return;
  const { question } = battle;
  hideBriefing();
  const { cause, text = '' } = send({ type: 'answer', question, answer }) ?? {};
  if (cause === 'lesson') useLessonRefusal.setState({ question, refusal: text });
  if (cause === 'secret') notify({ subject: 'covered', tone: 'plain', text });
  else dismiss('covered');
}

export function concede(side: SideId): void {
  sendStep({ type: 'concede', side });
}

export function setStandingAnswer(side: SideId, topic: string, answer: StandingAnswer): void {
  skipAnimation();
  send({ type: 'standing-answer', side, topic, answer });
}

/** Goes back to the model that has just finished, for its free actions, or on from it again. */
export function wantFreeActions(areWanted: boolean): void {
  sendStep({ type: 'free-actions', areWanted });
}

export function undo(): void {
  const text = sendStep({ type: 'undo' })?.text;
  if (text) notify({ subject: 'undo', tone: 'plain', text });
}

export function redo(): void {
  sendStep({ type: 'redo' });
}

export function answerTakeBack(isAllowed: boolean): void {
  send({ type: 'take-back', isAllowed });
}

/** Goes back a step without waiting for the players to agree. */
export function forceUndo(): void {
  send({ type: 'undo' });
  if (useBattle.getState().battle?.takeBackOf) answerTakeBack(true);
}

export function leaveLesson(): void {
  send({ type: 'leave-lesson' });
}
