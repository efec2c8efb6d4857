// The weapons that a bare name can be read as, and which of them a name most likely means.
import '../../abilities';
import { capitalised } from '../../../../display/wording';
import { firstMatch, NOT_ENFORCED, type Reading } from '../../../../forces/guesswork';
import { keyOf } from '../../../../forces/roster';
import type { Handling } from '../../abilities/hooks';
import { SAVES } from '../../queries/combat/hits';
import { improvised } from '../../queries/weapons';
import { readTrait, TRAITS } from '../../state/abilities';
import type { Profile, Unit, WeaponEntry } from '../../state/force';
import { shippedForces } from '../../state/shipped-forces';

function standIn(
  name: string,
  profile: Pick<Profile, 'strength' | 'damage' | 'traits'> & Partial<Profile>,
): WeaponEntry {
  const whole: Profile = { range: [0, 0], accuracy: [0, 0], ap: 0, notEnforced: [], ...profile };
  return { id: name.toLowerCase().replaceAll(' ', '-'), name, profiles: [whole] };
}

const THROWN: Profile['range'] = [0, 'Sx3'];
const SURE_UP_CLOSE: Profile['accuracy'] = [1, 0];

/** Common kinds of weapon that none of our own gangs carries. */
// biome-ignore format: a table
const STAND_INS: readonly WeaponEntry[] = [
  standIn('Rivet pistol', { range: [6, 12], accuracy: SURE_UP_CLOSE, strength: 4, ap: -1, damage: 2, ammo: 6, traits: ['pistol'] }),
  standIn('Rivet rifle', { range: [12, 24], accuracy: SURE_UP_CLOSE, strength: 4, ap: -1, damage: 2, ammo: 6, traits: ['rapid-fire:1'] }),
  standIn('Rivet cannon', { range: [18, 36], accuracy: SURE_UP_CLOSE, strength: 5, ap: -2, damage: 2, ammo: 6, traits: ['rapid-fire:2', 'unwieldy'] }),
  standIn('Spark cannon', { range: [24, 48], accuracy: [0, 1], strength: 10, ap: -3, damage: 3, ammo: 4, traits: ['knockback', 'unwieldy'] }),
  standIn('Rock cutter', { range: [18, 24], accuracy: [0, -1], strength: 9, ap: -3, damage: 3, ammo: 3, traits: ['unwieldy'] }),
  standIn('Rocket tube', { range: [24, 48], accuracy: SURE_UP_CLOSE, strength: 6, ap: -2, damage: 3, ammo: 6, traits: ['unwieldy'] }),
  standIn('Pocket torch', { strength: 3, damage: 1, ammo: 5, traits: ['template', 'blaze'] }),
  standIn('Fire pots', { range: THROWN, strength: 3, damage: 1, ammo: 5, traits: ['grenade', 'blast:5', 'blaze'] }),
  standIn('Thump bombs', { range: THROWN, strength: 2, ap: -1, damage: 1, ammo: 4, traits: ['grenade', 'concussion'] }),
  standIn('Quarry charges', { range: [0, 'Sx2'], strength: 5, ap: -1, damage: 2, ammo: 5, traits: ['grenade', 'blast:5', 'knockback'] }),
  standIn('Saw blade', { accuracy: [0, 1], strength: 'S', ap: -1, damage: 1, traits: ['melee', 'parry', 'rending'] }),
  standIn('Hatchet', { strength: 'S+1', damage: 1, traits: ['melee', 'disarm'] }),
  standIn('Arc axe', { strength: 'S+2', ap: -2, damage: 1, traits: ['melee', 'disarm', 'power'] }),
  standIn('Arc gauntlet', { strength: 'S+3', ap: -3, damage: 3, traits: ['melee', 'power', 'pulverise', 'unwieldy'] }),
  standIn('Claws', { strength: 'S', ap: -1, damage: 1, traits: ['melee'] }),
];

export const ARMOURY: ReadonlyMap<string, WeaponEntry> = new Map(
  [...shippedForces().flatMap((force) => force.weapons), ...STAND_INS].map((weapon) => [weapon.id, weapon]),
);

export const ARMOURS: readonly Unit['armour'][] = ['heavy', 'mesh', 'plate', 'light'];

