import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { forgottenYields } from './forgotten-yields';

const folders = readdirSync('src/rules', { withFileTypes: true }).filter((entry) => entry.isDirectory());
// Each rule set by itself, since one may have a plain function with the name of another's procedure.
const found = folders.flatMap(({ name: folder }) => {
  const files = readdirSync(join('src/rules', folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && !/\.test\.ts$|testing/.test(name))
    .map((name) => join('src/rules', folder, name));
  return forgottenYields(
    [...files, 'src/engine/procedure.ts'].map((file) => ({ file, text: readFileSync(file, 'utf8') })),
  );
});
for (const line of found) console.error(line);
process.exitCode = found.length > 0 ? 1 : 0;
