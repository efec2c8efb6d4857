import { listOf, type Skill, type Style } from './hooks';

const MARKER_SKILLS = ['stealth', 'surprise-attack', 'surprise-shot'];
const CAMOUFLAGED = {
  grants: MARKER_SKILLS,
  concealment: -3,
  marker: 'camouflage',
  nfb: true,
  fireSensitive: true,
  burnsTo: 'mimetism',
} as const;

function martialArts<const Level extends number>(
  level: Level,
  text: string,
  chart: Omit<Style, 'id' | 'label' | 'rule'>,
): Skill & { id: `martial-arts-${Level}` } {
  const id = `martial-arts-${level}` as const;
  const name = `Martial Arts L${level}`;
  return {
    id,
    name,
    text: `${text} Each CC Attack uses this level or one below it. Comes with Stealth, Surprise Attack and Courage.`,
    grants: level > 1 ? [`martial-arts-${level - 1}`] : ['stealth', 'surprise-attack', 'courage'],
    style: { id, label: name, rule: id, ...chart },
  };
}

export const SKILLS = listOf<Skill>()([
  {
    id: 'berserk',
    name: 'Berserk',
    text: 'May fight at +6 CC with no Face to Face Roll, so that both fighters can be hurt and a Dodge stops nothing. Or it may Assault, but never both at once. Comes with Courage.',
    grants: ['courage', 'assault'],
    style: { id: 'berserk', label: 'Berserk Attack', rule: 'berserk', attack: 6, unopposed: true },
  },
  {
    id: 'assault',
    name: 'Assault',
    text: 'An Entire Order: run both MOV values to an enemy in sight, and make a CC Attack at -3.',
  },
  {
    id: 'dual-wield',
    name: 'Dual Wield',
    text: 'Strikes with two CC weapons as one, with the higher Damage and the ammunition of both.',
  },
  martialArts(1, 'The opponent takes -3, and Damage is +1.', { opponent: -3, damage: 1 }),
  martialArts(2, 'Damage is +3.', { damage: 3 }),
  martialArts(3, '+3 CC, and the opponent takes -3.', { attack: 3, opponent: -3 }),
  martialArts(4, 'One more die.', { burst: 1 }),
  martialArts(
    5,
    'The opponent takes -6. When active it attacks every enemy that it touches; when reacting it rolls as many dice as its attacker.',
    { opponent: -6, sweeps: true },
  ),
  {
    id: 'poison',
    name: 'Poison',
    text: 'Each close-combat hit, even a Critical, also forces a BTS Roll against the weapon’s own Damage. Machines are immune.',
  },
  {
    id: 'scavenger',
    name: 'Scavenger',
    text: 'An Entire Order: kill a touched Unconscious enemy and take one of its items, dropping any taken before.',
  },
  {
    id: 'stealth',
    name: 'Stealth',
    text: 'While it only uses Short Movement skills or Cautious Movement, enemies who cannot see it get no reaction, even when touched. Sixth Sense and mines still notice it.',
  },
  {
    id: 'surprise-attack',
    name: 'Surprise Attack',
    text: 'If it began its Order as a marker or hidden, the enemy that it reaches and strikes takes -6 in the Face to Face Roll.',
  },
  {
    id: 'surprise-shot',
    name: 'Surprise Shot',
    text: 'If it began its Order as a marker or hidden, those whom it shoots or hacks take -3 in the Face to Face Roll.',
  },
  { id: 'courage', name: 'Courage', text: 'Stands its ground with no Guts Roll, and fights on during a Retreat.' },
  { id: 'mimetism', name: 'Mimetism', text: 'Shots and Discover against it take -3.', concealment: -3 },
  {
    id: 'camouflage',
    name: 'Camouflage',
    text: 'Starts as a marker, and may Hide. Shots and Discover against it take -3.',
    ...CAMOUFLAGED,
    hides: true,
  },
  {
    id: 'limited-camouflage',
    name: 'Limited Camouflage',
    text: 'Starts as a marker, but can never Hide again. Shots and Discover against it take -3.',
    ...CAMOUFLAGED,
  },
  {
    id: 'ambush-camouflage',
    name: 'Ambush Camouflage',
    text: 'Camouflage, with a decoy marker deployed within 8″. The decoy goes when it is Discovered or hit, or its owner is revealed.',
    ...CAMOUFLAGED,
    hides: true,
  },
  {
    id: 'to-camouflage',
    name: 'TO Camouflage',
    text: 'Camouflage at -6. If the players agree, it may use Hidden Deployment.',
    ...CAMOUFLAGED,
    concealment: -6,
    marker: 'to-camouflage',
    hides: true,
  },
  {
    id: 'impersonation',
    name: 'Impersonation',
    text: 'Deploys anywhere outside the enemy zone, as a marker that enemies take for a friend. One Discover at -6 makes it suspect, and a second unmasks it. It may Hide.',
    grants: MARKER_SKILLS,
    marker: 'impersonation-1',
    hides: true,
    nfb: true,
    fireSensitive: true,
    deploys: 'outside-enemy-zone',
  },
  { id: 'blur', name: 'Blur', text: 'Shots against it take -6. It gives no marker.', concealment: -6 },
  { id: 'infiltration', name: 'Infiltration', text: 'Deploys anywhere in its own half.', deploys: 'own-half' },
  {
    id: 'sixth-sense-1',
    name: 'Sixth Sense L1',
    text: 'Against enemies in its Zone of Control it may delay, and answers an attack whichever way it faces. It ignores their Stealth and Surprise, and the penalties for smoke and unseen Templates.',
    senses: 8,
  },
  {
    id: 'sixth-sense-2',
    name: 'Sixth Sense L2',
    text: 'As Sixth Sense L1, at any distance.',
    senses: Number.POSITIVE_INFINITY,
  },
  {
    id: 'visor-1',
    name: 'Multispectral Visor L1',
    text: 'Ignores 3 points of camouflage, and the -3 for area terrain.',
    pierces: 3,
  },
  {
    id: 'visor-2',
    name: 'Multispectral Visor L2',
    text: 'Ignores camouflage, area terrain and any smoke that is not Reflective.',
    pierces: 6,
    seesThroughSmoke: true,
  },
  {
    id: 'total-immunity',
    name: 'Immunity: Total',
    text: 'Standard ammunition forces one plain save and does nothing else. Exotic ammunition and Poison work as usual.',
  },
  {
    id: 'bioimmunity',
    name: 'Bioimmunity',
    text: 'A Bio-Munition counts as Normal, and is saved on the better of ARM and BTS (on ARM if mixed with AP).',
  },
  { id: 'ecm', name: 'ECM', text: 'Guided attacks on it take -6.', jams: -6 },
  {
    id: 'hacker',
    name: 'Hacker',
    text: 'Runs programs against figures in its Zone of Control, on WIP and with no need to see them. A Reset or an attack opposes it; a Dodge does not.',
    specialist: true,
  },
  {
    id: 'doctor',
    name: 'Doctor',
    text: 'Rolls WIP over a touched Unconscious ally with Wounds. It wakes with 1 W, or on a failure dies.',
    specialist: true,
  },
  {
    id: 'engineer',
    name: 'Engineer',
    text: 'Rolls WIP on a touched ally, either to end Immobilized, Isolated, Disabled and Burnt at once, or to restore 1 STR. A failed repair costs 1 STR.',
    specialist: true,
  },
]);

export type SkillId = (typeof SKILLS)[number]['id'];
