// Unless a test says otherwise, ann has MOV 6 and stands at 10, 10.
import { describe, expect, it } from 'vitest';
import {
  barriers,
  belt,
  brawl,
  EVERY_COLUMN,
  merged,
  range,
  scene,
  standOff,
  wallWith,
  withAndWithout,
} from '../testing';

const field = (ann = '', options = {}) => brawl(ann, { at: [30, 30] }, options);
/** The furthest that a model gets due north, to the half inch. */
function furthest(game, offer = 'move', id = 'ann') {
  const [x, y] = game.at(id);
  const ends = Array.from({ length: 30 }, (_, half) => [x, y + half / 2 + 0.5]).filter((end) =>
    game.can(id, offer, end),
  );
  return Math.max(0, ...ends.map((end) => game.preview(id, offer, end).ghosts[0].body.at.y - y));
}
const reach = (ann) =>
  [6, 7, 8, 9, 10, 11].findLast((gap) => standOff(ann, { at: [10, 11 + gap] }).can('ann', 'charge', 'bob'));
const LOW_WALL = { barriers: barriers('low-wall', 4, EVERY_COLUMN) };
const roofAt = (level) => ({ floors: [{ at: [4, 4, level], kind: 'full' }] });
const LANE = {
  barriers: [3, 4].flatMap((col) => [3, 4, 5, 6, 7].map((row) => ({ at: [col, row, 1], edge: 'E', kind: 'wall' }))),
};
/** A model's way north from 10.5, 10 is filled by these. */
const plug = (word) => ({ terrain: LANE, b: { cat: { at: [10.5, 13], has: `base:giant ${word}` } } });

describe('moving', () => {
  it('action-move: up to MOV, and never into contact', () => {
    expect([furthest(field()), field().act('ann', 'move', [13, 14]).at('ann')]).toEqual([6, [13, 14]]);
    expect(standOff().act('ann', 'move', [10, 14]).can('ann', 'fight', 'bob')).toBe(false);
  });

  it('two-actions: and only one of them a Combat Action', () => {
    const game = range().roll(1).shoot();
    expect([game.can('ann', 'shoot', 'bob'), game.act('ann', 'move', [10, 9]).can('ann', 'move', [10, 8])]).toEqual([
      false,
      false,
    ]);
  });

  it('action-run: only after a Move', () => {
    expect([
      field().verdict('ann', 'run', [10, 12]),
      field().act('ann', 'move', [10, 9]).verdict('ann', 'run', [10, 12]),
    ]).toEqual(['A Run must follow a Move.', 'legal']);
  });

  it('run-bonus: adds 2 inches', () => {
    expect(furthest(field().act('ann', 'move', [10, 9]), 'run')).toBe(8);
  });

  it('action-charge: snaps flush into contact, once, and makes no attack', () => {
    const game = standOff({ at: [11.3, 10] }, '', { b: { cat: { at: [14, 14] } } }).charge();
    expect([game.at('ann'), game.rolls, game.verdict('ann', 'charge', 'cat')]).toEqual([
      [10, 14],
      [],
      'It has already Charged.',
    ]);
    expect(standOff().act('ann', 'charge', [11.2, 15.1]).at('ann')).toEqual([11, 15]);
  });

  it('charge-bonus: adds 2 inches', () => {
    expect(reach('')).toBe(8);
  });

  it('mounted: adds 4 to a Charge, and nothing to a Run', () => {
    expect([reach('mounted'), furthest(field('mounted').act('ann', 'move', [10, 9]), 'run')]).toEqual([10, 8]);
  });

  it('disengage: needs a check, and a failure wastes the Action', () => {
    const game = brawl().roll(3).act('ann', 'move', [10, 6]);
    expect([
      game.at('ann'),
      game.roll(4).act('ann', 'run', [10, 6]).at('ann'),
      game.can('ann', 'run', [10, 5]),
    ]).toEqual([[10, 10], [10, 6], false]);
  });

  it('raider: +2 to get away', () => {
    expect(withAndWithout('raider', (word) => brawl(word).roll(2).act('ann', 'move', [10, 6]).at('ann'))).toEqual([
      [10, 6],
      [10, 10],
    ]);
  });

  it('musician: +1 MOV for its Troop and itself, but not in the air', () => {
    expect(
      withAndWithout('musician', (word) => furthest(field('', { a: { amy: { at: [5, 5], has: word } } }))),
    ).toEqual([7, 6]);
    expect([furthest(field('musician')), furthest(field('musician flyer special8 layer:flying'))]).toEqual([7, 8]);
  });

  it('musician-equipment: +1 MOV while its bearer lives, and no more with a Musician', () => {
    const led = (ann, amy) => furthest(field(ann, { a: { amy: { at: [5, 5], has: `is:instrument ${amy}` } } }));
    expect([led('', ''), led('musician', ''), led('', 'status:destroyed')]).toEqual([7, 7, 6]);
  });
});

