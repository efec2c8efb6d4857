// Abilities that keep a model from being hit, hurt or destroyed.
import { distanceTo, lineFootprint } from '../../../battlefield/geometry/footprint';
import { percent } from '../../../display/text';
import { discipline, tenPlus } from '../procedures/checks';
import { heal, remember } from '../procedures/conditions';
import { chooseAmong } from '../procedures/questions';
import { has } from '../queries/abilities';
import { disciplineChance } from '../queries/checks';
import { friendsTouching, isWithin } from '../queries/contact';
import { isOfType, isUnderSpell, modelOf, sizeOf } from '../queries/models';
import { noted } from '../queries/notes';
import type { Model, View } from '../state';
import type { Ability } from './hooks';

const STEALTH_RANGE = 12;
/** A line can pass within a quarter of an inch of three centres if the middle one is this near the others' line. */
const WALL_BEND = 0.5;

function isInShieldWall(view: View, self: Model): boolean {
  const beside = (model: Model): Model[] =>
    friendsTouching(view, model).filter((friend) => isOfType(view, friend, 'lock-shields'));
  return [self, ...beside(self)].some((middle) => {
    const ends = beside(middle);
    return (middle === self ? ends : [self]).some((left) =>
      ends.some(
        (right) => right.id !== left.id && distanceTo(lineFootprint(left.at, right.at), middle.at) <= WALL_BEND,
      ),
    );
  });
}

export const DEFENCES: Ability[] = [
  {
    id: 'deflect',
    name: 'Deflect',
    text: 'Its number is added to its DV against shots.',
    groups: ['general'],
    takes: 'number',
    defence: ({ n }, { kind }) => (kind === 'ranged' ? n : 0),
  },
  {
    id: 'dodge',
    name: 'Dodge',
    text: 'Its number is added to its DV in melee.',
    groups: ['general'],
    takes: 'number',
    defence: ({ n }, { kind }) => (kind === 'melee' ? n : 0),
  },
  {
    id: 'lock-shields',
    name: 'Lock Shields',
    text: '+1 DV and MD while it is one of three or more such friends touching in a straight line.',
    groups: ['general'],
    defence: ({ view, self }) => (isInShieldWall(view, self) ? 1 : 0),
  },
  {
    id: 'short',
    name: 'Short',
    text: '+1 DV in melee against larger bases. It blocks sight only to or from another Short model, and fits through ductways.',
    groups: ['general'],
    height: 0.75,
    defence: ({ view, self }, { kind }, attacker) =>
      kind === 'melee' && sizeOf(view, attacker) > sizeOf(view, self) ? 1 : 0,
    letsSee: ({ view }, viewer, target) => !isOfType(view, viewer, 'short') && !isOfType(view, target, 'short'),
    gait: (gait) => ({ ...gait, ductway: 0 }),
  },
  {
    id: 'stealth',
    name: 'Stealth',
    text: 'From beyond 12 inches it blocks no sight and cannot be shot at, except by Defensive Shots.',
    groups: ['general'],
    hides: ({ view, self }, { by, kind, answering, caught }) =>
      kind === 'ranged' && !answering && !caught && !isWithin(view, self, by, STEALTH_RANGE)
        ? `Stealth hides it beyond ${STEALTH_RANGE} inches.`
        : undefined,
    letsSee: ({ view, self }, viewer) => !isWithin(view, self, viewer, STEALTH_RANGE),
  },
  {
    id: 'displaced',
    name: 'Displaced',
    text: 'Once in an Activation it may take a Discipline Check against one attack that would damage it. On a pass that attack never happened. Damage Reduction suspends this.',
    groups: ['general'],
    asks: [{ topic: 'displace', label: 'Displaced: evade the worst hit', answers: ['always', 'ask'] }],
    *evade({ view, self }, blows) {
      if (noted(view, self.id, 'displaced') || has(view, self, 'absorbs')) return undefined;
      const offers = blows.map(({ by, face }, index) => ({
        id: `${index}`,
        label: `${modelOf(view, by).name}’s ${face}`,
        note: percent(disciplineChance(view, self)),
      }));
      const question = { side: self.side, topic: 'displace', model: self.id } as const;
      const picked = yield* chooseAmong(question, offers, { label: 'Save it', rule: 'displaced' });
      if (picked === undefined) return undefined;
      yield* remember(view, self.id, { rule: 'displaced' });
      return (yield* discipline(view, self.id, 'displaced')) ? blows[Number(picked)] : undefined;
    },
  },
  {
    id: 'resilient',
    name: 'Resilient',
    text: 'In each Activation it makes a 10+ Roll, plus its number, against each enemy’s first damaging melee attack. A pass takes 1 off the damage.',
    groups: ['general'],
    takes: 'number',
    *soften({ view, self, n }, { kind, by }) {
      if (kind !== 'melee' || modelOf(view, by).side === self.side || noted(view, self.id, 'resilient', by)) return 0;
      yield* remember(view, self.id, { rule: 'resilient', about: by });
      return (yield* tenPlus(view, self.id, 'resilient', [{ rule: 'resilient', value: n }])) ? 1 : 0;
    },
  },
  {
    id: 'damage-reduction',
    name: 'Damage Reduction',
    text: 'It ignores its number of damage points in each Activation. Hits still leave their states, and damage from a state is never reduced.',
    groups: ['general'],
    takes: 'number',
    lentTo: (model) => isUnderSpell(model, 'spell-stoneskin'),
    absorbs: ({ n }) => n,
  },
  {
    id: 'tough',
    name: 'Tough',
    text: 'When it would be destroyed it makes a 10+ Roll, plus its number, to stay on its last track. An early strike by First Strike or Pike allows no roll.',
    groups: ['general'],
    takes: 'number',
    save: ({ view, self, n }) => tenPlus(view, self.id, 'tough', [{ rule: 'tough', value: n }]),
  },
  {
    id: 'regeneration',
    name: 'Regeneration',
    text: 'As its Activation begins it makes a 10+ Roll, plus its number, to heal 1 damage.',
    groups: ['general'],
    bearerOnly: true,
    takes: 'number',
    opens: ({ self }) => self.damage > 0,
    *onActivation({ view, self, n }) {
      const isDue =
        self.damage > 0 && view.state.activation?.models.includes(self.id) && !noted(view, self.id, 'regeneration');
      if (!isDue) return;
      yield* remember(view, self.id, { rule: 'regeneration' });
      if (yield* tenPlus(view, self.id, 'regeneration', [{ rule: 'regeneration', value: n }]))
        yield* heal(view, self.id, 1, 'regeneration');
    },
  },
];
