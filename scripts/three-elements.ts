// react-three-fiber's Canvas registers the whole of three.js as JSX elements, which keeps all of it in the bundle.
// This gives it only the classes that the scene's JSX names.
import { readdirSync, readFileSync } from 'node:fs';
import * as three from 'three';
import type { Plugin } from 'vite';

const SCENE = new URL('../src/scene/', import.meta.url);
const CANVAS_MODULE = '/react-three-fiber.esm.js';
const ELEMENTS = '\0three-elements';

function classesInScene(): string[] {
  const files = readdirSync(SCENE, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.tsx'));
  const tags = files.flatMap((file) => readFileSync(new URL(file, SCENE), 'utf8').match(/(?<=<)[a-z]\w*/g) ?? []);
  const names = tags.map((tag) => tag.charAt(0).toUpperCase() + tag.slice(1));
  return [...new Set(names)].filter((name) => name in three).sort();
}

export function threeElements(): Plugin {
  return {
    name: 'three-elements',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^three$/ },
      handler: (_, importer) => (importer?.endsWith(CANVAS_MODULE) ? ELEMENTS : undefined),
    },
    load: (id) => (id === ELEMENTS ? `export { ${classesInScene().join(', ')} } from 'three';` : undefined),
  };
}
