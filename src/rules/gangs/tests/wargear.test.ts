import { describe, expect, it } from 'vitest';
import { gangs } from '..';
import { across, blade, brawl, DOWN, duel, gun, north } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const FIGHT = ['ann', 'fight', 'bob'];
const AIMED = [...SHOT, { aim: 'yes' }];
const AWAY = { at: [25, 25] };
const LONG = { at: [10.5, 24] };
const has = (item, more = {}) => ({ wargear: [item], ...more });
const holding = (traits, changes) => ({ weapons: [gun(traits, changes)] });
const outChance = (game) => game.chances(...SHOT)['Out of Action'];
const ROOF = { floors: [{ at: [4, 4, 3], kind: 'full' }] };
const SMOKE = { state: { smoke: [{ x: 10.5, y: 13, z: 0 }] } };

describe('armour and fields', () => {
  it('gear-armoured-undersuit: +1 to any save, and a 6+ with no armour', () => {
    const save = (armour) =>
      duel({}, has('armoured-undersuit', { armour }))
        .act(...SHOT, '4 2 4 6')
        .needed('Save');
    expect([save('none'), save('mesh')]).toEqual([[6], [4]]);
  });
  it('gear-ablative-overlay: +2 against the first hit and +1 against the second, within one burst too', () => {
    const game = duel(holding('rapid-fire:1'), has('ablative-overlay', { armour: 'mesh' })).act(
      ...SHOT,
      '4 6 4 6 4 6 4 6',
    );
    expect([game.needed('Save'), game.model('bob').spent.length]).toEqual([[3, 4, 5], 2]);
    expect(
      [[], ['ablative-overlay']].map((spent) =>
        outChance(duel({}, has('ablative-overlay'), { state: { fighters: { bob: { spent } } } })),
      ),
    ).toEqual([expect.closeTo(1 / 36, 12), expect.closeTo(5 / 144, 12)]);
  });
  it('gear-conversion-field: 5+ cancels the hit, and dazzles everyone within 3"', () => {
    const game = duel({}, has('conversion-field'), { b: { dan: { at: [13, 16] } } }).act(...SHOT, '4 2 5 3');
    expect([game.condition('bob'), game.model('bob').blinded, game.model('dan').blinded]).toEqual([
      'active',
      false,
      true,
    ]);
    expect(outChance(duel({}, has('conversion-field')))).toBeCloseTo(1 / 36, 12);
  });
  it('gear-displacer-field: 4+ cancels the hit and flings it the Strength in inches, but not against Gas', () => {
    const game = duel({}, has('displacer-field')).act(...SHOT, '4 2 4 90°');
    expect([game.condition('bob'), game.at('bob')]).toEqual(['active', [13.5, 16]]);
    expect(
      duel(holding('gas', { strength: null }), has('displacer-field'))
        .act(...SHOT, '4 2 1')
        .at('bob'),
    ).toEqual([10.5, 16]);
    expect(outChance(duel({}, has('displacer-field')))).toBeCloseTo(1 / 48, 12);
  });
  it('gear-refractor-field: 5+ cancels the hit, and a 1 then burns it out', () => {
    const game = duel({ skills: ['fast-shot'] }, has('refractor-field')).act(...SHOT, '4 2 5 1');
    expect(game.condition('bob')).toBe('active');
    expect(game.act(...SHOT, '4 2 1').condition('bob')).toBe('pinned');
  });
  it('a field takes the place of the save only where it is as good', () => {
    const rolls = (ap, faces) =>
      duel(holding('', { ap }), has('refractor-field', { armour: 'heavy', w: 2 })).act(...SHOT, faces);
    expect([rolls(0, '4 2 4 4').needed('Save'), rolls(-1, '4 2 1 4').needed('Save')]).toEqual([[4], []]);
  });
});

