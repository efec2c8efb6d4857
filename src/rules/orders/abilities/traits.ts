import { type FireMode, listOf, type Trait } from './hooks';

function burstModes(rule: string): FireMode[] {
  return ['ap', 'shock'].map((ammo) => ({ label: 'Burst', ammo, rule, suppresses: true }));
}

export const TRAITS = listOf<Trait>()([
  {
    id: 'anti-materiel',
    name: 'Anti-materiel',
    text: 'Can damage scenery: a door has ARM 2 and STR 1, a prop ARM 4 and STR 2, a wall ARM 8 and STR 2. All DA and EXP attacks count.',
  },
  { id: 'aro', name: 'ARO', text: 'Usable only as a reaction.' },
  { id: 'attack', name: 'Attack', text: 'Using this equipment is an attack: it reveals a marker and allows Warning.' },
  { id: 'cc', name: 'CC', text: 'A weapon for close combat.' },
  { id: 'comms-equipment', name: 'Comms Equipment', text: 'Does nothing while its bearer is Disabled.' },
  {
    id: 'concealed',
    name: 'Concealed',
    text: 'Once placed it is a camouflage marker as tall as a person, and has Mimetism when found.',
  },
  {
    id: 'deployable',
    name: 'Deployable',
    text: 'Set down on a floor, touching its user or any part of its route. It comes into play at the end of that Order, and can be attacked (ARM 0, BTS 0, STR 1).',
  },
  {
    id: 'direct-template',
    name: 'Direct Template',
    text: 'The Template starts at the shooter and hits with no roll. Only a Dodge avoids it.',
  },
  { id: 'disposable', name: 'Disposable', text: 'Each declaration spends one of its few uses, whatever comes of it.' },
  {
    id: 'dodge',
    name: 'Special Dodge',
    text: 'The throw opposes every rolled shot whose line the smoke would cut. The smoke stays only if none gets through.',
  },
  {
    id: 'duration',
    name: 'Duration',
    text: 'The effect ends with this Player Turn, or with the next if it lasts 2 Turns.',
  },
  { id: 'fire-sensitive', name: 'Fire-Sensitive', text: 'Stops working while its bearer is Burnt.' },
  {
    id: 'guided',
    name: 'Guided',
    text: 'When active, fires one die at BS+6 at a Targeted enemy, seen or not. Only ECM and Divert change that. Five such attacks a turn.',
  },
  {
    id: 'heavy-multi',
    name: 'Heavy MULTI',
    text: 'Fires a full Burst of AP or Shock, or one Anti-materiel EXP shot. Only the Burst can suppress.',
    modes: [
      ...burstModes('heavy-multi'),
      { label: 'Anti-materiel', ammo: 'exp', rule: 'heavy-multi', burst: 1, antiMateriel: true },
    ],
  },
  {
    id: 'impact-template',
    name: 'Impact Template',
    text: 'The Template lies on the main target. One roll, with that target’s MODs, is opposed by each trooper under it. A Critical skips a save for the main target alone.',
  },
  {
    id: 'indiscriminate',
    name: 'Indiscriminate',
    text: 'May be set down although an enemy camouflage marker is within its reach.',
  },
  {
    id: 'intuitive-attack',
    name: 'Intuitive Attack',
    text: 'An Entire Order: roll plain WIP to hit a camouflage marker, or a trooper hidden only by smoke. One try at each target in a turn.',
  },
  {
    id: 'light-multi',
    name: 'Light MULTI',
    text: 'Fires a full Burst of AP or Shock, or one Anti-materiel DA shot. Only the Burst can suppress.',
    modes: [
      ...burstModes('light-multi'),
      { label: 'Anti-materiel', ammo: 'da', rule: 'light-multi', burst: 1, antiMateriel: true },
    ],
  },
  {
    id: 'medium-multi',
    name: 'Medium MULTI',
    text: 'Fires its full Burst as Anti-tank AP or as Anti-materiel DA.',
    modes: [
      { label: 'Anti-tank', ammo: 'ap', rule: 'medium-multi' },
      { label: 'Anti-materiel', ammo: 'da', rule: 'medium-multi', antiMateriel: true },
    ],
  },
  {
    id: 'nfb',
    name: 'NFB',
    text: 'Of several NFB items and skills only one works, chosen at deployment or on looting. Camouflage and Impersonation are NFB.',
  },
  { id: 'non-lethal', name: 'Non-Lethal', text: 'Never takes a Wound or a point of STR.' },
  { id: 'non-lootable', name: 'Non-Lootable', text: 'A Scavenger cannot take it.' },
  {
    id: 'prior-deployment',
    name: 'Prior Deployment',
    text: 'Placed during deployment, within 8″ of its owner and in its own half.',
  },
  { id: 'reflective', name: 'Reflective', text: 'Its smoke blinds visors too.' },
  {
    id: 'silent',
    name: 'Silent',
    text: 'Used from outside the target’s sight, it draws no reaction from those who only hear it until the attack is over, and then only if the target is still standing.',
  },
  {
    id: 'speculative-fire',
    name: 'Speculative Fire',
    text: 'An Entire Order: lob one shot at an unseen enemy, at -6 and the range MOD. Against a Targeted one, +3 replaces the -6. The spot must be in sight, or it and the thrower under open sky.',
  },
  { id: 'state', name: 'State', text: 'Puts its target in the state that its profile names.' },
  {
    id: 'suppressive-fire',
    name: 'Suppressive Fire',
    text: 'An Entire Order. The trooper then reacts with three dice (no MOD to 16″, -3 to 24″), and enemies take -3 when they oppose it. It stops on an Order, any other reaction, failed Guts, Loss of Lieutenant, or being Engaged, Isolated, Immobilized or felled.',
  },
  { id: 'targetless', name: 'Targetless', text: 'Aimed at any spot in sight, with only the range MOD.' },
  { id: 'technical-weapon', name: 'Technical Weapon', text: 'Shoots on WIP.', rolls: 'wip' },
  { id: 'throwing-weapon', name: 'Throwing Weapon', text: 'Shoots on PH.', rolls: 'ph' },
  {
    id: 'zone-of-control',
    name: 'Zone of Control weapon',
    text: 'Reaches any figure within 8″, through walls, and is resolved like a hack.',
    rolls: 'wip',
  },
]);

export type TraitId = (typeof TRAITS)[number]['id'];
