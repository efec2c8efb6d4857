// With secrets hidden, a side's own stay with the host until it asks to look.
import { create } from 'zustand';
import type { Choice } from '../../engine/choices';
import type { View } from '../../engine/rule-set';
import { send } from './answering';
import { type Battle, useBattle } from './battle';
import { currentSession } from './session';

/** A look that is held for longer than this ends when it is let go. A tap leaves it on. */
const HOLD_MILLISECONDS = 400;

const usePeekButton = create(() => ({ pressedAt: 0 }));

export function useIsCovered(): boolean {
  return useBattle(({ battle }) => battle?.isCovered === true);
}

/** The decision is a private one, and its side has not yet said that it has the screen to itself. */
export function isCurtained(battle: Battle | undefined): boolean {
  return battle?.isCovered === true && battle.decision?.choice.curtained === true;
}

/** `time` is the event's own, since a slow frame may hold up its handler. */
export function pressPeek(time: number): void {
  const { isCovered = false, decision } = useBattle.getState().battle ?? {};
  usePeekButton.setState({ pressedAt: time });
  send({ type: 'peek', isOn: isCovered && decision !== undefined });
}

export function releasePeek(time: number): void {
  const isHeld = time - usePeekButton.getState().pressedAt > HOLD_MILLISECONDS;
  if (isHeld && useBattle.getState().battle?.peek === 'plain') send({ type: 'peek', isOn: false });
}

/** For browser tests, which decide as the player does who knows their own hand: what a peek would show now. */
export function uncoveredChoice(): { view: View; choice: Choice } | undefined {
  return useBattle.getState().battle?.decision && currentSession()?.host.uncovered();
}
