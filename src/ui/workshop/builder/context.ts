// What every part of the force builder works with.
import { createContext, use } from 'react';
import type { AnyForce, RuleSet } from '../../../engine/rule-set';
import type { Builder, Draft } from '../../../forces/builder';
import type { Sheet } from '../../../forces/sheets';

/** A unit of the player's, or one `from` the catalogue. */
export interface ShownUnit {
  unit: string;
  from?: AnyForce;
  /** It was just made, so its name is ready to be typed over. */
  isNew?: boolean;
}

export interface ForceEditor {
  rules: RuleSet;
  builder: Builder;
  force: AnyForce;
  draft: Draft;
  /** The list that is being filled. */
  size: string;
  setSize(size: string): void;
  shown: ShownUnit | undefined;
  /** With nothing, shows the force itself. */
  show(shown?: ShownUnit): void;
  /** Stores a change, or says why the force's file cannot hold it. */
  attempt(draft: Draft, topic?: string): string | undefined;
  /** The same for a click, which has no field to show the reason under. Says whether it was stored. */
  change(draft: Draft): boolean;
}

/** Stores a changed sheet, or says why not. Typing gives a topic, so that one undo takes back the whole word. */
export type Write = (sheet: Sheet, topic?: string) => string | undefined;

export const ForceEditorContext = createContext<ForceEditor | undefined>(undefined);

export function useForceEditor(): ForceEditor {
  const editor = use(ForceEditorContext);
  if (!editor) throw new Error('This belongs inside the force builder.');
  return editor;
}
