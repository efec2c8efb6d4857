// Builds the game and the command. npm runs this before it packs the package or installs it from git.
import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/**
 * In a global install from git, npm links the package's folder to its temporary clone, unpacks through
 * that link and then deletes the clone (https://github.com/npm/cli/issues/6984). A real folder survives.
 * @returns {void}
 */
function replaceLinkToTemporaryClone() {
  const { _PACOTE_NO_PREPARE_: isTemporaryClone, npm_config_global_prefix: prefix } = process.env;
  if (!isTemporaryClone || !prefix) return;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'parapet');
  if (!existsSync(folder) || !lstatSync(folder).isSymbolicLink() || realpathSync(folder) !== realpathSync('.')) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

// npm installs the build tools first, except in a global install or for `npm pack` in a fresh clone.
// Standard output is left to npm, whose --json goes there.
if (!existsSync('node_modules/vite'))
  execFileSync(process.execPath, ['scripts/install.mjs'], { stdio: ['ignore', process.stderr, process.stderr] });

const { build } = await import('vite');
for (const configFile of ['vite.config.ts', 'vite.cli.config.ts']) await build({ configFile, logLevel: 'warn' });
replaceLinkToTemporaryClone();
