import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../../dice/generator';
import { Match } from '../../../engine/match';
import { warbands } from '..';
import { ACTIONS, intentOf } from '../actions';
import { calculate, worstResultOf } from '../odds/results';
import { brawl, range, scene, standOff } from '../testing';

const DEALS = Number(process.env.WARBANDS_DEALS ?? 18);

const rank = (name, y, cards) =>
  Object.fromEntries(cards.map((card, nth) => [`${name}${nth}`, { at: [10 + nth, y], has: card }]));
const times = (count, card) => Array(count).fill(card);
const lines = ({ chances }) => Object.fromEntries(chances.map(({ label, chance }) => [label, chance]));
const close = (chances) =>
  Object.fromEntries(Object.entries(chances).map(([label, chance]) => [label, expect.closeTo(chance, 9)]));
const harmful = (chances) => Object.fromEntries(Object.entries(chances).filter(([label]) => !/unhurt$/.test(label)));
const charged = (a, b) => scene(a, b).act(Object.keys(a), 'charge', 'b0');

/** Each way that the game's own procedure can end, with nothing taken apart. */
function playedOut(game, answer) {
  const endings = calculate(Math.min(8000, DEALS * 50), (calculation) =>
    calculation.play(game.match, (live) => ACTIONS.find(answer.offer).perform(intentOf(live, answer))),
  );
  const sums = {};
  for (const { value, chance } of endings ?? [])
    for (const model of Object.values(game.state.models)) {
      const label = `${model.name} ${worstResultOf(model, value.view)}`;
      sums[label] = (sums[label] ?? 0) + chance;
    }
  return endings && harmful(sums);
}

describe('the odds of a large action', () => {
  it('give every model of two ranks of ten, strikes back included', () => {
    const game = scene(rank('a', 10, times(10, 'troop:t')), rank('b', 11, times(10, 'mav5')));
    const rows = Object.fromEntries(Array.from({ length: 10 }, (_, nth) => [`a${nth}`, `b${nth}`]));
    // Three touch each target, or two at the ends: 6+ or 7+. Each target strikes its attacker on 5+.
    const expected = Array.from({ length: 10 }, (_, nth) => [
      [`b${nth} destroyed`, nth % 9 === 0 ? 0.4 : 0.5],
      [`a${nth} destroyed`, 0.6],
    ]);
    const preview = game.preview('a0', 'fight', 'b0', rows);
    expect(lines(preview)).toEqual(close(Object.fromEntries(expected.flat())));
    expect(preview.detail).toBe('10 attacks, 10 strikes back · odds assume the suggested strikes back');
  });

  const TRIALS = 150;
  it.each([
    [
      'a Charge onto Pikes',
      () =>
        charged(
          rank('a', 6, [
            'ma2 tracks2 shock',
            'ma2 rage tough/1',
            'ma2 rage tough/1',
            'tracks3 ma2 weaponmaster',
            'curse',
          ]),
          rank('b', 11, ['pike lock-shields', 'pike lock-shields', 'lock-shields tracks2 ma2', 'vengeful', 'ma2']),
        ),
      'fight',
    ],
    [
      'a brawl of monsters',
      () =>
        scene(
          rank('a', 10, ['tracks3 damage1 ma3 vampire', 'ma2 assassin', 'ma3 savage', 'ma2 disable', 'ma2 =burning']),
          rank('b', 11, [
            'tracks4 ma2 resilient/3',
            'tracks2 ma2 life-seize',
            'tracks2 displaced',
            'ma2',
            'ma2 mighty',
          ]),
        ),
      'fight',
    ],
    [
      'a Volley that is answered',
      () =>
        scene(rank('a', 10, times(7, 'ra2 rav3 rng18 pierce')), {
          ...rank('b', 20, times(4, 'ra1 rav5 rng18 tracks2 tough/2')),
          c: { at: [14.2, 18] },
        }),
      'shoot',
    ],
  ])('hold against %s played through the engine', (_, staged, offer) => {
    const game = staged();
    const preview = game.preview('a0', offer, 'b0');
    const dice = new SeededDice(1);
    const seen = Array.from({ length: TRIALS }, () => {
      const match = new Match(warbands, game.match.setup, dice, game.state);
      match.answer({ actor: 'a0', offer, target: 'b0' });
      while (match.decision.choice.topic !== 'act') match.answer(match.decision.choice.suggested);
      return Object.values(game.state.models).map((model) => `${model.name} ${worstResultOf(model, match)}`);
    }).flat();
    const shown = lines(preview);
    expect(preview.uncounted.join()).not.toContain('too many cases');
    expect(Object.keys(shown).length).toBeGreaterThan(7);
    expect(seen.filter((label) => !(label in shown) && !label.endsWith('unhurt'))).toEqual([]);
    for (const [label, chance] of Object.entries(shown)) {
      const share = seen.filter((fate) => fate === label).length / TRIALS;
      const spread = Math.sqrt((chance * Math.abs(1 - chance)) / TRIALS);
      expect(Math.abs(share - chance), label).toBeLessThan(3.5 * spread + 1 / TRIALS);
    }
  });

  it('say what they leave out when there is too much to count', () => {
    const game = charged(rank('a', 6, times(9, 'first-strike')), rank('b', 11, times(9, 'pike')));
    expect(game.preview('a0', 'fight', 'b0').uncounted).toEqual(['Shock and early strikes (too many cases to count)']);
  });
});

