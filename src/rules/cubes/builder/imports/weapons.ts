// An imported model's weapons and keywords. A later edition reuses some of our words for other rules.

import { uniq } from 'es-toolkit';
import type { Rule } from '../../../../engine/rule-set';
import { firstMatch, type Guesswork, NOT_ENFORCED, type Reading, ruleReadings } from '../../../../forces/guesswork';
import { isBlank, itemsIn, keyOf, type StatLine, statIn, termIn, unknownStats } from '../../../../forces/roster';
import { MODEL_ABILITIES, WEAPON_TRAITS } from '../../abilities';
import type { WeaponProfile } from '../../state/force';
import { shippedForces } from '../../state/shipped-forces';

export const LONGEST_NAME = 40;

export type Carried = Omit<WeaponProfile, 'id'>;

const EXPLOSIONS = ['blast', 'frag', 'massive-frag', 'smoke'];
const KNOWN = ['range', 'ap', 'keywords', 'abilities', 'traits', 'special', 'name'];
/** The 1st edition prints it on a heavy weapon, and it hampers whoever carries that. */
const OF_THE_BEARER = 'support';

const ARMOURY: ReadonlyMap<string, WeaponProfile> = new Map(
  shippedForces()
    .flatMap(({ units }) => units.flatMap(({ weapons }) => weapons))
    .map((each) => [each.name, each]),
);

function weaponReading({ name, range, ap, traits }: WeaponProfile): Reading {
  const traitNames = WEAPON_TRAITS.filter(({ id }) => traits.includes(id)).map((trait) => trait.name);
  const detail = [range === 'F' ? 'Fight' : `Range ${range}`, ...(ap ? [`AP ${ap}`] : []), ...traitNames].join(' · ');
  return { id: name, label: name, group: 'Weapons', detail };
}

const TRAIT_READINGS = [NOT_ENFORCED, ...ruleReadings(WEAPON_TRAITS)];
export const GEAR_READINGS: readonly Reading[] = [
  NOT_ENFORCED,
  ...ruleReadings(MODEL_ABILITIES, 'Abilities'),
  ...[...ARMOURY.values()].map(weaponReading).sort((a, b) => (a.label < b.label ? -1 : 1)),
];

const LIKELY_TRAITS: readonly [RegExp, string][] = [
  // There it allows a Blaze Away, which here any gun may do.
  [/^rapid fire/i, NOT_ENFORCED.id],
  [/^frag\D*[5-9]/i, 'massive-frag'],
  [/^weight of fire\D*[2-9]/i, 'firestorm'],
  [/^heavy$/i, 'deliberate'],
];

export const LIKELY_ABILITIES: readonly [RegExp, string][] = [
  [/^tactician\D*[2-9]/i, 'strategist'],
  [/^flight$/i, 'jump-pack'],
];

const LIKELY_WEAPONS: readonly [RegExp, string][] = [
  [/scope|\bsights?\b|ammo|glue|sentry gun/i, NOT_ENFORCED.id],
  [/mortar|launcher/i, 'Light mortar'],
  [/smoke/i, 'Smoke pot'],
  [/grenade/i, 'Stun canister'],
  [/flame/i, 'Tar thrower'],
  [/sniper/i, 'Steeple rifle'],
  [/pistol/i, 'Service pistol'],
  [/rifle|carbine|gun\b/i, 'Line rifle'],
  [/gauntlet|fist|hammer|axe/i, 'Tithe axe'],
  [/talons/i, 'Talons'],
  [/knife|sword|blade|claws/i, 'Sabre'],
];

function namesakeIn(rules: readonly Rule[], text: string): string | undefined {
  const { key } = termIn(text.replace(/\s*\([nx]\)$/i, ''));
  return rules.find(({ id, name }) => key === keyOf(name) || key === keyOf(id))?.id;
}

export function likelyAbility(name: string): string | undefined {
  return firstMatch(LIKELY_ABILITIES, name) ?? namesakeIn(MODEL_ABILITIES, name);
}

export function likelyGear(name: string): string {
  return likelyAbility(name) ?? firstMatch(LIKELY_WEAPONS, name) ?? NOT_ENFORCED.id;
}

