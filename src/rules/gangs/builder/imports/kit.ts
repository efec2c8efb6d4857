import type { Guesswork } from '../../../../forces/guesswork';
import { cut, type Entry, type Gear, gearLabel, isBlank, keyOf, statIn } from '../../../../forces/roster';
import { SAVES } from '../../queries/combat/hits';
import { MOST_PROFILES, MOST_WEAPONS, type Unit, type WeaponEntry } from '../../state/force';
import { ARMOUR_READINGS, ARMOURS, ARMOURY, GEAR_READINGS, likelyReading } from './armoury';
import { readProfile, saveIn } from './profiles';

export const LONGEST_NAME = 60;

export type Carried = Omit<WeaponEntry, 'id'>;

export interface Kit extends Pick<Unit, 'armour' | 'respirator'> {
  weapons: Carried[];
  unenforced: string[];
}

function readWeapon(model: string, gear: Gear, kit: Kit, guesswork: Guesswork): WeaponEntry['profiles'] {
  kit.unenforced.push(...gear.profiles.slice(MOST_PROFILES).map(({ name }) => name));
  return gear.profiles.slice(0, MOST_PROFILES).map((line) => {
    const { profile, unenforced } = readProfile(model, line, guesswork);
    kit.unenforced.push(...unenforced.map((thing) => `${gear.name}: ${thing}`));
    const mode = cut(line.name.split(' - ').at(-1) || gear.name, LONGEST_NAME);
    return gear.profiles.length > 1 ? { name: mode, ...profile } : profile;
  });
}

/** A save that the file gives outranks the names of what is worn. */
function armourOf(entry: Entry, worn: readonly Unit['armour'][], guesswork: Guesswork): Unit['armour'] {
  const best = ARMOURS.find((kind) => worn.includes(kind)) ?? 'none';
  const text = statIn(entry.stats, 'sv') ?? '';
  const save = saveIn(text) ?? SAVES.none;
  if (isBlank(text) || SAVES[best] === save) return best;
  const picked = guesswork.pick(entry.name, {
    topic: 'Saves',
    subject: `Sv ${text}`,
    readings: [{ id: 'none', label: 'No armour' }, ...ARMOUR_READINGS],
    guessed: ARMOURS.findLast((kind) => SAVES[kind] <= save && save < SAVES.none) ?? (save < 4 ? 'heavy' : 'none'),
  });
  return ARMOURS.find((kind) => kind === picked) ?? 'none';
}

/** `pets` are the keys of the gang's titles: a pet is listed both as a fighter and as its owner's item. */
export function kitOf(entry: Entry, pets: ReadonlySet<string>, guesswork: Guesswork): Kit {
  const kit: Kit = { weapons: [], armour: 'none', respirator: false, unenforced: [] };
  const worn = new Map<Gear, Unit['armour']>();
  const carry = (gear: Gear, profiles: WeaponEntry['profiles']): void => {
    const room = Math.min(gear.count, MOST_WEAPONS - kit.weapons.length);
    const name = guesswork.name(gear.name.replace(/(?<=\S)\s*\*$/, ''), LONGEST_NAME);
    kit.weapons.push(...Array.from({ length: room }, () => ({ name, profiles })));
    if (room === gear.count) return;
    guesswork.warnOfExtraWeapons(entry.name, MOST_WEAPONS);
    kit.unenforced.push(gearLabel({ ...gear, count: gear.count - room }));
  };
  for (const gear of entry.gear) {
    if (gear.profiles.length > 0) {
      carry(gear, readWeapon(entry.name, gear, kit, guesswork));
      continue;
    }
    const guessed = pets.has(keyOf(gear.name)) ? 'none' : likelyReading(gear.name);
    const picked = guesswork.pick(entry.name, {
      topic: 'Equipment',
      subject: gear.name,
      readings: GEAR_READINGS,
      guessed,
    });
    const [weapon, armour] = [ARMOURY.get(picked), ARMOURS.find((kind) => kind === picked)];
    if (weapon) carry(gear, weapon.profiles);
    else if (armour) worn.set(gear, armour);
    else if (picked === 'respirator') kit.respirator = true;
    else kit.unenforced.push(gearLabel(gear));
  }
  kit.armour = armourOf(entry, [...worn.values()], guesswork);
  const inUse = [...worn].findLast(([, kind]) => kind === kit.armour)?.[0];
  kit.unenforced.push(...[...worn.keys()].filter((gear) => gear !== inUse).map(gearLabel));
  return kit;
}
