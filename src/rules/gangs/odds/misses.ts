// The exact chances of where a miss goes: a stray shot, or a blast that scatters.
import { headingVector } from '../../../battlefield/geometry/arcs';
import { baseRadius } from '../../../battlefield/geometry/body';
import type { Point } from '../../../battlefield/geometry/grid';
import { scatterPoint } from '../../../battlefield/movement/pushes';
import { meanOf, type Odds, type Outcome } from '../../../dice/odds';
import { BEARINGS, firepowerOdds } from '../procedures/dice';
import { FACES } from '../queries/checks';
import { bystandersOf, hitChanceOf, type RangedAttack, toHitOf } from '../queries/combat/targeting';
import { blastedAmong } from '../queries/combat/templates';
import { bodyOf } from '../queries/models';
import { shutDoors, terrainIn } from '../queries/table';
import type { Model, View } from '../state';

/** The chance that each bystander is hit at least once. A stray takes the first of them that fails a 4+. */
export function strayChances(view: View, attack: RangedAttack, target: Model): [Model, number][] {
  const toHits = attack.weapons.map((weapon) => ({ weapon, toHit: toHitOf(view, attack, weapon, target) }));
  const live = toHits.filter(({ toHit }) => !toHit.isBeyond && attack.mode !== 'ductway');

  return (live.length > 0 ? bystandersOf(view, attack.shooter, target) : []).map((bystander, index) => {
    const passesBy = 1 - 0.5 ** (index + 1);
    const spared = live.reduce((chance, { weapon, toHit }) => {
      const allPassBy = meanOf(firepowerOdds(weapon, attack.dice), (count) => passesBy ** count);
      return chance * (hitChanceOf(toHit) + (1 - hitChanceOf(toHit)) * allPassBy);
    }, 1);
    return [bystander, 1 - spared];
  });
}

/** Two faces of the Scatter die, a distance of 1, and then a 1. */
export const MISFIRES = 2 / 216;

/** How far along a bearing a blast could go off and still touch this fighter. Below 0 if it is clear of that line. */
function reachAlong(view: View, { weapons: [weapon], at }: RangedAttack, degrees: number, fighter: Model): number {
  const [east, north] = headingVector(degrees);
  const [x, y] = [fighter.at.x - at.x, fighter.at.y - at.y];
  const width = weapon.radius + baseRadius(bodyOf(view, fighter).shape) + 0.1;
  const along = x * east + y * north;
  return Math.abs(x * north - y * east) > width || along - width > 6 ? -1 : along + width;
}

/** Where each distance takes a blast along one bearing, as far as it matters. Most previews pay for 360 of these. */
function landingsAlong(view: View, { at }: RangedAttack, degrees: number, farthest: number): Odds<Point> {
  const landings: Outcome<Point>[] = [];
  for (const inches of FACES.filter((face) => face - 1 < farthest)) {
    const { at: landing, stopped, lost } = scatterPoint(terrainIn(view), at, degrees, inches, shutDoors(view));
    // A Hit face with a distance of 1 is a dud or a misfire. A wall stops every longer scatter at the same place.
    const faces = (inches === 1 ? 4 / 6 : 1) + (stopped ? 6 - inches : 0);
    if (!lost) landings.push({ value: landing, chance: faces / 6 });
    if (stopped) break;
  }
  return landings;
}

/** Given that a blast misses, the chance that it scatters onto each of these. */
export function scatterChances(view: View, attack: RangedAttack, fighters: readonly Model[]): [Model, number][] {
  const chances = new Map(fighters.map((fighter) => [fighter, 0]));
  for (const degrees of BEARINGS) {
    const near = fighters.filter((fighter) => reachAlong(view, attack, degrees, fighter) > 0);
    const farthest = Math.max(0, ...near.map((fighter) => reachAlong(view, attack, degrees, fighter)));
    for (const { value: landing, chance } of landingsAlong(view, attack, degrees, farthest))
      for (const victim of blastedAmong(view, attack.weapons[0], landing, near))
        chances.set(victim, (chances.get(victim) ?? 0) + chance / BEARINGS.length);
  }
  return [...chances].filter(([, chance]) => chance > 0);
}
