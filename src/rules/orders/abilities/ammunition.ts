import { traitStoppedBy, unitOf } from '../queries/models';
import { demolish } from './anti-materiel';
import type { Ammunition } from './hooks';
import { SMOKE } from './smoke';

const ON_ARM = { category: 'standard', save: 'arm' } as const;
const ON_BTS = { category: 'standard', save: 'bts' } as const;

const halved = (attribute: number): number => Math.ceil(attribute / 2) - attribute;

export const AMMUNITION: readonly Ammunition[] = [
  { id: 'normal', label: 'N', name: 'Normal ammunition', text: 'One ARM Roll for each hit.', ...ON_ARM },
  {
    id: 'ap',
    label: 'AP',
    name: 'AP ammunition',
    text: 'ARM is halved, rounding up, before cover is added.',
    ...ON_ARM,
    modifier: halved,
  },
  {
    id: 'da',
    label: 'DA',
    name: 'DA ammunition',
    text: 'Two ARM Rolls for each hit. A Critical stands in for the first.',
    ...ON_ARM,
    rolls: 2,
    actions: [demolish],
  },
  {
    id: 'exp',
    label: 'EXP',
    name: 'EXP ammunition',
    text: 'Three ARM Rolls for each hit. A Critical stands in for the first.',
    ...ON_ARM,
    rolls: 3,
    actions: [demolish],
  },
  {
    id: 'shock',
    label: 'Shock',
    name: 'Shock ammunition',
    text: 'One ARM Roll. A living trooper whose profile has one Wound dies outright if it fails. A Bio-Munition.',
    ...ON_ARM,
    bioMunition: true,
    shocks: true,
  },
  {
    id: 'fire',
    label: 'Fire',
    name: 'Fire ammunition',
    text: 'ARM Rolls go on until one passes, and each failure wounds. Any hit leaves the target Burnt.',
    ...ON_ARM,
    burns: true,
  },
  {
    id: 'breaker',
    label: 'Breaker',
    name: 'Breaker ammunition',
    text: 'One BTS Roll, with BTS halved, rounding up, before cover is added.',
    ...ON_BTS,
    modifier: halved,
  },
  {
    id: 'dt',
    label: 'DT',
    name: 'DT ammunition',
    text: 'Two BTS Rolls for each hit. A Critical stands in for the first.',
    ...ON_BTS,
    rolls: 2,
  },
  {
    id: 'em',
    label: 'E/M',
    name: 'E/M ammunition',
    text: 'Exotic. Failing a roll on half BTS leaves the target Isolated, its Comms Equipment Disabled and, unless it is plain infantry, Immobilized-2. A CC weapon also forces an ARM Roll. A Critical always goes to the E/M.',
    category: 'exotic',
    save: 'bts',
    modifier: halved,
    inflicts: 'isolated',
    alsoInflicts: (view, victim) => [
      ...(unitOf(view, victim).type === 'infantry' ? [] : ['immobilized-2' as const]),
      ...(traitStoppedBy(view, victim, 'disabled') ? ['disabled' as const] : []),
    ],
    takesCritical: true,
    inMelee: 'normal',
  },
  {
    id: 'adh',
    label: 'ADH',
    name: 'Adhesive ammunition',
    text: 'Exotic. The target passes a PH-6 roll, with no help from cover, or is Immobilized-2.',
    category: 'exotic',
    save: 'ph',
    modifier: () => -6,
    inflicts: 'immobilized-2',
  },
  {
    id: 'flash',
    label: 'Flash',
    name: 'Flash ammunition',
    text: 'Exotic. It takes no Wounds: a failed BTS Roll leaves the target Stunned until the Player Turn ends.',
    category: 'exotic',
    save: 'bts',
    inflicts: 'stunned',
  },
  SMOKE,
];
