import { expect, it } from 'vitest';
import { brawl, duel, grenade, gun, mortar, tank, trooper, wall } from '../testing';

const watched = (ann = {}) => duel(ann, {}, { state: { models: { bob: { overwatch: true } } } });
const bomber = (bob = {}) => duel({ weapons: [grenade('frag')] }, bob);
const THROW = ['ann', 'throw-grenade', [2, 4]];

it('an explosion tells of those who are safe, those who were Pinned already, and of catching nobody', () => {
  expect(bomber().act(...THROW, '511 1111 551').log).toContain('bob is unhurt by the explosion');
  expect(bomber({ aggression: 'pinned' }).act(...THROW, '511 1111 511').log).toContain('bob stays Pinned');
  expect(bomber().act('ann', 'throw-grenade', [5, 1], '511').log.at(-1)).toBe('Nobody is in the blast');
});

it('Overwatch tells what drew it, a test that is declined, and a reaction that is', () => {
  const game = watched().act('ann', 'aim');
  expect(game.log).toEqual(['ann declares Aim in sight of Overwatch']);
  expect(game.reply('no').log).toEqual(['bob holds fire, and stays on Overwatch', 'ann aims']);
  expect(watched().act('ann', 'aim').reply('bob', '554').reply('decline').log[0]).toBe('bob takes no action in reply');
});

it('a roll that changes nothing still has its outcome', () => {
  const pushed = (faces) =>
    duel({ weapons: [gun('knockback')] }, {}, { terrain: [wall([2, 4], 'N')] }).act('ann', 'shoot', 'bob', faces).log;
  expect(pushed('11111 111 111 111')).toContain('bob takes no damage');
  expect(pushed('11111 551')).toContain('bob is not knocked back');
  expect(duel({}, tank([2, 4])).act('ann', 'shoot', 'bob', '51111 111 7').log).toContain(
    'bob suffers no Catastrophic Damage',
  );
  expect(brawl().act('ann', 'break-away', [2, 3], '511 111').log).toContain('ann breaks free');
});

it('an empty activation is told, and the end of any other is not', () => {
  expect(duel().act('ann', 'end').log).toEqual(['ann does nothing']);
  expect(duel().act('ann', 'aim').act('ann', 'end').log).toEqual([]);
});

it('a preview names what its chances leave out, and a plain shot leaves out nothing', () => {
  const left = (game, ...order) => game.preview('ann', ...order).uncounted;
  expect(left(duel(), 'shoot', 'bob')).toEqual([]);
  expect(left(watched(), 'shoot', 'bob')).toEqual(['a reaction that comes first']);
  expect(left(brawl(), 'fight', 'bob')).toEqual(['a free action after a double']);
  expect(left(duel(tank([2, 1], { faults: ['weapons'] })), 'shoot', 'bob')).toEqual(['a jam']);
  const shelling = duel({ weapons: [mortar()] }, { cube: [2, 6] }, { b: { cat: trooper([4, 6]) } });
  expect(left(shelling, 'indirect', [2, 6])).toEqual(['a scatter onto cat']);
  const parked = duel({}, tank([2, 4]), { b: { cat: trooper([3, 4]) } });
  expect(left(parked, 'shoot', 'bob')).toEqual([]);
  const rammed = brawl({}, tank([2, 4]), { b: { cat: trooper([3, 4]) } });
  expect(left(rammed, 'fight', 'bob')).toContain('those nearby, if a Vehicle blows up');
});

it('the defender’s odds name what they leave out', () => {
  const left = (game) => game.match.decision.choice.odds.uncounted;
  expect(left(brawl().act('ann', 'fight', 'bob'))).toEqual(['a free action after a double']);
  const ducking = (ann) => duel(ann, {}, { cards: { b: ['duck'] } }).act('ann', 'shoot', 'bob');
  expect(left(ducking({}))).toEqual([]);
  expect(left(ducking({ weapons: [gun('flame')] }))).toEqual(['a Duck kept for a later roll']);
});
