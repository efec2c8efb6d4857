import { describe, expect, it } from 'vitest';
import { BOB, duel, north, WALL } from '../testing';

const HIDING = { skills: 'camouflage' };
const HIDDEN = { skills: 'to-camouflage', status: 'hidden' };

it('mimetism: -3 to shots, with no marker', () => {
  expect(duel({}, { skills: 'mimetism' }).value('ann', 'shoot', 'bob')).toBe(12);
});

it('camouflage: a marker cannot be attacked, sees all round, and stays one while it only moves', () => {
  const game = duel(HIDING, { ...HIDING, facing: 0 });
  expect(game.verdict('ann', 'shoot', 'bob')).toBe('A marker must be Discovered first.');
  expect(game.act('ann', 'move', [12, 12]).kinds('bob')).toBe('alert delay discover dodge pass reset');
  expect([game.end().condition('ann'), game.play(['ann', 'dodge'], [20]).condition('ann')]).toEqual([
    '1 camouflage',
    '1',
  ]);
});

it('camouflage-to: -6 to Discover, and to shots once it is a figure', () => {
  const game = duel({}, { skills: 'to-camouflage' });
  expect([
    game.value('ann', 'discover', 'bob'),
    game.play(['ann', 'discover', 'bob'], [7]).value('ann', 'shoot', 'bob'),
  ]).toEqual([7, 9]);
});

it('camouflage-limited: it never Hides again', () => {
  const game = duel({ skills: 'limited-camouflage' }, {}, WALL);
  expect([game.condition('ann'), game.play(['ann', 'dodge'], [20]).verdict('ann', 'hide')]).toEqual([
    '1 camouflage',
    '"hide" is not on offer.',
  ]);
});

it('camouflage-ambush: the decoy goes when it is Discovered, or its owner is', () => {
  const found = (id) => duel({}, { skills: 'ambush-camouflage', decoy: [14, 21] }).play(['ann', 'discover', id], [1]);
  expect(['bob-decoy', 'bob'].map(found).map((game) => [game.condition('bob'), game.condition('bob-decoy')])).toEqual([
    ['1 camouflage', 'dead'],
    ['1', 'dead'],
  ]);
});

it('hide: only out of every enemy’s sight', () => {
  const figure = { ...HIDING, marker: null };
  expect([duel(figure).verdict('ann', 'hide'), duel(figure, {}, WALL).play(['ann', 'hide']).condition('ann')]).toEqual([
    'An enemy can see it.',
    '1 camouflage',
  ]);
});

it('discover: a shot may follow, and is lost if the marker stays', () => {
  const tried = (...faces) =>
    duel({ items: 'normal' }, HIDING)
      .roll(...faces)
      .act('ann', 'discover', 'bob')
      .react()
      .act('ann', 'shoot', 'bob')
      .end();
  expect([tried(10, 12).rolls, tried(10, 12).condition('bob')]).toEqual([['ann 1@10', 'ann 1@12'], 'unconscious']);
  expect([tried(11).rolls, tried(11).condition('bob')]).toEqual([['ann 1@10'], '1 camouflage']);
});

it('discover-retry: not by the same trooper in the same turn', () => {
  const game = duel({}, HIDING, { a: { amy: { at: [13, 10] } } }).play(['ann', 'discover', 'bob'], [20]);
  expect([game.verdict('ann', 'discover', 'bob'), game.verdict('amy', 'discover', 'bob')]).toEqual([
    'It has tried that marker this turn.',
    'legal',
  ]);
  expect(game.endTurn(2).verdict('ann', 'discover', 'bob')).toBe('legal');
});

it('aro-delay: the reaction is kept only if the marker shows itself', () => {
  const waiting = () => duel(HIDING).act('ann', 'move', [10.5, 12]).react({ bob: 'delay' });
  expect([waiting().act('ann', 'shoot', 'bob').kinds('bob'), waiting().act('ann', 'move', [10.5, 13]).asks]).toEqual([
    expect.stringContaining('shoot'),
    'a order',
  ]);
});

it('surprise-shot: -3 to the target’s roll, only from marker state', () => {
  const game = duel({ ...HIDING, items: 'normal' });
  expect([game.shoot([20, 20], 'shoot rifle').rolls, game.shoot([20, 20], 'shoot rifle').rolls]).toEqual([
    ['ann 1@15 v bob 1@9'],
    ['ann 1@15 v bob 1@12'],
  ]);
});

