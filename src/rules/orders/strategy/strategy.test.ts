import { describe, expect, it } from 'vitest';
import { adviceFrom } from '../../../bots/testing/advice';
import { SeededDice } from '../../../dice/generator';
import { applyPatch } from '../../../engine/facts';
import { Match } from '../../../engine/match';
import { orders } from '..';
import { ANN, across, duel, facingOff, north, position, TestGame } from '../testing';
import { strategy } from '.';

const adviceFor = adviceFrom(orders, strategy);
const answerTo = (game) => game.match.decision.judge(adviceFor(game.match).answer).answer;
const rolling = (...sides) => new TestGame(...position(facingOff(...sides)), [], new SeededDice(1));
const ORDERS = (pool, number = 1) => ({ state: { turn: { pool, number, lieutenantOrder: false } } });

/** What the computer declares in one Order, while the enemy takes its panel's suggestions. */
function orderIn(game) {
  const answers = [];
  do {
    const { side, suggested } = game.match.decision.choice;
    const answer = side === 'a' || !suggested ? answerTo(game) : suggested;
    if (side === 'a') answers.push(answer);
    game.give(answer);
  } while (game.state.order);
  return answers;
}

const shotIn = (game) => orderIn(game).find(({ offer }) => offer === 'shoot');

describe('in its own turn', () => {
  it('mission-relays: walks up to a relay and claims it', () => {
    const game = rolling({ at: [18, 32] }, { at: [60, 70] }, { mission: 'relays' });
    expect(orderIn(game)).toMatchObject([{ actor: 'ann' }, { offer: 'claim', target: 'relay-1' }]);
  });

  it('mission-relays: sends the specialist, whose roll is 3 better', () => {
    const a = { amy: { at: [21, 36], skills: 'doctor' } };
    const game = rolling({ at: [15, 36] }, { at: [60, 70] }, { a, mission: 'relays', ...ORDERS(1) });
    expect(orderIn(game).at(-1)).toMatchObject({ actor: 'amy', offer: 'claim' });
  });

  it('mission-sectors: spends its last Order on stepping into an empty sector', () => {
    const game = rolling({ at: [10.5, 6] }, { at: [60, 70] }, { mission: 'sectors', ...ORDERS(1, 6) });
    orderIn(game);
    expect(game.at('ann')[1]).toBeGreaterThan(12);
  });

  it('door: opens the one that bars its way to a relay', () => {
    const wall = across('wall', 9, 1, 24);
    const barriers = wall.map((each) => (each.at[0] === 6 ? { ...each, kind: 'door' } : each));
    const game = rolling({ at: [16.5, 26.35] }, { at: [60, 70] }, { mission: 'relays', terrain: { barriers } });
    expect(answerTo(game)).toMatchObject({ actor: 'ann', offer: 'open-door' });
  });

  it('bs-attack: shoots the enemy without armour, of two that are otherwise alike', () => {
    const b = { ben: { at: [14.5, 21.65], arm: 0, items: '' } };
    expect(shotIn(rolling({ at: [12.5, 10.5] }, { arm: 8, items: '' }, { b }))).toMatchObject({ target: 'ben' });
  });

  it.each([
    ['heavy-multi', 26],
    ['rifle', 3],
  ])('range: picks the %s at %i inches, where it has +3 and the other gun -3', (gun, inches) => {
    const game = rolling({ items: 'rifle heavy-multi' }, { at: north(inches), items: '' });
    game.act('ann', 'idle').react();
    expect(answerTo(game).rows.weapon).toContain(gun);
  });

  it('cover: moves up to a low wall to trade shots from behind it', () => {
    const terrain = { barriers: across('low-wall', 4) };
    const game = rolling({ at: [10.5, 9] }, { at: [10.5, 24] }, { terrain });
    const { at } = answerTo(game);
    const placed = duel({ at: [at.x, at.y] }, { at: [10.5, 24] }, { terrain });
    expect(orders.aids.sighting(placed.match, 'bob', 'ann').note).toBe('Partial Cover');
  });

  it('template: burns two enemies at once, unless a friend stands among them', () => {
    const weaponWith = (a) => {
      const b = { ben: { at: [10.5, 16.5], items: '' } };
      const game = rolling({ items: 'flamer normal' }, { at: [10.5, 14.5], items: '' }, { a, b });
      return answerTo(game.act('ann', 'idle').react()).rows.weapon;
    };
    expect([weaponWith({}), weaponWith({ amy: { at: [11.3, 18], items: '' } })]).toEqual(['flamer', 'normal']);
  });

  it('speculative-fire: lobs a grenade over a wall that it cannot get round', () => {
    const terrain = { barriers: across('wall', 5, 1, 24) };
    const game = rolling({ at: [10.5, 12], items: 'grenade', ph: 14 }, { at: [10.5, 19] }, { terrain, alone: true });
    expect(answerTo(game)).toMatchObject({ offer: 'speculative', target: 'bob' });
  });

  it('doctor: goes to a fallen friend', () => {
    const a = { amy: { at: [13, 10.5], wounds: 0, prone: true, cost: 30 } };
    const game = rolling({ skills: 'doctor' }, { at: [60, 70] }, { a });
    expect(orderIn(game)).toContainEqual(expect.objectContaining({ offer: 'doctor', target: 'amy' }));
  });

  it('retreat: knows that the turn is the last, and does not hide for another', () => {
    const offerWith = (isRetreating) => {
      const state = { turn: { pool: 1, lieutenantOrder: false, isRetreating } };
      const terrain = { barriers: across('wall', 5, 1, 24) };
      return answerTo(rolling({ skills: 'camouflage', marker: null, cost: 40 }, {}, { terrain, state, alone: true }))
        .offer;
    };
    expect([offerWith(false), offerWith(true)]).toEqual(['hide', 'end-turn']);
  });
});

