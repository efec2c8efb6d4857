// The figures of docs/speed.md. `npm run -s bench -- --help`
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, Command, Option } from 'commander';
import { build } from 'vite';
import { RULE_SETS } from '../src/rules/registry';
import { measurePage } from './bench/page';
import { type Figures, MEASURES, type Measure, verdictOn, worstOf } from './bench/targets';

/** Fits the compiler's and collector's threads to the machine. Node's usual four crowd out the work on two cores. */
const FITTED_POOL = '--v8-pool-size=0';

type ByRules = Record<string, Figures>;

/** As the game is built: tsx's wrappers and the libraries' checks for development would be timed too. */
async function bundleInto(folder: string): Promise<string> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    ssr: { noExternal: true },
    build: {
      ssr: 'scripts/bench/measure.ts',
      outDir: folder,
      rolldownOptions: { output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' } },
    },
  });
  return join(folder, 'measure.mjs');
}

function rounded(figures: Figures): Figures {
  const round = (figure = 0): number => (figure < 100 ? Number(figure.toPrecision(3)) : Math.round(figure));
  return Object.fromEntries(Object.entries(figures).map(([key, figure]) => [key, round(figure)]));
}

async function measureAll(bundle: string, measures: readonly Measure[], ids: readonly string[]): Promise<Report> {
  const common: Figures = {};
  const byRules: ByRules = Object.fromEntries(ids.map((id) => [id, {}]));
  const take = (measure: Measure, id: string): Figures =>
    rounded(JSON.parse(execFileSync(process.execPath, [FITTED_POOL, bundle, measure, id], { encoding: 'utf8' })));
  for (const measure of measures) {
    if (process.stderr.isTTY) console.error(`Measuring ${measure}...`);
    if (measure === 'sight' || measure === 'odds') Object.assign(common, take(measure, 'orders'));
    else if (measure !== 'page') for (const id of ids) byRules[id] = { ...byRules[id], ...take(measure, id) };
    else {
      const page = await measurePage(ids);
      common.firstBattleKb = page.firstBattleKb;
      for (const id of ids) byRules[id] = { ...byRules[id], ...page.byRules[id] };
    }
  }
  return { figures: { ...common, ...worstOf(Object.values(byRules)) }, byRules };
}

interface Report {
  figures: Figures;
  byRules: ByRules;
}

function print({ figures, byRules }: Report): void {
  const rows = Object.entries(figures).map(([key, figure = 0]) => {
    const each = Object.entries(byRules).flatMap(([id, own]) => (key in own ? [[id, own[key]]] : []));
    return [key, { figure, ...verdictOn(key, figure), ...Object.fromEntries(each) }];
  });
  console.table(Object.fromEntries(rows), ['figure', 'target', 'met', ...Object.keys(byRules)]);
}

const allIds = RULE_SETS.map(({ id }) => id);

await new Command('npm run -s bench --')
  .addArgument(new Argument('[rules...]', 'only these rule sets').choices(allIds))
  .addOption(new Option('--only <measures...>', 'only these measures').choices(MEASURES))
  .option('--json', 'print one object')
  .action(async (ids: string[], { only = [...MEASURES], json }: { only?: Measure[]; json?: boolean }) => {
    const folder = mkdtempSync(join(tmpdir(), 'parapet-bench-'));
    try {
      const report = await measureAll(await bundleInto(folder), only, ids.length > 0 ? ids : allIds);
      if (json) console.log(JSON.stringify({ ...report.figures, byRules: report.byRules }));
      else print(report);
    } finally {
      rmSync(folder, { recursive: true });
    }
  })
  .parseAsync();
