import fc from 'fast-check';
import { Zip, ZipDeflate, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readImport } from '../imports';
import { Refusal } from '../refusal';
import { forceFrom } from './enlist';
import { loadImportRules } from './import-rules';
import { templateFor } from './sheets/template';
import { bytesOf, fighter, ganger, imported, items, profile, ros, TROOPER, weapon, yak } from './testing/files';

const GANG = ros([
  fighter('Zoë', { number: 2, children: [weapon('Zapper', { Traits: 'Blast (3")' }, { number: 2 })] }),
]);
const TEAM = ros([{ name: 'Guard', profiles: [profile('Model', 'Guard', TROOPER)], children: [{ name: 'Rifle' }] }], {
  system: 'Deadzone',
});

/** As BattleScribe writes it: deflated, with no sizes in the local header. */
function streamedZip(name, text) {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(...chunk));
  const entry = new ZipDeflate(name);
  entry.mtime = 1e12;
  zip.add(entry);
  entry.push(bytesOf(text), true);
  zip.end();
  return Uint8Array.from(chunks);
}

function withClaimedSize(zip, size) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  return Uint8Array.from(bytes);
}

function withWrongDigit(zip) {
  const bytes = Buffer.from(zip);
  bytes.write('9', bytes.indexOf('50.0'));
  return Uint8Array.from(bytes);
}

describe('a roster reads the same', () => {
  test.each([
    ['zipped, under any name', streamedZip('another name', GANG)],
    [
      'zipped again on a Mac',
      zipSync({ 'a/b.ros': bytesOf(GANG), '__MACOSX/a/._b.ros': bytesOf('x'), 'a/notes.txt': bytesOf('x') }),
    ],
    ['with a byte-order mark and Windows line ends', `\ufeff\r\n${GANG.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Uint8Array.from(Buffer.from(`\ufeff${GANG}`, 'utf16le'))],
    ['in Windows-1252', Uint8Array.from(Buffer.from(GANG, 'latin1'))],
    ['with a numeric entity', GANG.replaceAll('ë', '&#235;')],
    ['with a namespace prefix', GANG.replace(/<(\/?)(\w)/g, '<$1r:$2').replace('xmlns=', 'xmlns:r=')],
    ['in a code fence', `\`\`\`xml\n${GANG}\n\`\`\``],
  ])('%s', async (_, file) => {
    const { force, names } = await imported(file);
    expect(names).toEqual(['Zoë 1', 'Zoë 2']);
    expect(force).toEqual((await imported(GANG)).force);
  });
});

test.each(['', 'Hello, world', '{"a": 1}', '<svg/>', 'name,age\nAsh,30'])('%j is no roster', async (text) => {
  expect(await readImport(bytesOf(text), '')).toEqual({ kind: 'own', text, notes: [] });
});

