import { baseRadius } from '../../../battlefield/geometry/body';
import { pointDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import { roundedPoint } from '../../../battlefield/geometry/grid';
import { nearestStand } from '../../../battlefield/placement/standing';
import { nearestDrop } from '../../../battlefield/terrain/floors';
import type { Procedure } from '../../../engine/procedure';
import { when } from '../../../kit/modifiers';
import { type Arm, improvised } from '../queries/arms';
import { hitsOn } from '../queries/hits';
import { bodyOf, checkOf, isActive, isInjured, isOnTable, modelOf, othersOf } from '../queries/models';
import { terrainIn } from '../queries/table';
import type { Model, View } from '../state';
import { onModel, record } from '../state/record';
import { type Check, passes } from './dice';
import { endActivationOf, pin, takeOutOfAction } from './injuries';
import { courseOf } from './routes';
import { resolveHits } from './wounds';

export interface Fall {
  /** Where it goes over, if not from where it stands. */
  from?: Point;
  landing: Point;
  height: number;
  pitfall: boolean;
}

/** Strength, AP and Damage from the least height that gives them, in inches rounded up. */
const IMPACTS = [
  { from: 10, strength: 9, ap: -3, damage: 3 },
  { from: 8, strength: 7, ap: -2, damage: 2 },
  { from: 6, strength: 5, ap: -1, damage: 1 },
  { from: 3, strength: 3, ap: 0, damage: 1 },
];

export function impactOf(height: number): Arm | undefined {
  const impact = IMPACTS.find(({ from }) => Math.ceil(height - 0.005) >= from);
  return impact && improvised('Fall', impact);
}

function underneath(view: View, faller: Model, landing: Point): Model[] {
  const radiusOf = (fighter: Model): number => baseRadius(bodyOf(view, fighter).shape);
  return othersOf(view, faller).filter(
    (other) => pointDistance(other.at, landing) < radiusOf(faller) + radiusOf(other),
  );
}

export function* fall(game: View, id: string, { from, landing, height, pitfall }: Fall): Procedure {
  const faller = modelOf(game, id);
  const over = { ...landing, z: (from ?? faller.at).z };
  if (pitfall) {
    yield* record({ name: 'falls-in', rule: 'pitfall', model: id, path: [from ?? faller.at, over] });
    return yield* takeOutOfAction(game, id, 'pitfall', roundedPoint(over));
  }
  const victims = underneath(game, faller, landing);
  const at = nearestStand(courseOf(game, faller), landing, { within: 6 })?.at ?? faller.at;
  const patch = onModel(id, { at, posture: isInjured(faller) ? faller.posture : 'pinned' });
  const path = [from ?? faller.at, over, at];
  yield* record({ name: 'falls', rule: 'falling', model: id, detail: { inches: height }, path, patch });
  yield* endActivationOf(game, id);
  const felled = victims.filter((victim) => isActive(game, victim));
  for (const victim of victims) {
    yield* record({ name: 'lands-on', rule: 'falling', model: id, target: victim.id });
    if (felled.includes(victim)) yield* pin(game, victim.id, 'falling');
  }
  const arm = impactOf(height);
  const hurt = [faller, ...victims].map((each) => modelOf(game, each.id));
  yield* resolveHits(game, arm ? hurt.map((each) => hitsOn(game, { arm, delivery: 'hazard' }, each)(0)) : []);
  for (const victim of felled) if (isOnTable(modelOf(game, victim.id))) yield* checkEdge(game, victim.id);
}

export function dropBeside(view: View, fighter: Model): ReturnType<typeof nearestDrop> {
  return nearestDrop(terrainIn(view), bodyOf(view, fighter), 0.5);
}

export function edgeCheck(view: View, fighter: Model, { railed }: { railed: boolean }): Check {
  const modifiers = when(railed, 'edges', 1);
  return checkOf(view, fighter, 'i', { label: 'Keep from the edge', rule: 'edges', modifiers });
}

/** For a fighter that has just been knocked Prone. */
export function* checkEdge(game: View, id: string): Procedure {
  const fighter = modelOf(game, id);
  const drop = dropBeside(game, fighter);
  if (drop && !(yield* passes(game, edgeCheck(game, fighter, drop)))) yield* fall(game, id, drop);
}
