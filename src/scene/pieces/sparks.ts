// Shots, flames and explosions as balls of flat colour, each a function of how far its cue has got.
// They shrink away in place of fading, so that all of one colour are drawn in one call.
import { MathUtils } from 'three';
import { pointDistance } from '../../battlefield/geometry/distance';
import type { Point } from '../../battlefield/geometry/grid';
import type { Template } from '../../battlefield/sight/templates';
import type { Cue, Filling } from '../../display/log';
import { above, alongArc, between } from './paths';
import { firingsOf, STRIKE } from './timing';

/** In the order in which they are drawn. */
export const SPARK_COLOURS = {
  soot: '#3d3936',
  haze: '#aaa9a6',
  dust: '#e6e0d2',
  gas: '#a9c95a',
  shell: '#20242e',
  ember: '#f2481f',
  flame: '#ff9d26',
  violet: '#b07cff',
  cyan: '#8ff0ff',
  flash: '#fff6b8',
};

type Colour = keyof typeof SPARK_COLOURS;

interface Spark {
  at: Point;
  size: number;
  /** A streak is drawn out towards this point, and reaches `stretch` inches either way. */
  towards?: Point;
  stretch?: number;
}

export interface Emitter {
  colour: Colour;
  /** Nothing, outside its life. */
  at(share: number): Spark | undefined;
}

/** A spark that lives between two shares of the cue, and is told its own age, from 0 to 1. */
function living(colour: Colour, [birth, death]: readonly [number, number], at: (age: number) => Spark): Emitter {
  const end = Math.min(1, death);
  return { colour, at: (share) => (share > birth && share < end ? at((share - birth) / (end - birth)) : undefined) };
}