describe('refusals name their cause', () => {
  const nested = (depth) => ({ name: 'Box', children: depth > 0 ? [nested(depth - 1)] : [] });
  const nineStats = { M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 };
  const oldFighter = fighter('Ash', { profiles: [profile('Model', 'Ash', nineStats)] });
  const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
  const zipped = (names, bytes = bytesOf(GANG)) => zipSync(Object.fromEntries(names.map((name) => [name, bytes])));

  test.each([
    [/1995/, () => ros([oldFighter], { system: 'Necromunda' })],
    [/is for "Space Chess"/, () => ros([oldFighter], { system: 'Space Chess' })],
    [/no models to field/, () => ros([])],
    [/no models to field. Left out as dead: Ash/, () => yak([ganger('Ash', { status: 'Dead' })])],
    [/data files/, () => '<?xml version="1.0"?><catalogue id="1"></catalogue>'],
    [/web page/, () => '<html><body>Created with BattleScribe</body></html>'],
    [/roster is cut off/, () => GANG.slice(0, 900)],
    [/file is cut off/, () => JSON.stringify(yak([ganger('Ash')])).slice(0, -9)],
    [/damaged at line \d+/, () => GANG.replace('</profiles>', '')],
    [/one of its costs is "5x.0"/, () => GANG.replace('50.0', '5x.0')],
    [/DOCTYPE/, () => GANG.replace('<roster', '<!DOCTYPE roster [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><roster')],
    [/limit of 100 levels/, () => ros([fighter('Ash', { children: [nested(60)] })])],
    [/limit of 5 MB/, () => GANG.replace('<forces>', `${' '.repeat(5e6)}<forces>`)],
    [/limit of 60 models/, () => ros([fighter('Ash', { number: 1e9 })])],
    [/limit of 60 models/, () => yak(many(61, () => ganger('Ash')))],
    [/limit of 100 weapons/, () => ros([fighter('Ash', { children: [weapon('Zapper', {}, { number: 1e9 })] })])],
    [/limit of 100 weapons/, () => yak([ganger('Ash', { equipment: [{ name: 'Knife', qty: 1e9 }] })])],
    [
      /limit of 5000 selections/,
      () => GANG.replace('<selections>', `<selections>${'<selection name="a"/>'.repeat(5000)}`),
    ],
    [
      /limit of 500 guesses/,
      () => yak(many(6, (who) => ganger('Ash', { equipment: many(100, (at) => `Item ${who} x${at}`) }))),
    ],
    [/limit of 500 kB/, () => yak(many(6, () => ganger('Ash', { skills: many(100, () => 'x'.repeat(900)) })))],
    [/What this zip holds is larger than the limit of 5 MB/, () => zipped(['a.ros'], new Uint8Array(5_000_001))],
    [/zip is damaged/, () => withClaimedSize(zipped(['a.ros'], new Uint8Array(1e6)), 100)],
    [/zip is damaged/, () => withWrongDigit(zipSync({ 'a.ros': bytesOf(GANG) }, { level: 0 }))],
    [/zip is damaged or cut off/, () => zipped(['a.ros']).slice(0, 200)],
    [/limit of 300 kB/, () => zipSync({ 'a.ros': new Uint8Array(300_001) }, { level: 0 })],
    [/limit of 100 files/, () => zipped(many(101, String), bytesOf('x'))],
    [/several rosters/, () => zipped(['a.ros', 'b.ros'])],
    [/holds no roster/, () => zipped(['a.rosz'], zipped(['a.ros']))],
    [/Save it as .xlsx or CSV/, () => zipped(['mimetype', 'content.xml'])],
  ])('%s', async (cause, make) => {
    const refusal = await readImport(bytesOf(make()), '')
      .then(forceFrom)
      .catch((error) => error);
    expect(refusal).toBeInstanceOf(Refusal);
    expect(refusal.message).toMatch(cause);
  });
});

describe('a damaged file gives a sound force or a refusal', () => {
  const JUNK = [
    '',
    '"',
    '0',
    '-1',
    '99999',
    '<',
    '&',
    ',',
    '\n',
    'null',
    '[]',
    '{}',
    '*',
    '-',
    '__proto__',
    'constructor',
    'é'.repeat(70),
  ];
  const damage = fc.record({
    at: fc.nat(100_000),
    junk: fc.constantFrom(...JUNK),
    how: fc.constantFrom('word', 'word', 'word', 'byte', 'cut'),
  });

  /** Swapping a word mostly keeps the syntax, and so reaches the code behind the parser. */
  function damaged(bytes, { at, junk, how }) {
    if (how === 'byte') return bytes.map((byte, index) => (index === at % bytes.length ? at % 251 : byte));
    const text = Buffer.from(bytes).toString('latin1');
    const words = [...text.matchAll(/[\w+]+/g)];
    const { index = 0, 0: word = '' } = words[at % words.length] ?? {};
    const end = index + word.length + (how === 'cut' ? at % 200 : 0);
    return Uint8Array.from(Buffer.from(text.slice(0, index) + junk + text.slice(end), 'latin1'));
  }

  const template = (id) => async () =>
    templateFor(await loadImportRules(id))
      .split('\n')
      .slice(0, 5)
      .join('\n');
  test.each([
    [
      'YakTribe',
      () => yak([ganger('Ash', { equipment: items('Knife', 'Mesh Armor'), skills: ['Sly'] }), ganger('Bo')]),
    ],
    ['a BattleScribe gang', () => GANG],
    ['a BattleScribe strike team', () => TEAM],
    ['a zip', () => streamedZip('a.ros', GANG)],
    ...['cubes', 'gangs', 'orders', 'warbands'].map((id) => [`a spreadsheet for ${id}`, template(id)]),
  ])('%s', async (_, make) => {
    const sound = bytesOf(await make());
    const outcomes = new Set();
    const property = fc.asyncProperty(fc.array(damage, { maxLength: 3 }), async (damages) => {
      try {
        const roster = await readImport(damages.reduce(damaged, sound), '');
        if (roster.kind !== 'roster') return;
        const { rules, force } = await forceFrom(structuredClone(roster));
        expect(rules.formats.force.parse(JSON.parse(JSON.stringify(force)))).toEqual(force);
        outcomes.add('force');
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcomes.add('refusal');
      }
    });
    await fc.assert(property, { seed: 9, numRuns: import.meta.env.MODE === 'soak' ? 500 : 40 });
    expect([...outcomes].sort()).toEqual(['force', 'refusal']);
  });
});
