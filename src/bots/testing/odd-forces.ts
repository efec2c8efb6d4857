// Forces that nobody sensible would make, drawn from all that the builder allows.
import type { SeededDice } from '../../dice/generator';
import type { AnyForce, RuleSet } from '../../engine/rule-set';
import type { Builder, Draft } from '../../forces/builder';
import { forceFrom, withModelAdded, withTroop, withUnit } from '../../forces/drafts';
import { readField } from '../../forces/field-text';
import type { Field, PlainField, RulesField, Sheet, SheetForm, SheetPart, Value } from '../../forces/sheets';

/** Each game's notations accept some of these. */
const NOTATIONS = [
  'F',
  'F',
  'S',
  'S+9',
  'S-9',
  'Sx1',
  'Sx9',
  'PH',
  'PH-2',
  '1-1',
  '6-6',
  '12-12',
  '1-12',
  '0-0/0',
  '3-30/10',
  'undead',
  'caster',
  '1 -12',
  '200 +12',
  '8 +3, 24 -3',
];

const NAMES = ['Twin <b>{name}', 'constructor', '7', '鬼'];

/** How far a force strays from the blank sheets. */
interface BotDice {
  dice: SeededDice;
  /** Out of 10: how often a field is changed. */
  wildness: number;
  /** The most abilities in one field, and the most sheets in one part. */
  plenty: number;
}

function between(dice: SeededDice, least: number, most: number): number {
  return least + dice.roll(most - least + 1) - 1;
}

function oddPlain(field: PlainField, dice: SeededDice): Value {
  if (field.isOptional && dice.roll(3) === 1) return null;
  if (field.kind === 'flag') return dice.roll(2) === 1;
  if (field.kind === 'choice') return dice.pick(field.options)?.id ?? null;
  const written = NOTATIONS.flatMap((text) => field.notation?.read(text) ?? []);
  if (field.kind === 'text')
    return (
      readField(field, dice.pick(field.notation ? written : [...NAMES, 'W'.repeat(field.longest)]) ?? '').value ?? null
    );
  const { least, most } = field;
  return dice.pick([least, most, between(dice, least, most), between(dice, least, most), ...written]) ?? least;
}

function oddEntries({ options, most }: RulesField, { dice, plenty }: BotDice): string[] {
  const picked = Array.from({ length: between(dice, 0, Math.min(most, plenty)) }, () => dice.pick(options) ?? []);
  return [...new Set(picked.flat())].map(({ id, takes }) => (takes ? `${id}/${oddPlain(takes.field, dice)}` : id));
}

function oddValue(field: Field, usual: Value, botDice: BotDice): Value {
  if (field.kind === 'rules') return oddEntries(field, botDice);
  if (field.kind === 'notes') return ['A note'];
  return field.kind === 'miniature' || botDice.dice.roll(10) > botDice.wildness ? usual : oddPlain(field, botDice.dice);
}

/** Some are alike, as when a weapon is picked twice. */
function oddSheets({ form, least, most }: SheetPart, botDice: BotDice): Sheet[] {
  const first = oddSheet(form, botDice);
  const length = between(botDice.dice, least, Math.min(most, botDice.plenty));
  return Array.from({ length }, () => (botDice.dice.roll(3) === 1 ? first : oddSheet(form, botDice)));
}

function oddSheet({ fields, parts = [], blank }: SheetForm, botDice: BotDice): Sheet {
  return {
    values: Object.fromEntries(
      fields.map((field) => [field.key, oddValue(field, blank.values[field.key] ?? null, botDice)]),
    ),
    parts: Object.fromEntries(parts.map((part) => [part.key, oddSheets(part, botDice)])),
  };
}

/** A few models in the list for `size`. Throws if the builder's own fields lead to a file that is not sound. */
export function oddForce(rules: RuleSet, builder: Builder, size: string, dice: SeededDice): AnyForce {
  const botDice = { dice, wildness: dice.pick([2, 5, 10]) ?? 0, plenty: dice.pick([1, 3, 3, 6, 20]) ?? 0 };
  let draft: Draft = builder.draftOf(builder.blankForce());
  for (let units = between(dice, 1, 4); units > 0; units--) {
    const added = withUnit(draft, oddSheet(builder.unit, botDice));
    draft = added.draft;
    for (let models = between(dice, 1, 2); models > 0; models--)
      draft = withModelAdded(builder, draft, added.id, { size, troop: dice.pick([undefined, 0]) });
  }
  const { force, fault } = forceFrom(rules, builder, withTroop(draft, size, 0, { hasExtra: dice.roll(2) === 1 }));
  if (!force) throw new Error(fault);
  return force;
}
