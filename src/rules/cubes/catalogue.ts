import dustgate from '../../../assets/battlefields/dustgate.json' with { type: 'json' };
import highCauseway from '../../../assets/battlefields/high-causeway.json' with { type: 'json' };
import pumpYard from '../../../assets/battlefields/pump-yard.json' with { type: 'json' };
import cinderPact from '../../../assets/forces/cubes/cinder-pact.json' with { type: 'json' };
import deepGuild from '../../../assets/forces/cubes/deep-guild.json' with { type: 'json' };
import hollowBrood from '../../../assets/forces/cubes/hollow-brood.json' with { type: 'json' };
import wardens from '../../../assets/forces/cubes/wardens.json' with { type: 'json' };
import { battlefieldSchema } from '../../battlefield/terrain/format';
import type { Catalogue } from '../../engine/rule-set';
import { musterOf } from '../../kit/set-up/muster';
import { MISSIONS } from './procedures/missions';
import { shapeOf } from './queries/models';
import { SIZES, unitsFielded } from './queries/muster';
import { type Force, forceSchema } from './state/force';

export const catalogue: Catalogue<Force> = {
  forces: [wardens, cinderPact, hollowBrood, deepGuild].map((file) => forceSchema.parse(file)),
  battlefields: [dustgate, pumpYard, highCauseway].map((file) => battlefieldSchema.parse(file)),
  missions: MISSIONS,
  missionsDiffer: true,
  secrets: { label: 'Hands of cards' },
  currency: 'points',
  sizes: SIZES,
  muster: (force, size, side) => musterOf(unitsFielded(force, size), side, shapeOf),
};
