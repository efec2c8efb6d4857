import { expect, it } from 'vitest';
import { brawl, COVER, duel } from '../testing';

const [HIT, CRITICAL] = [1, 15];
const ARMOURED = { w: 3, arm: 5, bts: 9 };

/** One hit of Damage 13 on a Bob with 3 Wounds, ARM 5 and BTS 9: his saves, and how he is left. */
function hit(items, faces, bob = {}, options = {}) {
  const game = duel({ items }, { ...ARMOURED, ...bob }, options).shoot(faces);
  return [...game.saves, game.condition('bob')];
}

it.each([
  ['ammo-normal: one ARM Roll', 'normal', [HIT, 8], ['ARM 9 x1', '2']],
  ['ammo-normal-critical: a wound and no roll', 'normal', [CRITICAL], ['2']],
  ['ammo-ap: ARM 5 counts as 3', 'ap', [HIT, 10], ['ARM 11 x1', '2']],
  ['ammo-ap-critical: a wound and no roll', 'ap', [CRITICAL], ['2']],
  ['ammo-breaker: BTS 9 counts as 5', 'breaker', [HIT, 8], ['BTS 9 x1', '2']],
  ['ammo-breaker-critical: a wound and no roll', 'breaker', [CRITICAL], ['2']],
  ['ammo-da: two ARM Rolls', 'da', [HIT, 8, 8], ['ARM 9 x2', '1']],
  ['ammo-da-critical: a wound and one roll', 'da', [CRITICAL, 9], ['ARM 9 x1', '2']],
  ['ammo-dt: two BTS Rolls', 'dt', [HIT, 4, 5], ['BTS 5 x2', '2']],
  ['ammo-dt-critical: a wound and one roll', 'dt', [CRITICAL, 4], ['BTS 5 x1', '1']],
  ['ammo-exp: three ARM Rolls', 'exp', [HIT, 1, 9, 1], ['ARM 9 x3', '1']],
  ['ammo-exp: a Critical stands in for the first', 'exp', [CRITICAL, 9, 9], ['ARM 9 x2', '2']],
  ['ammo-fire: rolls go on until one passes', 'fire', [HIT, 1, 1, 9], ['ARM 9 x3', '1 burnt']],
  ['ammo-fire: a Critical wounds, and then the rolls begin', 'fire', [CRITICAL, 9], ['ARM 9 x1', '2 burnt']],
  ['ammo-fire: the rolls stop at death', 'fire', [HIT, 1, 1, 1, 1], ['ARM 9 x4', 'dead']],
  ['ammo-em: half BTS, and no wound', 'em', [HIT, 8], ['BTS 9 x1', '3 isolated']],
  ['ammo-em-critical: Isolated with no roll', 'em', [CRITICAL], ['3 isolated']],
  ['ammo-adh: a 5 fails PH 10-6', 'adh', [HIT, 5], ['PH 4 x1', '3 immobilized-2']],
  ['ammo-adh: a 4 passes it', 'adh', [HIT, 4], ['PH 4 x1', '3']],
  ['ammo-adh-critical: Immobilized with no roll', 'adh', [CRITICAL], ['3 immobilized-2']],
  ['ammo-combined-same: AP+DA is two halved rolls', 'ap-da', [HIT, 10, 11], ['ARM 11 x2', '2']],
  ['ammo-combined-same: DA+EXP is three rolls', 'da-exp', [HIT, 9, 9, 9], ['ARM 9 x3', '3']],
  ['ammo-combined-different: AP+E/M halves both', 'ap-em', [HIT, 10, 8], ['ARM 11 x1', 'BTS 9 x1', '2 isolated']],
  ['ammo-combined-different: the Critical goes to the E/M', 'ap-em', [CRITICAL, 11], ['ARM 11 x1', '3 isolated']],
  ['ammo-combined-different: DA+DT is two of each', 'da-dt', [HIT, 9, 9, 9, 9], ['ARM 9 x2', 'BTS 5 x2', '3']],
  ['trait-non-lethal: a failed save takes nothing', 'stunner', [HIT, 1], ['ARM 9 x1', '3']],
])('%s', (_, items, faces, outcome) => {
  expect(hit(items, faces)).toEqual(outcome);
});

it('ammo-ap: ARM 1 stays 1', () => {
  expect(hit('ap', [HIT, 13], { arm: 1 })).toEqual(['ARM 13 x1', '3']);
});

it.each([
  [0, 0],
  [3, 2],
  [6, 3],
  [9, 5],
])('ammo-breaker: it and E/M take BTS %i as %i', (bts, half) => {
  for (const items of ['breaker', 'em']) expect(hit(items, [HIT, 20], { bts })[0]).toBe(`BTS ${14 - half} x1`);
});

it('ammo-ap-cover: an AP+DA Critical of Damage 14 leaves one save at 3+3', () => {
  expect([8, 9].map((face) => hit('heavy-ap-da', [12, face], {}, COVER))).toEqual([
    ['ARM 9 x1', '1'],
    ['ARM 9 x1', '2'],
  ]);
});

it('ammo-breaker-cover: cover is added after halving', () => {
  expect(hit('breaker', [HIT, 6], {}, COVER)).toEqual(['BTS 6 x1', '3']);
});

it('ammo-adh: cover is no help', () => {
  expect(hit('adh', [HIT, 5], {}, COVER)[0]).toBe('PH 4 x1');
});

