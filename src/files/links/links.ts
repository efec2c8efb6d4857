// A saved game, force or battlefield in an address: #game=<version>.<length>.<data><checksum>
import crc from 'crc-32';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { checkSize, LONGEST_LINK, MOST_BYTES } from '../limits';
import { LINK_MARK, tidied } from '../parsing/detect-format';
import { checkVersion, Refusal } from '../refusal';

const VERSION = 1;
const CHECKSUM_LENGTH = 8;
/** Marks a long position link of release 0.1.0. No deflated data can begin with this byte. */
const SQUEEZED = 255;

/** fflate verifies nothing as it inflates. Hex at the very end also keeps chat apps from trimming a "-" or "_". */
function checksumOf(data: string): string {
  return (crc.bstr(data) >>> 0).toString(16).padStart(CHECKSUM_LENGTH, '0');
}

function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(data: string): Uint8Array {
  return strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
}

export function linkTo(page: string, save: string): string {
  const data = toBase64Url(deflateSync(strToU8(save), { level: 9, mem: 12 }));
  return `${page}${LINK_MARK}${VERSION}.${data.length}.${data}${checksumOf(data)}`;
}

function inflate(packed: Uint8Array): Uint8Array {
  // fflate writes no further than this buffer, so the one spare byte shows that the limit was passed.
  return inflateSync(packed, { out: new Uint8Array(MOST_BYTES + 1) });
}

/** Takes any failure for damage, so code that it needs must be fetched beforehand. */
function orDamaged(unpack: () => Uint8Array): Uint8Array {
  try {
    return unpack();
  } catch {
    throw new Refusal('This link is damaged: it cannot be unpacked.');
  }
}

async function unpacked(data: string): Promise<Uint8Array> {
  const packed = orDamaged(() => fromBase64Url(data));
  const unpack = packed[0] === SQUEEZED ? (await import('./unsqueeze')).unsqueeze : inflate;
  return orDamaged(() => unpack(packed));
}

/** The save in a link. The link states its own length, so whatever is stuck to either end is ignored. */
export async function saveIn(text: string): Promise<string> {
  const tidy = tidied(text);
  const body = tidy.slice(tidy.indexOf(LINK_MARK) + LINK_MARK.length);
  const [header, version, stated] = /^(\d{1,6})(?:\.(\d{1,9})\.)?/.exec(body) ?? [];
  checkVersion(Number(version), VERSION, 'This link');
  if (!header || !stated)
    throw new Refusal(
      /^[\d.]*$/.test(body) ? 'This link is cut off at its very start.' : 'This link is damaged at its start.',
    );
  const length = Number(stated);
  if (length > LONGEST_LINK)
    throw new Refusal(`This link is longer than the limit of ${LONGEST_LINK.toLocaleString('en')} characters.`);
  const [rest = ''] = /^[\w-]*/.exec(body.slice(header.length)) ?? [];
  const missing = length + CHECKSUM_LENGTH - rest.length;
  if (missing > 0)
    throw new Refusal(
      `This link is cut off: ${missing.toLocaleString('en')} of its characters did not arrive. Ask for it as a file.`,
    );
  const data = rest.slice(0, length);
  if (!rest.startsWith(checksumOf(data), length))
    throw new Refusal('This link is damaged: some of its characters have changed.');
  const bytes = await unpacked(data);
  checkSize(bytes.length, 'This link, once unpacked,');
  return strFromU8(bytes);
}
