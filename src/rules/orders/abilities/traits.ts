import { shootAtSpot } from '../actions/spots';
import { ammoOf } from '../queries/abilities';
import { modelOf, usesLeft } from '../queries/models';
import { bookkeep, onModel, record } from '../state/record';
import { ANTI_MATERIEL } from './anti-materiel';
import { DEPLOYABLE } from './deployable';
import { DURATION } from './duration';
import { GUIDED } from './guided';
import { hack } from './hacker';
import type { FireMode, Trait } from './hooks';
import { INTUITIVE_ATTACK } from './intuitive-attack';
import { NFB } from './nfb';
import { SPECULATIVE_FIRE } from './speculative-fire';
import { AIMED, ANY, FIREARMS, HARMFUL, USED } from './suits';
import { SUPPRESSIVE_FIRE } from './suppressive-fire';

/** A full Burst of AP or Shock, or one Anti-materiel shot that cannot suppress. */
function multiModes(heavy: string): FireMode[] {
  return [
    { ammo: 'ap' },
    { ammo: 'shock' },
    { ammo: heavy, burst: 1, gains: 'anti-materiel', loses: 'suppressive-fire' },
  ];
}

export const TRAITS: readonly Trait[] = [
  ANTI_MATERIEL,
  {
    id: 'aro',
    name: 'ARO',
    text: 'Usable only as a reaction.',
    suits: USED,
    yieldsTo: ['prior-deployment'],
    isCited: true,
    onlyReacts: true,
  },
  {
    id: 'attack',
    name: 'Attack',
    text: 'Using this equipment is an attack: it reveals a marker and allows Warning.',
    suits: ['signal'],
    isCited: true,
    amend: (_, attempt) => ({ ...attempt, isFelt: true }),
  },
  { id: 'cc', name: 'CC', text: 'A weapon for close combat.', suits: HARMFUL, makes: 'blade', isCited: true },
  {
    id: 'comms-equipment',
    name: 'Comms Equipment',
    text: 'Does nothing while its bearer is Disabled.',
    suits: ANY,
    yieldsTo: ['prior-deployment'],
    isCited: true,
    stoppedBy: 'disabled',
  },
  {
    id: 'concealed',
    name: 'Concealed',
    text: 'Once placed it is a camouflage marker as tall as a person, and has Mimetism when found.',
    suits: ['mine'],
    asMine: { marker: 'camouflage', skills: ['mimetism'] },
  },
  DEPLOYABLE,
  {
    id: 'direct-template',
    name: 'Direct Template',
    text: 'The Template starts at the shooter and hits with no roll. Only a Dodge avoids it.',
    suits: ['spray', 'mine'],
    makes: 'spray',
    needsTemplate: true,
    isCited: true,
  },
  {
    id: 'disposable',
    name: 'Disposable',
    text: 'Each declaration spends one of its few uses, whatever comes of it.',
    suits: USED,
    yieldsTo: ['prior-deployment'],
    isCited: true,
    figure: 'uses',
    *onDeclared(game, id, item) {
      yield* bookkeep('disposable', onModel(id, { used: [...modelOf(game, id).used, item.key] }));
      if (usesLeft(modelOf(game, id), item) === 0)
        yield* record({ name: 'used-up', rule: 'disposable', model: id, thing: item.name });
    },
  },
  {
    id: 'dodge',
    name: 'Special Dodge',
    text: 'The throw opposes every rolled shot whose line the smoke would cut. The smoke stays only if none gets through.',
    suits: ['smoke'],
    amend: (_, attempt) => ({ ...attempt, screensBy: 'dodge' }),
  },
  DURATION,
  {
    id: 'fire-sensitive',
    name: 'Fire-Sensitive',
    text: 'Stops working while its bearer is Burnt.',
    suits: ANY,
    yieldsTo: ['prior-deployment'],
    stoppedBy: 'burnt',
  },
  GUIDED,
  {
    id: 'heavy-multi',
    name: 'Heavy MULTI',
    text: 'Fires a full Burst of AP or Shock, or one Anti-materiel EXP shot. Only the Burst can suppress.',
    suits: HARMFUL,
    modes: multiModes('exp'),
  },
  {
    id: 'impact-template',
    name: 'Impact Template',
    text: 'The Template lies on the main target. One roll, with that target’s MODs, is opposed by each trooper under it. A Critical skips a save for the main target alone.',
    suits: ['blast'],
    makes: 'blast',
    needsTemplate: true,
    isCited: true,
  },
  {
    id: 'indiscriminate',
    name: 'Indiscriminate',
    text: 'Needs no target: its Template may be aimed at a camouflage marker or at any spot in sight. A mine may be set down although such a marker is within its reach.',
    suits: ['blast', 'spray', 'mine'],
    actions: [shootAtSpot],
    ignores: ['markers'],
  },
  INTUITIVE_ATTACK,
  {
    id: 'light-multi',
    name: 'Light MULTI',
    text: 'Fires a full Burst of AP or Shock, or one Anti-materiel DA shot. Only the Burst can suppress.',
    suits: HARMFUL,
    yieldsTo: ['heavy-multi', 'medium-multi'],
    modes: multiModes('da'),
  },
  {
    id: 'medium-multi',
    name: 'Medium MULTI',
    text: 'Fires its full Burst as Anti-tank AP or as Anti-materiel DA.',
    suits: HARMFUL,
    yieldsTo: ['heavy-multi'],
    modes: [{ ammo: 'ap' }, { ammo: 'da', gains: 'anti-materiel' }],
  },
  NFB,
  {
    id: 'non-lethal',
    name: 'Non-Lethal',
    text: 'Never takes a Wound or a point of STR.',
    suits: USED,
    isCited: true,
    needsBothBlades: true,
    harm: () => ({ nonLethal: true }),
  },
  { id: 'non-lootable', name: 'Non-Lootable', text: 'A Scavenger cannot take it.', suits: ANY, ignores: ['looting'] },
  {
    id: 'prior-deployment',
    name: 'Prior Deployment',
    text: 'Placed during deployment, within 8″ of its owner and in its own half.',
    suits: ['mine'],
    escort: 'mine',
  },
  {
    id: 'reflective',
    name: 'Reflective',
    text: 'Its smoke blinds visors too.',
    suits: ['smoke'],
    isCited: true,
    amend: (_, attempt) => ({ ...attempt, reflective: true }),
  },
  {
    id: 'silent',
    name: 'Silent',
    text: 'Used from outside the target’s sight, it draws no reaction from those who only hear it until the attack is over, and then only if the target is still standing.',
    suits: [...FIREARMS, 'signal', 'blade'],
    needsBothBlades: true,
    ignores: ['zone-of-control'],
  },
  SPECULATIVE_FIRE,
  {
    id: 'state',
    name: 'State',
    text: 'Puts its target in the state that its profile names.',
    suits: HARMFUL,
    isCited: true,
    figure: 'state',
    // With no Damage to save against, it takes hold with no roll.
    harm: ({ damage, ammo }, { state }) =>
      damage === undefined && !ammo.some((id) => ammoOf(id).inflicts) ? { state, ammo: [] } : { state },
  },
  SUPPRESSIVE_FIRE,
  {
    id: 'targetless',
    name: 'Targetless',
    text: 'Its Template may be aimed at any spot in sight, with only the range MOD.',
    suits: ['blast', 'spray', 'smoke'],
    makes: 'blast',
    needsTemplate: true,
    isCited: true,
    actions: [shootAtSpot],
  },
  {
    id: 'technical-weapon',
    name: 'Technical Weapon',
    text: 'Shoots on WIP.',
    suits: [...AIMED, 'smoke'],
    isCited: true,
    rolls: 'wip',
  },
  {
    id: 'throwing-weapon',
    name: 'Throwing Weapon',
    text: 'Shoots on PH.',
    suits: [...AIMED, 'smoke'],
    yieldsTo: ['technical-weapon'],
    isCited: true,
    rolls: 'ph',
    amend: (_, attempt) => (attempt.flight ? { ...attempt, flight: { ...attempt.flight, lobbed: true } } : attempt),
  },
  {
    id: 'zone-of-control',
    name: 'Zone of Control weapon',
    text: 'Reaches any figure within 8″, through walls, and is resolved like a hack.',
    suits: ['signal'],
    makes: 'signal',
    isCited: true,
    rolls: 'wip',
    actions: [hack],
  },
];
