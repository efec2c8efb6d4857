import { describe, expect, it } from 'vitest';
import { across, DOWN, duel, gun, north, PRONE, pistol } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
/** A wall that ends just off the line of fire, and hides two of the five columns of a target behind it. */
const CORNER = { barriers: [north('wall', 3, 5)] };
const partlyHidden = (ann, bob) => duel({ at: [9.2, 10], ...ann }, { at: [9.2, 16], ...bob }, CORNER);
const behindLowWall = (ann, bob) => duel(ann, { at: [10.5, 15.7], ...bob }, { barriers: [north('low-wall', 4, 5)] });

it('shoot: example A, an aimed shot into partial cover that empties the gun', () => {
  const game = partlyHidden({ weapons: [gun('', { accuracy: [1, 0] })] }).act('ann', 'aim');
  expect(game.need(...SHOT)).toBe('3+');
  game.act(...SHOT, '3 1 2 4 2');
  expect(game.model('bob')).toMatchObject({ posture: 'pinned', wounds: 0, fleshWounds: 1 });
  expect(game.model('ann').magazines).toEqual({ '0-0': 'empty' });
});

it('aim: adds 1, and "Aim first" spends both actions', () => {
  const game = duel();
  expect([game.need(...SHOT), game.need(...SHOT, { aim: 'yes' })]).toEqual(['4+', '3+']);
  expect(game.act(...SHOT, { aim: 'yes' }, '3 2 1').condition('bob')).toBe('pinned');
  expect(game.asks).toBe('b activate');
});

describe('shot-declare: a target must be in arc and in sight', () => {
  it('turns freely for a first action, and not after a move', () => {
    expect(
      duel({ facing: 180 })
        .act(...SHOT, '1 2')
        .model('ann').facing,
    ).toBe(0);
    const game = duel().act('ann', 'move', [10.5, 9], { facing: 180 });
    expect(game.verdict(...SHOT)).toBe('Outside the vision arc.');
  });
  it('counts any part of the base', () => {
    const turned = (facing) =>
      duel()
        .act('ann', 'turn', { facing })
        .verdict(...SHOT);
    expect([turned(48), turned(52)]).toEqual(['legal', 'Outside the vision arc.']);
  });
  it('is blocked by a wall or a standing fighter, but not by a Prone one or a friend that touches', () => {
    expect(duel({}, {}, { barriers: across(4) }).verdict(...SHOT)).toBe('Out of sight.');
    const past = (cat) => duel({}, {}, { a: { cat } });
    expect(past({ at: [10.5, 12] }).verdict(...SHOT)).toBe('Out of sight.');
    expect(past({ at: [10.5, 11.01] }).need(...SHOT)).toBe('4+');
    expect(past({ at: [10.5, 11.5], ...PRONE }).need(...SHOT)).toBe('4+');
  });
  it('needs a BS', () => expect(duel({ bs: null }).verdict(...SHOT)).toBe('It cannot shoot.'));
});

it('shot-range: beyond Long range it misses with no hit roll, but still rolls Firepower', () => {
  const short = gun('', { range: [2, 4.9] });
  expect(duel({ weapons: [short] }).verdict(...SHOT)).toBe('Out of range: 5" away, and it reaches 4.9".');
  const game = duel({ weapons: [short, gun()] }).act(...SHOT, { weapon: '0-0' }, '1 3');
  expect([game.condition('bob'), game.model('ann').magazines['0-0']]).toEqual(['active', 'empty']);
});

it('mod-accuracy: Short accuracy holds up to exactly Short range', () => {
  const needAt = (short) => duel({ weapons: [gun('', { range: [short, 24], accuracy: [2, -1] })] }).need(...SHOT);
  expect([needAt(5), needAt(4.9)]).toEqual(['2+', '5+']);
});

it('shot-hit-roll: needs the BS, and a natural 1 always misses', () => {
  expect(
    duel()
      .act(...SHOT, '3 2')
      .condition('bob'),
  ).toBe('active');
  expect(
    duel({ bs: 2, weapons: [gun('', { accuracy: [2, 2] })] })
      .act(...SHOT, '1 2')
      .condition('bob'),
  ).toBe('active');
});

