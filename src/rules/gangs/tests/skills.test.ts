import { describe, expect, it } from 'vitest';
import { gangs } from '..';
import { SKILL_SETS } from '../abilities';
import { across, blade, brawl, DOWN, duel, flamer, gun, north, PRONE, pistol, setupOf, TestGame } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const FIGHT = ['ann', 'fight', 'bob'];
const CHARGE = ['ann', 'charge', 'bob'];
const AWAY = { at: [25, 25] };
const LONG = { at: [10.5, 24] };
const knows = (skill, more = {}) => ({ skills: [skill], ...more });
const outChance = (game, ...order) => game.chances(...order)['Out of Action'];
const roof = (level) => ({ floors: [{ at: [4, 4, level], kind: 'full' }] });
const PIT = { floors: Array.from({ length: 12 }, (_, col) => ({ at: [col + 1, 5, 1], kind: 'pitfall' })) };
const charged = (ann, bob) => duel({ weapons: [blade()], ...ann }, { weapons: [], ...bob }).act(...CHARGE, '1');

it('there are eight sets of six skills', () => {
  expect(Object.values(SKILL_SETS).map(({ length }) => length)).toEqual(Array(8).fill(6));
});

describe('Agility', () => {
  it('skill-catfall: a 6" jump is a 3" one, and a check keeps it standing after a fall', () => {
    const jump = (ann, faces) =>
      duel({ at: [10.5, 11.3, 6], ...ann }, AWAY, roof(3)).act('ann', 'move', [10.5, 13], faces);
    const [plain, cat] = [jump({}, '1 1'), jump(knows('catfall'), '1 1 4')];
    expect([plain.needed('Jump'), plain.needed('wound'), plain.condition('ann')]).toEqual([[6], [3], 'pinned']);
    expect([cat.needed('Jump'), cat.needed('wound'), cat.condition('ann')]).toEqual([[5], [4], 'active']);
    expect(jump(knows('catfall'), '1 1 3').condition('ann')).toBe('pinned');
  });
  it('skill-clamber: a level costs 3" in place of 6"', () => {
    const tower = { floors: [{ at: [4, 5, 2], kind: 'full' }], barriers: [north('wall', 4, 4)] };
    const cost = (ann) =>
      Number.parseFloat(duel(ann, AWAY, tower).preview('ann', 'move-twice', [10.5, 13, 3]).labels[0].text);
    expect([cost({}), cost(knows('clamber'))]).toEqual([9, 6]);
  });
  it('skill-dodge: a 6 cancels a wound before the save', () => {
    const game = () => duel({}, knows('dodge', { armour: 'mesh' }));
    expect(
      game()
        .act(...SHOT, '4 2 4 6')
        .model('bob').wounds,
    ).toBe(1);
    expect(
      game()
        .act(...SHOT, '4 2 4 5 1 6')
        .condition('bob'),
    ).toBe('out-of-action');
    expect(outChance(duel({}, knows('dodge')), ...SHOT)).toBeCloseTo(5 / 144, 12);
  });
  it('skill-dodge: under a template the 6 is a step clear, if 2" is enough', () => {
    const burnt = duel({ weapons: [flamer()] }, knows('dodge')).act(...SHOT, '2 6');
    expect([burnt.condition('bob'), burnt.at('bob')[0] === 10.5]).toEqual(['active', false]);
    const blasted = duel({ weapons: [gun('blast:5')] }, knows('dodge')).act(...SHOT, '4 2 6 4 6');
    expect(blasted.condition('bob')).toBe('out-of-action');
  });
  it('skill-mighty-leap: 2" of the gap are free', () => {
    const game = (ann) => duel(ann, AWAY, PIT);
    expect(game({}).can('ann', 'move', [10.5, 16.8])).toBe(false);
    const leapt = game(knows('mighty-leap')).act('ann', 'move', [10.5, 16.8], '4');
    expect([leapt.at('ann'), leapt.asks]).toEqual([[10.5, 16.8], 'a action']);
    expect(game(knows('mighty-leap')).can('ann', 'move', [10.5, 4])).toBe(false);
  });
  it('skill-spring-up: a passed check leaves both actions', () => {
    const game = () => duel(knows('spring-up', PRONE));
    expect(
      game()
        .act('ann', 'stand-up', '4')
        .can(...CHARGE),
    ).toBe(true);
    expect(
      game()
        .act('ann', 'stand-up', '3')
        .can(...CHARGE),
    ).toBe(false);
    expect(game().act('ann', 'stand-and-shoot', 'bob', '4 1 2').asks).toBe('a action');
    expect(duel(knows('spring-up')).act('ann', 'take-cover', [10.5, 10]).act('ann', 'stand-up').asks).toBe(
      'b activate',
    );
  });
  it('skill-sprint: the second Move is doubled, apart or joined', () => {
    const game = () => duel(knows('sprint'), AWAY);
    expect([
      game().can('ann', 'move', [10.5, 16]),
      game().can('ann', 'move-twice', [10.5, 25]),
      game().can('ann', 'move-twice', [10.5, 25.2]),
    ]).toEqual([false, true, false]);
    expect(game().act('ann', 'move', [10.5, 11]).act('ann', 'move', [10.5, 21]).at('ann')).toEqual([10.5, 21]);
    expect(
      duel(knows('sprint'))
        .act(...SHOT, '1 2')
        .can('ann', 'move', [10.5, 4]),
    ).toBe(false);
  });
});

