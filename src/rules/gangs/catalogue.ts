import rustSpires from '../../../assets/battlefields/rust-spires.json' with { type: 'json' };
import sumpTunnels from '../../../assets/battlefields/sump-tunnels.json' with { type: 'json' };
import { CREWS } from './queries/muster';
import { SCENARIOS } from './state/shipped-scenarios';
import './abilities';
import { battlefieldSchema } from '../../battlefield/terrain/format';
import type { Catalogue } from '../../engine/rule-set';
import { musterOf } from '../../kit/set-up/muster';
import { shapeOf } from './queries/models';
import { SIZES, unitsFielded } from './queries/muster';
import type { Force } from './state/force';
import { shippedForces } from './state/shipped-forces';

export const catalogue: Catalogue<Force> = {
  forces: shippedForces(),
  battlefields: [sumpTunnels, rustSpires].map((file) => battlefieldSchema.parse(file)),
  scenarios: SCENARIOS,
  crews: CREWS,
  currency: 'credits',
  sizes: SIZES,
  muster: (force, size, side) => musterOf(unitsFielded(force, size), side, shapeOf),
};