function several(count: number, make: (index: number) => Emitter): Emitter[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Spreads things evenly over a dome, the same way every time. */
function outwards(from: Point, index: number, distance: number): Point {
  const angle = index * 2.4;
  return {
    x: from.x + Math.cos(angle) * distance,
    y: from.y + Math.sin(angle) * distance,
    z: from.z + distance * (0.1 + (index % 3) * 0.35),
  };
}

/** Swells quickly, and then dwindles. */
function puff(age: number): number {
  return Math.sin(Math.PI * age ** 0.55);
}

function splinters(at: Point, birth: number, reach: number, count = 7): Emitter[] {
  return several(count, (index) =>
    living('flash', [birth, birth + 0.26], (age) => ({
      at: outwards(at, index, reach * (0.3 + 0.7 * Math.sqrt(age))),
      size: 0.05 * (1 - age) * (1 + reach / 3),
      towards: at,
      stretch: 0.3 * reach * (1 - age),
    })),
  );
}

function flash(at: Point, birth: number, size: number): Emitter[] {
  return [
    living('flame', [birth, birth + 0.13], (age) => ({ at, size: size * puff(age) })),
    living('flash', [birth, birth + 0.1], (age) => ({ at, size: 0.65 * size * puff(age) })),
  ];
}

function cloud(colour: Colour, at: Point, radius: number, life: readonly [number, number], count = 8): Emitter[] {
  return several(count, (index) =>
    living(colour, [life[0] + index * 0.008, life[1] - (index % 3) * 0.04], (age) => ({
      at: above(outwards(at, index, radius * Math.sqrt(age * ((index + 1) / count)) * 0.9), 0.45 * radius * age ** 2),
      size: radius * (0.5 - (0.2 * index) / count) * puff(age),
    })),
  );
}

function explosion(at: Point, radius: number, birth = 0): Emitter[] {
  const until = (share: number): number => MathUtils.lerp(birth, 1, share);
  return [
    ...cloud('soot', above(at, 0.3), radius * 1.1, [until(0.15), 1], 10),
    ...cloud('ember', at, radius, [birth, until(0.8)], 10),
    ...cloud('flame', at, radius * 0.78, [birth, until(0.66)]),
    ...cloud('flash', at, radius * 0.52, [birth, until(0.48)], 5),
    ...splinters(at, birth, radius * 1.7, 10),
  ];
}

const FLIGHT = 0.2;

function gunfire(cue: Cue, from: Point, to: Point, misses = false): Emitter[] {
  const firings = firingsOf(cue);
  return firings.flatMap((fired, round) => {
    const spread = outwards(to, round + 1, misses ? 0.9 : firings.length > 1 ? 0.3 : 0);
    const end = misses ? between(from, spread, 1 + 1.5 / Math.max(1, pointDistance(from, to))) : spread;
    // Its tail lags behind, so that for a moment it joins the shooter to the victim.
    const tracer = (colour: Colour, size: number): Emitter =>
      living(colour, [fired, fired + 1.6 * FLIGHT], (age) => {
        const [head, tail] = [Math.min(1, 1.6 * age), age ** (firings.length > 1 ? 1 : 3)];
        const stretch = (pointDistance(from, end) * (head - tail)) / 2;
        return { at: between(from, end, (head + tail) / 2), size, towards: from, stretch };
      });
    return [
      ...flash(from, fired, 0.42),
      tracer('flame', 0.1),
      tracer('flash', 0.055),
      ...(misses ? [] : [...flash(end, fired + FLIGHT, 0.3), ...splinters(end, fired + FLIGHT, 0.8, 4)]),
    ];
  });
}

const ARROW = { flight: 0.34, halfLength: 0.55, risePerInch: 0.06 };

function arrow(cue: Cue, from: Point, to: Point, misses = false): Emitter[] {
  const [loosed = 0] = firingsOf(cue);
  const end = misses ? outwards(to, 3, 0.9) : to;
  const rise = ARROW.risePerInch * pointDistance(from, end);
  const placeAt = (age: number): Point => above(between(from, end, age), 4 * rise * age * (1 - age));
  // Pale round dark, so that it shows over grass and over stone.
  const shaft = (colour: Colour, size: number): Emitter =>
    living(colour, [loosed, loosed + ARROW.flight], (age) => ({
      at: placeAt(age),
      size,
      towards: placeAt(age - 0.05),
      stretch: ARROW.halfLength + size,
    }));
  return [shaft('dust', 0.11), shaft('shell', 0.05), ...(misses ? [] : splinters(end, loosed + ARROW.flight, 0.8, 4))];
}

function shell(cue: Cue & { kind: 'lob' }, from: Point): Emitter[] {
  const [fired = 0] = firingsOf(cue);
  const landed = cue.bursts ? 0.62 : 0.92;
  const trail = several(14, (index) => {
    const share = index / 14;
    const birth = MathUtils.lerp(fired, landed, share);
    return living('dust', [birth, birth + 0.4], (age) => ({
      at: alongArc(from, cue.to, share),
      size: 0.17 * (1 - age),
    }));
  });
  const body = (colour: Colour, size: number): Emitter =>
    living(colour, [fired, landed], (age) => ({ at: alongArc(from, cue.to, age), size }));
  return [...trail, body('shell', 0.26), body('flame', 0.12), ...(cue.bursts ? explosion(cue.to, 1.6, landed) : [])];
}

function spell(from: Point, to: Point): Emitter[] {
  const motes = several(12, (index) =>
    living(index % 2 === 0 ? 'violet' : 'cyan', [0.25 + index * 0.015, 0.6 + index * 0.015], (age) => ({
      at: outwards(between(from, to, age), index + age * 4, 0.25),
      size: 0.24 - index * 0.014,
    })),
  );
  return [...motes, ...shimmer(to, 0.7, 0.58)];
}

/** Motes that wind upwards round a circle. */
function shimmer(centre: Point, radius: number, birth: number): Emitter[] {
  return several(18, (index) =>
    living(index % 2 === 0 ? 'violet' : 'cyan', [birth + (index % 4) * 0.03, 1], (age) => {
      const { x, y } = outwards(centre, index + age * 0.6, radius * Math.sqrt((index + 6) / 24));
      return { at: { x, y, z: centre.z + age * 1.4 }, size: 0.17 * puff(age) };
    }),
  );
}

const SPRAYS: Record<Filling, Colour[]> = {
  fire: ['ember', 'flame', 'flash'],
  magic: ['violet', 'violet', 'cyan'],
  gas: ['haze', 'gas', 'gas'],
};

function filled(template: Template, filling: Filling): Emitter[] {
  if ('centre' in template) {
    const { centre, radius } = template;
    if (filling === 'gas')
      return SPRAYS.gas.flatMap((colour, nth) => cloud(colour, centre, radius * (1 - nth / 5), [0.1, 1]));
    return filling === 'fire' ? explosion(centre, Math.min(3, radius), 0.1) : shimmer(centre, radius, 0.15);
  }
  const { tip, towards, length, width } = template;
  const end = between(tip, towards, length / Math.max(0.01, pointDistance(tip, towards)));
  return several(42, (index) =>
    living(SPRAYS[filling][index % 3] ?? 'flame', [0.2 + index * 0.009, 0.6 + index * 0.009], (age) => ({
      at: between(tip, outwards(end, index * 1.1, width * 0.25), 0.08 + 0.92 * age),
      size: (0.12 + Math.min(0.8, width * 0.3) * age) * (1 - (index % 3) * 0.26) * Math.min(1, 6 * (1 - age)),
    })),
  );
}

/** `muzzleOf` gives the end of a piece's weapon, when that is pointed from one place at another. */
export function emittersOf(cue: Cue, muzzleOf: (id: string | undefined, from: Point, to: Point) => Point): Emitter[] {
  switch (cue.kind) {
    case 'shot':
    case 'volley': {
      const { actor, target, from, to, misses, isReturned, isArrow } = cue;
      if (isArrow) return arrow(cue, muzzleOf(actor, from, to), to, misses);
      const reply = isReturned ? gunfire(cue, muzzleOf(target, to, from), from, !misses) : [];
      return [...gunfire(cue, muzzleOf(actor, from, to), to, misses), ...reply];
    }
    case 'lob':
      return shell(cue, cue.from);
    case 'spell':
      return spell(muzzleOf(cue.actor, cue.from, cue.to), cue.to);
    case 'template':
      return cue.filling ? filled(cue.template, cue.filling) : [];
    case 'burst':
      return explosion(above(cue.at, 0.3), 2.2);
    case 'smoke':
      return [...cloud('haze', cue.at, 2.4, [0, 1], 12), ...cloud('dust', above(cue.at, 0.4), 1.7, [0, 0.95], 9)];
    case 'clash': {
      const at = between(cue.from, cue.to, 0.8);
      return cue.misses ? [] : [...flash(at, STRIKE, 0.36), ...splinters(at, STRIKE, 1.1)];
    }
    case 'gesture':
      if (cue.gesture === 'cast') return shimmer(above(cue.at, -0.6), 0.8, 0.1);
      return cue.gesture === 'fall' ? cloud('dust', above(cue.at, -0.9), 0.7, [0.74, 1], 6) : [];
    default:
      return [];
  }
}
