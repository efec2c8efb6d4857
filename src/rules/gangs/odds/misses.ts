// The exact chances of where a miss goes: a stray shot, or a blast that scatters.
import { headingVector } from '../../../battlefield/geometry/arcs';
import { baseRadius } from '../../../battlefield/geometry/body';
import type { Point } from '../../../battlefield/geometry/grid';
import { scatterPoint } from '../../../battlefield/movement/pushes';
import { FACES, sum } from '../procedures/dice';
import { diceOf } from '../procedures/shooting';
import { BEARINGS } from '../procedures/special-dice';
import { blastedAmong } from '../procedures/templates';
import { type Arm, burstOf, scoresFirepower } from '../queries/arms';
import { bodyOf } from '../queries/models';
import { shutDoors, terrainIn } from '../queries/table';
import { bystandersOf, hitChanceOf, prospectOf, type Volley } from '../queries/targeting';
import type { Model, View } from '../state';
import { firepowerSpread, type Spread } from './wounds';

/** The chance that each bystander is hit at least once. A stray takes the first of them that fails a 4+. */
export function strayChances(view: View, volley: Volley, target: Model): Spread<Model> {
  const prospects = volley.arms.map((arm) => ({ arm, prospect: prospectOf(view, volley, arm, target) }));
  const live = prospects.filter(({ prospect }) => !prospect.isBeyond && volley.mode !== 'ductway');
  const countsOf = (arm: Arm): Spread<number> =>
    scoresFirepower(arm) ? firepowerSpread(diceOf(volley, arm)) : [[1, 1]];
  return (live.length > 0 ? bystandersOf(view, volley.shooter, target) : []).map((bystander, index) => {
    const passesBy = 1 - 0.5 ** (index + 1);
    const spared = live.reduce((chance, { arm, prospect }) => {
      const allPassBy = sum(countsOf(arm).map(([count, share]) => share * passesBy ** count));
      return chance * (hitChanceOf(prospect) + (1 - hitChanceOf(prospect)) * allPassBy);
    }, 1);
    return [bystander, 1 - spared];
  });
}

/** Two faces of the Scatter die, a distance of 1, and then a 1. */
export const MISFIRES = 2 / 216;

/** How far along a bearing a blast could go off and still touch this fighter. Below 0 if it is clear of that line. */
function reachAlong(view: View, { arms: [arm], at }: Volley, degrees: number, fighter: Model): number {
  const [east, north] = headingVector(degrees);
  const [x, y] = [fighter.at.x - at.x, fighter.at.y - at.y];
  const width = (burstOf(arm) ?? 0) + baseRadius(bodyOf(view, fighter).shape) + 0.1;
  const along = x * east + y * north;
  return Math.abs(x * north - y * east) > width || along - width > 6 ? -1 : along + width;
}

/** Where each distance takes a blast along one bearing, as far as it matters. Most previews pay for 360 of these. */
function landingsAlong(view: View, { at }: Volley, degrees: number, farthest: number): Spread<Point> {
  const landings: Spread<Point> = [];
  for (const inches of FACES.filter((face) => face - 1 < farthest)) {
    const { at: landing, stopped, lost } = scatterPoint(terrainIn(view), at, degrees, inches, shutDoors(view));
    // A Hit face with a distance of 1 is a dud or a misfire. A wall stops every longer scatter at the same place.
    const faces = (inches === 1 ? 4 / 6 : 1) + (stopped ? 6 - inches : 0);
    if (!lost) landings.push([landing, faces / 6]);
    if (stopped) break;
  }
  return landings;
}

/** Given that a blast misses, the chance that it scatters onto each of these. */
export function scatterChances(view: View, volley: Volley, fighters: readonly Model[]): Spread<Model> {
  const chances = new Map(fighters.map((fighter) => [fighter, 0]));
  for (const degrees of BEARINGS) {
    const near = fighters.filter((fighter) => reachAlong(view, volley, degrees, fighter) > 0);
    const farthest = Math.max(0, ...near.map((fighter) => reachAlong(view, volley, degrees, fighter)));
    for (const [landing, chance] of landingsAlong(view, volley, degrees, farthest))
      for (const victim of blastedAmong(view, volley.arms[0], landing, near))
        chances.set(victim, (chances.get(victim) ?? 0) + chance / BEARINGS.length);
  }
  return [...chances].filter(([, chance]) => chance > 0);
}
