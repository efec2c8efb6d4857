// Making a move, with its checks.

import { sum } from 'es-toolkit';
import { roundedPoint, roundInches } from '../../../../battlefield/geometry/grid';
import { type Leg, type Move, pathOf, type Route } from '../../../../battlefield/movement/routes/routes';
import type { Modifier } from '../../../../engine/facts';
import type { Procedure } from '../../../../engine/procedure';
import { cite, modifier } from '../../../../kit/modifiers';
import type { Ability } from '../../abilities/hooks';
import { abilitiesOf, modelOf } from '../../queries/models';
import { movedTo, type Risk, risksOf } from '../../queries/movement/routes';
import type { View } from '../../state';
import { type GangsFact, onModel, record } from '../../state/record';
import { fall } from '../combat/hits';
import { takeOutOfAction } from '../combat/injuries';
import { passes } from '../dice';

const LEG_RULES: Partial<Record<Leg['kind'], string>> = { vault: 'obstacles', ladder: 'ladders', climb: 'climb' };

/** The inches of a route that went on anything but plain walking. */
function terrainCostsOf({ legs }: Route): Modifier[] {
  const ruleOf = (leg: Leg): string | undefined => LEG_RULES[leg.kind] ?? (leg.area && 'difficult-terrain');
  return [...new Set(legs.flatMap((leg) => ruleOf(leg) ?? []))].flatMap((rule) => {
    const inches = sum(legs.filter((leg) => ruleOf(leg) === rule).map(({ cost }) => cost));
    return modifier(rule, Math.round(inches * 10) / 10);
  });
}

/** The abilities that have eased a route. */
function helpOn({ legs }: Route, abilities: readonly Ability[]): Modifier[] {
  const eases = (kind: Leg['kind'], { gait, fallShare }: Ability): boolean =>
    (kind === 'climb' && !!gait?.climb) ||
    (kind === 'leap' && !!gait?.freeLeap) ||
    (kind === 'drop' && fallShare !== undefined);
  return cite(abilities.map((ability) => legs.some(({ kind }) => eases(kind, ability)) && ability.id));
}

/** Takes a route's checks until one fails. Returns whether none did. */
export function* takeRisks(game: View, id: string, route: Route, risks: readonly Risk[]): Procedure<boolean> {
  for (const { leg, fall: drop, check } of risks) {
    if (yield* passes(game, check)) continue;
    const legs = route.legs.slice(0, route.legs.indexOf(leg));
    yield* record({ name: 'stumbles', rule: check.rule, model: id, path: pathOf({ ...route, to: leg.from, legs }) });
    if (drop) yield* fall(game, id, { ...drop, from: leg.from });
    else yield* takeOutOfAction(game, id, check.rule, roundedPoint(leg.from));
    return false;
  }
  return true;
}

/** Makes a move and its checks. `joins` is the length of each of two Moves, if it is two. Returns whether it got there. */
export function* travel(
  game: View,
  id: string,
  { route, end, facing, joins }: Move & { facing?: number; joins?: number },
  told: Pick<GangsFact, 'name' | 'rule'>,
): Procedure<boolean> {
  const fighter = modelOf(game, id);
  const moved = movedTo(game, fighter, end.at, facing);
  const arrival = { path: pathOf(route), patch: onModel(id, { at: moved.at, facing: moved.facing }) };
  const costs = [...terrainCostsOf(route), ...helpOn(route, abilitiesOf(game, fighter))];
  const modifiers = costs.length > 0 ? costs : undefined;
  const setsOff = { ...told, model: id, detail: { inches: roundInches(route.cost) }, modifiers };
  const risks = risksOf(game, fighter, route, joins);
  yield* record(risks.length > 0 ? setsOff : { ...setsOff, ...arrival });
  if (!(yield* takeRisks(game, id, route, risks))) return false;
  if (risks.length > 0) yield* record({ name: 'makes-it', rule: told.rule, model: id, ...arrival });
  return true;
}
