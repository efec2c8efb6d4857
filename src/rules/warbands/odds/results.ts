import { uniq } from 'es-toolkit';
import { certain, followed, happens, mapped, merged, type Odds } from '../../../dice/odds';
import type { Answer, Choice } from '../../../engine/choices';
import { Calculation } from '../../../kit/odds/calculation';
import type { Attack } from '../abilities/hooks';
import { burn } from '../procedures/spending';
import { type ActionsSpent, burnsForActions, isDominated } from '../queries/actions';
import { modelOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import type { Model, View } from '../state';
import { advance, blowsOn, linksIn, struck } from './blows';

/** How an action can end for each model that it concerns. Only that model is to be read from each game. */
export type Endings = Map<string, Odds<View>>;

/** Nothing, if it would take more than that much work. Questions are answered as suggested, but nobody Rampages. */
export function calculate<T>(work: number, calculating: (calculation: Calculation<View>) => T): T | undefined {
  const answer = ({ topic }: Choice): Answer | undefined => (topic === 'rampage' ? { offer: 'no' } : undefined);
  return new Calculation<View>({ work, answer }).attempt(calculating);
}

/** The worst that has befallen a model: "destroyed", "hurt", a state that it has gained, or "unhurt". */
export function worstResultOf(before: Model, { state: { models, activation } }: View): string {
  const after = models[before.id] ?? before;
  if (after.status !== before.status) return 'destroyed';
  if (after.damage > before.damage) return 'hurt';
  if (after.layer !== before.layer) return 'grounded';
  const gained = after.states.find((state) => !before.states.includes(state));
  if (gained) return ruleName(`state-${gained}`);
  return !isDominated(before) && activation?.thralls.includes(before.id) ? 'dominated' : 'unhurt';
}

/** Endings that come about only by some chance. Otherwise the game stays as it is. */
export function byChance(endings: Endings, chance: number, otherwise: View): Endings {
  return new Map(
    [...endings].map(([id, own]) => [id, followed(happens(chance), (does) => (does ? own : certain(otherwise)))]),
  );
}

/** Attacks that nobody answers: a spell's, or the strikes or shots back. */
export function unanswered(calculation: Calculation<View>, view: View, attacks: readonly Attack[]): Endings {
  const ids = new Set(linksIn(calculation, view, attacks).flat());
  return new Map(
    [...ids].map((id) => [id, struck(calculation, view, blowsOn(calculation, view, attacks, [id]), [id])]),
  );
}

/** Each model's results, once fire has hurt those that spent Actions while Burning. */
export function resultsOf(
  calculation: Calculation<View>,
  view: View,
  endings: Endings,
  spending: ActionsSpent = {},
): Map<string, Odds<string>> {
  const burning = Object.keys(spending).filter((id) => burnsForActions(modelOf(view, id)));
  const results = uniq([...endings.keys(), ...burning]).map((id) => {
    let games = endings.get(id) ?? certain(view);
    for (const _ of burning.includes(id) ? (spending[id] ?? []) : [])
      games = advance(calculation, games, [id], (game) => burn(game, id));
    const own = mapped(games, (game) => worstResultOf(modelOf(view, id), game));
    return [id, merged(own)] as const;
  });
  return new Map(results);
}
