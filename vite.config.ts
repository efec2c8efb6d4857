import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { ruleSetChunkOf } from './scripts/rule-set-chunks.ts';
import { splitFonts } from './scripts/split-fonts.ts';
import { trimDetector } from './scripts/trim-detector.ts';

const BACKDROP = '#131a26';

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'scripts',
  filename: 'service-worker.ts',
  // index.html registers the worker itself, since the plugin's script leaves a refusal uncaught.
  injectRegister: false,
  includeManifestIcons: false,
  integration: {
    configureCustomSWViteBuild(config) {
      // The worker's build ignores --logLevel, and its chatter would spoil `npm pack --json`.
      config.logLevel = 'warn';
      config.build = { ...config.build, license: { fileName: 'licenses-service-worker.md' } };
    },
  },
  injectManifest: {
    rollupFormat: 'iife',
    globPatterns: ['**/*'],
    // A browser that has service workers takes the .woff2 fonts, and the plugin lists the manifest itself.
    // A site's owner may replace relays.json after the build, so no copy of that is kept.
    globIgnores: ['**/*.woff', 'licenses*.md', 'manifest.webmanifest', 'relays.json'],
    maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
  },
  manifest: {
    name: 'Parapet',
    short_name: 'Parapet',
    theme_color: BACKDROP,
    background_color: BACKDROP,
    icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
  },
});

/** The stores are global, and a mock takes no hold on a module that an earlier file has loaded, so these each start afresh. */
const ISOLATED = ['src/store/**/*.test.ts', 'src/cli/{campaign,check-force}.test.ts', 'src/ui/**/twin-games.test.ts'];

export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [react(), splitFonts(), offline],
  worker: {
    // So that the computer's worker, too, fetches only the rule set in play.
    format: 'es',
    plugins: () => [trimDetector()],
    // Or shared code is folded into a worker's entry file, which its chunks then import. Safari is reported to run that
    // file a second time (WebKit bug 324459).
    rolldownOptions: { experimental: { chunkOptimization: false } },
  },
  build: {
    // three.js alone is past the default warning size.
    chunkSizeWarningLimit: 2000,
    license: { fileName: 'licenses.md' },
    // Every browser that can run the game preloads modules.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: 'index', tags: ['$initial'] },
            { name: 'es-toolkit', test: /es-toolkit/ },
            { name: ruleSetChunkOf, debugName: 'rule sets' },
          ],
        },
      },
    },
  },
  test: {
    testTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      // These files share the rule sets, and the routes that have been worked out on their battlefields.
      {
        extends: true,
        // A project does not inherit --mode, which is how the soak asks for its longer runs.
        mode,
        test: {
          name: 'game',
          include: ['src/**/*.test.ts', 'scripts/**/*.test.ts', ...(mode === 'soak' ? ['src/**/*.soak.ts'] : [])],
          exclude: ISOLATED,
          isolate: false,
        },
      },
      { extends: true, test: { name: 'stores', include: ISOLATED } },
    ],
  },
}));
