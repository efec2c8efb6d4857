// Where two rules meet. A plain model hits on 7+ and passes checks on 4+.
import { describe, expect, it } from 'vitest';
import { barriers, brawl, EVERY_COLUMN, range, scene, standOff, withAndWithout } from '../testing';

const MISSES = Array(12).fill(1);

describe('in a Fight', () => {
  it('parry: against a Rampage may give up every strike, and keeps the one unless it does', () => {
    const rolls = (given) =>
      brawl('rampage', 'ma0', { b: { cat: { at: [11, 10], has: 'ma3 parry' } } })
        .replying({ guard: { 'cat parry': given } })
        .roll(7, ...MISSES)
        .fight()
        .rolls.slice(1);
    expect([rolls('2'), rolls('3')]).toEqual([['ann>cat 9+', 'cat>ann 7+'], ['ann>cat 10+']]);
  });

  it('reach: is lost with the friend in front, and cannot be frenzied', () => {
    const game = () =>
      standOff({ at: [10, 11], has: 'reach frenzy' }, 'pike', { a: { amy: { at: [10, 12.5] } } })
        .act('amy', 'charge', 'bob')
        .charge({ stop: 'reach' });
    expect(Object.keys(game().form('ann', 'fight', 'bob'))).toEqual(['ann', 'amy']);
    expect(
      [7, 1].map(
        (face) =>
          game()
            .roll(face, ...MISSES)
            .fight().rolls.length,
      ),
    ).toEqual([1, 3]);
  });

  it('weaponmaster: does not try again at a friend', () => {
    expect(
      range('aoe/3 ranged:weaponmaster', '', { a: { amy: { at: [9, 20] } } })
        .roll(6, 1, 9)
        .shoot()
        .condition('amy'),
    ).toBe('0');
  });

  it('trample: with Hover passes a Large base by, unharmed', () => {
    const game = scene(
      { ann: { at: [10, 10], has: 'mov8 trample hover' } },
      { bob: { at: [10, 12], has: 'ma0' }, cat: { at: [10, 14], has: 'base:large' } },
    );
    expect(game.roll(1).act('ann', 'trample', [10, 16]).rolls).toEqual(['ann>bob 7+']);
  });

  it('swift-attack-swoop: only while the Troop can still Fight', () => {
    const game = () => standOff('flyer special10 layer:flying swift-attack', 'ma0', { a: { amy: { at: [10, 16] } } });
    expect(
      [game(), game().roll(1).act('amy', 'fight', 'bob')].map((each) =>
        each.can('ann', 'charge', 'bob', { stop: 'swoop' }),
      ),
    ).toEqual([true, false]);
  });

  it('spell-domination: a thrall may Trample, and its kill demoralizes nobody afterwards', () => {
    const game = () =>
      range('cp7 sp4 tomes:ruin', 'trample demoralize', {
        a: { amy: { at: [9, 20] } },
        b: { cat: { at: [10, 21], has: 'ma0' } },
      })
        .roll(5)
        .cast('domination');
    expect(game().can('bob', 'trample', 'cat')).toBe(true);
    expect(game().roll(7).act('bob', 'fight', 'cat').end().condition('cat', 'amy')).toBe('dead, 0');
  });

  it.each([
    ['aoe', (word) => range('aoe/3', word).roll(6).shoot()],
    [
      'spray',
      (word) =>
        range('spray', { at: [10, 14], has: word })
          .roll(6)
          .shoot(),
    ],
    ['blowthrough', (word) => range('blowthrough', word).roll(6).shoot()],
    ['trample', (word) => brawl('trample', `ma0 ${word}`).roll(7).act('ann', 'trample', 'bob')],
    [
      'rampage',
      (word) =>
        brawl('rampage', `ma0 ${word}`, { b: { cat: { at: [11, 10], has: 'ma0' } } })
          .roll(7, 7)
          .fight(undefined, 'cat'),
    ],
    [
      'swing-through',
      (word) =>
        brawl({ at: [10.5, 10], has: 'swing-through' }, `ma0 ${word}`, { b: { cat: { at: [11, 11], has: 'ma0' } } })
          .roll(9, 9)
          .fight(undefined, 'cat'),
    ],
    [
      'reach',
      (word) =>
        brawl({ at: [10, 9], has: 'reach' }, `ma0 ${word}`, { a: { amy: { at: [10, 10] } } })
          .roll(7, 1)
          .act('amy', 'fight', 'bob', { amy: 'bob' }),
    ],
  ])('immunity: from %s', (ability, play) => {
    const attacked = (word) => play(word).rolls.some((roll) => roll.startsWith('ann>bob'));
    expect(withAndWithout(`immunity/${ability}`, attacked)).toEqual([false, true]);
  });
});

