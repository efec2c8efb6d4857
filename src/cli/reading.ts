import { readFile, stat } from 'node:fs/promises';
import { checkSize } from '../files/limits';
import { type Opened, openBytes } from '../files/open';

export async function openPath(path: string): Promise<Opened> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new Error(file ? `${path} is not a file.` : `There is no file ${path}.`);
  checkSize(file.size);
  return openBytes(await readFile(path));
}