describe('Brawn', () => {
  it('skill-bull-charge: +1 Strength and Knockback, in a Charge only', () => {
    const game = charged(knows('bull-charge')).reply('free-fight', '41').reply('no', '1');
    expect([game.needed('wound'), game.at('bob')]).toEqual([[3], [10.5, 17]]);
    expect(
      brawl(knows('bull-charge'))
        .act(...FIGHT, '4 1')
        .needed('wound'),
    ).toEqual([4]);
  });
  it('skill-bulging-biceps: an Unwieldy gun takes one action, and an Unwieldy blade one hand', () => {
    const moved = (ann) => duel({ weapons: [gun('unwieldy')], ...ann }).act('ann', 'move', [10.5, 9]);
    expect([moved({}).can(...SHOT), moved(knows('bulging-biceps')).can(...SHOT)]).toEqual([false, true]);
    const armed = knows('bulging-biceps', { weapons: [blade('unwieldy'), pistol()] });
    expect(brawl(armed).options('weapons', ...FIGHT)).toContain('Blade ×1 + Pistol ×1');
  });
  it('skill-crushing-blow: one die has +1 Strength and +1 Damage, and never a Pistol’s', () => {
    const game = brawl(knows('crushing-blow', { a: 2 }), { w: 5 }).act(...FIGHT, '4 4 3 4');
    expect([game.needed('wound'), game.model('bob').wounds]).toEqual([[3, 4], 2]);
    expect(brawl(knows('crushing-blow', { weapons: [pistol()] })).options('weapons', ...FIGHT)).toContain('Pistol ×1');
  });
  it('skill-headbutt: either die that reaches Toughness hits hard, and two that do not hit its owner', () => {
    const game = () => brawl(knows('headbutt', { w: 2 }), { t: 4, w: 3 });
    const landed = game().act('ann', 'headbutt', 'bob', '14 3');
    expect([landed.needed('wound'), landed.model('bob').wounds, landed.asks]).toEqual([[3], 1, 'a action']);
    expect(game().act('ann', 'headbutt', 'bob', '33 4').model('ann').wounds).toBe(1);
    expect(game().chances('ann', 'headbutt', 'bob')['Loses a Wound']).toBeCloseTo((3 / 4) * (2 / 3), 12);
    expect(brawl().open('ann')).not.toContain('headbutt');
  });
  it('skill-hurl: thrown D3" and Pinned unless it resists, and hurt with whoever it meets', () => {
    const HURL = ['ann', 'hurl', 'bob'];
    expect(
      brawl(knows('hurl'))
        .act(...HURL, '4')
        .condition('bob'),
    ).toBe('engaged');
    const aside = brawl(knows('hurl')).act(...HURL, { direction: 'hard-right' }, '3 6');
    expect([aside.at('bob'), aside.condition('bob')]).toEqual([[13.5, 11], 'pinned']);
    const bowled = brawl(knows('hurl'), {}, { b: { dan: { at: [10.5, 13.5] } } }).act(...HURL, '3 6 1 4 1');
    expect([bowled.condition('bob', 'dan'), bowled.model('dan').fleshWounds]).toEqual(['pinned, pinned', 1]);
    expect(
      brawl(knows('hurl'), DOWN)
        .act(...HURL, '3')
        .at('bob'),
    ).toEqual([10.5, 13]);
  });
  it('skill-iron-jaw: +2 Toughness against bare hands only', () => {
    const need = (weapons) =>
      brawl({ weapons }, knows('iron-jaw'))
        .act(...FIGHT, weapons.length ? { weapons: '0-0' } : {}, '4 1')
        .needed('wound');
    expect([need([]), need([blade()])]).toEqual([[5], [4]]);
  });
});

