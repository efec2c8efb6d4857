import { sumBy } from 'es-toolkit';
import type { SideId } from '../../../engine/sides';
import { victimsOf } from '../../../kit/scenarios/standings';
import type { Model, View } from '../state';
import { unitOf } from './models';
import { HOOKS } from './scenario';

/** The cost of the enemies destroyed, which settles a tie. Once the game is over, those never summoned count too. */
export function killPointsOf(view: View, side: SideId, when: 'so-far' | 'finally'): number {
  const lost = victimsOf(HOOKS, view, side, when === 'finally');
  return sumBy(lost, (model) => unitOf(view, model).cost) + (view.state.sides[side].umpirePoints ?? 0);
}

/** Whether the score is nothing but that. */
export function isScoredByKills({ setup }: Pick<View, 'setup'>): boolean {
  const { objectives } = setup.scenario;
  const [kills, other] = objectives.filter((each) => each.points > 0 || (each.kind !== 'kill' && each.denied));
  return (
    !other && kills?.kind === 'kill' && kills.byCost === true && kills.points === 1 && !kills.side && !kills.mission
  );
}

export function isMarked(view: View, { id, owner }: Model): boolean {
  const { sides, scenario } = view.state;
  return (sides[owner].marked ?? scenario?.marked?.[owner]) === id;
}
