// Abilities that shape a Fight: who joins it, who strikes first, and what follows.

import { withstands } from '../procedures/checks';
import { remember } from '../procedures/conditions';
import { freeStep } from '../procedures/movement';
import { enemiesTouching, isEngaged } from '../queries/contact';
import { isOfType, modelOf, sizeOf } from '../queries/models';
import { movOf } from '../queries/movement/allowance';
import { actionsOf, hasCharged, noted, notesWith, noting } from '../queries/notes';
import { record } from '../state/record';
import type { Ability, RolledAttack } from './hooks';
import { RAMPAGE } from './rampage';
import { TRAMPLE } from './trample';

/** A blow that lands before the rest, by this ability, allows no Tough roll. */
function cutsDown(rule: string, blow: RolledAttack, points: number): string[] {
  return blow.early === rule && points > 0 ? ['tough'] : [];
}

export const FIGHTING: Ability[] = [
  {
    id: 'first-strike',
    name: 'First Strike',
    text: 'When it Charges or is Charged, one of its attacks may land before the rest, and allows no Tough roll. Not by Reach, and not with Frenzy.',
    groups: ['melee'],
    strikesEarly: ({ reach }) => !reach,
    denies: (_, blow, points) => cutsDown('first-strike', blow, points),
  },
  {
    id: 'pike',
    name: 'Pike',
    text: 'When it is Charged, one of its Defensive Strikes may land on a charger first, and allows no Tough roll. Not with Frenzy.',
    groups: ['melee'],
    strikesEarly: ({ defensive }) => defensive,
    denies: (_, blow, points) => cutsDown('pike', blow, points),
  },
  {
    id: 'quick-strike',
    name: 'Quick Strike',
    text: 'When it Charges, one of its attacks may land before the rest. Not by Reach.',
    groups: ['melee'],
    strikesEarly: ({ defensive, reach }) => !defensive && !reach,
  },
  {
    id: 'frenzy',
    name: 'Frenzy',
    text: 'It may up to double its attacks or Defensive Strikes, at -1 on all of them for each one added. Not with First Strike, Pike or Parry.',
    groups: ['melee'],
    stance: {
      when: ['attack', 'strike'],
      most: (_, count) => count,
      attacks: (count, value) => count + value,
      note: (value) => ({ effect: 'melee', value: -value }),
      excludes: ['first-strike', 'pike', 'parry'],
    },
  },
  {
    id: 'parry',
    name: 'Parry',
    text: 'Before any roll it may give up Defensive Strikes, for +1 DV each in that Fight.',
    groups: ['melee'],
    asks: [{ topic: 'guard', label: 'Parry', answers: ['ask', 'never'] }],
    stance: {
      when: ['guard'],
      most: (_, count) => count,
      note: (value) => ({ effect: 'dv', value, lasts: 'exchange' }),
    },
  },
  {
    id: 'martyr',
    name: 'Martyr',
    text: 'It may Fight at +2 MAV, and is then destroyed beyond any rescue.',
    groups: ['melee'],
    stance: {
      when: ['attack'],
      plain: true,
      most: () => 1,
      note: () => ({ effect: 'attacks', value: 2 }),
      fatal: true,
    },
  },
  {
    id: 'shock',
    name: 'Shock',
    text: 'A model that it Charges and attacks must pass a Discipline Check, or makes no Defensive Strikes in that Activation.',
    groups: ['melee'],
    *onImpact({ view }, { id }) {
      if (notesWith(view, id, 'no-strikes').length > 0 || (yield* withstands(view, id, 'shock'))) return;
      const patch = noting(view, id, { rule: 'shock', effect: 'no-strikes' });
      yield* record({ name: 'reels', rule: 'shock', model: id, patch });
    },
  },
  {
    id: 'overwhelm',
    name: 'Overwhelm',
    text: 'An enemy touching three such models has -1 #MA, and one touching five has -1 MAV as well.',
    groups: ['general'],
    hampers({ view }, enemy) {
      const crowd = enemiesTouching(view, enemy).filter((model) => isOfType(view, model, 'overwhelm')).length;
      return { ma: crowd >= 3 ? -1 : 0, mav: crowd >= 5 ? -1 : 0 };
    },
  },
  {
    id: 'spiked',
    name: 'Spiked',
    text: 'One more Defensive Strike.',
    groups: ['melee'],
    adds: () => ({ strikes: 1 }),
  },
  {
    id: 'reach',
    name: 'Reach',
    text: 'One of its attacks may go over a touching friend no larger than itself, at an enemy on that friend’s far side. Only an enemy with Reach can strike back at it. It may Charge to that position, and Inspire from it.',
    groups: ['melee'],
    reaches: true,
  },
  {
    id: 'swing-through',
    name: 'Swing-Through',
    text: 'Each attack sweeps one side of its base from a corner, striking friend and foe in turn at a further -1 for each model already passed.',
    groups: ['melee'],
    sweepPenalty: -1,
  },
  {
    id: 'rush-attack',
    name: 'Rush Attack',
    text: 'After a Move and then a Charge it joins the Fight with one attack, and draws at most one strike from each defender.',
    groups: ['melee'],
    joinsInPassing: ({ view, self }) => actionsOf(view, self.id).join() === 'move,charge',
  },
  {
    id: 'swift-attack',
    name: 'Swift Attack',
    text: 'After a Charge it may join the Fight with one attack, drawing at most one strike from each defender, and then must Move at least half its MOV away with no check. A flyer need not land to do it.',
    groups: ['melee'],
    stance: {
      when: ['attack'],
      plain: true,
      most: ({ view, self }) => (actionsOf(view, self.id).join() === 'charge' && isEngaged(view, self) ? 1 : 0),
      least: ({ self }, count) => (self.swoopsOn || count === 0 ? 1 : 0),
      passing: 'move',
      swoops: true,
      afterwards(game, model, enemy) {
        const inches = movOf(game, model);
        const step = { model: model.id, rule: 'swift-attack', inches, enemy: enemy.id, clearance: inches / 2 };
        return freeStep(game, 'withdraw', step);
      },
    },
  },
  TRAMPLE,
  RAMPAGE,
  {
    id: 'provoke',
    name: 'Provoke',
    text: 'A model that it hits must aim every Defensive Strike at a model that provoked it.',
    groups: ['melee'],
    *onHit({ view, self }, { on, defensive }) {
      if (defensive) return;
      const patch = noting(view, on, { rule: 'provoke', about: self.id, effect: 'aims-strikes', lasts: 'exchange' });
      yield* record({ name: 'provokes', rule: 'provoke', model: self.id, target: on, patch });
    },
  },
  {
    id: 'bludgeon',
    name: 'Bludgeon',
    text: 'A model that it hits in its own Fight strikes back at -2 if smaller, or -1 if of the same Base Size.',
    groups: ['melee'],
    *onHit({ view, self }, { on, defensive }) {
      const lead = sizeOf(view, self) - sizeOf(view, modelOf(view, on));
      if (defensive || lead < 0) return;
      const value = Math.min(lead > 0 ? -2 : -1, noted(view, on, 'bludgeon')?.value ?? 0);
      yield* remember(view, on, { rule: 'bludgeon', effect: 'strikes', value, lasts: 'fight' });
    },
  },
  {
    id: 'vengeful',
    name: 'Vengeful',
    text: 'Once hit in a Fight, it strikes back at +1.',
    groups: ['melee'],
    whenHit: ({ view, self }) =>
      remember(view, self.id, { rule: 'vengeful', effect: 'strikes', value: 1, lasts: 'fight' }),
  },
  {
    id: 'rage',
    name: 'Rage',
    text: '+1 MAV on its first attack at the model that it Charged.',
    groups: ['melee'],
    toHit: ({ view, self }, { on, repeat }) => (!repeat && hasCharged(view, self.id, on) ? 1 : 0),
  },
  {
    id: 'bloodlust',
    name: 'Bloodlust',
    text: '+1 MAV against a damaged model, unless it is Undead or a Construct.',
    groups: ['melee'],
    toHit: (_, __, target) => (target.damage > 0 ? 1 : 0),
  },
  {
    id: 'smite',
    name: 'Smite',
    text: '+1 MAV against the race, rank, alignment, faction or ability that its card names.',
    groups: ['melee'],
    takes: 'name',
    toHit: ({ view, x }, _, target) => (isOfType(view, target, x) ? 1 : 0),
  },
];
