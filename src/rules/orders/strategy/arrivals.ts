// Where an airborne trooper comes down.

import { pointDistance } from '../../../battlefield/geometry/distance';
import type { Answer } from '../../../engine/choices';
import { chanceOfAny, type Evaluation } from '../../../kit/strategy';
import { actionOf } from '../queries/abilities';
import { modelOf } from '../queries/models';
import { poolFor } from '../queries/turns/pool';
import type { View } from '../state';
import { watchersOf } from './moves';
import { nearestEnemy } from './support';
import { firefight } from './threat';
import { worthOfModel } from './worth';

/** It is only asked where, since on the table it adds an Order to each later turn. So any place beats staying away. */
const BEING_THERE = 30;
/** The share of its worth that a scatter puts at risk. */
const SCATTER_RISK = 0.12;
const [EACH_INCH, FOLLOW_UP] = [0.06, 0.7];

export function evaluateArrival(view: View, { offer, actor, at }: Answer): Evaluation | undefined {
  if (!at) return undefined;
  const model = modelOf(view, actor);
  const [watchers, worth] = [watchersOf(view, model, at), worthOfModel(view, model)];
  const chance = actionOf(offer)?.arrives?.chance?.(view, model) ?? 1;
  const attacks = watchers.map(({ enemy, line }) => {
    const { dealt, taken } = firefight(view, model, enemy, line);
    return enemy.marker || poolFor(view, model) === 0 ? 0 : dealt * worthOfModel(view, enemy) - taken * worth;
  });
  const enemy = nearestEnemy(view, { ...model, at });
  const onTheSpot = [
    { worth: FOLLOW_UP * Math.max(0, ...attacks), reason: 'comes down with a shot to take' },
    { worth: -worth * chanceOfAny(watchers, ({ unopposed }) => unopposed), reason: 'comes down unseen' },
  ];
  return {
    gains: [
      { worth: BEING_THERE, reason: 'joins the battle' },
      ...onTheSpot.map((gain) => ({ ...gain, worth: gain.worth * chance })),
      { worth: -EACH_INCH * (enemy ? pointDistance(enemy.at, at) : 0), reason: 'comes down near the enemy' },
      { worth: -(1 - chance) * SCATTER_RISK * worth, reason: 'runs no risk of a scatter' },
    ],
  };
}
