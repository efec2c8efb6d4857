// What the person at the practice board does with its lines, its dice and its position.
import type { Point } from '../../battlefield/geometry/grid';
import type { Seed } from '../../dice/generator';
import type { RuleSet } from '../../engine/rule-set';
import type { PositionEdit } from '../../host/practice/position';
import { PracticeHost } from '../../host/practice/practice-host';
import type { Rejection } from '../../host/protocol';
import { useOpponent } from '../battle/computer';
import { skipAnimation } from '../battle/playback';
import { leaveReplay } from '../battle/replay';
import { currentSession } from '../battle/session';
import { stopUmpiring, useUmpiring } from '../input/umpire';
import { dismiss, notify } from '../notices';
import { savePosition } from '../workshop/receive-scenario';

/** The open board, with the screen brought up to its present. */
export function board(): PracticeHost | undefined {
  const host = currentSession()?.host;
  return host instanceof PracticeHost ? host : undefined;
}

function withBoard(act: (host: PracticeHost) => Rejection | undefined): void {
  const host = board();
  skipAnimation();
  leaveReplay();
  const refusal = host && act(host);
  if (refusal) notify({ subject: 'practice', tone: 'plain', text: refusal.text });
  else dismiss('practice');
}

/** The computer waits there, or it would at once play on from any step of its own. */
export function goToStep(id: number): void {
  withBoard((host) => {
    useOpponent.setState({ isPaused: true });
    host.goTo(id);
  });
}

export function rollAgain(dice?: Seed): void {
  withBoard((host) => host.rollAgain(dice));
}

export function deleteLine(id: number, name: string): void {
  const run = board()?.deleteLine(id);
  if (run)
    notify({ subject: 'practice', tone: 'plain', text: `"${name}" is deleted.`, action: { label: 'Undo', run } });
}

export function saveAsScenario(rules: RuleSet): void {
  const position = board()?.position();
  if (typeof position === 'string') notify({ subject: 'practice', tone: 'plain', text: position });
  else if (position) savePosition(rules, position);
}

export function startSettingUp(): void {
  withBoard((host) => void host.startSettingUp());
}

export function editPosition(edit: PositionEdit): void {
  useUmpiring.setState({ refusal: board()?.edit(edit)?.text });
}

/** Each click on the floor then puts one more down. */
export function takeInHand(label: string, editAt: (at: Point) => PositionEdit): void {
  useUmpiring.setState({ isOn: true, placing: { label, place: (at) => editPosition(editAt(at)) } }, true);
}

export function finishSettingUp(): void {
  const refusal = board()?.finishSettingUp()?.text;
  if (refusal) useUmpiring.setState({ refusal });
  else stopUmpiring();
}

export function cancelSettingUp(): void {
  board()?.cancelSettingUp();
  stopUmpiring();
}