export function ownWeapon(reading: string): WeaponProfile | undefined {
  return ARMOURY.get(reading);
}

export interface Carrier {
  name: string;
  isLaterEdition: boolean;
  /** Gains those that its weapons give it. */
  abilities: string[];
  /** Gains whatever of the weapon no rule stands for. */
  unenforced: string[];
}

export function keywordsIn(text: string): string[] {
  return itemsIn(text.replaceAll(' - ', ',')).map((word) => word.replace(/\.$/, '').replace(/^it burns!?$/i, 'Flame'));
}

/** The 1st edition has no keyword for a grenade: it is a One-use explosive of Limited Range, and its name may be all that says Smoke. */
export function withThrowing(name: string, keywords: readonly string[]): string[] {
  const keys = keywords.map((word) => termIn(word).key);
  const smokes = /\bsmoke\b/i.test(name) && !keys.includes('smoke');
  const explodes = smokes || EXPLOSIONS.some((id) => keys.includes(keyOf(id)));
  const isThrown = keys.includes('limitedrange') || /(grenade|bomb)s?$/i.test(name);
  if (!keys.includes('oneuse') || !explodes || !isThrown) return [...keywords];
  return [...keywords.with(keys.indexOf('oneuse'), 'Grenade'), ...(smokes ? ['Smoke'] : [])];
}

/** The 1st edition gives a weapon's profile to things that do no harm, which must not come in as guns or blades. */
export function isHarmless({ name, values }: StatLine): boolean {
  const special = statIn(values, 'special');
  if (special === undefined) return false;
  const keys = withThrowing(name, keywordsIn(special)).map(keyOf);
  if (keys.length === 0) return ['range', 'ap'].every((key) => isBlank(statIn(values, key) ?? ''));
  return /grenades?$/i.test(name) && keys.includes('oneuse');
}

export function readWeapon(carrier: Carrier, { name, values }: StatLine, guesswork: Guesswork): Carried {
  const printed = withThrowing(name, keywordsIn(statIn(values, 'keywords', 'abilities', 'traits', 'special') ?? ''));
  const keywords = printed.filter((word) => carrier.isLaterEdition || keyOf(word) !== OF_THE_BEARER);
  if (keywords.length < printed.length) carrier.abilities.push(OF_THE_BEARER);
  const picks = keywords.map((subject) => {
    const namesake = namesakeIn(WEAPON_TRAITS, subject);
    if (namesake && !carrier.isLaterEdition) return namesake;
    const guessed = firstMatch(LIKELY_TRAITS, subject) ?? namesake ?? NOT_ENFORCED.id;
    return guesswork.pick(carrier.name, { topic: 'Weapon keywords', subject, readings: TRAIT_READINGS, guessed });
  });
  const explodes = picks.some((id) => EXPLOSIONS.includes(id));
  const isInert = (id: string): boolean => !explodes && (id === 'indirect' || id === 'grenade');
  if (picks.some(isInert)) guesswork.warn(`${name} has no Blast, Frag or Smoke, so it is neither lobbed nor thrown.`);
  const applies = (id = NOT_ENFORCED.id): boolean => id !== NOT_ENFORCED.id && !isInert(id);
  const unenforced = [...keywords.filter((_, at) => !applies(picks[at])), ...unknownStats(values, KNOWN)];
  carrier.unenforced.push(...unenforced.map((thing) => `${name}: ${thing}`));

  const range = (statIn(values, 'range') ?? '').replace(/^R ?(?=.)/i, '');
  const ap = (statIn(values, 'ap') ?? '').replace(/^AP ?/i, '');
  return {
    name: guesswork.name(name, LONGEST_NAME),
    range: /^(F|CC|-)$/i.test(range)
      ? 'F'
      : guesswork.number(`The range of ${name}`, range, { least: 1, most: 24, otherwise: 3 }),
    ap: isBlank(ap) ? 0 : guesswork.number(`AP of ${name}`, ap, { least: 0, most: 6, otherwise: 0 }),
    traits: uniq(picks.filter(applies)),
  };
}
