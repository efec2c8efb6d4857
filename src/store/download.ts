import { fileNameFor } from '../files/sharing';

const LONG_ENOUGH_TO_START = 60_000;

export function download(name: string, save: string): void {
  const href = URL.createObjectURL(new Blob([save], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: fileNameFor(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), LONG_ENOUGH_TO_START);
}
