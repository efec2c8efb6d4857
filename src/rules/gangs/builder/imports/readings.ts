// What the bare name of an item can be read as, and which of those it most likely means.
import { capitalised } from '../../../../display/wording';
import { firstMatch, NOT_ENFORCED, type Reading, ruleReadings } from '../../../../forces/guesswork';
import type { Handling } from '../../abilities/hooks';
import { ACCESSORIES } from '../../abilities/wargear/accessories';
import { SAVES } from '../../queries/combat/hits';
import { improvised } from '../../queries/weapons';
import { readTrait, SKILLS, TRAITS, WARGEAR } from '../../state/abilities';
import type { Profile, Unit, WeaponEntry } from '../../state/force';
import { shippedForces } from '../../state/shipped-forces';
import { ARMOURY, entryOf, type StockedWeapon } from '../armoury';
import { nameKey, speaksOfAmmunition, weaponIn, weaponWithin } from './names';

const OUR_OWN = shippedForces().flatMap(({ weapons }) =>
  weapons.map((weapon): StockedWeapon => ({ ...weapon, aliases: [], ammunition: [] })),
);

export const WEAPONS: ReadonlyMap<string, StockedWeapon> = new Map(
  [...OUR_OWN, ...ARMOURY.weapons].map((weapon) => [weapon.id, weapon]),
);

export const AMMUNITION: Reading = { id: 'ammunition', label: 'Ammunition for one of its guns', group: 'Wargear' };

export const ARMOURS: readonly Unit['armour'][] = ['heavy', 'mesh', 'plate', 'light'];

/** For names that are no weapon, whatever weapon's name is in them. The first that fits wins. */
export const WORN: readonly [RegExp, string][] = [
  [/respirator|rebreather|gas mask/i, 'respirator'],
  [/undersuit|bodyglove/i, 'armoured-undersuit'],
  [/grapnel/i, 'grapnel-launcher'],
  [/suspensor/i, 'suspensor'],
  [/extra arm/i, 'third-arm'],
  [/stimm/i, 'stimm-slug-stash'],
  [/\bscope/i, 'telescopic-sight'],
  [/spike[sd]|overlay|weave|\bsights?\b/i, 'none'],
  [/carapace|heavy armou?r/i, 'heavy'],
  [/mesh/i, 'mesh'],
  [/\bplates?\b/i, 'plate'],
  [/flak|hazard suit|scaly hide|armou?r\b/i, 'light'],
];

/** For weapons that the armoury lacks. A narrow pattern stands before a wide one. */
export const LIKELY: readonly [RegExp, string][] = [
  [/missile|rocket/i, 'missile-launcher'],
  [/launcher/i, 'grenade-launcher'],
  [/smoke/i, 'smoke-grenades'],
  [/flash/i, 'photon-flash-grenades'],
  [/\bgas\b/i, 'choke-gas-grenades'],
  [/incendiary|fire ?bomb/i, 'incendiary-charges'],
  [/concussion grenade/i, 'stun-grenades'],
  [/krak/i, 'krak-grenades'],
  [/\bcharges?\b/i, 'blasting-charges'],
  [/grenade|bomb/i, 'frag-grenades'],
  [/flame|incinerator/i, 'flamer'],
  [/\bweb/i, 'web-gun'],
  [/melta|burner/i, 'meltagun'],
  [/plasma/i, 'plasma-gun'],
  [/needle/i, 'needle-rifle'],
  [/hand cannon/i, 'bolt-pistol'],
  [/laser ?pistol/i, 'laspistol'],
  [/sniper|hunting rifle/i, 'long-rifle'],
  [/las(er)? ?(rifle|carbine)/i, 'lasgun'],
  [/stubber|machine ?gun|cannon/i, 'heavy-stubber'],
  [/pistol|revolver/i, 'stub-gun'],
  [/crossbow|\bbow\b/i, 'wyld-bow'],
  [/gun\b|rifle|carbine/i, 'autogun'],
  [/fist|gauntlet/i, 'augmetic-fist'],
  [/power blade/i, 'power-sword'],
  [/\bsaw\b/i, 'chainsword'],
  [/stiletto|venom|poison/i, 'stiletto-knife'],
  [/\blash/i, 'whip'],
  [/shock|baton|stave/i, 'shock-baton'],
  [/hammer|two.handed/i, 'two-handed-hammer'],
  [/cleaver/i, 'brute-cleaver'],
  [/axe\b|hatchet/i, 'axe'],
  [/sword|sabre|blade/i, 'sword'],
  [/dagger/i, 'fighting-knife'],
  [/mace\b|\bpick\b|wrench/i, 'maul'],
  [/spear|hook|staff/i, 'polearm'],
  [/claw|jaws|talon|\bbite|fangs|tusks/i, 'claws'],
];

