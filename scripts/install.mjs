// Installs what a fresh machine lacks: the packages and, with --browser, a Chromium for the tests.
// Plain JavaScript, because it runs before anything else is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { findChromium } from './chromium.mjs';

const STAMP = 'node_modules/.installed-lock';
// Under `npm install -g` or `npm pack --dry-run`, those flags are inherited unless they are undone here.
const CLEAN_INSTALL = 'npm ci --include=dev --ignore-scripts --no-global --location=project --no-dry-run';

/** @param {string} command @returns {boolean} whether it succeeded */
function run(command) {
  console.log(`> ${command}`);
  return spawnSync(command, { stdio: 'inherit', shell: true }).status === 0;
}

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @returns {void} */
function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Parapet needs Node 20.19 or later, and this is ${process.version}.`);
}

/** @returns {void} */
function installPackages() {
  const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lock) return;
  if (!run(`${CLEAN_INSTALL} --no-audit --no-fund`)) fail('The packages could not be installed.');
  writeFileSync(STAMP, lock);
}

/** @returns {Promise<void>} */
async function installBrowser() {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) fail(`CHROMIUM_PATH names ${named}, which does not exist.`);
  const { chromium } = await import('@playwright/test');
  if (findChromium() || existsSync(chromium.executablePath())) return;
  // Debian's package comes first, since it brings the libraries that a bare machine lacks.
  const sudo = process.getuid?.() === 0 ? '' : 'sudo -n ';
  const apt = `${sudo}apt-get update -qq && ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium`;
  if (existsSync('/etc/debian_version') && run(apt) && findChromium()) return;
  if (!run('npx playwright install chromium'))
    fail('No Chromium could be installed. Install one, or set CHROMIUM_PATH.');
}

checkNode();
installPackages();
if (process.argv.includes('--browser')) await installBrowser();
