import { uniq } from 'es-toolkit';
import type { Attack } from '../abilities/hooks';
import { burn } from '../procedures/spending';
import { burnsForActions, isDominated, type Spending } from '../queries/actions';
import { modelOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import type { Model, View } from '../state';
import { blowsOn, linksIn, struck } from './blows';
import { certain, mapped, merged, type Odds } from './outcomes';
import type { Reckoning } from './reckoning';

/** How an action can end for each model that it concerns. Only that model is to be read from each game. */
export type Endings = Map<string, Odds<View>>;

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

/** Adds one of several exclusive ways in which an action can go. */
export function addEndings(all: Endings, id: string, endings: Odds<View>, share: number): void {
  all.set(id, [...(all.get(id) ?? []), ...endings.map(({ value, chance }) => ({ value, chance: chance * share }))]);
}

/** Endings that come about only by some chance. Otherwise the game stays as it is. */
export function byChance(endings: Endings, chance: number, otherwise: View): Endings {
  const all: Endings = new Map();
  for (const [id, own] of endings) {
    if (chance > 0) addEndings(all, id, own, chance);
    if (chance < 1) addEndings(all, id, certain(otherwise), 1 - chance);
  }
  return all;
}

/** Attacks that nobody answers: a spell's, or the strikes or shots back. */
export function unanswered(
  reckoning: Reckoning,
  view: View,
  attacks: readonly Attack[],
  doomed?: ReadonlyMap<string, string>,
): Endings {
  const ids = new Set(linksIn(reckoning, view, attacks).flat());
  return new Map(
    [...ids].map((id) => [id, struck(reckoning, view, blowsOn(reckoning, view, attacks, [id]), [id], doomed)]),
  );
}

/** Each model's results, once fire has hurt those that spent Actions while Burning. */
export function resultsOf(
  reckoning: Reckoning,
  view: View,
  endings: Endings,
  spending: Spending = {},
): Map<string, Odds<string>> {
  const burning = Object.keys(spending).filter((id) => burnsForActions(modelOf(view, id)));
  const results = uniq([...endings.keys(), ...burning]).map((id) => {
    let games = endings.get(id) ?? certain(view);
    for (const _ of burning.includes(id) ? (spending[id] ?? []) : [])
      games = reckoning.advance(games, [id], (game) => burn(game, id));
    const own = mapped(games, (game) => worstResultOf(modelOf(view, id), game));
    return [id, merged(own, String)] as const;
  });
  return new Map(results);
}