function detailOf({ range: [short, long], strength, ap, damage, traits }: Profile): string {
  const reach = typeof long === 'number' ? `${short !== 0 ? `${short}"/` : ''}${long}"` : long;
  const traitNames = traits.map((text) => TRAITS.get(readTrait(text).id).name).join(', ');
  return [long !== 0 && reach, strength && `Str ${strength}`, ap && `AP ${ap}`, damage && `D ${damage}`, traitNames]
    .filter(Boolean)
    .join(' · ');
}

function groupOf({ name, profiles: [profile] }: WeaponEntry): string {
  const { closeCombat, isThrown }: Partial<Handling> = profile ? improvised(name, profile) : {};
  if (closeCombat === 'strikes') return 'Close combat';
  return isThrown ? 'Grenades' : closeCombat ? 'Pistols' : 'Guns';
}

export const ARMOUR_READINGS: readonly Reading[] = ARMOURS.map((id) => ({
  id,
  label: `${capitalised(id)} armour`,
  group: 'Worn',
  detail: `Save ${SAVES[id]}+`,
}));

export const GEAR_READINGS: readonly Reading[] = [
  NOT_ENFORCED,
  ...ARMOUR_READINGS,
  { id: 'respirator', label: 'Respirator', group: 'Worn', detail: '+2 Toughness against Gas' },
  ...ruleReadings(WARGEAR.all(), 'Wargear'),
  AMMUNITION,
  ...ruleReadings(ACCESSORIES, 'Fitted to a weapon'),
  ...[...WEAPONS.values()]
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((stocked) => {
      const weapon = entryOf(stocked);
      const detail = weapon.profiles.map(detailOf).join(' or ');
      return { id: weapon.id, formerId: stocked.formerId, label: weapon.name, group: groupOf(weapon), detail };
    }),
];

export const SKILL_READINGS: readonly Reading[] = [NOT_ENFORCED, ...ruleReadings(SKILLS.all())];

const GEAR_BY_NAME = new Map(GEAR_READINGS.map(({ id, label }) => [nameKey(label), id]));

/** A skill that shares its name with a trait is known by the bare name too. */
const SKILLS_BY_NAME = new Map(
  SKILLS.all().flatMap(({ id, name }) => [name, name.replace(/ \(.*/, '')].map((each) => [nameKey(each), id] as const)),
);

export function skillNamed(name: string): string | undefined {
  return SKILLS_BY_NAME.get(nameKey(name));
}

/** Of something that is worn or carried, and is no weapon. */
export function wornReading(name: string): string | undefined {
  const id =
    GEAR_BY_NAME.get(nameKey(name)) ??
    (/(armou?r|carapace|plates?|hide)$/i.test(name) ? firstMatch(WORN, name) : undefined);
  return id && id !== NOT_ENFORCED.id && !WEAPONS.has(id) ? id : undefined;
}

export function likelyReading(name: string): string {
  const known = GEAR_BY_NAME.get(nameKey(name)) ?? weaponIn(name)?.weapon.id;
  // What follows "with" is only its ammunition or its sight.
  const [head = name] = name.split(/ with | w\/| \(| - /i);
  if (!known && speaksOfAmmunition(head)) return AMMUNITION.id;
  const guess = (text: string): string | undefined =>
    firstMatch(WORN, text) ?? weaponWithin(text)?.weapon.id ?? firstMatch(LIKELY, text);
  return known ?? guess(head) ?? guess(name) ?? NOT_ENFORCED.id;
}
