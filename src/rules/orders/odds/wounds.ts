// Exact chances of wounds and states, from the chances of hits.

import type { Distribution } from '../../../dice/distribution';
import type { Hits } from '../queries/combat/dice';
import { chanceToFail, type Harm, type Protection, type Save, savesAgainst } from '../queries/combat/saves';

/** Fire has no last roll. Its list stops here, beyond what any trooper survives, and the last entry takes the rest. */
const MOST_BURNS = 8;

export type HitChances = readonly (Hits & { chance: number })[];

export function together(a: Distribution, b: Distribution): Distribution {
  const total = new Array<number>(a.length + b.length - 1).fill(0);
  for (const [i, p] of a.entries()) for (const [j, q] of b.entries()) total[i + j] = (total[i + j] ?? 0) + p * q;
  return total;
}

function lossesFrom(save: Save, burnsLeft = MOST_BURNS): Distribution {
  if (!save.wounds) return [1];
  const fails = chanceToFail(save);
  const further = save.burns && burnsLeft > 1 ? lossesFrom({ ...save, skipped: false }, burnsLeft - 1) : [1];
  return [1 - fails, ...further.map((chance) => chance * fails)];
}

/** The chance of each number of wounds, with no regard to how many the target has. */
export function woundChances(hits: HitChances, harm: Harm, target: Protection): Distribution {
  const perHit = (hit: keyof Hits): Distribution =>
    savesAgainst(harm, target, hit).reduce<Distribution>((sum, save) => together(sum, lossesFrom(save)), [1]);
  const [ordinary, critical] = [perHit('ordinary'), perHit('critical')];
  const total = [1 - hits.reduce((sum, { chance }) => sum + chance, 0)];
  for (const outcome of hits) {
    const each = [...Array(outcome.ordinary).fill(ordinary), ...Array(outcome.critical).fill(critical)];
    for (const [lost, chance] of each.reduce<Distribution>(together, [1]).entries())
      total[lost] = (total[lost] ?? 0) + chance * outcome.chance;
  }
  return total;
}

/** The chance that some save that inflicts a state is failed. */
export function stateChance(hits: HitChances, harm: Harm, target: Protection): number {
  const spared = (hit: keyof Hits): number =>
    savesAgainst(harm, target, hit).reduce((chance, save) => chance * (save.inflicts ? 1 - chanceToFail(save) : 1), 1);
  const [ordinary, critical] = [spared('ordinary'), spared('critical')];
  return hits.reduce((sum, hit) => sum + hit.chance * (1 - ordinary ** hit.ordinary * critical ** hit.critical), 0);
}
