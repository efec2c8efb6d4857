// What players are told: the log, the reasons for refusals, and what a chance leaves out.
import { describe, expect, it } from 'vitest';
import { umpireFact } from '../../../engine/umpire';
import { orders } from '..';
import { BESIDE, brawl, duel, north, WALL } from '../testing';

const NEAR = { at: north(5) };

describe('the log', () => {
  it('reaction: one that is declined, and one that waited in vain', () => {
    expect(duel().play(['ann', 'idle']).log).toEqual(['ann spends an Order', 'ann stays Idle', 'bob does not react']);
    expect(duel({ skills: 'camouflage' }).play(['ann', 'idle'], [], { bob: 'delay' }).log.slice(2)).toEqual([
      'bob delays its reaction',
      'bob’s delayed reaction is lost',
    ]);
  });

  it('critical: it is named, with the save that it skips', () => {
    expect(duel({}, { w: 3 }).shoot([15, 3, 20, 20]).log.slice(3, 7)).toEqual([
      'ann’s rifle at bob: 2 hits, 1 of them Critical',
      'bob fails a save with no roll, for the Critical',
      'bob passes its ARM Roll',
      'bob loses 1 Wound',
    ]);
    expect(duel({ items: 'normal' }).shoot([15, 3], 'dodge').log).toContain(
      'Face to Face, ann v bob: ann’s normal wins with 1 Critical success',
    );
  });

  it('template: everyone safe, and a Dodge that fails', () => {
    const torch = (faces) => duel({ items: 'torch' }, NEAR).shoot(faces, 'dodge').log.slice(4);
    expect(torch([10])).toEqual([
      'ann’s torch covers bob: dodged',
      'ann’s torch does no damage',
      'bob stays where it is',
    ]);
    expect(torch([11, 20]).slice(0, 3)).toEqual([
      'ann’s torch covers bob: its Dodge fails, 1 hit',
      'bob passes its ARM Roll',
      'ann’s torch does no damage',
    ]);
    expect(torch([11, 1]).at(-1)).toBe('bob falls Unconscious');
  });

  it('move: the distance gone, and each mover’s own', () => {
    const woods = { terrain: { areas: [{ at: [4, 4, 1], kind: 'woods' }] } };
    expect(duel({ at: [10.5, 10] }, {}, woods).play(['ann', 'move', [10.5, 11]]).log[1]).toBe(
      'ann moves 1″, at a cost of 2″',
    );
    const pair = duel({}, {}, { a: { amy: { at: [14, 10.5] } } });
    const line = pair.play([['ann', 'amy'], 'move', [10.5, 12.5]]).log[1];
    const gone = (id, x) => Math.hypot(pair.at(id)[0] - x, pair.at(id)[1] - 10.5).toFixed(1);
    expect(line).toBe(`ann moves ${gone('ann', 10.5)}″, amy ${gone('amy', 14)}″`);
  });

  it.each([
    [
      'smoke: a throw that fails',
      () => duel({ items: 'smoke' }).play(['ann', 'smoke', [10.5, 14]], [20]),
      'ann places no smoke',
    ],
    [
      'trait-disposable: the last use',
      () => duel({ items: 'rocket', used: ['rocket'] }).shoot([20]),
      'ann spends the last use of rocket',
    ],
    [
      'burst: a split',
      () => duel({}, {}, { b: { cat: { at: [14, 20] } } }).shoot([20, 20, 20], undefined, { 'at-cat': '2' }),
      'ann allocates 2 of its Burst to cat',
    ],
    ['turn: Orders that go unspent', () => duel().endTurn(), 'a ends the turn with 9 Orders in the pool'],
    [
      'mine: one that is found',
      () => duel({}, { items: 'picket', mine: [14, 24] }).play(['ann', 'discover', 'bob-mine'], [1]),
      'The marker is a mine',
    ],
    ['targeted: its end', () => duel({ items: 'designator' }).shoot([1, 20]).endTurn(), 'bob is no longer Targeted'],
    [
      'discover: a shot that is lost',
      () =>
        duel({}, { skills: 'camouflage' })
          .roll(20)
          .act('ann', 'discover', 'bob')
          .react()
          .act('ann', 'shoot', 'bob')
          .end(),
      'bob was not Discovered',
    ],
    [
      'berserk: a Dodge that stops nothing',
      () => brawl({ skills: 'berserk' }).strike([1, 1, 20], 'dodge', { berserk: 'berserk' }),
      'ann’s knife at bob: 1 hit; the Dodge succeeds, but stops nothing',
    ],
    [
      'guts: nowhere to go',
      () => duel({ items: 'normal' }, { timid: true, type: 'walker' }).shoot([1, 20, 20]),
      'bob has no better cover, and stays',
    ],
    ['game-end: who won', () => duel().shoot([1, 20, 20, 1]).endTurn(6), 'The battle is over: a wins'],
  ])('%s', (_, play, line) => expect(play().log).toContain(line));
});

