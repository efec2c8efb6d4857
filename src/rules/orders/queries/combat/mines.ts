// Whom a mine has in its reach.

import type { Declaration, Model, View } from '../../state';
import { exemptionIn, traitsOf } from '../abilities';
import { enemiesOf, isCamouflaged, isFit, isImpersonating, lowered, modelOf, onTable, uprightBody } from '../models';
import { positionsOf } from '../movement/positions';
import { directShot } from './aiming';
import { type Attempt, ifLegal } from './attempts';
import { covers, directTemplate } from './templates';
import { mineWeaponOf } from './weapons';

export const MARKER_IN_REACH = 'An enemy camouflage marker is within its reach.';

/** Whether a mine there would have an enemy camouflage marker in its reach, and no enemy figure. */
export function needsIntuition(view: View, mine: Model): boolean {
  const weapon = mineWeaponOf(view, mine);
  if (!weapon || exemptionIn(traitsOf(weapon), 'markers')) return false;
  const from = lowered(uprightBody(mine));
  const inReach = enemiesOf(view, mine).filter((enemy) =>
    positionsOf(view, enemy).some((to) => covers(view, directTemplate(weapon, { from, to }), to)),
  );
  return inReach.some(isCamouflaged) && !inReach.some((enemy) => !enemy.marker && isFit(enemy));
}

export function blastOf(view: View, declaration: Declaration): Attempt[] {
  const [shooter, target] = [modelOf(view, declaration.model), modelOf(view, declaration.target)];
  const weapon = mineWeaponOf(view, shooter);
  const lines = positionsOf(view, target).map((to) => ({ from: lowered(uprightBody(shooter)), to, smoke: false }));
  return weapon ? ifLegal(directShot(view, { declaration, shooter, target, weapon, dice: 1 }, lines)) : [];
}

/** The enemy mines that have one of these troopers in their reach, and no ally under their Template. */
export function minesSprungBy(view: View, ids: readonly string[]): Declaration[] {
  const targets = ids
    .map((id) => modelOf(view, id))
    .filter((model) => model.status === 'on-table' && !isImpersonating(model));
  const mines = onTable(view).filter(
    ({ kind, id }) => kind === 'mine' && !view.state.order?.declarations.some(({ model }) => model === id),
  );
  return mines.flatMap((mine) => {
    const tries = targets.flatMap(({ id, side }) =>
      side === mine.side ? [] : { action: 'detonate', model: mine.id, target: id },
    );
    return tries.find((declaration) => blastOf(view, declaration).length > 0) ?? [];
  });
}