describe('terrain', () => {
  it('rough-terrain: costs double', () => {
    expect(furthest(field('', { terrain: belt('rubble', 5, 6) }))).toBe(4);
  });

  it('cross-obstacle: a low wall costs 2, and so does a window, for a Standard base', () => {
    expect(furthest(field('', { terrain: LOW_WALL }))).toBe(4);
    expect(
      ['', 'base:cavalry'].map((base) =>
        field({ at: [10.5, 10], has: base }, { terrain: wallWith('window') }).can('ann', 'move', [10.5, 14]),
      ),
    ).toEqual([true, false]);
  });

  it('increase-elevation: costs an inch for each gained', () => {
    const terrain = { ramps: [{ at: [4, 5, 1], rises: 'N' }], floors: [{ at: [4, 6, 2], kind: 'full' }] };
    expect(
      [8, 9].map((mov) => field({ at: [10.5, 10], has: `mov${mov}` }, { terrain }).can('ann', 'move', [10.5, 16, 3])),
    ).toEqual([false, true]);
  });

  it('ladder: 3 inches a level, and not for Cavalry', () => {
    const terrain = { ladders: [{ at: [4, 4, 1], edge: 'N' }], floors: [{ at: [4, 5, 2], kind: 'full' }] };
    expect(
      ['mov6', 'mov5', 'mov12 base:cavalry'].map((ann) =>
        field({ at: [9.64, 10.5], has: ann }, { terrain }).can('ann', 'move', [9.64, 13.2, 3]),
      ),
    ).toEqual([true, false, false]);
  });

  it('falling: 1 damage for each 3 inches after the first 3', () => {
    const fall = (level, word = '') =>
      field({ at: [10.5, 10.5, 3 * level - 3], has: `tracks4 ${word}` }, { terrain: roofAt(level) })
        .act('ann', 'move', [10.5, 14])
        .condition('ann');
    expect([fall(2), fall(3), fall(4), fall(4, 'damage-reduction/1'), fall(4, 'hover')]).toEqual([
      '0',
      '1',
      '2',
      '1',
      '0',
    ]);
  });

  it('door: takes an Action to open, blocks a Giant, and never shuts on a base', () => {
    const doorway = (ann, more, a) => field(merged({ at: [10.5, 11.3] }, ann), { terrain: wallWith('door', more), a });
    const use = (game) => [
      'ann',
      'door',
      game.match.decision.offers('ann').find(({ id }) => id === 'door').targets[0].model,
    ];
    const game = doorway('');
    expect([game.can('ann', 'move', [10.5, 15]), game.act(...use(game)).can('ann', 'move', [10.5, 15])]).toEqual([
      false,
      true,
    ]);
    expect(doorway({ at: [10.5, 10], has: 'base:giant' }, { door: 'open' }).can('ann', 'move', [10.5, 15])).toBe(false);
    const held = doorway({ at: [11.3, 11.3] }, { door: 'open' }, { amy: { at: [10.25, 12] } });
    expect(held.verdict(...use(held))).toBe('A model stands in the doorway.');
  });

  it('lets only the Short and Swarms through a ductway', () => {
    expect(
      ['short', 'swarm', ''].map((word) =>
        field({ at: [10.5, 10], has: word }, { terrain: wallWith('ductway') }).can('ann', 'move', [10.5, 14]),
      ),
    ).toEqual([true, true, false]);
  });
});

