import { describe, expect, it } from 'vitest';
import { Match } from '../../../engine/match';
import { warbands } from '..';
import { barriers, brawl, merged, position, range, scene, standOff } from '../testing';

describe('worked examples', () => {
  it('defensive-strike: two plain models destroy each other', () => {
    const game = brawl('mav3 dv9', 'mav2 dv10').roll(7, 7).fight();
    expect([game.rolls, game.condition('ann', 'bob')]).toEqual([['ann>bob 7+', 'bob>ann 7+'], 'dead, dead']);
  });

  it('damage-track: a Pike puts a Shock charger on its next track, which costs it an attack', () => {
    const game = standOff('tracks2 ma2/1 mav5/4 dv11/10 shock', 'pike').charge().roll(4, 8, 6).fight();
    expect(game.rolls).toEqual(['bob shock 4+', 'bob>ann 8+', 'ann>bob 6+']);
    expect(game.condition('ann', 'bob')).toBe('1, dead');
  });

  it('adds Mighty and Cleave, then takes off Resilient and Damage Reduction', () => {
    const game = brawl('ma2 mav6 dv11 mighty cleave poison', 'tracks4 mav4 resilient/4 damage-reduction/1')
      .roll(7, 4, 6, 2)
      .fight();
    expect(game.rolls).toEqual(['ann>bob 4+', 'ann>bob 4+', 'bob resilient 6+', 'bob>ann 7+']);
    expect(game.condition('ann', 'bob')).toBe('0, 3 poisoned');
  });

  it('frenzies a Disabled and Cursed defender from two strikes to four', () => {
    const game = brawl('tracks2 mav5 disable curse', 'tracks3 ma3 mav5 dv9 frenzy');
    game
      .replying({ 'strike-back': { 'bob frenzy': '2' } })
      .roll(4, 8, 7, 3, 1)
      .fight();
    expect(game.rolls).toEqual(['ann>bob 4+', ...Array(4).fill('bob>ann 8+')]);
    expect(game.condition('ann', 'bob')).toBe('1, 1 disabled cursed');
  });

  it('life-seize-survival: a destroyed seizer lives on, and rampages', () => {
    const game = brawl('mav4 dv9 life-seize rampage', 'tough/2', { b: { cat: { at: [11, 10] } } })
      .roll(6, 6, 7, 9, 8, 2, 3)
      .fight();
    expect(game.rolls).toEqual([
      ...['ann>bob 6+', 'bob>ann 6+', 'bob tough 8+', 'ann life-seize 9+'],
      ...['ann>cat 6+', 'cat>ann 6+', 'ann life-seize 9+'],
    ]);
    expect(game.condition('ann', 'bob', 'cat')).toBe('0, dead, dead');
  });

  it('defensive-shot: a target in light cover answers from its next track', () => {
    // The wall is too near the target to hide the shooter from it.
    const terrain = { barriers: barriers('low-wall', 6, [4]) };
    const game = range(
      { at: [9, 10], has: 'dv9' },
      { at: [8.7, 18.7], has: 'tracks2 dv9 deflect/1 ra1 rav3/2 rng12' },
      { terrain },
    )
      .roll(7, 9)
      .shoot();
    expect([game.rolls, game.condition('ann', 'bob')]).toEqual([['ann>bob 7+', 'bob>ann 9+'], 'dead, 1']);
  });

  it('spy: a delayed first card of a, b, a is played second', () => {
    const state = { activation: null, deck: { cards: ['a', 'b', 'a'] } };
    const play = (word) => {
      const game = scene(
        { ann: { at: [5, 5] }, amy: { at: [8, 5], has: 'troop:other' } },
        { bob: { at: [5, 30], has: word } },
        { state },
      )
        .replying({ delay: 'yes' })
        .settle();
      return [0, 1, 2].map(() => [game.asks[0], game.end()][0]).join('');
    };
    expect([play('spy'), play('')]).toEqual(['baa', 'aba']);
  });
});

class OutOfDice extends Error {}

/** Plays the orders on these faces. It ends with the models as they then are, or stops for want of a die. */
function playOut({ setup, state }, orders, faces) {
  const left = [...faces];
  const roll = () => {
    if (left.length === 0) throw new OutOfDice();
    return left.shift();
  };
  const match = new Match(warbands, setup, { drawn: 0, roll }, state);
  try {
    for (const order of orders) {
      if (match.answer(order)) throw new Error(`${order.offer} was refused.`);
      while (match.decision.choice.topic !== 'act') match.answer(match.decision.choice.suggested);
    }
    return { models: match.state.models };
  } catch (error) {
    if (!(error instanceof OutOfDice)) throw error;
    return { story: match.facts.map(({ name }) => name).join() };
  }
}

/** The exact chance of an event, from all ten faces of each die. Faces that tell the same story go on together. */
function chance(start, orders, happened, faces = []) {
  const stories = new Map();
  let sum = 0;
  for (let face = 1; face <= 10; face++) {
    const { models, story } = playOut(start, orders, [...faces, face]);
    if (story && !stories.has(story)) stories.set(story, chance(start, orders, happened, [...faces, face]));
    sum += models ? Number(happened(models)) : stories.get(story);
  }
  return sum / 10;
}