describe('in a Troop’s gestures', () => {
  const pair = (word, options) =>
    scene(
      { ann: { at: [10, 10], has: word }, amy: { at: [11.02, 10], has: word } },
      options.b ?? { bob: { at: [30, 30] } },
      options,
    );
  const gained = (game) => ['ann', 'amy'].map((id) => Math.round(game.at(id)[1] - 10));
  const line = Object.fromEntries(
    [...'abcdefg'].map((each, nth) => [`orc-${each}`, { at: [4.5 + 2 * nth, 12.5], has: 'base:giant' }]),
  );

  it.each(['blink', 'hover'])('%s: takes a group over the enemy’s line', (word) => {
    const over = (own) =>
      gained(pair(own, { b: line }).act(['ann', 'amy'], 'move', [10.5, 15])).every((inches) => inches === 5);
    expect(withAndWithout(word, over)).toEqual([true, false]);
  });

  it('leap: takes a group over a low wall for nothing, even when Short', () => {
    const terrain = { barriers: barriers('low-wall', 4, EVERY_COLUMN) };
    expect(
      ['leap', 'leap short', ''].map((word) => gained(pair(word, { terrain }).act(['ann', 'amy'], 'move', [10.5, 16]))),
    ).toEqual([
      [6, 6],
      [6, 6],
      [4, 4],
    ]);
  });

  it('action-run: is not lost in a group of which only some have moved', () => {
    const game = pair('', {}).act('ann', 'move', [10, 8]);
    const at = { x: 10, y: 16, z: 0 };
    game.give({ actor: 'ann', group: ['ann', 'amy'], offer: 'move', at: { ...at, x: 13 }, places: { ann: at } });
    expect([game.at('ann'), game.state.activation.actions]).toEqual([
      [10, 16],
      { ann: ['move', 'run'], amy: ['move'] },
    ]);
  });

  it('slow-fire: is left out of Focus and of readying a shot', () => {
    const game = () => range('slow-fire rapid-shot', '', { a: { amy: { at: [14, 10] } } });
    expect([game().can('ann', 'rapid-shot'), game().act(['amy', 'ann'], 'focus').can('ann', 'shoot', 'bob')]).toEqual([
      false,
      true,
    ]);
  });

  it('summoned: each newcomer may be put beside an enemy of its own', () => {
    const imp = 'status:held-back summoned/human';
    const game = scene({ ann: { at: [10, 10] }, imp, ink: imp }, { bob: { at: [7, 10] }, cat: { at: [13, 10] } }).act(
      'ann',
      'summon',
      [10, 8],
      { imp: 'bob', ink: 'cat' },
    );
    expect([game.at('imp'), game.at('ink')]).toEqual([
      [8, 10],
      [12, 10],
    ]);
  });
});

describe('in a preview', () => {
  it('state-burning: is warned of before any Action or the end, and counted in the odds', () => {
    const LETHAL = ['ann is Burning, and will take lethal damage.'];
    const game = standOff('=burning');
    expect(game.preview('ann', 'move', [10, 8])).toMatchObject({ verb: 'Move', warnings: LETHAL });
    expect([
      game.preview('ann', 'focus').warnings,
      game.preview(undefined, 'end').warnings,
      game.preview('ann', 'extinguish'),
    ]).toEqual([LETHAL, LETHAL, undefined]);
    expect(brawl('=burning').preview('ann', 'fight', 'bob').chances.at(-1)).toEqual({
      label: 'ann destroyed',
      chance: expect.closeTo(1, 9),
      tone: 'bad',
    });
  });
});
