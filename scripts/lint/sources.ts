import { readdirSync, readFileSync } from 'node:fs';

export interface Source {
  file: string;
  text: string;
}

/** The product's code under a folder, without its tests. */
export function sourcesIn(folder: string): Source[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((file) => /\.tsx?$/.test(file) && !/\.(test|soak)\.ts$|\/testing\//.test(file))
    .map((file) => ({ file, text: readFileSync(file, 'utf8') }));
}
