import { expect, it } from 'vitest';
import { staging } from '../display/staging';
import { brawl, duel, gun } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const armed = (traits, options) => duel({ weapons: [gun(traits)] }, {}, options);

it('every check says whether it was passed', () => {
  const { log } = duel({}, { armour: 'mesh' }).act(...SHOT, '4 1 3 4 5');
  const verdicts = log.filter((line) => /passed|failed/.test(line));
  expect(verdicts).toEqual([
    'ann: To hit, Gun 4+, passed',
    'ann: Ammo 4+, failed',
    'ann: To wound (Str 3, T 3) 4+, passed',
    'bob: Save 5+, passed',
  ]);
});

it('scatter: a Hit face is not told as a hit, since the blast still scatters', () => {
  const { log } = armed('blast:3').act(...SHOT, '1 2 5 6 90°');
  expect(log).toContain('ann: Scatter, small arrow (a misfire if the distance is 1)');
  expect(log).toContain('It scatters 6"');
});

it('a grenade is thrown at a spot, and a launcher is fired', () => {
  const lineOf = (traits) => armed(traits).act('ann', 'shoot-at-spot', [10.5, 14], '6 2 6 6').log[0];
  expect(['grenade blast:3', 'blast:3'].map(lineOf)).toEqual(['ann throws Gun', 'ann fires Gun']);
});

it('a declined Reaction attack and a declined free Fight are told', () => {
  expect(brawl().act('ann', 'fight', 'bob', '1').reply('hold-back').log[0]).toBe('bob does not strike ann');
  expect(duel().act('ann', 'charge', 'bob', '6').reply('hold-back').log[0]).toBe('ann does not strike bob');
});

it.each([
  ['blaze', '4 2 1 3', 'bob does not catch fire'],
  ['gas', '4 2 1', 'bob resists the Gun'],
])('%s: a roll that does nothing is told', (trait, faces, line) => {
  expect(armed(trait).act(...SHOT, faces).log).toContain(line);
});

it('nerve: a friend who passes is told of', () => {
  const game = duel({}, {}, { b: { cat: { at: [12.5, 17] } } }).act(...SHOT, '4 2 4 6 66');
  expect(game.log).toContain('cat does not break');
});

it('a preview names what its chances leave out, and a plain shot leaves out nothing', () => {
  const left = (game, offer = 'shoot') => game.preview('ann', offer, 'bob').uncounted;
  expect(left(duel())).toEqual([]);
  expect(left(armed('blaze'))).toEqual(['later damage from Blaze']);
  expect(left(armed('blast:3'))).toEqual(['damage from a scattered Blast']);
  expect(left(duel({}, {}, { b: { cat: { at: [13, 12] } } }))).toEqual(['failing target priority']);
  expect(left(brawl(), 'fight')).toEqual(['a free Coup de Grace', 'Reaction attacks']);
});

it.each([
  ['blast:3', 'fire'],
  ['blast:3 gas', 'gas'],
])('a weapon with %s fills its template with %s', (traits, filling) => {
  const { match } = armed(traits).act(...SHOT, '4 2 1');
  expect(match.facts.flatMap((fact) => staging.cueOf(match, fact)?.filling ?? [])).toEqual([filling]);
});
