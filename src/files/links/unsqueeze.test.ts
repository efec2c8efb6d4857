import fc from 'fast-check';
import { expect, it } from 'vitest';
import { squeeze, unsqueeze } from './unsqueeze';

it('gives back any bytes, and any repetitive text', () => {
  const repetitive = fc
    .tuple(fc.string(), fc.nat(60))
    .map(([text, times]) => new TextEncoder().encode(text.repeat(times)));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 400 }), repetitive), (bytes) => {
      expect(unsqueeze(squeeze(bytes.slice()))).toEqual(bytes);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it('refuses a stated length past the limit without decoding', () => {
  expect(() => unsqueeze(Uint8Array.of(255, 255, 255, 1, 2, 3))).toThrow(/limit/);
});
