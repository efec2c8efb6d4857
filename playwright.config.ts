import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.mjs';

const port = Number(process.env.PARAPET_TEST_PORT ?? 4319);

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  fullyParallel: true,
  retries: 0,
  forbidOnly: true,
  reporter: 'list',
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1280, height: 720 },
    // The same layout on a ninth of the pixels, since drawing them is most of a test's time.
    deviceScaleFactor: Number(process.env.PARAPET_TEST_SCALE ?? 0.33),
    contextOptions: { reducedMotion: 'reduce' },
    // Only the hosting tests need the offline copy, and each test would make its own.
    serviceWorkers: 'block',
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      // Compositing the panels through software WebGL would cost more than the table does.
      args: [
        '--use-angle=swiftshader',
        '--enable-unsafe-swiftshader',
        '--disable-gpu-compositing',
        // No name but this machine's resolves, so no test can reach a public relay.
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      ],
    },
  },
  projects: [
    { name: 'scenes', testMatch: '*.spec.ts', timeout: 300_000 },
    { name: 'soak', testMatch: '*.soak.ts', timeout: 2_400_000, use: { paints: false } },
  ],
  webServer: { command: `vite build --logLevel warn && tsx src/cli/main.ts --port ${port}`, port, timeout: 180_000 },
});
