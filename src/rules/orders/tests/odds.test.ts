import { expect, it } from 'vitest';
import { SeededDice } from '../../../dice/generator';
import { plainText } from '../../../display/text';
import { orders } from '..';
import { woundOdds } from '../odds/wounds';
import { chanceToWin, winningOdds } from '../queries/combat/dice';
import { BESIDE, COVER, duel, facingOff, north, position, TestGame, WALL } from '../testing';

const exactly = (chance) => expect.closeTo(chance, 12);
const pool = (dice, value) => ({ dice, value });
const AWAY = { facing: 0 };
const SHOOT = ['ann', 'shoot', 'bob'];

it('a value of 24 is a Critical one time in four', () => {
  expect(winningOdds(pool(1, 24)).find(({ value }) => value.critical === 1).chance).toEqual(exactly(1 / 4));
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
    woundOdds(
      [{ value: { ordinary: 1, critical: 0 }, chance: 1 }],
      { damage, ammo: [ammo] },
      { arm: 3, bts: 0, ph: 10, cover: false },
    ).map(({ chance }) => chance);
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
    'bob’s Dodge succeeds': exactly(11 / 20),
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
  const chances = new TestGame(setup, start).chances('ann', offer, 'bob');
  const dice = new SeededDice(7);
  const counts = Object.fromEntries(Object.keys(chances).map((label) => [label, 0]));
  for (let played = 0; played < GAMES; played++) {
    const game = new TestGame(setup, start, [], dice).act('ann', offer, 'bob').reply('react');
    if (game.asks === 'a second-skill') game.act('ann', 'idle');
    for (const label of Object.keys(counts)) {
      const [id, event] = label.split(/’s | /);
      const { wounds, status, conditions } = game.model(id);
      const isIsolated = game.latest.some((fact) => fact.rule === 'isolated' && fact.model === id);
      counts[label] += Number(
        {
          wounded: wounds < 2,
          down: wounds === 0,
          dead: status === 'dead',
          Isolated: isIsolated,
          Burnt: conditions.includes('burnt'),
          Dodge: game.asks === 'b dodge-move',
        }[event],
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

it('previews the saves after a hit by mistake, Burnt, and every state of E/M', () => {
  // Each of three dice strays on 6 faces, and a stray hit wounds on 12.
  expect(duel({}, {}, { a: { amy: { at: [11.5, 21.65] } } }).chances(...SHOOT)['amy down by mistake']).toEqual(
    exactly(1 - (1 - 0.3 * 0.6) ** 3),
  );
  // Any hit burns, unless it kills: that takes two failed saves, or a Critical and one.
  expect(duel({ items: 'fire' }, AWAY).chances(...SHOOT)['bob Burnt']).toEqual(
    exactly((14 * (1 - 0.6 ** 2) + 0.4) / 20),
  );
  const failed = exactly((1 + 14 * 0.65) / 20);
  expect(duel({ items: 'em' }, { ...AWAY, type: 'remote', items: 'deck' }).chances(...SHOOT)).toEqual({
    'bob Immobilized-2': failed,
    'bob Isolated': failed,
    'bob Disabled': failed,
  });
});

it('previews the total of two shots that meet one Dodge', () => {
  const game = duel({}, {}, { b: { cat: { at: [12.5, 21.65] } } })
    .act('ann', 'move', [11, 10.5])
    .reply('react');
  // A shot at 15 wounds with its Critical, or on 12 saves in 20 with a lower face that beats the Dodge.
  const wounds = (dodge) => (1 + (14 - dodge) * 0.6) / 20;
  const faces = [1, 2, 3, 4, 5, 6, 7, 8, 9, ...Array(10).fill(0)];
  // Nothing beats the Dodge's own Critical, the twentieth face.
  const chanceOf = (event) => exactly(faces.reduce((sum, face) => sum + event(wounds(face)), 0) / 20);
  expect(game.chances('ann', 'dodge')).toMatchObject({
    'ann down': chanceOf((chance) => 1 - (1 - chance) ** 2),
    'ann dead': chanceOf((chance) => chance ** 2),
  });
  expect(game.preview('ann', 'dodge').uncounted).toEqual([]);
});

it('previews the mines and markers that the player knows of, and no others', () => {
  const bob = { at: [40, 40], facing: 0, items: 'picket', mine: [10.5, 21] };
  const warnings = (secrets) => duel({}, bob, { secrets }).preview('ann', 'move', [10.5, 14]).warnings;
  expect([warnings('open'), warnings('hidden')]).toEqual([['Sets off a mine'], ['Seen by Marker BOB-MINE']]);
  const lurker = (secrets) =>
    duel({}, AWAY, { secrets, b: { cat: { at: [14, 21], skills: 'camouflage' } } }).chances(...SHOOT);
  expect(['open', 'hidden'].map((secrets) => 'ann down' in lurker(secrets))).toEqual([true, false]);
});

it('previews what a failed Doctor costs, a hack, Speculative Fire and a demolition', () => {
  const fallen = { a: { amy: { at: BESIDE[1], wounds: 0 } } };
  expect(duel({ skills: 'doctor' }, AWAY, fallen).chances('ann', 'doctor', 'amy')).toEqual({
    'Doctor succeeds': exactly(13 / 20),
    'amy dead': exactly(7 / 20),
  });
  // Out of sight and unanswered: a Critical, or an ordinary hit and a failed save.
  const remote = { ...AWAY, at: north(6), type: 'remote', items: '' };
  const hacked = duel({ items: 'deck' }, remote, WALL).act('ann', 'idle').react();
  expect(hacked.chances('ann', 'hack', 'bob', { weapon: 'hack-sever' })).toEqual({
    'bob Isolated': exactly((1 + 12 * 0.8) / 20),
  });
  // PH 14 - 6 - 3 against a blind Dodge at 7. Dice of 1 to 4 beat 14 to 17 of its faces, and the Critical 19.
  const lobbed = duel({ items: 'grenade', ph: 14 }, {}, WALL).preview('ann', 'speculative', 'bob');
  expect(lobbed.detail).toBe('Expecting bob: Dodge');
  expect(lobbed.tests.map(({ modifiers }) => modifiers.map(({ rule }) => rule))).toEqual([
    ['range', 'speculative-fire'],
    ['template'],
  ]);
  expect(lobbed.chances[0]).toEqual({ label: 'bob down', chance: exactly(((13 + 14 + 15 + 16) * 0.55 + 19) / 400) });
  const wrecker = duel({ items: 'breacher' }, {}, WALL);
  const [{ model: wall }] = wrecker.match.decision.offerOf({ actor: 'ann', offer: 'demolish' }).targets;
  // Each of two dice at 15 is a Critical, or an ordinary hit that ARM 8 fails to stop 7 times in 20.
  const dents = (1 + 14 * 0.35) / 20;
  expect(wrecker.chances('ann', 'demolish', wall)).toEqual({
    'The wall is damaged': exactly(1 - (1 - dents) ** 2),
    'The wall comes down': exactly(dents ** 2),
  });
});

it('previews a Dodge, and a last Move under fire', () => {
  const game = duel().act('ann', 'move', [11, 10.5]).reply('react');
  const hit = (1 + 14 * 0.6) / 20;
  expect(game.preview('ann', 'move', [12, 10.5])).toMatchObject({
    verb: 'Move',
    chances: [{ label: 'ann down', chance: exactly(hit) }],
  });
  const { view, choice } = game.match.decision;
  expect(plainText(orders.prompt(view, choice).question)).toContain('As it stands, ann down 47%');
  // Bob misses on 5 faces, so a 1 to 9 wins against 5 to 13 of his, and the Critical 10 against 19.
  expect(game.chances('ann', 'dodge')['ann’s Dodge succeeds']).toEqual(exactly((81 + 19) / 400));
});

it('previews a mine in the way, a fall and Guts', () => {
  const mined = duel({}, { at: [40, 40], facing: 0, items: 'picket', mine: [10.5, 21] });
  expect(mined.chances('ann', 'move', [10.5, 14])).toEqual({ 'ann down': exactly(0.6), 'ann dead': exactly(0.6) });
  const floors = [{ at: [4, 4, 3], kind: 'full' }];
  // Six inches is two MOVs: Damage 10 against ARM 1, again and again.
  expect(duel({ at: [10.5, 10.5, 6] }, AWAY, { terrain: { floors } }).chances('ann', 'jump', [13.5, 10.5])).toEqual({
    'ann down by the fall': exactly(0.45),
    'ann dead by the fall': exactly(0.45 ** 2),
  });
  const shot = duel({ items: 'normal' }, { ...AWAY, timid: true })
    .roll(3, 20)
    .act(...SHOOT)
    .act('ann', 'idle');
  expect(shot.match.decision.offers()[0]).toMatchObject({ label: 'Roll WIP 13 to stand', note: '65%' });
});

it('names what it assumes of a marker, and of the trooper who has yet to answer', () => {
  const game = duel({}, {}, { secrets: 'hidden', b: { cat: { at: [14, 21], skills: 'camouflage' } } });
  expect(game.preview(...SHOOT).detail).toBe('Expecting bob: rifle, Marker CAT: no reaction');
  expect(game.act('ann', 'move', [11, 10.5]).preview(undefined, 'react').detail).toBe(
    'Assuming no attack or Dodge from ann',
  );
});
