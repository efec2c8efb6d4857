// A miniature's recipe as fields, read from its schema so that a new part shows up by itself.

import * as z from 'zod';
import { type Miniature, miniatureSchema, type Tint } from '../../../display/miniatures';
import { emplaced, oneHanded, twoHanded } from '../../../display/miniatures/held';
import { capitalised } from '../../../display/wording';
import type { Draft } from '../../../forces/builder';
import { labelled } from '../../../forces/field-text';
import { type ChoiceField, type FlagField, type Sheet, type Value, withValues } from '../../../forces/sheets';

export type Colouring = 'paint' | 'tint';

const STARTERS: Record<string, object> = {
  figure: { outfit: 'fatigues', head: 'visor', holds: 'carbine' },
  rider: { mount: 'horse', outfit: 'mail', head: 'plumed', holds: ['lance', 'kite-shield'] },
  beast: { body: 'hound', head: 'jaws' },
  machine: { chassis: 'strider', main: 'gun' },
};
const LABELS: Record<string, string> = { main: 'Main weapon', second: 'Second weapon' };

function choice(key: string, label: string, ids: readonly string[], isOptional = false): ChoiceField {
  const options = ids.toSorted().map(labelled);
  return { kind: 'choice', key, label, options, isOptional };
}

function handsOf({ kind }: Miniature, holds: unknown): ChoiceField[] {
  const both = [...twoHanded.options, ...(kind === 'figure' ? emplaced.options : [])];
  const first = choice('right', 'Holds', [...oneHanded.options, ...both]);
  return Array.isArray(holds) ? [first, choice('left', 'Other hand', oneHanded.options)] : [first];
}

export function recipeFields(miniature: Miniature): (ChoiceField | FlagField)[] {
  const shape = miniatureSchema.options.find((option) => option.shape.kind.value === miniature.kind)?.shape ?? {};
  const parts = Object.entries<z.ZodType>(shape).flatMap(([key, schema]): (ChoiceField | FlagField)[] => {
    const inner = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault ? schema.unwrap() : schema;
    const label = LABELS[key] ?? capitalised(key);
    if (key === 'holds' && 'holds' in miniature) return handsOf(miniature, miniature.holds);
    if (inner instanceof z.ZodBoolean) return [{ kind: 'flag', key, label }];
    const isPart = inner instanceof z.ZodEnum && key !== 'tint' && key !== 'paint';
    return isPart ? [choice(key, label, inner.options.map(String), schema instanceof z.ZodOptional)] : [];
  });
  return [choice('kind', 'Kind', [...new Set([...Object.keys(STARTERS), miniature.kind])]), ...parts];
}

export function recipeValues(miniature: Miniature): Sheet['values'] {
  const [right = null, left = null] = 'holds' in miniature ? [miniature.holds].flat() : [];
  return { ...miniature, right, left };
}

export function withPart(miniature: Miniature, key: string, value: Value): Miniature {
  const { right, left, tint, paint }: Sheet['values'] = { ...recipeValues(miniature), [key]: value };
  if (key === 'kind')
    return miniatureSchema.safeParse({ ...STARTERS[String(value)], kind: value, tint, paint }).data ?? miniature;
  const holds = oneHanded.safeParse(right).success ? [right, left ?? 'nothing'] : right;
  const parts = Object.entries({ ...miniature, [key]: value, holds }).filter(([, part]) => part);
  return miniatureSchema.safeParse(Object.fromEntries(parts)).data ?? miniature;
}

export function miniatureOn({ values }: Sheet, key: string): Miniature | undefined {
  const value = values[key];
  return value instanceof Object && 'kind' in value ? value : undefined;
}

export function colourOf(miniature: Miniature | undefined, colouring: Colouring): Tint | null {
  return (miniature && miniature.kind !== 'marker' && miniature[colouring]) || null;
}

/** The colour that every unit has: null for none, and undefined if they differ. */
export function sharedColour({ units }: Draft, colouring: Colouring): Tint | null | undefined {
  const [first, ...others] = new Set(units.map((unit) => colourOf(miniatureOn(unit, 'miniature'), colouring)));
  return others.length === 0 ? first : undefined;
}

/** Recolours every miniature on a sheet. */
export function coloured(sheet: Sheet, colouring: Colouring, colour: Tint | null): Sheet {
  const changed = Object.keys(sheet.values).flatMap((key) => {
    const miniature = miniatureOn(sheet, key);
    return miniature ? [[key, withPart(miniature, colouring, colour)]] : [];
  });
  return withValues(sheet, Object.fromEntries(changed));
}
