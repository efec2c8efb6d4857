// The exact chances of all that hits or a risky route lead to for one fighter, with everyone else staying where they are.

import { uniq } from 'es-toolkit';
import type { Route } from '../../../battlefield/movement/routes/routes';
import { added, certain, chanceThat, followed, mapped, merged, type Odds } from '../../../dice/odds';
import type { Answer } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import type { Trait } from '../abilities/hooks';
import type { Acting } from '../actions/action';
import type { FactName } from '../display/wording';
import { afterWounds, beforeWounds, leaveEffects, traitsOf } from '../procedures/combat/hits';
import {
  afterWoundRolls,
  calculationOf,
  type Harm,
  type Health,
  harmOf,
  healthAfter,
  healthKey,
} from '../procedures/combat/wound-odds';
import { firepowerOdds } from '../procedures/dice';
import { takeRisks } from '../procedures/movement/travel';
import { ACTIONS } from '../queries/actions';
import { type Hit, type HitOdds, isCentredOn } from '../queries/combat/hits';
import { harmsDoors, hitOnDoor } from '../queries/doors';
import { isOnTable, modelOf, supposing } from '../queries/models';
import type { Risk } from '../queries/movement/routes';
import type { Weapon } from '../queries/weapons';
import type { Model, View } from '../state';

export const FALLS = 'Falls';

/** One way that things may stand for the fighter. */
interface TargetState {
  fighter: Model;
  effects: readonly string[];
}

/** Passes a procedure on, and lists the effects among its facts. */
function* watched<T>(procedure: Procedure<T>, id: string, traits: readonly Trait[]): Procedure<[T, string[]]> {
  const effects: string[] = [];
  let next = procedure.next();
  for (; !next.done; next = procedure.next(yield next.value)) {
    if (next.value.kind !== 'fact' || next.value.fact.model !== id) continue;
    const name = next.value.fact.name as FactName;
    if (name === 'falls' || name === 'falls-in') effects.push(FALLS);
    else effects.push(...traits.flatMap((trait) => trait.effects?.[name] ?? []));
  }
  return [next.value, effects];
}

function played<T>(
  view: View,
  { fighter, effects }: TargetState,
  traits: readonly Trait[],
  procedure: (game: View) => Procedure<T>,
): Odds<TargetState & { returned: T }> {
  const start = modelOf(view, fighter.id) === fighter ? view : supposing(view, fighter);
  const endings = calculationOf(view.setup).play(start, (game) => watched(procedure(game), fighter.id, traits));
  return mapped(endings, ({ view: end, result: [returned, more] }) => ({
    fighter: modelOf(end, fighter.id),
    effects: [...effects, ...more],
    returned,
  }));
}

function harmIn(before: Model, results: Odds<TargetState>): Harm {
  const labels = uniq(results.flatMap(({ value }) => value.effects)).sort();
  const effects = labels.map((label) => ({
    label,
    chance: chanceThat(results, (each) => each.effects.includes(label) && (label === FALLS || isOnTable(each.fighter))),
  }));
  const healths = mapped(results, ({ fighter }) => fighter);
  return { ...harmOf(before, healths), effects: effects.filter(({ chance }) => chance > 0) };
}

/** Up to the end of the wound rolls. Outcomes with one `key` and one health go on alike. */
function wounded(
  view: View,
  target: Model,
  hits: readonly Hit[],
): Odds<TargetState & { traits: Trait[]; key: string }> {
  const struck = played(view, { fighter: target, effects: [] }, traitsOf(hits), (game) =>
    beforeWounds(game, target.id, hits),
  );
  return followed(struck, ({ fighter, effects, returned }) => {
    const traits = traitsOf(returned);
    const key = JSON.stringify([fighter, effects, traits.flatMap(({ id, after }) => (after ? id : []))]);
    const healths = healthAfter(view, fighter, returned);
    return mapped(healths, (health) => ({ fighter: { ...fighter, ...health }, effects, traits, key }));
  });
}

export function harmFrom(view: View, target: Model, hits: HitOdds): Harm {
  const hurt = merged(
    followed(hits, (each) => wounded(view, target, each)),
    ({ key, fighter }) => key + healthKey(fighter),
  );
  const results = followed(hurt, (each) =>
    played(view, each, each.traits, (game) => afterWounds(game, target, each.traits)),
  );
  return harmIn(target, results);
}

/** Quicker, and enough to rank weapons by. It stops at the wound rolls, and follows no push that may go any way. */
export function roughHarmFrom(view: View, target: Model, hits: HitOdds): Harm {
  const isPlain = ({ weapon, from, guards }: Hit): boolean =>
    !from ||
    isCentredOn(from, target) ||
    (!weapon.traits.some(({ before }) => before) && !guards.some(({ struck }) => struck));
  const healths = (each: readonly Hit[]): Odds<Health> =>
    each.every(isPlain)
      ? healthAfter(view, target, each)
      : mapped(wounded(view, target, each), ({ fighter }) => fighter);
  return harmOf(target, followed(hits, healths));
}

/** What one hit's wound rolls and its traits' effects each do, wherever the target stands. */
export function harmAnywhere(view: View, target: Model, hit: Hit): Harm {
  const { traits } = hit.weapon;
  const left = played(view, { fighter: target, effects: [] }, traits, (game) => leaveEffects(game, target.id, traits));
  return { ...harmOf(target, healthAfter(view, target, [hit])), effects: harmIn(target, left).effects };
}

function harmDuring(view: View, fighter: Model, procedure: (game: View) => Procedure<unknown>): Harm {
  return harmIn(fighter, played(view, { fighter, effects: [] }, [], procedure));
}

/** What an action that asks no questions does to one fighter. */
export function harmOfAction(acting: Acting, answer: Answer, fighter: Model): Harm {
  return harmDuring(acting.view, fighter, (game) => ACTIONS.get(answer.offer).perform(game, acting, answer));
}

export function harmOnRoute(view: View, fighter: Model, route: Route, risks: readonly Risk[]): Harm {
  return harmDuring(view, fighter, (game) => takeRisks(game, fighter.id, route, risks));
}

/** The chance that attacks with these, and this many Firepower dice, leave a door with no Wounds. */
export function breakingChance(view: View, id: string, weapons: readonly Weapon[], dice: number): number {
  const damageOf = (weapon: Weapon): Odds<number> => {
    const once = afterWoundRolls(view, hitOnDoor(weapon, ''), 0, (sofar, damage) => certain(sofar + damage));
    return merged(followed(firepowerOdds(weapon, dice), (hits) => Array<Odds<number>>(hits).fill(once).reduce(added)));
  };
  const damages = weapons.filter(harmsDoors).map(damageOf).reduce(added, certain(0));
  return chanceThat(damages, (damage) => damage >= (view.state.doors[id]?.wounds ?? 0));
}
