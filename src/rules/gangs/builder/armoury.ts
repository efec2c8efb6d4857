// The published weapons, with what they cost. A battle never loads this: a gang's file holds whole profiles.
import * as z from 'zod';
import file from '../../../../assets/armouries/gangs.json' with { type: 'json' };
import '../abilities';
import { type Profile, profileSchema, type WeaponEntry } from '../state/force';

const priceSchema = z.object({
  /** In credits. */
  cost: z.int().optional(),
  /** What a search for rare goods must reach. Without one, it is not on general sale. */
  rarity: z.union([z.literal('common'), z.int()]).optional(),
});

/** Other names that rosters give it. */
const aliases = z.array(z.string()).default([]);

const ammunitionSchema = priceSchema.extend({ aliases, profile: profileSchema.extend({ name: z.string() }) });

const weaponSchema = priceSchema.extend({
  id: z.string(),
  name: z.string(),
  aliases,
  /** Players' stored corrections may name it by this. */
  formerId: z.string().optional(),
  /** What it comes with. A combi-weapon has none, and is made of any two of its `ammunition`. */
  profiles: z.array(profileSchema),
  /** Each is bought apart, and is one more profile of the weapon. */
  ammunition: z.array(ammunitionSchema).default([]),
});

export type StockedWeapon = z.output<typeof weaponSchema>;
export type Ammunition = z.output<typeof ammunitionSchema>;

/** `prices` is by the id of a piece of wargear, an accessory or a kind of armour. */
export const ARMOURY = z
  .object({ weapons: z.array(weaponSchema), prices: z.record(z.string(), priceSchema) })
  .parse(file);

export function loadedWith({ profiles, ammunition }: StockedWeapon, loads: readonly Ammunition[]): Profile[] {
  const added = (profiles.length + loads.length > 0 ? loads : ammunition.slice(0, 2)).map(({ profile }) => profile);
  return [...profiles.map((profile) => (added.length > 0 ? { name: 'Standard', ...profile } : profile)), ...added];
}

export function entryOf(weapon: StockedWeapon, load?: Ammunition): WeaponEntry {
  const name = load ? `${weapon.name} + ${load.profile.name}` : weapon.name;
  const id = load ? `${weapon.id}-${weapon.ammunition.indexOf(load) + 1}` : weapon.id;
  return { id, name, profiles: loadedWith(weapon, load ? [load] : []) };
}

/** Each weapon as it comes, and then with each kind of ammunition. */
export const STOCK: readonly WeaponEntry[] = ARMOURY.weapons.flatMap((weapon) =>
  [undefined, ...weapon.ammunition].map((load) => entryOf(weapon, load)),
);
