// Blasts: where a miss comes down, and the explosion.

import type { Point } from '../../../../battlefield/geometry/grid';
import { scatterPoint } from '../../../../battlefield/movement/pushes';
import type { Procedure } from '../../../../engine/procedure';
import { type HitSource, hitsOn } from '../../queries/combat/hits';
import { blastedBy } from '../../queries/combat/templates';
import { shutDoors, terrainIn } from '../../queries/table';
import { isGas, type Weapon } from '../../queries/weapons';
import type { Model, View } from '../../state';
import { record } from '../../state/record';
import { rollBearing, rollD6, rollScatter, rollsAtLeast } from '../dice';
import { resolveHits } from './hits';

export function* burst(game: View, source: HitSource & { from: Point }, natural = 0): Procedure {
  const { weapon, from: at } = source;
  if (weapon.onLanding) return yield* weapon.onLanding(game, at);
  const victims = blastedBy(game, weapon, at);
  const thing = victims.map(({ name }) => name).join(', ') || 'nobody';
  yield* record({
    name: 'explodes',
    rule: weapon.setBy.radius?.id ?? 'shoot',
    at,
    thing,
    detail: { radius: weapon.radius, ...(isGas(weapon) && { isGas: true }) },
  });
  const hits = victims.map((victim) => hitsOn(game, source, victim)(natural));
  yield* resolveHits(game, hits);
}

/** Where a blast that has missed goes off, if it does. */
export function* scatter(game: View, shooter: Model, weapon: Weapon, aim: Point): Procedure<Point | undefined> {
  const { id: model } = shooter;
  const showsHit = yield* rollScatter(game, model);
  const inches = yield* rollD6(game, { label: 'Scatter distance', rule: 'scatter', model });
  if (showsHit && inches === 1) {
    const isDud = yield* rollsAtLeast(game, { label: 'Misfire', rule: 'misfire', model }, 2);
    yield* record({ name: isDud ? 'is-dud' : 'misfires', rule: 'misfire', model, thing: weapon.name });
    return isDud ? undefined : shooter.at;
  }
  const { at, lost } = scatterPoint(terrainIn(game), aim, yield* rollBearing(), inches, shutDoors(game));
  const detail = { inches, radius: weapon.radius, from: { ...aim } };
  yield* record({ name: lost ? 'scatters-away' : 'scatters', rule: 'scatter', at, detail });
  return lost ? undefined : at;
}
