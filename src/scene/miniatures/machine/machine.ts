import type { Machine, Mount } from '../../../display/miniatures';
import { jointed, type Part, type Placing, place } from '../../modelling';
import type { Livery } from '../livery';
import { reachedBy, type Sculpt } from '../pieces';
import { CHASSIS } from './chassis';
import { MOUNTS } from './mounts';

export function machine({ chassis, main, second }: Machine, livery: Livery): Sculpt {
  const frame = CHASSIS[chassis](livery);
  const { turret } = frame;
  const mounted = (mount: Mount | undefined, placing: Placing): Part =>
    mount &&
    place(
      placing,
      jointed(
        'gun',
        [
          [0, 0, 0],
          [0, 0, 1],
        ],
        MOUNTS[mount](livery),
      ),
    );
  const gun = mounted(main, frame.main);
  const part = [
    frame.part,
    turret ? jointed('turret', [turret.pivot], turret.part, gun) : gun,
    mounted(second, frame.second),
  ];
  return { part, height: reachedBy(part, frame.height) };
}