describe('exact chances', () => {
  const order = (offer, rows) => ({ actor: 'ann', offer, target: 'bob', rows });
  const duel = (ann, bob) => position({ ann: { at: [10, 10], has: ann } }, { bob: merged({ at: [10, 11] }, bob) });
  const charged = (ann, bob) => ({ setup: duel(ann, bob).setup, state: standOff(ann, bob).charge().state });
  const dies = ({ bob }) => bob.status === 'destroyed';
  const takes =
    (points) =>
    ({ bob }) =>
      bob.damage === points;
  const [FIGHT, SHOOT] = [[order('fight')], [order('shoot')]];
  const cleaver = duel('mav6 cleave critical', 'ma0 tracks5');

  it.each([
    ['MAV 3 hits DV 10', 2 / 5, duel('', 'ma0'), FIGHT, dies],
    ['RAV 1 hits DV 13', 1 / 10, duel('ra1 rav1 rng12', { at: [10, 15], has: 'dv13' }), SHOOT, dies],
    ['the same with Critical', 0, duel('ra1 rav1 rng12 ranged:critical', { at: [10, 15], has: 'dv13' }), SHOOT, dies],
    ['both die', 3 / 20, duel('mav4 dv11', ''), FIGHT, (models) => dies(models) && models.ann.status === 'destroyed'],
    ['a charger destroys Tough/3', 9 / 20, charged('ma2 mav4', 'ma0 tough/3'), FIGHT, dies],
    ['the same with First Strike', 13 / 20, charged('ma2 mav4 first-strike', 'ma0 tough/3'), FIGHT, dies],
    ['the same with Quick Strike', 51 / 100, charged('ma2 mav4 quick-strike', 'ma0 tough/3'), FIGHT, dies],
    ['Shock destroys a Pike', 54 / 125, charged('mav5 shock', 'pike'), FIGHT, dies],
    ['two hits of two', 1 / 4, duel('ma2 mav5', 'ma0 dv11 tracks2'), FIGHT, dies],
    [
      'two hits of four in a Frenzy',
      3483 / 10000,
      duel('ma2 mav5 frenzy', 'ma0 dv11 tracks2'),
      [order('fight', { 'ann frenzy': '2' })],
      dies,
    ],
    ['three attacks beat Damage Reduction/1', 81 / 125, duel('ma3 mav5', 'ma0 damage-reduction/1'), FIGHT, dies],
    ...[3, 3, 3, 1].map((tenths, points) => [
      `Cleave and Critical deal ${points}`,
      tenths / 10,
      cleaver,
      FIGHT,
      takes(points),
    ]),
    ['a hit gets past Displaced and Resilient/3', 27 / 250, duel('mav5', 'ma0 displaced resilient/3'), FIGHT, dies],
    [
      'Bolt gets through a Counterspell',
      21 / 50,
      duel('cp7 sp1 md14 tomes:ruin', { at: [10, 15], has: 'cp6 sp1' }),
      [order('cast')],
      dies,
    ],
  ])('%s', (_, expected, start, orders, happened) => {
    expect(chance(start, orders, happened)).toBeCloseTo(expected, 12);
  });

  it('draw-deck: a side with four of seven cards draws the first two 2 times in 7', () => {
    const { setup, state } = position(
      { ann: { at: [5, 5] } },
      { bob: { at: [5, 30] } },
      { state: { activation: null, deck: { cards: [...'aaaabbb'] } } },
    );
    let both = 0;
    for (let pair = 0; pair < 7 * 6; pair++) {
      const picks = [pair % 7, Math.floor(pair / 7)];
      const shuffle = (count) =>
        [picks.shift() ?? 0].flatMap((top) => [top, ...[...Array(count).keys()].filter((each) => each !== top)]);
      const match = new Match(warbands, setup, { drawn: 0, shuffle }, state);
      match.answer({ offer: 'end' });
      both += Number(match.state.deck.drawn.slice(0, 2).join('') === 'aa');
    }
    expect(both / 42).toBe(2 / 7);
  });

  it('shows the same chances in a preview', () => {
    const shown = (game) => game.preview('ann', 'fight', 'bob').chances;
    const lines = (game) => shown(game).map(({ label, chance }) => `${label} ${chance.toFixed(4)}`);
    expect(lines(brawl('mav4 dv11'))).toEqual(['bob destroyed 0.5000', 'bob unhurt 0.5000', 'ann destroyed 0.3000']);
    expect(lines(standOff('mav5 shock', 'pike').charge())[0]).toBe('bob destroyed 0.4320');
    expect(lines(standOff('ma2 mav4 quick-strike', 'tough/3').charge())[0]).toBe('bob destroyed 0.5100');
    // 1 - 0.6^7 of a hit, and Tough then fails 6 times in 10.
    expect(lines(brawl('ma7', 'tough/3'))).toEqual([
      'bob destroyed 0.5832',
      'bob unhurt 0.4168',
      'ann destroyed 0.4000',
    ]);
    expect(shown(brawl('ma3 mav5', 'damage-reduction/1'))[0].chance).toBeCloseTo(81 / 125, 12);
    expect(shown(brawl('mav6 cleave critical', 'tracks2'))[0].chance).toBeCloseTo(4 / 10, 12);
    const frenzied = brawl('ma2 mav5 frenzy', 'dv11 tracks2').preview('ann', 'fight', 'bob', { 'ann frenzy': '2' });
    expect(frenzied.chances[0].chance).toBeCloseTo(3483 / 10000, 12);
  });
});
