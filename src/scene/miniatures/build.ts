import { type BufferGeometry, Color } from 'three';
import type { Shape } from '../../battlefield/geometry/body';
import type { Miniature } from '../../display/miniatures';
import type { SideId } from '../../engine/sides';
import { bake, bare, inkShell, jointed, type Part, place, roughly, solidsOf } from '../modelling';
import { BASE_HEIGHT, base } from './base';
import { beast } from './beast/beast';
import { figure } from './figure/figure';
import { LIVERIES, type Livery, liveryOf } from './livery';
import { machine } from './machine/machine';
import { marker } from './marker';
import type { Sculpt } from './pieces';
import { rider } from './rider';
import { type Rig, rigOf } from './rig';

export type Coat = 'paint' | 'outline' | 'shadow';

export interface MiniatureGeometry {
  paint: BufferGeometry;
  outline: BufferGeometry;
  shadow: BufferGeometry;
  /** Which corners of each move with which joint. */
  rigs: Record<Coat, Rig>;
}

/** How far a gun, wing or aerial may stick out of the body, in inches. */
const OVERHANG = 0.3;
const INK = 0.02;
/** Anything smaller is lost in a shadow. */
const SLIGHTEST = 0.14;

function framed(whole: Sculpt): Sculpt {
  return {
    ...whole,
    part: jointed(
      'frame',
      [
        [0, 0, 0],
        [0, whole.height, 0],
      ],
      whole.part,
    ),
  };
}

function sculpt(miniature: Miniature, livery: Livery): Sculpt {
  switch (miniature.kind) {
    case 'figure':
      return figure(miniature, livery);
    case 'rider':
      return framed(rider(miniature, livery));
    case 'beast':
      return framed(beast(miniature, livery));
    case 'machine':
      return framed(machine(miniature, livery));
    case 'marker':
      return marker(miniature, livery);
  }
}

/** Scales a sculpt to the body's height, then squeezes it as far as it would still overhang too much. */
function fitted({ part, height, radius }: Sculpt, shape: Shape): Part {
  const room = shape.height - BASE_HEIGHT;
  const halfWidth = shape.kind === 'box' ? Math.min(shape.width, shape.length) / 2 : shape.radius;
  let across = radius ? halfWidth / radius : room / height;
  let up = across;
  const position = bare(part).getAttribute('position');
  for (let index = 0; index < position.count; index++) {
    const [x, y, z] = [Math.abs(position.getX(index)), position.getY(index), Math.abs(position.getZ(index))];
    const widest =
      shape.kind === 'box'
        ? Math.min((shape.width / 2 + OVERHANG) / x, (shape.length / 2 + OVERHANG) / z)
        : (shape.radius + OVERHANG) / Math.hypot(x, z);
    across = Math.min(across, widest);
    if (y > 0) up = Math.min(up, (room + OVERHANG) / y);
  }
  return place({ at: [0, BASE_HEIGHT, 0], turn: [0, 180, 0], scale: [across, up, across] }, part);
}

/** Keeps a little of each colour's brightness, so that the shape still reads, and scorches it in patches. */
function char(geometry: BufferGeometry): void {
  const [position, colours] = [geometry.getAttribute('position'), geometry.getAttribute('color')];
  const colour = new Color();
  for (let index = 0; index < colours.count; index++) {
    const { r, g, b } = colour.fromBufferAttribute(colours, index);
    const patch = Math.sin(position.getX(index) * 5 + position.getY(index) * 3) * Math.sin(position.getZ(index) * 4);
    const soot = (0.03 + 0.13 * Math.min(1, (r + g + b) / 3)) * (1 + 0.55 * patch);
    colours.setXYZ(index, soot * 1.1, soot, soot * 0.92);
  }
}

/** A crouching figure's staff or shield would otherwise show under a roof or a walkway. */
function cutOffBelow(floor: number, geometry: BufferGeometry): BufferGeometry {
  const position = geometry.getAttribute('position');
  for (let index = 0; index < position.count; index++) position.setY(index, Math.max(floor, position.getY(index)));
  return geometry;
}

function geometryOf(miniature: Miniature, side: SideId, shape: Shape): MiniatureGeometry {
  const top = 'paint' in miniature && miniature.paint ? LIVERIES[side].rim : undefined;
  const part = [base(shape, side, top), fitted(sculpt(miniature, liveryOf(miniature, side)), shape)];
  const rough = roughly(part, SLIGHTEST);
  const solids = solidsOf(part);
  const geometry = {
    paint: cutOffBelow(0, bake(part)),
    outline: cutOffBelow(-INK, inkShell(part, INK)),
    shadow: bare(rough),
    rigs: {
      paint: rigOf(solids),
      outline: rigOf(solids.filter(({ finish }) => finish.ink)),
      shadow: rigOf(solidsOf(rough)),
    },
  };
  // A mesh that holds any one of them keeps them all from being collected.
  for (const each of [geometry.paint, geometry.outline, geometry.shadow]) each.userData = geometry;
  return geometry;
}

/** Held weakly, so that the models of earlier battles do not pile up. */
const built = new Map<string, WeakRef<MiniatureGeometry>>();
const collected = new FinalizationRegistry((key: string) => built.get(key)?.deref() ?? built.delete(key));

/** The same for equal recipes, whatever the order of their keys. */
export function miniatureKey(miniature: Miniature, side: SideId, shape: Shape): string {
  return JSON.stringify([Object.entries(miniature).sort(), side, Object.entries(shape).sort()]);
}

/**
 * A miniature on its base, facing -z, with the origin in the middle of the base's underside.
 * The geometries are shared: do not change them.
 */
export function miniatureGeometry(
  miniature: Miniature,
  side: SideId,
  shape: Shape,
  finish: 'painted' | 'wrecked' = 'painted',
): MiniatureGeometry {
  // A wreck belongs to nobody, so it loses the pointed rim with its colours.
  const look = finish === 'wrecked' ? 'a' : side;
  const key = finish + miniatureKey(miniature, look, shape);
  const known = built.get(key)?.deref();
  if (known) return known;
  const geometry = geometryOf(miniature, look, shape);
  if (finish === 'wrecked') char(geometry.paint);
  built.set(key, new WeakRef(geometry));
  collected.register(geometry, key);
  return geometry;
}
