// jschardet carries a model for every language in every encoding, in one packed string. The build blanks those of the
// encodings that are never asked for, which then pack to almost nothing.
import { constants, deflateSync, inflateSync } from 'node:zlib';
import type { Plugin } from 'vite';
// @ts-expect-error: the package has no types for its inner files.
import { parseModelsBin } from '../node_modules/jschardet/build/models/_format.js';
import { LEGACY } from '../src/files/parsing/encodings.ts';

export function withoutUnusedModels(bundle: string): string {
  const [packed = ''] = bundle.split('"').sort((a, b) => b.length - a.length);
  const bytes = inflateSync(Buffer.from(packed, 'base64'));
  // Each table is a view of `bytes`, under a name such as "fr/cp1252".
  for (const [name, table] of parseModelsBin(bytes).models) if (!(name.replace(/.*\//, '') in LEGACY)) table.fill(0);
  // The detector's own inflater reads only fixed codes.
  return bundle.split(packed).join(deflateSync(bytes, { strategy: constants.Z_FIXED }).toString('base64'));
}

export function trimDetector(): Plugin {
  return {
    name: 'trim-detector',
    transform: { filter: { id: /jschardet\.esm\.min\.js$/ }, handler: withoutUnusedModels },
  };
}
