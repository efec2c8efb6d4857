// What an import has to ask the player for, since the file does not say: a unit's stats, for one.

import { uniq } from 'es-toolkit';
import { readField } from './field-text';
import { keyOf } from './roster';
import type { PlainField, RulesField, Value } from './sheets';

export interface AskedField {
  /** Its answer is kept among the corrections, under this. */
  key: string;
  /** The unit's name. */
  subject: string;
  field: PlainField | RulesField;
  value: Value;
  /** The value as an answer is written. */
  text: string;
  isAnswered: boolean;
}

function valueIn(field: AskedField['field'], text: string): Value | undefined {
  if (field.kind !== 'rules') return readField(field, text).value;
  return uniq(text.split(',')).filter((id) => field.options.some((option) => option.id === id));
}

export class MissingFields {
  private readonly asked = new Map<string, AskedField>();

  constructor(private readonly answers: Readonly<Record<string, string>>) {}

  /** Units of one name get one answer. Until there is one, `otherwise` stands. */
  ask(subject: string, field: AskedField['field'], otherwise: Value): Value {
    const key = `Stats:${keyOf(subject)}:${field.key}`;
    const given = Object.hasOwn(this.answers, key) ? valueIn(field, this.answers[key] ?? '') : undefined;
    const value = given ?? otherwise;
    if (!this.asked.has(key))
      this.asked.set(key, { key, subject, field, value, text: String(value), isAnswered: given !== undefined });
    return this.asked.get(key)?.value ?? value;
  }

  get all(): AskedField[] {
    return [...this.asked.values()];
  }

  /** The units for which the player has given nothing. */
  get unanswered(): string[] {
    const answered = this.all.flatMap(({ subject, isAnswered }) => (isAnswered ? keyOf(subject) : []));
    return uniq(this.all.flatMap(({ subject }) => (answered.includes(keyOf(subject)) ? [] : subject)));
  }
}
