// Shots and explosions as glowing balls, each a function of how far its cue has got.
import type { Point } from '../../battlefield/geometry/grid';
import type { Cue } from '../../display/log';
import { alongArc, between } from './paths';

/** One glowing ball at one moment. */
interface Spark {
  at: Point;
  size: number;
  opacity: number;
  /** A tracer is drawn out towards this point. */
  towards?: Point;
}

export interface Emitter {
  colour: string;
  at(share: number): Spark;
}

const several = (count: number, make: (index: number) => Emitter): Emitter[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Spreads things evenly over a dome, the same way every time. */
function outwards(from: Point, index: number, distance: number): Point {
  const angle = index * 2.4;
  return {
    x: from.x + Math.cos(angle) * distance,
    y: from.y + Math.sin(angle) * distance,
    z: from.z + distance * (0.2 + (index % 3) * 0.4),
  };
}

function gunfire(from: Point, to: Point, rounds: number): Emitter[] {
  const tracers = several(rounds, (index) => ({
    colour: '#fff3a8',
    at(share) {
      const flown = rounds === 1 ? share : (share - (index / rounds) * 0.6) / 0.4;
      const towards = rounds === 1 ? to : outwards(to, index, 0.6);
      return { at: between(from, towards, flown), size: 0.08, opacity: flown > 0 && flown < 1 ? 1 : 0, towards };
    },
  }));
  const flash: Emitter = {
    colour: '#ffb347',
    at: (share) => ({ at: between(from, to, 0.05), size: 0.34 * (1 - ((share * rounds) % 1)), opacity: 0.9 }),
  };
  return [...tracers, flash];
}

export function emittersOf(cue: Cue): Emitter[] {
  switch (cue.kind) {
    case 'shot':
    case 'volley':
      return gunfire(cue.from, cue.to, cue.kind === 'shot' ? 1 : 6);
    case 'lob':
      return several(7, (index) => ({
        colour: index === 0 ? '#20242e' : '#f1ede0',
        at: (share) => ({
          at: alongArc(cue.from, cue.to, Math.max(0, share - index * 0.025)),
          size: 0.22 - index * 0.015,
          opacity: 1 - index / 7,
        }),
      }));
    case 'spell':
      return several(10, (index) => ({
        colour: index % 2 === 0 ? '#c9a2ff' : '#8ff0ff',
        at: (share) => ({
          at: outwards(between(cue.from, cue.to, Math.max(0, share * 1.3 - index * 0.03)), index + share * 4, 0.25),
          size: 0.24 - index * 0.015,
          opacity: share * 1.3 - index * 0.03 < 1 ? 0.9 : 0,
        }),
      }));
    case 'burst':
      return several(12, (index) => ({
        colour: ['#fff3a8', '#ff9a2e', '#ff5a24', '#4a4038'][index % 4] ?? '',
        at: (share) => ({
          at: outwards(cue.at, index, Math.sqrt(share) * (index / 6)),
          size: 0.3 + Math.sqrt(share) * (1.3 - index * 0.05),
          opacity: 1 - share ** 2,
        }),
      }));
    case 'clash':
      return several(8, (index) => ({
        colour: '#fff3a8',
        at: (share) => ({
          at: outwards(cue.at, index, share * 1.1),
          size: 0.08,
          opacity: 1 - share ** 2,
          towards: cue.at,
        }),
      }));
    default:
      return [];
  }
}
