import { expect, it } from 'vitest';
import { applyPatch } from '../../../engine/facts';
import { beginLesson } from '../../../kit/aids/lessons';
import { gangs } from '..';
import { duel, north, PRONE } from '../testing';

const { aids } = gangs;

it('the lesson’s dice tell the story that its text does', () => {
  const game = beginLesson(gangs, aids.lesson);
  const fighter = (id) => game.state.fighters[id];
  const after = aids.lesson.steps.map(({ answer }) => {
    expect(game.give({ answer })).toBeUndefined();
    return game.state.fighters;
  });
  expect([after[1]['b-foxglove'].posture, after[2]['a-dross'].posture]).toEqual(['pinned', 'pinned']);
  expect(after[5]).toMatchObject({ 'b-tansy': { burning: true }, 'b-rue': { posture: 'pinned', wounds: 1 } });
  expect([after[7]['b-rue'].posture, fighter('b-rue').status]).toEqual(['seriously-injured', 'out-of-action']);
  expect(game.facts.map(({ rule }) => rule)).toEqual(expect.arrayContaining(['nerve', 'bottle-test']));
  expect([game.state.round, game.state.sides.a.score]).toEqual([2, 1]);
});

it('a sighting says what a shot would find, from the same 25 rays', () => {
  const behindCorner = (bob) =>
    duel({ at: [9.2, 10] }, { at: [9.2, 16], ...bob }, { barriers: [north('wall', 3, 5)] }).match;
  expect(aids.sighting(behindCorner(), 'ann', 'bob')).toEqual({ isSeen: true, note: 'Partial cover' });
  expect(aids.rays(behindCorner(), 'ann', 'bob').filter(({ blocker }) => !blocker)).toHaveLength(15);
  expect(aids.sighting(behindCorner(PRONE), 'ann', 'bob')).toEqual({ isSeen: false, note: 'Hiding' });
});

it('the umpire’s modifier counts in that side’s checks and saves only', () => {
  const { match } = duel();
  const state = applyPatch(match.state, aids.dialled(match, undefined, 'bonus-a', '2'));
  const game = duel({ armour: 'mesh' }, { armour: 'mesh' }, { state: { sides: state.sides } });
  game.act('ann', 'shoot', 'bob', '2 2 4 5');
  expect([game.needed('hit'), game.needed('Save')]).toEqual([[2], [5]]);
  game.act('ann', 'end').act('bob', 'stand-and-shoot', 'ann', '4 2 4 3');
  expect([game.needed('hit'), game.needed('Save')]).toEqual([[4], [3]]);
});

it('the umpire can bring a lost fighter back beside whoever has taken its place, but not mid-activation', () => {
  const game = duel({}, {}, { a: { cat: { at: [10.5, 10], status: 'out-of-action' } } });
  const state = applyPatch(game.state, aids.dialled(game.match, 'cat', 'fate', 'on-table'));
  expect([state.fighters.cat.status, gangs.brokenInvariants({ setup: game.match.setup, state })]).toEqual([
    'on-table',
    [],
  ]);
  const [fate] = aids.dials(game.act('ann', 'aim').match, 'cat');
  expect(fate.options[0].refusal).toBe('Finish or undo this activation first.');
});

it('the glossary explains the headings of a card, and no others', () => {
  const headings = gangs.card(duel().match, 'ann').stats.map(({ label }) => label);
  expect(Object.keys(aids.glossary)).toEqual(headings);
});
