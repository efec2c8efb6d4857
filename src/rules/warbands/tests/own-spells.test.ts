// ann has CP 7: she hits MD 12 on 5+, and works any other spell on 3+. A spell is "name,SP,range,circle,effects".
import { expect, it } from 'vitest';
import { adviceFrom } from '../../../bots/testing/advice';
import { plainText } from '../../../display/text';
import { warbands } from '..';
import { builder } from '../builder';
import { strategy } from '../strategy';
import { brawl, merged, scene } from '../testing';

const knowing = (spell, bob = '', options = {}, ann = '') =>
  brawl(`cp7 sp6 spell:${spell} ${ann}`, merged({ at: [10, 20], has: 'tracks4' }, bob), options);
const forceIn = (game) => game.match.setup.players.a.force;
const idIn = (game) => warbands.rulesOf(forceIn(game))[0].id;
const cast = (game, faces, target = 'bob') => game.roll(...faces).act('ann', 'cast', target, { spell: idIn(game) });
const told = (game) =>
  game.latest
    .flatMap((fact) => warbands.tell(game.match, fact) ?? [])
    .map(({ line }) => plainText(line))
    .join('. ');

it('action-spellcast: an own Attack spell costs, reaches and harms as it is written', () => {
  const hit = cast(knowing('Frost,3,12,0,damage/2,poisoned'), [5]);
  expect([hit.rolls, hit.condition('bob'), hit.model('ann').sp]).toEqual([['ann>bob 5+'], '2 poisoned', 3]);
  expect(told(hit)).toMatch(/casts Frost.*Frost hits bob/);
  expect(cast(knowing('Frost,3,12,0,damage/2,poisoned'), [4]).condition('bob')).toBe('0');
  const short = knowing('Frost,3,8,0,damage/2');
  expect(short.verdict('ann', 'cast', 'bob', { spell: idIn(short) })).toBe('Out of range.');
});

it('action-spellcast: an own spell’s circle attacks each model in it, and its caster gains for each hit', () => {
  const b = { cat: { at: [11.5, 20], has: 'tracks4' }, cub: { at: [8.5, 20], has: 'tracks4' } };
  const game = cast(knowing('Leech,2,18,4,damage/1,heal/1', '', { b }, 'tracks4 damage3'), [9, 9, 1]);
  expect([['bob', 'cat', 'cub'].map((id) => game.condition(id)).sort(), game.condition('ann')]).toEqual([
    ['0', '1', '1'],
    '1',
  ]);
});

it('action-spellcast: an own helpful spell takes a 10+ Roll, and heals no Undead', () => {
  const helped = (amy) =>
    cast(
      knowing('Balm,1,12,0,heal/2,blessed', '', { a: { amy: { at: [14, 10], has: `tracks4 damage3 ${amy}` } } }),
      [3],
      'amy',
    );
  expect([helped('').condition('amy'), helped('undead').condition('amy')]).toEqual(['1 blessed', '3 blessed']);
  expect(told(helped(''))).toContain('Balm works');
});

it('counterspell: cancels an own spell', () => {
  const game = cast(knowing('Frost,1,18,0,damage/2', '', { b: { cat: { at: [14, 20], has: 'cp6 sp2' } } }), [6]);
  expect([game.rolls, game.condition('bob')]).toEqual([['cat>ann 6+'], '0']);
});

it('an own spell is previewed with exact odds, and is on the card with its text', () => {
  const game = knowing('Doom,4,18,0,damage/4');
  const answer = { offer: 'cast', actor: 'ann', target: 'bob', rows: { spell: idIn(game) } };
  const { title, chances } = warbands.preview(game.match, game.match.decision.choice, answer);
  expect(title).toBe('ann: Doom on bob');
  expect(chances.find(({ label }) => /destroy/i.test(label)).chance).toBeCloseTo(0.6);
  expect(warbands.card(game.match, 'ann').weapons.at(-1).rules).toContain(idIn(game));
  expect(warbands.rulesOf(forceIn(game))[0].text).toBe(
    'Own spell, 4 SP, Attack, 18 inches. The target takes 4 damage.',
  );
});

it('own spells of one name stay apart, go through the builder, and are checked in a file', () => {
  expect(idIn(knowing('Doom,1,18,0,stunned'))).not.toBe(idIn(knowing('Doom,1,18,0,shaken')));
  const force = forceIn(knowing('Doom,4,18,3,damage/4,cursed'));
  const { force: schema } = warbands.formats;
  expect(schema.parse(builder.fileOf(builder.draftOf(force))).units[0].spells).toEqual(force.units[0].spells);
  expect(() => knowing('Doom,1,18,0,damage/6')).toThrow(/effects/);
});

it.each([
  ['Frost,1,18,0,damage/2', 'bob', [10, 20]],
  ['Balm,1,12,0,heal/2', 'amy', [10, 34]],
])('computer-spell: casts the own spell %s', (spell, target, at) => {
  const a = {
    ann: { at: [10, 5], has: `rank:elite cp7 sp9 spell:${spell}` },
    amy: { at: [12, 5], has: 'cost120 tracks3 damage2' },
  };
  const game = scene(a, { bob: { at, has: 'cost60 tracks2' } }, { alone: true });
  const advised = () => adviceFrom(warbands, strategy)(game.match).answer;
  let answer = advised();
  while (!['cast', 'end'].includes(answer.offer)) {
    game.give(answer);
    answer = advised();
  }
  expect(answer).toMatchObject({ target, rows: { spell: idIn(game) } });
});
