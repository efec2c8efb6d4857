// Installs the package as a user would, outside the checkout. Needs git and the npm registry.
import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';

// `npm run` puts the checkout's tools on the PATH and its own state in the environment. A user has neither.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?!config_)|^INIT_CWD$/.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

let sandbox: string;
let repository: string;
let tarball: string;

test.beforeAll(() => {
  sandbox = mkdtempSync(join(tmpdir(), 'parapet-'));
  repository = join(sandbox, 'repository');
  // A repository of the working tree, so that changes are tried before they are committed.
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  const git = (...args) => run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=', ...args);
  git('init');
  git('add', '.');
  git('commit', '--no-gpg-sign', '--message', 'Working tree');
  tarball = join(repository, JSON.parse(run(repository, 'npm', 'pack', '--json'))[0].filename);
});

test.afterAll(() => rmSync(sandbox, { recursive: true, force: true }));

async function expectToServe(command, page) {
  const server = spawn(command, ['--port', '0'], { cwd: sandbox, env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    expect(line).toMatch(/^Parapet is at http:\/\/127\.0\.0\.1:\d+\/$/);
    await page.goto(line.split(' ').at(-1));
    await page.getByRole('button', { name: /^Quick battle/ }).click();
    await expect(page.getByRole('region', { name: 'Log', exact: true })).toBeVisible();
  } finally {
    server.kill();
  }
}

async function expectToWork(command, page) {
  const tally = run(sandbox, command, ...'sim --rules cubes --games 2 --seed 1 --json'.split(' '));
  expect(JSON.parse(tally)).toMatchObject({ games: 2, finished: 2, failures: [] });
  await expectToServe(command, page);
}

const SOURCES = { tarball: () => tarball, 'git URL': () => `git+${pathToFileURL(repository)}` };

for (const [name, source] of Object.entries(SOURCES)) {
  test(`the ${name} installs as a project's dependency`, async ({ page }) => {
    const project = join(sandbox, `project from ${name}`);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    run(project, 'npm', 'install', source());
    expect(readdirSync(join(project, 'node_modules')).filter((each) => !each.startsWith('.'))).toEqual(['parapet']);
    await expectToWork(join(project, 'node_modules/.bin/parapet'), page);
  });

  test(`the ${name} installs globally, and again over itself`, async ({ page }) => {
    const prefix = join(sandbox, `global from ${name}`);
    for (const _ of ['install', 'update']) {
      run(sandbox, 'npm', 'install', '--global', '--prefix', prefix, source());
      await expectToWork(join(prefix, 'bin/parapet'), page);
    }
  });
}
