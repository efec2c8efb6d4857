// Damage that comes from no attack, such as a fall.
import type { Chance } from '../../../../display/previews';
import { has } from '../../odds/blows';
import type { Endings } from '../../odds/fates';
import { certain } from '../../odds/outcomes';
import type { Reckoning } from '../../odds/reckoning';
import { absorbency, injure } from '../../procedures/combat/hits';
import { modelOf, tracksLeft } from '../../queries/models';
import { ruleName } from '../../queries/rules';
import type { View } from '../../state';
import { chancesOf } from './forecast';

interface Injury {
  /** As "1 damage after Damage Reduction". */
  damage: string;
  chances: Chance[];
}

export function injuryTo(view: View, id: string, points: number, rule: string): Injury {
  const model = modelOf(view, id);
  const armour = absorbency(view, id);
  const through = Math.max(0, points - (armour?.value ?? 0));
  const isLethal = through >= tracksLeft(view, model);
  const damage = [
    `${isLethal ? 'lethal' : through} damage`,
    armour && through < points ? ` after ${ruleName(armour.rule)}` : '',
    isLethal && has(view, id, 'save') ? `, unless ${ruleName('tough')} saves it` : '',
  ].join('');
  const endings = (reckoning: Reckoning): Endings =>
    new Map([[id, reckoning.advance(certain(view), [id], (game) => injure(game, id, points, rule))]]);
  return { damage, chances: chancesOf(view, id, endings) };
}
