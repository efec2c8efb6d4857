import { describe, expect, it } from 'vitest';
import { orders } from '..';
import { across, COVER, duel, north, WALL } from '../testing';

const TOUGH = { w: 3, arm: 5 };
const MARKED = { conditions: ['targeted'] };

it.each([
  ['trait-light-multi-burst: three of AP', 'light-multi/ap', [1, 20, 20, 20], 'ann 3@15', 'ARM 11 x1'],
  ['trait-light-multi-burst: or of Shock', 'light-multi/shock', [1, 20, 20, 20], 'ann 3@15', 'ARM 9 x1'],
  ['trait-light-multi-anti-materiel: one of DA', 'light-multi/da', [1, 20, 20], 'ann 1@15', 'ARM 9 x2'],
  ['trait-medium-multi-anti-tank: its Burst of AP', 'medium-multi/ap', [1, 20, 20], 'ann 2@12', 'ARM 13 x1'],
  ['trait-medium-multi-anti-materiel: its Burst of DA', 'medium-multi/da', [1, 20, 20, 20], 'ann 2@12', 'ARM 11 x2'],
  ['trait-heavy-multi-burst: four of AP', 'heavy-multi/ap', [1, 20, 20, 20, 20], 'ann 4@12', 'ARM 13 x1'],
  ['trait-heavy-multi-burst: or of Shock', 'heavy-multi/shock', [1, 20, 20, 20, 20], 'ann 4@12', 'ARM 11 x1'],
  ['trait-heavy-multi-anti-materiel: one of EXP', 'heavy-multi/exp', [1, 20, 20, 20], 'ann 1@12', 'ARM 11 x3'],
])('%s', (_, weapon, faces, roll, save) => {
  const game = duel({ items: weapon.split('/')[0] }, TOUGH).shoot(faces, undefined, { weapon });
  expect([...game.rolls, ...game.saves]).toEqual([roll, save]);
});

it('trait-multi-suppressive: only in Burst Mode', () => {
  expect(duel({ items: 'light-multi heavy-multi medium-multi' }).form('ann', 'suppress').weapon).toEqual([
    'light-multi/ap',
    'light-multi/shock',
    'heavy-multi/ap',
    'heavy-multi/shock',
  ]);
});

it('trait-aro: it is offered only in a reaction', () => {
  const game = duel({ items: 'snap-gun rifle' }, { items: 'snap-gun' });
  expect([game.form('ann', 'shoot', 'bob').weapon, game.act('ann', 'idle').panel.bob]).toEqual([
    ['rifle'],
    expect.arrayContaining(['shoot snap-gun']),
  ]);
});

it('trait-disposable: every declaration spends a use, hit or miss', () => {
  const game = duel({ items: 'rocket rifle' })
    .shoot([20], undefined, { weapon: 'rocket' })
    .shoot([20], undefined, { weapon: 'rocket' });
  expect([game.rolls, game.form('ann', 'shoot', 'bob').weapon]).toEqual([['ann 1@15'], ['rifle']]);
});

it('trait-technical-weapon: rolls WIP with a shot’s MODs', () => {
  expect(duel({ items: 'designator', wip: 15 }, {}, COVER).value('ann', 'shoot', 'bob')).toBe(15);
});

it('trait-throwing-weapon: rolls PH', () => {
  expect(duel({ items: 'grenade', ph: 16 }).value('ann', 'shoot', 'bob')).toBe(13);
});

it('trait-state: a hit gives the state with no save', () => {
  expect(duel({ items: 'designator' }).shoot([1, 20]).condition('bob')).toBe('1 targeted');
});

it('targeted: +3 to shots and hacks until the turn ends', () => {
  const game = duel({ items: 'designator deck' }, { at: north(6), type: 'remote' }).shoot([1, 20]);
  expect([
    game.value('ann', 'shoot', 'bob'),
    game.value('ann', 'hack', 'bob', { weapon: 'hack-lock' }),
    game.endTurn().condition('bob'),
  ]).toEqual([19, 16, '1']);
});

