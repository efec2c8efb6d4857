// Abilities that shape a force, the Draw Deck and a caster's magic.
import { injure } from '../procedures/combat/hits';
import { confirm } from '../procedures/questions';
import { exemption } from '../queries/abilities';
import { inB2B } from '../queries/contact';
import { onTable, sizeOf } from '../queries/models';
import { sightOf } from '../queries/sight';
import { bookkeep, onModel, record, remark } from '../state/record';
import type { Ability } from './hooks';
import { SUMMONED } from './summoned';

const SOUL_POINTS = 2;

export const COMMAND: Ability[] = [
  {
    id: 'band',
    name: 'Band',
    text: 'Three to six of this card may form a Troop with no Leader and nothing else in it, one such Troop for each card. It never Regroups.',
    groups: ['general'],
    bearerOnly: true,
    troop: { band: [3, 6] },
  },
  {
    id: 'leader',
    name: 'Leader',
    text: 'Its Troop may hold the Soldier that its card names, even if that Soldier costs more than it does.',
    groups: ['general'],
    bearerOnly: true,
    takes: 'name',
    troop: { admitsNamed: true },
  },
  {
    id: 'mob',
    name: 'Mob',
    text: 'It can fill one of a Mob Leader’s extra places.',
    groups: ['general'],
    bearerOnly: true,
    troop: { fillsExtraPlace: true },
  },
  {
    id: 'mob-leader',
    name: 'Mob Leader',
    text: 'Its Troop has five extra places, for Mob models only.',
    groups: ['general'],
    bearerOnly: true,
    troop: { extraPlaces: 5 },
  },
  {
    id: 'musician',
    name: 'Musician',
    text: 'Its whole Troop has +1 MOV. The Troop’s instrument adds nothing more.',
    groups: ['general'],
    adds: () => ({ troopMov: 1 }),
  },
  SUMMONED,
  {
    id: 'spy',
    name: 'Spy',
    text: 'Once in a game, set aside a card as it is drawn, to be played after the next one. The last card, and one already delayed, cannot be.',
    groups: ['general'],
    asks: [
      { topic: 'delay', label: 'Delay an enemy card with a Spy', answers: ['ask', 'never'] },
      { topic: 'delay-own', label: 'Delay your own card with a Spy', answers: ['never', 'ask'] },
    ],
    bearerOnly: true,
    *delaysCard({ self: { id, side } }, owner) {
      const topic = side === owner ? 'delay-own' : 'delay';
      const question = { side, topic, model: id, suggested: { offer: 'no' } } as const;
      const delays = yield* confirm(question, { yes: 'Delay it', no: 'Pass' });
      if (delays) yield* bookkeep('spy', onModel(id, { hasSpied: true }));
      else if (side !== owner) yield* remark('declines', 'spy', { model: id, thing: 'spy' });
      return delays;
    },
  },
  {
    id: 'tactician',
    name: 'Tactician',
    text: 'While it lives, its side may add a card to each turn’s Draw Deck. The card brings no extra Activation.',
    groups: ['general'],
    asks: [{ topic: 'bonus-cards', label: 'Add Tactician cards', answers: ['always', 'ask', 'never'] }],
    bearerOnly: true,
    adds: () => ({ cards: 1 }),
  },
  {
    id: 'innate-spell',
    name: 'Innate Spell',
    text: 'It knows the one spell named and no tome, not even the Open Tome. It can still Counterspell.',
    groups: ['magic'],
    bearerOnly: true,
    takes: 'spell',
    onlySpell: true,
  },
  {
    id: 'ranked',
    name: 'Ranked',
    text: 'It sees through a touching friend whose base is no larger than its own.',
    groups: ['magic', 'ranged'],
    seesThrough: ({ view, self }, other) =>
      other.side === self.side && sizeOf(view, other) <= sizeOf(view, self) && inB2B(view, self, other),
  },
  {
    id: 'siphon-soul',
    name: 'Siphon Soul',
    text: 'Specialty Action: deal 1 damage to another friend in sight, and gain 2 Spell Points for it.',
    groups: ['magic'],
    specialty: {
      label: 'Siphon Soul',
      icon: 'heart-pulse',
      costs: 1,
      unpickable: 'It siphons only another friend in sight, and none that is immune.',
      targets: ({ view, self }) =>
        onTable(view, self.side).filter(
          (friend) =>
            friend.id !== self.id &&
            !exemption(view, friend, 'siphon-soul') &&
            sightOf(view, self, friend, 'magic').cover !== 'blocked',
        ),
      *perform({ view, self }, target) {
        if ((yield* injure(view, target, 1, 'siphon-soul')) === 0) return;
        const patch = onModel(self.id, { sp: self.sp + SOUL_POINTS });
        yield* record({ name: 'gains-sp', rule: 'siphon-soul', model: self.id, count: SOUL_POINTS, patch });
      },
    },
  },
  {
    id: 'warcaster',
    name: 'Warcaster',
    text: 'It may both Fight and cast in one Activation, and touching an enemy costs it no CP.',
    groups: ['magic'],
    pairsWithFight: 'cast',
    ignores: () => ['cast-in-b2b'],
  },
];
