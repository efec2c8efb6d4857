import type { Prop } from '../../../battlefield/terrain/format';
import { PROP_TIERS, propFoot, type Tier } from '../../../battlefield/terrain/pieces';
import { toScene } from '../../axes';
import { around, at, finished, icosphere, lathe, limb, type Part, pair, place } from '../../modelling';
import { block, drum, glowing, strip, towards } from '../blocks';
import { BARK, FRAME, HAZARD, LEAVES, SCHEMES, SEAM, STEEL, TIMBER } from '../palette';
import { type RandomBetween, spread, times, varied } from '../random';
import { boulder, column, haystack, pine, statue, tomb, well } from './country';
import { car, container, flue, hoarding, planter, vat } from './industrial';

function crate({ across, bottom, top }: Tier, colour: string): Part {
  const [height, half, batten] = [top - bottom, across / 2, 0.14];
  const side = half - batten / 2;
  const brace = strip([0, 0, 0], [Math.hypot(across, height) - 0.35, 0.12, 0.05], colour);
  return at(
    [0, bottom, 0],
    finished({ tone: 0.72 }, strip([0, height / 2 - 0.015, 0], [across - 0.08, height - 0.03, across - 0.08], colour)),
    around(
      4,
      block([side, height / 2, side], [batten + 0.01, height + 0.01, batten + 0.01], colour),
      [batten / 2, height - batten / 2].map((y) => strip([0, y, side], [across - 0.2, batten, batten], colour)),
      place({ at: [0, height / 2, half - 0.03], turn: [0, 0, 43] }, brace),
    ),
    strip([0, height - 0.03, 0], [0.14, 0.04, across - 0.2], colour),
  );
}

function barrel({ across, top }: Tier, colour: string): Part {
  const radius = across / 2;
  return [
    drum(radius - 0.015, [0, top - 0.02], colour),
    [0.04, 0.34, 0.66].map((share) => drum(radius + 0.015, [top * share - 0.03, top * share + 0.03], '#4a505c')),
    finished({ tone: 1.25 }, drum(radius + 0.01, [top - 0.06, top], colour)),
    finished({ tone: 0.75 }, drum(radius - 0.06, [top - 0.01, top + 0.006], colour)),
    at([0.13, 0, 0.06], drum(0.06, [top, top + 0.03], STEEL)),
  ];
}

function tank({ across, top }: Tier, colour: string): Part {
  const radius = across / 2;
  const lid = lathe(
    [
      [radius + 0.04, top - 0.2],
      [radius + 0.04, top - 0.12],
      [0.18, top + 0.04],
    ],
    '#9aa3ad',
    14,
  );
  return [
    drum(radius + 0.04, [0, 0.22], FRAME),
    drum(radius, [0.2, top - 0.15], colour),
    [0.7, 1.25].map((y) => drum(radius + 0.025, [y, y + 0.07], FRAME)),
    lid,
    drum(0.16, [top, top + 0.1], FRAME),
    limb([0.5, 0, 0.54], [0.5, top - 0.3, 0.54], 0.06, STEEL),
    limb([0.52, 0.9, 0.56], [0.57, 0.9, 0.61], { radius: 0.15, sides: 8 }, HAZARD),
  ];
}

function machine({ across, top }: Tier, colour: string): Part {
  const half = across / 2;
  return [
    strip([0, 0.05, 0], [across + 0.06, 0.1, across + 0.06], FRAME),
    block([0, top / 2 + 0.03, 0], [across, top - 0.06, across], colour),
    drum(0.4, [top, top + 0.02], SEAM),
    around(5, strip([0.22, top + 0.03, 0.03], [0.28, 0.02, 0.12], STEEL)),
    around(
      4,
      spread(3, 0.24, 0.5).map((y) => strip([-0.12, y, half], [0.6, 0.06, 0.03], SEAM)),
    ),
    pair(glowing([half, 0.48, -0.35], [0.03, 0.1, 0.1])),
  ];
}

function pillar({ across, top }: Tier, colour: string, random: RandomBetween): Part {
  return [
    spread(4, top / 8, (top * 7) / 8).map((y) => varied(random, block([0, y, 0], [across, top / 4, across], colour))),
    [0.16, top - 0.17].map((y) => block([0, y, 0], [across + 0.16, 0.32, across + 0.16], SCHEMES.stone.frame)),
  ];
}

function tree([trunk, crown]: typeof PROP_TIERS.tree, random: RandomBetween): Part {
  const middle = (crown.bottom + crown.top) / 2;
  const lump = (radius: number, colour: string): Part =>
    varied(random, place({ turn: [random(0, 90), random(0, 90), 0] }, icosphere(radius, colour, 1)));
  const ring = (count: number, y: number, radius: number, colour: string): Part =>
    times(count, (index) =>
      place(
        { turn: [0, (360 * index) / count + y * 90, 0] },
        at([crown.across / 2 - radius + 0.08, y + random(-0.06, 0.06), 0], lump(radius, colour)),
      ),
    );
  return [
    limb([0, 0, 0], [0, middle, 0], [trunk.across * 0.65, trunk.across * 0.35], BARK),
    finished({ wash: 0.55 }, ring(5, middle - 0.28, 0.48, '#5d8a3e'), ring(4, middle + 0.22, 0.52, LEAVES)),
    at([0, crown.top - 0.42, 0], lump(0.5, '#83ab4e')),
  ];
}

/** Each kind's usual colour, and its mesh. */
const PROPS: Record<Prop['kind'], [usual: string, build: (colour: string, random: RandomBetween) => Part]> = {
  crate: [TIMBER, (colour, random) => varied(random, crate(PROP_TIERS.crate[0], colour))],
  stack: [TIMBER, (colour, random) => PROP_TIERS.stack.map((tier) => varied(random, crate(tier, colour)))],
  barrel: [SCHEMES.clay.goods, (colour) => barrel(PROP_TIERS.barrel[0], colour)],
  tank: [SCHEMES.chalk.goods, (colour) => tank(PROP_TIERS.tank[0], colour)],
  machine: [SCHEMES.chalk.goods, (colour) => machine(PROP_TIERS.machine[0], colour)],
  pillar: [SCHEMES.stone.goods, (colour, random) => pillar(PROP_TIERS.pillar[0], colour, random)],
  tree: [LEAVES, (_, random) => tree(PROP_TIERS.tree, random)],
  vat: [SCHEMES.iron.goods, vat],
  flue: [SCHEMES.rust.goods, flue],
  container: [SCHEMES.teal.goods, container],
  car: [SCHEMES.pearl.goods, car],
  hoarding: [SCHEMES.pearl.goods, hoarding],
  planter: [SCHEMES.pearl.goods, planter],
  column: [SCHEMES.sandstone.goods, column],
  boulder: [SCHEMES.granite.goods, boulder],
  tomb: [SCHEMES.granite.goods, tomb],
  statue: [SCHEMES.granite.goods, statue],
  well: [SCHEMES.granite.goods, well],
  pine: [LEAVES, pine],
  haystack: [TIMBER, haystack],
};

export function prop(piece: Prop, random: RandomBetween): Part {
  const [usual, build] = PROPS[piece.kind];
  const built = build(piece.paint ? SCHEMES[piece.paint].goods : usual, random);
  return at(toScene(propFoot(piece)), towards(piece.facing ?? 'S', built));
}
