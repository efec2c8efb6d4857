// Exact odds of how one model is left, by playing an attack's own effects on every roll.

import { sumBy } from 'es-toolkit';
import { entryOf } from '../../../battlefield/memo';
import { certain, followed, mapped, merged, type Odds } from '../../../dice/odds';
import type { Procedure } from '../../../engine/procedure';
import { perModel } from '../../../kit/memory';
import { Calculation } from '../../../kit/odds/calculation';
import type { Effect } from '../procedures/combat/effects';
import { isOnTable, modelOf } from '../queries/models';
import { weaponsLeft } from '../queries/weapons';
import type { Model, View } from '../state';

/** One way in which a model may be left. */
export interface ModelOutcome {
  model: Model;
  isDead: boolean;
  hasBlownUp: boolean;
  isThrown: boolean;
}

export interface Forecast {
  view: View;
  /** As it is beforehand. */
  victim: Model;
  odds: Odds<ModelOutcome>;
}

/** An outcome with a game that goes with it, and the odds after each effect that has been played from there. */
interface PlayedOutcome extends ModelOutcome {
  view: View;
  played: WeakMap<Effect['procedure'], Map<string, Odds<PlayedOutcome>>>;
}

/** Where a throw ends, and which weapon is lost, make no difference to the effects that follow. */
function keyOf({ model, isDead, hasBlownUp, isThrown }: ModelOutcome): string {
  if (isDead) return `${hasBlownUp}`;
  const { injuries, aggression, burning, overwatch, item, faults, weapons } = model;
  const lost = Object.values(weapons).filter(({ gone }) => gone).length;
  return `${injuries} ${aggression} ${burning} ${overwatch} ${item} ${isThrown} ${faults.toSorted()} ${lost}`;
}

/** Runs an effect for as long as the model lives, and returns the names of the facts about it. */
function* whileAlive(game: View, id: string, { procedure, details }: Effect): Procedure<string[]> {
  const names: string[] = [];
  const running = procedure(game, id, details);
  for (let next = running.next(); !next.done; ) {
    const step = next.value;
    if (step.kind === 'fact' && step.fact.model === id) names.push(step.fact.name);
    const reply = yield step;
    if (!isOnTable(modelOf(game, id))) break;
    next = running.next(reply);
  }
  return names;
}

/** Many rolls lead to the same outcome and then the same effect, so each such pair is played once. */
class Forecaster {
  private readonly calculation = new Calculation<View>({ work: Number.POSITIVE_INFINITY });
  private readonly outcomes = new Map<string, PlayedOutcome>();
  private readonly start: Odds<PlayedOutcome>;

  constructor(
    view: View,
    private readonly id: string,
  ) {
    this.start = certain(this.outcomeIn(view, false, false));
  }

  after(effects: readonly Effect[]): Odds<PlayedOutcome> {
    let odds = this.start;
    for (const effect of effects) odds = merged(followed(odds, (from) => this.play(from, effect)));
    return odds;
  }

  private play(from: PlayedOutcome, effect: Effect): Odds<PlayedOutcome> {
    if (from.isDead) return certain(from);
    const known = from.played.get(effect.procedure) ?? new Map<string, Odds<PlayedOutcome>>();
    from.played.set(effect.procedure, known);
    return entryOf(known, JSON.stringify(effect.details), () => {
      const endings = this.calculation.play(from.view, (game) => whileAlive(game, this.id, effect));
      return merged(
        mapped(endings, ({ view, result: names }) =>
          this.outcomeIn(
            view,
            from.isThrown || names.includes('is-thrown'),
            names.includes('blows-up') || names.includes('is-abandoned'),
          ),
        ),
      );
    });
  }

  private outcomeIn(view: View, isThrown: boolean, hasBlownUp: boolean): PlayedOutcome {
    const model = modelOf(view, this.id);
    const outcome = { model, isDead: !isOnTable(model), hasBlownUp, isThrown };
    return entryOf(this.outcomes, keyOf(outcome), () => ({ ...outcome, view, played: new WeakMap() }));
  }
}

const forecasterOf = perModel((view: View, { id }: Model) => new Forecaster(view, id));

/** `cases` are the lists of effects that may happen to the model. With whatever chance they leave, nothing does. */
export function forecastOf(view: View, victim: Model, cases: Odds<readonly Effect[]>): Forecast {
  const forecaster = forecasterOf(view, victim);
  const spared = { value: [], chance: Math.max(0, 1 - sumBy(cases, ({ chance }) => chance)) };
  return { view, victim, odds: merged(followed([...cases, spared], (effects) => forecaster.after(effects))) };
}

/** For an effect that rolls its own dice, such as a fall. */
export function forecastAfter(view: View, victim: Model, only: Effect): Forecast {
  return forecastOf(view, victim, certain([only]));
}

/** The lasting damage that a Vehicle has gained. */
export function newFaults({ view, victim }: Forecast, { model }: ModelOutcome): number {
  const weaponsLost = weaponsLeft(view, victim).length - weaponsLeft(view, model).length;
  return model.faults.length - victim.faults.length + weaponsLost;
}
