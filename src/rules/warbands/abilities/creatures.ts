// What a model is, and how it unsettles others.
import type { Procedure } from '../../../engine/procedure';
import { frighten, withstands } from '../procedures/checks';
import { remember } from '../procedures/conditions';
import { chooseModel } from '../procedures/questions';
import { exemption } from '../queries/abilities';
import { enemiesTouching, inB2B, isWithin } from '../queries/contact';
import { enemiesOf, isOnTable, modelOf, sizeOf } from '../queries/models';
import { noted, noting } from '../queries/notes';
import { onModel, record } from '../state/record';
import type { Ability, Bearer } from './hooks';

const NERVELESS = ['fearsome', 'nauseating', 'shock'];
const BLOODLESS = ['poison', 'state-poisoned', 'vampire', 'life-seize', 'bloodlust', 'spell-mend'];
const ROAR_RANGE = 6;

function* mirror({ view, self }: Bearer): Procedure {
  if (noted(view, self.id, 'doppleganger')) return;
  const originals = enemiesTouching(view, self).filter(
    (enemy) =>
      enemy.id !== self.mirrors && !exemption(view, enemy, 'doppleganger') && sizeOf(view, enemy) <= sizeOf(view, self),
  );
  const question = { side: self.side, topic: 'mirror', model: self.id } as const;
  const original = yield* chooseModel(question, originals, { label: 'Keep its shape', rule: 'doppleganger' });
  if (!original) return;
  const patch = { ...onModel(self.id, { mirrors: original.id }), ...noting(view, self.id, { rule: 'doppleganger' }) };
  yield* record({ name: 'mirrors', rule: 'doppleganger', model: self.id, target: original.id, patch });
}

