import { readFileSync } from 'node:fs';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readImport } from '../imports';
import { vtt } from '../maps/testing/maps';
import { ganger, imported, yak } from '../rosters/testing/files';
import { decodeText } from './text';

const western = createSinglebyteEncoder('windows-1252');
const gang = (name) =>
  `Name,Rank,Cost,M,WS,BS,S,T,W,I,A,Ld,Cl,Wil,Int\r\n${name},Leader,100,5,4,4,3,3,1,4,1,7,7,7,7\r\n`;
const FORCE = readFileSync(new URL('../samples/force-cubes-1.json', import.meta.url), 'utf8');
const force = (name) => JSON.stringify({ ...JSON.parse(FORCE), name, description: '' });
const WESTERN = ['Zoë', 'O’Hara', 'José Núñez', 'Jäger Großmann', 'Bjørn', 'François', 'Åsa', 'João', '“Ace” – £5'];

describe('Unicode reads as it was typed, with nothing said', () => {
  it.each([
    ['one accent among common English words', 'Zoë, the king of the hill and the ring of the thing'],
    ['a start that a picture could have', gang('Zoë').replace('Name', 'BMX gang\r\nName')],
    ['a first accent far into the file', `${' '.repeat(300_000)}Zoë`],
    ['what UTF-7 would take for an escape', 'Zo+AOs-'],
    ['one letter', 'ë'],
  ])('%s', (_, text) => {
    expect(decodeText(Buffer.from(text))).toEqual({ text, notes: [] });
  });

  it('any name, in UTF-8 or UTF-16 with a mark, and in UTF-8 without', () => {
    const property = fc.property(fc.string({ unit: 'grapheme', maxLength: 8 }), (name) => {
      const text = gang(name.replaceAll('\ufffd', ''));
      const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
      for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), wide, Buffer.from(wide).swap16()])
        expect(decodeText(bytes)).toEqual({ text, notes: [] });
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});

describe('other text names the encoding taken', () => {
  it.each([
    ...WESTERN.map((name) => [name, 'Windows-1252', western]),
    ['さむらい隊長', 'Shift_JIS', createMultibyteEncoder('shift_jis')],
  ])('%s in %s', async (name, encoding, encode) => {
    const { names, said } = await imported(encode(gang(name)));
    expect([names, said]).toEqual([[name], expect.stringContaining(`taken to be ${encoding}.`)]);
  });

  it('Cyrillic, which is not told from Western letters, says what to do', async () => {
    const { said } = await imported(createSinglebyteEncoder('windows-1251')(gang('Матушка')));
    expect(said).toMatch(/taken to be .* save the file as UTF-8/);
  });

  it.each(WESTERN)('a force named %s', async (name) => {
    const notes = [expect.stringContaining('Windows-1252')];
    expect(await readImport(western(force(name)), '')).toEqual({ kind: 'own', text: force(name), notes });
  });

  it('a roster and a map', async () => {
    const roster = await readImport(western(JSON.stringify(yak([ganger('Zoë')]))), '');
    const { map } = await readImport(western(JSON.stringify({ ...vtt({}), author: 'Zoë' })), '');
    for (const [note] of [roster.warnings, map.notes]) expect(note).toContain('Windows-1252');
  });

  it('a spreadsheet with the quote marks and dashes that only Windows has', async () => {
    const rows = [
      'Name,Count,Type,Cost,Shoot,Fight,Survive,Armour,Size,Command',
      'O’Hara,1,Leader,11,4+,5+,4+,1,1,2–1',
      'Zoë,2,Trooper,5,5+,6+,5+,0,1,',
    ];
    const { names, named } = await imported(western(rows.join('\r\n')));
    expect(names).toEqual(['O’Hara', 'Zoë', 'Zoë']);
    expect(named('O’Hara').command).toEqual([2, 1]);
  });

  it.each(['', '\ufeff'])('UTF-8 with one bad byte is never garbled in silence (%j)', (mark) => {
    const bytes = Buffer.from(mark + force('Zoë’s Wächter#'));
    bytes[bytes.indexOf('#')] = 0xff;
    expect(decodeText(bytes).notes).toEqual([expect.stringContaining('encoding')]);
  });
});
