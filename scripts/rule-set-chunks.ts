// Left to itself, the bundler cuts a rule set into some thirty files, by which other lazy parts use each module.
// Small files compress badly, so this puts together all the modules that the same rule sets need at once.

interface ModuleGraph {
  getModuleInfo(id: string): { importers: readonly string[]; isEntry: boolean } | null;
}

const RULE_SET_INDEX = /\/src\/rules\/([^/]+)\/index\.ts$/;

/** Null leaves the choice to the bundler. */
export function ruleSetChunkOf(id: string, graph: ModuleGraph): string | null {
  const users = new Set([id]);
  for (const user of users) {
    const info = graph.getModuleInfo(user);
    if (info?.isEntry) return null;
    for (const importer of info?.importers ?? []) users.add(importer);
  }
  const ruleSets = [...users].flatMap((user) => RULE_SET_INDEX.exec(user)?.[1] ?? []);
  return ruleSets.sort().join('-') || null;
}
