// Which way the camera looks at a battle.
import type { Edge } from '../../battlefield/geometry/grid';
import type { Battlefield } from '../../battlefield/terrain/format';
import type { Angles } from './lens';

export interface Outlook {
  from: 'side' | 'above';
  seat: Edge;
  quarterTurns: number;
}

/** Over each seat's corner, in degrees round from the south. Facing seats share a flank, so the camera swings little. */
const AZIMUTHS: Record<Edge, number> = { S: 35, N: 145, E: 55, W: -55 };

/** The same for a large table, whose long moves and shots need the window's width. */
const LARGE_AZIMUTHS: Record<Edge, number> = { S: 76, N: 104, E: 14, W: -14 };

export function anglesOf({ from, seat, quarterTurns }: Outlook, [cols, rows, levels]: Battlefield['size']): Angles {
  const isLarge = Math.max(cols, rows) > 8;
  if (from === 'above') return { azimuth: 90 * (quarterTurns + Number(isLarge && rows >= cols)), elevation: 89.9 };
  // A table of one level is a maze of corridors, whose floors show only from higher up.
  const elevation = levels === 1 ? 46 : isLarge ? 44 : 37;
  return { azimuth: (isLarge ? LARGE_AZIMUTHS : AZIMUTHS)[seat] + 90 * quarterTurns, elevation };
}
