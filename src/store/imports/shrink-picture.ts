// Makes a map's picture small enough to be written with every save.
import { strFromU8 } from 'fflate';
import { LONGEST_GROUND } from '../../files/limits';
import type { MapRect } from '../../files/maps/framing';

export const WHOLE: MapRect = { left: 0, top: 0, width: 1, height: 1 };

/** In pixels, along the longer side. */
const SHARPEST = 2048;
const QUALITY = 0.8;
/** Shows wherever the picture is clear, or falls short of the table. */
const BACKING = '#2b303a';

async function addressOf(picture: Blob): Promise<string> {
  return `data:${picture.type};base64,${btoa(strFromU8(new Uint8Array(await picture.arrayBuffer()), true))}`;
}

async function encoded(bitmap: ImageBitmap, shares: MapRect, longest: number): Promise<Blob> {
  const [width, height] = [bitmap.width * shares.width, bitmap.height * shares.height];
  const scale = Math.min(1, longest / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  pen.fillStyle = BACKING;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  pen.scale(canvas.width / width, canvas.height / height);
  pen.drawImage(bitmap, -shares.left * bitmap.width, -shares.top * bitmap.height);
  const webp = await canvas.convertToBlob({ type: 'image/webp', quality: QUALITY });
  // A browser that cannot write WebP gives a PNG, which is far larger than a JPEG.
  return webp.type === 'image/webp' ? webp : canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY });
}

/** A part of a picture, given in shares of its sides, as a `data:` address. Rejects if it cannot be decoded. */
export async function shrunk(original: Blob, shares: MapRect): Promise<string> {
  const bitmap = await createImageBitmap(original);
  try {
    for (let longest = SHARPEST; ; longest *= 0.75) {
      const address = await addressOf(await encoded(bitmap, shares, longest));
      if (address.length <= LONGEST_GROUND) return address;
    }
  } finally {
    bitmap.close();
  }
}
