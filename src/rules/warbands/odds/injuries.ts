// Damage that comes from no attack, such as a fall.
import type { Chance } from '../../../display/previews';
import { injure } from '../procedures/combat/hits';
import { ruleWith } from '../queries/abilities';
import { reductionLeft } from '../queries/combat/damage';
import { modelOf, tracksLeft } from '../queries/models';
import { ruleName } from '../queries/rules';
import type { View } from '../state';
import { chancesOf } from './forecast';
import { certain } from './outcomes';
import type { Reckoning } from './reckoning';
import type { Endings } from './results';

interface InjuryOdds {
  /** As "1 damage after Damage Reduction". */
  damage: string;
  chances: Chance[];
}

export function injuryTo(view: View, id: string, points: number, rule: string): InjuryOdds {
  const model = modelOf(view, id);
  const armour = reductionLeft(view, id);
  const through = Math.max(0, points - (armour?.value ?? 0));
  const isLethal = through >= tracksLeft(view, model);
  const save = ruleWith(view, model, 'save');
  const damage = [
    `${isLethal ? 'lethal' : through} damage`,
    armour && through < points ? ` after ${ruleName(armour.rule)}` : '',
    isLethal && save ? `, unless ${ruleName(save)} saves it` : '',
  ].join('');
  const endings = (reckoning: Reckoning): Endings =>
    new Map([[id, reckoning.advance(certain(view), [id], (game) => injure(game, id, points, rule))]]);
  return { damage, chances: chancesOf(view, id, endings) };
}
