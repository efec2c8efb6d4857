// Which weapon of the armoury a name means, and which of its ammunition.
import { uniq } from 'es-toolkit';
import { type Ammunition, ARMOURY, type StockedWeapon } from '../armoury';

/** Without case, punctuation or plurals, and in British spelling. */
function wordsOf(name: string): string[] {
  const words =
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) =>
    word
      .replace(/knives$/, 'knife')
      .replace(/^armor/, 'armour')
      .replace(/(?<=...)s$/, ''),
  );
}

/** The same for "Armored Undersuit" and "armoured undersuits", or for "Las gun" and "Lasgun". */
export function nameKey(name: string): string {
  return wordsOf(name).join('');
}

const BY_NAME = new Map(
  ARMOURY.weapons.flatMap((weapon) => [weapon.name, ...weapon.aliases].map((name) => [nameKey(name), weapon] as const)),
);

export function speaksOfAmmunition(text: string): boolean {
  return /\b(ammo|ammunition|rounds?|shells?|pack|crystal)\b/i.test(text);
}

/** The longest names are looked for first, so that a hand flamer is not also a flamer. */
export function ammunitionIn({ ammunition }: StockedWeapon, text: string): Ammunition[] {
  let rest = nameKey(text);
  const names = ammunition
    .flatMap((load) => [load.profile.name, ...load.aliases].map((name) => ({ load, key: nameKey(name) })))
    .sort((a, b) => b.key.length - a.key.length);
  const found = names.filter(({ key }) => {
    const isThere = rest.includes(key);
    rest = rest.replace(key, ' ');
    return isThere;
  });
  return uniq(found.map(({ load }) => load));
}

export interface Named {
  weapon: StockedWeapon;
  loads: Ammunition[];
  /** It goes on to name a profile or some ammunition, as in "Shotgun - Executioner". */
  namesProfile: boolean;
  /** The ammunition that it names is none that we have. */
  isStrange: boolean;
}

/** The weapon whose name this one begins with, once `skip` words are dropped. */
export function weaponIn(name: string, skip = 0): Named | undefined {
  const words = wordsOf(name).slice(skip);
  for (let count = words.length; count > 0; count--) {
    const weapon = BY_NAME.get(words.slice(0, count).join(''));
    if (!weapon) continue;
    const rest = words.slice(count);
    const loads = ammunitionIn(weapon, rest.join(' '));
    const isOwn = weapon.profiles.some(({ name: mode = '' }) => rest.includes(wordsOf(mode)[0] ?? ''));
    const isStrange =
      !isOwn && loads.length === 0 && weapon.ammunition.length > 0 && speaksOfAmmunition(rest.join(' '));
    return { weapon, loads, namesProfile: isOwn || isStrange || loads.length > 0, isStrange };
  }
  return undefined;
}

/** The most words of a maker's name or a boast that are dropped: "Master-crafted lasgun". */
const MOST_SKIPPED = 3;

export function weaponWithin(name: string): Named | undefined {
  for (let skip = 0; skip <= MOST_SKIPPED; skip++) {
    const named = weaponIn(name, skip);
    if (named) return named;
  }
  return undefined;
}
