// A third of each font is accented letters and rare signs, which only players' own names use. This puts the common
// characters in the style sheet, and leaves the whole font to be fetched when another character is first shown.
import { readFileSync } from 'node:fs';
import { range } from 'es-toolkit';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const SIGNS = [...'\u00a0°·½×–—‘’“”•…′″›↑↓−'].map((sign) => sign.charCodeAt(0));
const COMMON = String.fromCharCode(...range(0x20, 0x7f), ...SIGNS);
const COMMON_RANGE = ['U+20-7e', ...SIGNS.map((code) => `U+${code.toString(16)}`)].join(',');
/** What browsers apply unasked, and figures of one width. */
const FEATURES = ['ccmp', 'locl', 'rlig', 'liga', 'clig', 'calt', 'kern', 'mark', 'mkmk', 'tnum'];
const OPTIONS = { targetFormat: 'woff2', keepFeatures: FEATURES } as const;

/** Two faces in place of the one in a Fontsource style sheet. Where their ranges overlap, browsers try the last first. */
export async function splitFace(css: string, path: string): Promise<string> {
  const font = readFileSync(path.replace(/([^/]+)\/(latin-\d+)\.css$/, '$1/files/$1-$2-normal.woff2'));
  const { latin } = JSON.parse(readFileSync(path.replace(/[^/]+$/, 'unicode.json'), 'utf8'));
  const common = await subsetFont(font, COMMON, OPTIONS);
  const source = `src: url(data:font/woff2;base64,${common.toString('base64')}) format('woff2');`;
  return [
    css.replace(/src:.*/, `$& unicode-range: ${latin.replace('U+0000-', 'U+00A1-')};`),
    css.replace(/src:.*/, `${source} unicode-range: ${COMMON_RANGE};`),
  ].join('\n');
}

export function splitFonts(): Plugin {
  return {
    name: 'split-fonts',
    enforce: 'pre',
    transform: { filter: { id: /@fontsource\/[^/]+\/latin-\d+\.css$/ }, handler: splitFace },
  };
}
