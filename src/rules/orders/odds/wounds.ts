// Wounds by arithmetic, for `parapet odds` and the computer. Neither stops counting at a trooper's last Wound.

import { added, certain, followed, meanOf, merged, type Odds } from '../../../dice/odds';
import type { Hits } from '../queries/combat/dice';
import { chanceToFail, type HitEffect, type Protection, type Save, savesAgainst } from '../queries/combat/saves';

/** Fire has no last roll. Its list stops here, beyond what any trooper survives, and the last entry takes the rest. */
const MOST_BURNS = 8;

function lossesFrom(save: Save, burnsLeft = MOST_BURNS): Odds<number> {
  if (!save.wounds) return certain(0);
  const fails = chanceToFail(save);
  const further = save.burns && burnsLeft > 1 ? lossesFrom({ ...save, skipped: false }, burnsLeft - 1) : certain(0);
  return [
    { value: 0, chance: 1 - fails },
    ...further.map(({ value, chance }) => ({ value: value + 1, chance: chance * fails })),
  ];
}

export function woundOdds(hits: Odds<Hits>, harm: HitEffect, target: Protection): Odds<number> {
  // The losses to each number of hits of one kind, from none up.
  const runsOf = (hit: keyof Hits): Odds<number>[] => {
    const one = savesAgainst(harm, target, hit)
      .map((save) => lossesFrom(save))
      .reduce(added, certain(0));
    const runs = [certain(0)];
    for (const { value } of hits) while (runs.length <= value[hit]) runs.push(added(runs.at(-1) ?? [], one));
    return runs;
  };
  const [ordinary, critical] = [runsOf('ordinary'), runsOf('critical')];
  return merged(followed(hits, (count) => added(ordinary[count.ordinary] ?? [], critical[count.critical] ?? [])));
}

/** The chance that some save that inflicts a state is failed. */
export function stateChance(hits: Odds<Hits>, harm: HitEffect, target: Protection): number {
  const spared = (hit: keyof Hits): number =>
    savesAgainst(harm, target, hit).reduce((chance, save) => chance * (save.inflicts ? 1 - chanceToFail(save) : 1), 1);
  const [ordinary, critical] = [spared('ordinary'), spared('critical')];
  return meanOf(hits, (count) => 1 - ordinary ** count.ordinary * critical ** count.critical);
}
