// The weapons and equipment that players know by name, with the 3rd edition's figures.

import type * as z from 'zod';
import { idFrom } from '../../../../forces/field-text';
import { type Item, itemSchema } from '../../state/force';

type Profile = Omit<z.input<typeof itemSchema>, 'id' | 'name'>;
type Bands = [limit: number, mod: number][];

export interface Stocked {
  name: string;
  /** Abbreviations and other spellings. */
  aliases: string[];
  /** One for each way to fire it. */
  items: Item[];
  /** What our rules leave out of it. */
  lacks?: string;
}

const bands = (text: string): Bands => text.split(', ').map((band) => band.split(' ').map(Number) as Bands[number]);

const COMBI = bands('8 3, 16 3, 32 -3, 48 -6');
const RIFLE = bands('8 0, 16 3, 32 -3, 48 -6');
const MIDDLING = bands('8 0, 24 3, 32 -3, 48 -6');
const HEAVY = bands('8 -3, 16 0, 32 3, 48 -3');
const CANNON = bands('8 -3, 16 0, 32 3, 48 0');
const MARKSMAN = bands('8 -3, 24 3, 40 -3, 48 -6');
const SNIPER = bands('8 -3, 16 0, 48 3, 96 -3');
const MISSILE = bands('8 -3, 24 0, 40 3, 96 -3');
const BEAM = bands('8 0, 24 3, 48 -3, 96 -6');
const SUBMACHINE = bands('8 3, 16 0, 24 -3, 32 -6');
const SHOTGUN = bands('8 6, 16 0, 24 -3');
const PISTOL = bands('8 3, 16 0, 24 -6');
const THROWN = bands('8 3, 16 -3');
const LOBBED = bands('16 0, 32 -3, 48 -6');

function gun(range: Bands, damage: number, burst: number, ammo: string, ...traits: string[]): Profile {
  return { bands: range, damage, burst, ammo: ammo.split('+').filter(Boolean), traits };
}

function automatic(range: Bands, damage: number, burst: number, ammo: string, ...traits: string[]): Profile {
  return gun(range, damage, burst, ammo, ...traits, 'suppressive-fire');
}

function having(profile: Profile, trait: string, more: Profile = {}): Profile {
  return { ...profile, ...more, traits: [...(profile.traits ?? []), trait] };
}

const blast = (profile: Profile): Profile => having(profile, 'impact-template', { template: 'circular' });
const spread = (profile: Profile): Profile => having(profile, 'impact-template', { template: 'small-teardrop' });
const twoShots = (profile: Profile): Profile => having(profile, 'disposable', { uses: 2 });
const blade = (ammo: string): Profile => ({ damage: 'PH', ammo: ammo.split('+'), traits: ['cc'] });
const grenades = (ammo: string): Profile => blast(gun(THROWN, 13, 1, ammo, 'throwing-weapon', 'speculative-fire'));
const device = (skill: string, ...traits: string[]): Profile => ({ grants: [skill], traits });

/** With no ammunition, a hit forces one BTS Roll. */
function spray(size: 'small' | 'large', damage: number, ...ammo: string[]): Profile {
  return { template: `${size}-teardrop`, damage, ammo, traits: ['direct-template', 'intuitive-attack'] };
}

function smoke(range: Bands, ...traits: string[]): Profile {
  return {
    bands: range,
    ammo: ['smoke'],
    template: 'circular',
    traits: ['targetless', 'dodge', 'speculative-fire', ...traits],
  };
}

function mines(ammo: string): Profile {
  const traits = ['deployable', 'concealed', 'direct-template', 'disposable'];
  return { template: 'small-teardrop', damage: 13, ammo: [ammo], uses: 3, traits };
}

/** `names` is its name and then its aliases. Further `modes` go by their names. */
function stocked(
  names: string,
  profile: Profile,
  { lacks, modes = {} }: { lacks?: string; modes?: Record<string, Profile> } = {},
): Stocked {
  const [name = '', ...aliases] = names.split(', ');
  const named = [
    { ...profile, name },
    ...Object.entries(modes).map(([mode, each]) => ({ ...each, name: `${name} (${mode})` })),
  ];
  return { name, aliases, lacks, items: named.map((each) => itemSchema.parse({ ...each, id: idFrom(each.name) })) };
}

