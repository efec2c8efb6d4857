// A roster lists a gun's ammunition as one more item. Here it is one more profile of the gun.
import { uniqBy } from 'es-toolkit';
import { keyOf } from '../../../../forces/roster';
import { MOST_PROFILES } from '../../state/force';
import { weaponIn } from './names';

export interface Armed<Profile> {
  name: string;
  profiles: readonly Profile[];
}

/** How to read and set the name of a profile, in a file or on a sheet. */
export interface Naming<Profile> {
  nameOf(profile: Profile): string | undefined;
  named(profile: Profile, name: string): Profile;
}

function partsOf(name: string): { kind: string; gun: string; mode: string | undefined } {
  const named = weaponIn(name);
  const [gun = name, mode] = name.split(' - ');
  if (!named) return { kind: keyOf(gun), gun, mode };
  return { kind: named.weapon.id, gun: named.weapon.name, mode: named.namesProfile ? (mode ?? name) : undefined };
}

/** Each item that names a profile of another joins it. Two that are named alike are two guns. */
export function withAmmunitionJoined<Profile, Weapon extends Armed<Profile>>(
  weapons: readonly Weapon[],
  { nameOf, named }: Naming<Profile>,
): Weapon[] {
  const items = weapons.map((weapon) => ({ weapon, ...partsOf(weapon.name) }));
  type Item = (typeof items)[number];
  const hostOf = (item: Item): Item => {
    const kin = items.filter(({ kind }) => kind === item.kind);
    const host = kin.find(({ mode }) => !mode) ?? kin[0] ?? item;
    return item.mode && host.weapon.name !== item.weapon.name ? host : item;
  };
  return items.flatMap((item) => {
    const loads = items.filter((other) => other !== item && hostOf(other) === item);
    if (hostOf(item) !== item) return [];
    if (loads.length === 0) return item.weapon;
    const all = [item, ...loads].flatMap(({ weapon, mode = 'Standard' }) =>
      weapon.profiles.map((profile) => named(profile, nameOf(profile) ?? mode)),
    );
    const profiles = uniqBy(all, nameOf);
    if (profiles.length > MOST_PROFILES) return [item, ...loads].map(({ weapon }) => weapon);
    return { ...item.weapon, name: item.mode ? item.gun : item.weapon.name, profiles };
  });
}
