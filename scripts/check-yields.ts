import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { forgottenYields } from './forgotten-yields';

const files = readdirSync('src/rules', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts') && !/\.test\.ts$|testing/.test(name))
  .map((name) => join('src/rules', name));
const found = forgottenYields(
  [...files, 'src/engine/procedure.ts'].map((file) => ({ file, text: readFileSync(file, 'utf8') })),
);
for (const line of found) console.error(line);
process.exitCode = found.length > 0 ? 1 : 0;