it('shot-pins: a hit pins without a wound, unless the target is Engaged', () => {
  expect(
    duel()
      .act(...SHOT, '4 2 1')
      .condition('bob'),
  ).toBe('pinned');
  expect(
    duel({}, {}, { a: { cat: { at: [10.5, 17.01] } } })
      .act(...SHOT, '5 2 1')
      .condition('bob'),
  ).toBe('engaged');
});

it('mod-partial-cover: -1', () => expect(partlyHidden().need(...SHOT)).toBe('5+'));

it('mod-full-cover: -2, and low cover next to the shooter is ignored', () => {
  expect(behindLowWall().need(...SHOT)).toBe('6+');
  expect(duel({ at: [10.5, 11.3] }, {}, { barriers: [north('low-wall', 4, 4)] }).need(...SHOT)).toBe('4+');
});

it('mod-engaged: -1', () => expect(duel({}, {}, { a: { cat: { at: [10.5, 17.01] } } }).need(...SHOT)).toBe('5+'));

it('mod-prone: -1 at Long range only', () => {
  expect([duel({}, PRONE).need(...SHOT), duel({}, { ...PRONE, at: [10.5, 22] }).need(...SHOT)]).toEqual(['4+', '5+']);
});

it('hiding: a Prone fighter in any cover cannot be shot', () => {
  expect(partlyHidden({}, PRONE).verdict(...SHOT)).toBe('Hiding: Prone and in cover.');
});

it('improbable-shot: a 6 and then a plain BS check, 1 in 18 for BS 5+ into full cover', () => {
  const game = () => behindLowWall({ bs: 5 });
  expect(game().chances(...SHOT).Hit).toBeCloseTo(1 / 18, 12);
  expect(
    ['5 2', '6 4 2', '6 5 2 1'].map((faces) =>
      game()
        .act(...SHOT, faces)
        .condition('bob'),
    ),
  ).toEqual(['active', 'active', 'pinned']);
});

describe('target-priority: a farther target takes a Cool check', () => {
  const crowd = (dan, more) => duel({}, {}, { b: { dan: { at: [12.7, 13], ...dan }, ...more } });
  it('warns first, and shoots the one declared on a pass', () => {
    expect(crowd().preview(...SHOT).warnings[0]).toBe('dan is closer: 42% chance of having to shoot there instead.');
    expect(
      crowd()
        .act(...SHOT, '34 4 2 1')
        .condition('bob'),
    ).toBe('pinned');
  });
  it('shoots the closest on a failure', () => {
    const game = crowd().act(...SHOT, '33 4 2 1');
    expect([game.condition('bob'), game.condition('dan')]).toEqual(['active', 'pinned']);
  });
  it('lets the owner break a tie', () => {
    const game = crowd({}, { eve: { at: [8.3, 13] } }).act(...SHOT, '33');
    expect(game.reply('eve', '4 2 1').condition('eve')).toBe('pinned');
  });
  it('ignores the Seriously Injured and those outside the arc', () => {
    for (const dan of [DOWN, { at: [10.5, 7] }])
      expect(
        crowd(dan)
          .act(...SHOT, '4 2 1')
          .condition('bob'),
      ).toBe('pinned');
  });
});

it('target-priority-easier: no check when the closest is harder to hit', () => {
  const game = duel({}, {}, { b: { dan: { at: [12.7, 13] } }, a: { cat: { at: [13.71, 13] } } });
  expect(game.act(...SHOT, '4 2 1').condition('bob')).toBe('pinned');
});

it('firepower-ammo-check: only the Ammo symbol calls for a check', () => {
  expect(
    duel()
      .act(...SHOT, '1 2')
      .needed('Ammo'),
  ).toEqual([]);
  const game = duel().act(...SHOT, '1 1 4');
  expect([game.needed('Ammo'), game.model('ann').magazines]).toEqual([[4], {}]);
});

it('out-of-ammo: every profile of the weapon is empty, and another weapon is not', () => {
  const game = duel({ weapons: [[gun(), gun('', { name: 'Other' })], pistol()] }).act(
    ...SHOT,
    { weapon: '0-1' },
    '1 1 3',
  );
  expect(game.model('ann').magazines).toEqual({ '0-0': 'empty', '0-1': 'empty' });
  expect(duel({ magazines: { '0-0': 'empty' } }).verdict(...SHOT)).toBe('Out of Ammo.');
});

const EMPTY = { magazines: { '0-0': 'empty' } };

