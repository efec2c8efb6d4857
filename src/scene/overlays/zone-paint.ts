import { CanvasTexture, MeshBasicMaterial, SRGBColorSpace } from 'three';
import type { Shading } from '../../engine/choices';
import { forBattle, UNLIT } from '../rendering/styles';
import { seeThrough } from '../terrain/see-through';

export type ZonePaint = Shading | 'burst' | 'burst-centre';

interface Look {
  fill: string;
  edge: string;
  /** Each kind has its own pattern as well as its colour, for players who cannot tell the colours apart. */
  pattern: 'none' | 'dashed-edge' | 'hatch' | 'cross-hatch' | 'dots' | 'rungs';
  ink?: string;
}

export const LOOKS: Record<ZonePaint, Look> = {
  near: { fill: '#2fe0b055', edge: '#b6ffe9', pattern: 'none' },
  far: { fill: '#3fb6ff33', edge: '#bfe6ff', pattern: 'dashed-edge' },
  climb: { fill: '#ffd24a44', edge: '#ffe9a3', pattern: 'rungs', ink: '#ffe9a388' },
  danger: { fill: '#ff5f3c44', edge: '#ffb49e', pattern: 'hatch', ink: '#ff5f3ccc' },
  melee: { fill: '#ff3d6655', edge: '#ffc2cf', pattern: 'cross-hatch', ink: '#ffc2cf77' },
  aim: { fill: '#ffe25a30', edge: '#ffe25a', pattern: 'none' },
  'too-near': { fill: '#141c3026', edge: '#ffffff44', pattern: 'hatch', ink: '#141c3070' },
  sheltered: { fill: '#141c3077', edge: '#ffffff55', pattern: 'cross-hatch', ink: '#9dabc088' },
  unseen: { fill: '#0a0f24d0', edge: '#0a0f24', pattern: 'none' },
  burst: { fill: '#b422c460', edge: '#ffd9ff', pattern: 'dots', ink: '#ffffffcc' },
  'burst-centre': { fill: '#7a1590c8', edge: '#ffe25a', pattern: 'none' },
};

const SIZE = 128;
const INSET = 5;

function drawPattern(pen: CanvasRenderingContext2D, pattern: Look['pattern']): void {
  const line = (...[x1, y1, x2, y2]: [number, number, number, number]): void => {
    pen.moveTo(x1, y1);
    pen.lineTo(x2, y2);
  };
  pen.beginPath();
  for (let at = -SIZE; at < SIZE; at += SIZE / 7) {
    if (pattern === 'hatch' || pattern === 'cross-hatch') line(at, 0, at + SIZE, SIZE);
    if (pattern === 'cross-hatch') line(at + SIZE, 0, at, SIZE);
    if (pattern === 'rungs' || pattern === 'dots') line(9, at + 9, SIZE, at + 9);
  }
  pen.lineWidth = pattern === 'cross-hatch' ? 2 : 4;
  pen.setLineDash(pattern === 'dots' ? [4, 14] : []);
  pen.stroke();
}

function textureOf({ fill, edge, pattern, ink = edge }: Look): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const pen = canvas.getContext('2d');
  if (pen) {
    const tile = new Path2D();
    tile.roundRect(INSET, INSET, SIZE - 2 * INSET, SIZE - 2 * INSET, 9);
    pen.fillStyle = fill;
    pen.fill(tile);
    pen.save();
    pen.clip(tile);
    pen.strokeStyle = ink;
    drawPattern(pen, pattern);
    pen.restore();
    pen.setLineDash(pattern === 'dashed-edge' ? [12, 9] : []);
    pen.lineWidth = 3.5;
    pen.strokeStyle = edge;
    pen.stroke(tile);
  }
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
}

const materials = new Map<ZonePaint, MeshBasicMaterial>();

export function paintMaterialFor(paint: ZonePaint): MeshBasicMaterial {
  const material =
    materials.get(paint) ?? forBattle(seeThrough(new MeshBasicMaterial({ ...UNLIT, map: textureOf(LOOKS[paint]) })));
  materials.set(paint, material);
  return material;
}