describe('Combat', () => {
  it('skill-combat-master: no Interference, and it Assists while Engaged with others', () => {
    const beset = (ann) => brawl(ann, {}, { b: { dan: { at: [11.51, 10] } } }).need(...FIGHT);
    expect([beset({}), beset(knows('combat-master'))]).toEqual(['5+', '4+']);
    const helped = (cat) =>
      brawl({}, {}, { a: { cat: { at: [10.5, 12.02], ...cat } }, b: { dan: { at: [10.5, 13.03] } } }).need(...FIGHT);
    expect([helped({}), helped(knows('combat-master'))]).toEqual(['4+', '3+']);
  });
  it('skill-counter-attack: a die for each miss, in that combat only', () => {
    const game = brawl({ a: 3 }, knows('counter-attack')).act(...FIGHT, '141 1');
    expect(game.need('bob', 'react')).toBe('3 dice, 4+');
    expect(game.reply('react', '111').state.combat.openings).toEqual([]);
  });
  it('skill-disarm: on a 6, or on a 5 with a Disarm weapon', () => {
    const disarms = (traits, face) =>
      brawl(knows('disarm-skill', { weapons: [blade(traits)] })).act(...FIGHT, `${face} 1`).state.combat.disarmed
        .length;
    expect([disarms('', 6), disarms('', 5), disarms('disarm', 5), disarms('disarm', 4)]).toEqual([1, 0, 1, 0]);
  });
  it('skill-parry: one parry bare-handed, and one more than its weapons give', () => {
    expect(
      brawl({}, knows('parry-skill'))
        .act(...FIGHT, '4')
        .reply('hit-0', '1').asks,
    ).toBe('b reaction');
    const twice = brawl({ a: 2 }, knows('parry-skill', { weapons: [blade('parry')] })).act(...FIGHT, '44');
    expect(twice.reply('hit-0', '1').asks).toBe('b parry');
    expect(outChance(brawl({}, knows('parry-skill')), ...FIGHT)).toBeCloseTo(1 / 48, 12);
  });
  it('skill-rain-of-blows: it Fights twice', () => {
    const again = (ann) =>
      brawl(ann)
        .act(...FIGHT, '1')
        .reply('hold-back')
        .can(...FIGHT);
    expect([again({}), again(knows('rain-of-blows'))]).toEqual([false, true]);
  });
  it('skill-step-aside: a check cancels one hit of several', () => {
    const game = () => brawl({ a: 2 }, knows('step-aside'));
    expect([game().act(...FIGHT, '44 4 1').asks, game().act(...FIGHT, '44 3 11').asks]).toEqual([
      'b reaction',
      'b reaction',
    ]);
    expect(outChance(brawl({}, knows('step-aside')), ...FIGHT)).toBeCloseTo(1 / 48, 12);
  });
});

