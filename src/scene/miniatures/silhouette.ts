import { type BufferAttribute, BufferGeometry, Color, Float32BufferAttribute } from 'three';
import type { SideId } from '../../engine/sides';
import { SIDE_COLOURS } from '../rendering/colours';

/** The brightness of an upright face, and how much a face gains by looking up and by looking to the right. */
const [UPRIGHT, UPWARD, SIDEWAYS] = [0.27, 0.15, 0.06];

/**
 * A white edge and then a body in the side's colour, as one geometry to be drawn unlit and without writing depth.
 * The edge is the shell turned inside out, so that only its far side is drawn.
 */
export function silhouette(body: BufferGeometry, shell: BufferGeometry, side: SideId): BufferGeometry {
  const [edge, fill, normal] = [
    shell.getAttribute('position'),
    body.getAttribute('position'),
    body.getAttribute('normal'),
  ];
  const position = new Float32BufferAttribute(3 * (edge.count + fill.count), 3).set(fill.array, 3 * edge.count);
  for (let index = 0; index < edge.count; index++)
    position.copyAt(index, edge as BufferAttribute, edge.count - 1 - index);
  const color = new Float32BufferAttribute(position.array.length, 3);
  color.array.fill(1);
  const { r, g, b } = new Color(SIDE_COLOURS[side]);
  for (let index = 0; index < fill.count; index++) {
    const light = UPRIGHT + UPWARD * normal.getY(index) + SIDEWAYS * normal.getX(index);
    color.setXYZ(edge.count + index, r * light, g * light, b * light);
  }
  return new BufferGeometry().setAttribute('position', position).setAttribute('color', color);
}
