import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Game } from '../../engine/game';
import { setupFrom } from '../../kit/set-up/setups';
import { writeGame } from '../games/game-file';
import { checkArrival, readImport } from '../imports';
import { pictureNote, positionLink, wholeGameLink, workLink } from '../links/sharing';
import { openText } from '../open';
import { rulesNamed } from '../read-works';
import { Refusal } from '../refusal';
import { contentOf, lackNote, writeWork } from '../works';
import { firstChoices, tableFrom } from './table';
import { box, imported, JPEG, pngOf, vtt, WEBP } from './testing/maps';

const door = box(4, 2, 5, 2).slice(0, 2);
const PLAN = { walls: [box(2, 2, 7.5, 8)], doors: [door], objects: [box(3, 5, 3.4, 5.4)] };
const FILE = JSON.stringify(vtt(PLAN), null, '\t');
const PNG = pngOf(60, 40);

const read = (given, name = 'test.uvtt') => readImport(Buffer.from(given), name);
const withKeys = (keys) => JSON.stringify({ ...vtt(PLAN), ...keys });

describe('reads the same map from', () => {
  it.each([
    ['a byte-order mark and CRLF', `\ufeff${FILE.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${FILE}`, 'utf16le')],
    ['a code fence', `\`\`\`json\n${FILE}\n\`\`\``],
    ['a file whose picture comes first', JSON.stringify({ image: PNG, ...vtt(PLAN) })],
    ['a picture with a data: prefix', withKeys({ image: `data:image/jpeg;base64,${PNG}` })],
    ['a picture in wrapped lines', withKeys({ image: PNG.replace(/.{10}/g, '$&\r\n') })],
    ['a picture with escaped marks', FILE.replaceAll('/', '\\/').replace('iVBOR', '\\u0069VBOR')],
    ['a newer format with more keys', withKeys({ format: 1, software: 'Editor', lights: null })],
  ])('%s', async (_, given) => {
    expect(await read(given)).toEqual(await read(FILE));
  });
});

it('names a map after its file, whatever the ending', async () => {
  const names = ['old_mill-cellar.DD2VTT', 'Zoë’s inn.uvtt.txt', ''].map(
    async (name) => (await read(FILE, name)).map.name,
  );
  expect(await Promise.all(names)).toEqual(['Old mill cellar', 'Zoë’s inn', 'Imported map']);
});

it.each([
  ['png', PNG],
  ['jpeg', JPEG],
  ['webp', WEBP],
])('tells a %s by its first bytes', async (type, image) => {
  expect((await read(withKeys({ image }))).map.picture).toEqual({ type, width: 60, height: 40 });
});

it.each([
  ['no picture', undefined, /no picture/],
  ['an address for a picture', 'https://example.com/map.png', /not a PNG, JPEG or WebP/],
  ['a drawing that could hold a script', btoa('<svg xmlns="http://www.w3.org/2000/svg"/>'), /not a PNG/],
  ['a vast picture', pngOf(30_000, 30_000), /limit of 400 million pixels/],
])('keeps the walls of a map with %s, and says why the ground is plain', async (_, image, cause) => {
  const { map, base64 } = await read(withKeys({ image }));
  expect([map.picture, base64, map.notes, map.walls.length]).toEqual([
    undefined,
    '',
    [expect.stringMatching(cause)],
    1,
  ]);
});

describe('refuses', () => {
  const zigzag = Array.from({ length: 250 }, (_, index) => [(index % 2) * 1000, 1]);
  it.each([
    ['a map cut off in its picture', FILE.slice(0, -10), /cut off/],
    ['a map cut off in its walls', FILE.slice(0, 300), /cut off/],
    ['a comment above a map', `// Friday\n${FILE}`, /other text before/],
    ['a comma too many', '{\n"map_size": 1,\n}', /line 3/],
    ['a map with no size', withKeys({ resolution: { pixels_per_grid: 64 } }), /at resolution\.map_size/],
    ['a corner that is no number', FILE.replace('7.5', '"wide"'), /at line_of_sight\.0\.1\.x/],
    ['a vast map', JSON.stringify(vtt({ size: [1001, 5] })), /limit of 1000 squares/],
    ['endless walls', JSON.stringify(vtt({ size: [1000, 5], walls: [zigzag] })), /limit of 200,000 squares/],
    ['too many corners', JSON.stringify(vtt({ walls: [Array(200_001).fill([0, 0])] })), /limit of 200,000 corners/],
    ['too many doors', JSON.stringify(vtt({ doors: Array(5001).fill(door) })), /limit of 5000 doors/],
  ])('%s, naming the cause', async (_, given, cause) => {
    const refusal = await read(given).catch((error) => error);
    expect([refusal instanceof Refusal, refusal.message]).toEqual([true, expect.stringMatching(cause)]);
  });

  it('a file by its size alone, with a larger limit for what may be a map', () => {
    const arrives = (size, head) => () => checkArrival(size, Buffer.from(head));
    expect(arrives(200_000_000, FILE)).not.toThrow();
    expect(arrives(200_000_001, FILE)).toThrow('limit of 200 MB');
    expect(arrives(20_000_001, '{"format":"parapet-game"')).toThrow('limit of 20 MB');
    expect(arrives(20_000_001, 'PK')).toThrow('limit of 20 MB');
  });
});

