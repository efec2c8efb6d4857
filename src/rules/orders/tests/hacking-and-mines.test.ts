import { describe, expect, it } from 'vitest';
import { BOB, COVER, duel, facingOff, north, position, TestGame, WALL } from '../testing';

describe('hacking', () => {
  /** Bob is 6 inches away, behind a wall. */
  const wired = (bob = {}, ann = {}) =>
    duel({ items: 'deck', ...ann }, { at: north(6), type: 'heavy-infantry', bts: 3, w: 2, ...bob }, WALL);
  const run = (game, weapon, faces, reaction) =>
    game.play(['ann', 'hack', 'bob', { weapon }], faces, reaction && { bob: reaction });
  const told = (game) => [...game.rolls, ...game.saves, game.condition('bob')];

  it('hack-lock: two dice, Damage 13, on the Hackable only, and no Guts', () => {
    expect(told(run(wired({ timid: true }), 'hack-lock', [1, 20, 10]))).toEqual([
      'ann 2@13',
      'BTS 11 x1',
      '2 immobilized-1',
    ]);
    expect(wired({ type: 'infantry' }).form('ann', 'hack', 'bob').weapon).toEqual(['hack-mark']);
  });

  it('trait-duration: Lock lasts until the end of the next Player Turn', () => {
    const game = run(wired(), 'hack-lock', [13, 20]);
    expect([game.endTurn().condition('bob'), game.endTurn().condition('bob')]).toEqual(['2 immobilized-1', '2']);
  });

  it('hack-sever: one die, Damage 16', () => {
    expect(told(run(wired(), 'hack-sever', [1, 13]))).toEqual(['ann 1@13', 'BTS 14 x1', '2 isolated']);
  });

  it('hack-jam: one die, Damage 15, on Comms Equipment', () => {
    expect(told(run(wired({ items: 'scrambler' }), 'hack-jam', [1, 12]))).toEqual([
      'ann 1@13',
      'BTS 13 x1',
      '2 disabled',
    ]);
  });

  it('hack-spike: wounds a hacker, who may hack back', () => {
    expect(told(run(wired({ items: 'deck' }), 'hack-spike', [9, 20, 5, 11], 'hack hack-spike'))).toEqual([
      'ann 2@13 v bob 1@13',
      'BTS 12 x1',
      '1',
    ]);
  });

  it('hack-mark: -3 and no save, and never as a reaction', () => {
    expect(told(run(wired(), 'hack-mark', [9]))).toEqual(['ann 1@10', '2 targeted']);
    expect(wired({ items: 'deck' }).act('ann', 'idle').panel.bob).not.toContain('hack hack-mark');
  });

  it('reset: opposes a hack, which a Dodge does not, and ends Immobilized-1', () => {
    expect(told(run(wired(), 'hack-sever', [5, 9], 'reset'))).toEqual(['ann 1@13 v bob 1@13', '2']);
    expect(run(duel({ items: 'deck' }, { at: north(6) }), 'hack-mark', [2, 9], 'dodge').condition('bob')).toBe(
      '1 targeted',
    );
    expect(
      duel({ conditions: ['immobilized-1'] })
        .play(['ann', 'reset'], [13])
        .condition('ann'),
    ).toBe('1');
  });

  it('immobilized-1: only Discover and Reset, but it still gives its Order', () => {
    const game = duel({ conditions: ['immobilized-1'] }, { conditions: ['immobilized-1'] });
    expect([game.verdict('ann', 'move', [11, 11]), game.verdict('ann', 'shoot', 'bob')]).toEqual(
      Array(2).fill('It is Immobilized.'),
    );
    expect([game.act('ann', 'idle').kinds('bob'), game.end().endTurn().state.turn.pool]).toEqual(['pass reset', 2]);
  });

  it('immobilized-2: a Reset does not end it', () => {
    expect(
      duel({ conditions: ['immobilized-2'] })
        .play(['ann', 'reset'], [1])
        .verdict('ann', 'move', [11, 11]),
    ).toBe('It is Immobilized.');
  });

  it('disabled: a deck does nothing, and a rifle still works', () => {
    const game = duel({ items: 'deck rifle', conditions: ['disabled'] }, { at: north(6) });
    expect([game.verdict('ann', 'hack', 'bob'), game.verdict('ann', 'shoot', 'bob')]).toEqual([
      '"hack" is not on offer.',
      'legal',
    ]);
  });

  it('trait-comms-equipment: it is what Jam needs', () => {
    expect(
      ['rifle', 'scrambler'].map((items) => wired({ items }).form('ann', 'hack', 'bob').weapon.includes('hack-jam')),
    ).toEqual([false, true]);
  });

  it('trait-zone-of-control: anyone within 8 inches, through walls', () => {
    expect(told(run(wired({ type: 'infantry' }, { items: 'scrambler' }), 'scrambler', [1, 10]))).toEqual([
      'ann 1@13',
      'BTS 11 x1',
      '2 isolated',
    ]);
    expect(wired({ at: north(8.1) }, { items: 'scrambler' }).verdict('ann', 'hack', 'bob')).not.toBe('legal');
  });

  it('trait-attack: using it reveals a marker, and allows Warning', () => {
    const game = run(wired({ facing: 0 }, { items: 'scrambler', skills: 'camouflage' }), 'scrambler', [20]);
    expect([game.condition('ann'), game.model('bob').facing]).toEqual(['1', 180]);
  });
});

