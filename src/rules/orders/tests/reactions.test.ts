import { describe, expect, it } from 'vitest';
import { ANN, across, BESIDE, BOB, brawl, COVER, duel, north, WALL } from '../testing';

/** Bob is 5 inches from Ann, with his back to her. */
const unaware = (ann = {}, bob = {}, options = {}) => duel(ann, { at: north(5), facing: 0, ...bob }, options);
/** A doorless gap in a long wall, which Ann's walk east crosses in Bob's sight. */
const GAP = { terrain: { barriers: [...across('wall', 4, 1, 3), ...across('wall', 4, 5, 9)] } };
const crossing = (ann = {}) => duel({ at: [7.5, 11.3], mov: [6, 4], ...ann }, {}, GAP);

it('order-structure: one Short skill at most, and nothing with an Entire Order', () => {
  const game = duel().act('ann', 'shoot', 'bob').react();
  expect([
    game.verdict('ann', 'shoot', 'bob'),
    game.verdict('ann', 'suppress'),
    game.verdict('ann', 'move', [12, 10]),
  ]).toEqual(['An Order holds only one Short skill.', 'That takes an Entire Order.', 'legal']);
  expect(duel().act('ann', 'suppress').react().asks).toBe('a order');
});

it('simultaneous: a trooper that is killed still shoots, and finishes its move', () => {
  const game = duel({ items: 'normal' }, {}, { b: { cat: { at: [14, 21] } } }).roll(15, 15);
  game.act('ann', 'shoot', 'bob').react({ cat: 'shoot rifle' }).act('ann', 'move', [8, 10.5]).end();
  expect([game.condition('ann'), game.condition('bob'), game.at('ann')]).toEqual([
    'unconscious',
    'unconscious',
    [8, 10.5],
  ]);
});

describe('aro-lof: from sight of any point of the path', () => {
  it('although both ends are hidden', () => {
    expect(crossing().act('ann', 'idle').panel).toEqual({});
    expect(crossing().act('ann', 'move', [13.5, 11.3]).kinds('bob')).toBe('alert dodge pass reset shoot');
  });

  it('is previewed by colouring the route and marking who could react', () => {
    const { paths, threats, verb } = crossing().preview('ann', 'move', [13.5, 11.3]);
    expect([paths.map(({ tone }) => tone), threats, verb]).toEqual([['good', 'bad', 'good'], ['bob'], undefined]);
  });

  it('is one panel for all, with a sensible reaction picked', () => {
    const b = { cat: { at: [14, 60], bs: 7 }, dan: { at: [6, 12], facing: 270 } };
    const { decision } = duel({}, {}, { b }).act('ann', 'idle').match;
    expect(decision.judge(decision.choice.suggested).answer.rows).toEqual({
      bob: 'shoot rifle',
      cat: 'dodge',
      dan: 'change-facing',
    });
  });
});

it('aro-zoc: within 8 inches, through walls', () => {
  const kinds = (inches) =>
    duel({}, { at: north(inches) }, WALL)
      .act('ann', 'idle')
      .kinds('bob');
  expect([kinds(8), kinds(8.02)]).toEqual(['alert change-facing pass reset', '']);
});

it('aro-second-skill: it is gained late, but never twice', () => {
  expect(crossing().act('ann', 'idle').act('ann', 'move', [11, 11.3]).asks).toBe('b react');
  expect(duel().act('ann', 'idle').react().act('ann', 'move', [11, 11]).asks).toBe('a order');
});

it('aro-template: an unseen Template can be Dodged at -3', () => {
  const game = duel({ items: 'scattergun' }, { facing: 0 }).roll(6, 7).act('ann', 'shoot', 'bob');
  expect(game.kinds('bob')).toBe('dodge pass');
  expect([game.react({ bob: 'dodge' }).end().rolls, game.condition('bob')]).toEqual([['ann 1@12 v bob 1@7'], '1']);
});

it('idle: does nothing, and draws reactions', () => {
  const game = duel().play(['ann', 'idle'], [15], { bob: 'shoot rifle' });
  expect([game.condition('ann'), game.state.turn.pool]).toEqual(['unconscious', 8]);
});