it('reload: an Ammo check, after which it can shoot', () => {
  expect(
    duel(EMPTY)
      .act('ann', 'reload', '4')
      .verdict(...SHOT),
  ).toBe('legal');
});

it('reload-repeat: a second try in the same activation', () => {
  const game = duel(EMPTY).act('ann', 'reload', '3');
  expect(game.model('ann').magazines['0-0']).toBe('empty');
  expect(game.act('ann', 'reload', '4').model('ann').magazines['0-0']).toBe('loaded');
});

it('reload-pinned: it stays Pinned', () => {
  expect(
    duel({ ...EMPTY, ...PRONE })
      .act('ann', 'reload', '6')
      .model('ann'),
  ).toMatchObject({ posture: 'pinned', magazines: { '0-0': 'loaded' } });
});

it('blind-fire: all round, at -2, for both actions', () => {
  const game = duel({ ...PRONE, facing: 180 });
  expect(game.need('ann', 'blind-fire', 'bob')).toBe('6+');
  game.act('ann', 'blind-fire', 'bob', '6 2 1');
  expect([game.condition('ann'), game.condition('bob'), game.asks]).toEqual(['pinned', 'pinned', 'b activate']);
});

describe('stray-shot: a miss may hit those near the line', () => {
  it('example B, two stray hits', () => {
    const game = duel(
      { weapons: [gun('rapid-fire:1')] },
      { at: [10.5, 20] },
      { a: { cat: { at: [9.2, 12] } }, b: { dan: { at: [11.8, 17] } } },
    );
    expect(game.preview(...SHOT).warnings).toContain('A stray shot may hit cat (yours), dan.');
    game.act(...SHOT, '44 2 4 52 1 1 1');
    expect(['cat', 'dan', 'bob'].map((id) => game.condition(id))).toEqual(['pinned', 'pinned', 'active']);
  });
  it('spares those over 1" from the line or beyond the target, but not one Engaged with it', () => {
    const threatsWith = (at) => duel({}, {}, { a: { cat: { at } } }).preview(...SHOT).threats;
    expect(
      [
        [11.9, 13],
        [12.1, 13],
        [10.5, 18.1],
        [10.5, 17.01],
      ].map(threatsWith),
    ).toEqual([['cat'], [], [], ['cat']]);
  });
});

it('twin-pistols: both at -1, each with its own Firepower die', () => {
  const game = duel({ weapons: [pistol(), pistol()] }).act(...SHOT, { weapon: '0-0', second: '1-0' }, '4 2 5 1 1 1');
  expect([game.needed('Hit'), game.condition('bob'), game.model('ann').magazines]).toEqual([
    [5, 5],
    'pinned',
    { '1-0': 'empty' },
  ]);
});

it('rapid-fire-spread: later hits may go to a neighbour that is no harder to hit', () => {
  const game = duel({ weapons: [gun('rapid-fire:1')] }, {}, { b: { dan: { at: [13, 17] }, eve: { at: [6, 17] } } });
  expect(game.act(...SHOT, '4 6').open()).toEqual(['bob', 'dan']);
  game.reply('dan').reply('bob', '11 1');
  expect(game.log).toEqual(expect.arrayContaining(['bob is hit 2 times', 'dan is hit']));
});

it('rapid-fire-jam: two failed checks finish it for the game', () => {
  const game = duel({ weapons: [gun('rapid-fire:2')] }).act(...SHOT, '1 11 2 3');
  expect([game.model('ann').magazines['0-0'], game.open('ann').includes('reload')]).toEqual(['gone', false]);
});

it('preselects the weapon that does the most, and leaves one that may blow up', () => {
  const weapons = [gun(), gun('', { name: 'Big', strength: 5 }), gun('unstable', { name: 'Hot', strength: 7 })];
  expect(duel({ weapons }).act(...SHOT, '1 2').log[0]).toBe('ann shoots at bob: Big');
});

it('reload: goes by a profile that is neither Scarce nor Limited', () => {
  for (const trait of ['scarce', 'limited']) {
    const weapons = [[gun('', { ammo: 5 }), gun(trait, { ammo: 2 })]];
    expect(
      duel({ weapons, magazines: { '0-0': 'empty', '0-1': 'empty' } })
        .act('ann', 'reload', '1')
        .needed('Ammo'),
    ).toEqual([5]);
  }
});
