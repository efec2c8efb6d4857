import { once } from 'es-toolkit';
import culvertTollmen from '../../../../assets/forces/gangs/culvert-tollmen.json' with { type: 'json' };
import furnaceKin from '../../../../assets/forces/gangs/furnace-kin.json' with { type: 'json' };
import lamplighters from '../../../../assets/forces/gangs/lamplighters.json' with { type: 'json' };
import nightshadeChoir from '../../../../assets/forces/gangs/nightshade-choir.json' with { type: 'json' };
import { forceSchema } from './force';

/** Read on first use, when the traits that they name are known. */
export const shippedForces = once(() =>
  [furnaceKin, nightshadeChoir, lamplighters, culvertTollmen].map((file) => forceSchema.parse(file)),
);