it('dodge: one die is compared with each attack', () => {
  const game = duel({ w: 3 }, {}, { b: { cat: { at: [14, 21] } } }).play(['ann', 'dodge'], [7, 5, 9, 1], {
    bob: 'shoot rifle',
    cat: 'shoot rifle',
  });
  expect([game.rolls, game.condition('ann')]).toEqual([['bob 1@15 v ann 1@10', 'cat 1@15 v ann 1@10'], '2']);
});

it('dodge-move: 2 inches in a reaction, never into contact, and not after a hit', () => {
  const dodging = (...faces) =>
    duel({ items: 'normal' }, { at: north(1.5) })
      .roll(...faces)
      .act('ann', 'shoot', 'bob')
      .react({ bob: 'dodge' })
      .act('ann', 'idle');
  const game = dodging(3, 9);
  expect(game.verdict('bob', 'step', [13, 13])).toMatch(/it can move 2/);
  expect(game.act('bob', 'step', BESIDE[0]).at('bob')[1]).toBeGreaterThan(11.55);
  expect(dodging(9, 3, 20).asks).toBe('b guts');
});

it('dodge-type-mod: -3 for a remote and -6 for a walker', () => {
  expect(['infantry', 'remote', 'walker'].map((type) => duel({ type }).play(['ann', 'dodge'], [20]).rolls[0])).toEqual([
    'ann 1@10',
    'ann 1@7',
    'ann 1@4',
  ]);
});

it('change-facing: PH-3 turns it round, with nothing more for a Template', () => {
  expect(
    [7, 8].map((face) => unaware().play(['ann', 'idle'], [face], { bob: 'change-facing' }).model('bob').facing),
  ).toEqual([180, 0]);
  const game = unaware({ items: 'torch' }).shoot([7], 'change-facing');
  expect([game.rolls, game.condition('bob')]).toEqual([['bob 1@7'], '1']);
});

it('engage: follows an enemy that passed within 2 inches, to a side that the enemy picks', () => {
  expect(
    duel({}, { at: north(2.1) })
      .act('ann', 'idle')
      .kinds('bob'),
  ).not.toContain('engage');
  const game = duel({}, { at: north(1.9) })
    .roll(5)
    .act('ann', 'move', [10.5, 7])
    .react({ bob: 'engage' })
    .act('ann', 'idle');
  expect(game.asks).toBe('a engage-spot');
  expect([game.reply('S').verdict('ann', 'move', [5, 7]), game.at('bob')[1] < 7]).toEqual(['It is Engaged.', true]);
});

it('alert: lets a distant ally Change Facing', () => {
  const game = duel({}, {}, { b: { cat: { at: [10.5, 50], facing: 0 } } })
    .roll(5)
    .act('ann', 'idle')
    .react({ bob: 'alert' });
  expect(game.kinds('cat')).toBe('change-facing pass');
  expect(game.react({ cat: 'change-facing' }).end().model('cat').facing).toBe(180);
});

it('warning: those near an attack turn with no roll', () => {
  const b = { cat: { at: [10.5, 28], facing: 0 }, dan: { at: [10.5, 32], facing: 0 } };
  const game = duel({ items: 'normal' }, { facing: 0 }, { b }).shoot([20]);
  expect(['bob', 'cat', 'dan'].map((id) => game.model(id).facing)).toEqual([180, 180, 0]);
});

describe('guts: a trooper that is hit', () => {
  const flinch = (face, bob, options) =>
    duel({ items: 'normal' }, { timid: true, ...bob }, options).shoot([1, 20, face]);

  it('stands on WIP or less, and in the open drops Prone', () => {
    expect([flinch(13).condition('bob'), flinch(14).condition('bob')]).toEqual(['1', '1 prone']);
  });

  it('gets out of sight if it can, and else into cover', () => {
    const corner = { terrain: { barriers: across('wall', 7, 5, 7) } };
    expect(flinch(14, { at: [11.6, 21.8] }, corner).verdict('ann', 'shoot', 'bob')).toBe('No line of fire.');
    const low = { terrain: { barriers: across('low-wall', 7, 5, 7) } };
    expect(flinch(14, { at: [11.2, 21.7] }, low).value('ann', 'shoot', 'bob')).toBe(12);
  });

  it('may choose to fail', () => {
    const game = duel({ items: 'normal' }).roll(1, 20).act('ann', 'shoot', 'bob').react().act('ann', 'idle');
    expect(game.reply('duck').condition('bob')).toBe('1 prone');
  });
});

