import fallenAbbey from '../../../assets/battlefields/fallen-abbey.json' with { type: 'json' };
import wardensMarch from '../../../assets/battlefields/wardens-march.json' with { type: 'json' };
import anvilHolds from '../../../assets/forces/warbands/anvil-holds.json' with { type: 'json' };
import barrowCourt from '../../../assets/forces/warbands/barrow-court.json' with { type: 'json' };
import lanternCrown from '../../../assets/forces/warbands/lantern-crown.json' with { type: 'json' };
import mirefenCoven from '../../../assets/forces/warbands/mirefen-coven.json' with { type: 'json' };
import thornwoodKin from '../../../assets/forces/warbands/thornwood-kin.json' with { type: 'json' };
import tuskmarchHorde from '../../../assets/forces/warbands/tuskmarch-horde.json' with { type: 'json' };
import { battlefieldSchema } from '../../battlefield/terrain/format';
import type { Catalogue } from '../../engine/rule-set';
import { musterOf } from '../../kit/set-up/muster';
import { forceSchema } from './abilities';
import { shapeOf } from './queries/models';
import { CREWS, costOf, SIZES, unitsFielded } from './queries/muster';
import type { Force } from './state/force';
import { SCENARIOS } from './state/shipped-scenarios';

const FORCES = [lanternCrown, tuskmarchHorde, barrowCourt, thornwoodKin, anvilHolds, mirefenCoven];

export const catalogue: Catalogue<Force> = {
  forces: FORCES.map((file) => forceSchema.parse(file)),
  battlefields: [fallenAbbey, wardensMarch].map((file) => battlefieldSchema.parse(file)),
  scenarios: SCENARIOS,
  crews: CREWS,
  currency: 'points',
  sizes: SIZES,
  muster: (force, size, side) => ({ ...musterOf(unitsFielded(force, size), side, shapeOf), cost: costOf(force, size) }),
};
