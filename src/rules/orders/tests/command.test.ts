import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../../dice/generator';
import { Match } from '../../../engine/match';
import { orders } from '..';
import { forceSchema } from '../state/force';
import { TestGame } from '../testing/game';
import { ANN, BOB, duel, scene, setupOf } from '../testing/scene';

const troopers = (count, entry = {}) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`t${at + 1}`, entry]));
const withGroups = (setup, groups) => {
  const { force } = setup.players.a;
  const list = { ...force.lists.quick, groups };
  const a = { ...setup.players.a, force: { ...force, lists: { quick: list, full: list } } };
  return { ...setup, players: { ...setup.players, a } };
};

describe('Combat Groups', () => {
  const begun = (groups) => {
    const game = new TestGame(withGroups(setupOf({ a: troopers(12), b: { bob: {} } }), groups), undefined, [1, 20]);
    return game.reply('first');
  };

  it('combat-groups: each has its own pool, and a list that names none fills them by tens', () => {
    const counters = (game) =>
      orders
        .status(game.match)
        .sides.a.counters.slice(0, 2)
        .map(({ count, label }) => `${count} ${label}`);
    expect(counters(begun([7, 5]))).toEqual(['7 for Group 1', '5 for Group 2']);
    const game = begun().play(['a11', 'idle']).play(['a11', 'idle']);
    expect(counters(game)).toEqual(['10 for Group 1', '0 for Group 2']);
    expect([game.can('a11', 'idle'), game.can('a10', 'idle')]).toEqual([false, true]);
  });

  it('combat-groups: a Coordinated Order keeps to one, and a pooled Irregular Order joins its own', () => {
    const a = {
      ann: { at: ANN },
      amy: { at: [14, 10], group: 1 },
      ivy: { at: [18, 10], group: 1, training: 'irregular' },
    };
    const game = scene({ a, b: { bob: { at: [60, 60] } }, state: { turn: { otherPools: [1], own: ['ivy'] } } });
    expect(game.verdict(['ann', 'amy'], 'idle')).toBe('They must be in one Combat Group.');
    expect(game.act('ivy', 'convert').state.turn).toMatchObject({ pool: 9, otherPools: [2] });
  });

  it('force-limits: a Combat Group of eleven breaks the force rules, and groups must add up', () => {
    const forceWith = (groups) => withGroups(setupOf({ a: troopers(12), b: { bob: {} } }), groups).players.a.force;
    expect(orders.breachesOf(forceWith([10, 2]), 'quick')).toEqual([]);
    expect(orders.breachesOf(forceWith([11, 1]), 'quick')).toEqual([
      'It has 11 troopers in Combat Group 1, over the limit of 10.',
    ]);
    expect(forceSchema.safeParse(forceWith([10, 1])).error.issues[0].message).toMatch(/must add up/);
  });

  it.each([1, 2, 3, 4])(
    'combat-groups: markers keep their groups as their ids are shuffled, and do not show them: %i',
    (seed) => {
      const hidden = { skills: 'camouflage' };
      const a = { ann: {}, near: hidden, far: hidden };
      const match = new Match(
        orders,
        withGroups(setupOf({ a, b: { bob: {} }, secrets: 'hidden' }), [2, 1]),
        new SeededDice(seed),
      );
      const groupOf = (name) => Object.values(match.state.models).find(({ unit }) => unit === name).group ?? 0;
      expect([groupOf('near'), groupOf('far')]).toEqual([0, 1]);
      expect(JSON.stringify(orders.conceal(match, 'b'))).not.toContain('"group"');
    },
  );
});

describe('Chain of Command', () => {
  const nextTurn = (deputy, options) =>
    scene({
      a: {
        ann: { at: ANN, cost: 50 },
        dep: { at: [20, 5], skills: 'chain-of-command', ...deputy },
        lt: { at: [30, 5], wounds: 0 },
      },
      b: { bob: { at: [60, 60] } },
      alone: true,
      state: { turn: { number: 2, side: 'b' } },
      ...options,
    }).endTurn();

  it('chain-of-command: its bearer leads at once, and there is no Loss of Lieutenant', () => {
    const { state } = nextTurn();
    expect(state.turn).toMatchObject({ isLeaderless: false, pool: 2, lieutenantOrder: true });
    expect(state.sides.a.lieutenant).toBe('dep');
  });

  it.each([{ wounds: 0 }, { conditions: ['isolated'] }, { status: 'airborne' }, { skills: '' }])(
    'chain-of-command: it does not with %j',
    (deputy) => expect(nextTurn(deputy).state.turn).toMatchObject({ isLeaderless: true, pool: 0 }),
  );

  it('chain-of-command: the new Lieutenant is a secret', () => {
    const game = nextTurn({}, { secrets: 'hidden' }).reply('dep');
    expect([orders.conceal(game.match, 'b').sides.a.lieutenant, game.log.join()]).toEqual([
      null,
      expect.not.stringContaining('dep'),
    ]);
  });
});

