import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { unsqueeze } from './unsqueeze';

/** Bytes in base64, each beside what release 0.1.0 squeezed them into. */
const PAIRS = JSON.parse(readFileSync(new URL('../samples/squeezed-1.json', import.meta.url), 'utf8'));

it('gives back any bytes, and any repetitive text', () => {
  expect(PAIRS).toHaveLength(24);
  for (const [bytes, packed] of PAIRS)
    expect(Buffer.from(unsqueeze(Buffer.from(packed, 'base64'))).toString('base64')).toBe(bytes);
});

it('refuses a stated length past the limit without decoding', () => {
  expect(() => unsqueeze(Uint8Array.of(255, 255, 255, 255, 1, 2, 3))).toThrow(/limit/);
});
