import { expect, it } from 'vitest';
import { cubeName } from '../../../battlefield/geometry/grid';
import { SeededDice } from '../../../dice/generator';
import { rulesOf } from '../../../engine/facts';
import { Match } from '../../../engine/match';
import { duelCalculator } from '../../../kit/aids/duel-odds';
import { beginLesson } from '../../../kit/aids/lessons';
import { cubes } from '..';
import { barrier, duel, floor, grenade, rubble, scene, tank, wall } from '../testing';

const { aids } = cubes;

it.each([
  ['Clear Shot', {}, 9, 5],
  ['In cover', { terrain: [rubble([2, 4])] }, 9, 3],
  ['Partly hidden', { terrain: [barrier('low-wall', [2, 4], 'S')] }, expect.toBeOneOf([3, 6]), 3],
  ['Not in sight', { terrain: [wall([2, 2], 'N')] }, 0, undefined],
  ['In smoke', { smoke: [[2, 4]] }, 0, undefined],
])('a sighting of "%s" agrees with its rays and with the shot', (note, options, clearRays, dice) => {
  const game = duel({}, {}, options);
  expect(aids.sighting(game.match, 'ann', 'bob')).toEqual({ isSeen: dice !== undefined, note });
  expect(aids.rays(game.match, 'ann', 'bob').filter(({ blocker }) => !blocker).length).toEqual(clearRays);
  if (dice) expect(game.pools('ann', 'shoot', 'bob')[0]).toBe(dice);
  else expect(game.verdict('ann', 'shoot', 'bob')).toBe('Not in sight.');
});

it('smoke that stops a ray is named by its token', () => {
  const { match } = duel({}, {}, { smoke: [[2, 2]] });
  expect(aids.rays(match, 'ann', 'bob')[0].blocker).toEqual({ kind: 'obstacle', id: cubes.tokens(match)[0].id });
});

it('a roofed cube is open from above only while a model shows from under the roof', () => {
  const open = (spot) => aids.openFromAbove(duel({}, { spot }, { terrain: [floor([2, 4, 2])] }).match).map(cubeName);
  expect(open([0, 0])).toHaveLength(64);
  expect(open([0, 0]).filter((name) => name.startsWith('B4'))).toEqual(['B4 level 2']);
  expect(open([1.4, 0])).toContain('B4');
});

it('the lesson’s dice tell its story', () => {
  const game = beginLesson(cubes, aids.lesson);
  for (const { answer } of aids.lesson.steps) expect(game.give({ answer })).toBeUndefined();
  const tests = game.facts.filter(({ name }) => name === 'tests');
  const [clear, , reply, cover, lob, , , fromRoof] = tests;
  expect(
    [clear, reply, cover, lob, fromRoof].map((test) => rulesOf(test).filter((id) => id !== 'exploding-eights')),
  ).toEqual([
    ['shoot', 'clear-shot'],
    ['shoot'],
    ['shoot', 'cover-cube'],
    ['indirect', 'unseen', 'steady'],
    ['shoot', 'aim', 'higher-level'],
  ]);
  // The fourth die, which cover gave, is the one that draws the roll.
  expect([cover.roll.score, cover.roll.faces[3] >= 5]).toEqual([reply.roll.score, true]);
  const told = ['is-killed', 'lands', 'is-injured', 'now-pinned', 'takes-ramp'];
  expect(game.facts.filter(({ name }) => told.includes(name)).map(({ name, model }) => `${model} ${name}`)).toEqual([
    'b6 is-killed',
    'a3 lands',
    'b1 is-injured',
    'b1 now-pinned',
    'a2 takes-ramp',
    'a2 takes-ramp',
    'b4 is-killed',
  ]);
  expect(game.decision.choice).toMatchObject({ side: 'a', topic: 'turn' });
});

it('real dice are asked for each test and its 8s, and not for a direction', () => {
  const { setup, state } = duel({ weapons: [grenade('smoke')] }).match;
  const throwing = () => {
    const match = new Match(cubes, { ...setup, hasRealDice: true }, new SeededDice(1), state);
    match.answer({ actor: 'ann', offer: 'throw-grenade', cube: state.models.bob.cube });
    return match;
  };
  const hit = throwing();
  expect(hit.decision.choice.dice).toEqual({ count: 3, sides: 8, purpose: 'ann: Throw at 4+' });
  hit.answer({ offer: 'rolled', faces: [8, 1, 8] });
  expect(hit.decision.choice.dice).toEqual({ count: 2, sides: 8, purpose: 'ann: Throw at 4+, extra for 8s' });
  hit.answer({ offer: 'rolled', faces: [4, 3] });
  expect(hit.facts.find(({ roll }) => roll).roll).toMatchObject({ faces: [8, 1, 8, 4, 3], score: 3 });

  const miss = throwing();
  miss.answer({ offer: 'rolled', faces: [1, 2, 3] });
  expect([miss.decision.choice.topic, miss.state.smoke.length]).toEqual(['action', 1]);
});

it('on the range, three inches are a cube, a wall spoils a Clear Shot, and no distance is a Fight', () => {
  const lines = (model, question) =>
    duelCalculator(cubes).answer({
      attacker: { force: 'wardens', model },
      target: { force: 'cinder-pact', model: 'Soot Gunner 1' },
      ...question,
    }).lines;
  for (const model of ['Road Picket 1', 'Tollgate Tank']) {
    const distances = [1, 3, 4, 18].map(
      (inches) => lines(model, { inches, attack: 'shoot' })[0].match(/distance (\d+)/)[1],
    );
    expect(distances).toEqual(['1', '1', '2', '6']);
    expect(lines(model, { inches: 0 })[0]).toMatch(/^Fight/);
  }
  expect(lines('Road Picket 1', { inches: 12 })[1]).toBe('Shoot: 5 dice at 5+ (base 3, +2 Clear Shot)');
  expect(lines('Road Picket 1', { inches: 12, cover: true })[1]).toBe('Shoot: 3 dice at 5+ (base 3)');
});

it('the glossary explains the headings of a card, and no others', () => {
  const { match } = scene({ a: { rig: tank([2, 2], { command: [1, 1] }) } });
  expect(Object.keys(aids.glossary)).toEqual(cubes.card(match, 'rig').stats.map(({ label }) => label));
});