export const CREATURES: Ability[] = [
  {
    id: 'construct',
    name: 'Construct',
    text: 'Never Shaken or Poisoned. Fearsome, Nauseating and Shock mean nothing to it, and nothing can feed on it, drain it or mend it.',
    groups: ['general'],
    bearerOnly: true,
    ignores: () => ['state-shaken', ...NERVELESS, ...BLOODLESS],
  },
  {
    id: 'undead',
    name: 'Undead',
    text: 'Never Poisoned. Nothing can feed on it, drain it or mend it, and its wounds rouse no Bloodlust.',
    groups: ['general'],
    bearerOnly: true,
    ignores: () => BLOODLESS,
  },
  {
    id: 'fearless',
    name: 'Fearless',
    text: 'Never Shaken, and takes no check for Fearsome models.',
    groups: ['general'],
    bearerOnly: true,
    ignores: () => ['state-shaken', 'fearsome'],
  },
  {
    id: 'mindless',
    name: 'Mindless',
    text: 'Never Shaken, and ignores Fearsome, Nauseating and Shock. It cannot Focus and gains nothing from Support or Inspire, though it lends Support.',
    groups: ['general'],
    bearerOnly: true,
    ignores: () => ['state-shaken', ...NERVELESS, 'action-focus', 'support', 'action-inspire'],
  },
  {
    id: 'swarm',
    name: 'Swarm',
    text: 'Ignores Fearsome, Nauseating and Shock, and is never Cursed, Stunned, Disabled, dominated or sacrificed. It cannot Focus, lends Support but gets none, and fits through ductways.',
    groups: ['general'],
    bearerOnly: true,
    ignores: () => [
      ...NERVELESS,
      ...['action-focus', 'support', 'spell-exploding-sacrifice', 'spell-domination'],
      ...['state-cursed', 'state-stunned', 'state-disabled'],
    ],
    gait: (gait) => ({ ...gait, ductway: 0 }),
  },
  {
    id: 'immunity',
    name: 'Immunity',
    text: 'The ability, state, spell or kind of attack that its card names does nothing to it.',
    groups: ['general'],
    bearerOnly: true,
    takes: 'rule',
    ignores: ({ x }) => [x, `state-${x}`, `spell-${x}`],
  },
  {
    id: 'fearsome',
    name: 'Fearsome',
    text: 'An enemy must pass a Discipline Check to Charge it, or else gets half way at most. An enemy that it comes into contact with must pass one or be Shaken. It fears no other Fearsome model.',
    groups: ['general'],
    ignores: () => ['fearsome'],
    daunts: true,
    onContact: ({ view }, enemy) => frighten(view, enemy.id, 'fearsome'),
  },
  {
    id: 'nauseating',
    name: 'Nauseating',
    text: 'An enemy that moves into contact must pass a Discipline Check, or it can Fight only by Reach for the rest of that Activation.',
    groups: ['general'],
    *onContacted({ view }, { id }) {
      if (yield* withstands(view, id, 'nauseating')) return;
      const patch = noting(view, id, { rule: 'nauseating', effect: 'no-fight' });
      yield* record({ name: 'retches', rule: 'nauseating', model: id, patch });
    },
  },
  {
    id: 'roar',
    name: 'Roar',
    text: 'Specialty Action: each enemy within 6 inches, unless it is Burrowed, must pass a Discipline Check or be Shaken.',
    groups: ['general'],
    specialty: {
      label: 'Roar',
      icon: 'megaphone',
      refusal: (b) => (inEarshot(b).length > 0 ? undefined : `No enemy is within ${ROAR_RANGE} inches.`),
      affects: inEarshot,
      perform: ({ view }, enemy) => frighten(view, enemy, 'roar'),
    },
  },
  {
    id: 'demoralize',
    name: 'Demoralize',
    text: 'When an Activation in which it destroyed an enemy in melee ends, each enemy touching it must pass a Discipline Check or be Shaken.',
    groups: ['melee'],
    onKill: ({ view, self }) => remember(view, self.id, { rule: 'demoralize', about: self.side }),
    *onActivationEnd({ view, self }) {
      // A kill made while dominated frightens nobody once it has changed back.
      if (!noted(view, self.id, 'demoralize', self.side)) return;
      for (const { id } of enemiesTouching(view, self)) yield* frighten(view, id, 'demoralize');
    },
  },
  {
    id: 'vicious',
    name: 'Vicious',
    text: 'A model that it damages must pass a Discipline Check or be Shaken. No model checks for this twice in an Activation.',
    groups: ['melee'],
    *onWound({ view }, { id }) {
      if (noted(view, id, 'vicious')) return;
      yield* remember(view, id, { rule: 'vicious' });
      yield* frighten(view, id, 'vicious');
    },
  },
  {
    id: 'doppleganger',
    name: 'Doppleganger',
    text: 'Once in each of its side’s Activations it may take the shape of a touching enemy no larger than itself. While they touch, only that enemy can attack it, though whatever it attacks may answer.',
    groups: ['general'],
    asks: [{ topic: 'mirror', label: 'Doppleganger: take a shape', answers: ['ask', 'always', 'never'] }],
    icon: ({ mirrors }) => (mirrors ? 'drama' : undefined),
    *onActivation(b) {
      if (!b.self.mirrors) yield* mirror(b);
    },
    afterContact: mirror,
    hides: ({ view, self }, { by, answering }) =>
      self.mirrors && self.mirrors !== by.id && !answering
        ? `It cannot be told from ${modelOf(view, self.mirrors).name}.`
        : undefined,
    *onTableChange({ view, self }) {
      const original = self.mirrors && modelOf(view, self.mirrors);
      if (!original || (isOnTable(original) && inB2B(view, self, original))) return;
      const patch = onModel(self.id, { mirrors: null });
      yield* record({ name: 'reverts', rule: 'doppleganger', model: self.id, patch });
    },
  },
];

function inEarshot({ view, self }: Bearer): string[] {
  return enemiesOf(view, self)
    .filter((enemy) => enemy.layer !== 'burrowed' && isWithin(view, self, enemy, ROAR_RANGE))
    .map(({ id }) => id);
}