describe('reacting', () => {
  const reactionTo = (ann, bob) => answerTo(duel(ann, bob).act('ann', 'shoot', 'bob')).rows.bob;

  it('reaction: shoots back at 15 rather than Dodge at 10, and Dodges at 15 rather than shoot at 3', () => {
    expect([reactionTo({}, {}), reactionTo({}, { at: north(40), bs: 9, ph: 15 })]).toEqual(['shoot rifle', 'dodge']);
  });

  it('reaction: Dodges rather than shoot at armour that it can hardly hurt', () => {
    expect(reactionTo({ arm: 12, w: 3 }, { bs: 9, ph: 15, cost: 40 })).toBe('dodge');
  });

  it('direct-template: Dodges a flame, which a shot would not stop', () => {
    expect(reactionTo({ items: 'flamer' }, { at: north(5), ph: 14, cost: 30 })).toBe('dodge');
  });

  it('ammo-breaker: picks the gun that gets past the enemy’s better save', () => {
    const bob = { items: 'normal breaker' };
    expect([reactionTo({ arm: 8, bts: 0 }, bob), reactionTo({ arm: 0, bts: 9 }, bob)]).toEqual([
      'shoot breaker',
      'shoot normal',
    ]);
  });
});

describe('hidden-information: two games that differ only in an enemy secret get the same answer', () => {
  // Each pair stands alike to Ann's left and right, so that only the secret could tell them apart.
  const [LEFT, RIGHT] = [
    [7.5, 20],
    [13.5, 20],
  ];
  const LURKER = { skills: 'camouflage', cost: 40 };
  const pair = (entries, more = {}) => [
    { b: entries(LEFT, RIGHT), ...more },
    { b: entries(RIGHT, LEFT), ...more },
  ];
  const ledBy = (lieutenant) => ({
    b: { bob: { at: LEFT, items: '' }, ben: { at: RIGHT, items: '' } },
    state: { sides: { b: { lieutenant } } },
  });
  const TWINS = {
    'which marker is the decoy': pair((at, decoy) => ({
      bob: { at, decoy, skills: 'ambush-camouflage', cost: 40 },
    })),
    'which marker is the dear one': pair((at, other) => ({
      bob: { at, ...LURKER },
      ben: { at: other, ...LURKER, cost: 5 },
    })),
    'who the Lieutenant is': [ledBy('bob'), ledBy('ben')],
    'where a trooper lies hidden': pair(
      (at) => ({ bob: { at: [10.5, 24] }, eve: { at, skills: 'to-camouflage', status: 'hidden' } }),
      { hiding: 'on' },
    ),
  };

  /** Markers are named by where they stand, as the shuffle before a real game makes their ids say nothing. */
  function matchOf(options, secrets) {
    const [setup, start] = position({ ...options, secrets, alone: true, a: { ann: { at: ANN, wip: 19 } } });
    const models = Object.values(start.models)
      .map((model) => (model.marker && model.status === 'on-table' ? { ...model, id: `at-${model.at.x}` } : model))
      .toSorted((a, b) => a.id.localeCompare(b.id));
    const state = { ...start, models: Object.fromEntries(models.map((model) => [model.id, model])) };
    const lieutenant = options.state?.sides?.b.lieutenant ?? null;
    return new Match(orders, setup, new SeededDice(1), applyPatch(state, { sides: { b: { lieutenant } } }));
  }

  /** Both skills of Ann's Order, with their reasons. The enemy keeps still, and so gives nothing away. */
  function adviceIn(options, secrets, level) {
    const match = matchOf(options, secrets);
    const first = adviceFor(match, level);
    expect(match.answer(first.answer)).toBeUndefined();
    while (match.decision.choice.topic.startsWith('react')) {
      const passes = match.decision.rows({ offer: 'react' }).map(({ id }) => [id, 'pass']);
      expect(match.answer({ offer: 'react', rows: Object.fromEntries(passes) })).toBeUndefined();
    }
    return match.decision.choice.side === 'a' ? [first, adviceFor(match, level)] : [first];
  }

  it.each(Object.keys(TWINS))('%s', (secret) => {
    for (const level of ['easy', 'normal']) {
      const [one, other] = TWINS[secret].map((options) => adviceIn(options, 'hidden', level));
      expect(other).toEqual(one);
    }
  });

  it.each(Object.keys(TWINS).slice(0, 3))('but not on an open table: %s', (secret) => {
    const [one, other] = TWINS[secret].map((options) =>
      adviceIn(options, 'open', 'normal').map(({ answer }) => answer),
    );
    expect(other).not.toEqual(one);
  });

  it('what the marker that it reacts to is armed with', () => {
    const entries = (at, far) => ({ bob: { at, ...LURKER, items: 'flamer' }, ben: { at: far, ...LURKER, items: '' } });
    const [one, other] = [entries(north(5), [60, 60]), entries([60, 60], north(5))].map((b) => {
      const match = matchOf({ b, state: { turn: { side: 'b' } } }, 'hidden');
      expect(match.answer({ actor: 'at-10.5', offer: 'move', at: { x: 10.5, y: 15, z: 0 } })).toBeUndefined();
      expect(match.decision.choice).toMatchObject({ side: 'a', topic: 'react' });
      return adviceFor(match);
    });
    expect(other).toEqual(one);
  });
});
