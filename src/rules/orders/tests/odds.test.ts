import { expect, it } from 'vitest';
import { SeededDice } from '../../../dice/generator';
import { chanceToWin, winningChances } from '../dice';
import { woundChances } from '../odds';
import { BESIDE, COVER, duel, facingOff, Game, position } from '../testing';

const exactly = (chance) => expect.closeTo(chance, 12);
const pool = (dice, value) => ({ dice, value });
const AWAY = { facing: 0 };
const SHOOT = ['ann', 'shoot', 'bob'];

it('a value of 24 is a Critical one time in four', () => {
  expect(winningChances(pool(1, 24)).find(({ critical }) => critical === 1).chance).toEqual(exactly(1 / 4));
});

it.each([
  [pool(3, 15), pool(1, 15), 231 / 320, 9 / 40],
  [pool(4, 10), pool(3, 9), 94264911 / 160000000, 80791937 / 256000000],
  [pool(1, 25), pool(1, 11), 73 / 80, 3 / 50],
])('%j against %j', (active, reactive, wins, loses) => {
  expect([chanceToWin(active, reactive), chanceToWin(reactive, active)]).toEqual([exactly(wins), exactly(loses)]);
});

it('three dice at 12 against a Dodge at 10', () => {
  expect(1 - chanceToWin(pool(3, 12), pool(1, 10))).toEqual(exactly(35233 / 160000));
});

it('one ordinary hit of EXP, or of Fire', () => {
  const lost = (ammo, damage) =>
    woundChances(
      [{ ordinary: 1, critical: 0, chance: 1 }],
      { damage, ammo: [ammo] },
      { arm: 3, bts: 0, ph: 10, cover: false },
    );
  expect(lost('exp', 14)).toEqual([729, 2673, 3267, 1331].map((ways) => exactly(ways / 8000)));
  expect(
    lost('fire', 13)
      .slice(2)
      .reduce((sum, chance) => sum + chance),
  ).toEqual(exactly(1 / 4));
});

it('previews ADH, E/M, a Direct Template and Discover', () => {
  expect(duel({ items: 'adh', bs: 11 }, { ...AWAY, ph: 12 }).chances(...SHOOT)).toEqual({
    'bob Immobilized-2': exactly(101 / 200),
  });
  expect(duel({ items: 'em', bs: 9 }, { ...AWAY, bts: 9 }).chances(...SHOOT)).toEqual({
    'bob Isolated': exactly(27 / 100),
  });
  expect(duel({ items: 'torch', at: [10.5, 16] }, { ph: 11 }, COVER).chances(...SHOOT)).toEqual({
    'bob down': exactly(27 / 100),
  });
  expect(duel({ at: [10.5, 0.66] }, { skills: 'to-camouflage' }, COVER).chances('ann', 'discover', 'bob')).toEqual({
    'Discover succeeds': exactly(1 / 5),
  });
});

const GAMES = 800;

it.each([
  ['rifles, one in cover', facingOff({ w: 2 }, { w: 2 }, COVER), 'shoot'],
  ['AP+DA against Fire', facingOff({ items: 'ap-da', w: 2 }, { items: 'fire', w: 2, arm: 5 }), 'shoot'],
  ['a rifle against a Dodge', facingOff({}, { items: '', w: 2, ph: 13 }), 'shoot'],
  [
    'poisoned blades above 20',
    facingOff({ cc: 23, skills: 'poison', w: 2 }, { at: BESIDE[0], cc: 21, items: 'em-blade', w: 2 }),
    'strike',
  ],
])('played exchanges follow the previewed odds: %s', (_, options, offer) => {
  const [setup, start] = position(options);
  const chances = new Game(setup, start).chances('ann', offer, 'bob');
  const dice = new SeededDice(7);
  const counts = Object.fromEntries(Object.keys(chances).map((label) => [label, 0]));
  for (let played = 0; played < GAMES; played++) {
    const game = new Game(setup, start, [], dice).act('ann', offer, 'bob').reply('react');
    if (game.asks === 'a second-skill') game.act('ann', 'idle');
    for (const label of Object.keys(counts)) {
      const [id, event] = label.split(' ');
      const { wounds, status } = game.model(id);
      const isIsolated = game.latest.some((fact) => fact.rule === 'isolated' && fact.model === id);
      counts[label] += Number(
        { wounded: wounds < 2, down: wounds === 0, dead: status === 'dead', Isolated: isIsolated }[event],
      );
    }
  }
  expect(Object.keys(chances).length).toBeGreaterThan(1);
  // Four standard deviations.
  for (const [label, chance] of Object.entries(chances))
    expect(Math.abs(counts[label] / GAMES - chance), label).toBeLessThan(
      4 * Math.sqrt((chance * (1 - chance)) / GAMES),
    );
});

it('previews a shot that hangs on a Discover, and the risk to an Engaged ally', () => {
  const game = duel({ items: 'normal' }, { skills: 'to-camouflage' }).act('ann', 'discover', 'bob').react();
  // 7 in 20 to Discover; then eight ordinary hits that fail 12 saves in 20, and a Critical.
  expect(game.chances(...SHOOT)['bob down']).toEqual(exactly((7 / 20) * ((8 * 0.6 + 1) / 20)));
  expect(duel({}, {}, { a: { amy: { at: [11.5, 21.65] } } }).chances(...SHOOT)['amy hit by mistake']).toEqual(
    exactly(1 - 0.7 ** 3),
  );
});

it('previews the mines and markers that the player knows of, and no others', () => {
  const bob = { at: [40, 40], facing: 0, items: 'picket', mine: [10.5, 21] };
  const warnings = (secrets) => duel({}, bob, { secrets }).preview('ann', 'move', [10.5, 14]).warnings;
  expect([warnings('open'), warnings('hidden')]).toEqual([['Sets off a mine'], ['Seen by Marker BOB-MINE']]);
  const lurker = (secrets) =>
    duel({}, AWAY, { secrets, b: { cat: { at: [14, 21], skills: 'camouflage' } } }).chances(...SHOOT);
  expect(['open', 'hidden'].map((secrets) => 'ann down' in lurker(secrets))).toEqual([true, false]);
});
