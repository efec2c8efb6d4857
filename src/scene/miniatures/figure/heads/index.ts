import type { Figure } from '../../../../display/miniatures';
import type { Head } from './face';
import { FANTASY_HEADS } from './fantasy';
import { FUTURE_HEADS } from './future';
import { STREET_HEADS } from './street';
import { TROOP_HEADS } from './troops';

export { beard, HAIRS, SKINS } from './face';

export const HEADS: Record<Figure['head'], Head> = {
  ...TROOP_HEADS,
  ...STREET_HEADS,
  ...FUTURE_HEADS,
  ...FANTASY_HEADS,
};
