import { describe, expect, it } from 'vitest';
import { orders } from '..';
import { across, BOB, brawl, COVER, duel, north, WALL } from '../testing';

/** Value 12 with three dice, against a reply at 11. Bob has ARM 1 and cover. */
const firefight = () => duel({ w: 2 }, { bs: 8 }, COVER);

it('normal-roll: each die at or under the value hits', () => {
  const game = duel({}, { w: 3 }).shoot([14, 16, 1, 12, 13]);
  expect([game.rolls, game.saves, game.condition('bob')]).toEqual([['ann 3@15'], ['ARM 13 x2'], '2']);
});

describe('face-to-face: only successes above the enemy’s best are left', () => {
  it('4, 9 and 15 against a 7 leave one hit', () => {
    const game = firefight().shoot([4, 9, 15, 7, 9], 'shoot rifle');
    expect([game.rolls, game.saves, game.condition('bob'), game.condition('ann')]).toEqual([
      ['ann 3@12 v bob 1@11'],
      ['ARM 10 x1'],
      'unconscious',
      '2',
    ]);
  });

  it('is told with both values itemised, and which dice cancelled which', () => {
    const [{ rolls, outcome }] = firefight()
      .shoot([4, 9, 15, 7, 10], 'shoot rifle')
      .narrations.flatMap(({ exchange }) => exchange ?? []);
    expect(rolls.map(({ test }) => [test.baseName, test.base, test.modifiers, test.total])).toEqual([
      [
        'BS',
        12,
        [
          { rule: 'range', value: 3 },
          { rule: 'cover', value: -3 },
        ],
        '3 dice at 12',
      ],
      ['BS', 8, [{ rule: 'range', value: 3 }], '1 die at 11'],
    ]);
    expect(rolls.map(({ dice }) => dice.dice.map(({ hit, cancelled }) => (cancelled ? 'cancelled' : hit)))).toEqual([
      ['cancelled', true, false],
      ['cancelled'],
    ]);
    expect(outcome).toBe('ann’s 9 cancels 7. bob’s 7 cancels 4. Ann’s rifle wins with 1 success.');
  });

  it('a trooper who is not shot at makes a Normal Roll', () => {
    const game = duel({}, {}, { b: { cat: { at: [14, 21] } } }).play(
      ['ann', 'shoot', 'bob'],
      [20, 20, 14, 20, 3, 13, 13],
      { bob: 'shoot rifle', cat: 'shoot rifle' },
    );
    expect([game.rolls, game.saves.length]).toEqual([['ann 3@15 v bob 1@15', 'cat 1@15'], 2]);
  });
});

it('face-to-face-tie: equal successes cancel', () => {
  expect(firefight().shoot([7, 3, 20, 7], 'shoot rifle').log).toContain('Face to Face, ann v bob: both cancel out');
});

it('critical: the exact value beats higher ordinary dice, and wounds with no save', () => {
  const game = duel({ w: 2 }, { bs: 8 }).shoot([4, 9, 14, 11], 'shoot rifle');
  expect([game.condition('ann'), game.condition('bob'), game.saves]).toEqual(['1', '1', []]);
});

it('critical-cancel: one Critical cancels two, and all else', () => {
  const game = firefight().shoot([12, 12, 3, 11], 'shoot rifle');
  expect([game.condition('ann'), game.condition('bob'), game.saves]).toEqual(['2', '1', []]);
});

it.each([
  [[6, 10, 20], '2', '3', 1],
  [[6, 11], '1', '3', 0],
  [[15, 11], '2', '3', 0],
  [[15, 10], '2', '2', 0],
])('value-above-20: 25 against 11, dice %j', (faces, ann, bob, saves) => {
  const game = brawl({ cc: 22, w: 2, skills: 'martial-arts-3' }).strike(faces, 'strike knife', {
    'martial-arts': 'martial-arts-3',
  });
  expect([game.rolls, game.condition('ann'), game.condition('bob'), game.saves.length]).toEqual([
    ['ann 1@25 v bob 1@11'],
    ann,
    bob,
    saves,
  ]);
});

it('value-below-1: no die is rolled', () => {
  expect(duel({ bs: 6 }, { at: north(40) }).shoot([]).rolls).toEqual(['ann 0@0']);
});

it('mod-cap: -15 counts as -12, and a 1 is then a Critical', () => {
  const bob = { at: [10.5, 51.65], skills: 'to-camouflage', marker: null };
  const game = duel({ bs: 13, items: 'normal' }, bob, { terrain: { barriers: across('low-wall', 17) } }).shoot([1]);
  expect([game.rolls, game.condition('bob')]).toEqual([['ann 1@1'], 'unconscious']);
});

it('range-bands: each band includes its upper limit', () => {
  const values = [8, 16, 16.02, 32, 32.02, 48].map((inches) =>
    duel({}, { at: north(inches) }).value('ann', 'shoot', 'bob'),
  );
  expect(values).toEqual([15, 15, 9, 9, 6, 6]);
});

it('range-maximum: there is no roll beyond the last band', () => {
  expect(duel({}, { at: north(48.02) }).verdict('ann', 'shoot', 'bob')).toBe('Out of range.');
});

