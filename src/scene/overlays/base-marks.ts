// What is drawn on the floor round a model's base.
import { BufferAttribute, type BufferGeometry, CircleGeometry, RingGeometry } from 'three';
import { type Body, baseRadius } from '../../battlefield/geometry/body';
import { toScene, turnOf } from '../axes';
import { above } from '../pieces/paths';
import type { Copy } from '../rendering/Copies';
import { unlit } from '../rendering/styles';

const BAND = new RingGeometry(0.84, 1, 40).rotateX(-Math.PI / 2);
const DISC = new CircleGeometry(1, 40).rotateX(-Math.PI / 2);

/** `fill` is the opacity of what the ring encloses. */
export function ring({ at, shape }: Body, colour: string, fill = 0): Copy[] {
  const place: Copy['place'] = (object) => {
    object.position.set(...toScene(above(at, 0.08)));
    object.scale.setScalar(shape.kind === 'box' ? shape.length * 0.68 : baseRadius(shape) + 0.28);
  };
  const band = { geometry: BAND, style: unlit(5, { color: colour }), place };
  return fill > 0 ? [band, { geometry: DISC, style: unlit(5, { color: colour, opacity: fill }), place }] : [band];
}

const fans = new Map<string, BufferGeometry>();

/** A slice of ring that looks north and fades outwards. */
function fanOf(degrees: number, inner: number, outer: number): BufferGeometry {
  const key = `${degrees} ${inner} ${outer}`;
  const known = fans.get(key);
  if (known) return known;
  const width = (degrees * Math.PI) / 180;
  const fan = new RingGeometry(inner, outer, 24, 1, (Math.PI - width) / 2, width).rotateX(-Math.PI / 2);
  const corners = fan.getAttribute('position').count;
  const colours = Array.from({ length: corners }, (_, index) => [1, 1, 1, index < corners / 2 ? 1 : 0]);
  fan.setAttribute('color', new BufferAttribute(new Float32Array(colours.flat()), 4));
  fans.set(key, fan);
  return fan;
}

/** The way that a model can see. It has faded away `length` inches beyond the base, though the arc itself has no end. */
export function visionArc({ at, shape, facing }: Body, degrees: number, length: number, colour: string): Copy {
  return {
    geometry: fanOf(degrees, baseRadius(shape), baseRadius(shape) + length),
    style: unlit(4.5, { color: colour, opacity: length > 2 ? 0.5 : 0.95, vertexColors: true }),
    place(object) {
      object.position.set(...toScene(above(at, 0.09)));
      object.rotateY(turnOf(facing));
    },
  };
}
