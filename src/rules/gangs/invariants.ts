import { courseFor } from '../../battlefield/movement/course';
import { standRefusal } from '../../battlefield/placement/standing';
import { saidOf } from '../../kit/faults';
import { perModel } from '../../kit/memory';
import {
  areInContact,
  bodyOf,
  enemiesOf,
  isStanding,
  obstacleOf,
  onTable,
  othersOf,
  statsOf,
  toughnessOf,
} from './queries/models';
import { casketObstacles, shutDoors, terrainIn } from './queries/table';
import type { Model, View } from './state';

const faultsOf = perModel((view: View, fighter: Model): string[] => {
  const others = othersOf(view, fighter).map((other) => obstacleOf(view, other));
  const caskets = casketObstacles(view.state.caskets);
  const course = courseFor(terrainIn(view), bodyOf(view, fighter), {}, [...others, ...caskets, ...shutDoors(view)]);
  const misplaced = standRefusal(course, fighter.at);
  const isTouched = (): boolean =>
    enemiesOf(view, fighter).some((enemy) => isStanding(enemy) && areInContact(view, fighter, enemy));
  const isBetweenActions = view.state.phase === 'action' && !view.state.activation;
  return saidOf(fighter.name, [
    misplaced && `cannot stand where it is (${misplaced.message})`,
    toughnessOf(view, fighter) <= 0 && 'has no Toughness left',
    fighter.wounds > statsOf(view, fighter).w && 'has more Wounds than it began with',
    isBetweenActions && fighter.posture === 'pinned' && isTouched() && 'is Pinned in contact with a standing enemy',
  ]);
});

export function brokenInvariants(view: View): string[] {
  const { activation, casualties, fighters } = view.state;
  return [
    ...onTable(view).flatMap((fighter) => faultsOf(view, fighter)),
    ...saidOf('the activation', [
      !!activation && activation.spent > 2 && 'took more than two actions',
      !!activation && fighters[activation.fighter]?.ready && 'left its fighter Ready',
      !activation && casualties.length > 0 && 'ended without the nerve tests for a casualty',
    ]),
  ];
}