describe('mines', () => {
  const FAR = { at: [40, 40], facing: 0 };
  const mined = (ann = {}, options = {}, mine = north(10)) => duel(ann, { ...FAR, items: 'picket', mine }, options);
  const STEP = ['ann', 'move', [10.5, 14]];

  it('trait-deployable: beside any part of the route, or of a reacting trooper', () => {
    const game = duel({ items: 'mines' }, FAR).act('ann', 'move', [14.5, 10.5]);
    expect(game.verdict('ann', 'lay', [12.5, 15])).toMatch(/touching the trooper/);
    expect(game.act('ann', 'lay', [12.5, 12]).at('a3')).toEqual([12.5, 11.5]);
    expect(duel({}, { items: 'mines' }).play(['ann', 'idle'], [], { bob: 'lay mines' }).at('b3')).toEqual([
      10.5, 20.65,
    ]);
  });

  it('trait-deployable-placement: not once the battle has its 300 models', () => {
    const verdicts = [299, 300].map((count) => {
      const [setup, state] = position(facingOff({ items: 'mines' }, FAR));
      const lost = Array.from({ length: count - 4 }, (_, nth) => ({
        ...state.models.bob,
        id: `x${nth}`,
        status: 'dead',
      }));
      const models = { ...state.models, ...Object.fromEntries(lost.map((model) => [model.id, model])) };
      return new TestGame(setup, { ...state, models }).verdict('ann', 'lay', [11.5, 10.5]);
    });
    expect(verdicts).toEqual(['legal', 'A battle holds at most 300 models, mines included.']);
  });

  it('trait-deployable-placement: not in a wall, or off a roof', () => {
    expect(duel({ items: 'mines', at: [10.5, 14.2] }, FAR, WALL).verdict('ann', 'lay', [10.5, 15.2])).not.toBe('legal');
    const roof = duel({ items: 'mines', at: [10.5, 11.4, 3] }, FAR, {
      terrain: { floors: [{ at: [4, 4, 2], kind: 'full' }] },
    });
    expect(
      [
        [10.5, 12.5, 3],
        [10.5, 10, 3],
      ].map((at) => roof.verdict('ann', 'lay', at) === 'legal'),
    ).toEqual([false, true]);
  });

  it('trait-deployable-timing: it does nothing until the next Order', () => {
    const game = duel({}, { items: 'mines', at: north(6) })
      .roll()
      .act('ann', 'idle')
      .react({ bob: 'lay mines' })
      .act('ann', 'move', [10.5, 12])
      .end();
    expect([game.condition('ann'), game.play(['ann', 'idle'], [1]).condition('ann')]).toEqual(['1', 'dead']);
  });

  it('trait-concealed: a marker until it is Discovered, and then it has Mimetism', () => {
    const game = mined();
    expect(game.verdict('ann', 'shoot', 'bob-mine')).toMatch(/must be Discovered/);
    expect(game.play(['ann', 'discover', 'bob-mine'], [1]).value('ann', 'shoot', 'bob-mine')).toBe(12);
  });

  it('trait-concealed-silhouette: the marker shows over a low wall, and the mine does not', () => {
    const game = mined({}, COVER, BOB).play(['ann', 'discover', 'bob-mine'], [1]);
    expect([game.model('bob-mine').silhouette, game.verdict('ann', 'shoot', 'bob-mine')]).toEqual([
      0,
      'No line of fire.',
    ]);
  });

  it('trait-deployable-target: ARM 0 and STR 1', () => {
    const game = mined({ items: 'normal' })
      .play(['ann', 'discover', 'bob-mine'], [1])
      .play(['ann', 'shoot', 'bob-mine'], [1, 13]);
    expect([game.saves, game.condition('bob-mine')]).toEqual([['ARM 14 x1'], 'dead']);
  });

  it('mine-trigger: fires once, at an Order or a reaction within its reach', () => {
    expect(
      mined()
        .play(['ann', 'move', [10.5, 12]])
        .condition('bob-mine'),
    ).toBe('1 camouflage');
    const game = mined({ skills: 'camouflage' }).play(STEP, [13]);
    expect([game.saves, game.condition('ann'), game.condition('bob-mine')]).toEqual([['ARM 13 x1'], '1', 'dead']);
    expect(
      duel({ items: 'picket', mine: [14, 20] })
        .play(['ann', 'idle'], [20, 1], { bob: 'shoot rifle' })
        .condition('bob'),
    ).toBe('dead');
  });

  it('mine-dodge: at -3', () => {
    const dodged = (...faces) =>
      mined()
        .roll(...faces)
        .act(...STEP)
        .act('ann', 'dodge')
        .end()
        .condition('ann');
    expect([dodged(7), dodged(8, 1)]).toEqual(['1', 'dead']);
  });

  it('mine-allies: it holds its fire', () => {
    expect(
      mined({}, { b: { cat: { at: [10.5, 18], facing: 0 } } })
        .play(STEP)
        .condition('bob-mine'),
    ).toBe('1 camouflage');
  });

  it('trait-indiscriminate: any other mine needs an Intuitive Attack near a marker', () => {
    const near = (items) => duel({ items }, { at: north(5), skills: 'camouflage' });
    expect([
      near('any-mines').verdict('ann', 'lay', [10.5, 12]),
      near('mines').verdict('ann', 'lay', [10.5, 12]),
    ]).toEqual(['legal', expect.stringMatching(/Intuitive Attack/)]);
    expect(
      [13, 14].map((face) => 'a3' in near('mines').play(['ann', 'lay-intuitively', [10.5, 12]], [face]).state.models),
    ).toEqual([true, false]);
  });
});
