// Blasts and flames: where they lie and who they catch.
import { baseRadius } from '../../../battlefield/geometry/body';
import { type Point, roundInches } from '../../../battlefield/geometry/grid';
import { scatterPoint } from '../../../battlefield/movement/pushes';
import { isLowCover } from '../../../battlefield/sight/sightlines';
import { middleOf } from '../../../battlefield/sight/silhouettes';
import { caughtBy, rimPoint, type Template } from '../../../battlefield/sight/templates';
import { floorBeneath } from '../../../battlefield/terrain/floors';
import type { Procedure } from '../../../engine/procedure';
import { type Arm, burstOf, has } from '../queries/arms';
import { hitsOn, type Source } from '../queries/hits';
import { bodyOf, onTable, othersOf } from '../queries/models';
import { raisedBy, shutDoors, terrainIn } from '../queries/table';
import { isAtMouth, mouthTowards, rangeTo, type Volley } from '../queries/targeting';
import type { Model, View } from '../state';
import { record } from '../state/record';
import { rollD6 } from './dice';
import { rollBearing, rollScatter } from './special-dice';
import { resolveHits } from './wounds';

/** Degrees either side of its facing within which a fighter can point a flame. */
export const FLAME_SWING = 35;
export const FLAME_LENGTH = 8;
const FLAME_LIFT = 0.5;

function caughtIn(view: View, template: Template, fighters: readonly Model[]): Model[] {
  const items = fighters.map((fighter) => ({ fighter, body: bodyOf(view, fighter) }));
  return caughtBy(terrainIn(view), template, items, shutDoors(view), isLowCover).map(({ fighter }) => fighter);
}

export function flameOf(view: View, { shooter, at }: Pick<Volley, 'shooter' | 'at'>): Template {
  const tip = rimPoint(bodyOf(view, shooter), at, FLAME_LIFT);
  return { kind: 'teardrop', tip, towards: raisedBy(at, FLAME_LIFT), length: FLAME_LENGTH, width: 2.5, tipWidth: 0.5 };
}

/** Through a ductway there is no template: the flame fills the space round the far mouth. */
export function scorchedBy(view: View, volley: Pick<Volley, 'shooter' | 'at' | 'mode' | 'target'>): Model[] {
  const { shooter, target, mode } = volley;
  const others = othersOf(view, shooter);
  if (mode !== 'ductway') return caughtIn(view, flameOf(view, volley), others);
  const mouth = target && mouthTowards(view, shooter, target);
  return mouth ? others.filter((other) => isAtMouth(view, other, mouth, 2)) : [];
}

export function sphereOf(arm: Arm, centre: Point): Template {
  return { kind: 'sphere', centre, radius: burstOf(arm) ?? 0 };
}

export function blastedAmong(view: View, arm: Arm, centre: Point, fighters: readonly Model[]): Model[] {
  return has(arm, 'smoke') ? [] : caughtIn(view, sphereOf(arm, centre), fighters);
}

export function blastedBy(view: View, arm: Arm, centre: Point): Model[] {
  return blastedAmong(view, arm, centre, onTable(view));
}

/** A spot beyond Long range is pulled back along the line of fire, and drops to the floor there. */
export function pulledIntoRange(view: View, shooter: Model, arm: Arm, at: Point): Point {
  if (rangeTo(view, shooter, at) <= arm.long) return at;
  const [from, body] = [shooter.at, bodyOf(view, shooter)];
  const whole = Math.sqrt((at.x - from.x) ** 2 + (at.y - from.y) ** 2 + (at.z - from.z) ** 2);
  const share = (arm.long + baseRadius(body.shape)) / whole;
  const along = (axis: keyof Point, start = from[axis]): number => roundInches(start + (at[axis] - start) * share);
  return floorBeneath(terrainIn(view), { x: along('x'), y: along('y'), z: along('z', middleOf(body).z) }).at;
}

export function blastSource(arm: Arm, centre: Point, attacker?: string): Source & { from: Point } {
  return { arm, delivery: 'blast', from: centre, attacker };
}

export function* burst(game: View, source: Source & { from: Point }, natural = 0): Procedure {
  const { arm, from: at } = source;
  const detail = { radius: burstOf(arm) ?? 0 };
  if (has(arm, 'smoke'))
    return yield* record({ name: 'smokes', rule: 'smoke', at, patch: { smoke: [...game.state.smoke, at] } });
  const victims = blastedBy(game, arm, at);
  const thing = victims.map(({ name }) => name).join(', ') || 'nobody';
  yield* record({ name: 'explodes', rule: 'blast', at, thing, detail });
  yield* resolveHits(
    game,
    victims.map((victim) => hitsOn(game, source, victim)(natural)),
  );
}

/** Where a blast that has missed goes off, if it does. */
export function* scatter(game: View, shooter: Model, arm: Arm, aim: Point): Procedure<Point | undefined> {
  const { id: model } = shooter;
  const showsHit = yield* rollScatter(game, model);
  const inches = yield* rollD6(game, { label: 'Scatter distance', rule: 'scatter', model });
  if (showsHit && inches === 1) {
    const isDud = (yield* rollD6(game, { label: 'Misfire', rule: 'misfire', model, need: 2 })) > 1;
    yield* record({ name: isDud ? 'is-dud' : 'misfires', rule: 'misfire', model, thing: arm.name });
    return isDud ? undefined : shooter.at;
  }
  const { at, lost } = scatterPoint(terrainIn(game), aim, yield* rollBearing(), inches, shutDoors(game));
  const detail = { inches, radius: burstOf(arm) ?? 0, from: { ...aim } };
  yield* record({ name: lost ? 'scatters-away' : 'scatters', rule: 'scatter', at, detail });
  return lost ? undefined : at;
}
