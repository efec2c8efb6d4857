// Decodes the picture that an imported map has for its ground.

/** The last one is kept, because the editor rebuilds its table at every stroke, and the ground must not blink. */
let last: { address: string; image: HTMLImageElement; decoding: Promise<void>; isReady: boolean } | undefined;

export function readyPicture(address: string | undefined): HTMLImageElement | undefined {
  return last?.isReady && last.address === address ? last.image : undefined;
}

/** Settles when the picture is ready, or has turned out to be damaged. */
export function decodePicture(address: string): Promise<void> {
  if (last?.address === address) return last.decoding;
  const image = Object.assign(new Image(), { src: address });
  const decoding = image.decode().then(
    () => {
      entry.isReady = true;
    },
    () => undefined,
  );
  const entry = { address, image, decoding, isReady: false };
  last = entry;
  return decoding;
}
