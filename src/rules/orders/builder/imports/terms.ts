// What the words of a list stand for.

import { keyOf } from '../../../../forces/roster';
import { SKILLS } from '../../abilities/skills';
import type { Unit } from '../../state/force';
import { ARMOURY, type Stocked } from './armoury';

/** One of these is given. A term with none is known, but has no rule here. */
export interface ListTerm {
  gear?: Stocked;
  skill?: string;
  type?: Unit['type'];
  training?: Unit['training'];
  leads?: true;
}

const SKILL_NAMES: Record<string, string> = {
  camouflage: 'Camo, CH: Camo, CH: Camouflage',
  'to-camouflage': 'TO Camo, CH: TO Camo, CH: TO Camouflage',
  'limited-camouflage': 'Limited Camo, CH: Limited Camouflage',
  'ambush-camouflage': 'Ambush Camo, CH: Ambush Camouflage',
  mimetism: 'CH: Mimetism, Mim',
  infiltration: 'Infiltrate, Infiltrator',
  courage: 'V: Courage',
  'sixth-sense-2': 'Sixth Sense, SSL2',
  'visor-1': 'MSV1, MSV L1',
  'visor-2': 'MSV2, MSV L2',
  'total-immunity': 'Total Immunity',
  'chain-of-command': 'CoC',
  fireteam: 'Fireteam: Core, Fireteam: Haris, Fireteam: Duo, Haris, Link Team',
  parachutist: 'AD: Parachutist, AD: Airborne Infiltration, Airborne Infiltration, AD1, AD2',
  'combat-jump': 'AD: Combat Jump, AD4',
  ...Object.fromEntries([1, 2, 3, 4, 5].map((level) => [`martial-arts-${level}`, `MA${level}, Martial Arts ${level}`])),
};

const OTHERS: [names: string, ListTerm][] = [
  ['Lieutenant, Lt, Lieutenant L1', { leads: true }],
  ['Regular', { training: 'regular' }],
  ['Irregular', { training: 'irregular' }],
  ['HI', { type: 'heavy-infantry' }],
  ['REM', { type: 'remote' }],
  ['TAG', { type: 'walker' }],
  // Knowing these keeps them out of a trooper's name, and from being taken for something like them.
  [
    'Paramedic, MediKit, Specialist Operative, Minelayer, Sensor, Electric Pulse, D-Charges, Deployable Repeater, Pitcher, Sepsitor, X Visor, Forward Deployment, Forward Deployment L1, Forward Deployment L2, Multispectral Visor L3, MSV3, Monofilament CCW, Monofilament CC Weapon, Monofilament Mines',
    {},
  ],
];

/** "Pistols" and "Grenade" are "Pistol" and "Grenades". */
function stemOf(name: string): string {
  return keyOf(name).replace(/s$/, '');
}

function termsNamed(names: readonly string[], term: ListTerm): [string, ListTerm][] {
  return names.filter(Boolean).map((name) => [stemOf(name), term]);
}

const TERMS = new Map([
  ...SKILLS.flatMap(({ id, name }) => termsNamed([name, ...(SKILL_NAMES[id] ?? '').split(', ')], { skill: id })),
  ...ARMOURY.flatMap((gear) => termsNamed([gear.name, ...gear.aliases], { gear })),
  ...OTHERS.flatMap(([names, term]) => termsNamed(names.split(', '), term)),
]);

export function termFor(name: string): ListTerm | undefined {
  return TERMS.get(stemOf(name));
}

/** Weapons that we lack, and the nearest that we have. */
const LIKENESSES: [RegExp, string][] = [
  [/shotgun/i, 'Light Shotgun'],
  [/flame/i, 'Light Flamethrower'],
  [/grenade launcher|\b[lh]gl\b/i, 'Light Grenade Launcher'],
  [/rocket/i, 'Light Rocket Launcher'],
  [/molotok/i, 'AP Spitfire'],
  [/machine ?gun|\bhmc\b|hyper.?rapid/i, 'HMG'],
  [/carbine|contender|ojotnik/i, 'Rifle'],
  [/sword|blade|axe\b/i, 'CC Weapon'],
];

/** For a name that is not known: the weapon that it ends with, as "K1 Combi Rifle" does, or else one like it. */
export function likelyGear(name: string): Stocked | undefined {
  const words = name.replace(/\(.*/, '').trim().split(' ');
  const ending = words.map((_, at) => termFor(words.slice(at).join(' '))).find(Boolean);
  const likeness = LIKENESSES.find(([pattern]) => pattern.test(name))?.[1];
  return ending ? ending.gear : termFor(likeness ?? '')?.gear;
}
