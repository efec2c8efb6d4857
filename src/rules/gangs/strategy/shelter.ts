// Whether a fighter is better off on its feet or Prone.

import { sum } from 'es-toolkit';
import { perModel } from '../../../kit/memory';
import type { Gain } from '../../../kit/strategy';
import { isPosted } from '../queries/missions';
import { distanceBetween, obstacleOf, threatsTo } from '../queries/models';
import { coverOfBody } from '../queries/sight';
import type { Model, View } from '../state';
import { weightsOf } from './goals';
import { matchupOf, shareOfShot } from './threat';
import { POINT_WORTH, roundsLeft, worthOf } from './worth';

export const COVERS = { open: 0, partial: 1, full: 2, unseen: undefined };

/** Starting its next activation with both actions. */
const BOTH_ACTIONS = 0.6;

/** The worth that lying down where it is would save from the enemy's guns. */
const shelterOf = perModel((view: View, fighter: Model): number => {
  const coverWhen = (enemy: Model, posture: Model['posture']): number | undefined =>
    COVERS[coverOfBody(view, enemy, obstacleOf(view, { ...fighter, posture }))];
  const shooters = threatsTo(view, fighter).filter((enemy) => enemy.ready || roundsLeft(view) > 0);
  const saved = shooters.map((enemy) => {
    const shareAt = (cover: number): number =>
      shareOfShot(matchupOf(view, enemy, fighter), distanceBetween(view, enemy, fighter), cover);
    const standing = shareAt(0) > 0 ? coverWhen(enemy, 'standing') : undefined;
    return standing === undefined || coverWhen(enemy, 'pinned') === 0 ? 0 : shareAt(standing);
  });
  return weightsOf(view, fighter.side).danger * worthOf(view, fighter) * sum(saved);
});

/** For a Pinned fighter that gets up. Lying down is worth the opposite. */
export function gainsOfStandingUp(view: View, fighter: Model): Gain[] {
  const holds = isPosted(view, fighter);
  return [
    { worth: roundsLeft(view) > 0 ? BOTH_ACTIONS : 0, reason: 'gets back on its feet' },
    { worth: holds ? POINT_WORTH : 0, reason: 'stands up to hold the objective' },
    { worth: -shelterOf(view, fighter), reason: 'hides behind cover, where it cannot be shot' },
  ];
}
