// Changes to a force in the making. Each gives a new draft, and `forceFrom` says whether that is a sound force.

import { capitalised } from '../display/wording';
import type { AnyForce, RuleSet } from '../engine/rule-set';
import type { Builder, Draft, DraftTroop, List, UnitSheet } from './builder';
import { idFrom } from './field-text';
import { MOST_UNITS } from './force-file';
import { nameOn, type Sheet, withValues } from './sheets';

type CheckedForce = { force: AnyForce; fault?: undefined } | { force?: undefined; fault: string };

const LONGEST_STEM = 36;

export function listIn(draft: Draft, size: string): List {
  return draft.lists[size] ?? { troops: [] };
}

/** A list in a game without Troops. */
export function plainList(units: readonly string[]): List {
  return { troops: [{ name: '', units }] };
}

/** Unit ids, one for each model. */
export function fieldedIn(draft: Draft, size: string): string[] {
  return listIn(draft, size).troops.flatMap(({ units }) => units);
}

export function withList(draft: Draft, size: string, list: Partial<List>): Draft {
  return { ...draft, lists: { ...draft.lists, [size]: { ...listIn(draft, size), ...list } } };
}

export function withTroop(draft: Draft, size: string, index: number, change: Partial<DraftTroop>): Draft {
  const troops = listIn(draft, size).troops.map((troop, at) => (at === index ? { ...troop, ...change } : troop));
  return withList(draft, size, { troops });
}

/** "Gunner", or else "Gunner 2". */
function freshName(name: string, taken: readonly string[]): string {
  const stem = name.replace(/ \d+$/, '').slice(0, LONGEST_STEM);
  let fresh = name;
  for (let nth = 2; taken.includes(fresh); nth++) fresh = `${stem} ${nth}`;
  return fresh;
}

/** Adds a unit under an id of its own, and fields it nowhere. */
export function withUnit(draft: Draft, sheet: Sheet): { draft: Draft; id: string } {
  const id = idFrom(
    sheet.id ?? nameOn(sheet),
    draft.units.map((unit) => unit.id),
  );
  return { draft: { ...draft, units: [...draft.units, { ...sheet, id }] }, id };
}

/** Adds a unit under a name that no other has. */
export function withCopy(draft: Draft, sheet: Sheet): { draft: Draft; id: string } {
  return withUnit(draft, withValues(sheet, { name: freshName(nameOn(sheet), draft.units.map(nameOn)) }));
}

export function withUnitChanged(draft: Draft, unit: UnitSheet): Draft {
  return { ...draft, units: draft.units.map((each) => (each.id === unit.id ? unit : each)) };
}

export function withoutUnit(draft: Draft, id: string): Draft {
  const lists = Object.entries(draft.lists).map(([size, list]) => [
    size,
    { ...list, troops: list.troops.map((troop) => ({ ...troop, units: troop.units.filter((each) => each !== id) })) },
  ]);
  return { ...draft, units: draft.units.filter((unit) => unit.id !== id), lists: Object.fromEntries(lists) };
}

/** Where a model goes in a list. An index past the last Troop starts a new one; with none, the builder picks. */
interface ListSlot {
  size: string;
  troop?: number;
}

/** Fields one more model of a unit. */
export function withModelAdded(builder: Builder, draft: Draft, id: string, place: ListSlot): Draft {
  const { size } = place;
  const unit = draft.units.find((each) => each.id === id);
  if (!unit) return draft;
  if (builder.areIndividuals && fieldedIn(draft, size).includes(id)) {
    const copy = withCopy(draft, unit);
    return withModelAdded(builder, copy.draft, copy.id, place);
  }
  const { troops } = listIn(draft, size);
  const index = builder.troops ? (place.troop ?? builder.troops.homeFor(draft, troops, unit) ?? troops.length) : 0;
  const home = troops[index];
  if (home) return withTroop(draft, size, index, { units: [...home.units, id] });
  const names = troops.map((troop) => troop.name);
  const name = builder.troops ? freshName(`${builder.troops.noun} ${troops.length + 1}`, names) : '';
  return withList(draft, size, { troops: [...troops, { name, units: [id] }] });
}

/** Fields one model fewer. The unit stays in the force. */
export function withModelRemoved(draft: Draft, id: string, { size, troop = 0 }: ListSlot): Draft {
  const units = listIn(draft, size).troops[troop]?.units ?? [];
  const last = units.lastIndexOf(id);
  return withTroop(draft, size, troop, { units: units.filter((_, at) => at !== last) });
}

function excessOf({ unit, mostModels, troops }: Builder, draft: Draft): string | undefined {
  const sizes = Object.keys(draft.lists);
  if (draft.units.length > MOST_UNITS) return `A force holds at most ${MOST_UNITS} ${unit.noun}s.`;
  if (sizes.some((size) => fieldedIn(draft, size).length > mostModels))
    return `A list holds at most ${mostModels} models.`;
  const counts = sizes.map((size) => listIn(draft, size).troops.filter(({ units }) => units.length > 0).length);
  return troops && Math.max(...counts) > troops.most
    ? `A list holds at most ${troops.most} ${troops.noun}s.`
    : undefined;
}

/** The force, valid by its file's schema, or else the first reason why not. */
export function forceFrom(rules: RuleSet, builder: Builder, draft: Draft): CheckedForce {
  const excess = excessOf(builder, draft);
  if (excess) return { fault: excess };
  const { data, error } = rules.formats.force.safeParse(builder.fileOf(draft));
  if (data) return { force: data };
  const { path, message } = error.issues[0] ?? { path: [], message: 'the force is not sound' };
  const text = /^(Too|Invalid) /.test(message)
    ? `${String(path.findLast((key) => typeof key === 'string'))}: ${message}`
    : message;
  return { fault: `${capitalised(text)}.` };
}
