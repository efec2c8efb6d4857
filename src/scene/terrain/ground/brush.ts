import { CanvasTexture, SRGBColorSpace } from 'three';
import { type RandomBetween, randomAt } from '../random';

/** A rectangle on a canvas, in the canvas's own units. */
export type BrushArea = readonly [x: number, y: number, width: number, height: number];

export interface Dabs {
  colours: readonly string[];
  /** How many to a square unit. */
  density: number;
  radius: readonly [least: number, most: number];
  alpha: number;
}

export function grown([x, y, width, height]: BrushArea, by: number): BrushArea {
  return [x - by, y - by, width + 2 * by, height + 2 * by];
}

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Thousands of small strokes are quicker on the processor than on a weak or emulated graphics card.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  return pen;
}

export function textureOf(pen: CanvasRenderingContext2D): CanvasTexture {
  return Object.assign(new CanvasTexture(pen.canvas), { colorSpace: SRGBColorSpace, anisotropy: 8 });
}

/** The strokes that scenery is painted with. Colours are six-digit hex, with two more digits for alpha in `fill`. */
export class Brush {
  constructor(
    readonly pen: CanvasRenderingContext2D,
    readonly random: RandomBetween,
    /** Strokes outside this are passed over, though they still take their chances. */
    private readonly window?: BrushArea,
  ) {}

  /** A brush whose chances follow from a place, so that what is painted elsewhere changes nothing there. */
  at([x, y]: BrushArea): Brush {
    return new Brush(this.pen, randomAt({ x, y, z: 0 }), this.window);
  }

  shows([x, y, width, height]: BrushArea, margin = 0): boolean {
    if (!this.window) return true;
    const [left, bottom, across, up] = this.window;
    return (
      x - margin < left + across &&
      x + width + margin > left &&
      y - margin < bottom + up &&
      y + height + margin > bottom
    );
  }

  fill(area: BrushArea, colour: string): void {
    if (!this.shows(area)) return;
    this.pen.fillStyle = colour;
    this.pen.fillRect(...area);
  }

  outline(area: BrushArea, colour: string, width: number): void {
    if (!this.shows(area, width)) return;
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width;
    this.pen.strokeRect(...area);
  }

  line(points: readonly (readonly [number, number])[], colour: string, width: number): void {
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width;
    this.pen.beginPath();
    for (const [x, y] of points) this.pen.lineTo(x, y);
    this.pen.stroke();
  }

  /** Hard-edged spots. */
  dab(area: BrushArea, dabs: Dabs): void {
    this.scatter(area, dabs, (colour) => colour);
  }

  /** Spots that fade out to their edge. */
  blotch(area: BrushArea, dabs: Dabs): void {
    this.scatter(area, dabs, (colour, x, y, radius) => {
      const fade = this.pen.createRadialGradient(x, y, 0, x, y, radius);
      fade.addColorStop(0, colour);
      fade.addColorStop(1, `${colour}00`);
      return fade;
    });
  }

  /** Square tiles, each a little lighter or darker. */
  tile(area: BrushArea, size: number, colour: string): void {
    const [left, bottom, width, height] = area;
    this.fill(area, colour);
    for (let x = left; x < left + width - 0.01; x += size)
      for (let y = bottom; y < bottom + height - 0.01; y += size) {
        const shade = this.random(-0.08, 0.08);
        if (!this.shows([x, y, size, size], size)) continue;
        this.fill([x, y, size, size], shade > 0 ? `rgb(255 250 235 / ${shade})` : `rgb(40 35 30 / ${-shade})`);
        this.outline([x, y, size, size], '#3a362f38', 0.03);
      }
  }

  private scatter(
    [left, bottom, width, height]: BrushArea,
    { colours, density, radius, alpha }: Dabs,
    style: (colour: string, x: number, y: number, radius: number) => string | CanvasGradient,
  ): void {
    const { pen, random } = this;
    pen.globalAlpha = alpha;
    for (let index = 0; index < width * height * density; index++) {
      const [x, y, size] = [left + random(0, width), bottom + random(0, height), random(...radius)];
      if (!this.shows([x, y, 0, 0], size)) continue;
      pen.fillStyle = style(colours[index % colours.length] ?? '#000000', x, y, size);
      pen.beginPath();
      pen.arc(x, y, size, 0, 2 * Math.PI);
      pen.fill();
    }
    pen.globalAlpha = 1;
  }
}
