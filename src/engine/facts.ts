import { produce } from 'immer';
import type { Cube, Point } from '../battlefield/geometry/grid';
import type { SideId } from './sides';

/** Who and what a fact or a choice concerns. */
export interface About {
  side?: SideId;
  model?: string;
  target?: string;
  cube?: Cube;
  at?: Point;
  count?: number;
  /** A weapon, card or state, by the name that players know. */
  thing?: string;
}

export interface Modifier {
  /** The id of the rule that gives it. */
  rule: string;
  value: number;
}

export interface Roll {
  label: string;
  faces: number[];
  /** The number that a die needed, if it needed one. */
  need?: number;
  score?: number;
  /** What the modifiers were added to. */
  base?: number;
}

/** New values for part of the state. Objects merge; anything else, arrays too, replaces. */
export type Patch<T> = T extends readonly unknown[] ? T : T extends object ? { [K in keyof T]?: Patch<T[K]> } : T;

export type Detail =
  string | number | boolean | null | readonly Detail[] | { readonly [key: string]: Detail | undefined };

/** Something that happened, with its result. Nothing else changes the state. */
export interface Fact<State = unknown> extends About {
  name: string;
  /** The id of the rule that caused it. */
  rule: string;
  patch?: Patch<State>;
  roll?: Roll;
  modifiers?: Modifier[];
  /** Corners that a moving model passes on its way. */
  path?: Point[];
  /** The same for each of several models that move at once. */
  paths?: Record<string, Point[]>;
  /** Whatever else its narration needs, such as a template or the other half of an exchange. It is public. */
  detail?: Detail;
  /** Only this side may know the fact's `thing`. */
  secret?: SideId;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function merge(target: Record<string, unknown>, patch: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(patch)) {
    const current = Object.hasOwn(target, key) ? target[key] : undefined;
    if (isRecord(value) && isRecord(current)) merge(current, value);
    else if (value !== undefined) target[key] = value;
  }
}

/** Opening, telling and undoing a game each go through all of its facts, and would each make every state again. */
const applied = new WeakMap<object, { before: unknown; after: unknown }>();

/** The only reducer. It knows no rules, so a later change of rules cannot rewrite an old game. */
export function applyPatch<State>(state: State, patch: unknown): State {
  if (!isRecord(patch)) return state;
  const known = applied.get(patch);
  if (known && known.before === state) return known.after as State;
  const after = produce(state, (draft) => {
    if (isRecord(draft)) merge(draft, patch);
  });
  applied.set(patch, { before: state, after });
  return after;
}

export function stateAfter<State>(start: State, facts: readonly Fact[]): State {
  return facts.reduce((state, fact) => applyPatch(state, fact.patch), start);
}

/** A fact's public form. The patch always goes, since it may hold a whole hand or deck. */
export function factSeenBy(fact: Fact, side: SideId | undefined): Fact {
  const { patch: _patch, thing, ...open } = fact;
  return fact.secret === undefined || fact.secret === side ? { ...open, thing } : open;
}

/** Every rule that had a hand in a fact. */
export function rulesOf(fact: Fact): string[] {
  return [fact.rule, ...(fact.modifiers ?? []).map((modifier) => modifier.rule)];
}