describe('Templates', () => {
  const caught = (items, cat, bob = {}) =>
    duel({ items }, { at: north(4), ...bob }, { b: { cat: { at: cat, silhouette: 2 } } })
      .preview('ann', 'shoot', 'bob')
      .hits.includes('cat');

  it('template-small-teardrop: 8.4 inches long and 2 wide', () => {
    expect([north(8.3), north(8.5), [11.9, 18.4], [12.1, 18.4]].map((at) => caught('torch', at))).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  it('template-large-teardrop: 10.2 inches long and 3 wide', () => {
    expect([north(10.1), north(10.3), [12.4, 19.7], [12.6, 19.7]].map((at) => caught('flamer', at))).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  it('template-circular: 4.72 inches across, on the target', () => {
    expect([13.3, 13.4].map((x) => caught('grenade', [x, north(4)[1]]))).toEqual([true, false]);
  });

  it('trait-direct-template: hits with no roll; a Dodge avoids it, and shooting back does not', () => {
    const torch = (faces, reaction) => duel({ items: 'torch', w: 2 }, { at: north(5) }).shoot(faces, reaction);
    expect([
      torch([1]).condition('bob'),
      torch([10], 'dodge').condition('bob'),
      torch([11, 1], 'dodge').condition('bob'),
    ]).toEqual(['unconscious', '1', 'unconscious']);
    const both = torch([5, 1, 1], 'shoot rifle');
    expect([both.rolls, both.condition('ann'), both.condition('bob')]).toEqual([['bob 1@15'], '1', 'unconscious']);
  });

  const pair = (options) => duel({ items: 'scattergun' }, {}, { b: { cat: { at: [10.9, 26] } }, ...options });

  it('trait-impact-template: one roll, opposed by each trooper under it', () => {
    const game = pair().play(['ann', 'shoot', 'bob'], [6, 9, 3, 1], { bob: 'dodge', cat: 'dodge' });
    expect([game.rolls, game.condition('bob'), game.condition('cat')]).toEqual([
      ['ann 1@12 v bob 1@10', 'ann 1@12 v cat 1@10'],
      '1',
      'unconscious',
    ]);
  });

  it('template-critical: only the main target loses its save', () => {
    const game = pair().play(['ann', 'shoot', 'bob'], [12, 9, 20], { cat: 'dodge' });
    expect([game.condition('bob'), game.condition('cat'), game.saves]).toEqual(['unconscious', '1', ['ARM 13 x1']]);
  });

  it('template-no-cover: cover counts against the roll, but not for the save', () => {
    const game = duel({ items: 'scattergun' }, {}, COVER).shoot([1, 20]);
    expect([game.rolls, game.saves]).toEqual([['ann 1@9'], ['ARM 13 x1']]);
  });

  it('template-allies: not even an Unconscious one, or an enemy impersonator', () => {
    const others = [
      { a: { amy: { at: [12, 22], wounds: 0, prone: true } } },
      { b: { cat: { at: [12, 22], skills: 'impersonation' } } },
    ];
    for (const options of others)
      expect(duel({ items: 'grenade' }, {}, options).verdict('ann', 'shoot', 'bob')).toBe(
        'The Template would touch an ally.',
      );
  });

  it('trait-intuitive-attack: plain WIP at a marker, once a turn', () => {
    const game = duel({ items: 'torch' }, { at: north(5), skills: 'to-camouflage' });
    expect(game.play(['ann', 'intuitive', 'bob'], [14]).verdict('ann', 'intuitive', 'bob')).toMatch(
      /tried that target/,
    );
    game.endTurn(2).play(['ann', 'intuitive', 'bob'], [12, 1]);
    expect([game.rolls, game.condition('bob')]).toEqual([['ann 1@13'], 'unconscious']);
  });

  it('trait-speculative-fire: over a wall at -6, centred anywhere that covers the target', () => {
    const game = duel(
      { items: 'grenade', ph: 14 },
      { at: north(7) },
      { ...WALL, b: { cat: { at: [14.5, north(7)[1]] } } },
    );
    expect([game.value('ann', 'speculative', 'bob'), game.preview('ann', 'speculative', [12.4, 18.5]).hits]).toEqual([
      11,
      ['bob', 'cat'],
    ]);
    const roofed = { terrain: { ...WALL.terrain, floors: [{ at: [4, 7, 2], kind: 'full' }] } };
    expect(duel({ items: 'grenade' }, { at: north(7) }, roofed).verdict('ann', 'speculative', 'bob')).toMatch(/roof/);
  });

  it('targeted-speculative: +3 in place of the -6', () => {
    expect(
      duel({ items: 'grenade', ph: 14 }, { at: north(7), ...MARKED }, WALL).value('ann', 'speculative', 'bob'),
    ).toBe(20);
  });
});

describe('Guided fire', () => {
  const GUIDED = ['ann', 'guided', 'bob'];

  it('trait-guided: one die at BS+6 at a Targeted enemy, whatever hides it', () => {
    expect(duel({ items: 'seeker' }, {}, WALL).verdict(...GUIDED)).not.toBe('legal');
    expect(duel({ items: 'seeker' }, { ...MARKED, skills: 'mimetism' }, WALL).play(GUIDED, [20]).rolls).toEqual([
      'ann 1@18',
    ]);
  });

  it('trait-guided-opposed: by a Dodge under a Template, or by one who sees the shooter', () => {
    expect(duel({ items: 'seeker' }, MARKED, WALL).play(GUIDED, [20, 20], { bob: 'dodge' }).rolls).toEqual([
      'ann 1@18 v bob 1@7',
    ]);
    expect(duel({ items: 'dart' }, MARKED).play(GUIDED, [20, 20], { bob: 'shoot rifle' }).rolls).toEqual([
      'ann 1@18 v bob 1@15',
    ]);
    expect(duel({ items: 'dart' }, MARKED, WALL).act(...GUIDED).panel).toEqual({});
  });

  it('trait-guided-limit: five in a turn', () => {
    const game = duel({ items: 'dart' }, MARKED, WALL);
    for (let shot = 0; shot < 5; shot++) game.play(GUIDED, [20]);
    expect(game.verdict(...GUIDED)).toMatch(/Only 5/);
  });

  it('ecm: -6', () => {
    expect(duel({ items: 'dart' }, { ...MARKED, skills: 'ecm' }, WALL).value(...GUIDED)).toBe(12);
  });

  it('hack-divert: -3 for each hacker, however far away', () => {
    const b = { cat: { at: [50, 60], facing: 0, items: 'deck' }, dan: { at: [55, 60], facing: 0, items: 'deck' } };
    expect(
      duel({ items: 'dart' }, MARKED, { ...WALL, b }).play(GUIDED, [20], { cat: 'divert', dan: 'divert' }).rolls,
    ).toEqual(['ann 1@12']);
  });
});

describe('smoke', () => {
  const cloud = (reflective = false) => ({
    state: { smoke: [{ at: { x: 10.5, y: 16, z: 0 }, reflective, lastTurn: 1 }] },
  });

  it('trait-targetless: thrown at any spot in sight, with only the range MOD', () => {
    const game = duel({ items: 'smoke' }, {}, WALL);
    expect([game.value('ann', 'smoke', [14, 12]), game.verdict('ann', 'smoke', [10.5, 18])]).toEqual([
      13,
      'It cannot see that spot.',
    ]);
  });

  it('ammo-smoke: blocks sight until the turn ends, if the throw succeeds', () => {
    const thrown = (face) => duel({ items: 'smoke rifle' }).play(['ann', 'smoke', [10.5, 16]], [face]);
    expect([thrown(13).verdict('ann', 'shoot', 'bob'), thrown(14).verdict('ann', 'shoot', 'bob')]).toEqual([
      'Smoke blocks its line of fire.',
      'legal',
    ]);
    expect(thrown(13).endTurn().verdict('bob', 'shoot', 'ann')).toBe('legal');
  });

  it('trait-dodge: the throw opposes a shot that it would cut off, but not a visor’s or one beside it', () => {
    const thrown = (at, faces, bob) =>
      duel({ items: 'smoke', w: 2 }, bob).play(['ann', 'smoke', at], faces, { bob: 'shoot rifle' });
    const outcomes = [
      thrown([10.5, 14], [9, 5]),
      thrown([10.5, 14], [5, 9, 1]),
      thrown([10.5, 14], [9, 5, 1], { skills: 'visor-2' }),
      thrown([16, 12], [9, 5, 1]),
    ];
    expect(outcomes.map((game) => [game.condition('ann'), game.state.smoke.length])).toEqual([
      ['2', 1],
      ['1', 0],
      ['1', 1],
      ['1', 1],
    ]);
  });

  it('smoke-response: whoever is shot through it answers at -6', () => {
    const shot = (reaction) =>
      duel({ skills: 'visor-2', items: 'normal' }, {}, cloud()).shoot([20, 20], reaction).rolls;
    expect([shot('shoot rifle'), shot('dodge')]).toEqual([['ann 1@15 v bob 1@9'], ['ann 1@15 v bob 1@4']]);
  });

  it('trait-reflective: it blinds a visor too', () => {
    expect(duel({ skills: 'visor-2' }, {}, cloud(true)).verdict('ann', 'shoot', 'bob')).toBe(
      'Smoke blocks its line of fire.',
    );
    expect(duel({ items: 'mirror-smoke' }).play(['ann', 'smoke', [10.5, 16]], [1]).state.smoke).toMatchObject([
      { reflective: true },
    ]);
  });

  const values = (skills) =>
    ['mimetism', 'to-camouflage'].map((hiding) =>
      duel(
        { skills },
        { skills: hiding, marker: null },
        { terrain: { areas: [{ at: [4, 6, 1], kind: 'woods' }] } },
      ).value('ann', 'shoot', 'bob'),
    );

  it('visor-1: ignores 3 of camouflage and area terrain, but not smoke', () => {
    expect([values(''), values('visor-1')]).toEqual([
      [9, 6],
      [15, 12],
    ]);
    expect(duel({ skills: 'visor-1' }, {}, cloud()).verdict('ann', 'shoot', 'bob')).toBe(
      'Smoke blocks its line of fire.',
    );
  });

  it('visor-2: ignores them all', () => {
    expect([values('visor-2'), duel({ skills: 'visor-2' }, {}, cloud()).value('ann', 'shoot', 'bob')]).toEqual([
      [15, 15],
      15,
    ]);
  });
});

describe('scenery', () => {
  const pieceIn = (game, label) => orders.tokens(game.match).find((token) => token.label.startsWith(label)).id;
  const oneOf = (kind) => ({ terrain: { barriers: across(kind, 5, 4, 4) } });

  it('trait-anti-materiel: only such a weapon hurts a door, which has ARM 2 and STR 1', () => {
    const game = duel({ items: 'rifle breacher' }, {}, oneOf('door'));
    const door = pieceIn(game, 'Door');
    expect(game.form('ann', 'demolish', door).weapon).toEqual(['breacher']);
    expect([game.play(['ann', 'demolish', door], [1, 20, 13]).saves, game.verdict('ann', 'shoot', 'bob')]).toEqual([
      ['ARM 14 x1'],
      'legal',
    ]);
  });

  it('ammo-da-scenery: DA dents a wall of ARM 8', () => {
    const game = duel({ items: 'da' }, {}, oneOf('wall'));
    expect([game.play(['ann', 'demolish', pieceIn(game, 'Wall')], [1, 5, 6]).saves, game.log.at(-1)]).toEqual([
      ['ARM 6 x2'],
      'The wall is damaged',
    ]);
  });

  it('scenery-destroyed: the second point of STR brings it down, for sight and movement', () => {
    const game = duel({ items: 'da' }, {}, oneOf('wall'));
    const wall = pieceIn(game, 'Wall');
    expect(game.play(['ann', 'demolish', wall], [1, 5, 6]).verdict('ann', 'shoot', 'bob')).toBe('No line of fire.');
    game.play(['ann', 'demolish', wall], [15, 20]);
    expect([
      game.verdict('ann', 'shoot', 'bob'),
      game.verdict('ann', 'run', [10.5, 18.4]),
      orders.battlefield(game.match).barriers,
    ]).toEqual(['legal', 'legal', []]);
  });
});

it('trait-guided-limit: each member of a Coordinated Order counts', () => {
  const options = { ...WALL, a: { amy: { at: [12, 10.5], items: 'dart' } }, state: { turn: { guided: 4 } } };
  expect(duel({ items: 'dart' }, MARKED, options).play([['ann', 'amy'], 'guided', 'bob'], [20]).rolls).toEqual([
    'ann 1@18',
  ]);
});

it('trait-guided: Suppressive Fire does not modify it', () => {
  const game = duel({ items: 'dart' }, { ...MARKED, suppressing: 'rifle' });
  expect(game.play(['ann', 'guided', 'bob'], [20, 20, 20, 20], { bob: 'shoot rifle' }).rolls).toEqual([
    'ann 1@18 v bob 3@12',
  ]);
});

it('trait-multi-suppressive: either ammunition of the Burst Mode keeps it up', () => {
  const game = duel({}, { items: 'light-multi', suppressing: 'light-multi/ap' });
  expect(game.play(['ann', 'idle'], [20, 20, 20], { bob: 'shoot light-multi/shock' }).rolls).toEqual(['bob 3@12']);
});

it('trait-dodge: it covers an ally, and is not suggested against a visor', () => {
  const covered = (ann) => duel({ items: 'normal', ...ann }, {}, { b: { cat: { at: [12, 20], items: 'smoke' } } });
  expect(covered().play(['ann', 'shoot', 'bob'], [3, 9], { cat: 'smoke smoke' }).rolls).toEqual([
    'ann 1@15 v cat 1@13',
  ]);
  expect([{}, { skills: 'visor-2' }].map((ann) => covered(ann).act('ann', 'idle').panel.cat[0])).toEqual([
    'smoke smoke',
    'dodge',
  ]);
});

it('coordinated-order: each member picks its own weapon', () => {
  const game = duel({ items: 'normal' }, TOUGH, { a: { amy: { at: [12, 10.5], items: 'da normal' } } });
  expect(game.play([['ann', 'amy'], 'shoot', 'bob', { 'weapon-amy': 'normal' }], [20, 1, 20]).saves).toEqual([
    'ARM 9 x1',
  ]);
});
