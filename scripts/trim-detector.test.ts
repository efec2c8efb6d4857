import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import fc from 'fast-check';
import { chardet } from 'jschardet';
import { expect, it } from 'vitest';
import { ENCODINGS } from '../src/files/parsing/encodings';
import { withoutUnusedModels } from './trim-detector';

const BUNDLE = readFileSync(new URL('../node_modules/jschardet/dist/jschardet.esm.min.js', import.meta.url), 'utf8');
const WESTERN = ['Zoë', 'O’Hara', 'José Núñez', 'Jäger Großmann', 'Bjørn', 'François', 'João', '“Ace” – £5', 'Tom'];

it('the trimmed detector is a fifth of the download, and names the same encodings', async () => {
  const code = withoutUnusedModels(BUNDLE);
  expect(gzipSync(code).length).toBeLessThan(gzipSync(BUNDLE).length / 5);
  const trimmed = (await import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`)).chardet;
  const lists = [
    [WESTERN, createSinglebyteEncoder('windows-1252')],
    [WESTERN, (text) => Buffer.from(text)],
    [WESTERN, (text) => Buffer.from(text, 'utf16le')],
    [['さむらい隊長', '忍者', 'ロボット', 'Tom'], createMultibyteEncoder('shift_jis')],
    [['Матушка', 'Иван', 'Tom'], createSinglebyteEncoder('windows-1251')],
  ].map(([names, encode]) =>
    fc.array(fc.constantFrom(...names), { minLength: 1 }).map((some) => encode(`Name,Cost\r\n${some.join(',10\r\n')}`)),
  );
  const options = { includeEncodings: Object.keys(ENCODINGS), compatNames: false };
  const property = fc.property(fc.oneof(...lists), (bytes) => {
    expect(trimmed.detect(bytes, options).encoding).toBe(chardet.detect(bytes, options).encoding);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
