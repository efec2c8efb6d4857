import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  plugins: [react()],
  // three.js alone is past the default warning size.
  build: { chunkSizeWarningLimit: 1600 },
  test: { include: ['src/**/*.test.ts', 'scripts/*.test.ts'], testTimeout: 120_000 },
});
