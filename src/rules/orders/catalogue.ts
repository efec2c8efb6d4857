import './abilities';
import dockNine from '../../../assets/battlefields/dock-nine.json' with { type: 'json' };
import glassDistrict from '../../../assets/battlefields/glass-district.json' with { type: 'json' };
import harbourWatch from '../../../assets/forces/orders/harbour-watch.json' with { type: 'json' };
import kilnAssembly from '../../../assets/forces/orders/kiln-assembly.json' with { type: 'json' };
import nightFerry from '../../../assets/forces/orders/night-ferry.json' with { type: 'json' };
import saltmarshKin from '../../../assets/forces/orders/saltmarsh-kin.json' with { type: 'json' };
import { battlefieldSchema } from '../../battlefield/terrain/format';
import type { Catalogue } from '../../engine/rule-set';
import { musterOf } from '../../kit/set-up/muster';
import { shapeOf } from './queries/models';
import { HIDDEN_DEPLOYMENT } from './queries/secrets';
import { CREWS, SIZES, unitsFielded } from './queries/set-up/muster';
import { type Force, forceSchema } from './state/force';
import { SCENARIOS } from './state/shipped-scenarios';

export const catalogue: Catalogue<Force> = {
  forces: [harbourWatch, nightFerry, kilnAssembly, saltmarshKin].map((file) => forceSchema.parse(file)),
  battlefields: [dockNine, glassDistrict].map((file) => battlefieldSchema.parse(file)),
  scenarios: SCENARIOS,
  crews: CREWS,
  secrets: {
    label: 'Markers and Lieutenants',
    note: 'Hidden secrets are chosen behind a curtain, and shown to their owner on a held key.',
  },
  terms: [
    {
      id: HIDDEN_DEPLOYMENT,
      label: 'Hidden Deployment',
      note: 'With secrets hidden, play then stops at every chance to react. One key passes each stop.',
      options: [
        { id: 'off', label: 'Off' },
        { id: 'on', label: 'On' },
      ],
    },
  ],
  currency: 'points',
  sizes: SIZES,
  muster: (force, size, side) => musterOf(unitsFielded(force, size), side, ({ silhouette }) => shapeOf(silhouette)),
};