it('takes an action apart without changing its odds, whatever abilities are dealt', () => {
  const BOTH = `tough/3 displaced damage-reduction/1 lock-shields tracks2 tracks3 =burning =blessed immunity/tough
    immunity/displaced immunity/damage-reduction immunity/resilient immunity/weaponmaster`.split(/\s+/);
  const MELEE = `mighty cleave runeweapon savage weaponmaster curse disable poison assassin life-seize vampire
    resilient/3 first-strike pike quick-strike shock swing-through provoke bludgeon vengeful rage bloodlust vicious
    overwhelm ma2 parry`.split(/\s+/);
  const RANGED = `pierce ranged:weaponmaster ranged:disable web sniper aoe/3 blowthrough magic-attack/fireburst
    magic-attack/daze ranked ra2`.split(/\s+/);
  let compared = 0;
  for (let seed = 1; seed <= DEALS; seed++) {
    const dice = new SeededDice(seed);
    const offer = seed % 3 === 0 ? 'shoot' : 'fight';
    const words = [...BOTH, ...(offer === 'fight' ? MELEE : RANGED)];
    const card = () => {
      const dealt = dice.shuffle(words.length).map((index) => words[index]);
      const own = dealt.slice(0, dice.roll(4)).join(' ');
      return `${offer === 'shoot' ? 'ra1 rav5 rng18' : ''} ${own} ${own.includes('tracks') && dice.roll(2) > 1 ? 'damage1' : ''}`;
    };
    const [a, b] = [rank('a', 7, times(dice.roll(2), 0).map(card)), rank('b', 11, [card(), card()])];
    const game = offer === 'shoot' ? scene(a, { ...b, c: { at: [10.6, 9.5], has: card() } }) : scene(a, b);
    for (const id of offer === 'fight' ? Object.keys(a) : []) game.roll(9).act(id, 'charge', id.replace('a', 'b'));
    if (!game.can('a0', offer, 'b0')) continue;
    const open = Object.entries(game.form('a0', offer, 'b0')).filter(([id]) => /^a\d( 2)?$/.test(id));
    const rows = Object.fromEntries(open.map(([id, aims]) => [id, dice.pick(aims.filter((aim) => aim !== 'none'))]));
    const whole = playedOut(game, { actor: 'a0', offer, target: 'b0', rows });
    if (!whole) continue;
    compared++;
    expect(harmful(lines(game.preview('a0', offer, 'b0', rows))), `seed ${seed}`).toEqual(close(whole));
  }
  expect(compared).toBeGreaterThan(DEALS / 3);
});

