import type { Barrier } from '../../../battlefield/terrain/format';
import { DOORWAY, type Panel, panelsOf, WALL_THICKNESS, WINDOW } from '../../../battlefield/terrain/pieces';
import { at, icosphere, type Part, pair, place } from '../../modelling';
import { block, glowing, panelStrip, strip, TRIMMED } from '../blocks';
import { HAZARD, isRustic, MOSS, OAK, type Scheme, STEEL, schemeOf } from '../palette';
import { type RandomBetween, spread, times, varied } from '../random';
import { FACE, FACINGS } from './facings';

const DRESSED_STONE = '#d9d2bf';

function common(a: Panel, b: Panel): Panel[] {
  const [from, to] = [Math.max(a.from, b.from), Math.min(a.to, b.to)];
  const [bottom, top] = [Math.max(a.bottom, b.bottom), Math.min(a.top, b.top)];
  return to - from > 0.05 && top - bottom > 0.05 ? [{ from, to, bottom, top }] : [];
}

/** A pointed arch in relief, which springs from the lintel of an opening. */
function arch(width: number, springing: number, rise: number): Part {
  const outline = [
    [1, 0],
    [0.8, 0.5],
    [0.45, 0.82],
    [0, 1],
  ].map(([x = 0, y = 0]) => [(x * width) / 2, springing + y * rise] as const);
  return pair(
    outline.slice(1).map(([x, y], index) => {
      const [fromX, fromY] = outline[index] ?? [x, y];
      const slope = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
      const voussoir = block(
        [0, 0, 0],
        [Math.hypot(x - fromX, y - fromY) + 0.05, 0.2, TRIMMED + index * 0.004],
        DRESSED_STONE,
      );
      return place({ at: [(x + fromX) / 2, (y + fromY) / 2, 0], turn: [0, 0, slope] }, voussoir);
    }),
  );
}

function windowFrame({ frame, build }: Scheme): Part {
  const { width, bottom, top } = WINDOW;
  const colour = build === 'ashlar' ? DRESSED_STONE : frame;
  return [
    pair(strip([width / 2 + 0.04, (bottom + top) / 2, 0], [0.1, top - bottom, 0.4], colour)),
    strip([0, top + 0.05, 0], [width + 0.2, 0.12, 0.41], colour),
    block([0, bottom - 0.065, 0], [width + 0.3, 0.15, TRIMMED], '#d9d4c6'),
    build === 'ashlar' && arch(width + 0.14, top + 0.08, 0.72),
  ];
}

function rusticDoorFrame({ build }: Scheme): Part {
  const { width, top } = DOORWAY;
  const jamb = width / 2 + 0.09;
  if (build === 'half-timber')
    return [
      pair(block([jamb, top / 2, 0], [0.2, top, 0.42], OAK)),
      block([0, top + 0.11, 0], [width + 0.6, 0.24, 0.44], OAK),
    ];
  return [
    pair(
      spread(3, top / 6, (top * 5) / 6).map((y, index) =>
        block([jamb + (index % 2) * 0.05, y, 0], [0.2 + (index % 2) * 0.1, top / 3, 0.44], DRESSED_STONE),
      ),
    ),
    spread(3, -0.7, 0.7).map((x) => block([x, top + 0.18, 0], [0.69, x === 0 ? 0.38 : 0.37, 0.43], DRESSED_STONE)),
  ];
}

/** Only the frame: a game that opens and shuts doors lays their leaves as tokens. */
function doorFrame(scheme: Scheme): Part {
  if (isRustic(scheme)) return rusticDoorFrame(scheme);
  const { frame, accent, build } = scheme;
  const { width, top } = DOORWAY;
  const jamb = width / 2 + 0.09;
  const isClean = build === 'curtain' || build === 'cladding';
  return [
    pair(
      block([jamb, top / 2, 0], [0.2, top, 0.43], frame),
      !isClean && spread(3, 0.2, 0.8).map((y) => strip([jamb, y, 0], [0.21, 0.15, TRIMMED], HAZARD)),
    ),
    block([0, top + 0.12, 0], [width + 0.4, 0.26, 0.43], isClean ? frame : accent),
    glowing([0, top + 0.13, 0], [0.6, 0.09, TRIMMED + 0.02]),
    strip([0, 0.01, 0], [width, 0.03, TRIMMED], frame),
  ];
}

/** Barred, because no ray passes through it. */
function ductMouth({ frame }: Scheme): Part {
  return [
    block([0, 0.55, 0], [1.3, 1.1, 0.43], frame),
    strip([0, 0.55, 0], [1.04, 0.84, 0.44], '#0c0e13'),
    spread(4, -0.33, 0.33).map((x) => strip([x, 0.55, 0], [0.05, 0.84, TRIMMED + 0.01], STEEL)),
  ];
}

const FITTINGS: Partial<Record<Barrier['kind'], (scheme: Scheme) => Part>> = {
  window: windowFrame,
  door: doorFrame,
  ductway: ductMouth,
};

/** Loose stones and moss on a step of a crumbling wall. */
function debris({ from, to, top }: Panel, { band }: Scheme, random: RandomBetween): Part {
  return times(4, (index) => {
    const lump = icosphere([random(0.14, 0.26), random(0.07, 0.13), 0.18], index % 2 ? MOSS : band);
    return at([random(from + 0.15, to - 0.15), top, 0], varied(random, lump));
  });
}

/** In the frame of an edge, x runs west along a north edge and south along a west one. */
function localPanels(barrier: Barrier): readonly Panel[] {
  const panels = panelsOf(barrier);
  if (barrier.edge === 'S' || barrier.edge === 'E') return panels;
  return panels.map((panel) => ({ ...panel, from: -panel.to, to: -panel.from }));
}

/** A full-height barrier between its posts, in the frame of its edge. */
export function wall(barrier: Barrier, random: RandomBetween): Part {
  const scheme = schemeOf(barrier);
  const solid = localPanels(barrier);
  const cut = (area: Partial<Panel>): Panel[] => solid.flatMap((panel) => common(panel, { ...FACE, ...area }));
  const { cover, core } = FACINGS[scheme.build];
  const isWhole = solid.length === 1;
  const everything = cut({ bottom: 0, top: Number.POSITIVE_INFINITY });
  return [
    everything.map((panel) => panelStrip({ ...panel, top: panel.top - 0.04 }, WALL_THICKNESS, core)),
    cover({ cut, isWhole: isWhole && barrier.kind === 'wall', scheme, random }),
    barrier.kind === 'wall' && !isWhole && everything.map((step) => debris(step, scheme, random)),
    FITTINGS[barrier.kind]?.(scheme),
  ];
}