/** The first that fits wins, so a narrow pattern stands before a wide one. */
export const LIKELY: readonly [RegExp, string][] = [
  [/respirator|rebreather|gas mask/i, 'respirator'],
  [/spike[sd]|undersuit|overlay|weave|\bsights?\b|scope|\bpack\b|rounds|ammo|shells|grapnel|suspensor/i, 'none'],
  [/carapace|heavy armou?r/i, 'heavy'],
  [/mesh/i, 'mesh'],
  [/\bplates?\b/i, 'plate'],
  [/flak|hazard suit|armou?r\b/i, 'light'],
  [/combi/i, 'two-in-one'],
  [/missile|rocket/i, 'rocket-tube'],
  [/harpoon|stub cannon/i, 'slag-thrower'],
  [/launcher/i, 'can-launcher'],
  [/smoke/i, 'smoke-pots'],
  [/flash/i, 'glare-flasks'],
  [/\bgas\b/i, 'choke-flasks'],
  [/incendiary|fire ?bomb/i, 'fire-pots'],
  [/(stun|concussion) grenade/i, 'thump-bombs'],
  [/krak|melta bomb/i, 'breaching-charges'],
  [/\bcharges?\b/i, 'quarry-charges'],
  [/grenade|bomb/i, 'nail-bombs'],
  [/hand ?flamer/i, 'pocket-torch'],
  [/flame|incinerator/i, 'tap-torch'],
  [/chem.?thrower/i, 'censer'],
  [/\bweb/i, 'tangle-caster'],
  [/melta|burner/i, 'cutting-lance'],
  [/plasma pistol/i, 'sun-pistol'],
  [/plasma/i, 'sun-gun'],
  [/needle/i, 'thorn-rifle'],
  [/bolt ?pistol|hand cannon/i, 'rivet-pistol'],
  [/heavy bolter|autocannon/i, 'rivet-cannon'],
  [/bolt ?gun|bolter/i, 'rivet-rifle'],
  [/las ?cannon/i, 'spark-cannon'],
  [/mining laser|seismic/i, 'rock-cutter'],
  [/las(er)? ?pistol/i, 'spark-pistol'],
  [/long ?(las|rifle)|sniper|hunting rifle/i, 'long-spark'],
  [/las ?gun|las(er)? ?(rifle|carbine)/i, 'spark-rifle'],
  [/auto ?pistol/i, 'chatter-pistol'],
  [/stubber|machine ?gun|cannon/i, 'belt-gun'],
  [/stub ?gun|pistol|revolver/i, 'slug-pistol'],
  [/shotgun/i, 'scattergun'],
  [/concussion|\bgrav.?gun/i, 'thump-carbine'],
  [/rivet/i, 'rivet-driver'],
  [/gun\b|rifle|carbine/i, 'pipe-rifle'],
  [/fist|gauntlet/i, 'arc-gauntlet'],
  [/power (axe|pick|maul|hammer)|welder/i, 'arc-axe'],
  [/power (sword|knife|blade)/i, 'arc-blade'],
  [/chain ?(sword|axe|glaive)|\bsaw\b/i, 'saw-blade'],
  [/stiletto|venom|poison/i, 'thorn-knife'],
  [/whip|\blash/i, 'live-lash'],
  [/shock|baton|stave/i, 'jolt-rod'],
  [/hammer|two.handed/i, 'drop-hammer'],
  [/flail/i, 'chain-flail'],
  [/cleaver/i, 'cleaver'],
  [/axe\b|hatchet/i, 'hatchet'],
  [/sword|sabre|blade/i, 'duelling-sabre'],
  [/knife|knives|dagger/i, 'shiv'],
  [/maul|club|mace\b|\bpick\b|wrench/i, 'slag-maul'],
  [/spear|polearm|hook|staff/i, 'boat-hook'],
  [/claw|jaws|pincer|talon|\bbite|fangs|tusks/i, 'claws'],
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
  ...[...ARMOURY.values()]
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((weapon) => ({
      id: weapon.id,
      label: weapon.name,
      group: groupOf(weapon),
      detail: weapon.profiles.map(detailOf).join(' or '),
    })),
];

export function likelyReading(name: string): string {
  const namesake = GEAR_READINGS.find(({ label }) => keyOf(label) === keyOf(name));
  // What follows "with" is only its ammunition or its sight.
  const [head = name] = name.split(/ with | w\/| \(/i);
  return namesake?.id ?? firstMatch(LIKELY, head) ?? firstMatch(LIKELY, name) ?? NOT_ENFORCED.id;
}
