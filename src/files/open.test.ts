import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { stateAfter } from '../engine/facts';
import { fileNameFor } from './games/game-file';
import { linkTo } from './links/links';
import { openText } from './open';
import { decodeText } from './parsing/text';
import { Refusal } from './refusal';

// Samples of each format version. They are never rewritten: a new version gets new ones.
const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8').trim();
const FILE = sample('game-1.json');
const LINK = sample('link-1.txt');
const PRETTY = JSON.stringify(JSON.parse(FILE), null, 2);

const open = (given) => openText(typeof given === 'string' ? given : decodeText(given).text);

function edited(change) {
  const save = JSON.parse(FILE);
  change(save);
  return JSON.stringify(save);
}

describe('opens', () => {
  it.each([
    ['a version 1 file', FILE],
    ['a version 1 link', LINK],
    ['a version 1 link that is squeezed', sample('link-1-squeezed.txt')],
    ['a byte-order mark and CRLF', Buffer.from(`\ufeff${PRETTY.replaceAll('\n', '\r\n')}\r\n`)],
    ['UTF-16', Buffer.from(`\ufeff${FILE}`, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(FILE, 'utf16le').swap16()],
    ['a code fence', `\`\`\`json\n${PRETTY}\n\`\`\`\n`],
    ['Windows-1252', Buffer.from(FILE, 'latin1')],
    ['a link with a full stop', `${LINK}.`],
    ['a link in a sentence', `Your move! (${LINK}), and good luck`],
    ['a link in angle brackets and spaces', `  <${LINK}> `],
    ['a link wrapped and quoted by mail', LINK.replace(/.{70}/g, '$&\r\n> ')],
    ['a link whose spaces the browser escaped', `${LINK.replace(/.{500}/g, '$&%20')}%20`],
    ['a link with its marks escaped', LINK.replace('#game=', '%23game%3D')],
  ])('%s, in the middle of the tank’s activation', async (_, given) => {
    const { name, game, warnings } = await open(given);
    expect([name, game.setup.players.a.name, warnings]).toEqual(['Sample', 'Zoë', []]);
    expect(game.decision.choice).toMatchObject({ side: 'a', topic: 'action', model: 'a2' });
    expect(game.state.models.a2.cube).toEqual({ col: 4, row: 2, level: 1 });
  });

  it('a game whose open activation no longer plays the same, at that activation’s start', async () => {
    const { game, warnings } = await openText(edited((save) => save.digest++));
    expect(warnings).toEqual([expect.stringContaining('resumes at its start')]);
    expect(game.state).toEqual(stateAfter(JSON.parse(FILE).start, JSON.parse(FILE).facts));
  });

  it('a game with a force that is over its points, with a warning', async () => {
    const { warnings } = await openText(
      edited((save) => Object.assign(save.setup.players.a.force.units[0], { cost: 200 })),
    );
    expect(warnings).toEqual([expect.stringContaining('the limit is 50')]);
  });
});

describe('refuses', () => {
  const flipped = `${LINK.slice(0, 900)}${LINK[900] === 'A' ? 'B' : 'A'}${LINK.slice(901)}`;
  const manyModels = (save) => {
    for (let n = 0; n < 300; n++) save.start.models[`x${n}`] = { ...save.start.models.a1, id: `x${n}` };
  };
  it.each([
    ['an empty file', ' \n', /empty/],
    ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff]), /not a Parapet file/],
    ['other JSON', '{"name":"parapet"}', /not a Parapet file/],
    ['a comment above the JSON', `// Friday\n${FILE}`, /other text before/],
    ['a comment above a roster', '// Friday\n{"gangers":[]}', /other text before/],
    ['a cut-off file', FILE.slice(0, -200), /cut off/],
    ['a stray comma', FILE.replace('{"format"', '{,"format"'), /damaged/],
    ['a cut-off link', LINK.slice(0, -120), /cut off: 120 of its characters/],
    ['a link cut at its start', LINK.slice(0, LINK.indexOf('=') + 4), /cut off/],
    ['a mistyped link', flipped, /characters have changed/],
    ['a newer file', edited((save) => (save.version = 3)), /newer Parapet \(format 3/],
    ['a newer link', LINK.replace('#game=1.', '#game=2~'), /newer Parapet/],
    ['a newer force', edited((save) => save.setup.players.b.force.version++), /force comes from a newer/],
    ['an unknown rule set', edited((save) => Object.assign(save.setup, { rules: 'chess' })), /rule set "chess"/],
    ['a missing commander', edited((save) => delete save.start.models.a1), /names a missing model, "a1"/],
    [
      'a fact about a missing model',
      edited((save) => Object.assign(save.facts.at(-1), { model: 'z9' })),
      /no model "z9"/,
    ],
    [
      'a wrong value',
      edited((save) => Object.assign(save.start.models.b2, { injuries: 'many' })),
      /at models\.b2\.injuries/,
    ],
    [
      'a wall off the table',
      edited((save) => save.setup.battlefield.barriers[0].at.fill(9, 0, 1)),
      /outside the battlefield/,
    ],
    ['a lost checkpoint', edited((save) => save.checkpoints.pop()), /checkpoints do not match/],
    ['a prototype key', FILE.replace('"patch":{', '"patch":{"\\u005f_proto__":{},'), /__proto__/],
    ['too many models', edited(manyModels), /limit of 300 models/],
    [
      'too many facts',
      edited((save) => Object.assign(save, { facts: Array(100_001).fill(0) })),
      /limit of 100,000 facts/,
    ],
    ['deep nesting', `{"a":${'['.repeat(100_000)}`, /limit of 32 levels/],
    ['a huge file', new Uint8Array(20_000_001), /limit of 20 MB/],
    ['a huge link', '#game=1.64001.AAAA', /limit of 64,000/],
    [
      'a small link that unpacks to a huge save',
      linkTo('', ' '.repeat(21_000_000)),
      /once unpacked, is larger than the limit of 20 MB/,
    ],
  ])('%s, naming the cause', async (_, given, cause) => {
    const refusal = await open(given).catch((error) => error);
    expect(refusal).toBeInstanceOf(Refusal);
    expect(refusal.message).toMatch(cause);
  });
});

it('names a file safely whatever the game is called', () => {
  for (const name of ['किला', 'Zoe\u0308', 'ผู้กล้า']) expect(fileNameFor(`❤️ ${name}\u202e`)).toBe(`${name}.parapet.json`);
  expect(['../Zoë v <Bo>?', '***'].map(fileNameFor)).toEqual(['Zoë-v-Bo.parapet.json', 'game.parapet.json']);
});
