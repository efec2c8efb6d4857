import { useEffect } from 'react';
import { redo, undo } from '../../store/answering';
import { useBattle } from '../../store/battle';
import { turnModel } from '../../store/gestures';
import { isCurtained, pressPeek, releasePeek } from '../../store/peeking';
import { isReplaying, leaveReplay, stepReplay, toggleReplay } from '../../store/replay';
import { isMeasuring, toggleRuler } from '../../store/ruler';
import { accept, cancel, pressOffer, selectNextModel, useSelection } from '../../store/selection';
import { frameTable, shiftCut, toggleTopDown, turnTable } from '../../store/viewpoint';
import { buttonsOf } from './buttons';

const COMMANDS: Record<string, () => void> = {
  ESCAPE: () => (isMeasuring() ? toggleRuler() : isReplaying() ? leaveReplay() : cancel()),
  ',': () => stepReplay(-1),
  '.': () => stepReplay(1),
  Q: () => turnModel(-1),
  W: () => turnModel(1),
  M: toggleRuler,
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
  if (focus?.closest('[role="dialog"], select, input:not([type="range"])')) return undefined;
  // Some layouts type a bracket with AltGr, which counts as both Ctrl and Alt.
  if (event.altKey) return '[]'.includes(event.key) ? COMMANDS[event.key] : undefined;
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  if (event.repeat && !',.qw'.includes(event.key)) return undefined;
  const { battle } = useBattle.getState();
  if (event.key.toUpperCase() === 'C') return () => pressPeek(event.timeStamp);
  // Space passes ordinary questions, so one press too many must not lift the curtain.
  if (isCurtained(battle)) return undefined;
  if (event.key === ' ' || event.key === 'Enter')
    return focus?.closest('button') ? undefined : isReplaying() ? toggleReplay : accept;
  // By position, since some layouts need Shift for a digit.
  const key =
    /^Digit\d$/.test(event.code) && !'[]'.includes(event.key) ? event.code.slice(-1) : event.key.toUpperCase();
  const buttons = battle?.decision ? buttonsOf(battle.decision, useSelection.getState(), battle.isVeiled) : [];
  const button = buttons.find((each) => each.key === key);
  return button ? () => pressOffer(button) : COMMANDS[key];
}

export function useBattleKeys(): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const command = commandFor(event);
      if (!command) return;
      event.preventDefault();
      command();
    };
    const listening = new AbortController();
    // Before a tooltip can claim Escape for itself.
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', onKey, options);
    addEventListener('keyup', ({ key, timeStamp }) => key.toUpperCase() === 'C' && releasePeek(timeStamp), options);
    return () => listening.abort();
  }, []);
}
