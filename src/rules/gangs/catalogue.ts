import rustSpires from '../../../assets/battlefields/rust-spires.json' with { type: 'json' };
import sumpTunnels from '../../../assets/battlefields/sump-tunnels.json' with { type: 'json' };
import culvertTollmen from '../../../assets/forces/gangs/culvert-tollmen.json' with { type: 'json' };
import furnaceKin from '../../../assets/forces/gangs/furnace-kin.json' with { type: 'json' };
import lamplighters from '../../../assets/forces/gangs/lamplighters.json' with { type: 'json' };
import nightshadeChoir from '../../../assets/forces/gangs/nightshade-choir.json' with { type: 'json' };
import { battlefieldSchema } from '../../battlefield/terrain/format';
import type { Catalogue } from '../../engine/rule-set';
import { musterOf } from '../../kit/set-up/muster';
import { MISSIONS } from './procedures/missions';
import { shapeOf } from './queries/models';
import { fielded, SIZES } from './queries/muster';
import { type Force, forceSchema } from './state/force';

export const catalogue: Catalogue<Force> = {
  forces: [furnaceKin, nightshadeChoir, lamplighters, culvertTollmen].map((file) => forceSchema.parse(file)),
  battlefields: [sumpTunnels, rustSpires].map((file) => battlefieldSchema.parse(file)),
  missions: MISSIONS,
  currency: 'credits',
  sizes: SIZES,
  muster: (force, size, side) => musterOf(fielded(force, size), side, shapeOf),
};