it('bs-attack: a refusal gives the true reason', () => {
  const why = (...sides) => duel(...sides).verdict('ann', 'shoot', 'bob');
  expect([
    why({}, {}, WALL),
    why({ items: 'snap-gun' }),
    why({ items: 'torch grenade' }, {}, { a: { amy: { at: [12, 22] } } }),
    duel().verdict('ann', 'strike', 'bob'),
    duel().verdict('ann', 'jump', [10.5, 16.5]),
  ]).toEqual([
    'No line of fire.',
    'snap-gun: Usable only as a reaction.',
    'torch: Out of range. grenade: The Template would touch an ally.',
    'It must be in base contact with an enemy figure.',
    'That is a jump of 6.0″, and it has 4″.',
  ]);
});

it('order: a preview names what its chances leave out', () => {
  const left = (ann, bob, options, offer = 'shoot') => duel(ann, bob, options).preview('ann', offer, 'bob').uncounted;
  expect([
    left({}),
    left({ items: 'fire' }),
    left({ items: 'em' }),
    left({ items: 'quiet' }, { facing: 0 }),
    left({}, {}, { a: { amy: { at: [11.5, 21.65] } } }),
    left({ items: 'torch' }, { ...NEAR, skills: 'camouflage' }, { secrets: 'hidden' }, 'intuitive'),
  ]).toEqual([
    [],
    [],
    [],
    ['late reactions to a Silent attack'],
    [],
    ['any reaction or mine among the markers', 'the saves of Marker BOB'],
  ]);
});

describe('umpire: troopers that it parts in mid-Order do nothing to each other', () => {
  const parted = (game, model) => {
    game.match.overrule(umpireFact(orders, game.match, { model, at: { x: 40, y: 40, z: 0 }, facing: 0 }));
    expect(game.at(model)).toEqual([40, 40]);
    return game.end();
  };

  it.each([
    ['a blow', () => brawl().act('ann', 'strike', 'bob'), '3'],
    ['a blow in reaction', () => brawl().act('ann', 'idle').react({ bob: 'strike knife' }), '3'],
    [
      'an Engage',
      () =>
        duel({}, { at: north(1.5) })
          .act('ann', 'idle')
          .react({ bob: 'engage' }),
      '1',
    ],
    ['a hack', () => duel({ items: 'scrambler' }, NEAR).act('ann', 'hack', 'bob').react(), '1'],
    [
      'a Coup de Grâce',
      () => duel({}, { at: BESIDE[0], wounds: 0, prone: true }).act('ann', 'coup-de-grace', 'bob'),
      'unconscious',
    ],
  ])('%s', (_, start, bob) => {
    for (const model of ['ann', 'bob']) {
      const game = parted(start(), model);
      const marks = orders.pieces(game.match).flatMap((piece) => piece.marks.map(({ rule }) => rule));
      expect([game.condition('ann'), game.condition('bob'), marks.includes('engaged')]).toEqual(['1', bob, false]);
    }
  });
});