it('marker-contact-reveal: and nobody can move into contact with one', () => {
  expect(
    duel(HIDING, { at: north(3) })
      .act('ann', 'close', 'bob')
      .condition('ann'),
  ).toBe('1');
  expect(duel({}, { ...HIDING, at: north(3) }).verdict('ann', 'close', 'bob')).not.toBe('legal');
});

describe('an assassin creeps past one guard and up behind another', () => {
  function stalk() {
    const ann = { at: [10.5, 2], skills: 'to-camouflage martial-arts-3', items: 'ap-blade', cc: 19, ph: 13 };
    const game = duel(ann, { at: [10.5, 14], facing: 0, w: 2, arm: 4 }, { b: { cat: { at: [15, 6], facing: 90 } } });
    expect(game.act('ann', 'run', [10.5, 10]).asks).toBe('a order');
    game.roll(9, 5, 1).act('ann', 'close', 'bob').act('ann', 'strike', 'bob', { 'martial-arts': 'martial-arts-2' });
    return game.react({ bob: 'strike knife' }).end();
  }

  it('surprise-attack: -6 to the guard, with +3 Damage from Martial Arts L2', () => {
    const game = stalk();
    expect([game.rolls, game.saves, game.condition('bob')]).toEqual([['ann 1@19 v bob 1@8'], ['ARM 15 x1'], '1']);
  });

  it('surprise-attack-once: the next Order has only Martial Arts', () => {
    expect(
      stalk().strike([2, 4], 'strike knife', { 'martial-arts': 'martial-arts-3' }).rolls.at(-1).replace(/.*v /, ''),
    ).toBe('bob 1@11');
  });
});

it('impersonation: two Discovers, the first at -6, and mines ignore it', () => {
  const game = duel({}, { skills: 'impersonation' });
  const discover = () => [game.play(['ann', 'discover', 'bob'], [1]).rolls[0], game.condition('bob')];
  expect([game.verdict('ann', 'shoot', 'bob'), ...discover(), ...discover()]).toEqual([
    expect.stringMatching(/friend/),
    'ann 1@7',
    '1 impersonation-2',
    'ann 1@13',
    '1',
  ]);
  expect(
    duel({ skills: 'impersonation' }, { items: 'picket', mine: north(4) })
      .play(['ann', 'idle'])
      .condition('bob-mine'),
  ).toBe('1 camouflage');
});

describe('hidden-deployment: off the table until it acts', () => {
  const SECRET = { secrets: 'hidden', hiding: 'on' };

  it('is no target, and appears by reacting', () => {
    const game = duel({}, HIDDEN, SECRET);
    expect(game.verdict('ann', 'discover', 'bob')).not.toBe('legal');
    expect(game.play(['ann', 'idle'], [20], { bob: 'shoot rifle' }).condition('bob')).toBe('1');
  });

  it('keeps its Order for itself, and appears as a marker at the nearest free spot', () => {
    const game = duel({ at: BOB }, HIDDEN, SECRET).endTurn();
    expect(game.state.turn).toMatchObject({ pool: 1, own: ['bob'] });
    expect([game.play(['bob', 'idle']).condition('bob'), game.state.turn.pool]).toEqual(['1 to-camouflage', 1]);
  });

  it('stops at both chances to react, when nobody can, and one answer passes each', () => {
    const game = duel({}, {}, { ...WALL, ...SECRET }).act('ann', 'idle');
    expect([game.asks, game.give(game.match.decision.choice.suggested).act('ann', 'idle').asks]).toEqual([
      'b react',
      'b react',
    ]);
    expect(duel({}, {}, { ...WALL, secrets: 'hidden' }).act('ann', 'idle').asks).toBe('a second-skill');
  });
});

it('impersonation: two Discovers in one Order strip one layer', () => {
  const game = duel({ skills: 'impersonation' }, {}, { b: { cat: { at: [14, 21] } } }).play(['ann', 'idle'], [1, 1], {
    bob: 'discover',
    cat: 'discover',
  });
  expect([game.rolls, game.condition('ann')]).toEqual([['bob 1@7', 'cat 1@7'], '1 impersonation-2']);
});
