// What the rules remember about a model until the Activation ends.
import type { Modifier, Patch } from '../../../engine/facts';
import type { Note, NoteEffect, State, View } from '../state';
import { keyed } from '../state/record';

export function notesOn(view: View, id: string): readonly Note[] {
  return view.state.activation?.notes[id] ?? [];
}

/** Without `about`, any note of that rule will do. */
export function noted(view: View, id: string, rule: string, about?: string): Note | undefined {
  return notesOn(view, id).find((note) => note.rule === rule && (about === undefined || note.about === about));
}

export function notesWith(view: View, id: string, effect: NoteEffect): Note[] {
  return notesOn(view, id).filter((note) => note.effect === effect);
}

export function modifiersNoted(view: View, id: string, effects: readonly NoteEffect[]): Modifier[] {
  return effects.flatMap((effect) => notesWith(view, id, effect)).map(({ rule, value = 0 }) => ({ rule, value }));
}

/** A note replaces any of the same rule about the same thing, so nothing stacks. */
export function noting(view: View, ids: string | readonly string[], note: Note): Patch<State> {
  if (!view.state.activation) return {};
  const others = (id: string): Note[] =>
    notesOn(view, id).filter(({ rule, about }) => rule !== note.rule || about !== note.about);
  return { activation: { notes: keyed([ids].flat(), (id) => [id, [...others(id), note]]) } };
}

export function forgetting(view: View, isOver: (note: Note, id: string) => boolean): Patch<State> {
  const stale = Object.entries(view.state.activation?.notes ?? {}).filter(([id, notes]) =>
    notes.some((note) => isOver(note, id)),
  );
  if (stale.length === 0) return {};
  return { activation: { notes: keyed(stale, ([id, notes]) => [id, notes.filter((note) => !isOver(note, id))]) } };
}

export function actionsOf(view: View, id: string): readonly string[] {
  return view.state.activation?.actions[id] ?? [];
}

export function hasCharged(view: View, id: string, target: string): boolean {
  return noted(view, id, 'action-charge', target) !== undefined;
}