it('ammo-da: the second roll is made although the first fells the target', () => {
  expect(hit('da', [HIT, 1, 1], { w: 1 })).toEqual(['ARM 9 x2', 'dead']);
});

it('ammo-adh-no-guts: only a trooper that got free rolls Guts', () => {
  expect(hit('adh', [HIT, 5], { timid: true })).toEqual(['PH 4 x1', '3 immobilized-2']);
  expect(hit('adh', [HIT, 4, 20], { timid: true })).toEqual(['PH 4 x1', '3 prone']);
});

it('ammo-shock: kills a trooper of one Wound outright, but not a tougher one or a machine', () => {
  expect([{ w: 1 }, { w: 2 }, { w: undefined, str: 1 }].map((bob) => hit('shock', [HIT, 1], bob)[1])).toEqual([
    'dead',
    '1',
    'unconscious',
  ]);
});

it('burnt: saves of 5, 11 and 12 against Damage 14 leave it Unconscious and Burnt', () => {
  expect(hit('heavy-fire', [HIT, 5, 11, 12], { w: 2, arm: 3, skills: 'camouflage', marker: null })).toEqual([
    'ARM 12 x3',
    'unconscious burnt',
  ]);
});

it('burnt: even a saved hit turns TO Camouflage into Mimetism', () => {
  const game = duel({ items: 'fire' }, { skills: 'to-camouflage', marker: null });
  expect([game.value('ann', 'shoot', 'bob'), game.shoot([HIT, 20]).value('ann', 'shoot', 'bob')]).toEqual([9, 12]);
  expect(game.endTurn().verdict('bob', 'hide')).toMatch(/not on offer/);
});

it('trait-fire-sensitive: a blur field stops when Burnt', () => {
  const game = duel({ items: 'fire' }, { items: 'blur' });
  expect([game.value('ann', 'shoot', 'bob'), game.shoot([HIT, 20]).value('ann', 'shoot', 'bob')]).toEqual([9, 15]);
});

it.each(['heavy-infantry', 'remote', 'walker', 'vehicle'])('ammo-em-immobilize: %s is also Immobilized-2', (type) => {
  expect(hit('em', [HIT, 1], { type })[1]).toBe('3 isolated immobilized-2');
});

it('ammo-em-disable: an armoured hacker fails on 11+2, with no wound and no Guts', () => {
  const bob = { type: 'heavy-infantry', bts: 3, items: 'deck', timid: true };
  expect(hit('em', [HIT, 11], bob)).toEqual(['BTS 12 x1', '3 isolated immobilized-2 disabled']);
});

it('ammo-em-guts: a grenade on three troopers has all roll Guts but the one that seizes up', () => {
  const b = { cat: { at: [10.5, 23.2], timid: true }, dan: { at: [12.3, 22.5], type: 'heavy-infantry', timid: true } };
  const game = duel({ items: 'em-grenade' }, { timid: true }, { ...COVER, b }).shoot([1, 2, 20, 2, 1, 1]);
  expect(['bob', 'cat', 'dan'].map((id) => game.condition(id))).toEqual([
    '1 isolated',
    '1',
    '1 isolated immobilized-2',
  ]);
  expect(game.latest.flatMap(({ rule, model }) => (rule === 'guts' ? model : []))).toEqual(['bob', 'cat']);
});

it('ammo-em-irregular: an Isolated trooper adds no Order to the pool, and takes none from it', () => {
  const game = duel({ items: 'em' }).shoot([CRITICAL]).endTurn();
  expect(game.state.turn).toMatchObject({ pool: 1, own: ['bob'] });
  expect(game.play(['bob', 'idle']).verdict('bob', 'idle')).toBe('That model cannot act now.');
});

it('ammo-em-cc: an ARM Roll as well, both against PH, and the Critical goes to the E/M', () => {
  const strike = (faces) => brawl({ items: 'em-blade', ph: 13 }, ARMOURED).strike(faces);
  expect([strike([1, 8, 9]).saves, strike([1, 8, 9]).condition('bob')]).toEqual([['ARM 9 x1', 'BTS 9 x1'], '2']);
  expect([strike([14, 9]).saves, strike([14, 9]).condition('bob')]).toEqual([['ARM 9 x1'], '3 isolated']);
});

it('category-standard: Immunity: Total leaves one plain save', () => {
  const immune = { skills: 'total-immunity' };
  expect(['ap-da', 'exp', 'fire'].map((items) => hit(items, [HIT, 8], immune))).toEqual(
    Array(3).fill(['ARM 9 x1', '2']),
  );
  expect(['breaker', 'dt'].map((items) => hit(items, [HIT, 5], immune))).toEqual(Array(2).fill(['BTS 5 x1', '3']));
});

it('category-exotic: E/M and ADH ignore it', () => {
  expect(['em', 'adh'].map((items) => hit(items, [HIT, 8], { skills: 'total-immunity' })[1])).toEqual([
    '3 isolated',
    '3 immobilized-2',
  ]);
});

it('category-bio-munition: Bioimmunity saves Shock on its better attribute, or on ARM against AP', () => {
  const bob = { w: 1, skills: 'bioimmunity' };
  expect([hit('shock', [HIT, 4], bob), hit('ap-shock', [HIT, 4], bob)]).toEqual([
    ['BTS 5 x1', 'unconscious'],
    ['ARM 11 x1', 'unconscious'],
  ]);
});
