// What hits, a fall or a task would leave of the game, found by playing the rules' own procedures.

import { isEqual } from 'es-toolkit';
import { derivedFrom, entryOf, latelyDerivedFrom } from '../../../battlefield/memo';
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

export function endingsOf(view: View, procedure: (game: View) => Procedure): Odds<View> {
  // Every roll that is played states its odds, so the work needs no limit.
  const calculation = new Calculation<View>({ work: Number.POSITIVE_INFINITY });
  return mapped(calculation.play(view, procedure), (ending) => ending.view);
}

/** Who fired makes no difference to what becomes of the victim. */
type AttackKind = Omit<HitSource, 'by'>;

/** What hits do depends on the victim alone, and hovering one enemy after another draws the same fire on it. */
const playedOn = derivedFrom((_: View['setup']) =>
  latelyDerivedFrom((_: Model): { kinds: AttackKind[]; endings: Map<string, Odds<Model>> } => ({
    kinds: [],
    endings: new Map(),
  })),
);

/** An attack that brings a function of its own, as poison does, is like no other, and they would pile up. */
const MOST_KINDS = 40;

function afterOneHit({ setup, state }: View, victim: Model, source: HitSource, hits: Hits): Odds<Model> {
  const view = { setup, state: { ...state, models: { ...state.models, [victim.id]: victim } } };
  const endings = endingsOf(view, (game) => takeHits(game, [{ ...source, victim: victim.id, hits }]));
  return mapped(endings, (game) => modelOf(game, victim.id));
}

/**
 * A victim after some attacks, of which only the health is to be read. Hits are played one at a time, which ends as
 * taking them together does.
 */
export function oddsAfterHits(
  view: View,
  id: string,
  sources: readonly HitSource[],
  hits: Odds<Odds<Hits>[]>,
): Odds<Model> {
  const { kinds, endings } = playedOn(view.setup)(modelOf(view, id));
  if (kinds.length > MOST_KINDS) {
    kinds.length = 0;
    endings.clear();
  }
  const kindOf = derivedFrom(({ by: _, ...kind }: HitSource): number => {
    const known = kinds.findIndex((other) => isEqual(kind, other));
    return known >= 0 ? known : kinds.push(kind) - 1;
  });

  const after = (victim: Model, source: HitSource, { ordinary, critical }: Hits): Odds<Model> => {
    if (ordinary + critical === 0 || victim.status === 'dead') return certain(victim);
    return entryOf(endings, `${healthOf(victim)} ${kindOf(source)} ${ordinary} ${critical}`, () => {
      const one = ordinary > 0 ? { ordinary: 1, critical: 0 } : { ordinary: 0, critical: 1 };
      if (ordinary + critical === 1) return merged(afterOneHit(view, victim, source, one), healthOf);
      const rest = { ordinary: ordinary - one.ordinary, critical: critical - one.critical };
      return merged(
        followed(after(victim, source, one), (next) => after(next, source, rest)),
        healthOf,
      );
    });
  };

  const afterAll = (each: Odds<Hits>[]): Odds<Model> =>
    sources.reduce(
      (victims, source, at) =>
        merged(
          followed(victims, (victim) => followed(each[at] ?? [], (count) => after(victim, source, count))),
          healthOf,
        ),
      certain(modelOf(view, id)),
    );
  return merged(followed(hits, afterAll), healthOf);
}
