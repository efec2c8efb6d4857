import { useEffect } from 'react';
import { firstRuleIn } from '../../display/mentions';
import { redo, undo } from '../../store/battle/answering';
import { useBattle } from '../../store/battle/battle';
import { hideBriefing, toggleBriefing } from '../../store/battle/briefing';
import { hurry, togglePause } from '../../store/battle/computer';
import { askHint } from '../../store/battle/hints';
import { isCurtained, pressPeek, releasePeek } from '../../store/battle/peeking';
import { isReplaying, stepReplay, toggleReplay } from '../../store/battle/replay';
import { openDialog } from '../../store/dialogs';
import { fitTable, shiftCut, toggleFollowing, toggleTopDown, turnTable } from '../../store/input/camera';
import { clickCursor, cycleCursor, dropCursor, liftCursor, moveCursor } from '../../store/input/cursor';
import { backOut, turnModel } from '../../store/input/gestures';
import { isMeasuring, toggleRuler } from '../../store/input/ruler';
import { accept, pressOffer, selectNextModel, useSelection } from '../../store/input/selection';
import { cycleShade, toggleEyes } from '../../store/input/sighting';
import { isUmpiring } from '../../store/input/umpire';
import { keepOutOfList } from '../parts/list-keys';
import { buttonsOf } from './decision/buttons';
import { toggleOtherActions } from './decision/other-actions';

type BattleKey = (event: KeyboardEvent) => void;

/** Keys that act again and again while they are held. */
const REPEATING = ',.QWIJKL';
const FINE_STEP_INCHES = 0.25;

function goBack(): void {
  hideBriefing();
  dropCursor();
  backOut();
}

function confirm({ shiftKey }: KeyboardEvent): void {
  if (isReplaying()) toggleReplay();
  else if (useBattle.getState().battle?.computerDecision && !isUmpiring() && !isMeasuring()) hurry();
  else if (!clickCursor(shiftKey ? 'shifted' : 'plain') && !isUmpiring() && !isMeasuring()) accept();
}

/** Opens the rulebook at the rule behind what is under the pointer or on the strip. */
function lookUp(): void {
  const rulebook = useBattle.getState().battle?.rules.rulebook ?? [];
  const { hover, draft } = useSelection.getState();
  openDialog(
    'rulebook',
    firstRuleIn(hover?.refusal, rulebook) ?? (hover?.answer ?? hover?.attempt ?? draft?.answer)?.offer,
  );
}

const stepping =
  (quarterTurns: number): BattleKey =>
  ({ shiftKey }) =>
    moveCursor(quarterTurns, shiftKey ? FINE_STEP_INCHES : undefined);

const COMMANDS: Record<string, BattleKey> = {
  ESCAPE: goBack,
  ',': () => stepReplay(-1),
  '.': () => stepReplay(1),
  '?': () => openDialog('controls'),
  A: toggleOtherActions,
  B: lookUp,
  D: toggleBriefing,
  Q: () => turnModel(-1),
  W: () => turnModel(1),
  I: stepping(0),
  L: stepping(1),
  K: stepping(2),
  J: stepping(3),
  O: () => liftCursor(1),
  U: () => liftCursor(-1),
  X: () => cycleCursor(1),
  Z: () => cycleCursor(-1),
  H: askHint,
  P: togglePause,
  M: toggleRuler,
  N: selectNextModel,
  V: toggleEyes,
  S: cycleShade,
  T: toggleTopDown,
  R: turnTable,
  F: fitTable,
  G: toggleFollowing,
  PAGEUP: () => shiftCut(1),
  PAGEDOWN: () => shiftCut(-1),
  ']': () => shiftCut(1),
  '[': () => shiftCut(-1),
};

function commandFor(event: KeyboardEvent): BattleKey | undefined {
  const focus = event.target instanceof Element ? event.target : undefined;
  if (focus?.closest('[role="dialog"], [role="menu"]')) return undefined;
  // The field for real dice has the focus all the time, and must leave undo, help and its own button their keys.
  if (focus?.closest('input:not([type="range"])') && !(focus.closest('.real-dice') && /^[bpyz?]$/i.test(event.key)))
    return undefined;
  // Some layouts type a bracket with AltGr, which counts as both Ctrl and Alt.
  if (event.altKey) return '[]'.includes(event.key) ? COMMANDS[event.key] : undefined;
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  // By position, since some layouts need Shift for a digit.
  const key =
    /^Digit\d$/.test(event.code) && !'[]'.includes(event.key) ? event.code.slice(-1) : event.key.toUpperCase();
  if (event.repeat && !REPEATING.includes(key)) return undefined;
  const { battle } = useBattle.getState();
  if (key === 'C') return () => pressPeek(event.timeStamp);
  // Space passes ordinary questions, so one press too many must not lift the curtain.
  if (isCurtained(battle)) return undefined;
  if (key === ' ' || key === 'ENTER') return focus?.closest('button, select, summary') ? undefined : confirm;
  const decision = isUmpiring() ? undefined : battle?.decision;
  const button = decision && buttonsOf(decision, useSelection.getState()).find((each) => each.key === key);
  return button ? () => pressOffer(button) : COMMANDS[key];
}

export function useBattleKeys(): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      keepOutOfList(event);
      const command = commandFor(event);
      if (!command) return;
      event.preventDefault();
      // A button that Tab has reached would otherwise keep the next Space for itself.
      if (event.target instanceof HTMLElement && event.target.matches('button, select, summary')) event.target.blur();
      command(event);
    };
    const listening = new AbortController();
    // Before a tooltip can claim Escape for itself.
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', onKey, options);
    addEventListener('keyup', ({ key, timeStamp }) => key.toUpperCase() === 'C' && releasePeek(timeStamp), options);
    return () => listening.abort();
  }, []);
}
