import { fileNameFor } from '../files/games/game-file';

const LONG_ENOUGH_TO_START = 60_000;

export function saveFile(fileName: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), LONG_ENOUGH_TO_START);
}

export function download(name: string, save: string): void {
  saveFile(fileNameFor(name), save, 'application/json');
}
