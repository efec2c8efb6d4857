import { useEffect } from 'react';
import { fitTable, toggleTopDown, turnTable } from '../../../store/input/camera';
import {
  beginStroke,
  dropStroke,
  endStroke,
  pickLevel,
  pickTool,
  stepPointer,
  turnPiece,
  useEditing,
} from '../../../store/workshop/table-editor';
import { keepOutOfList } from '../../parts/list-keys';
import { PALETTE } from './palette';

type EditorKey = (event: KeyboardEvent) => void;

const stepping =
  (quarterTurns: number): EditorKey =>
  ({ shiftKey }) => {
    if (shiftKey) beginStroke();
    stepPointer(quarterTurns);
  };

const lifting =
  (levels: number): EditorKey =>
  () =>
    pickLevel(useEditing.getState().level + levels);

const COMMANDS: Record<string, EditorKey> = {
  ESCAPE: () => (useEditing.getState().anchor ? dropStroke() : pickTool(undefined)),
  ' ': endStroke,
  I: stepping(0),
  L: stepping(1),
  K: stepping(2),
  J: stepping(3),
  Q: () => turnPiece(-1),
  W: () => turnPiece(1),
  ']': lifting(1),
  '[': lifting(-1),
  PAGEUP: lifting(1),
  PAGEDOWN: lifting(-1),
  T: toggleTopDown,
  R: turnTable,
  F: fitTable,
};

function onKey(event: KeyboardEvent): void {
  keepOutOfList(event);
  const focus = event.target instanceof HTMLElement ? event.target : undefined;
  if (focus?.closest('input, textarea, [role="dialog"]') || event.metaKey) return;
  // Some layouts type a bracket with AltGr, which counts as both Ctrl and Alt.
  if ((event.ctrlKey || event.altKey) && !'[]'.includes(event.key)) return;
  if (event.key === ' ' && focus?.closest('button, select')) return;
  const tool = /^Digit\d$/.test(event.code) ? PALETTE.at(Number(event.code.slice(-1)) - 1) : undefined;
  const command = COMMANDS[event.key.toUpperCase()] ?? (tool && (() => pickTool(tool.id)));
  if (!command) return;
  event.preventDefault();
  // A button or list would otherwise keep the next Space for itself.
  focus?.closest<HTMLElement>('button, select')?.blur();
  command(event);
}

export function useEditorKeys(): void {
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
