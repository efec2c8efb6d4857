// Pictures in base64, as maps and battlefields carry them.
import { imageDimensionsFromData } from 'image-dimensions';

const TYPES = ['png', 'jpeg', 'webp'] as const;
/** In characters. A JPEG gives its size only after its colour profile and thumbnail, which can be long. */
const HEADS = [400, 2_000_000];

export interface PictureFacts {
  type: (typeof TYPES)[number];
  width: number;
  height: number;
}

/** Throws if the text is not base64. */
export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Told by the first bytes. Nothing if they are not those of a PNG, JPEG or WebP picture. */
export function pictureFacts(base64: string): PictureFacts | undefined {
  try {
    for (const length of HEADS) {
      const found = imageDimensionsFromData(bytesOf(base64.slice(0, length)));
      const type = TYPES.find((each) => each === found?.type);
      if (found && type && found.width > 0 && found.height > 0) return { ...found, type };
    }
  } catch {
    // Not base64.
  }
  return undefined;
}
