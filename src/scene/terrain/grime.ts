import { type BufferGeometry, type CanvasTexture, Float32BufferAttribute, MirroredRepeatWrapping } from 'three';
import { Brush, type BrushArea, newCanvas, textureOf } from './ground/brush';
import { seededRandom } from './random';

/** Inches between repeats. */
const SPAN = 7;
const PIXELS = 512;

/** Faint stains and flecks, multiplied over all terrain. */
export function grimeTexture(): CanvasTexture {
  const brush = new Brush(newCanvas(PIXELS, PIXELS), seededRandom(3));
  const sheet: BrushArea = [0, 0, SPAN, SPAN];
  brush.pen.scale(PIXELS / SPAN, PIXELS / SPAN);
  brush.fill(sheet, '#ffffff');
  brush.blotch(sheet, { colours: ['#8a7a60', '#70747a'], density: 1.4, radius: [0.3, 1], alpha: 0.13 });
  brush.dab(sheet, { colours: ['#5a5040'], density: 12, radius: [0.01, 0.035], alpha: 0.16 });
  return Object.assign(textureOf(brush.pen), {
    wrapS: MirroredRepeatWrapping,
    wrapT: MirroredRepeatWrapping,
    anisotropy: 1,
  });
}

/** Gives each face the texture coordinates of the side of a box that it most nearly faces. */
export function projectGrime(geometry: BufferGeometry): BufferGeometry {
  const position = geometry.getAttribute('position');
  const normal = geometry.getAttribute('normal');
  const uv = new Float32BufferAttribute(position.count * 2, 2);
  for (let index = 0; index < position.count; index++) {
    const [x, y, z] = [position.getX(index) / SPAN, position.getY(index) / SPAN, position.getZ(index) / SPAN];
    if (Math.abs(normal.getY(index)) > 0.6) uv.setXY(index, x, z);
    else uv.setXY(index, Math.abs(normal.getX(index)) > 0.6 ? z : x, y);
  }
  return geometry.setAttribute('uv', uv);
}