describe('a check shows its odds beforehand', () => {
  it('action-rally: a Leader on 2+, and then the model itself on 4+', () => {
    const game = scene(
      { ann: { at: [10, 10], has: 'rank:sergeant takes0/9/9 dis8' }, amy: { at: [12, 10], has: '=shaken' } },
      { bob: { at: [10, 30] } },
    );
    expect(lines(game.preview(['ann', 'amy'], 'rally'))).toEqual(close({ 'amy rallies': 1 - 0.1 * 0.3 }));
  });

  it('roar: for each enemy that can be Shaken', () => {
    const game = standOff('roar', '', { b: { ben: { at: [12, 15], has: 'fearless' } } });
    expect(game.preview('ann', 'roar')).toMatchObject({ verb: 'Roar', chances: [{ label: 'bob Shaken' }] });
    expect(lines(game.preview('ann', 'roar'))).toEqual(close({ 'bob Shaken': 0.3 }));
  });

  it('action-charge: against a stench, and for the enemy that a Fearsome model meets', () => {
    expect(lines(standOff('fearsome dis5', 'nauseating').preview('ann', 'charge', 'bob'))).toEqual(
      close({ 'ann braves Nauseating': 0.6, 'bob Shaken': 0.3 }),
    );
  });

  it('action-charge: each chance counts the checks before it', () => {
    // DIS 6 passes on 4+, and DIS 5 on 5+.
    const caught = standOff('', 'fearsome nauseating', { b: { ben: { at: [10, 9] } } });
    expect(lines(caught.preview('ann', 'charge', 'bob'))).toEqual(
      close({ 'ann gets away': 0.7, 'ann braves Fearsome': 0.7 ** 2, 'ann braves Nauseating': 0.7 ** 3 }),
    );
    const dreaded = standOff('fearsome dis5', '', { b: { ben: { at: [10, 9] } } });
    expect(lines(dreaded.preview('ann', 'charge', 'bob'))).toEqual(
      close({ 'ann gets away': 0.6, 'bob Shaken': 0.6 * 0.3 }),
    );
  });

  it('falling: fire adds its point to the fall’s, and Tough on 7+ then has its roll', () => {
    const terrain = { floors: [{ at: [4, 4, 3], kind: 'full' }] };
    const fall = (has) =>
      lines(standOff({ at: [10.5, 10.5, 6], has }, { at: [30, 30] }, { terrain }).preview('ann', 'move', [10.5, 14]));
    expect(['tracks2', 'tracks2 =burning', 'tracks2 =burning tough/3'].map(fall)).toEqual([
      close({ 'ann hurt': 1 }),
      close({ 'ann destroyed': 1 }),
      close({ 'ann destroyed': 0.6, 'ann hurt': 0.4 }),
    ]);
  });

  it('counterspell: on its button, as do Displaced, Weaponmaster and Rampage', () => {
    const noteOn = (topic, game, act) => act(game.replying({ [topic]: 'wait' })).match.decision.choice.offers[0].note;
    expect([
      noteOn('counterspell', range('cp7 sp1 tomes:ruin', 'cp5 sp1'), (game) => game.cast('bolt')),
      noteOn('displace', brawl('', 'displaced').roll(10), (game) => game.fight()),
      noteOn('reroll', brawl('weaponmaster mav4').roll(1), (game) => game.fight()),
      noteOn('rampage', brawl('rampage', 'ma0', { b: { ben: { at: [10, 9], has: 'dv11' } } }).roll(10), (game) =>
        game.fight(),
      ),
    ]).toEqual(['40%', '70%', '50%', '30% to hit · ben destroyed 30% · ann destroyed 40%']);
  });
});