describe('ways of moving', () => {
  const passes = (ann, options) => field({ at: [10.5, 10], has: ann }, options).can('ann', 'move', [10.5, 15.9]);

  it('blink: goes straight to anywhere that a walk reaches, with no bonus to Charge or Run', () => {
    expect(
      withAndWithout('blink', (word) => passes(word, { terrain: { barriers: barriers('wall', 4, [2, 3, 4, 5, 6]) } })),
    ).toEqual([true, false]);
    expect([passes('blink', plug('')), passes('blink', { terrain: wallWith() })]).toEqual([true, false]);
    expect(field({ at: [10.5, 7], has: 'blink' }, { terrain: roofAt(2) }).can('ann', 'move', [10.5, 10.5, 3])).toBe(
      false,
    );
    expect([reach('blink mounted'), furthest(field('blink').act('ann', 'move', [10, 9]), 'run')]).toEqual([6, 6]);
  });

  it('blink-disengage: needs no check', () => {
    expect(withAndWithout('blink', (word) => brawl(word).roll(1).act('ann', 'move', [10, 6]).at('ann'))).toEqual([
      [10, 6],
      [10, 10],
    ]);
  });

  it('hover: pays nothing for terrain and passes over models, but not walls', () => {
    expect(withAndWithout('hover', (word) => passes(word, { terrain: { ...LOW_WALL, ...belt('water', 5) } }))).toEqual([
      true,
      false,
    ]);
    expect([passes('hover', plug('')), passes('', plug('')), passes('hover', { terrain: wallWith() })]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('leap: clears low walls and smaller models in one straight line', () => {
    expect(withAndWithout('leap', (word) => passes(word, { terrain: LOW_WALL }))).toEqual([true, false]);
    const over = (ann, cat) => passes(`base:large ${ann}`, { terrain: LANE, b: { cat: { at: [10.5, 13], has: cat } } });
    expect([
      over('leap', ''),
      over('', ''),
      over('leap', 'base:large'),
      passes('leap', { terrain: wallWith() }),
    ]).toEqual([true, false, false, false]);
  });

  it('non-corporeal: passes walls, and only the enemies that are Undead or as it is', () => {
    expect(
      withAndWithout('non-corporeal', (word) => passes(word, { terrain: { ...wallWith(), ...belt('woods', 5) } })),
    ).toEqual([true, false]);
    const through = (word) => passes('non-corporeal', { b: { cat: { at: [10.5, 13], has: `base:giant ${word}` } } });
    expect(['', 'undead', 'non-corporeal'].map(through)).toEqual([false, true, true]);
    expect(field('non-corporeal', { terrain: wallWith() }).act('ann', 'move', [10, 12]).at('ann')[1]).not.toBe(12);
  });

  it.each([
    ['flyer', 'flying'],
    ['burrow', 'burrowed'],
  ])('%s: enters its layer for half its Special MOV, uses all of it there, and leaves for nothing', (word, layer) => {
    const game = (own) => field(`special10 ${own}`, { terrain: wallWith() });
    expect(withAndWithout(word, (own) => furthest(game(own), 'rise'))).toEqual([5, 0]);
    const aloft = game(word).act('ann', 'rise', [10, 15]);
    expect([aloft.model('ann').layer, furthest(aloft, 'run'), furthest(game(`${word} layer:${layer}`))]).toEqual([
      layer,
      12,
      10,
    ]);
    expect(aloft.act('ann', 'land', [10, 27]).model('ann').layer).toBe('ground');
    const charged = standOff(`special10 ${word} layer:${layer}`, { at: [10, 23] }).charge();
    expect([charged.model('ann').layer, charged.can('ann', 'fight', 'bob')]).toEqual(['ground', true]);
  });

  it('state-flying: is out of reach of the ground, and in plain sight under open sky', () => {
    const FLYING = 'flyer special10 layer:flying';
    expect([
      standOff('', FLYING).verdict('ann', 'charge', 'bob'),
      brawl('', FLYING).can('ann', 'fight', 'bob'),
      brawl(FLYING, FLYING).can('ann', 'fight', 'bob'),
    ]).toEqual(['bob is Flying.', false, true]);
    expect(range('', FLYING, { terrain: wallWith() }).roll(1).shoot().rolls).toEqual(['ann>bob 6+']);
    expect([
      range('', FLYING, { terrain: roofAt(2) }).can('ann', 'shoot', 'bob'),
      field('flyer special10', { terrain: roofAt(2) }).verdict('ann', 'rise', [10, 14]),
    ]).toEqual([false, 'It needs open sky.']);
  });

  it('state-burrowed: neither sees nor is seen, and is entered at ground level', () => {
    const BURROWED = 'burrow special10 layer:burrowed';
    expect([range('', BURROWED).can('ann', 'shoot', 'bob'), range(BURROWED).can('ann', 'shoot', 'bob')]).toEqual([
      false,
      false,
    ]);
    expect(
      field({ at: [10, 10, 3], has: 'burrow special10' }, { terrain: roofAt(2) }).verdict('ann', 'rise', [10, 14]),
    ).toBe('It must be at ground level.');
  });
});

describe('Troop gestures', () => {
  const ranks = (letter, y, depth) =>
    Object.fromEntries(
      [...'abcdefghij'].map((each, nth) => [
        `${letter}-${each}`,
        { at: [10 + (nth % 5), y + depth * Math.floor(nth / 5)] },
      ]),
    );
  const TEN = Object.keys(ranks('sword', 10, -1));
  const battle = (y, more) => scene(ranks('sword', 10, -1), { ...ranks('orc', y, 1), ...more });

  it('moves ten in ranks, as far as they can go, for one Action each', () => {
    const game = battle(30).act(TEN, 'move', [12, 25]);
    expect(TEN.map((id) => Math.round(game.at(id)[1])).sort()).toEqual([...Array(5).fill(15), ...Array(5).fill(16)]);
    expect(Object.values(game.state.activation.actions)).toEqual(Array(10).fill(['move']));
  });

  it('lets one take a place of its own', () => {
    const game = battle(30).give({
      actor: TEN[0],
      group: TEN,
      offer: 'move',
      at: { x: 12, y: 14, z: 0 },
      places: { 'sword-a': { x: 6, y: 12, z: 0 } },
    });
    expect(game.at('sword-a')).toEqual([6, 12]);
  });

  it('charges ten along the enemy’s line, then suggests their one Fight', () => {
    const game = battle(13).act(TEN, 'charge', 'orc-c');
    const { suggested } = game.match.decision.choice;
    const form = game.form(suggested.actor, 'fight', suggested.target);
    expect([suggested.offer, Object.keys(form).length]).toEqual(['fight', 10]);
    expect(new Set(Object.values(form).map(([first]) => first)).size).toBeGreaterThanOrEqual(5);
    expect(game.roll(...Array(20).fill(1)).give(suggested).asked).toEqual(['b strike-back']);
  });

  it('leaves out of a group’s Move those in contact, and replans when one fails to get away', () => {
    const game = brawl('', '', { a: { amy: { at: [13, 8] } } }).act(['ann', 'amy'], 'move', [13, 5]);
    expect([game.at('ann'), game.rolls, game.can('ann', 'focus')]).toEqual([[10, 10], [], true]);
    const caught = brawl('', '', { a: { amy: { at: [11, 10] } } })
      .roll(4, 3)
      .act(['ann', 'amy'], 'move', [10, 6]);
    expect(['ann', 'amy'].map((id) => caught.at(id)[1]).sort()).toEqual([10, 6]);
  });

  it('focuses all that can', () => {
    const game = brawl('', 'ma0', { a: { amy: { at: [11, 11] }, ava: { at: [9, 11], has: 'mindless' } } }).act(
      ['ann', 'amy', 'ava'],
      'focus',
    );
    expect(game.roll(1, 1, 1).fight().rolls).toEqual(['ann>bob 5+', 'amy>bob 5+', 'ava>bob 7+']);
  });
});
