// What a hit does besides its one point of damage.
import { percent } from '../../../display/text';
import { inflict, isSpared } from '../procedures/conditions';
import { chooseAmong } from '../procedures/questions';
import { hitChance } from '../queries/combat/attacks';
import { is, modelOf } from '../queries/models';
import { noted, noting } from '../queries/notes';
import { record } from '../state/record';
import type { Ability } from './hooks';

const WIDE_MARGIN = 3;

export const BLOWS: Ability[] = [
  {
    id: 'mighty',
    name: 'Mighty',
    text: 'Each hit deals 2 damage.',
    groups: ['melee', 'ranged'],
    damage: 2,
  },
  {
    id: 'cleave',
    name: 'Cleave',
    text: '+1 damage when the total beats DV by 3 or more.',
    groups: ['melee'],
    moreDamage: ({ margin }) => (margin >= WIDE_MARGIN ? 1 : 0),
  },
  {
    id: 'pierce',
    name: 'Pierce',
    text: '+1 damage when a shot’s total is 3 or more above what it needed.',
    groups: ['ranged'],
    moreDamage: ({ margin }) => (margin >= WIDE_MARGIN ? 1 : 0),
  },
  {
    id: 'critical',
    name: 'Critical',
    text: '+1 damage for a hit with a natural 10, or with a 9 after Focus. A shooter with it no longer hits on every natural 10.',
    groups: ['melee', 'ranged'],
    moreDamage: ({ hit, face, modifiers }) =>
      hit && face >= (modifiers.some(({ rule }) => rule === 'action-focus') ? 9 : 10) ? 1 : 0,
    ignores: ({ group }) => (group === 'ranged' ? ['natural-ten'] : []),
  },
  {
    id: 'runeweapon',
    name: 'Runeweapon',
    text: 'An attack whose total reaches the target’s MD deals 1 more damage, even if it missed DV.',
    groups: ['melee'],
    moreDamage: ({ marginOverMd }) => (marginOverMd >= 0 ? 1 : 0),
  },
  {
    id: 'savage',
    name: 'Savage',
    text: 'In its own Activation, its second hit on one model deals +1 damage.',
    groups: ['melee'],
    repeatDamage: ({ defensive }, nth) => (!defensive && nth === 2 ? 1 : 0),
  },
  {
    id: 'weaponmaster',
    name: 'Weaponmaster',
    text: 'Once in an Activation it may roll a missed attack again, but not a defensive one.',
    groups: ['melee', 'ranged'],
    asks: [{ topic: 'reroll', label: 'Weaponmaster: roll the first miss again', answers: ['always', 'ask'] }],
    *reroll({ view, self }, miss) {
      const { defensive, on } = miss;
      if (defensive || modelOf(view, on).side === self.side || noted(view, self.id, 'weaponmaster')) return false;
      if (yield* isSpared(view, on, 'weaponmaster')) return false;
      const again = { id: 'yes', label: 'Roll again', note: percent(hitChance(view, miss)) };
      const question = { side: self.side, topic: 'reroll', model: self.id, target: on } as const;
      if (!(yield* chooseAmong(question, [again], { label: 'Save it', rule: 'weaponmaster' }))) return false;
      const patch = noting(view, self.id, { rule: 'weaponmaster' });
      yield* record({ name: 'rerolls', rule: 'weaponmaster', model: self.id, patch });
      return true;
    },
  },
  {
    id: 'curse',
    name: 'Curse',
    text: 'Whatever it hits is Cursed, in time for the strikes back.',
    groups: ['melee'],
    onHit: ({ view }, { on }) => inflict(view, on, 'cursed', 'curse'),
  },
  {
    id: 'disable',
    name: 'Disable',
    text: 'Whatever it hits is Disabled, in time for the strikes or shots back.',
    groups: ['melee', 'ranged'],
    onHit: ({ view }, { on }) => inflict(view, on, 'disabled', 'disable'),
  },
  {
    id: 'flame-attack',
    name: 'Flame Attack',
    text: 'Whatever it hits starts Burning.',
    groups: ['melee', 'ranged'],
    lentTo: (model) => model.scorched && is(model, 'burning'),
    onHit: ({ view }, { on }) => inflict(view, on, 'burning', 'flame-attack'),
  },
  {
    id: 'poison',
    name: 'Poison',
    text: 'An enemy that it damages is Poisoned, even if Damage Reduction takes the damage.',
    groups: ['melee', 'ranged'],
    *onDamage({ view, self }, { on }) {
      if (modelOf(view, on).side !== self.side) yield* inflict(view, on, 'poisoned', 'poison');
    },
  },
  {
    id: 'web',
    name: 'Web',
    text: 'Its shots deal no damage. An enemy that they hit is Held.',
    groups: ['ranged'],
    damage: 0,
    *onHit({ view, self }, { on }) {
      if (modelOf(view, on).side !== self.side) yield* inflict(view, on, 'held', 'web');
    },
  },
];