describe('personal gear', () => {
  it('gear-bio-booster: softens the first Injury roll only', () => {
    const game = duel(holding('rapid-fire:1'), has('bio-booster')).act(...SHOT, '4 4 44 61 6');
    expect([game.model('bob').fleshWounds, game.condition('bob')]).toEqual([1, 'out-of-action']);
    expect(outChance(duel({}, has('bio-booster')))).toBeCloseTo(1 / 144, 12);
    expect(
      outChance(duel({}, has('bio-booster'), { state: { fighters: { bob: { spent: ['bio-booster'] } } } })),
    ).toBeCloseTo(1 / 24, 12);
  });
  it('gear-cameleoline-cloak: -2 after an activation without a move', () => {
    const game = () => duel(has('cameleoline-cloak'), { bs: 2 });
    expect(game().act('ann', 'end').need('bob', 'shoot', 'ann')).toBe('4+');
    const moved = game().act('ann', 'end').finishRound('61').act('ann', 'move', [10.5, 9]).act('ann', 'end');
    expect(moved.need('bob', 'shoot', 'ann')).toBe('2+');
  });
  it('gear-filter-plugs: +1 Toughness against Gas only', () => {
    expect(
      duel(holding('gas'), has('filter-plugs'))
        .act(...SHOT, '4 2 3')
        .needed('Gas'),
    ).toEqual([4]);
    expect(
      duel({}, has('filter-plugs'))
        .act(...SHOT, '4 2 1')
        .needed('wound'),
    ).toEqual([4]);
  });
  it('gear-medicae-kit: a third Recovery die', () => {
    const game = duel({}, DOWN, { b: { dan: has('medicae-kit', { at: [12, 16] }) } })
      .finishRound()
      .reply('no', '1 66 1');
    expect(game.reply('flesh-wound', '61').condition('bob')).toBe('pinned');
  });
  it('gear-photo-goggles: shoots through smoke, and +1 against a Flash', () => {
    expect([duel({}, {}, SMOKE).can(...SHOT), duel(has('photo-goggles'), {}, SMOKE).need(...SHOT)]).toEqual([
      false,
      '4+',
    ]);
    expect(
      duel(holding('flash'), has('photo-goggles'))
        .act(...SHOT, '4 2 3')
        .needed('Look away'),
    ).toEqual([3]);
  });
  describe('gear-stimm-slug-stash: +2 for a round, once', () => {
    const taken = (ann) => brawl(has('stimm-slug-stash', ann)).act('ann', 'take-stimm');
    const statsOf = (game) =>
      gangs
        .card(game.match, 'ann')
        .stats.filter(({ label }) => 'MST'.includes(label))
        .map(({ value }) => value);
    it('is free, and sheds a Flesh Wound', () => {
      const game = taken({ fleshWounds: 1 });
      expect([statsOf(game), game.state.activation.spent, game.open('ann').includes('take-stimm')]).toEqual([
        ['7"', '5', '5'],
        0,
        false,
      ]);
      expect(game.act(...FIGHT, '4 1').needed('wound')).toEqual([3]);
    });
    it('wears off, with an Injury die on 1-2', () => {
      expect(statsOf(taken().finishRound('3 61'))).toEqual(['5"', '3', '3']);
      expect(taken().finishRound('2 6 61').condition('ann')).toBe('out-of-action');
    });
  });
  it('a cult icon leads one more, from 4"', () => {
    const a = { cat: { at: [15.3, 10] }, fay: { at: [8, 10] } };
    expect(duel(has('cult-icon', { rank: 'champion' }), {}, { a }).act('ann', 'lead-group').actors).toHaveLength(3);
  });
  it('a third arm steadies an Unwieldy gun, or else adds an attack', () => {
    expect(duel(has('third-arm', holding('unwieldy'))).act(...SHOT, '1 2').asks).toBe('a action');
    expect([
      brawl(has('third-arm')).need(...FIGHT),
      brawl(has('third-arm', holding('unwieldy'))).need(...FIGHT),
    ]).toEqual(['2 dice, 4+', '4+']);
  });
});

