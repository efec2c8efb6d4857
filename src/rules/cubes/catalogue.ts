import './abilities';
import dustgate from '../../../assets/battlefields/dustgate.json' with { type: 'json' };
import highCauseway from '../../../assets/battlefields/high-causeway.json' with { type: 'json' };
import pumpYard from '../../../assets/battlefields/pump-yard.json' with { type: 'json' };
import { battlefieldSchema } from '../../battlefield/terrain/format';
import type { Catalogue } from '../../engine/rule-set';
import { musterOf } from '../../kit/set-up/muster';
import { shapeOf } from './queries/models';
import { CREWS, SIZES, unitsFielded } from './queries/muster';
import type { Force } from './state/force';
import { shippedForces } from './state/shipped-forces';
import { SCENARIOS } from './state/shipped-scenarios';

export const catalogue: Catalogue<Force> = {
  forces: shippedForces(),
  battlefields: [dustgate, pumpYard, highCauseway].map((file) => battlefieldSchema.parse(file)),
  scenarios: SCENARIOS,
  crews: CREWS,
  missionsDiffer: true,
  secrets: { label: 'Hands of cards' },
  currency: 'points',
  sizes: SIZES,
  muster: (force, size, side) => musterOf(unitsFielded(force, size), side, shapeOf),
};
