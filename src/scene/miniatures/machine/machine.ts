import type { Machine } from '../../../display/miniatures';
import { place } from '../../modelling';
import type { Livery } from '../livery';
import { reachedBy, type Sculpt } from '../pieces';
import { CHASSIS } from './chassis';
import { MOUNTS } from './mounts';

export function machine({ chassis, main, second }: Machine, livery: Livery): Sculpt {
  const frame = CHASSIS[chassis](livery);
  const part = [
    frame.part,
    main && place(frame.main, MOUNTS[main](livery)),
    second && place(frame.second, MOUNTS[second](livery)),
  ];
  return { part, height: reachedBy(part, frame.height) };
}