describe('climbing gear', () => {
  const onRoof = (ann) => duel({ at: [10.5, 11.3, 6], ...ann }, AWAY, ROOF);
  it('gear-drop-rig: down from an edge with no check, and no more than 3" across', () => {
    const game = onRoof(has('drop-rig')).act('ann', 'descend', [10.5, 13.5]);
    expect([game.at('ann'), game.asks]).toEqual([[10.5, 13.5], 'a action']);
    expect(onRoof(has('drop-rig')).verdict('ann', 'descend', [10.5, 15])).toMatch(/3" across/);
    expect(onRoof(has('drop-rig')).verdict('ann', 'descend', [10.5, 10.5, 0])).toMatch(/in the way/);
    expect(duel(has('drop-rig')).open('ann')).not.toContain('descend');
  });
  it('gear-grapnel-launcher: 12" in a clear straight line, to any level and 1" from enemies', () => {
    const game = (options) => duel(has('grapnel-launcher', { at: [10.5, 20] }), AWAY, options);
    expect(game(ROOF).act('ann', 'grapnel', [10.5, 11.4, 6]).at('ann')).toEqual([10.5, 11.4, 6]);
    expect(game().verdict('ann', 'grapnel', [10.5, 7])).toMatch(/12" long/);
    expect(game({ barriers: [north('wall', 4, 5)] }).verdict('ann', 'grapnel', [10.5, 10])).toMatch(/in the way/);
    expect(duel(has('grapnel-launcher')).act('ann', 'grapnel', [10.5, 14.6]).at('ann')).toEqual([10.5, 14]);
  });
  it('gear-grav-chute: jumps with no check, and takes no harm from a fall', () => {
    expect(onRoof(has('grav-chute')).act('ann', 'move', [10.5, 13]).condition('ann')).toBe('active');
    const shot = duel({ at: [10.5, 25], facing: 180 }, has('grav-chute', { at: [10.5, 11.45, 6] }), ROOF).act(
      ...SHOT,
      '6 2 1 1',
    );
    expect([shot.at('bob').length, shot.model('bob').wounds]).toEqual([2, 1]);
  });
});

describe('weapon accessories', () => {
  const WALL = { barriers: across(5, 'low-wall') };
  const need = (ann, options) => Number.parseInt(duel({ bs: 2, ...ann }, {}, options).need(...SHOT), 10);
  it('gear-infra-sight: through smoke and one less for cover, for that weapon alone and not with Rapid Fire', () => {
    const game = duel({ weapons: [gun('infra-sight'), gun(), gun('infra-sight rapid-fire:1')] }, {}, SMOKE);
    expect(game.form(...SHOT).weapon).toEqual(['0-0']);
    expect(need(holding('infra-sight'), WALL)).toBe(need({}, WALL) - 1);
    expect(need({ ...holding('infra-sight'), skills: ['trick-shot'] }, WALL)).toBe(need({}, WALL) - 1);
  });
  it('gear-las-projector: +1 at Short range only', () => {
    expect([{}, LONG].map((bob) => duel(holding('las-projector'), bob).need(...SHOT))).toEqual(['3+', '4+']);
  });
  it('gear-mono-sight: Aim is +2', () => {
    const game = duel(holding('mono-sight'));
    expect([game.need(...SHOT), game.need(...AIMED)]).toEqual(['4+', '2+']);
  });
  it('gear-suspensor: an Unwieldy gun can be aimed', () => {
    expect([duel(holding('unwieldy')).can(...AIMED), duel(holding('unwieldy suspensor')).need(...AIMED)]).toEqual([
      false,
      '3+',
    ]);
  });
  it('gear-telescopic-sight: Short accuracy at Long range, after Aim', () => {
    const game = duel({ bs: 5, ...holding('telescopic-sight', { accuracy: [1, -1] }) }, LONG);
    expect([game.need(...SHOT), game.need(...AIMED)]).toEqual(['6+', '3+']);
  });
});

describe('the rarer traits', () => {
  it('graviton-pulse: wounds above the target’s Strength, with no save', () => {
    const game = duel(holding('graviton-pulse'), { s: 4, t: 1, w: 2, armour: 'heavy' }).act(...SHOT, '4 2 5');
    expect([game.needed('wound'), game.model('bob').wounds]).toEqual([[5], 1]);
  });
  it('paired: two weapons in one, and double Attacks in a Charge', () => {
    const ann = { a: 2, weapons: [blade('paired')] };
    expect([brawl(ann).need(...FIGHT), duel(ann).act('ann', 'charge', 'bob', '1').need('ann', 'free-fight')]).toEqual([
      '3 dice, 4+',
      '6 dice, 4+',
    ]);
  });
  it('rad-phage: a Flesh Wound on 4+, wounded or not', () => {
    expect(
      ['4', '3'].map(
        (face) =>
          duel(holding('rad-phage'))
            .act(...SHOT, `4 2 1 ${face}`)
            .model('bob').fleshWounds,
      ),
    ).toEqual([1, 0]);
  });
  it('seismic: pins whatever the skill, and a 6 to wound allows no save', () => {
    const game = duel(holding('seismic'), { skills: ['nerves-of-steel'], armour: 'heavy', w: 2 }).act(...SHOT, '4 2 6');
    expect([game.condition('bob'), game.model('bob').wounds]).toEqual(['pinned', 1]);
  });
  it('sever: no Injury die is rolled', () => {
    expect(
      duel(holding('sever'))
        .act(...SHOT, '4 2 4')
        .condition('bob'),
    ).toBe('out-of-action');
  });
  it('shield: +2 against blows and +1 against shots, from in front', () => {
    const bob = { armour: 'mesh', weapons: [blade('shield')] };
    const saves = [
      brawl({}, bob).act(...FIGHT, '4 4 6'),
      duel({}, bob).act(...SHOT, '4 2 4 6'),
      duel({}, { ...bob, facing: 0 }).act(...SHOT, '4 2 4 6'),
    ];
    expect(saves.flatMap((game) => game.needed('Save'))).toEqual([3, 4, 5]);
  });
  it('shred: a 6 to wound doubles AP', () => {
    const game = () => duel(holding('shred rapid-fire:1', { ap: -1 }), { armour: 'heavy' });
    expect(
      game()
        .act(...SHOT, '4 4 65 6 6')
        .needed('Save'),
    ).toEqual([6, 5]);
    expect(outChance(duel(holding('shred', { ap: -1 }), { armour: 'heavy' }))).toBeCloseTo(
      ((2 / 6) * (4 / 6) + (1 / 6) * (5 / 6)) / 12,
      12,
    );
  });
  it('single-shot: gone after one use, and its gun’s other profile is not', () => {
    const game = duel({ weapons: [[gun(), gun('single-shot')]] }).act(...SHOT, { weapon: '0-1' }, '1');
    expect(game.model('ann').magazines).toEqual({ '0-1': 'gone' });
  });
});
