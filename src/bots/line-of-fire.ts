// Sight by five rays at most, since the computer asks about thousands of places where nobody stands.
import { baseRadius } from '../battlefield/geometry/body';
import { planDistance, pointDistance } from '../battlefield/geometry/distance';
import type { Point } from '../battlefield/geometry/grid';
import { castRays, type Screens } from '../battlefield/sight/sightlines';
import type { Terrain } from '../battlefield/terrain/terrain';
import type { AnyCombatant, LineOfFire } from '../kit/strategy';

/** Shares of a model's height, and of its base's radius. */
const [EYE, SHIN, SHOULDER] = [0.9, 0.25, 0.8];

export interface Lines {
  out: LineOfFire;
  back: LineOfFire;
}

function pointOn({ at, shape }: AnyCombatant, height: number, east = 0, north = 0): Point {
  const out = baseRadius(shape) * SHOULDER;
  return { x: at.x + east * out, y: at.y + north * out, z: at.z + shape.height * height };
}

export function linesBetween(terrain: Terrain, one: AnyCombatant, other: AnyCombatant, screens: Screens): Lines {
  const isClear = (from: Point, to: Point): boolean => castRays(terrain, [[from, to]], screens).clear > 0;
  const inches = Math.max(0, pointDistance(one.at, other.at) - baseRadius(one.shape) - baseRadius(other.shape));
  const rise = one.at.z - other.at.z;
  const lines = (out: LineOfFire['sight'], back = out): Lines => ({
    out: { inches, sight: out, rise },
    back: { inches, sight: back, rise: -rise },
  });
  const [eye, otherEye] = [pointOn(one, EYE), pointOn(other, EYE)];
  if (isClear(eye, otherEye))
    return lines(
      isClear(eye, pointOn(other, SHIN)) ? 'clear' : 'cover',
      isClear(otherEye, pointOn(one, SHIN)) ? 'clear' : 'cover',
    );
  const apart = planDistance(one.at, other.at) || 1;
  const [east, north] = [(other.at.y - one.at.y) / apart, (one.at.x - other.at.x) / apart];
  const peeks = [1, -1].some((hand) =>
    isClear(pointOn(one, EYE, east * hand, north * hand), pointOn(other, EYE, east * hand, north * hand)),
  );
  return lines(peeks ? 'cover' : 'none');
}