it('courage: stands with no die', () => {
  expect(duel({ items: 'normal' }).shoot([1, 20]).log.at(-1)).toBe('bob stands its ground');
});

it('cautious-movement: crosses a gap unseen, but not from or into view', () => {
  expect(crossing().act('ann', 'cautious', [13.5, 11.3]).asks).toBe('a order');
  expect(crossing().act('ann', 'cautious', [10.5, 11.3]).asks).toBe('b react');
  expect(crossing({ type: 'remote' }).verdict('ann', 'cautious', [13.5, 11.3])).toMatch(/not on offer/);
});

describe('Stealth', () => {
  const SNEAK = { skills: 'stealth' };

  it('stealth-no-aro: moving unseen within the Zone of Control, even into contact', () => {
    expect(unaware().act('ann', 'move', [10.5, 13]).asks).toBe('b react-unseen');
    expect(unaware(SNEAK).act('ann', 'move', [10.5, 13]).act('ann', 'close', 'bob').asks).toBe('a order');
  });

  it('stealth-cautious: Cautious Movement may start in a Zone of Control', () => {
    const asks = (ann) =>
      duel({ at: [7.5, 11.3], mov: [6, 4], ...ann }, { at: [10.5, 17] }, GAP).act('ann', 'cautious', [13.5, 11.3]).asks;
    expect([asks({}), asks(SNEAK)]).toEqual(['b react', 'a order']);
  });

  it('stealth-second-skill: a shot after the move is heard', () => {
    expect(unaware(SNEAK).act('ann', 'move', [10.5, 12]).act('ann', 'shoot', 'bob').kinds('bob')).toBe(
      'alert change-facing pass reset',
    );
  });

  it('stealth-contact-aro: a blow from behind can only be fought, Dodged or Reset against', () => {
    const game = unaware(SNEAK, { at: north(3) })
      .act('ann', 'close', 'bob')
      .act('ann', 'strike', 'bob');
    expect(game.kinds('bob')).toBe('dodge pass reset strike');
  });

  it('stealth-sixth-sense: it is noticed all the same', () => {
    expect(unaware(SNEAK, { skills: 'sixth-sense-1' }).act('ann', 'move', [10.5, 12]).kinds('bob')).toContain(
      'change-facing',
    );
  });

  it('stealth-deployables: it sets off mines', () => {
    const game = duel(SNEAK, { at: [40, 40], facing: 0, items: 'picket', mine: north(10) }).play(
      ['ann', 'move', [10.5, 14]],
      [1],
    );
    expect(game.condition('ann')).toBe('dead');
  });
});

describe('Sixth Sense', () => {
  const ambush = (skills, inches) =>
    duel({ skills: 'camouflage', items: 'normal' }, { skills, at: north(inches), facing: 0 })
      .roll(20, 20)
      .act('ann', 'shoot', 'bob');

  it('sixth-sense-1: answers from behind within 8 inches, unsurprised', () => {
    expect(ambush('sixth-sense-1', 7).react({ bob: 'shoot rifle' }).end().rolls).toEqual(['ann 1@15 v bob 1@12']);
    expect(ambush('sixth-sense-1', 9).panel).toEqual({});
  });

  it('sixth-sense-1: may wait for the second skill', () => {
    const game = unaware({}, { skills: 'sixth-sense-1' }).act('ann', 'move', [10.5, 12]).react({ bob: 'delay' });
    expect(game.act('ann', 'shoot', 'bob').kinds('bob')).toContain('shoot');
  });

  it('sixth-sense-2: the same at any distance, and with no -3 against a Template', () => {
    expect(ambush('sixth-sense-2', 14).react({ bob: 'shoot rifle' }).end().rolls).toEqual(['ann 1@15 v bob 1@12']);
    expect(
      duel({ items: 'flamer' }, { skills: 'sixth-sense-2', at: north(9), facing: 0 }).shoot([10], 'dodge').rolls,
    ).toEqual(['bob 1@10']);
  });
});

