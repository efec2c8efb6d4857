/**
 * Records that earlier folders must read without importing them. An ability's hooks call procedures, and those
 * procedures ask which abilities a model has, so the table is declared among the queries and filled from `abilities/`.
 */
export interface RuleTable<Entry> {
  fill(entries: readonly Entry[]): void;
  /** In the order in which they were given, which is the order in which their hooks run. */
  all(): readonly Entry[];
  /** Nothing, for an id that is not known. */
  find(id: string): Entry | undefined;
  get(id: string): Entry;
}

/** `what` names an entry in errors: "ability". */
export function ruleTable<Entry extends { id: string }>(what: string): RuleTable<Entry> {
  let table: { list: readonly Entry[]; byId: Map<string, Entry> } | undefined;
  const filled = (): NonNullable<typeof table> => {
    if (!table) throw new Error(`The ${what} table is read before its rule set has loaded.`);
    return table;
  };
  return {
    fill(list) {
      table = { list, byId: new Map(list.map((entry) => [entry.id, entry])) };
    },
    all: () => filled().list,
    find: (id) => filled().byId.get(id),
    get(id) {
      const entry = filled().byId.get(id);
      if (!entry) throw new Error(`There is no ${what} "${id}".`);
      return entry;
    },
  };
}
