// Abilities that come into play when a model is destroyed.
import type { Procedure } from '../../../engine/procedure';
import { tenPlus } from '../procedures/checks';
import { destroy } from '../procedures/combat/settle';
import { heal } from '../procedures/conditions';
import { exemption } from '../queries/abilities';
import { friendsTouching } from '../queries/contact';
import { isOfType, isUnderSpell, unitOf } from '../queries/models';
import { noted, noting } from '../queries/notes';
import type { Model } from '../state';
import { record } from '../state/record';
import type { Ability, Bearer } from './hooks';

function isPrey({ view }: Bearer, model: Model): boolean {
  return !model.summoned && !exemption(view, model, 'vampire');
}

function isHungry({ view, self }: Bearer): boolean {
  return self.damage > 0 && !noted(view, self.id, 'vampire');
}

function* drink({ view, self }: Bearer, target: string, points: number): Procedure {
  const patch = noting(view, self.id, { rule: 'vampire' });
  yield* record({ name: 'feeds', rule: 'vampire', model: self.id, target, patch });
  yield* heal(view, self.id, points, 'vampire');
}

export const KILLING: Ability[] = [
  {
    id: 'assassin',
    name: 'Assassin',
    text: 'A model that its Fight helps to destroy cannot strike back at it, and gets no Tough roll.',
    groups: ['melee'],
    denies: (_, { defensive }, points) => (!defensive && points > 0 ? ['tough', 'defensive-strike'] : []),
  },
  {
    id: 'sniper',
    name: 'Sniper',
    text: 'A model that it hits, and that its Volley destroys, gets no Tough roll. Not with Barrage or Indirect Shot.',
    groups: ['ranged'],
    denies: ({ view, self }, { defensive, hit }) =>
      hit && !defensive && !isUnderSpell(self, 'spell-barrage') && !noted(view, self.id, 'indirect-shot')
        ? ['tough']
        : [],
  },
  {
    id: 'life-seize',
    name: 'Life Seize',
    text: 'On destroying a living, unsummoned enemy in melee it makes a 10+ Roll, plus that enemy’s number of tracks, to heal 1. That can save it from its own death. Each victim is drained once.',
    groups: ['melee'],
    asks: [{ topic: 'drain', label: 'Life Seize: the most hurt model rolls', answers: ['always', 'ask'] }],
    *drain({ view, self }, victim) {
      const bonus = { rule: 'life-seize', value: unitOf(view, victim).tracks.length };
      if (yield* tenPlus(view, self.id, 'life-seize', [bonus])) yield* heal(view, self.id, 1, 'life-seize');
    },
  },
  {
    id: 'vampire',
    name: 'Vampire',
    text: 'Once in its Activation it may feed, on a living, unsummoned enemy that its own attack destroyed or on a touching human Soldier of its side, who dies. It heals 1, or 2 from a Fearsome enemy.',
    groups: ['general'],
    *feed(b, victims) {
      const prey = victims.filter((victim) => isPrey(b, victim));
      const feast = prey.find((victim) => isOfType(b.view, victim, 'fearsome'));
      const meal = feast ?? prey[0];
      if (meal && isHungry(b)) yield* drink(b, meal.id, feast ? 2 : 1);
    },
    specialty: {
      label: 'Feed',
      icon: 'droplet',
      free: true,
      unpickable:
        'It feeds only on a living human Soldier of its side that it touches, and none that is summoned or immune.',
      costs: Number.POSITIVE_INFINITY,
      refusal: (b) => (isHungry(b) ? undefined : 'It is unhurt, or has already fed.'),
      targets: (b) =>
        friendsTouching(b.view, b.self).filter((friend) => {
          const { race, rank } = unitOf(b.view, friend);
          return race === 'human' && rank === 'soldier' && isPrey(b, friend);
        }),
      *perform(b, target) {
        yield* drink(b, target, 1);
        yield* destroy(b.view, [target], 'vampire');
      },
    },
  },
];
