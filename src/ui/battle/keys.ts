import { useEffect } from 'react';
import { redo, undo } from '../../store/answering';
import { useBattle } from '../../store/battle';
import { isVeiledNow, togglePeek } from '../../store/peeking';
import { isReplaying, leaveReplay, stepReplay, toggleReplay } from '../../store/replay';
import { accept, cancel, pressOffer, selectNextModel, useSelection } from '../../store/selection';
import { frameTable, shiftCut, toggleTopDown, turnTable } from '../../store/viewpoint';
import { buttonsOf } from './buttons';

const COMMANDS: Record<string, () => void> = {
  ESCAPE: () => (isReplaying() ? leaveReplay() : cancel()),
  ',': () => stepReplay(-1),
  '.': () => stepReplay(1),
  C: togglePeek,
  N: selectNextModel,
  T: toggleTopDown,
  R: turnTable,
  F: () => frameTable(),
  PAGEUP: () => shiftCut(1),
  PAGEDOWN: () => shiftCut(-1),
  ']': () => shiftCut(1),
  '[': () => shiftCut(-1),
};

function commandFor(event: KeyboardEvent): (() => void) | undefined {
  const focus = event.target instanceof Element ? event.target : undefined;
  if (focus?.closest('[role="dialog"], input:not([type="range"])')) return undefined;
  // Some layouts type a bracket with AltGr, which counts as both Ctrl and Alt.
  if (event.altKey) return '[]'.includes(event.key) ? COMMANDS[event.key] : undefined;
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  if (event.repeat && !',.'.includes(event.key)) return undefined;
  if (event.key === ' ' || event.key === 'Enter')
    return focus?.closest('button') ? undefined : isReplaying() ? toggleReplay : accept;
  // By position, since some layouts need Shift for a digit.
  const key =
    /^Digit\d$/.test(event.code) && !'[]'.includes(event.key) ? event.code.slice(-1) : event.key.toUpperCase();
  const decision = useBattle.getState().battle?.decision;
  const button =
    decision &&
    buttonsOf(decision, { ...useSelection.getState(), isVeiled: isVeiledNow() }).find((each) => each.key === key);
  return button ? () => pressOffer(button.offer, button.actor) : COMMANDS[key];
}

export function useBattleKeys(): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const command = commandFor(event);
      if (!command) return;
      event.preventDefault();
      command();
    };
    // Before a tooltip can claim Escape for itself.
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);
}
