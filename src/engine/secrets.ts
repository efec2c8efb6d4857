import { applyPatch, type Fact } from './facts';
import type { RuleSet, View } from './rule-set';
import { SIDES } from './sides';

/** How many values of `whole` a concealed copy has masked or left out. */
function hiddenCount(whole: unknown, seen: unknown): number {
  if (whole === seen) return 0;
  if (!(whole instanceof Object)) return 1;
  const shown = new Map(seen instanceof Object ? Object.entries(seen) : []);
  return Object.entries(whole).reduce((count, [key, value]) => count + hiddenCount(value, shown.get(key)), 0);
}

/** Whether any of these facts leaves less hidden from a side than before, so no rule set has to say which do. */
export function showsSecret(rules: RuleSet, { setup, state: start }: View, facts: readonly Fact[]): boolean {
  let state = start;
  const hidden = (): number[] => SIDES.map((side) => hiddenCount(state, rules.conceal({ setup, state }, side)));
  return facts.some((fact) => {
    const before = hidden();
    state = applyPatch(state, fact.patch);
    return hidden().some((count, side) => count < (before[side] ?? 0));
  });
}
