import type { Machine } from '../../../engine/miniature';
import { place } from '../../kit';
import type { Livery } from '../livery';
import type { Sculpt } from '../pieces';
import { CHASSIS } from './chassis';
import { MOUNTS } from './mounts';

export function machine({ chassis, main, second }: Machine, livery: Livery): Sculpt {
  const frame = CHASSIS[chassis](livery);
  return {
    part: [
      frame.part,
      main && place(frame.main, MOUNTS[main](livery)),
      second && place(frame.second, MOUNTS[second](livery)),
    ],
    height: frame.height,
  };
}
