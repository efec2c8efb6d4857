import { expect, it } from 'vitest';
import { gangs } from '..';
import { answerOf, brawl, duel, flamer, gun } from '../testing';

const risksIn = ({ chances }) => chances.flatMap(({ label, tone }) => (tone === 'bad' ? label : []));

it('fight: leads with any harm, and gives the risk from the Reaction attacks', () => {
  const { headline, retaliation } = brawl({}, { ws: 3 }).preview('ann', 'fight', 'bob');
  // One attack each, which wounds on 4+. Ann hits on 4+ and Bob on 3+.
  expect(headline).toEqual({ label: 'bob is hurt', chance: expect.closeTo(1 / 4, 12) });
  expect(retaliation).toEqual([
    { label: 'ann is hurt, if bob strikes back unharmed', chance: expect.closeTo(1 / 3, 12), tone: 'bad' },
  ]);
});

it('trait-template: counts what it does to a friend as a risk', () => {
  const game = duel({ weapons: [flamer()] }, {}, { a: { cat: { at: [10.5, 13] } } });
  expect(risksIn(game.preview('ann', 'shoot', 'bob'))).toEqual(['Down or out: cat', 'Out of Ammo']);
});

it('trait-blast: a glance draws what the preview does, without its odds', () => {
  const order = ['ann', 'shoot-at-spot', [10.5, 16]];
  const glanceAt = ({ match: { decision } }, ...given) =>
    gangs.glance(decision.view, decision.choice, answerOf(...given));
  const game = duel({ weapons: [gun('blast:3')] }, {}, { a: { cat: { at: [12.4, 16] } } });
  const { title, templates, rings, flights, ghosts, hits } = game.preview(...order);
  expect(hits.toSorted()).toEqual(['bob', 'cat']);
  expect(glanceAt(game, ...order)).toEqual({
    title,
    detail: expect.stringMatching(/^Catches/),
    templates,
    rings,
    flights,
    ghosts,
    hits,
  });
  expect(glanceAt(duel(), 'ann', 'shoot', 'bob')).toBeUndefined();
});