describe('Repeaters', () => {
  const HACKER = { at: [60, 10], items: 'deck scrambler' };
  const relayed = (mast = {}, options = {}) =>
    scene({
      a: { ann: HACKER, mast: { at: [10.5, 28], facing: 0, items: '', skills: 'repeater', ...mast } },
      b: { bob: { at: BOB, type: 'heavy-infantry', facing: 270 } },
      ...options,
    });

  it('repeater: a program reaches its zone, a Zone of Control weapon does not, and the target may Reset', () => {
    const game = relayed();
    expect(game.form('ann', 'hack', 'bob').weapon.toSorted()).toEqual(['hack-lock', 'hack-mark', 'hack-sever']);
    game.roll(10, 4, 1).act('ann', 'hack', 'bob', { weapon: 'hack-sever' });
    expect(game.kinds('bob')).toBe('pass reset');
    game.react({ bob: 'reset' }).end();
    expect([game.rolls, game.state.models.bob.conditions]).toEqual([['ann 1@13 v bob 1@13'], ['isolated']]);
  });

  it.each([{ at: [10.5, 31] }, { wounds: 0 }, { conditions: ['isolated'] }, { skills: 'repeater camouflage' }])(
    'repeater: it carries nothing with %j',
    (mast) => expect(relayed(mast).can('ann', 'hack', 'bob')).toBe(false),
  );

  it('repeater: a hacker reacts through it, unless the enemy moves with Stealth', () => {
    const kinds = (skills) => {
      const b = { bob: { at: BOB, type: 'heavy-infantry', skills } };
      const a = { ann: { ...HACKER, facing: 90 }, mast: { at: [10.5, 28], facing: 0, skills: 'repeater' } };
      return scene({ a, b, state: { turn: { side: 'b' } } })
        .act('bob', 'move', [12, 22])
        .kinds('ann');
    };
    expect([kinds(''), kinds('stealth')]).toEqual(['hack pass', '']);
  });

  it('repeater: an enemy’s reaches only its hackers, at -3 and with 3 less Damage', () => {
    const b = {
      mast: { at: [60, 16], facing: 0, skills: 'repeater' },
      bob: { at: BOB, items: 'deck', facing: 270 },
      big: { at: [5, 30], facing: 270, type: 'walker' },
    };
    const game = scene({ a: { ann: HACKER }, b });
    expect(game.can('ann', 'hack', 'big')).toBe(false);
    game.play(['ann', 'hack', 'bob', { weapon: 'hack-sever' }], [9, 14]);
    expect([game.rolls, game.saves, game.state.models.bob.conditions]).toEqual([['ann 1@10'], ['BTS 14 x1'], []]);
  });
});

describe('Flash', () => {
  const dazzling = (bob) => duel({ items: 'flash rifle' }, { bts: 3, ...bob });
  const flash = { weapon: 'flash' };

  it.each([
    [[5, 10], ['stunned']],
    [[5, 11], []],
    [[15], ['stunned']],
  ])('flash-ammunition: the dice %j leave %j, and no Wound', (faces, conditions) => {
    expect(dazzling().shoot(faces, undefined, flash).state.models.bob).toMatchObject({ wounds: 1, conditions });
  });

  it('flash-ammunition: the Stunned cannot attack and Dodge at -3, until the turn ends', () => {
    const game = dazzling({ items: 'rifle smoke mines' }).shoot([15], undefined, flash);
    game.roll(20).act('ann', 'idle');
    expect(game.kinds('bob')).toBe('alert dodge pass reset');
    expect(game.react({ bob: 'dodge' }).end().rolls).toEqual(['bob 1@7']);
    expect(game.endTurn().state.models.bob.conditions).toEqual([]);
  });

  it('flash-ammunition: without Courage its Guts fail with no roll', () => {
    const isProne = (timid) => dazzling({ timid }).shoot([15], undefined, flash).state.models.bob.prone;
    expect([isProne(true), isProne(false)]).toEqual([true, false]);
  });

  it('flash-ammunition: the odds count it', () => {
    const chances = dazzling({ conditions: ['immobilized-2'] }).chances('ann', 'shoot', 'bob', flash);
    expect(chances['bob Stunned']).toBeCloseTo((1 + 14 * 0.5) / 20, 9);
  });
});