it('weapon-damage: more Damage needs a higher save', () => {
  const need = (items) => duel({ items }).shoot([1, 20]).saves;
  expect([need('fire'), need('heavy-fire')]).toEqual([['ARM 13 x1'], ['ARM 14 x1']]);
});

it('save: a total equal to the Damage fails', () => {
  expect([12, 13].map((face) => duel({ items: 'normal' }).shoot([1, face]).condition('bob'))).toEqual([
    'unconscious',
    '1',
  ]);
});

it('burst-active: the whole Burst is rolled', () => {
  expect(duel({ items: 'heavy-multi' }).shoot([20, 20, 20, 20], undefined, { weapon: 'heavy-multi/ap' }).rolls).toEqual(
    ['ann 4@12'],
  );
});

it('burst-aro: a reaction has one die', () => {
  expect(duel().play(['ann', 'idle'], [20], { bob: 'shoot rifle' }).rolls).toEqual(['bob 1@15']);
});

it('burst-split: each target gets its own dice and MODs', () => {
  const game = duel({}, {}, { b: { cat: { at: [20, 30] }, dan: { at: [5, 21] } } });
  expect(game.verdict('ann', 'shoot', 'bob', { 'at-cat': '2', 'at-dan': '1' })).toMatch(/The Burst is 3/);
  game.play(['ann', 'shoot', 'bob', { 'at-cat': '1' }], [20, 20, 9, 20], { cat: 'shoot rifle' });
  expect([game.rolls, game.condition('cat')]).toEqual([['ann 2@15', 'ann 1@9 v cat 1@9'], 'unconscious']);
});

it('cover-attack: -3, only when the target touches what hides it', () => {
  expect([BOB, [10.5, 21.9]].map((at) => duel({}, { at }, COVER).value('ann', 'shoot', 'bob'))).toEqual([12, 15]);
  expect(duel({ at: [10.5, 30], facing: 180 }, {}, COVER).value('ann', 'shoot', 'bob')).toBe(15);
});

it('cover-save: +3, so a 9 fails and a 10 passes', () => {
  expect([9, 10].map((face) => firefight().shoot([4, 9, 15, 7, face], 'shoot rifle').condition('bob'))).toEqual([
    'unconscious',
    '1',
  ]);
});

it('bs-attack: needs a line of fire, and is taken at the best point of the path', () => {
  expect(duel({}, {}, WALL).verdict('ann', 'shoot', 'bob')).toBe('No line of fire.');
  const game = duel({}, { at: north(15) })
    .act('ann', 'move', [10.5, 7])
    .react();
  expect([game.value('ann', 'shoot', 'bob'), game.value('ann', 'shoot', 'bob', { from: 'end' })]).toEqual([15, 9]);
});

it('shoot-into-cc: -6 for an Engaged ally, who takes the near misses', () => {
  const game = duel({}, {}, { a: { amy: { at: [11.5, 21.65] } } }).shoot([10, 16, 20, 1]);
  expect([game.rolls, game.condition('amy'), game.condition('bob')]).toEqual([['ann 3@9'], 'unconscious', '1']);
});

describe('line-of-fire: silhouettes and arcs', () => {
  it('is the front half only, unless the trooper has moved', () => {
    const game = duel({ facing: 180 });
    expect(game.verdict('ann', 'shoot', 'bob')).toBe('The target is behind it. A Move would let it turn.');
    expect(game.act('ann', 'move', [10.5, 10], { facing: 180 }).react().verdict('ann', 'shoot', 'bob')).toBe('legal');
  });

  it('is blocked by a standing figure, but not by a Prone one or a marker', () => {
    const through = (amy) =>
      duel({}, {}, { a: { amy: { at: [10.5, 16], silhouette: 5, ...amy } } }).verdict('ann', 'shoot', 'bob');
    expect([through({}), through({ prone: true }), through({ skills: 'camouflage' })]).toEqual([
      'No line of fire.',
      'legal',
      'legal',
    ]);
  });
});

it('line-of-fire-reciprocal: whoever is seen sees back, at every step round a corner', () => {
  const pairs = Array.from({ length: 16 }, (_, step) => {
    const ann = { at: [16 + step * 0.4, 10.5] };
    const game = duel(ann, {}, WALL);
    return [game.verdict('ann', 'shoot', 'bob') === 'legal', game.act('ann', 'idle').kinds('bob').includes('shoot')];
  });
  expect(new Set(pairs.map(String))).toEqual(new Set(['false,false', 'true,true']));
});

it('unconscious: lies Prone at 0 Wounds, takes no Orders and does not react', () => {
  const game = duel({ items: 'normal' }).shoot([15]);
  expect([game.condition('bob'), game.model('bob').prone, game.act('ann', 'idle').asks]).toEqual([
    'unconscious',
    true,
    'a second-skill',
  ]);
  expect(game.end().endTurn().verdict('bob', 'idle')).toBe('That model cannot act now.');
});

it('dead: below 0 Wounds it leaves the table', () => {
  const game = duel().shoot([15, 15, 20]);
  expect([game.condition('bob'), orders.pieces(game.match).some(({ id }) => id === 'bob')]).toEqual(['dead', false]);
});