describe('Cunning', () => {
  it('skill-backstab: +1 Strength from behind, or +2 with a Backstab weapon', () => {
    const need = (traits, facing) =>
      brawl(knows('backstab-skill', { weapons: [blade(traits)] }), { facing, t: 4 })
        .act(...FIGHT, '4 1')
        .needed('wound')[0];
    expect([need('', 180), need('', 0), need('backstab', 0)]).toEqual([5, 4, 3]);
  });
  it('skill-escape-artist: +2 to Retreat, and nothing to catch one', () => {
    expect(brawl(knows('escape-artist', { i: 5 })).preview('ann', 'retreat').tests[0].total).toBe('3+');
    expect(brawl({}, knows('escape-artist')).act('ann', 'retreat', '1 1').needed('Catch')).toEqual([4]);
  });
  it('skill-evade: -1 in the open and -2 at Long range, but not when Prone or in cover', () => {
    const need = (bob, options) => duel({ bs: 3 }, knows('evade', bob), options).need(...SHOT);
    expect([need(), need(LONG), need(PRONE)]).toEqual(['4+', '5+', '3+']);
    const wall = { barriers: across(5, 'low-wall') };
    expect(need({}, wall)).toBe(duel({ bs: 3 }, {}, wall).need(...SHOT));
  });
  it('skill-infiltrate: before Round 1, out of sight and over 6" from every enemy', () => {
    const gangsOf = { a: { ann: knows('infiltrate') }, b: { bob: {} } };
    const game = new TestGame(
      setupOf({
        ...gangsOf,
        deployment: 'automatic',
        barriers: [4, 5, 6, 7, 8, 9].map((col) => north('wall', col, 7)),
      }),
    );
    const [x, y] = game.at('b-bob');
    expect(game.asks).toBe('a infiltrate');
    expect(game.verdict('a-ann', 'infiltrate', [x, y - 5])).toMatch(/within 6"/);
    expect(game.verdict('a-ann', 'infiltrate', [x, 22.5])).toMatch(/could see/);
    expect(game.act('a-ann', 'infiltrate', [x, 20], '61').at('a-ann')).toEqual([x, 20]);
  });
  it('skill-infiltrate: rivals take turns after a roll-off', () => {
    const pair = (one, other) => ({ [one]: knows('infiltrate'), [other]: knows('infiltrate') });
    const game = new TestGame(
      setupOf({ a: pair('ann', 'cat'), b: pair('bob', 'dan'), deployment: 'automatic' }),
      undefined,
      '16',
    );
    expect([game.asks, ...[1, 2, 3].map(() => game.reply('stay').asks)].map(([side]) => side).join('')).toBe('baba');
  });
  it('skill-lie-low: Prone, it is a target only within Short range', () => {
    const can = (bob, weapon = gun()) => duel({ weapons: [weapon] }, knows('lie-low', bob)).can(...SHOT);
    expect([
      can(PRONE),
      can({ ...PRONE, ...LONG }),
      can(LONG),
      can({ ...PRONE, ...LONG }, gun('', { range: [0, 24] })),
    ]).toEqual([true, false, true, true]);
  });
  describe('skill-overwatch: a shot at an enemy that declares an action', () => {
    const watched = (bob, options) => duel({}, knows('overwatch', bob), options).act('ann', 'move', [10.5, 7]);
    it('pins it, and its activation is over before it has moved', () => {
      const game = watched().reply('overwatch', '4 2 1');
      expect([game.at('ann'), game.condition('ann'), game.model('bob').ready, game.asks]).toEqual([
        [10.5, 10],
        'pinned',
        false,
        'b activate',
      ]);
    });
    it('misses or is held, and the action goes ahead', () => {
      const [missed, held] = [watched().reply('overwatch', '1 2'), watched().reply('hold-back')];
      expect([missed.at('ann'), missed.model('bob').ready, held.at('ann'), held.model('bob').ready]).toEqual([
        [10.5, 7],
        false,
        [10.5, 7],
        true,
      ]);
    });
    it('is asked once, however many are watching', () => {
      const game = watched({}, { b: { dan: knows('overwatch', { at: [13, 16] }) } });
      expect([game.actors, game.match.decision.choice.thing]).toEqual([['bob', 'dan'], 'Move']);
      expect(game.act('dan', 'overwatch', '1 2').asks).toBe('a action');
    });
    it('is not open to one that is spent, Pinned, facing away or holding an Unwieldy gun', () => {
      for (const bob of [{ ready: false }, PRONE, { facing: 0 }, { weapons: [gun('unwieldy')] }])
        expect(watched(bob).asks).toBe('a action');
    });
    it('leaves the action unspent if a stray has changed the table', () => {
      const game = watched({}, { a: { cat: { at: [11.8, 10.5] } } }).reply('overwatch', '1 2 1 1');
      expect([game.condition('cat'), game.at('ann'), game.state.activation.spent]).toEqual(['pinned', [10.5, 10], 0]);
    });
  });
});

describe('Ferocity', () => {
  it('skill-berserker: one more die in a Charge only', () => {
    expect([charged(knows('berserker')).need('ann', 'free-fight'), brawl(knows('berserker')).need(...FIGHT)]).toEqual([
      '3 dice, 4+',
      '4+',
    ]);
  });
  it('skill-fearsome: a charger that fails Willpower stays where it is', () => {
    const game = () => duel({}, knows('fearsome'));
    const balked = game().act(...CHARGE, '33');
    expect([balked.at('ann'), balked.asks, game().act(...CHARGE, '34 1').asks]).toEqual([
      [10.5, 10],
      'b activate',
      'a free-fight',
    ]);
    expect(game().chances(...CHARGE).Reaches).toBeCloseTo(7 / 12, 12);
  });
  it('skill-impetuous: Consolidates 4"', () => {
    const can = (ann) =>
      brawl(ann)
        .act(...FIGHT, '4 4 6')
        .can('ann', 'step', [10.5, 6]);
    expect([can({}), can(knows('impetuous'))]).toEqual([false, true]);
  });
  it('skill-nerves-of-steel: a Cool check against being Pinned', () => {
    const after = (faces) =>
      duel({}, knows('nerves-of-steel'))
        .act(...SHOT, faces)
        .condition('bob');
    expect([after('4 2 34 1'), after('4 2 33 1')]).toEqual(['active', 'pinned']);
  });
  it('skill-true-grit: one die fewer, or the better of two', () => {
    expect(
      duel({ weapons: [gun('', { damage: 2 })] }, knows('true-grit'))
        .act(...SHOT, '4 2 4 1')
        .model('bob').fleshWounds,
    ).toBe(1);
    expect(
      duel({}, knows('true-grit'))
        .act(...SHOT, '4 2 4 63')
        .condition('bob'),
    ).toBe('seriously-injured');
    expect(outChance(duel({}, knows('true-grit')), ...SHOT)).toBeCloseTo(1 / 144, 12);
  });
  it('skill-unstoppable: on 4+ sheds a Flesh Wound, or has another Recovery die', () => {
    const ended = (bob, faces) =>
      duel({}, knows('unstoppable', { ...DOWN, ...bob }))
        .finishRound()
        .reply('no', faces);
    expect(ended({ fleshWounds: 1 }, '1 4 3 61').model('bob').fleshWounds).toBe(0);
    expect(ended({}, '1 4 61').asks).toBe('b recovery-die');
    expect(ended({}, '1 3 6 61').condition('bob')).toBe('out-of-action');
  });
});

describe('Leadership', () => {
  const friends = { cat: { at: [13, 10] }, fay: { at: [8, 10] }, gil: { at: [10.5, 7] } };
  it('skill-commanding-presence: one more in the group, for one that leads any', () => {
    const led = (rank) => duel(knows('commanding-presence', { rank }), {}, { a: friends });
    expect([
      led('leader').act('ann', 'lead-group').actors.length,
      led('champion').act('ann', 'lead-group').actors.length,
    ]).toEqual([4, 3]);
    expect(led('ganger').open('ann')).not.toContain('lead-group');
  });
  it('skill-inspirational: its Leadership saves a friend’s Cool check within 6"', () => {
    const game = (y) =>
      duel({}, {}, { b: { dan: { at: [13, 16] }, eve: knows('inspirational', { at: [13, y], ld: 5 }) } });
    expect(
      game(22)
        .act(...SHOT, '4 2 4 6 11 23')
        .model('dan').broken,
    ).toBe(false);
    expect(
      game(22)
        .act(...SHOT, '4 2 4 6 11 22 11')
        .model('dan').broken,
    ).toBe(true);
    expect(
      game(24)
        .act(...SHOT, '4 2 4 6 11 11')
        .model('dan').broken,
    ).toBe(true);
  });
  it('skill-iron-will: -1 to the Bottle roll, unless it is Seriously Injured', () => {
    const note = (bob) =>
      gangs.status(duel({}, bob, { b: { dan: { status: 'out-of-action', ready: false } } }).match).sides.b.notes;
    expect([note({}), note(knows('iron-will')), note(knows('iron-will', DOWN))]).toEqual([
      ['Bottles on 3+'],
      ['Bottles on 4+'],
      ['Bottles on 2+'],
    ]);
  });
  it('skill-overseer: a friend within 12" acts at once, and is as Ready as it was', () => {
    const game = (cat) => duel(knows('overseer'), {}, { a: { cat: { at: [20, 10], ...cat } } });
    const ordered = game(knows('overseer')).act('ann', 'order', 'cat');
    expect(ordered.open('cat')).not.toContain('order');
    ordered.act('cat', 'move', [20, 12]).act('cat', 'move', [20, 14]);
    expect([ordered.model('cat').ready, ordered.model('ann').ready, ordered.asks]).toEqual([true, false, 'b activate']);
    expect(game({ ready: false }).act('ann', 'order', 'cat').act('cat', 'end').model('cat').ready).toBe(false);
    expect(game({ at: [24, 10] }).can('ann', 'order', 'cat')).toBe(false);
  });
  it('skill-regroup: one check rallies every Broken friend within 6"', () => {
    const a = {
      cat: { at: [16, 10], broken: true },
      fay: { at: [8, 10], broken: true },
      gil: { at: [20, 10], broken: true },
    };
    const brokenAfter = (ann, faces) =>
      ['cat', 'fay', 'gil'].map(
        (id) =>
          duel(knows('regroup', ann), {}, { a })
            .act('ann', 'end', ...faces)
            .model(id).broken,
      );
    expect([brokenAfter({}, ['34']), brokenAfter({}, ['33']), brokenAfter(PRONE, [])]).toEqual([
      [false, false, true],
      [true, true, true],
      [true, true, true],
    ]);
  });
});

describe('Savant', () => {
  it('skill-ballistics-expert: after Aim, an Intelligence check for another +1', () => {
    const game = () => duel(knows('ballistics-expert'));
    expect(
      game()
        .act(...SHOT, { aim: 'yes' }, '34 1 2')
        .needed('To hit'),
    ).toEqual([2]);
    expect(
      game()
        .act(...SHOT, { aim: 'yes' }, '33 1 2')
        .needed('To hit'),
    ).toEqual([3]);
    expect([game().chances(...SHOT, { aim: 'yes' }).Hit, game().chances(...SHOT).Hit]).toEqual([
      expect.closeTo(4 / 6 + 7 / 72, 12),
      1 / 2,
    ]);
  });
  it('skill-medicae: an Out of Action result is rolled again, once', () => {
    const tended = (faces) =>
      duel({}, DOWN, { b: { dan: knows('medicae', { at: [12, 16] }) } })
        .finishRound()
        .reply('no', faces);
    expect(tended('1 66 12 61').condition('bob')).toBe('pinned');
    expect(tended('1 66 66 61').condition('bob')).toBe('out-of-action');
  });
  it('skill-munitioneer: it and friends within 6" roll a failed Ammo check again', () => {
    const near = (x) => duel({}, {}, { a: { cat: knows('munitioneer', { at: [x, 10] }) } });
    expect(
      near(17)
        .act(...SHOT, '1 1 1 4')
        .model('ann').magazines,
    ).toEqual({});
    expect(
      near(19)
        .act(...SHOT, '1 1 1')
        .model('ann').magazines,
    ).toEqual({ '0-0': 'empty' });
    expect(duel(knows('munitioneer')).chances(...SHOT)['Out of Ammo']).toBeCloseTo(1 / 24, 12);
  });
});

it('the skills for campaigns are on the card, and say that they do nothing in a battle', () => {
  const skills = ['mentor', 'connected', 'fixer', 'savvy-trader'];
  expect(gangs.card(duel({ skills }).match, 'ann').rules).toEqual(skills);
  for (const id of skills) expect(gangs.rulebook.find((rule) => rule.id === id).text).toMatch(/no effect on a battle/);
});

describe('Shooting', () => {
  const dan = { b: { dan: { at: [13.5, 16] } } };
  it('skill-fast-shot: two shots, but not with an Unwieldy weapon', () => {
    expect(
      duel(knows('fast-shot'))
        .act(...SHOT, '1 2')
        .act(...SHOT, '4 2 1')
        .condition('bob'),
    ).toBe('pinned');
    expect(
      duel(knows('fast-shot', { weapons: [gun(), gun('unwieldy')] }))
        .act(...SHOT, { weapon: '0-0' }, '1 2')
        .can(...SHOT, { weapon: '1-0' }),
    ).toBe(false);
  });
  it('skill-gunfighter: both Pistols by default and with no penalty, at one target or two', () => {
    const game = (ann) => duel({ weapons: [pistol(), pistol()], ...ann }, {}, dan);
    expect(
      game(knows('gunfighter'))
        .act(...SHOT, '1 2 1 2')
        .needed('To hit'),
    ).toEqual([4, 4]);
    expect(
      game(knows('gunfighter'))
        .act(...SHOT, { 'second-target': 'dan' }, '4 2 1 66 4 2 1')
        .condition('bob', 'dan'),
    ).toBe('pinned, pinned');
    expect(game({}).form(...SHOT, { second: '1-0' })['second-target']).toBeUndefined();
  });
  it('skill-hip-shooting: twice its Movement and then a shot at -1', () => {
    const ran = duel(knows('hip-shooting'), LONG).act('ann', 'run-and-gun', [10.5, 20]);
    expect([ran.asks, ran.need('ann', 'hip-shot', 'bob')]).toEqual(['a hip-shot', '5+']);
    expect(ran.reply('hip-shot', 'bob', '5 2 1').asks).toBe('b activate');
    expect(duel(knows('hip-shooting', { weapons: [gun('unwieldy')] })).open('ann')).not.toContain('run-and-gun');
  });
  it('skill-marksman: no target priority, and a 6 doubles the first hit’s Damage', () => {
    expect(duel(knows('marksman'), {}, dan).act('ann', 'shoot', 'dan', '4 2 1').condition('dan')).toBe('pinned');
    const left = (traits, faces) =>
      duel(knows('marksman', { weapons: [gun(traits)] }), { w: 9 })
        .act(...SHOT, faces)
        .model('bob').wounds;
    expect([left('', '6 2 4'), left('', '5 2 4'), left('rapid-fire:1', '6 6 444'), left('blast:3', '6 2 4')]).toEqual([
      7, 8, 5, 8,
    ]);
    expect(outChance(duel(knows('marksman')), ...SHOT)).toBeCloseTo(1 / 36 + 11 / 432, 12);
  });
  it('skill-precision-shot: a natural 6 allows no save', () => {
    const saves = (faces) =>
      duel(knows('precision-shot'), { armour: 'heavy', w: 2 })
        .act(...SHOT, faces)
        .needed('Save');
    expect([saves('6 2 4'), saves('5 2 4 1')]).toEqual([[], [4]]);
  });
  it('skill-trick-shot: one less for any cover, and nothing for an Engaged target', () => {
    const need = (ann, options) => Number.parseInt(duel({ bs: 2, ...ann }, {}, options).need(...SHOT), 10);
    for (const options of [{ barriers: across(5, 'low-wall') }, { a: { cat: { at: [10.5, 17.01] } } }])
      expect(need(knows('trick-shot'), options)).toBe(need({}, options) - 1);
    expect(duel(knows('trick-shot')).need(...SHOT)).toBe('4+');
  });
});
