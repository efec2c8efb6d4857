// Bundles the `parapet` command with all that it imports, so the installed package has no dependencies.
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20.19',
    // As deep as src/cli, so that the command finds dist/ by the same relative path from both.
    outDir: 'build/cli',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      output: { entryFileNames: 'parapet.js', codeSplitting: false, postBanner: '#!/usr/bin/env node' },
    },
  },
});
