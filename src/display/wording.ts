// Putting facts, questions and numbers into words.

import type { Player, View } from '../engine/rule-set';
import type { SideId } from '../engine/sides';
import type { Line } from './text';

export type Slot = Line[number] | undefined;

export function sideSlot({ setup }: View, side: SideId | undefined): Slot {
  return side && { text: setup.players[side].name, side };
}

/** "1 die", "3 dice" */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "Wardens win", but "Cinder Pact wins". A name that a player typed is taken for a person's: "James wins". */
export function isPlural({ name, force }: Player): boolean {
  const isOfForce = name.startsWith(force.name) || /^the /i.test(name);
  const head = name.replace(/ (of .*|II|\d+|\(.*\))$/, '');
  return isOfForce && /([^aisu]s|men)$/i.test(head);
}

const PLURAL_VERBS = new Map([
  ['is', 'are'],
  ['was', 'were'],
  ['has', 'have'],
]);

function pluralVerb(verb: string): string {
  return PLURAL_VERBS.get(verb) ?? verb.replace(/ies$/, 'y').replace(/(?<=ss|sh|ch|x|o)es$|(?<!s)s$/, '');
}

/** Templates are written for a singular {side}. For a plural name, this mends the verb or the ’s beside it. */
export function agreeingWith({ setup }: View, side: SideId | undefined, template: string): string {
  if (!side || !isPlural(setup.players[side])) return template;
  return template
    .replace(/(?<=^\{side\} )[a-z]+/, pluralVerb)
    .replace(/\b([Dd])oes(?= \{side\})/, '$1o')
    .replace('{side}’s', /s$/.test(setup.players[side].name) ? '{side}’' : '{side}’s');
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

/** "5 to 3", the higher first. */
export function scoreline({ a, b }: Record<SideId, number>): string {
  return `${Math.max(a, b)} to ${Math.min(a, b)}`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
