import { expect, it } from 'vitest';
import { perState } from './memory';

function counting() {
  const worked = [];
  const ask = perState(({ state }) => void worked.push(state.turn));
  const views = Array.from({ length: 200 }, (_, turn) => ({ setup: {}, state: { turn } }));
  return { worked, ask, views };
}

it('an answer is let go once its state is old, though the state is still kept', () => {
  const { worked, ask, views } = counting();
  for (const view of [...views, views[199], views[180], views[0]]) ask(view);
  expect(worked.slice(200)).toEqual([0]);
});

it('an answer that is asked for again and again outlasts any number of others', () => {
  const { worked, ask, views } = counting();
  for (const view of views) for (const each of [view, views[0]]) ask(each);
  expect(worked).toHaveLength(200);
});