const LOADS: Record<string, string> = {
  AP: 'ap',
  Shock: 'shock',
  DA: 'da',
  EXP: 'exp',
  Breaker: 'breaker',
  'E/M': 'em',
  Viral: 'dt',
};

/** A weapon with each of these loads, as in "AP HMG". */
function loaded(names: string, loads: string, profileWith: (ammo: string) => Profile): Stocked[] {
  return loads.split(' ').map((load) => {
    const ammo = load
      .split('+')
      .map((each) => LOADS[each])
      .join('+');
    const lacks = load === 'Viral' ? 'Viral ammunition kills outright' : undefined;
    return stocked(names.replace(/(^|, )/g, `$1${load} `), profileWith(ammo), { lacks });
  });
}

/** The same, and the plain weapon too. */
function family(names: string, loads: string, profileWith: (ammo: string) => Profile): Stocked[] {
  return [stocked(names, profileWith('normal')), ...loaded(names, loads, profileWith)];
}

export const ARMOURY: readonly Stocked[] = [
  ...family('Combi Rifle, Combi', 'Breaker Viral', (ammo) => automatic(COMBI, 13, 3, ammo)),
  ...family('Rifle', 'AP Breaker Viral', (ammo) => automatic(RIFLE, 13, 3, ammo)),
  stocked('MULTI Rifle', automatic(COMBI, 13, 3, '', 'light-multi')),
  ...family('Marksman Rifle, Marksman, MMR', 'AP Shock', (ammo) => automatic(MARKSMAN, 13, 3, ammo)),
  stocked('MULTI Marksman Rifle, MULTI Marksman', automatic(MARKSMAN, 13, 3, '', 'light-multi')),
  stocked('Submachine Gun, SMG', automatic(SUBMACHINE, 13, 3, 'ap'), {
    modes: { Shock: automatic(SUBMACHINE, 13, 3, 'shock') },
  }),
  ...family('Spitfire', 'AP', (ammo) => automatic(MIDDLING, 14, 4, ammo)),
  stocked('Red Fury', automatic(MIDDLING, 13, 4, 'shock')),
  stocked('Mk12', automatic(MIDDLING, 15, 3, 'normal')),
  ...family('HMG, Heavy Machine Gun', 'AP', (ammo) => automatic(HEAVY, 15, 4, ammo)),
  stocked('MULTI HMG, MULTI Heavy Machine Gun, MHMG', automatic(HEAVY, 15, 4, '', 'heavy-multi')),
  stocked('Sniper Rifle, Sniper', gun(SNIPER, 15, 2, 'shock')),
  ...loaded('Sniper Rifle, Sniper', 'AP Viral', (ammo) => gun(SNIPER, 15, 2, ammo)),
  stocked('MULTI Sniper Rifle, MULTI Sniper, MSR', gun(SNIPER, 15, 2, '', 'medium-multi')),
  stocked('Autocannon, Portable Autocannon', gun(CANNON, 15, 2, 'ap+exp')),
  stocked('Feuerbach', gun(CANNON, 14, 2, 'ap+da'), { modes: { EXP: gun(CANNON, 14, 1, 'exp') } }),

  stocked('Light Shotgun, LSG', spread(gun(SHOTGUN, 13, 2, 'normal'))),
  stocked('Boarding Shotgun, BSG', spread(gun(SHOTGUN, 14, 2, 'normal')), { modes: { AP: gun(SHOTGUN, 14, 2, 'ap') } }),
  stocked('Heavy Shotgun, HSG', spread(gun(SHOTGUN, 15, 2, 'normal')), { modes: { AP: gun(SHOTGUN, 15, 2, 'ap') } }),
  stocked('Chain Rifle', spray('large', 13, 'normal')),
  stocked('Chain-colt', spray('small', 13, 'normal')),
  stocked('Light Flamethrower, LFT, Light Flamer', spray('small', 13, 'fire')),
  stocked('Heavy Flamethrower, HFT, Heavy Flamer', spray('large', 14, 'fire')),
  stocked('Nanopulser', spray('small', 13)),

  stocked('Missile Launcher, ML', blast(gun(MISSILE, 14, 1, 'exp')), { modes: { hit: gun(MISSILE, 14, 1, 'ap+exp') } }),
  stocked('Smart Missile Launcher, Guided Missile Launcher, SML', blast(gun(MISSILE, 14, 1, 'exp', 'guided'))),
  stocked('Heavy Rocket Launcher, HRL', blast(gun(HEAVY, 14, 2, 'fire')), {
    modes: { hit: gun(HEAVY, 15, 2, 'fire') },
  }),
  stocked('Light Rocket Launcher, LRL', blast(gun(MIDDLING, 13, 2, 'fire')), {
    modes: { hit: gun(MIDDLING, 14, 2, 'fire') },
  }),
  stocked('Panzerfaust', twoShots(gun(HEAVY, 14, 1, 'ap+exp'))),
  stocked('Flammenspeer', twoShots(blast(gun(HEAVY, 14, 1, 'fire')))),
  stocked('Blitzen', twoShots(gun(HEAVY, 14, 1, 'em')), { lacks: 'its second BTS Roll' }),
  stocked('Adhesive Launcher, ADHL', { bands: RIFLE, ammo: ['adh'], traits: ['non-lethal'] }),
  ...family('Light Grenade Launcher, LGL, Light GL', 'E/M', (ammo) =>
    blast(gun(LOBBED, 13, 1, ammo, 'speculative-fire')),
  ),
  stocked(
    'Smoke Light Grenade Launcher, Smoke LGL, Light Smoke Grenade Launcher, Smoke Grenade Launcher',
    smoke(LOBBED),
  ),
  ...family('Grenades', 'E/M', grenades),
  stocked('Smoke Grenades, Smoke', smoke(THROWN, 'throwing-weapon')),
  stocked('Eclipse Grenades, Eclipse', smoke(THROWN, 'throwing-weapon', 'reflective')),
  stocked('Antipersonnel Mines, Mines, Shock Mines', mines('shock')),
  ...loaded('Mines', 'E/M Viral', mines),

  stocked('Flash Pulse', gun(BEAM, 13, 1, 'flash', 'technical-weapon', 'non-lethal')),
  stocked('Forward Observer, FO', {
    bands: BEAM,
    burst: 2,
    state: 'targeted',
    traits: ['technical-weapon', 'non-lethal', 'state'],
  }),
  stocked('Jammer', {
    damage: 13,
    state: 'isolated',
    traits: ['attack', 'zone-of-control', 'comms-equipment', 'state'],
  }),

  stocked('Pistol', gun(PISTOL, 11, 2, 'normal', 'cc')),
  stocked('Assault Pistol', gun(PISTOL, 13, 4, 'normal', 'cc')),
  stocked('Heavy Pistol', gun(PISTOL, 14, 2, 'shock', 'cc')),
  ...loaded('Pistol', 'Breaker Viral', (ammo) => gun(PISTOL, 12, 2, ammo, 'cc')),
  stocked('Knife', { damage: 'PH-1', ammo: ['shock'], traits: ['cc', 'silent'] }),
  ...family('CC Weapon, CCW, Close Combat Weapon', 'AP Shock DA EXP E/M Viral AP+DA AP+Shock AP+EXP', blade),

  stocked(
    'Hacking Device, Hacking Device Plus, Assault Hacking Device, Killer Hacking Device, Defensive Hacking Device, EVO Hacking Device, HD, AHD, KHD',
    device('hacker', 'comms-equipment'),
    { lacks: 'its own programs, in place of which it runs the five of this game' },
  ),
  stocked('Repeater', device('repeater', 'comms-equipment')),
  stocked('ODD, Optical Disruptor, ODD: Optical Disruptor', device('blur', 'nfb', 'fire-sensitive')),
];
