// The arbitrator's corrections, and the fields that a rule set offers for them.
import { isEqual, uniqBy } from 'es-toolkit';
import { withoutOne } from '../../engine/lists';
import type { Change } from './format';
import { LONGEST_REASON } from './limits';
import type { Field, Option, Value } from './pages';
import type { CampaignRules, Holding, Setting } from './rules';
import { note, type Turn } from './steps';

export const CORRECTION = 'correction';
const LONGEST_LIST = 200;

export function numberSetting(
  field: { id: string; label: string; value: number; least?: number; most: number },
  set: (value: number) => void,
): Setting {
  return { kind: 'number', least: 0, ...field, set: (value) => set(Number(value)) };
}

export function oneSetting<Id extends string>(
  field: { id: string; label: string; value: Id; options: (Option & { id: Id })[] },
  set: (value: Id) => void,
): Setting {
  return { kind: 'one', ...field, set: (value) => set(value as Id) };
}

export function listSetting<Id extends string>(
  field: { id: string; label: string; value: Id[]; options: (Option & { id: Id })[] },
  set: (value: Id[]) => void,
): Setting {
  return { kind: 'list', ...field, set: (value) => set([...(value as Id[])]) };
}

function faultOf(field: Field, value: Value): string | undefined {
  if (field.kind === 'number') {
    const fits = typeof value === 'number' && Number.isInteger(value) && value >= field.least && value <= field.most;
    return fits ? undefined : `${field.label} takes a whole number from ${field.least} to ${field.most}.`;
  }
  const ids = [value].flat();
  if (ids.length > LONGEST_LIST) return `${field.label} holds at most ${LONGEST_LIST}.`;
  const fits = Array.isArray(value) === (field.kind === 'list');
  return fits && ids.every((id) => field.options.some((option) => option.id === id))
    ? undefined
    : `That is not among the options for ${field.label}.`;
}

function differenceOf(field: Field, value: Value): string {
  if (field.kind === 'number') return `${field.value} becomes ${value}`;
  const named = (ids: readonly string[]): string =>
    ids.map((id) => field.options.find((option) => option.id === id)?.label ?? id).join(', ');
  const [before, after] = [[field.value].flat(), [value].flat().map(String)];
  if (field.kind === 'one') return `${named(before)} becomes ${named(after)}`;
  const [added, removed] = [before.reduce(withoutOne, after), after.reduce(withoutOne, before)];
  const parts = [added.length > 0 && `adds ${named(added)}`, removed.length > 0 && `removes ${named(removed)}`];
  return parts.filter(Boolean).join(', and ') || 'changes the order';
}

export function changesBetween(before: readonly Holding[], after: readonly Holding[]): Omit<Change, 'force'>[] {
  const keyOf = ({ what, fighter }: Holding): string => `${what} ${fighter}`;
  const total = (holdings: readonly Holding[], key: string): number =>
    holdings.reduce((sum, each) => sum + (keyOf(each) === key ? each.count : 0), 0);
  return uniqBy([...before, ...after], keyOf).map((each) => ({
    what: each.what,
    ...(each.fighter !== undefined && { fighter: each.fighter }),
    by: total(after, keyOf(each)) - total(before, keyOf(each)),
  }));
}

export function withReason(text: string, reason = ''): string {
  return reason.trim() ? `${text} Reason: ${reason.trim().slice(0, LONGEST_REASON)}` : text;
}

/** Returns why not, and then the turn's campaign must be thrown away. */
export function correct(
  game: CampaignRules,
  turn: Turn,
  { fighter, field, value, reason }: { fighter?: string; field: string; value: Value; reason?: string },
): string | undefined {
  const { roster } = turn.force;
  const found = game.settingsOf(turn, fighter).find(({ id }) => id === field);
  if (!found) return 'That cannot be corrected.';
  const fault = faultOf(found, value) ?? (isEqual(found.value, value) ? 'That is what it is already.' : undefined);
  if (fault) return fault;
  const subject = fighter === undefined ? turn.force.name : game.nameOf(roster, fighter);
  const text = `The arbitrator corrects ${subject}, ${found.label}: ${differenceOf(found, value)}.`;
  const before = game.holdingsOf(roster);
  found.set(value);
  const unsound = game.roster.safeParse(roster).error?.issues[0]?.message ?? game.faultIn?.(turn);
  if (unsound) return `A roster cannot hold that: ${unsound}.`;
  note(turn, CORRECTION, withReason(text, reason), {
    fighter,
    changes: changesBetween(before, game.holdingsOf(roster)),
  });
  return undefined;
}
