// The steps that every builder takes between a force's file and its draft.
import { mapValues } from 'es-toolkit';
import type { AnyForce } from '../engine/rule-set';
import type { Draft, List } from './builder';
import { filled, unlessEmpty } from './fields';
import { listOn, type Sheet } from './sheets';

/** All of a draft but its units. `listOf` converts the force's list for one size of battle. */
export function draftHeading<Listed>(
  { id, name, description, lists }: AnyForce & { lists: Record<'quick' | 'full', Listed> },
  listOf: (listed: Listed) => List,
): Omit<Draft, 'units'> {
  return { id, name, description, values: {}, lists: mapValues(lists, (listed) => listOf(listed)) };
}

/** A file's `lists`. */
export function bothLists<Listed>(listFor: (size: string) => Listed): Record<'quick' | 'full', Listed> {
  return { quick: listFor('quick'), full: listFor('full') };
}

/** The fields of a unit's file that are written as its sheet has them. */
export function unitFields(sheet: Sheet): Record<string, unknown> {
  return { ...filled(sheet.values), id: sheet.id, notes: unlessEmpty(listOn(sheet, 'notes')) };
}
