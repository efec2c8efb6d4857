// What hits, a fall or a task would leave of the game, found by playing the rules' own procedures.

import { derivedFrom } from '../../../battlefield/memo';
import { certain, followed, mapped, merged, type Odds } from '../../../dice/odds';
import type { Procedure } from '../../../engine/procedure';
import { Calculation } from '../../../kit/odds/calculation';
import { type HitsTaken, takeHits } from '../procedures/damage';
import type { Hits } from '../queries/combat/dice';
import { modelOf } from '../queries/models';
import type { Model, View } from '../state';

/** An attack, before its dice are thrown. */
export type HitSource = Omit<HitsTaken, 'hits' | 'victim'>;

const healthOf = derivedFrom(({ status, wounds, conditions, marker }: Model) =>
  [status, wounds, marker, ...conditions.toSorted()].join(),
);

/** Every roll that is played states its odds, so no calculation here needs a limit. */
const newCalculation = (): Calculation<View> => new Calculation({ work: Number.POSITIVE_INFINITY });

export function endingsOf(view: View, procedure: (game: View) => Procedure): Odds<View> {
  return mapped(newCalculation().play(view, procedure), (ending) => ending.view);
}

/** A victim after some attacks. Hits are played one at a time, which ends as taking them together does. */
export function oddsAfterHits(
  view: View,
  victim: string,
  sources: readonly HitSource[],
  hits: Odds<Odds<Hits>[]>,
): Odds<Model> {
  const calculation = newCalculation();
  const keyOf = (game: View): string => healthOf(modelOf(game, victim));

  const after = (game: View, source: HitSource, { ordinary, critical }: Hits): Odds<View> =>
    calculation.once(`${keyOf(game)} ${sources.indexOf(source)} ${ordinary} ${critical}`, () => {
      if (ordinary + critical === 0) return certain(game);
      const one = ordinary > 0 ? { ordinary: 1, critical: 0 } : { ordinary: 0, critical: 1 };
      if (ordinary + critical === 1)
        return calculation.advance(certain(game), (live) => takeHits(live, [{ ...source, victim, hits: one }]), keyOf);
      const rest = { ordinary: ordinary - one.ordinary, critical: critical - one.critical };
      return merged(
        followed(after(game, source, one), (next) => after(next, source, rest)),
        keyOf,
      );
    });

  const afterAll = (each: Odds<Hits>[]): Odds<View> =>
    sources.reduce(
      (games, source, at) =>
        merged(
          followed(games, (game) => followed(each[at] ?? [], (count) => after(game, source, count))),
          keyOf,
        ),
      certain(view),
    );
  return mapped(merged(followed(hits, afterAll), keyOf), (game) => modelOf(game, victim));
}
