import type { BufferGeometry } from 'three';
import type { TokenKind } from '../../display/pieces';
import { around, bake, extrude, finished, icosphere, limb, type Part, pair, place, type Vec } from '../modelling';
import { DARK, EMBER, GOLD, GREEN, GUN, IRON, OLIVE, STEEL, WHITE } from './livery';
import { barrel, block, chain, flame, fleck, glowing, points, turned } from './pieces';
import { door, ductway, lockedDoor, openDoor, TIMBER_DOORS, terminal } from './tokens-doors';
import { ammoCache, casket, relayConsole, stone } from './tokens-prizes';

/** Flames are worn by a burning model, so no rule set lays them on the table. */
type Sculpted = TokenKind | 'flames';

function supplies(): Part {
  return finished(
    { wash: 0.85, tone: 1.15 },
    block([0, 0.11, 0], [0.52, 0.22, 0.38], WHITE, { chamfer: 0.04 }),
    block([0, 0.28, 0], [0.55, 0.13, 0.41], GREEN, { chamfer: 0.04, taper: 0.92 }),
    pair(fleck([0.16, 0.2, 0], [0.07, 0.13, 0.43], EMBER)),
    chain([0.025, 0.025], WHITE, [-0.12, 0.33, 0], [-0.09, 0.44, 0], [0.09, 0.44, 0], [0.12, 0.33, 0]),
  );
}

function objective(): Part {
  const pennant = extrude(points('0,0 0.5,0.03 0.36,0.2 0.5,0.37 0,0.4'), 0.025, GOLD);
  return [
    turned('0.3,0 0.3,0.05 0.22,0.1', GUN),
    turned('0.17,0.1 0.07,0.26', GOLD),
    limb([0, 0.2, 0], [0, 1.4, 0], 0.03, WHITE),
    finished({ wash: 0.85, tone: 1.2 }, around(3, place({ at: [0, 0.88, 0], scale: [0.9, 1, 1] }, pennant))),
    glowing(turned('0,1.32 0.12,1.46 0,1.62', EMBER, 4)),
  ];
}

function droppedWeapon(): Part {
  return [
    place(
      { at: [0, 0.12, -0.36], turn: [-5, 0, 0] },
      barrel('0.09,0 0.09,0.62', OLIVE),
      barrel('0.115,0.6 0.115,0.76', STEEL),
      barrel('0.08,0.7 0.08,0.765', DARK),
      barrel('0.11,0.3 0.11,0.38', GUN),
    ),
    place({ at: [0, 0.19, -0.37], turn: [-20, 0, 0] }, barrel('0.2,-0.03 0.17,0.04', IRON)),
    pair(limb([0.05, 0.14, 0], [0.3, 0.03, 0.22], 0.028, GUN)),
  ];
}

function smoke(): Part {
  const puff = (centre: Vec, radius: number, colour: string): Part =>
    place({ at: centre, turn: [radius * 90, radius * 200, 0] }, icosphere(radius, colour, 1));
  return finished(
    { wash: 0.72 },
    puff([0, 1.4, 0], 1.25, '#d5d8de'),
    around(4, puff([0.76, 0.72, 0.76], 0.74, '#bfc4cd'), puff([0, 0.58, 0.94], 0.58, '#ccd0d7')),
    around(4, puff([0.82, 1.6, 0.7], 0.66, '#d9dce1'), puff([0.62, 2.34, 0.8], 0.62, '#eceef1')),
    puff([0, 2.3, 0], 0.7, '#f4f5f7'),
  );
}

function flames(): Part {
  return around(5, flame([0, 0, 0.38], 0.55), place({ turn: [0, 36, 0] }, flame([0, 0, 0.41], 0.36)));
}

const TOKENS: Record<Sculpted, () => Part> = {
  supplies,
  objective,
  weapon: droppedWeapon,
  smoke,
  flames,
  door,
  'locked-door': lockedDoor,
  'open-door': openDoor,
  terminal,
  ductway,
  casket,
  'ammo-cache': ammoCache,
  console: relayConsole,
  stone,
  scenery: () => false,
};
const RUSTIC: Partial<typeof TOKENS> = TIMBER_DOORS;
const built = new Map<() => Part, BufferGeometry>();

/**
 * Vertex-coloured, facing +z, with the origin on the floor: in the middle of the doorway for a door, and at the wall's
 * face for a terminal or ductway. `scenery` is empty, and a country door is of timber.
 * The geometry is shared: do not change it.
 */
export function tokenGeometry(kind: Sculpted, setting: 'town' | 'country' = 'town'): BufferGeometry {
  const sculpt = (setting === 'country' && RUSTIC[kind]) || TOKENS[kind];
  const geometry = built.get(sculpt) ?? bake(sculpt());
  built.set(sculpt, geometry);
  return geometry;
}
