// What the trading post sells.
import { once } from 'es-toolkit';
import { ACCESSORIES } from '../abilities/wargear/accessories';
import { ARMOURY, entryOf, loadedWith } from '../builder/armoury';
import { GEAR_READINGS } from '../builder/imports/readings';
import { improvised } from '../queries/weapons';
import { MOST_PROFILES, MOST_TRAITS, type WeaponEntry } from '../state/force';
import { armourOf, gearIds, gearName } from './kit';
import type { Gang } from './roster';

export interface Ware {
  id: string;
  name: string;
  section: string;
  detail?: string;
  price: number;
  /** 0 for common goods. */
  rarity: number;
  /** A weapon, with its id in the armoury, or else the ids of items. */
  weapon?: WeaponEntry;
  stock?: string;
  items?: string[];
}

type Listing = { cost?: number; rarity?: 'common' | number } | undefined;

function terms(listing: Listing): Pick<Ware, 'price' | 'rarity'>[] {
  const { cost, rarity } = listing ?? {};
  return cost === undefined || rarity === undefined ? [] : [{ price: cost, rarity: rarity === 'common' ? 0 : rarity }];
}

/** The game has no such armour of its own, and these two come to the same. */
const HEAVY_CARAPACE: Ware = {
  id: 'heavy-carapace',
  name: 'Heavy carapace',
  section: 'Armour',
  detail: 'Heavy armour over an armoured undersuit: save 3+',
  price: 100,
  rarity: 11,
  items: ['heavy-armour', 'armoured-undersuit'],
};

export const wares = once((): Ware[] => {
  const readingOf = (id: string) => GEAR_READINGS.find((reading) => reading.id === id);
  const weapons = ARMOURY.weapons.flatMap((stocked) => {
    const { id, name } = stocked;
    const { group: section = 'Guns', detail } = readingOf(id) ?? {};
    return terms(stocked).map((each) => ({ id, name, section, detail, ...each, weapon: entryOf(stocked), stock: id }));
  });
  const gear = gearIds().flatMap((id) => {
    const key = armourOf(id) ?? id;
    const ware = {
      id,
      name: gearName(id),
      section: armourOf(id) ? 'Armour' : 'Wargear',
      detail: readingOf(key)?.detail,
    };
    return terms(ARMOURY.prices[key]).map((each) => ({ ...ware, ...each, items: [id] }));
  });
  const sections = ['Pistols', 'Guns', 'Close combat', 'Grenades', 'Armour', 'Wargear'];
  return [...weapons, ...gear, HEAVY_CARAPACE].sort(
    (a, b) => sections.indexOf(a.section) - sections.indexOf(b.section) || a.price - b.price,
  );
});

/** Ammunition and sights for a weapon. Each ware's `weapon` is what it becomes. */
export function upgradesOf({ weapon, stock }: Gang['weapons'][number]): Ware[] {
  const { name, profiles } = weapon;
  const stocked = ARMOURY.weapons.find(({ id }) => id === stock);
  const upgrade = (id: string, addition: string, listing: Listing, changed: WeaponEntry['profiles']): Ware[] =>
    terms(listing).map((each) => ({
      ...{ id, name: `${addition} for the ${name}`, section: 'Ammunition and sights', stock, ...each },
      weapon: { ...weapon, name: `${name} + ${addition}`.slice(0, 60), profiles: changed },
    }));
  const sights = ACCESSORIES.filter(({ id }) => profiles.some(({ traits }) => traits.includes(id)));
  const loads = (stocked?.ammunition ?? []).flatMap((load, index) => {
    if (!stocked || profiles.length >= MOST_PROFILES || profiles.some((each) => each.name === load.profile.name))
      return [];
    const added = { ...load.profile, traits: [...load.profile.traits, ...sights.map(({ id }) => id)] };
    return upgrade(`load-${index + 1}`, load.profile.name, load, [
      ...loadedWith({ ...stocked, profiles }, [load]).slice(0, -1),
      added,
    ]);
  });
  const hasRoom = sights.length === 0 && profiles.every(({ traits }) => traits.length < MOST_TRAITS);
  const fittings = ACCESSORIES.filter(
    ({ fits }) => hasRoom && profiles.some((each) => fits(improvised(name, each))),
  ).flatMap(({ id, name: sight, text }) =>
    upgrade(
      id,
      sight,
      ARMOURY.prices[id],
      profiles.map((each) => ({ ...each, traits: [...each.traits, id] })),
    ).map((ware) => ({ ...ware, detail: text })),
  );
  return [...loads, ...fittings];
}