describe('a battlefield’s picture', () => {
  const battlefield = { ...imported(PLAN).battlefield, picture: `data:image/png;base64,${PNG}` };
  const work = { kind: 'battlefield', battlefield };
  const { picture: _, ...plain } = battlefield;

  it('is in its file and in saved games, and links leave it out and say so', async () => {
    const rules = await rulesNamed('cubes');
    const history = Game.begin(rules, { ...setupFrom(rules, { deployment: 'by-hand' }), battlefield }, 1).history();
    const tableIn = async (text) =>
      openText(text).then((opened) => opened.battlefield ?? opened.game.setup.battlefield);
    for (const file of [writeWork(work), writeGame('Game', history)]) expect(await tableIn(file)).toEqual(battlefield);
    for (const link of [workLink('', work), positionLink('', 'Game', history), wholeGameLink('', 'Game', history)]) {
      const table = await tableIn(link);
      expect([table, lackNote(table)]).toEqual([{ ...plain, lacksPicture: true }, expect.stringContaining('picture')]);
    }
    expect([pictureNote(battlefield), pictureNote(plain), lackNote(plain)]).toEqual([
      expect.stringContaining('picture'),
      '',
      '',
    ]);
  });

  it.each([
    ['https://example.com/map.png', /at picture: not a PNG/],
    [`data:image/svg+xml;base64,${btoa('<svg/>')}`, /at picture: not a PNG/],
    [`data:image/png;base64,${btoa('<svg/>')}`, /picture is not a PNG/],
    [`data:image/png;base64,${pngOf(9000, 10)}`, /limit of 8192 pixels/],
  ])('cannot be %s', async (picture, cause) => {
    await expect(openText(JSON.stringify({ ...battlefield, picture }))).rejects.toThrow(cause);
  });
});

describe('randomly damaged', () => {
  const TABLE = JSON.stringify({ ...imported(PLAN).battlefield, picture: `data:image/png;base64,${PNG}` });
  const values = [
    '1',
    '2',
    '3',
    '7',
    '0',
    '-1',
    '0.5',
    '1e-9',
    '63.5',
    '999',
    '1e6',
    '1e999',
    'null',
    '"x"',
    '[]',
    '{}',
    'true',
  ];
  const damage = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.nat(), fc.constantFrom(...values)) },
    fc.tuple(fc.nat(), fc.string({ unit: 'binary', maxLength: 3 }), fc.nat(40)),
  );
  /** Changes a number for another value, or overwrites a stretch of the text. */
  function damaged(text, [place, insert, length]) {
    const numbers = [...text.matchAll(/(?<=[:,[])[\d.]+/g)];
    const number = length === undefined ? numbers[place % numbers.length] : undefined;
    const at = number?.index ?? place % text.length;
    return text.slice(0, at) + insert + text.slice(at + (number?.[0].length ?? length ?? 0));
  }

  it.each([
    ['maps', withKeys({})],
    ['battlefields', TABLE],
    ['forces', JSON.stringify(JSON.parse(readFileSync('assets/forces/cubes/wardens.json', 'utf8')))],
  ])('%s give a work that opens again, or a refusal', async (_, file) => {
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(fc.array(damage, { minLength: 1, maxLength: 3 }), async (damages) => {
        const bytes = Buffer.from(damages.reduce(damaged, file));
        const found = await readImport(bytes, 'map')
          .then((given) => (given.kind === 'own' ? openText(given.text) : given))
          .catch((error) => expect(error).toBeInstanceOf(Refusal) && undefined);
        outcomes.add(found ? 'opened' : 'refused');
        if (!found) return;
        const work = found.map ? tableFrom(found.map, firstChoices(found.map)).battlefield : contentOf(found);
        expect(contentOf(await openText(JSON.stringify(work)))).toEqual(work);
      }),
      { seed: 9, numRuns: import.meta.env.MODE === 'soak' ? 2000 : 200 },
    );
    expect([...outcomes].sort()).toEqual(['opened', 'refused']);
  });
});
