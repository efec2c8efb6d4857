import { expect, it } from 'vitest';
import { umpireFact } from '../../../engine/umpire';
import { gangs } from '..';
import { brawl, duel } from '../testing';

const WAIT = 'The open question depends on how the models stand. Answer it or undo first.';
const moveAway = ({ match }, model) => umpireFact(gangs, match, { model, at: { x: 15.5, y: 11, z: 0 }, facing: 0 });

it('the umpire cannot part two fighters, or lay one low, while one is asked to strike back', () => {
  const game = brawl().act('ann', 'fight', 'bob', '1');
  expect(game.asks).toBe('b reaction');
  expect([moveAway(game, 'ann'), moveAway(game, 'bob')]).toEqual([WAIT, WAIT]);
  expect(umpireFact(gangs, game.match, { subject: 'bob', dial: 'posture', value: 'seriously-injured' })).toBe(WAIT);
  expect(moveAway(game.reply('hold-back'), 'bob')).toMatchObject({ name: 'umpired' });
});

it('nor while a charger is asked about its free Fight', () => {
  const game = duel().act('ann', 'charge', 'bob', '6');
  expect([game.asks, moveAway(game, 'bob')]).toEqual(['a free-fight', WAIT]);
});
