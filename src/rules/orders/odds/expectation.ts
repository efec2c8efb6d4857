// What an Order would come to, if each enemy reacted as its panel will suggest.

import { countBy } from 'es-toolkit';
import { perState } from '../../../kit/memory';
import { minesSprungBy } from '../queries/combat/mines';
import { isSecret, modelName, modelOf } from '../queries/models';
import { type Intent, patched, patchOf } from '../queries/turns/intents';
import { reactionsOf, reactorsIn } from '../queries/turns/reactions';
import type { Declaration, Model, View } from '../state';

/** The game once a skill is declared, and any marker that it gives away is a figure. */
export function afterIntent(view: View, intent: Intent): View {
  const after = patched(view, patchOf(view, intent));
  const given = intent.skill.keepsMarker
    ? []
    : [...intent.steps, ...intent.declarations].filter(({ model }) => modelOf(view, model).marker);
  return given.length > 0
    ? patched(after, { models: Object.fromEntries(given.map(({ model }) => [model, { marker: null }])) })
    : after;
}

export function withDeclared(view: View, more: readonly Declaration[]): View {
  const shown = more.flatMap(({ model }) => (modelOf(view, model).marker ? model : []));
  const { declarations = [], concealed = [] } = view.state.order ?? {};
  const order = { declarations: [...declarations, ...more], concealed: [...concealed, ...shown] };
  return more.length > 0
    ? patched(view, { order, models: Object.fromEntries(shown.map((id) => [id, { marker: null }])) })
    : view;
}

export function windowAfter({ state }: View): 'first' | 'second' {
  return state.order?.skills.length === 1 ? 'first' : 'second';
}

export const reactorsTo = perState((view: View): readonly Model[] =>
  reactorsIn(view, windowAfter(view)).filter(({ status }) => status === 'on-table'),
);

/** A marker that the Order is aimed at. It is taken to keep still, or there would be no Discover to give odds on. */
export function isSought({ state }: View, { id, marker }: Model): boolean {
  return !!marker && !!state.order?.declarations.some(({ target }) => target === id);
}

/** More reactions than this are counted by their kind, and not named one by one. */
const MOST_NAMED = 3;

/** The Order with the likely reactions and known mines declared, and the words for each reaction assumed. */
export const expectedAfter = perState((view: View): { expected: View; assumed: string[] } => {
  const guesses = reactorsTo(view).map((model) => {
    const [{ declaration, label = '' } = {}] =
      isSecret(view, model) || isSought(view, model) ? [] : reactionsOf(view, model, windowAfter(view));
    return {
      declaration,
      name: modelName(view, model),
      words: (declaration && label.split(' · ')[0]) || 'no reaction',
    };
  });
  const likely = guesses.flatMap(({ declaration }) => declaration ?? []);
  return {
    expected: withDeclared(view, [...minesSprungBy(view, view.state.order?.members ?? []), ...likely]),
    assumed:
      guesses.length > MOST_NAMED
        ? Object.entries(countBy(guesses, ({ words }) => words)).map(([words, count]) =>
            count > 1 ? `${words} ×${count}` : words,
          )
        : guesses.map(({ name, words }) => `${name}: ${words}`),
  };
});
