import { once } from 'es-toolkit';
import cinderPact from '../../../../assets/forces/cubes/cinder-pact.json' with { type: 'json' };
import deepGuild from '../../../../assets/forces/cubes/deep-guild.json' with { type: 'json' };
import hollowBrood from '../../../../assets/forces/cubes/hollow-brood.json' with { type: 'json' };
import wardens from '../../../../assets/forces/cubes/wardens.json' with { type: 'json' };
import { forceSchema } from './force';

/** Read on first use, when the abilities that they name are known. */
export const shippedForces = once(() =>
  [wardens, cinderPact, hollowBrood, deepGuild].map((file) => forceSchema.parse(file)),
);
