import { partition } from 'es-toolkit';
import { modifier } from '../../../kit/modifiers';
import { hide } from '../actions/camouflage';
import { ammoOf } from '../queries/abilities';
import { type Protection, plainSave, type Save } from '../queries/combat/saves';
import { damageOf, findWeapon } from '../queries/combat/weapons';
import { isActive } from '../queries/models';
import { hasMoved } from '../queries/movement/positions';
import type { Model, View } from '../state';
import { COMBAT_JUMP, PARACHUTIST } from './airborne';
import { ASSAULT } from './assault';
import { CHAIN_OF_COMMAND } from './chain-of-command';
import { DUAL_WIELD } from './dual-wield';
import { FIRETEAM } from './fireteam';
import { HACKER } from './hacker';
import type { Ammunition, Skill, Style } from './hooks';
import { REPEATER } from './repeater';
import { SCAVENGER } from './scavenger';
import { DOCTOR, ENGINEER } from './support';

const MARKER_SKILLS = ['stealth', 'surprise-attack', 'surprise-shot'];
const CAMOUFLAGED = {
  grants: MARKER_SKILLS,
  concealment: -3,
  marker: 'camouflage',
  nfb: true,
  stoppedBy: 'burnt',
  fallsTo: 'mimetism',
} as const;

function martialArts(level: number, text: string, line: Omit<Style, 'id' | 'label' | 'chart'>): Skill {
  const id = `martial-arts-${level}`;
  const name = `Martial Arts L${level}`;
  return {
    id,
    name,
    text: `${text} Each CC Attack uses this level or one below it. Comes with Stealth, Surprise Attack and Courage.`,
    grants: level > 1 ? [`martial-arts-${level - 1}`] : ['stealth', 'surprise-attack', 'courage'],
    style: { id, label: name, chart: { id: 'martial-arts', label: 'Martial Arts' }, ...line },
  };
}

/** It began its Order as a marker or hidden. */
function isSurprising(view: View, model: Model): boolean {
  return isActive(view, model) && (view.state.order?.concealed.includes(model.id) ?? false);
}

/** Normal ammunition, saved on either attribute, which the log puts down to an immunity. */
function plainAmmo(id: string, save: 'arm' | 'bts'): Ammunition {
  return { ...ammoOf('normal'), id, save };
}

export const SKILLS: readonly Skill[] = [
  {
    id: 'berserk',
    name: 'Berserk',
    text: 'May fight at +6 CC with no Face to Face Roll, so that both fighters can be hurt and a Dodge stops nothing. Or it may Assault, but never both at once. Comes with Courage.',
    grants: ['courage', 'assault'],
    style: {
      id: 'berserk',
      label: 'Berserk Attack',
      chart: { id: 'berserk', label: 'Berserk' },
      attack: 6,
      unopposed: true,
    },
  },
  ASSAULT,
  DUAL_WIELD,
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
    amend(view, attempt, model) {
      const weapon = attempt.kind === 'blow' ? findWeapon(view, model, attempt.declaration.weapon) : undefined;
      const damage = weapon && damageOf(view, model, weapon);
      if (!attempt.harm || attempt.harm.nonLethal || damage === undefined) return attempt;
      const extraSaves = (target: Protection): Save[] =>
        target.isMachine ? [] : [plainSave('poison', damage, target)];
      return { ...attempt, harm: { ...attempt.harm, extraSaves } };
    },
  },
  SCAVENGER,
  {
    id: 'stealth',
    name: 'Stealth',
    text: 'While it only uses Short Movement skills or Cautious Movement, enemies who cannot see it get no reaction, even when touched. Sixth Sense and mines still notice it.',
    ignores: ['zone-of-control'],
  },
  {
    id: 'surprise-attack',
    name: 'Surprise Attack',
    text: 'If it began its Order as a marker or hidden, the enemy that it reaches and strikes takes -6 in the Face to Face Roll.',
    amend: (view, attempt, model) =>
      attempt.kind === 'blow' && isSurprising(view, model) && hasMoved(view, model)
        ? { ...attempt, surprise: modifier('surprise-attack', -6) }
        : attempt,
  },
  {
    id: 'surprise-shot',
    name: 'Surprise Shot',
    text: 'If it began its Order as a marker or hidden, those whom it shoots or hacks take -3 in the Face to Face Roll.',
    amend: (view, attempt, model) =>
      (attempt.kind === 'shot' || attempt.kind === 'signal') && isSurprising(view, model)
        ? { ...attempt, surprise: modifier('surprise-shot', -3) }
        : attempt,
  },
  {
    id: 'courage',
    name: 'Courage',
    text: 'Stands its ground with no Guts Roll, and fights on during a Retreat.',
    ignores: ['guts', 'retreat'],
  },
  { id: 'mimetism', name: 'Mimetism', text: 'Shots and Discover against it take -3.', concealment: -3 },
  {
    id: 'camouflage',
    name: 'Camouflage',
    text: 'Starts as a marker, and may Hide. Shots and Discover against it take -3.',
    ...CAMOUFLAGED,
    actions: [hide],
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
    actions: [hide],
    escort: 'decoy',
  },
  {
    id: 'to-camouflage',
    name: 'TO Camouflage',
    text: 'Camouflage at -6. If the players agree, it may use Hidden Deployment.',
    ...CAMOUFLAGED,
    concealment: -6,
    marker: 'to-camouflage',
    actions: [hide],
  },
  {
    id: 'impersonation',
    name: 'Impersonation',
    text: 'Deploys anywhere outside the enemy zone, as a marker that enemies take for a friend. One Discover at -6 makes it suspect, and a second unmasks it. It may Hide.',
    grants: MARKER_SKILLS,
    marker: 'impersonation-1',
    actions: [hide],
    nfb: true,
    stoppedBy: 'burnt',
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
    ignores: ['smoke'],
  },
  {
    id: 'total-immunity',
    name: 'Immunity: Total',
    text: 'Standard ammunition forces one plain save and does nothing else. Exotic ammunition and Poison work as usual.',
    resists(ammo) {
      const [standard, exotic] = partition(ammo, ({ category }) => category === 'standard');
      if (standard.length === 0) return undefined;
      return [plainAmmo('total-immunity', standard.some(({ save }) => save === 'arm') ? 'arm' : 'bts'), ...exotic];
    },
  },
  {
    id: 'bioimmunity',
    name: 'Bioimmunity',
    text: 'A Bio-Munition counts as Normal, and is saved on the better of ARM and BTS (on ARM if mixed with AP).',
    resists(ammo, { arm, bts }) {
      const rest = ammo.filter(({ bioMunition }) => !bioMunition);
      if (rest.length === ammo.length) return undefined;
      return [plainAmmo('bioimmunity', bts > arm && !rest.some(({ save }) => save === 'arm') ? 'bts' : 'arm'), ...rest];
    },
  },
  { id: 'ecm', name: 'ECM', text: 'Guided attacks on it take -6.', jams: -6 },
  HACKER,
  DOCTOR,
  ENGINEER,
  REPEATER,
  CHAIN_OF_COMMAND,
  FIRETEAM,
  PARACHUTIST,
  COMBAT_JUMP,
];