describe('Silent', () => {
  const quietly = (...faces) =>
    unaware({ items: 'quiet' }, {}, { b: { cat: { at: [14, 15], facing: 0 } } })
      .roll(...faces)
      .act('ann', 'shoot', 'bob');

  it('trait-silent: the target reacts only afterwards, on a Normal Roll', () => {
    const game = quietly(1, 20, 7);
    expect(game.asks).toBe('a second-skill');
    expect(game.act('ann', 'idle').react({ bob: 'change-facing' }).end().rolls).toEqual(['ann 1@15', 'bob 1@7']);
  });

  it('trait-silent-bystanders: nobody reacts or turns if it falls, and all may if it does not', () => {
    const game = quietly(15).act('ann', 'idle');
    expect([game.asks, game.model('cat').facing]).toEqual(['a order', 0]);
    expect(Object.keys(quietly(20).act('ann', 'idle').panel)).toEqual(['bob', 'cat']);
  });
});

describe('Suppressive Fire', () => {
  const suppressed = (at, ann = {}) => duel({ items: 'normal', ...ann }, { at, suppressing: 'rifle' });

  it('trait-suppressive-fire: reacts with three dice and its own bands', () => {
    const game = duel().play(['ann', 'suppress']).endTurn().play(['bob', 'idle'], [20, 20, 20], { ann: 'shoot rifle' });
    expect(game.rolls).toEqual(['ann 3@12']);
    expect(suppressed(north(20)).play(['ann', 'idle'], [20, 20, 20], { bob: 'shoot rifle' }).rolls).toEqual([
      'bob 3@9',
    ]);
    expect(suppressed(north(25)).act('ann', 'idle').kinds('bob')).not.toContain('shoot');
  });

  it('suppressive-mod: enemies take -3 when they oppose it, but not on a Normal Roll', () => {
    expect(suppressed(BOB).shoot([20, 20, 20, 20], 'shoot rifle').rolls).toEqual(['ann 1@12 v bob 3@12']);
    expect(suppressed(BOB).shoot([20]).rolls).toEqual(['ann 1@15']);
  });

  it('suppressive-cancel: by another reaction, an Order, contact, E/M or failed Guts', () => {
    const games = [
      suppressed(BOB).shoot([20, 20], 'dodge'),
      suppressed(BOB).endTurn().play(['bob', 'idle']),
      suppressed(north(3)).play(['ann', 'close', 'bob']),
      suppressed(BOB, { items: 'em' }).shoot([15]),
      suppressed(BOB).roll(1, 20).act('ann', 'shoot', 'bob').react().act('ann', 'idle').reply('duck'),
      suppressed(BOB).shoot([1, 20]),
    ];
    expect(games.map((game) => game.model('bob').suppressing)).toEqual([null, null, null, null, null, 'rifle']);
  });
});

it('simultaneous: dropping out of sight with the second skill undoes neither shot', () => {
  const game = duel({ at: BOB, facing: 180, items: 'normal' }, { at: ANN, facing: 0 }, COVER).roll(20, 20);
  expect(game.act('ann', 'shoot', 'bob').react({ bob: 'shoot rifle' }).act('ann', 'crawl', BOB).end().rolls).toEqual([
    'ann 1@15 v bob 1@12',
  ]);
});

it('alert: ignoring it costs no reaction', () => {
  const game = duel({}, {}, { b: { cat: { at: [22, 10.5], facing: 90 } } })
    .act('ann', 'idle')
    .react({ bob: 'alert' })
    .react();
  expect(game.act('ann', 'move', [14.5, 10.5]).kinds('cat')).toContain('change-facing');
});

it('warning: a Coup de Grâce is heard too', () => {
  const game = brawl({}, { wounds: 0, prone: true }, { b: { cat: { at: north(5), facing: 0 } } });
  expect(game.play(['ann', 'coup-de-grace', 'bob']).model('cat').facing).toBe(180);
});

it('trait-silent: a blade from behind can be fought, but a kill draws no reaction by Zone of Control', () => {
  const game = brawl({ items: 'garrotte' }, { w: 1, facing: 0 }, { b: { cat: { at: north(5), facing: 0 } } })
    .roll(14)
    .act('ann', 'strike', 'bob');
  expect([Object.keys(game.panel), game.end().model('cat').facing]).toEqual([['bob'], 0]);
});
